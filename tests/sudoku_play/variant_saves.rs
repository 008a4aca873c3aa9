//! How variants are kept: beside classic games, between tabs, in backups and in the history.

use serde_json::json;
use triptych::{
    app::{
        backup::Item,
        daily::DailyLog,
        saves::Saves,
        sudoku::{board::Intent, game_list, games, restore},
    },
    common::document::{DecodeError, Document},
    sudoku::{
        Level,
        play::{Action, History, Mark, SavedGames, Session, VariantHistory},
        variant::Kind,
    },
};

use crate::{
    player::{Player, altered, json, whole},
    screen::Screen,
    tab::{Memory, Tab},
    variants::{KILLER, THERMOMETERS},
};

const SESSION: &str = include_str!("../fixtures/sudoku/variant-session.json");
const HISTORY: &str = include_str!("../fixtures/sudoku/variant-history.json");
const GAMES: &str = include_str!("../fixtures/sudoku/games-with-variants.json");
const KILLERS: &str = include_str!("../fixtures/sudoku/daily-killer.json");

/// A classic game with two digits, and then a Killer with three on the board.
fn with_both(memory: &Memory) -> (Screen, String) {
    let mut screen = Screen::open(memory, 1);
    screen.play(2);
    let classic = screen.id();
    screen.open_variant(KILLER);
    screen.play(3);
    (screen, classic)
}

fn history(screen: &mut Screen) -> VariantHistory {
    (*(screen.tab.saves).get_or_default::<VariantHistory>(VariantHistory::KEY)).clone()
}

fn kinds(screen: &mut Screen) -> Vec<Option<Kind>> {
    screen.in_progress().iter().map(Session::kind).collect()
}

#[test]
fn the_samples_are_read_whole_and_written_as_they_were() {
    let game = whole::<Session>(SESSION);
    assert_eq!((game.kind(), game.empty_cells()), (Some(Kind::Killer), 78));
    assert_eq!(json(&game.encode()), json(SESSION));
    let finished = whole::<VariantHistory>(HISTORY);
    let kept = finished.of(Kind::Other).records()[0].variant_puzzle();
    assert_eq!(kept.unwrap().variant.title, "Warm Front");
    assert_eq!(json(&finished.encode()), json(HISTORY));
    assert_eq!(json(&whole::<SavedGames>(GAMES).encode()), json(GAMES));
    assert_eq!(whole::<DailyLog>(KILLERS).solved_count(), 1);
}

#[test]
fn nothing_that_an_earlier_release_reads_holds_a_variant() {
    let memory = Memory::default();
    let (mut screen, classic) = with_both(&memory);
    screen.open_variant(THERMOMETERS);
    screen.play(81);
    assert!(screen.board.outcome().is_some());
    let in_classic_key = whole::<Session>(&memory.value(Session::KEY).unwrap());
    assert_eq!(
        (in_classic_key.id(), in_classic_key.kind()),
        (&*classic, None)
    );
    assert!(in_classic_key.pause().is_some());
    assert_eq!(memory.value(History::KEY), None);
    let listed = json(&memory.value(SavedGames::KEY).unwrap());
    assert_eq!(listed["version"], 1);
    assert_eq!(listed["games"].as_array().unwrap().len(), 1);
    assert_eq!(listed["games"][0]["sessionId"], classic);
}

#[test]
fn a_classic_save_gains_no_field() {
    let saved = Player::new().saved();
    for field in ["variant", "struckCombinations", "hasLeftBoard"] {
        assert_eq!(saved.get(field), None);
    }
}

#[test]
fn classic_games_and_variants_take_turns_on_the_board() {
    let memory = Memory::default();
    let (mut screen, classic) = with_both(&memory);
    let (killer, digits) = (screen.id(), screen.digits());
    for _ in 0..2 {
        screen.in_list(game_list::Intent::Continue(classic.clone()));
        assert_eq!(Screen::open(&memory, 2).id(), classic);
        assert_eq!(kinds(&mut screen), [None, Some(Kind::Killer)]);
        screen.open_variant(KILLER);
        assert_eq!((screen.id(), screen.digits()), (killer.clone(), digits));
        assert_eq!(Screen::open(&memory, 3).id(), killer);
        assert_eq!(kinds(&mut screen), [Some(Kind::Killer), None]);
    }
}

#[test]
fn a_page_killed_while_the_kind_changes_loses_neither_game() {
    for to_classic in [false, true] {
        for writes in 0..5 {
            let memory = Memory::default();
            let (mut screen, classic) = with_both(&memory);
            if !to_classic {
                screen.in_list(game_list::Intent::Continue(classic));
            }
            let boards = screen.boards();
            memory.kill_after(writes);
            match to_classic {
                true => screen.new_game(),
                false => drop(screen.send(Intent::NewVariant(Kind::X, Level::EASIEST))),
            }
            let left = Screen::open(&memory, 2).boards();
            assert!(boards.iter().all(|it| left.contains(it)), "{writes}");
        }
    }
}

#[test]
fn a_game_given_up_stays_so_whichever_key_holds_it() {
    let memory = Memory::default();
    let (mut screen, classic) = with_both(&memory);
    screen.in_list(game_list::Intent::GiveUp(classic));
    assert_eq!(kinds(&mut screen), [Some(Kind::Killer)]);
    screen.in_list(game_list::Intent::GiveUp(screen.id()));
    assert_eq!(screen.game().kind(), None);
    assert_eq!(kinds(&mut Screen::open(&memory, 2)), []);
}

#[test]
fn what_an_earlier_release_plays_behind_a_variant_is_kept() {
    let memory = Memory::default();
    let (mut screen, _) = with_both(&memory);
    let mut earlier = Player::new();
    earlier.enter(0, 2);
    memory.put(Session::KEY, &earlier.game.encode());
    screen.sync();
    assert_eq!(screen.game().kind(), Some(Kind::Killer));
    screen.new_game();
    assert_eq!(kinds(&mut screen).len(), 3);
    assert!(screen.boards().contains(earlier.game.board()));
}

#[test]
fn two_tabs_follow_each_other_between_the_kinds() {
    let memory = Memory::default();
    let (mut first, mut second) = (Screen::open(&memory, 1), Screen::open(&memory, 2));
    first.play(2);
    second.sync();
    first.open_variant(KILLER);
    // It has not heard of the Killer, and its digit is meant for the classic game.
    second.send(Intent::Act(Action::FillNotes));
    assert!(second.id() == first.id() && !second.game().has_writing());
    second.play(2);
    first.sync();
    assert_eq!(first.digits(), second.digits());
    first.new_game();
    second.sync();
    assert_eq!(second.id(), first.id());
    assert_eq!(kinds(&mut second), [Some(Kind::Killer), None]);
}

#[test]
fn a_variant_that_left_the_board_in_two_tabs_can_be_taken_up_again() {
    let memory = Memory::default();
    let (mut first, classic) = with_both(&memory);
    let killer = first.id();
    first.in_list(game_list::Intent::Continue(classic));
    let mut second = Screen::open(&memory, 2);
    first.open_variant(THERMOMETERS);
    second.sync();
    second.in_list(game_list::Intent::Continue(killer.clone()));
    assert_eq!(second.id(), killer);
    assert_eq!(Screen::open(&memory, 3).id(), killer);
}

#[test]
fn a_variant_is_never_read_with_fewer_rules_than_it_was_saved_with() {
    for (pointer, value) in [
        ("/variant/rules/constraints/3", json!({ "whisper": [1, 2] })),
        ("/variant/rules/constraints/0/cage/sum", json!("nine")),
        ("/variant/rules/constraints/0/cage/sum", json!(10)),
        ("/variant/rules/constraints/0/cage/cells/0", json!(200)),
    ] {
        let refusal = Session::decode(&altered(SESSION, pointer, value)).err();
        assert_eq!(refusal, Some(DecodeError::Damaged("variant".into())));
    }
}

#[test]
fn bests_are_kept_by_kind_and_a_second_solve_is_a_replay() {
    let mut screen = Screen::open(&Memory::default(), 1);
    for (text, is_replay) in [(KILLER, false), (THERMOMETERS, false), (KILLER, true)] {
        screen.open_variant(text);
        screen.play(81);
        let outcome = screen.board.outcome().unwrap();
        assert_eq!(outcome.is_fastest, !is_replay);
        assert_eq!(outcome.mark, is_replay.then_some(Mark::Replay));
    }
    let history = history(&mut screen);
    assert_eq!(
        Kind::ALL.map(|it| history.of(it).records().len()),
        [2, 0, 0, 1]
    );
    assert!(history.records().all(|it| it.clues().is_none()));
    assert!(screen.history().is_empty());
}

#[test]
fn a_long_history_keeps_its_newest_records_and_its_bests() {
    let record = |number: u64| {
        json!({
            "recordId": number.to_string(), "completedAt": number, "totalTime": 1000 + number,
            "errorCount": 0, "difficultyLevel": 1, "puzzleId": "variant-0",
            "isPersonalBest": { "fastestTime": false, "fewestErrors": false },
        })
    };
    let mut history = VariantHistory::default();
    history.merge(whole(
        &json!({ "x": Vec::from_iter((0..1100).map(record)) }).to_string(),
    ));
    assert_eq!(history.records().count(), History::LIMIT + 1);
    assert_eq!(history.bests(Kind::X, Level::EASIEST).unwrap().time, 1000);
}

#[test]
fn a_backup_brings_variants_and_their_records_once() {
    let (there, here) = (Memory::default(), Memory::default());
    let mut theirs = Screen::open(&there, 7);
    theirs.open_variant(THERMOMETERS);
    theirs.play(81);
    theirs.open_variant(KILLER);
    theirs.play(3);
    let merge = || {
        let backup = &mut Saves::new(there.values());
        let arrivals = Tab::open(&here).run(|cx| restore::merge(cx.saves, backup));
        Vec::from_iter(arrivals.iter().map(|it| (it.item, it.count)))
    };
    assert_eq!(merge(), [(Item::SudokuGames, 1), (Item::SudokuRecords, 1)]);
    assert_eq!(merge(), []);
    assert_eq!(here.value(Session::KEY), None);
    let restored = games::current(&mut Tab::open(&here).saves).unwrap();
    assert_eq!(restored.playable(), theirs.game().playable());
    assert_eq!(*restored.board(), theirs.digits());
}

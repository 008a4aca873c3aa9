//! A game's log, and the debrief that is made of it.

use triptych::{
    app::{
        flow::Effect,
        sudoku::{
            board,
            debrief::{Debrief, Intent, debrief_href},
        },
    },
    common::{document::Document, time::Timestamp},
    sudoku::{
        Candidate, Level, Technique,
        coach::{Analysis, IncidentKind, Replay, analyse},
        hint::{self, HintKind},
        logic::Grade,
        play::{
            Action, Archive, GameLog, History, Origin, Pause, Preferences, Session, VariantHistory,
        },
        variant::Kind,
    },
};

use crate::{
    player::{MINUTE, Player, SESSION, altered, cell, digit, json, whole},
    screen::Screen,
    tab::{Memory, Tab},
};

const LOGGED: &str = include_str!("../fixtures/sudoku/history-logged.json");

fn replay_of(game: &Session) -> Replay {
    Replay::new(&game.puzzle().clues, game.puzzle().solution, game.log())
}

fn open(tab: &mut Tab, finished_at: Option<Timestamp>) -> Debrief {
    let mut debrief = Debrief::default();
    for effect in tab.send(&mut debrief, Intent::Open(finished_at)) {
        if let Effect::Ask(_, (game, log)) = effect {
            tab.send(&mut debrief, Intent::Analysed(Ok(analyse(&game, &log))));
        }
    }
    debrief
}

fn analysis(debrief: &Debrief) -> &Analysis {
    debrief.analysis().unwrap().as_ref().unwrap()
}

#[test]
fn the_replay_follows_undo_restart_and_a_reload_and_leaves_out_pauses() {
    let mut player = Player::new();
    let mut boards = vec![*player.game.board()];
    for (index, action) in [
        (0, Action::Enter(digit(2))),
        (1, Action::Enter(digit(2))),
        (1, Action::Undo),
        (1, Action::Redo),
        (1, Action::Erase),
        (1, Action::Restart),
    ] {
        player.act(Action::Pause(Pause::Manual));
        player.wait(MINUTE);
        player.act(Action::Resume);
        player.wait(1500);
        player.select(index);
        player.act(action);
        player.reload();
        boards.push(*player.game.board());
    }
    let replay = replay_of(&player.game);
    assert_eq!(
        Vec::from_iter((0..=replay.last_frame()).map(|it| replay.board(it))),
        boards
    );
    assert_eq!(replay.millis_at(6), 9000);
}

#[test]
fn each_wrong_digit_hint_and_check_is_listed() {
    let mut player = Player::new();
    player.enter(0, 3);
    player.enter(1, 2);
    player.wait(4000);
    player.act(Action::Check);
    player.game.log_hint(HintKind::WrongDigit, player.now);
    player.enter(0, 2);
    player.wait(1000);
    player.enter(1, 5);
    let wrong = |index, value, was_counted, stood| IncidentKind::WrongDigit {
        entered: Candidate {
            cell: cell(index),
            digit: digit(value),
        },
        was_counted,
        stood_millis: Some(stood),
    };
    let incidents = replay_of(&player.game).incidents();
    assert_eq!(
        Vec::from_iter(incidents.iter().map(|it| it.kind)),
        [
            wrong(0, 3, true, 4000),
            wrong(1, 2, false, 5000),
            IncidentKind::Check(2),
            IncidentKind::Hint(HintKind::WrongDigit),
        ]
    );
}

#[test]
fn a_save_without_a_log_is_replayed_from_the_digits_that_it_had() {
    let mut player = Player::new();
    player.enter(0, 2);
    player.wait(MINUTE);
    player.act(Action::Wait);
    let had = *player.game.board();
    player.game = whole(&altered(&player.game.encode(), "/log", "".into()));
    player.solve_from(1);
    let (replay, puzzle) = (replay_of(&player.game), player.game.puzzle());
    assert_eq!(
        (replay.board(0), replay.board(replay.last_frame())),
        (had, puzzle.solution)
    );
    assert_eq!(
        analyse(&player.game.playable(), player.game.log()).longest_waits(1),
        []
    );
}

#[test]
fn the_log_is_bounded_and_notes_and_moves_add_nothing_to_it() {
    let mut player = Player::new();
    player.note(0, 2);
    player.select(1);
    assert!(player.game.log().is_empty());
    for round in 0..1500 {
        player.enter(0, 2 + round as u8 % 2 * 2);
    }
    assert!(player.game.log().is_full());
    assert!(player.saved()["log"].as_str().unwrap().len() < GameLog::LIMIT + 40);
}

#[test]
fn entries_that_cannot_be_read_are_passed_over() {
    let text = "x 5: :p112 9:é 10:p002 11:z1 12:hnothing 99999999999:p112 20:p140 50:p112 30:p125";
    let log: GameLog = serde_json::from_value(text.into()).unwrap();
    let puzzle = *whole::<Session>(SESSION).puzzle();
    let replay = Replay::new(&puzzle.clues, puzzle.solution, &log);
    assert_eq!(
        [
            replay.last_frame() as u64,
            replay.millis_at(1),
            replay.millis_at(2)
        ],
        [2, 5000, 5000]
    );
}

#[test]
fn the_step_that_held_the_player_longest_is_the_one_to_drill() {
    let puzzle = hint::puzzle_needing(Technique::XWing, 0).unwrap();
    let mut player = Player::new();
    player.game = Session::start(puzzle, Origin::default(), 0, player.now);
    let steps = Grade::of(&puzzle.clues).steps;
    let hardest = steps.iter().max_by_key(|it| it.rating).unwrap();
    for step in &steps {
        player.wait(if step == hardest { 2 * MINUTE } else { 1000 });
        if let Some(Candidate { cell, digit }) = step.placed {
            player.enter(cell.index(), digit.get());
        }
    }
    let analysis = analyse(&player.game.playable(), player.game.log());
    assert_eq!(analysis.technique_to_drill(), Some(hardest.technique));
    assert_eq!(analysis.needed[0].0, hardest.technique);
    assert_eq!(
        analysis.needed.iter().map(|it| it.1).sum::<usize>(),
        steps.len()
    );
    let times = analysis.time_by_technique();
    assert_eq!(times[0].0, Some(hardest.technique));
    assert_eq!(times.iter().map(|it| it.1).sum::<u64>(), player.elapsed());
}

#[test]
fn a_debrief_outlasts_the_next_game_and_a_restart() {
    let memory = Memory::default();
    let mut screen = Screen::open(&memory, 1);
    let (empty, solution) = (screen.game().empty_cells(), screen.game().puzzle().solution);
    screen.play(81);
    screen.new_game();
    let tab = &mut Tab::open(&memory);
    let mut debrief = open(tab, None);
    assert_eq!(analysis(&debrief).finds.len(), empty);
    let mut effects = tab.send(&mut debrief, Intent::PlayOrPause);
    while let Some(Effect::After(_, _, intent)) = effects.pop() {
        effects = tab.send(&mut debrief, intent);
    }
    assert!(debrief.picture().digits == solution && !debrief.is_playing());
    tab.send(&mut debrief, Intent::Step(-1));
    assert_eq!(debrief.picture().digits.filled().len(), 80);
    assert!(open(tab, Some(Timestamp(5))).game().is_none());
}

#[test]
fn the_saved_sample_opens_whole() {
    assert_eq!(whole::<History>(LOGGED).records().len(), 1);
    let debrief = open(
        &mut Tab::open(&Memory::holding(&[(History::KEY, LOGGED)])),
        None,
    );
    assert_eq!(debrief.game().unwrap().replay.incidents().len(), 3);
    assert_eq!(analysis(&debrief).longest_waits(1)[0].wait_millis, MINUTE);
    assert!(analysis(&debrief).finds[0].was_hinted && !analysis(&debrief).finds[1].was_hinted);
}

#[test]
fn a_variant_is_gone_over_under_its_own_rules() {
    for kind in Kind::GENERATED {
        let memory = Memory::default();
        let mut screen = Screen::open(&memory, 1);
        screen.send(board::Intent::NewVariant(kind, Level::new(3).unwrap()));
        let (empty, playable) = (screen.game().empty_cells(), screen.game().playable());
        screen.play(81);
        assert!(screen.board.outcome().unwrap().has_debrief);
        screen.new_game();

        let tab = &mut Tab::open(&memory);
        let finished_at = open(tab, None).game().unwrap().record.completed_at;
        let debrief = open(tab, Some(finished_at));
        assert_eq!(debrief.game().unwrap().kind(), Some(kind));
        assert_eq!(debrief.picture().variant, playable.variant);
        let Analysis { needed, finds } = analysis(&debrief);
        assert_eq!(finds.len(), empty);
        assert!(finds.iter().all(|it| it.technique.is_some()), "{kind:?}");
        let uses_cages = needed.iter().any(|it| it.0 == Technique::CageCombinations);
        assert_eq!(uses_cages, kind == Kind::Killer);
    }
}

#[test]
fn a_puzzle_with_unknown_rules_has_no_debrief() {
    let memory = Memory::default();
    let mut screen = Screen::open(&memory, 1);
    screen.send(board::Intent::NewVariant(Kind::X, Level::EASIEST));
    screen.play(81);
    screen.new_game();
    let saves = &mut Tab::open(&memory).saves;
    let mut saved = json(&saves.text(VariantHistory::KEY).unwrap());
    saved["x"][0]["isUnrated"] = true.into();
    let history: VariantHistory = whole(&saved.to_string());
    assert_eq!(Vec::from_iter(history.records().map(debrief_href)), [None]);
    let memory = Memory::holding(&[(VariantHistory::KEY, &saved.to_string())]);
    assert!(open(&mut Tab::open(&memory), None).game().is_none());
}

#[test]
fn only_the_newest_records_keep_a_log_and_the_others_still_have_their_techniques() {
    let mut history = History::default();
    for nonce in 0..25 {
        let mut player = Player::starting(Origin::default(), nonce);
        player.wait(u64::from(nonce) * 1000);
        player.solve_from(0);
        history.add(Vec::from_iter(
            history.record_due(&player.game, &Archive::default()),
        ));
    }
    let without = history.records().iter().take_while(|it| it.log.is_empty());
    assert_eq!(without.count(), 25 - History::LOGS_KEPT);
    let tab = &mut Tab::open(&Memory::holding(&[(History::KEY, &history.encode())]));
    let debrief = open(tab, Some(history.records()[0].completed_at));
    assert!(
        analysis(&debrief).finds.is_empty() && analysis(&debrief).technique_to_drill().is_some()
    );
}

#[test]
fn finishing_a_game_clears_a_history_filter_that_would_hide_it() {
    for (filter, expected) in [
        (Level::HARDEST, None),
        (Level::EASIEST, Some(Level::EASIEST)),
    ] {
        let mut screen = Screen::open(&Memory::default(), 1);
        screen.send(board::Intent::NewGame(Level::EASIEST));
        (screen
            .tab
            .saves
            .edit_or_default::<Preferences>(Preferences::KEY))
        .listing
        .level = Some(filter);
        screen.play(81);
        assert_eq!(
            screen.board.outcome().map(|it| it.level),
            Some(Level::EASIEST)
        );
        assert_eq!(
            (screen
                .tab
                .saves
                .get_or_default::<Preferences>(Preferences::KEY))
            .listing
            .level,
            expected
        );
    }
}

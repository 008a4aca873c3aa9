//! Merging a backup: everything from both sides survives.

use std::collections::BTreeMap;

use proptest::prelude::*;
use triptych::{
    app::{
        backup::{Arrival, Item},
        saves::Saves,
        sudoku::{
            board::Intent,
            game_list::Intent::{Continue, GiveUp},
            restore,
        },
    },
    sudoku::{
        Cell, Digit,
        play::{Action, Archive, History, Preferences, Session},
    },
};

use crate::{
    player::{SESSION, altered, json, whole},
    preferences::PREFERENCES,
    properties::seeded,
    records::{ARCHIVE, HISTORY},
    screen::Screen,
    tab::{Memory, Tab},
    upkeep::many_records,
};

type Backup = BTreeMap<String, String>;

/// Checks that a second merge changes nothing, and gives the games and records that came in.
fn merge(memory: &Memory, backup: &Backup) -> (usize, usize) {
    let once =
        || Tab::open(memory).run(|cx| restore::merge(cx.saves, &mut Saves::new(backup.clone())));
    let (arrivals, merged) = (once(), memory.values());
    assert_eq!(once(), []);
    assert_eq!(memory.values(), merged);
    let count = |item| {
        arrivals
            .iter()
            .find(|it: &&Arrival| it.item == item)
            .map_or(0, |it| it.count)
    };
    (count(Item::SudokuGames), count(Item::SudokuRecords))
}

fn copy_of(memory: &Memory) -> Memory {
    let copy = Memory::default();
    merge(&copy, &memory.values());
    copy
}

fn note(screen: &mut Screen, nth: usize, digit: u8) {
    let empty: Vec<Cell> = Cell::all()
        .filter(|&it| screen.digits()[it].is_none())
        .collect();
    if let Some(&cell) = empty.get(nth % empty.len().max(1)) {
        screen.send(Intent::PressCell(cell));
        screen.send(Intent::Act(Action::Note(Digit::new(digit).unwrap())));
    }
}

#[test]
fn both_games_survive_and_the_device_keeps_its_board_and_preferences() {
    let memory = Memory::default();
    let mut screen = Screen::open(&memory, 1);
    screen.play(1);
    let before = memory.values();
    let backup = [
        (Session::KEY, SESSION),
        (History::KEY, HISTORY),
        (Preferences::KEY, PREFERENCES),
        (Archive::KEY, ARCHIVE),
    ];
    assert_eq!(merge(&memory, &Memory::holding(&backup).values()), (1, 3));
    assert!(
        before
            .iter()
            .all(|(key, text)| memory.value(key).as_ref() == Some(text))
    );
    assert_eq!(
        Screen::open(&memory, 2).boards(),
        [screen.digits(), *whole::<Session>(SESSION).board()]
    );
    assert_eq!(
        whole::<Archive>(&memory.value(Archive::KEY).unwrap()),
        whole(ARCHIVE)
    );
}

#[test]
fn the_backups_game_takes_a_board_that_holds_nothing_of_the_players() {
    let memory = Memory::default();
    Screen::open(&memory, 1);
    merge(
        &memory,
        &Memory::holding(&[(Session::KEY, SESSION)]).values(),
    );
    assert_eq!(Screen::open(&memory, 2).id(), "documented-session");
}

#[test]
fn the_copy_that_has_come_further_wins_even_if_a_wrong_clock_stamped_the_other() {
    let mut stamped = json(SESSION);
    stamped["revision"] = 4_000_000_000_000_i64.into();
    let behind = Memory::holding(&[(Session::KEY, &stamped.to_string())]);
    let ahead = Memory::holding(&[(Session::KEY, SESSION)]);
    let mut screen = Screen::open(&ahead, 1);
    screen.play(3);
    assert_eq!(merge(&ahead, &behind.values()), (0, 0));
    assert_eq!(merge(&behind, &ahead.values()), (1, 0));
    assert_eq!(Screen::open(&behind, 2).boards(), [screen.digits()]);
}

#[test]
fn a_game_that_went_two_ways_is_kept_both_ways() {
    let here = Memory::holding(&[(Session::KEY, SESSION)]);
    let there = copy_of(&here);
    note(&mut Screen::open(&here, 1), 0, 2);
    note(&mut Screen::open(&there, 2), 1, 5);
    assert_eq!(merge(&here, &there.values()), (1, 0));
    assert_eq!(merge(&there, &here.values()), (1, 0));
    assert_eq!(merge(&here, &there.values()), (0, 0));
    assert_eq!(Screen::open(&there, 3).in_progress().len(), 2);
}

#[test]
fn a_backup_brings_back_a_game_that_was_given_up_but_not_one_that_was_finished() {
    let backup = Memory::holding(&[(Session::KEY, SESSION)]).values();
    let memory = Memory::holding(&[(Session::KEY, SESSION)]);
    Screen::open(&memory, 1).in_list(GiveUp("documented-session".into()));
    assert_eq!(merge(&memory, &backup), (1, 0));
    let mut screen = Screen::open(&memory, 2);
    screen.play(81);
    screen.new_game();
    assert_eq!(merge(&memory, &backup), (0, 0));
}

#[test]
fn a_game_that_was_finished_on_both_devices_has_both_records() {
    let here = Memory::holding(&[(History::KEY, HISTORY)]);
    let there = Memory::holding(&[(History::KEY, &altered(HISTORY, "/0/completedAt", 5.into()))]);
    assert_eq!(merge(&here, &there.values()), (0, 1));
    assert_eq!(merge(&there, &here.values()), (0, 1));
    assert_eq!(merge(&here, &there.values()), (0, 0));
}

#[test]
fn records_past_the_limit_go_to_the_archive() {
    let here = Memory::holding(&[(History::KEY, &many_records("here", 600))]);
    let there = Memory::holding(&[(History::KEY, &many_records("there", 600))]);
    assert_eq!(merge(&here, &there.values()), (0, 600));
    let archive: Archive = whole(&here.value(Archive::KEY).unwrap());
    assert_eq!(archive.waiting().records().len(), 200);
}

fn take_turn(memory: &Memory, number: u64, (kind, nth): (u8, usize)) {
    let mut screen = Screen::open(memory, number);
    screen.tab.wait(number * 1_000_000);
    let games = screen.in_progress();
    let chosen = games
        .get(nth % games.len().max(1))
        .map(|it| it.id().to_owned());
    match (kind, chosen) {
        (0 | 1, _) => screen.new_game(),
        (2, Some(id)) => screen.in_list(Continue(id)),
        (3, Some(id)) => screen.in_list(GiveUp(id)),
        (4, _) => screen.play(81),
        (5, _) => drop(screen.send(Intent::Act(Action::Undo))),
        (6 | 7, _) => note(&mut screen, nth, kind),
        _ => screen.play(1),
    }
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn two_devices_that_merge_back_and_forth_lose_nothing(
        turns in prop::collection::vec((any::<bool>(), 0..13u8, 0..9usize), 10..30),
    ) {
        let devices = [Memory::default(), Memory::default()];
        let last = [(false, 12, 0), (true, 12, 0)];
        for (number, (side, kind, nth)) in (1..).zip(turns.into_iter().chain(last)) {
            let (here, there) = (&devices[usize::from(side)], &devices[usize::from(!side)]);
            if kind < 10 {
                take_turn(here, number, (kind, nth));
                continue;
            }
            let contents = |memory| {
                let mut screen = Screen { tab: Tab::open(memory), board: Default::default(), told: Vec::new() };
                (screen.in_progress(), screen.history())
            };
            let before = [contents(here), contents(there)];
            merge(here, &there.values());
            let (games, history) = contents(here);
            for (earlier_games, earlier_history) in before {
                for game in earlier_games {
                    prop_assert!(games.iter().any(|it| it.includes(&game)) || history.record_of(&game).is_some());
                }
                for record in earlier_history.records() {
                    prop_assert!(history.at(None).any(|it| it.completed_at == record.completed_at));
                }
            }
        }
    }
}

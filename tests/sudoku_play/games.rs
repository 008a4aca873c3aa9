//! Several games in progress: only the player gives one up.

use triptych::{
    app::{
        saves::Backend,
        sudoku::{
            board::{Intent, Message},
            game_list::Intent::{Continue, GiveUp},
            open_imported,
            opening::Intent::{Daily, Link},
        },
    },
    common::{daily::Day, document::Document},
    sudoku::{
        Grid,
        play::{Action, Mark, Origin, SavedGames, Session},
    },
};

use crate::{
    player::{MINUTE, json},
    screen::{Screen, puzzle},
    tab::{Memory, START},
    upkeep::settle,
};

fn with_a_move(memory: &Memory, number: u64) -> Screen {
    let mut screen = Screen::open(memory, number);
    screen.play(1);
    screen
}

fn import(screen: &mut Screen, seed: u64, entered: Option<Grid>) {
    screen
        .tab
        .run(|cx| open_imported(cx, puzzle(seed), entered));
    screen.reopen();
}

/// Each way in which another game comes on the board.
const SWITCHES: [fn(&mut Screen); 4] = [
    Screen::new_game,
    |screen| _ = screen.follow(Daily(Day::at(START, 0))),
    |screen| _ = screen.follow(Link(puzzle(900).clues.to_string())),
    |screen| import(screen, 901, None),
];

#[test]
fn a_new_game_a_daily_a_link_and_an_import_each_keep_the_game_in_progress() {
    for switch in SWITCHES {
        let memory = Memory::default();
        let mut screen = with_a_move(&memory, 1);
        let (id, digits) = (screen.id(), screen.digits());
        switch(&mut screen);
        assert_eq!(
            json(&memory.value(Session::KEY).unwrap())["sessionId"],
            screen.id()
        );
        assert_ne!(screen.id(), id);
        screen.tab.wait(MINUTE);
        screen.in_list(Continue(id.clone()));
        assert_eq!((screen.id(), screen.digits()), (id, digits));
        assert_eq!(screen.game().elapsed(screen.tab.now), 1000);
        assert!(screen.game().can_undo() && screen.game().is_timing());
    }
}

#[test]
fn a_replay_keeps_the_game_in_progress_and_the_level_it_was_played_at() {
    let mut screen = Screen::open(&Memory::default(), 1);
    screen.send(Intent::NewGame(5.try_into().unwrap()));
    screen.play(81);
    let solved = *screen.game().puzzle();
    screen.new_game();
    screen.play(1);
    screen.follow(Link(solved.clues.to_string()));
    assert!(screen.game().origin().replay && *screen.game().puzzle() == solved);
    assert_eq!(screen.in_progress().len(), 2);
}

#[test]
fn fifty_games_are_all_kept_with_the_latest_first() {
    let memory = Memory::default();
    let (mut screen, mut boards) = (Screen::open(&memory, 1), Vec::new());
    for _ in 0..50 {
        screen.new_game();
        screen.play(1);
        boards.insert(0, screen.digits());
    }
    assert_eq!(Screen::open(&memory, 2).boards(), boards);
    assert!(memory.used() < 150_000, "{}", memory.used());
}

#[test]
fn a_typed_puzzle_with_no_move_is_kept_and_a_generated_one_only_after_some_thought() {
    let mut screen = Screen::open(&Memory::default(), 1);
    import(&mut screen, 7, None);
    screen.new_game();
    assert_eq!(
        (screen.boards(), &screen.told[..]),
        (vec![puzzle(7).clues], &[Message::SetAside][..])
    );
    screen.tab.wait(2 * MINUTE);
    screen.new_game();
    assert_eq!(screen.in_progress().len(), 2);
}

#[test]
fn opening_a_puzzle_that_is_in_progress_returns_to_its_game() {
    let mut screen = with_a_move(&Memory::default(), 1);
    let (id, clues) = (screen.id(), screen.game().puzzle().clues);
    screen.new_game();
    screen.follow(Link(clues.to_string()));
    assert_eq!((screen.id(), screen.in_progress().len()), (id, 1));
}

#[test]
fn an_import_goes_on_from_its_entries_which_are_no_clues_and_set_no_best() {
    let (mut screen, mut entered) = (Screen::open(&Memory::default(), 1), puzzle(3).solution);
    let last = (puzzle(3).solution.filled() - puzzle(3).clues.filled())
        .first()
        .unwrap();
    entered[last] = None;
    import(&mut screen, 3, Some(entered));
    import(&mut screen, 3, Some(entered));
    assert_eq!(
        (screen.boards(), screen.game().puzzle().clues),
        (vec![entered], puzzle(3).clues)
    );
    screen.send(Intent::Act(Action::Undo));
    assert_eq!(screen.digits(), puzzle(3).clues);
    screen.send(Intent::Act(Action::Redo));
    screen.play(1);
    let outcome = screen.board.outcome().unwrap();
    assert_eq!((outcome.mark, outcome.bests), (Some(Mark::Continued), None));
}

#[test]
fn a_game_leaves_the_list_when_it_is_finished_or_given_up_and_a_stale_tab_cannot_bring_it_back() {
    let memory = Memory::default();
    let mut screen = with_a_move(&memory, 1);
    let mut ids = vec![screen.id()];
    for _ in 0..2 {
        screen.new_game();
        screen.play(1);
        ids.push(screen.id());
    }
    let mut stale = Screen::open(&memory, 2);
    stale.in_progress();
    screen.in_list(GiveUp(ids[2].clone()));
    assert_eq!(screen.id(), ids[1]);
    screen.play(81);
    screen.new_game();
    stale.sync();
    screen.sync();
    for tab in [&mut screen, &mut stale] {
        assert_eq!(
            tab.in_progress()
                .iter()
                .map(Session::id)
                .collect::<Vec<_>>(),
            [&ids[0]]
        );
    }
}

#[test]
fn giving_up_the_only_game_leads_to_a_fresh_one() {
    let mut screen = with_a_move(&Memory::default(), 1);
    let id = screen.id();
    screen.in_list(GiveUp(id.clone()));
    assert!(screen.id() != id && screen.in_progress().is_empty());
}

#[test]
fn a_page_killed_between_any_two_writes_loses_no_game() {
    let resume: fn(&mut Screen) = |screen| {
        let other = screen.in_progress()[1].id().into();
        screen.in_list(Continue(other));
    };
    for switch in SWITCHES.into_iter().chain([resume]) {
        for writes in 0..6 {
            let memory = Memory::default();
            let mut screen = with_a_move(&memory, 1);
            screen.new_game();
            screen.play(2);
            let before = screen.boards();
            memory.kill_after(writes);
            switch(&mut screen);
            let after = Screen::open(&memory, 2).boards();
            assert!(
                before.iter().all(|it| after.contains(it)),
                "after {writes} writes"
            );
        }
    }
}

#[test]
fn a_full_store_keeps_the_old_game_until_there_is_room_to_set_it_aside() {
    let memory = Memory::default();
    let mut screen = Screen::open(&memory, 1);
    screen.play(20);
    let old = screen.digits();
    memory.set_quota(Some(memory.used() + 100));
    screen.new_game();
    screen.play(1);
    assert_eq!(
        *Session::decode(&memory.value(Session::KEY).unwrap())
            .unwrap()
            .value
            .board(),
        old
    );
    memory.set_quota(None);
    screen.tab.run(|cx| cx.saves.retry());
    assert_eq!(Screen::open(&memory, 2).boards(), [screen.digits(), old]);
}

#[test]
fn moves_that_reached_only_the_list_are_taken_up_at_the_next_visit() {
    let memory = Memory::default();
    let mut screen = with_a_move(&memory, 1);
    let earlier = memory.value(Session::KEY).unwrap();
    screen.play(5);
    let latest = screen.digits();
    screen.new_game();
    memory.put(Session::KEY, &earlier);
    let mut screen = Screen::open(&memory, 2);
    settle(&mut screen.tab);
    assert_eq!(screen.boards(), [latest]);
}

#[test]
fn a_newer_game_in_a_second_tab_keeps_this_one_and_takes_no_input_meant_for_it() {
    let memory = Memory::default();
    let (mut first, mut second) = (with_a_move(&memory, 1), Screen::open(&memory, 2));
    first.play(2);
    let played = first.digits();
    second.new_game();
    first.send(Intent::Act(Action::FillNotes));
    assert_eq!(
        (first.id(), first.game().has_writing()),
        (second.id(), false)
    );
    assert_eq!(Screen::open(&memory, 3).boards(), [played]);
}

#[test]
fn a_game_that_is_overwritten_from_outside_is_set_aside() {
    let memory = Memory::default();
    let mut screen = with_a_move(&memory, 1);
    let played = screen.digits();
    let other = Session::start(puzzle(5), Origin::default(), 5, screen.tab.now);
    memory.put(Session::KEY, &other.encode());
    screen.sync();
    assert_eq!(Screen::open(&memory, 2).boards(), [puzzle(5).clues, played]);
}

#[test]
fn two_tabs_that_overwrite_each_others_list_come_to_agree_on_every_game() {
    let (here, there) = (Memory::default(), Memory::default());
    let (mut first, mut second) = (with_a_move(&here, 1), with_a_move(&there, 2));
    first.new_game();
    second.new_game();
    here.put(SavedGames::KEY, &there.value(SavedGames::KEY).unwrap());
    first.sync();
    there.put(SavedGames::KEY, &here.value(SavedGames::KEY).unwrap());
    second.sync();
    assert_eq!(there.value(SavedGames::KEY), here.value(SavedGames::KEY));
    assert_eq!(second.in_progress().len(), 2);
}

#[test]
fn a_reset_in_another_tab_makes_this_one_start_afresh() {
    for moves in [1, 81] {
        let mut memory = Memory::default();
        let mut screen = with_a_move(&memory, 1);
        screen.new_game();
        screen.play(moves);
        let id = screen.id();
        memory
            .values()
            .keys()
            .for_each(|key| memory.remove(key).unwrap());
        for intent in screen.sync() {
            screen.send(intent);
        }
        assert!(screen.id() != id && screen.board.outcome().is_none());
        assert!(screen.in_progress().is_empty() && screen.history().is_empty());
    }
}

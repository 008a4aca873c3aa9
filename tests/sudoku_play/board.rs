//! The board screen, and links to it.

use triptych::{
    app::{
        failure::{JobError, WorkerFailure},
        flow::Effect,
        sudoku::{
            board::{GameBoard, Intent, Message, Panel, Request},
            opening::{self, Failure, Opening},
            preferences::{self, PreferencesForm},
            share_href,
        },
    },
    common::random::seeded,
    sudoku::{
        Grid, Level,
        generate::generate,
        hint,
        play::{Action, CandidateMode, Chord, Command, Pause, Preferences, Session},
    },
};

use crate::{
    player::{MINUTE, SESSION, cell, digit, json},
    screen::{Screen, puzzle},
    tab::{Memory, Tab},
};

const OPEN: Intent = Intent::Open { is_visible: true };

fn sample() -> (Memory, Screen) {
    let memory = Memory::holding(&[(Session::KEY, SESSION)]);
    let screen = Screen::open(&memory, 1);
    (memory, screen)
}

fn requests(effects: Vec<Effect<GameBoard>>) -> Vec<Request> {
    let request = |effect| match effect {
        Effect::Ask(_, request) => Some(request),
        _ => None,
    };
    effects.into_iter().filter_map(request).collect()
}

#[test]
fn a_first_visit_has_its_game_saved_without_asking_the_worker() {
    let (memory, mut board) = (Memory::default(), GameBoard::default());
    assert_eq!(requests(Tab::open(&memory).send(&mut board, OPEN)), []);
    assert_eq!(board.game().unwrap().puzzle().level.get(), 3);
    let keys: Vec<_> = memory.values().into_keys().collect();
    assert_eq!(keys, [Session::KEY, Preferences::KEY, "sudoku:version"]);
}

#[test]
fn a_failing_worker_is_reported_where_the_board_would_be_and_tried_again() {
    let memory = Memory::holding(&[(Preferences::KEY, r#"{"defaultDifficulty": 7}"#)]);
    let (mut tab, mut board) = (Tab::open(&memory), GameBoard::default());
    assert!(matches!(
        requests(tab.send(&mut board, OPEN))[..],
        [Request::Generate(..)]
    ));
    let failure = JobError::Stopped(WorkerFailure::Crashed);
    tab.send(&mut board, Intent::Generated(Err(failure.clone())));
    assert_eq!(board.failure(), Some(&failure));
    assert_eq!(requests(tab.send(&mut board, Intent::EnsureGame)).len(), 1);
    tab.send(&mut board, Intent::Generated(Ok(puzzle(1))));
    assert!(board.game().is_some() && board.failure().is_none());
}

#[test]
fn once_the_board_has_settled_a_new_game_at_any_level_needs_no_wait() {
    let (_, mut screen) = sample();
    screen.send(Intent::Settled);
    for level in Level::all() {
        assert_eq!(
            requests(screen.tab.send(&mut screen.board, Intent::NewGame(level))),
            []
        );
        assert_eq!(screen.game().puzzle().level, level);
    }
}

#[test]
fn an_input_writes_the_game_on_the_board_and_nothing_else() {
    let (_, mut screen) = sample();
    screen.new_game();
    screen.tab.saves.take_changed();
    screen.play(3);
    assert_eq!(screen.tab.saves.take_changed(), [Session::KEY]);
}

#[test]
fn a_hint_goes_through_its_stages_and_is_applied_last() {
    let (_, mut screen) = sample();
    let before = screen.digits();
    for expected in 0..3 {
        screen.send(Intent::Command(Command::Hint));
        assert!(matches!(screen.board.panel(), Some(&Panel::Hint(_, stage)) if stage == expected));
        assert!(screen.game().was_helped() && screen.digits() == before);
    }
    screen.send(Intent::GoOn);
    assert_eq!(screen.board.panel(), None);
    assert!(screen.game().can_undo() && screen.game().wrong_cells().is_empty());
    assert_ne!(
        screen.game().position(true),
        Screen::open(&sample().0, 2).game().position(true)
    );
}

#[test]
fn a_hint_is_dropped_when_its_position_changes_or_the_game_is_paused() {
    let (_, mut screen) = sample();
    let hint = hint::find(&screen.game().position(true));
    screen.send(Intent::PressCell(cell(0)));
    screen
        .tab
        .send(&mut screen.board, Intent::Command(Command::Hint));
    let effects = screen.tab.send(&mut screen.board, Intent::Write(digit(2)));
    assert!(effects.iter().any(|it| matches!(it, Effect::Cancel(_))));
    screen.send(Intent::Command(Command::Pause));
    screen.send(Intent::HintFound(Ok(hint)));
    screen.send(Intent::Command(Command::Pause));
    assert!(screen.board.panel().is_none() && !screen.game().was_helped());
}

#[test]
fn the_key_or_tap_that_ends_a_pause_writes_nothing() {
    let (_, mut screen) = sample();
    let before = screen.digits();
    screen.send(Intent::ToggleDigitFirst);
    screen.send(Intent::PressPad(Some(digit(2))));
    screen.tab.wait(6 * MINUTE);
    screen.send(Intent::Tick);
    assert_eq!(screen.board.pause(), Some(Pause::Idle));
    let key = Chord::parse("2").unwrap();
    assert!(
        screen
            .board
            .intent_of_key(Some(Action::Enter(digit(2))), &key)
            .is_none()
    );
    screen.send(Intent::PressCell(cell(0)));
    screen.send(Intent::Activity);
    assert_eq!((screen.board.pause(), screen.digits()), (None, before));
    screen.send(Intent::PressCell(cell(0)));
    assert_eq!(screen.digits()[cell(0)], Some(digit(2)));
}

#[test]
fn a_crash_costs_ten_seconds_of_playing_time_at_most() {
    let (memory, mut screen) = sample();
    let saved_time = || {
        json(&memory.value(Session::KEY).unwrap())["elapsedTime"]
            .as_u64()
            .unwrap()
    };
    let before = saved_time();
    for _ in 0..25 {
        screen.tab.wait(1000);
        screen.send(Intent::Tick);
    }
    assert_eq!(saved_time() - before, 20_000);
}

#[test]
fn with_candidates_off_notes_are_neither_shown_nor_taken() {
    let (_, mut screen) = sample();
    screen.send(Intent::Command(Command::ToggleNotes));
    let off = preferences::Intent::Candidates(CandidateMode::Off);
    screen.tab.send(&mut PreferencesForm::default(), off);
    screen.sync();
    screen.send(Intent::Command(Command::FillNotes));
    assert_eq!(screen.told, [Message::NotesAreOff]);
    assert_eq!(screen.board.picture().notes, Default::default());
    screen.send(Intent::PressCell(cell(0)));
    screen.send(Intent::Write(digit(2)));
    assert_eq!(screen.digits()[cell(0)], Some(digit(2)));
}

#[test]
fn an_idle_time_that_is_not_a_number_of_minutes_is_refused() {
    let (mut tab, mut form) = (Tab::open(&Memory::default()), PreferencesForm::default());
    for (typed, is_refused) in [("12", false), ("0", true), ("1.5", true), ("", true)] {
        let effects = tab.send(&mut form, preferences::Intent::IdleMinutes(typed.into()));
        assert_eq!(matches!(effects[..], [Effect::Warn(_)]), is_refused);
        let saved = tab.saves.get::<Preferences>(Preferences::KEY).unwrap();
        assert_eq!(saved.idle_minutes.get(), 12);
    }
}

#[test]
fn a_shared_puzzle_keeps_its_level_before_and_after_it_is_graded() {
    for level in Level::all().take(4) {
        let (mut screen, clues) = (sample().1, generate(level, &mut seeded(2)).clues);
        screen.tab.send(
            &mut Opening::default(),
            opening::Intent::Link(clues.to_string()),
        );
        assert_eq!(screen.in_progress()[0].puzzle().level, level);
        screen.reopen();
        assert_eq!(
            (
                screen.game().puzzle().level,
                screen.game().origin().ungraded
            ),
            (level, false)
        );
        assert_eq!(
            share_href(screen.game()),
            format!("#/sudoku/play/{}", Session::puzzle_id_of(&clues))
        );
    }
}

#[test]
fn a_link_from_elsewhere_takes_the_level_of_its_grade() {
    let easy_with_few_clues =
        "..9.53....4..7...5.2.8..4.3..3.619..4.......6..294.8..9.4..7.5.8...9..4....18.3..";
    let clues: Grid = easy_with_few_clues.parse().unwrap();
    let mut screen = sample().1;
    screen.tab.send(
        &mut Opening::default(),
        opening::Intent::Link(clues.to_string()),
    );
    screen.board = GameBoard::default();
    assert_eq!(
        requests(screen.tab.send(&mut screen.board, OPEN)),
        [Request::Grade(clues)]
    );
    screen.send(Intent::Graded(clues, Some(Level::HARDEST)));
    screen.reopen();
    assert_eq!(screen.game().puzzle().level, Level::HARDEST);
}

#[test]
fn a_bad_link_says_why_and_leaves_the_board_alone() {
    let (_, mut screen) = sample();
    let clues = screen.game().puzzle().clues.to_string();
    for (text, failure) in [
        (clues[1..].to_owned(), Failure::CutLink),
        (clues.replacen('.', "3", 1), Failure::NoSolution),
        (".".repeat(81), Failure::SeveralSolutions),
        (
            screen.game().puzzle().solution.to_string(),
            Failure::AlreadyFull,
        ),
    ] {
        assert_eq!(
            screen.follow(opening::Intent::Link(text)),
            Opening::Failed(failure)
        );
        assert_eq!(screen.in_progress().len(), 1);
    }
}

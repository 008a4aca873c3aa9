//! A daily has one true record.

use triptych::{
    app::{
        daily::{self, DailyLog, Game, Record, Stage},
        failure::FetchError,
        sudoku::{
            board::Intent,
            game_list::Intent::GiveUp,
            opening::{
                Failure,
                Intent::{Daily, Fetched, Link},
                Opening,
            },
            share_href,
        },
    },
    common::daily::Day,
    sudoku::{
        self,
        play::{Action, Command},
    },
};

use crate::{
    screen::{DAILIES, Screen},
    tab::{Memory, START},
};

fn today() -> Day {
    Day::at(START, 0)
}

fn on_the_daily(memory: &Memory) -> Screen {
    let mut screen = Screen::open(memory, 1);
    screen.follow(Daily(today()));
    screen
}

fn record(screen: &mut Screen) -> Record {
    daily::record(&mut screen.tab.saves, Game::Sudoku, today()).unwrap()
}

#[test]
fn a_clean_solve_has_its_time_and_no_hints() {
    let mut screen = on_the_daily(&Memory::default());
    assert_eq!(share_href(screen.game()), "#/sudoku/daily/2026-12-25");
    let millis = Some(screen.game().empty_cells() as u64 * 1000);
    screen.play(81);
    let expected = Record {
        stage: Stage::Won,
        misses: Some(0),
        hints: Some(0),
        solution_shown: false,
        millis,
    };
    assert_eq!(record(&mut screen), expected);
}

#[test]
fn help_and_time_count_across_a_restart_another_game_a_reload_and_giving_up() {
    let memory = Memory::default();
    let mut screen = on_the_daily(&memory);
    let cells = screen.game().empty_cells() as u64;
    screen.send(Intent::Command(Command::Hint));
    screen.play(3);
    screen.send(Intent::Act(Action::Restart));
    screen.new_game();
    let mut screen = on_the_daily(&memory);
    screen.send(Intent::Command(Command::Check));
    screen.play(2);
    screen.in_list(GiveUp(screen.id()));
    screen.follow(Daily(today()));
    screen.play(81);
    let record = record(&mut screen);
    assert_eq!(
        (record.hints, record.millis),
        (Some(2), Some((cells + 5) * 1000))
    );
    assert_eq!(screen.board.outcome().unwrap().bests, None);
}

#[test]
fn a_hint_that_the_log_missed_in_a_crash_still_counts() {
    let memory = Memory::default();
    let mut screen = on_the_daily(&memory);
    memory.kill_after(1);
    screen.send(Intent::Command(Command::Hint));
    let mut screen = Screen::open(&memory, 2);
    assert_eq!(record(&mut screen).hints, Some(0));
    screen.play(81);
    assert_eq!(record(&mut screen).hints, Some(1));
}

#[test]
fn playing_its_puzzle_by_a_link_first_counts_towards_the_daily() {
    for moves in [2, 81] {
        let mut screen = Screen::open(&Memory::default(), 1);
        let puzzle = sudoku::daily(DAILIES, today()).unwrap();
        screen.follow(Link(puzzle.clues.to_string()));
        screen.send(Intent::Command(Command::Hint));
        screen.play(moves);
        let spent = screen.game().elapsed(screen.tab.now);
        screen.follow(Daily(today()));
        let left = screen.game().empty_cells() as u64;
        screen.play(81);
        let record = record(&mut screen);
        assert_eq!(
            (record.hints, record.millis),
            (Some(1), Some(spent + left * 1000))
        );
    }
}

#[test]
fn a_solved_daily_stays_solved_and_leaves_the_board_alone() {
    let mut screen = on_the_daily(&Memory::default());
    screen.play(81);
    let (won, puzzle) = (record(&mut screen), *screen.game().puzzle());
    screen.follow(Daily(today()));
    assert_eq!(screen.board.outcome().unwrap().daily, Some(today()));
    screen.new_game();
    screen.play(1);
    let id = screen.id();
    assert_eq!(
        screen.follow(Daily(today())),
        Opening::Solved(today(), puzzle)
    );
    screen.reopen();
    assert_eq!(screen.id(), id);
    screen.follow(Link(puzzle.clues.to_string()));
    screen.send(Intent::Command(Command::Hint));
    screen.play(81);
    assert_eq!(record(&mut screen), won);
}

#[test]
fn a_win_is_recorded_once_wherever_a_kill_falls() {
    for writes in 2..6 {
        let memory = Memory::default();
        let mut screen = on_the_daily(&memory);
        screen.play(screen.game().empty_cells() - 1);
        memory.kill_after(writes);
        screen.play(1);
        let mut screen = Screen::open(&memory, 2);
        assert_eq!(
            (record(&mut screen).stage, screen.history().records().len()),
            (Stage::Won, 1)
        );
    }
}

#[test]
fn a_future_daily_or_one_that_cannot_be_fetched_starts_nothing() {
    let memory = Memory::default();
    let (mut screen, tomorrow) = (Screen::open(&memory, 1), today().plus_days(1));
    assert_eq!(
        screen.follow(Daily(tomorrow)),
        Opening::Failed(Failure::NotOutYet(tomorrow))
    );
    for list in [Err(FetchError::Offline), Ok(DAILIES[..5000].into())] {
        let failure = Failure::NotLoaded(today(), FetchError::Offline);
        assert_eq!(
            screen.follow(Fetched(today(), list)),
            Opening::Failed(failure)
        );
    }
    assert_eq!(memory.value(DailyLog::KEY), None);
}

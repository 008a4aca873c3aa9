use triptych::{
    app::daily::{DailyLog, Event, Game},
    common::document::Document,
    i18n::Words,
};

use crate::{WON, local, note};

fn played(mut log: DailyLog, game: Game, events: &[Event]) -> DailyLog {
    let now = local("2026-12-25T09:00", 0);
    for &event in events {
        note(&mut log, game, now.day(), event, now);
    }
    log
}

fn shared(log: &DailyLog, game: Game) -> String {
    (game, log.record(game, crate::day("2026-12-25")).unwrap()).words()
}

fn result(game: Game, events: &[Event]) -> String {
    shared(&played(DailyLog::default(), game, events), game)
}

#[test]
fn a_clean_solve_says_so() {
    assert_eq!(
        result(Game::OneLine, &[WON]),
        "Solved · first try, no hints"
    );
    let timed = Event::Won {
        millis: Some(247_000),
    };
    assert_eq!(result(Game::Sudoku, &[timed]), "Solved · 4:07, no hints");
}

#[test]
fn misses_and_hints_count_across_restarts() {
    let events = [
        Event::Missed,
        Event::Hint,
        Event::Started,
        Event::Missed,
        WON,
    ];
    assert_eq!(result(Game::Chess, &events), "Solved · 3 tries, 1 hint");
}

#[test]
fn a_solve_after_the_solution_is_no_first_try() {
    let events = [Event::SolutionShown, Event::Started, WON];
    assert_eq!(result(Game::Chess, &events), "Solved · solution shown");
}

#[test]
fn playing_again_after_the_win_leaves_the_result() {
    let events = [Event::Missed, WON, Event::Hint, Event::SolutionShown, WON];
    assert_eq!(result(Game::OneLine, &events), "Solved · 2 tries, no hints");
}

#[test]
fn nothing_is_claimed_of_a_daily_begun_before_tries_were_counted() {
    let log = DailyLog::decode(include_str!("../fixtures/common/daily-v1.json")).unwrap();
    let log = played(log.value, Game::Sudoku, &[Event::Hint, WON]);
    assert_eq!(shared(&log, Game::Sudoku), "Solved");
}

#[test]
fn help_taken_on_either_device_counts_after_a_merge() {
    let mut log = played(DailyLog::default(), Game::Chess, &[Event::Missed]);
    log.restore(played(DailyLog::default(), Game::Chess, &[Event::Hint]));
    let log = played(log, Game::Chess, &[WON]);
    assert_eq!(shared(&log, Game::Chess), "Solved · 2 tries, 1 hint");
}

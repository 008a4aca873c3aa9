//! The daily puzzle's one record.

use triptych::{
    app::{
        chess::{Halt, play::Intent},
        daily::{self, Game},
    },
    chess::{
        play::{Action, Effort, Prompt},
        trainer::Unfinished,
    },
    i18n::Words,
};

use crate::device::{DAY, Device};

const ROUTE: &str = "daily/2026-12-25";

fn shared(device: &mut Device) -> String {
    let day = device.play.won_daily().expect("there is a Share button");
    (
        Game::Chess,
        daily::record(&mut device.tab.saves, Game::Chess, day).unwrap(),
    )
        .words()
}

#[test]
fn misses_and_hints_count_across_retries_and_restarts() {
    let mut device = Device::new();
    device
        .open(ROUTE)
        .plays("Ra2")
        .send(Intent::Retry)
        .act(Action::Hint);
    device
        .open("rulings")
        .open(ROUTE)
        .send(Intent::Retry)
        .plays("Ra3");
    assert_eq!(device.play.won_daily(), None);
    assert_eq!(
        shared(device.send(Intent::Retry).solve()),
        "Solved · 3 tries, 1 hint"
    );
    assert_eq!(
        device.play.prompt(),
        Some(Prompt::Solved(Effort::Total {
            misses: 2,
            hints: 1
        }))
    );
}

#[test]
fn a_solve_after_the_solution_says_so() {
    let mut device = Device::new();
    assert_eq!(
        device
            .open(ROUTE)
            .act(Action::ShowSolution)
            .play
            .won_daily(),
        None
    );
    assert_eq!(
        shared(device.open(ROUTE).send(Intent::Retry).solve()),
        "Solved · solution shown"
    );
}

#[test]
fn a_solved_daily_keeps_its_result_whatever_comes_after() {
    let mut device = Device::new();
    let result = shared(device.open(ROUTE).solve());
    assert_eq!(result, "Solved · first try, no hints");
    device
        .send(Intent::Retry)
        .plays("Ra2")
        .act(Action::ShowSolution);
    assert_eq!(shared(device.open(ROUTE)), result);

    device.tab.saves.remove(Unfinished::KEY);
    assert_eq!(shared(device.open(ROUTE)), result);
    assert!(matches!(device.play.prompt(), Some(Prompt::Solved(_))));
}

#[test]
fn a_daily_waits_for_its_date() {
    let mut device = Device::new();
    assert_eq!(
        device.open("daily/2026-12-26").play.halt,
        Some(Halt::FutureDay)
    );
    device.tab.wait(DAY);
    assert_eq!(device.open("daily/2026-12-26").play.halt, None);
}

//! Streak: no clock, one skip and one miss.

use triptych::{
    app::chess::runs::{Cause, Intent},
    chess::runs::{RunKind::Streak, Verdict},
};

use crate::{
    device::DAY,
    runner::{Runner, copies},
};

fn streak() -> Runner {
    Runner::new(Streak, copies("fork", 20))
}

#[test]
fn there_is_no_clock_and_one_miss_ends_it_for_good() {
    let mut streak = streak();
    let ending = streak
        .solve()
        .wait(DAY)
        .solve()
        .plays("Nc7")
        .plays("e4")
        .run
        .ending
        .unwrap();
    assert_eq!(
        (ending.cause, ending.score.solved, ending.score.hardest),
        (Cause::Missed, 2, 510)
    );
    assert_eq!(streak.reviews(), ["p2"]);
    assert!(!streak.restart().run.run.has_begun());
    assert_eq!(streak.run.best, Some(ending.score));
}

#[test]
fn there_is_one_skip_even_across_a_restart_and_it_is_no_miss() {
    let mut streak = streak();
    assert_eq!(streak.solve().send(Intent::Skip).puzzle_id(), "p2");
    assert!(!streak.restart().run.may_skip());
    assert_eq!(streak.send(Intent::Skip).puzzle_id(), "p2");
    assert_eq!(
        streak.plays("e4").verdicts(),
        [Verdict::Solved, Verdict::Skipped, Verdict::Missed]
    );
    assert_eq!(streak.reviews(), ["p2"]);
    assert!(streak.send(Intent::Open).run.may_skip());
}

#[test]
fn a_restart_deals_no_other_puzzle_and_loses_no_solve() {
    let mut streak = streak();
    streak.solve();
    let puzzles = streak.device.library.get_mut("rulings").unwrap();
    puzzles.as_mut().unwrap().reverse();
    assert_eq!(streak.restart().puzzle_id(), "p1");
    assert!(streak.plays("Nc7").plays("Nxa8").run.has_next());
    assert_eq!(streak.restart().run.run.count(Verdict::Solved), 2);
    assert!(streak.run.is_in_play());
}

#[test]
fn a_puzzle_that_has_left_the_library_is_replaced_at_no_cost() {
    let mut streak = streak();
    streak.solve();
    streak
        .device
        .library
        .get_mut("rulings")
        .unwrap()
        .as_mut()
        .unwrap()
        .remove(1);
    assert_eq!(streak.restart().puzzle_id(), "p2");
    assert_eq!(streak.send(Intent::End).verdicts(), [Verdict::Solved]);
}

#[test]
fn a_miss_in_one_tab_cannot_be_undone_in_another() {
    let mut first = streak();
    let mut second = first.solve().second_tab();
    first.plays("e4");
    assert_eq!(second.solve().run.ending.unwrap().score.solved, 1);
    assert_eq!(second.scores().len(), 1);
}

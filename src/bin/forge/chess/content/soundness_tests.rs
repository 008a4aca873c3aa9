//! The referee, against a scripted engine.

use super::line::{Line, Task};
use super::scripted::{Scripted, moves, position};
use super::soundness::{Flaw, Referee, SOUND};

const THREATENED: &str = "4r1k1/5ppp/8/8/8/8/1B3PPP/1N4K1 w - - 3 30";

fn verdict(task: Task, best: i32, second: i32) -> Option<Flaw> {
    let start = position(THREATENED, "");
    let mut engine = Scripted::default().says(start.clone(), &[(best, "Kf1"), (second, "h3")]);
    let line = Line {
        moves: moves(&start, "Kf1"),
        start,
        last_move: None,
        task,
    };
    Referee::new(&mut engine, SOUND).check(&line).unwrap()
}

#[test]
fn a_defence_is_sound_only_if_it_holds_and_every_other_move_loses() {
    assert_eq!(verdict(Task::Defend, -100, -300), None);
    assert_eq!(verdict(Task::Defend, -101, -900), Some(Flaw::NotHolding(1)));
    assert_eq!(verdict(Task::Defend, 0, -299), Some(Flaw::NotNeeded(1)));
    assert_eq!(
        verdict(Task::Defend, 250, -900),
        Some(Flaw::NotDefending(1))
    );
}

#[test]
fn a_move_that_only_holds_is_no_win() {
    assert_eq!(verdict(Task::Win, 0, -900), Some(Flaw::NotWinning(1)));
}

#[test]
fn a_perpetual_check_ends_before_it_repeats() {
    let start = "6k1/6p1/8/7Q/8/8/qr4PP/7K w - - 3 30";
    let mut engine = Scripted::default()
        .says(position(start, ""), &[(0, "Qe8+ Kh7"), (-900, "h3")])
        .says(
            position(start, "Qe8+ Kh7"),
            &[(0, "Qh5+ Kg8"), (-900, "h3")],
        );
    let line = Line {
        start: position(start, ""),
        last_move: None,
        moves: Vec::new(),
        task: Task::Defend,
    };
    let found = Referee::new(&mut engine, SOUND).follow(&line, 6).unwrap();
    assert_eq!(found.unwrap().moves, moves(&line.start, "Qe8+ Kh7 Qh5+"));
}

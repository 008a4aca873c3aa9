//! Hints for tries that are on course, have gone wrong, or never could win.

use triptych::one_line::{Level, Point, advice::Nudge, campaign::CHAPTERS, solver::hints};

use crate::support::*;

/// A river across the board, with two dots above it and one below.
fn river() -> Level {
    let dots = [dot(50., 50.), dot(250., 50.), dot(150., 260.)];
    let river = shape([0., 130., 300., 190.]);
    starting_at(50., 50., level(dots.into_iter().chain([river])))
}

fn nudge(level: &Level, last_try: &[(f64, f64)]) -> Nudge {
    hints(level, &points(last_try)).unwrap().next
}

#[test]
fn with_no_try_the_hints_give_the_start_an_opening_and_a_winning_line() {
    let hints = hints(&river(), &[]).unwrap();
    assert_eq!(hints.start, Point::new(50., 50.));
    assert_wins(&river(), &hints.line);
    let Nudge::Opening(opening) = hints.next else {
        panic!("{:?}", hints.next);
    };
    assert_eq!(opening[0], hints.start);
    assert!(opening.len() > 1 && opening.last() != hints.line.last());
}

#[test]
fn the_wrong_turn_is_where_the_try_became_hopeless_not_where_it_ended() {
    // Stepping into the river leaves a dot on each bank, and there is only one way out.
    let Nudge::WrongTurn { at, instead } =
        nudge(&river(), &[(50., 50.), (50., 260.), (150., 260.)])
    else {
        panic!("no wrong turn");
    };
    assert!(at.distance(Point::new(50., 130.)) < 6.0, "{at:?}");
    assert!(instead.iter().all(|point| point.y < 130.0), "{instead:?}");
}

#[test]
fn a_graze_is_no_wrong_turn() {
    let grazing = [(50., 50.), (60., 131.5), (70., 100.)];
    assert!(
        matches!(nudge(&river(), &grazing), Nudge::Onward(way) if way[0].distance(Point::new(70., 100.)) < 3.0)
    );
}

#[test]
fn a_start_that_cannot_win_is_called_out() {
    let Nudge::WrongStart { at, .. } = nudge(&river(), &[(150., 160.), (150., 50.)]) else {
        panic!("no wrong start");
    };
    assert_eq!(at, Point::new(150., 160.));
}

#[test]
fn an_unsolvable_level_has_no_hints() {
    assert_eq!(hints(&level([dot(-50., 50.)]), &[]), None);
}

#[test]
fn half_of_a_winning_line_is_always_on_course() {
    for chapter in CHAPTERS {
        for level in levels_in(chapter.path()).iter().step_by(4) {
            let half = &level.solution_path[..level.solution_path.len().div_ceil(2)];
            let next = hints(level, half).unwrap().next;
            assert!(matches!(next, Nudge::Onward(_)), "{}: {next:?}", level.name);
        }
    }
}

//! Pulling the finger back along the line.

use std::sync::Arc;

use rand::RngExt;
use triptych::{
    common::random::seeded,
    one_line::{
        Level, Point,
        campaign::Chapter,
        play::{Action, GameState, Judge, Mark, Outcome, Phase, Tolerance, ViolationKind},
    },
};

use crate::{boards::*, screen::levels_of};

/// Three tiles in a row, and a fourth under the first.
fn tiles() -> Level {
    let corners = [(0., 0.), (100., 0.), (200., 0.), (0., 100.)];
    level(corners.map(|(x, y)| shape(rectangle(x, y, x + 100., y + 100.))))
}

/// With a sample every `spacing` units, and the finger still down.
fn drawn(level: &Level, line: &[Point], spacing: f64) -> GameState {
    let mut game = GameState::new(Arc::new(level.clone()));
    game.apply(Action::Press(1, line[0]));
    for &at in &resampled(line, spacing)[1..] {
        game.apply(Action::Drag(1, at));
    }
    game
}

const SPACINGS: [f64; 4] = [0.7, 4.0, 25.0, 1000.0];

#[test]
fn pulling_back_gives_shapes_back_at_any_speed() {
    let there_and_back = points(&[(50., 50.), (250., 50.), (60., 53.)]);
    for spacing in SPACINGS {
        let game = drawn(&tiles(), &there_and_back, spacing);
        assert_eq!(game.holder(), Some(1), "{spacing}");
        assert_eq!(game.remaining().shapes, 3, "{spacing}");
        assert!(game.tip().distance(Point::new(60., 50.)) < 1.0, "{spacing}");
    }
}

#[test]
fn a_wrong_turn_can_be_pulled_back_and_the_level_still_won() {
    let line = [
        (250., 50.),
        (150., 50.),
        (150., 150.),
        (152., 50.),
        (50., 50.),
        (50., 150.),
    ];
    for spacing in SPACINGS {
        let mut game = drawn(&tiles(), &points(&line), spacing);
        game.apply(Action::Lift(1));
        assert_eq!(game.phase(), &Phase::Over(Outcome::Won), "{spacing}");
        assert!(
            game.judge()
                .line()
                .iter()
                .all(|at| at.x < 100. || at.y < 100.)
        );
    }
}

#[test]
fn a_step_just_over_an_edge_can_be_taken_back() {
    let game = drawn(
        &tiles(),
        &points(&[(50., 50.), (105., 50.), (80., 50.)]),
        1.0,
    );
    assert_eq!((game.holder(), game.remaining().shapes), (Some(1), 3));
}

#[test]
fn going_back_into_a_shape_by_another_way_still_breaks_the_line() {
    let game = drawn(
        &tiles(),
        &points(&[(50., 20.), (150., 20.), (50., 80.)]),
        2.0,
    );
    let violation = game.judge().violation().map(|it| it.kind);
    assert_eq!(violation, Some(ViolationKind::ShapeReentry));
}

#[test]
fn a_dot_that_is_fetched_from_a_dead_end_stays_touched() {
    let level = level([dot(50., 50.), dot(250., 50.), dot(50., 300.)]);
    let game = drawn(&level, &points(&[(50., 50.), (255., 50.), (70., 50.)]), 3.0);
    assert_eq!(game.remaining().dots, 1);
}

#[test]
fn a_dead_end_beside_a_twice_shape_is_visited_and_not_erased() {
    let hub = shape(rectangle(0., 0., 100., 100.)).twice();
    let level = level([hub, shape(rectangle(100., 0., 200., 100.))]);
    let game = drawn(&level, &points(&[(50., 50.), (150., 50.), (50., 50.)]), 3.0);
    assert_eq!(game.judge().marks(), [Mark::Current, Mark::Spent]);
}

#[test]
fn a_line_that_wins_as_it_was_drawn_wins_whatever_it_erased() {
    let level = level([shape(rectangle(200., 0., 300., 100.)), dot(50., 300.)]);
    let dip = points(&[(50., 50.), (250., 50.), (50., 50.), (50., 300.)]);
    let mut game = drawn(&level, &dip, 3.0);
    assert_eq!(game.remaining().shapes, 1);
    game.apply(Action::Lift(1));
    assert_eq!(game.phase(), &Phase::Over(Outcome::Won));
}

#[test]
fn every_bundled_line_still_wins_by_finger() {
    for level in Chapter::all().flat_map(levels_of) {
        for spacing in [5.0, 1000.0] {
            let mut game = drawn(&level, &level.solution_path, spacing);
            game.apply(Action::Lift(1));
            assert_eq!(
                game.phase(),
                &Phase::Over(Outcome::Won),
                "level {}",
                level.id
            );
        }
    }
}

#[test]
fn after_any_pulling_the_marks_are_those_of_the_line_that_is_left() {
    let level = tiles();
    let mut erased = 0;
    for seed in 0..60 {
        let mut random = seeded(seed);
        let mut line = vec![Point::new(50., 50.)];
        for _ in 0..6 {
            let [from, to] = [
                line[line.len() - 1],
                Point::new(
                    random.random_range(0.0..300.0),
                    random.random_range(0.0..250.0),
                ),
            ];
            line.extend([to, to.lerp(from, random.random())]);
        }
        let game = drawn(&level, &line, 2.0);
        if game.holder().is_some() {
            let mut fresh = Judge::new(&level, Tolerance::Forgiving);
            game.judge().line().iter().for_each(|&at| fresh.extend(at));
            assert_eq!(fresh.marks(), game.judge().marks(), "seed {seed}");
            erased += usize::from(!game.judge().line().contains(&line[1]));
        }
    }
    assert!(erased > 3, "only {erased} lines were erased and survived");
}

//! A game from press to verdict, by pointer and by keyboard.

use std::sync::Arc;

use rand::RngExt;
use triptych::{
    app::one_line::play::Loss,
    common::random::seeded,
    i18n::Words,
    one_line::{
        Level, Point,
        play::{
            Action::{self, Cancel, Lift, Restart, StepBack, TogglePen},
            Event, GameState, Input, Outcome, Phase, Remaining, Stride, Tolerance, ViolationKind,
            replay,
            survey::{AllAround, CloseBy, Directions, Goal},
        },
    },
};

use crate::{boards::*, screen::rule_samples};

/// A dot, a shape and another dot in a row, over a strip of red.
fn game() -> GameState {
    GameState::new(Arc::new(level([
        dot(50., 200.),
        shape(rectangle(105., 150., 195., 250.)),
        dot(250., 200.),
        red(rectangle(0., 215., 90., 230.)),
    ])))
}

fn relaxed_game() -> GameState {
    let mut game = game();
    game.set_relaxed(true);
    game
}

fn press(x: f64, y: f64) -> Action {
    Action::Press(1, Point::new(x, y))
}

fn drag(x: f64, y: f64) -> Action {
    Action::Drag(1, Point::new(x, y))
}

fn steps(x: f64, y: f64, count: usize) -> Vec<Action> {
    vec![Action::Step(Point::new(x, y), Stride::Full); count]
}

fn play(game: &mut GameState, actions: &[Action]) -> Vec<Event> {
    actions.iter().flat_map(|&each| game.apply(each)).collect()
}

const WON: Phase = Phase::Over(Outcome::Won);

#[test]
fn a_line_wins_when_it_is_lifted_and_only_once() {
    let mut game = game();
    play(&mut game, &[press(50., 200.), drag(250., 200.)]);
    assert_eq!(game.phase(), &Phase::Drawing(Input::Pointer(1)));
    assert_eq!(game.apply(Lift(1)), [Event::Won]);
    assert_eq!(play(&mut game, &[Lift(1), press(9., 9.), TogglePen]), []);
}

#[test]
fn a_board_that_moves_under_the_finger_draws_nothing_until_it_is_back_at_the_tip() {
    let mut game = game();
    game.apply(press(50., 200.));
    let beyond_red = Action::Regrip(1, Point::new(50., 300.));
    assert_eq!(game.apply(beyond_red), [Event::AwayFromTip]);
    game.apply(drag(150., 200.));
    assert!(game.is_adrift());
    assert_eq!(game.judge().line(), [Point::new(50., 200.)]);
    play(&mut game, &[drag(60., 200.), drag(250., 200.), Lift(1)]);
    assert_eq!(game.phase(), &WON);
}

#[test]
fn the_opening_words_ask_only_for_what_is_on_the_board() {
    let square = || rectangle(100., 100., 200., 200.);
    assert!(!Goal::of(&level([dot(50., 50.)])).words().contains("shape"));
    assert!(!Goal::of(&level([shape(square())])).words().contains("dot"));
    assert!(!Goal::of(game().level()).words().contains("chequered"));
    assert!(
        Goal::of(&level([final_shape(square())]))
            .words()
            .contains("chequered")
    );
}

#[test]
fn lifting_early_names_what_was_missed_and_the_next_touch_starts_again() {
    let mut game = game();
    play(&mut game, &[press(50., 200.), drag(80., 200.), Lift(1)]);
    let missed = Outcome::Missed(vec![2, 1]);
    assert_eq!(game.phase(), &Phase::Over(missed));
    let why = Loss::of(&game).unwrap().words();
    assert_eq!(why, "That line missed 1 dot and 1 shape.");
    game.apply(press(20., 20.));
    assert_eq!(
        (game.remaining(), game.judge().line().len()),
        (Remaining { dots: 2, shapes: 1 }, 1)
    );
}

#[test]
fn a_violation_ends_the_stroke_before_the_finger_lifts() {
    let mut game = game();
    let events = play(&mut game, &[press(50., 200.), drag(50., 300.)]);
    assert_eq!(events.last(), Some(&Event::Failed));
    assert_eq!(play(&mut game, &[drag(250., 200.), Lift(1)]), []);
    assert_eq!(game.tip(), Point::new(50., 215.));
}

#[test]
fn a_second_finger_neither_takes_nor_ends_the_stroke() {
    let mut game = game();
    let on_red = Point::new(50., 220.);
    game.apply(press(50., 200.));
    let other = [
        Action::Press(2, on_red),
        Action::Drag(2, on_red),
        Lift(2),
        Cancel(2),
    ];
    assert_eq!(play(&mut game, &other), []);
    play(&mut game, &[drag(250., 200.), Lift(1)]);
    assert_eq!(game.phase(), &WON);
}

#[test]
fn a_cancelled_stroke_is_not_judged_and_frees_the_board() {
    let mut game = game();
    play(&mut game, &[press(50., 200.), drag(250., 200.), Cancel(1)]);
    assert_eq!(game.phase(), &Phase::Ready);
    game.apply(Action::Press(2, Point::new(9., 9.)));
    assert_eq!(game.phase(), &Phase::Drawing(Input::Pointer(2)));
}

#[test]
fn a_finger_off_the_board_slides_the_line_and_cannot_go_round_a_wall() {
    let mut game = game();
    play(
        &mut game,
        &[press(50., 100.), drag(-50., 100.), drag(-50., 300.)],
    );
    let violation = game.judge().violation().unwrap();
    assert_eq!(violation.kind, ViolationKind::RedArea);
    assert_eq!(violation.at, Point::new(0., 215.));
}

#[test]
fn a_relaxed_line_rests_and_carries_on_only_from_its_tip() {
    let mut game = relaxed_game();
    play(&mut game, &[press(50., 200.), drag(150., 200.), Lift(1)]);
    assert_eq!(game.phase(), &Phase::Resting);
    let far = play(&mut game, &[press(250., 20.), drag(250., 200.), Lift(1)]);
    assert_eq!((far, game.tip().x), (vec![Event::AwayFromTip], 150.));
    play(&mut game, &[press(160., 210.), drag(250., 200.), Lift(1)]);
    assert_eq!(game.phase(), &WON);
}

#[test]
fn picking_up_a_relaxed_line_from_across_a_wall_does_not_lose_it() {
    let mut game = relaxed_game();
    play(&mut game, &[press(50., 200.), drag(50., 210.), Lift(1)]);
    assert_eq!(game.apply(press(50., 235.)), [Event::AwayFromTip]);
}

#[test]
fn stepping_back_returns_to_each_thing_reached_and_then_clears_the_line() {
    let mut game = relaxed_game();
    let line = [
        press(50., 200.),
        drag(150., 200.),
        drag(150., 220.),
        drag(20., 220.),
    ];
    play(&mut game, &line);
    for x in [150., 50.] {
        game.apply(StepBack);
        assert_eq!(game.phase(), &Phase::Resting);
        assert_eq!(game.tip(), Point::new(x, 200.));
    }
    game.apply(StepBack);
    assert_eq!(game.phase(), &Phase::Ready);
}

#[test]
fn a_finger_cannot_step_back_unless_relaxed() {
    let mut game = game();
    play(&mut game, &[press(50., 200.), drag(150., 200.), Lift(1)]);
    assert_eq!(game.apply(StepBack), []);
}

#[test]
fn the_keyboard_aims_draws_recovers_from_a_slip_and_wins() {
    let mut game = game();
    play(&mut game, &steps(-1., 0., 10));
    game.apply(TogglePen);
    assert!(play(&mut game, &steps(0., 1., 5)).contains(&Event::Failed));
    game.apply(StepBack);
    assert_eq!(game.tip(), Point::new(50., 210.));
    play(&mut game, &steps(1., 0., 20));
    assert_eq!(game.apply(TogglePen), [Event::Won]);
}

#[test]
fn announcements_say_where_the_line_is_and_what_is_next_to_it() {
    let mut game = game();
    game.apply(TogglePen);
    assert_eq!(CloseBy::of(&game).words(), "In shape 1.");
    play(&mut game, &[steps(0., 1., 2), steps(-1., 0., 5)].concat());
    assert_eq!(
        CloseBy::of(&game).words(),
        "On open ground. Right: spent shape 1. Left: red."
    );
    assert_eq!(
        AllAround::of(&game).words(),
        "On open ground. Up: the edge of the board in 22 steps. Right: spent shape 1 in 1 step. \
         Down: the edge of the board in 18 steps. Left: red in 1 step. \
         2 dots left. Nearest is a dot, 5 left and 2 up."
    );
}

#[test]
fn a_route_is_told_in_steps_from_the_pen() {
    let game = game();
    let route = points(&[(50., 200.), (52., 200.), (250., 170.)]);
    assert_eq!(
        Directions::along(game.level(), game.tip(), &route)
            .unwrap()
            .words(),
        "It begins 10 left, and goes 20 right and 3 up."
    );
}

#[test]
fn each_rule_is_named_to_a_player_who_cannot_see_it() {
    let seen = |level: &Level, from: (f64, f64)| {
        let mut game = GameState::new(Arc::new(level.clone()));
        play(&mut game, &[Action::Aim(points(&[from])[0]), TogglePen]);
        AllAround::of(&game).words()
    };
    let samples = rule_samples();
    for (rule, from, expected) in [
        (
            0,
            (100., 200.),
            "Right: dot number 3, whose turn has not come",
        ),
        (0, (120., 200.), "Nearest is dot number 1, 7 left."),
        (1, (240., 120.), "Up: key 1 in 5 steps."),
        (
            1,
            (240., 120.),
            "Down: the closed gate of key 1 in 7 steps.",
        ),
        (2, (150., 120.), "Down: shape 1, which wants two visits"),
        (2, (150., 200.), "In shape 1, which wants one more visit."),
        (3, (225., 150.), "Down: an arrow that points this way"),
        (3, (75., 150.), "Down: an arrow that points against you"),
    ] {
        let words = seen(&samples[rule], from);
        assert!(words.contains(expected), "{words}");
    }
}

#[test]
fn after_any_input_the_ink_is_on_the_board_and_is_what_was_judged() {
    for seed in 0..200 {
        let mut random = seeded(seed);
        let mut game = game();
        game.set_relaxed(seed.is_multiple_of(2));
        for _ in 0..100 {
            let pointer = random.random_range(1..3);
            let mut axis = || random.random_range(-50.0..350.0);
            let at = Point::new(axis(), axis());
            game.apply(match random.random_range(0..14) {
                0 | 1 => Action::Press(pointer, at),
                2 => Lift(pointer),
                3 => Cancel(pointer),
                4 => TogglePen,
                5 => StepBack,
                6 => Restart,
                7 => Action::Drag(pointer, Point::new(f64::NAN, 0.)),
                8 | 9 => Action::Step(Point::new(1., -1.), Stride::Full),
                _ => Action::Drag(pointer, at),
            });
            let (level, line) = (game.level(), game.judge().line());
            assert!(line.iter().all(|&point| level.board().contains(point)));
            assert_eq!(
                line.is_empty(),
                game.phase() == &Phase::Ready,
                "seed {seed}"
            );
            if let Phase::Over(outcome @ (Outcome::Won | Outcome::Missed(_))) = game.phase() {
                assert_eq!(&replay(level, line, Tolerance::Forgiving), outcome);
            }
        }
    }
}

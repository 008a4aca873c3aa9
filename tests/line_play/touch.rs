//! Fingers, wrists and pens on one board.

use triptych::{
    app::one_line::play::Intent,
    i18n::Words,
    one_line::{
        Point,
        play::{
            Phase,
            Report::{self, Down, Moved, Up},
            Tool::{Pen, Touch},
        },
    },
};

use crate::{
    screen::{Screen, two_dots},
    tab::Memory,
};

const FROM: Point = Point::new(50., 50.);
const MIDWAY: Point = Point::new(150., 50.);
const TO: Point = Point::new(250., 50.);
const REST: Point = Point::new(260., 340.);

fn after(reports: &[(i32, Report)]) -> Screen {
    let mut screen = Screen::of(&Memory::default(), &two_dots(50.));
    for &(pointer, report) in reports {
        screen.send(Intent::Pointer(pointer, vec![report]));
    }
    screen
}

#[track_caller]
fn assert_clean_win(screen: &Screen) {
    assert!(screen.play.shows_result());
    assert_eq!(screen.play.tally().words(), "first try, no hints");
    assert_eq!(screen.line()[0], FROM);
}

#[test]
fn a_pen_takes_over_from_a_wrist_of_any_size_even_one_that_slid() {
    for width in [1, 40, 90, 140] {
        for slide in [0., 60.] {
            assert_clean_win(&after(&[
                (9, Down(Touch(width), REST)),
                (9, Moved(REST - Point::new(slide, 0.))),
                (1, Down(Pen, FROM)),
                (9, Moved(Point::new(100., 300.))),
                (1, Moved(TO)),
                (1, Up),
            ]));
        }
    }
}

#[test]
fn a_wrist_that_lands_or_lifts_under_a_pen_changes_nothing() {
    assert_clean_win(&after(&[
        (1, Down(Pen, FROM)),
        (9, Down(Touch(20), REST)),
        (9, Moved(MIDWAY)),
        (9, Up),
        (1, Moved(TO)),
        (1, Up),
    ]));
}

#[test]
fn a_flat_finger_draws_from_where_it_landed() {
    assert_clean_win(&after(&[
        (1, Down(Touch(130), FROM)),
        (1, Moved(TO)),
        (1, Up),
    ]));
}

#[test]
fn the_only_touch_that_moves_gets_the_line() {
    for (resting, moving) in [(1, 1), (60, 20), (20, 130), (130, 130)] {
        assert_clean_win(&after(&[
            (9, Down(Touch(resting), REST)),
            (1, Down(Touch(moving), FROM)),
            (9, Moved(REST + Point::new(2., 2.))),
            (1, Moved(TO)),
            (1, Up),
        ]));
    }
}

#[test]
fn a_wrist_that_shifts_after_a_try_leaves_the_line_on_the_board() {
    let screen = after(&[
        (9, Down(Touch(70), REST)),
        (1, Down(Touch(20), FROM)),
        (1, Moved(MIDWAY)),
        (1, Up),
        (9, Moved(REST + Point::new(10., 0.))),
    ]);
    assert!(matches!(screen.phase(), Phase::Over(_)));
    assert_eq!(screen.line(), [FROM, MIDWAY]);
}

#[test]
fn a_pen_keeps_the_resting_line_that_a_wrist_had_picked_up() {
    let mut screen = after(&[]);
    screen.send(Intent::ToggleRelaxed);
    screen.stroke(&[FROM, MIDWAY]);
    for (pointer, report) in [
        (9, Down(Touch(20), MIDWAY + Point::new(0., 20.))),
        (1, Down(Pen, MIDWAY)),
        (1, Moved(TO)),
        (1, Up),
    ] {
        screen.send(Intent::Pointer(pointer, vec![report]));
    }
    assert_eq!(screen.line(), [FROM, MIDWAY, TO]);
}

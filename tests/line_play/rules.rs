//! The rules, one example at a time.

use triptych::one_line::{
    Element, Level, Point,
    play::{
        Judge, Mark, Outcome,
        Tolerance::{self, Forgiving, Strict},
        ViolationKind::{
            self, ClosedGate, LeftFinal, OffBoard, OutOfOrder, RedArea, ShapeReentry, ThirdVisit,
            WrongWay,
        },
        replay,
    },
};

use crate::boards::*;

#[derive(Debug, PartialEq)]
enum Verdict {
    Won,
    Broke(ViolationKind),
    Missed(Vec<usize>),
}
use Verdict::{Broke, Missed, Won};

/// The verdict on a line, which must be the same as one swipe and as a slow drag.
#[track_caller]
fn verdict(level: &Level, tolerance: Tolerance, line: &[(f64, f64)]) -> Verdict {
    let judge = |line: &[Point]| match replay(level, line, tolerance) {
        Outcome::Won => Won,
        Outcome::Broke(violation) => Broke(violation.kind),
        Outcome::Missed(elements) => Missed(elements),
    };
    let swipe = judge(&points(line));
    for spacing in [0.5, 7.0] {
        let drag = judge(&resampled(&points(line), spacing));
        assert_eq!(drag, swipe, "with a point every {spacing} units");
    }
    swipe
}

fn square() -> Level {
    level([shape(rectangle(100., 100., 200., 200.))])
}

/// Four tiles that meet at (150, 200) and cover the board.
fn quarters() -> Level {
    let corners = [(0., 0.), (150., 0.), (0., 200.), (150., 200.)];
    level(corners.map(|(x, y)| shape(rectangle(x, y, x + 150., y + 200.))))
}

#[test]
fn starting_in_ending_in_and_passing_through_each_count_as_one_visit() {
    for tolerance in [Strict, Forgiving] {
        for line in [
            &[(150., 150.), (20., 20.)][..],
            &[(20., 150.), (150., 150.)],
            &[(20., 150.), (280., 150.)],
            &[(150., 150.)],
        ] {
            assert_eq!(verdict(&square(), tolerance, line), Won);
        }
    }
}

#[test]
fn a_second_visit_ends_the_line_at_the_edge_it_crossed() {
    let mut judge = Judge::new(&square(), Forgiving);
    for point in points(&[(20., 150.), (280., 150.), (20., 150.), (20., 20.)]) {
        judge.extend(point);
    }
    let violation = judge.violation().unwrap();
    assert_eq!((violation.kind, violation.element), (ShapeReentry, Some(0)));
    assert!(violation.at.distance(Point::new(200., 150.)) < 1e-9);
    assert_eq!(judge.line()[2..], [violation.at]);
}

#[test]
fn crossing_the_notch_of_a_concave_shape_is_a_second_visit() {
    #[rustfmt::skip]
    let cup = level([shape(points(&[
        (50., 50.), (100., 50.), (100., 200.), (200., 200.),
        (200., 50.), (250., 50.), (250., 250.), (50., 250.),
    ]))]);
    let across = [(75., 75.), (225., 75.)];
    let around = [(75., 75.), (75., 225.), (225., 225.), (225., 75.)];
    assert_eq!(verdict(&cup, Forgiving, &across), Broke(ShapeReentry));
    assert_eq!(verdict(&cup, Forgiving, &around), Won);
}

#[test]
fn a_line_in_a_nested_shape_is_still_in_the_outer_one() {
    let nest = level([
        shape(rectangle(50., 50., 250., 250.)),
        shape(rectangle(100., 100., 200., 200.)),
        shape(rectangle(180., 120., 280., 180.)),
    ]);
    let through = [(10., 150.), (290., 150.)];
    assert_eq!(verdict(&nest, Strict, &through), Won);
    assert_eq!(verdict(&nest, Forgiving, &through), Won);
}

#[test]
fn leaving_a_final_shape_loses_at_once() {
    let goal = level([final_shape(rectangle(100., 100., 200., 200.))]);
    let trembles = [(20., 150.), (202., 150.), (190., 150.)];
    assert_eq!(verdict(&goal, Forgiving, &trembles), Won);
    let leaves = [(20., 150.), (280., 150.)];
    assert_eq!(verdict(&goal, Forgiving, &leaves), Broke(LeftFinal));
}

#[test]
fn a_swipe_cannot_jump_a_hairline_wall_or_miss_a_dot() {
    let wall = red(rectangle(150., 0., 150.001, 400.));
    let walled = level([dot(100., 109.), wall, dot(200., 100.)]);
    let mut judge = Judge::new(&walled, Forgiving);
    judge.extend(Point::new(0., 100.));
    judge.extend(Point::new(300., 100.));
    assert_eq!(judge.violation().unwrap().at, Point::new(150., 100.));
    assert_eq!(
        judge.marks(),
        [Mark::Spent, Mark::Untouched, Mark::Untouched]
    );
}

#[test]
fn the_first_violation_along_a_segment_is_the_one_reported() {
    let board = level([
        red(rectangle(10., 140., 30., 160.)),
        shape(rectangle(100., 100., 200., 200.)),
    ]);
    let line = [(150., 150.), (280., 150.), (0., 150.)];
    assert_eq!(verdict(&board, Forgiving, &line), Broke(ShapeReentry));
}

#[test]
fn red_has_no_tolerance() {
    let board = level([dot(20., 20.), red(rectangle(100., 100., 200., 200.))]);
    for line in [
        &[(20., 20.), (100., 150.)][..],
        &[(20., 100.), (280., 100.)],
        &[(20., 20.), (100., 100.)],
        &[(150., 150.)],
    ] {
        assert_eq!(verdict(&board, Forgiving, line), Broke(RedArea));
    }
    let close = [(20., 20.), (20., 99.999), (280., 99.999)];
    assert_eq!(verdict(&board, Forgiving, &close), Won);
}

#[test]
fn a_dot_is_touched_at_exactly_its_radius() {
    let board = level([dot(100., 100.)]);
    assert_eq!(verdict(&board, Strict, &[(0., 110.), (200., 110.)]), Won);
    let wide = [(0., 110.01), (200., 110.01)];
    assert_eq!(verdict(&board, Strict, &wide), Missed(vec![0]));
}

#[test]
fn a_point_off_the_board_or_not_a_number_loses() {
    for x in [-1.0, 301.0, f64::NAN, f64::INFINITY] {
        let outcome = replay(&square(), &points(&[(150., 150.), (x, 150.)]), Strict);
        assert!(matches!(outcome, Outcome::Broke(v) if v.kind == OffBoard));
    }
}

#[test]
fn a_graze_of_a_spent_shape_is_forgiven_up_to_three_units() {
    let graze = |depth: f64| {
        [
            (150., 150.),
            (250., 150.),
            (200. - depth, 160.),
            (250., 170.),
        ]
    };
    assert_eq!(verdict(&square(), Forgiving, &graze(2.9)), Won);
    assert_eq!(
        verdict(&square(), Forgiving, &graze(3.1)),
        Broke(ShapeReentry)
    );
    assert_eq!(verdict(&square(), Strict, &graze(0.1)), Broke(ShapeReentry));
}

#[test]
fn a_graze_neither_spends_a_shape_nor_visits_it() {
    let graze = [(50., 150.), (102., 150.), (50., 160.)];
    assert_eq!(verdict(&square(), Forgiving, &graze), Missed(vec![0]));
    let then_in = [(50., 150.), (102., 150.), (50., 160.), (150., 160.)];
    assert_eq!(verdict(&square(), Forgiving, &then_in), Won);
}

#[test]
fn clipping_a_sharp_corner_is_a_graze() {
    let spike = level([shape(points(&[(150., 50.), (190., 200.), (110., 200.)]))]);
    let line = [(150., 150.), (50., 150.), (50., 54.), (250., 54.)];
    assert_eq!(verdict(&spike, Forgiving, &line), Won);
}

#[test]
fn a_stray_that_never_comes_back_counts() {
    assert_eq!(
        verdict(&square(), Forgiving, &[(50., 150.), (101., 150.)]),
        Won
    );
    let back_in = [(150., 150.), (250., 150.), (199., 150.)];
    assert_eq!(verdict(&square(), Forgiving, &back_in), Broke(ShapeReentry));
}

#[test]
fn a_stray_that_counts_spends_the_corner_it_clipped() {
    let clips = [(100., 149.), (200., 249.)];
    assert_eq!(verdict(&quarters(), Forgiving, &clips), Missed(vec![2]));
    let clips_twice = [(100., 151.), (200., 251.), (100., 300.)];
    let outcome = verdict(&quarters(), Forgiving, &clips_twice);
    assert_eq!(outcome, Broke(ShapeReentry));
}

#[test]
fn passing_through_a_thin_shape_is_never_a_graze() {
    let strip = rectangle(149., 100., 151., 300.);
    let needle = points(&[(145., 390.), (155., 390.), (150., 100.)]);
    #[rustfmt::skip]
    let flag = points(&[
        (149., 300.), (149., 20.), (250., 20.), (250., 120.), (151., 120.), (151., 300.),
    ]);
    for thin in [strip, needle, flag] {
        let board = level([shape(thin)]);
        let there_and_back = [(100., 200.), (200., 200.), (100., 210.)];
        assert_eq!(verdict(&board, Forgiving, &there_and_back[..2]), Won);
        let outcome = verdict(&board, Forgiving, &there_and_back);
        assert_eq!(outcome, Broke(ShapeReentry));
    }
}

#[test]
fn slipping_round_the_end_of_a_wall_uses_the_door() {
    let board = level([
        shape(rectangle(100., 0., 200., 100.)),
        red(rectangle(149., 100., 151., 400.)),
    ]);
    let past = [(140., 110.), (148., 99.), (152., 99.), (160., 110.)];
    assert_eq!(verdict(&board, Forgiving, &past), Won);
    let and_back = [&past[..], &[(152., 99.), (148., 99.), (140., 110.)]].concat();
    assert_eq!(verdict(&board, Forgiving, &and_back), Broke(ShapeReentry));
}

#[test]
fn a_line_along_the_edge_of_the_board_is_in_the_shapes_there() {
    let frame = [(0., 0.), (300., 0.), (300., 400.), (0., 400.), (0., 0.)];
    for tolerance in [Strict, Forgiving] {
        assert_eq!(verdict(&quarters(), tolerance, &frame[..4]), Won);
        assert_eq!(verdict(&quarters(), tolerance, &frame), Broke(ShapeReentry));
    }
}

#[test]
fn a_line_along_a_seam_is_in_a_shape() {
    let down = [(150., 10.), (150., 390.), (150., 10.)];
    for tolerance in [Strict, Forgiving] {
        let outcome = verdict(&quarters(), tolerance, &down[..2]);
        assert_eq!(outcome, Missed(vec![0, 2]));
        assert_eq!(verdict(&quarters(), tolerance, &down), Broke(ShapeReentry));
    }
}

#[test]
fn trembling_along_a_seam_is_in_one_shape_at_a_time() {
    let wobble = |i: u32| (if i.is_multiple_of(2) { 149. } else { 151. }, f64::from(i));
    let down: Vec<_> = (10..=390).map(wobble).collect();
    let Missed(missed) = verdict(&quarters(), Forgiving, &down) else {
        panic!("a trembling line lost or won");
    };
    assert!(missed.len() <= 2 && missed.contains(&1));
    let and_up: Vec<_> = (10..=390).chain((10..390).rev()).map(wobble).collect();
    assert_eq!(
        verdict(&quarters(), Forgiving, &and_up),
        Broke(ShapeReentry)
    );
}

#[test]
fn a_corner_where_four_shapes_meet_is_no_shortcut() {
    let diagonal = points(&[(100., 150.), (200., 250.)]);
    for tolerance in [Strict, Forgiving] {
        let outcome = replay(&quarters(), &diagonal, tolerance);
        assert!(matches!(outcome, Outcome::Missed(missed) if missed.len() == 1));
    }
}

#[test]
fn two_rooms_that_touch_at_a_corner_are_not_one_region() {
    let board = level([
        shape(rectangle(150., 0., 300., 200.)),
        shape(rectangle(0., 200., 150., 400.)),
    ]);
    for shift in [0.0, 1.0] {
        let (here, there) = ((100. + shift, 150.), (200. + shift, 250.));
        let outcome = replay(&board, &points(&[here, there, here]), Forgiving);
        assert!(matches!(outcome, Outcome::Broke(v) if v.kind == ShapeReentry));
    }
}

#[test]
fn truncating_takes_back_a_violation() {
    let mut judge = Judge::new(&square(), Forgiving);
    for point in points(&[(20., 150.), (280., 150.), (20., 150.)]) {
        judge.extend(point);
    }
    judge.truncate(2);
    assert_eq!(judge.finish(), Outcome::Won);
}

#[test]
fn a_level_too_tangled_to_trace_is_judged_without_tolerance() {
    let weave = |strips: u32| {
        let offsets = (0..strips).map(|i| 100.0 + f64::from(i));
        let pairs = offsets.flat_map(|at| {
            [
                rectangle(at, 90., at + 0.5, 290.),
                rectangle(90., at, 290., at + 0.5),
            ]
        });
        level(pairs.chain([rectangle(20., 20., 60., 60.)]).map(shape))
    };
    let graze = points(&[(40., 40.), (61., 40.), (40., 45.)]);
    assert!(matches!(
        replay(&weave(65), &graze, Forgiving),
        Outcome::Missed(_)
    ));
    assert!(matches!(
        replay(&weave(75), &graze, Forgiving),
        Outcome::Broke(_)
    ));
}

#[test]
fn numbers_are_first_touched_in_rising_order_and_may_be_touched_again() {
    let level = level([
        dot(50., 50.).numbered(1),
        dot(250., 50.).numbered(5),
        dot(150., 50.).numbered(9),
    ]);
    let judge = |line: &[(f64, f64)]| verdict(&level, Strict, line);
    assert_eq!(judge(&[(50., 50.), (250., 50.)]), Broke(OutOfOrder));
    assert_eq!(judge(&[(250., 50.)]), Broke(OutOfOrder));
    assert_eq!(
        judge(&[(50., 50.), (150., 100.), (250., 50.), (50., 50.)]),
        Won
    );
}

#[test]
fn a_gate_is_red_until_its_own_key_is_touched_and_open_ground_after() {
    let gate = red(rectangle(0., 190., 300., 210.)).gated("a");
    let level = level([
        dot(50., 50.).with_key("a"),
        dot(250., 50.).with_key("b"),
        gate,
        dot(50., 350.),
    ]);
    let judge = |line: &[(f64, f64)]| verdict(&level, Strict, line);
    assert_eq!(judge(&[(250., 50.), (50., 350.)]), Broke(ClosedGate));
    assert_eq!(judge(&[(50., 350.), (50., 20.)]), Broke(ClosedGate));
    assert_eq!(judge(&[(150., 200.)]), Broke(ClosedGate));
    assert_eq!(judge(&[(50., 20.), (50., 350.), (250., 50.)]), Won);
}

#[test]
fn a_twice_shape_wants_exactly_two_stretches() {
    let level = level([shape(rectangle(100., 100., 200., 200.)).twice()]);
    let (left, inside, right) = ((50., 150.), (150., 150.), (250., 150.));
    let judge = |line: &[(f64, f64)]| verdict(&level, Forgiving, line);
    assert_eq!(judge(&[left, right]), Missed(vec![0]));
    assert_eq!(judge(&[inside, (98., 150.), inside]), Missed(vec![0]));
    assert_eq!(judge(&[inside, right, left]), Won);
    assert_eq!(judge(&[left, right, left, inside]), Broke(ThirdVisit));
}

#[test]
fn a_final_twice_shape_may_be_left_once() {
    let level = level([final_shape(rectangle(100., 100., 200., 200.)).twice()]);
    let (left, inside, right) = ((50., 150.), (150., 150.), (250., 150.));
    assert_eq!(verdict(&level, Strict, &[left, right, inside]), Won);
    assert_eq!(
        verdict(&level, Strict, &[left, right, left]),
        Broke(LeftFinal)
    );
}

#[test]
fn a_one_way_is_crossed_only_where_the_cross_product_is_positive() {
    let downwards = Element::new_one_way(0, Point::new(100., 200.), Point::new(200., 200.));
    let (top, bottom) = ((150., 50.), (150., 350.));
    let level = level([dot(top.0, top.1), dot(bottom.0, bottom.1), downwards]);
    assert_eq!(verdict(&level, Strict, &[top, bottom]), Won);
    assert_eq!(verdict(&level, Forgiving, &[bottom, top]), Broke(WrongWay));
    assert_eq!(verdict(&level, Strict, &[bottom, (250., 200.), top]), Won);
    let tremble = [top, (150., 201.), (151., 199.), bottom];
    assert_eq!(verdict(&level, Forgiving, &tremble), Won);
    assert_eq!(verdict(&level, Strict, &tremble), Broke(WrongWay));
}

#[test]
fn grazing_a_one_way_from_either_side_is_no_crossing() {
    let downwards = Element::new_one_way(0, Point::new(100., 200.), Point::new(200., 200.));
    let pair = |y| level([dot(120., y), dot(180., y), downwards.clone()]);
    let dip = |y, depth| [(120., y), (150., depth), (180., y)];
    for (y, graze, too_far) in [(100., 202., 204.), (300., 198., 196.)] {
        let level = pair(y);
        assert_eq!(verdict(&level, Forgiving, &dip(y, graze)), Won);
        assert_eq!(verdict(&level, Strict, &dip(y, graze)), Broke(WrongWay));
        assert_eq!(
            verdict(&level, Forgiving, &dip(y, too_far)),
            Broke(WrongWay)
        );
    }

    let level = level([dot(150., 350.), dot(150., 50.), downwards]);
    let wriggle = [(150., 350.), (150., 199.), (151., 201.), (150., 50.)];
    assert_eq!(verdict(&level, Forgiving, &wriggle), Broke(WrongWay));
}

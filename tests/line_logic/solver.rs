//! Verdicts, causes, lines and bits on levels whose answers are known.

use std::{fs, path::Path};

use triptych::one_line::{
    Element, Level, Point, Puzzle, Rule,
    advice::{Cause, Verdict},
    solver::solve,
};

use crate::support::*;

#[track_caller]
fn cause(elements: impl IntoIterator<Item = Element>) -> Cause {
    match solve(&level(elements)) {
        Verdict::Unsolvable(cause) => cause,
        other => panic!("{other:?}"),
    }
}

/// Two dots, and between them a wall with a gap in it.
fn wall_with_gap(gap: f64) -> Vec<Element> {
    let walls = [
        red([0., 140., 200., 160.]),
        red([200. + gap, 140., 300., 160.]),
    ];
    [dot(50., 50.), dot(50., 250.)]
        .into_iter()
        .chain(walls)
        .collect()
}

#[test]
#[ignore = "needs the corpus"]
fn every_corpus_level_solves() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/corpus/one-line");
    let files = fs::read_dir(folder).unwrap();
    for level in files.flat_map(|file| levels_in(file.unwrap().path())) {
        let path = solved(&level).path;
        assert_eq!(Some(path[0]), level.start_hint);
        assert!(red_clearance(&level, &path) >= 8.0, "{}", level.name);
    }
}

#[test]
fn simple_causes_are_named_with_their_elements() {
    let wall = red([0., 100., 300., 100.001]);
    let (here, there) = ([20., 20., 80., 80.], [200., 200., 280., 280.]);
    assert_eq!(
        cause([dot(50., 50.), dot(-20., 50.)]),
        Cause::DotOffBoard(2)
    );
    assert_eq!(cause([dot(50., 50.), red(here)]), Cause::DotInRed(1));
    assert_eq!(
        cause([dot(50., 50.), dot(50., 250.), wall.clone()]),
        Cause::DotWalledIn(1)
    );
    assert_eq!(
        cause([shape(here), shape(there), wall]),
        Cause::ShapeWalledIn(1)
    );
    assert_eq!(
        cause([shape([300., 0., 400., 50.])]),
        Cause::ShapeOffBoard(1)
    );
    assert_eq!(cause([shape(here), red(here)]), Cause::ShapeInRed(1));
    assert_eq!(
        cause([final_shape(here), final_shape(there)]),
        Cause::FinalsApart(vec![1, 2])
    );
    assert_eq!(cause([red([0., 0., 300., 300.])]), Cause::NoRoom);
}

#[test]
fn a_board_with_only_red_is_not_solvable() {
    assert_eq!(cause([red([0., 0., 90., 90.])]), Cause::NothingToVisit);
}

#[test]
fn the_rule_that_leaves_no_line_is_named() {
    let gate = red([0., 140., 300., 160.]).gated("a");
    let downwards = Element::new_one_way(0, Point::new(0., 150.), Point::new(300., 150.));
    assert_eq!(
        cause([
            final_shape([20., 20., 80., 80.]),
            dot(50., 250.),
            downwards,
            dot(250., 50.).numbered(1),
            dot(250., 250.).numbered(2)
        ]),
        Cause::Rule(Rule::OneWay, vec![3])
    );
    assert_eq!(
        cause([
            dot(50., 50.).numbered(1),
            dot(50., 250.).numbered(2).with_key("a"),
            gate
        ]),
        Cause::Rule(Rule::Order, vec![1, 2])
    );
    assert_eq!(
        cause([shape([0., 0., 300., 300.]).twice()]),
        Cause::Rule(Rule::Twice, vec![1])
    );
}

#[test]
fn a_line_does_not_start_on_the_edge_of_a_gate_that_covers_most_of_a_shape() {
    let red = |corners: [(f64, f64); 3]| Element::red(0, points(&corners));
    let elements = [
        Element::dot(0, Point::new(51., 317.), 8.)
            .numbered(1)
            .with_key("a"),
        Element::dot(0, Point::new(178., 348.), 8.).numbered(2),
        Element::shape(0, points(&[(214., 380.), (217., 121.), (132., 49.)]), false),
        red([(183., 54.), (51., 161.), (253., 346.)]).gated("a"),
        red([(206., 200.), (232., 139.), (38., 95.)]),
        red([(27., 171.), (156., 10.), (283., 127.)]),
    ];
    let level = Level::try_from(Puzzle {
        height: 400.0,
        ..puzzle(elements)
    })
    .unwrap();
    assert!(solve(&level).solution().is_some());
}

#[test]
fn three_dead_ends_are_one_too_many() {
    let cross = [shape([100., 0., 200., 300.]), red([0., 145., 100., 155.])];
    let dots = [dot(50., 50.), dot(50., 250.), dot(250., 150.)];
    assert_eq!(
        cause(cross.into_iter().chain(dots)),
        Cause::DeadEnds(vec![3, 4, 5])
    );
}

#[test]
fn reds_that_meet_at_a_corner_are_a_wall() {
    let reds = [red([0., 0., 150., 150.]), red([150., 150., 300., 300.])];
    let dots = [dot(250., 50.), dot(50., 250.)];
    assert!(matches!(
        cause(reds.into_iter().chain(dots)),
        Cause::DotWalledIn(_)
    ));
}

#[test]
fn a_dot_can_be_touched_from_across_a_wall() {
    let wide = Element::dot(0, Point::new(150., 90.), 30.);
    solved(&level([wide, dot(50., 250.), red([0., 98., 300., 102.])]));
}

#[test]
fn a_hairline_gap_is_solvable_but_too_tight() {
    for gap in [2.0, 0.01] {
        let level = level(wall_with_gap(gap));
        let Verdict::TooTight { solution, pinch } = solve(&level) else {
            panic!("a gap of {gap} is not too tight");
        };
        assert_wins(&level, &solution.path);
        assert!(pinch.distance(Point::new(200., 150.)) < 15.0, "{pinch:?}");
    }
}

#[test]
fn the_line_keeps_to_the_middle_of_a_gap() {
    let level = level(wall_with_gap(20.0));
    assert!(red_clearance(&level, &solved(&level).path) >= 9.0);
}

#[test]
fn the_line_goes_round_to_a_wide_gap_rather_than_through_a_narrow_one() {
    let walls = [red([0., 140., 48., 160.]), red([52., 140., 250., 160.])];
    let level = level([dot(50., 50.), dot(50., 250.)].into_iter().chain(walls));
    assert!(red_clearance(&level, &solved(&level).path) >= 12.0);
}

#[test]
fn the_verdict_does_not_depend_on_the_scale_of_the_board() {
    for scale in [0.001, 1000.0] {
        let grow = |each: Element| match each.vertices() {
            [] => Element::dot(0, each.position * scale, 10.0 * scale),
            corners => Element::red(0, corners.iter().map(|&at| at * scale).collect()),
        };
        let (width, height) = (300.0 * scale, 300.0 * scale);
        let scaled = puzzle(wall_with_gap(20.0).into_iter().map(grow));
        solved(
            &Level::try_from(Puzzle {
                width,
                height,
                ..scaled
            })
            .unwrap(),
        );
    }
}

#[test]
fn bits_count_the_bots_blind_choices() {
    let row = || level([0., 100., 200.].map(|x| shape([x, 0., x + 100., 300.])));
    // From anywhere, two of three starts win.
    assert_eq!(solved(&row()).bits, 0.585);
    assert_eq!(solved(&starting_at(50., 150., row())).bits, 0.0);
    // Of three ways out of the room, the door to the dot must come last. Going through it strands
    // the bot, but only a step later.
    let door = shape([0., 100., 300., 140.]);
    let room = [
        shape([20., 200., 80., 260.]),
        shape([220., 200., 280., 260.]),
    ];
    let level = level([door, dot(150., 50.)].into_iter().chain(room));
    assert_eq!(solved(&starting_at(150., 230., level)).bits, 1.585);
}

#[test]
fn the_bot_avoids_a_step_that_strands_it_at_once() {
    let level = level([
        final_shape([20., 20., 80., 80.]),
        shape([200., 200., 280., 280.]),
    ]);
    assert_eq!(solved(&starting_at(150., 150., level)).bits, 0.0);
}

#[test]
fn a_start_hint_that_cannot_win_is_set_aside() {
    let path = solved(&starting_at(150., 50., level(tiles(3)))).path;
    assert!(path[0].distance(Point::new(150., 50.)) > 50.0);
}

#[test]
fn a_large_board_is_refuted_by_its_colours() {
    let mut board = tiles(10);
    for corner in [0, 99] {
        board[corner] = Element::red(0, board[corner].vertices().to_vec());
    }
    assert_eq!(cause(board), Cause::NoRoute);
}

#[test]
fn a_room_of_many_scattered_shapes_is_no_puzzle() {
    let shrink = |tile: Element| {
        let Point { x, y } = tile.position;
        shape([x - 9., y - 9., x + 9., y + 9.])
    };
    assert_eq!(solved(&level(tiles(6).into_iter().map(shrink))).bits, 0.0);
}

#[test]
fn a_level_too_intricate_to_search_is_unknown_and_not_unsolvable() {
    let bars = (0..120).map(|bar| 1.0 + 2.4 * f64::from(bar));
    let lattice = bars.flat_map(|at| {
        [
            shape([at, 0., at + 1., 300.]),
            shape([0., at, 300., at + 1.]),
        ]
    });
    assert_eq!(solve(&level(lattice)), Verdict::Unknown);
}

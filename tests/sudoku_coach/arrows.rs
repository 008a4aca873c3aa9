//! The geometry of a chain's arrows.

use rand::RngExt;
use triptych::{
    common::random::{Random, seeded},
    sudoku::{
        Candidate, Cell, CellSet, DigitSet, Link, Notes, Technique,
        coach::{
            Page,
            arrows::{Arrow, CLEARANCE, Point, SIZE, centre, route},
        },
        hint::example,
    },
};

use crate::player::{cell, digit};

/// A little under the clearance, since that is kept at points and the line runs straight between.
const GLYPH_RADIUS: f32 = CLEARANCE - 2.0;

fn distance_to_segment(point: Point, a: Point, b: Point) -> f32 {
    let (span, offset) = (b - a, point - a);
    let along = (offset.x * span.x + offset.y * span.y) / span.length().powi(2).max(1e-6);
    (offset - span * along.clamp(0.0, 1.0)).length()
}

fn assert_clear(link: &Link, arrow: &Arrow, candidates: &Notes) {
    let (first, last) = (arrow.line[0], arrow.line[arrow.line.len() - 1]);
    assert!(
        ((first - centre(link.from)).length() - 50.0).abs() < 1.0,
        "{link:?}"
    );
    assert!(
        ((last - centre(link.to)).length() - 50.0).abs() < 1.0,
        "{link:?}"
    );
    assert!(arrow.head[1] == last && arrow.length() >= 60.0, "{link:?}");
    let on_board = |it: &Point| it.x.min(it.y) > -20.0 && it.x.max(it.y) < SIZE + 20.0;
    assert!(arrow.line.iter().all(on_board), "{link:?}");
    for cell in Cell::all() {
        for digit in candidates[cell] {
            let other = Candidate { cell, digit };
            let at = centre(other);
            let segments = arrow
                .line
                .windows(2)
                .filter(|it| (it[0].x - at.x).abs() < 100.0);
            let nearest = segments
                .map(|it| distance_to_segment(at, it[0], it[1]))
                .fold(SIZE, f32::min);
            let is_an_end = other == link.from || other == link.to;
            assert!(
                is_an_end || nearest >= GLYPH_RADIUS,
                "{link:?} passes {nearest} from {other:?}"
            );
        }
    }
}

fn any_candidate(random: &mut Random, cells: CellSet) -> Candidate {
    Candidate {
        cell: cells
            .iter()
            .nth(random.random_range(0..cells.len()))
            .unwrap(),
        digit: digit(random.random_range(1..=9)),
    }
}

fn link(from: Candidate, to: Candidate) -> Link {
    let strong = true;
    Link { from, to, strong }
}

#[test]
fn arrows_miss_every_other_candidate_however_full_the_board() {
    let mut random = seeded(3);
    for round in 0..60 {
        let mut bits = || {
            if round % 2 == 0 {
                u16::MAX
            } else {
                random.random()
            }
        };
        let candidates = Notes::from_fn(|_| DigitSet::from_bits(bits()));
        let mut links = Vec::new();
        while links.len() < 6 {
            let from = any_candidate(&mut random, CellSet::ALL);
            let reach = [from.cell.into(), from.cell.peers(), CellSet::ALL][links.len() % 3];
            let to = any_candidate(&mut random, reach);
            links.extend((from != to).then(|| link(from, to)));
        }
        let arrows = route(&links, &candidates, CellSet::EMPTY);
        assert_eq!(arrows.len(), links.len());
        (links.iter().zip(&arrows))
            .for_each(|(link, arrow)| assert_clear(link, arrow, &candidates));
    }
}

#[test]
fn any_two_candidates_of_a_full_cell_have_a_visible_arrow_even_in_a_corner() {
    let candidates = Notes::from_fn(|_| DigitSet::ALL);
    for cell in [0, 40, 80].map(cell) {
        for (a, b) in (1..=9)
            .flat_map(|a| (1..=9).map(move |b| (a, b)))
            .filter(|(a, b)| a != b)
        {
            let [from, to] = [a, b].map(|it| Candidate {
                cell,
                digit: digit(it),
            });
            let arrows = route(&[link(from, to)], &candidates, CellSet::EMPTY);
            assert_clear(&link(from, to), &arrows[0], &candidates);
        }
    }
}

#[test]
fn a_real_chain_is_clear_and_walking_it_moves_no_earlier_arrow() {
    for technique in [
        Technique::XChain,
        Technique::XyChain,
        Technique::Aic,
        Technique::GroupedAic,
    ] {
        let example = example(technique).unwrap();
        let (links, candidates) = (
            Page::Pattern.marks(&example.step).links,
            example.step.candidates.unwrap(),
        );
        let arrows = route(&links, &candidates, example.digits.filled());
        assert!(arrows.len() >= 3 && arrows.len() == links.len());
        (links.iter().zip(&arrows))
            .for_each(|(link, arrow)| assert_clear(link, arrow, &candidates));
        assert_eq!(
            route(&links[..2], &candidates, example.digits.filled()),
            arrows[..2]
        );
    }
}

#[test]
fn with_nothing_in_the_way_an_arrow_is_a_gentle_arc_and_a_second_keeps_apart() {
    let [from, to] = [36, 44].map(|index| Candidate {
        cell: cell(index),
        digit: digit(5),
    });
    let arrows = route(&[link(from, to); 2], &Notes::default(), CellSet::EMPTY);
    let middle = |arrow: &Arrow| arrow.line[arrow.line.len() / 2].y;
    assert!((40.0..120.0).contains(&(middle(&arrows[0]) - centre(from).y).abs()));
    assert!((middle(&arrows[0]) - middle(&arrows[1])).abs() > 40.0);
}

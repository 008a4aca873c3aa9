//! Gives a plan its geometry.

use rand::seq::IndexedRandom;

use super::{
    plan::{Link, Plan, Role},
    tiling::{HEIGHT, WIDTH, tidy},
    walls,
};
use crate::{
    common::random::Random,
    one_line::{
        Element, Point, Puzzle,
        geometry::{Segment, edges},
    },
};

const DOT_RADIUS: f64 = 11.0;
/// Of a dot that shows a number or a key.
const SYMBOL_RADIUS: f64 = 14.0;
const HALF_GATE: f64 = 7.0;
const KEY_NAMES: [&str; 2] = ["a", "b"];
/// Half the gap that a door leaves in its wall.
const HALF_GAP: f64 = 19.0;
/// Doors any closer than this read as one.
const BETWEEN_DOORS: f64 = 7.0;

/// Half of each kind of door, along its wall and across it. The other half is the same turned.
const DOORS: [&[(f64, f64)]; 3] = [
    &[(-19.0, -12.0), (19.0, -12.0)],
    &[(-22.0, 0.0), (-14.0, -13.0), (14.0, -13.0)],
    &[(-20.0, -6.0), (-11.0, -14.0), (11.0, -14.0), (20.0, -6.0)],
];

/// The plan's puzzle, with no name, difficulty or solution yet. `None` if it would be hard to read.
pub fn build(plan: &Plan, random: &mut Random) -> Option<Puzzle> {
    let tiling = &plan.tiling;
    let (lines, doorways) = wall_lines(plan);
    let door = DOORS.choose(random)?;

    let mut shapes = Vec::new();
    for shape in 0..plan.shapes {
        let cells = (0..plan.roles.len()).filter(|&at| plan.roles[at] == Role::Shape(shape));
        let is_final = plan.final_shape == Some(shape);
        let element = Element::shape(0, tiling.outline(cells)?, is_final);
        let is_twice = plan.placed.twice.contains(&shape);
        shapes.push(if is_twice { element.twice() } else { element });
    }
    // Shapes are numbered along the route, and that order would give it away.
    shapes.sort_by_key(|shape| (shape.position.y as i32, shape.position.x as i32));
    let doors: Vec<_> = doorways.iter().map(|&gap| door_in(gap, door)).collect();
    if are_crowded(&doors) {
        return None;
    }
    let doors = doors.into_iter().map(|door| Element::shape(0, door, false));
    let reds = walls::outlines(&lines)
        .into_iter()
        .map(|red| Element::red(0, red));
    let is_plain =
        |at: &&usize| !plan.placed.numbers.contains(at) && !plan.placed.keys.contains(at);
    let dots = (plan.dots.iter().filter(is_plain))
        .map(|&at| Element::dot(0, tiling.cells[at].centre, DOT_RADIUS));
    let all = shapes.into_iter().chain(doors).chain(reds).chain(dots);
    let all = all.chain(rule_elements(plan));
    Some(Puzzle {
        id: 1,
        name: String::new(),
        difficulty: 1,
        width: WIDTH,
        height: HEIGHT,
        elements: all
            .zip(1..)
            .map(|(each, id)| Element { id, ..each })
            .collect(),
        start_hint: plan.start.map(|cell| tiling.cells[cell].centre),
        solution_path: Vec::new(),
    })
}

fn rule_elements(plan: &Plan) -> Vec<Element> {
    let tiling = &plan.tiling;
    let dot = |&cell: &usize| Element::dot(0, tiling.cells[cell].centre, SYMBOL_RADIUS);
    let mut all = Vec::new();
    for (border, &link) in tiling.borders.iter().zip(&plan.links) {
        // A border's sides run clockwise round its second cell, so forwards leads into that one.
        let side = tiling.segment(border.sides[0]);
        all.extend(match link {
            Link::OneWay { is_forwards: true } => Some(Element::new_one_way(0, side.from, side.to)),
            Link::OneWay { .. } => Some(Element::new_one_way(0, side.to, side.from)),
            Link::Gate(key) => Some(Element::red(0, gate_along(side)).gated(KEY_NAMES[key])),
            _ => None,
        });
    }
    let (numbers, keys) = (plan.placed.numbers.iter(), plan.placed.keys.iter());
    all.extend(
        numbers
            .zip(1_u16..)
            .map(|(cell, order)| dot(cell).numbered(order)),
    );
    all.extend(
        keys.zip(KEY_NAMES)
            .map(|(cell, name)| dot(cell).with_key(name)),
    );
    all
}

/// A bar with pointed ends, which keeps out of the other cells at its corners.
fn gate_along(side: Segment) -> Vec<Point> {
    let along = (side.to - side.from) * (HALF_GATE / side.length());
    let across = Point::new(-along.y, along.x);
    let (from, to) = (side.from + along, side.to - along);
    let corners = [
        side.from,
        from - across,
        to - across,
        side.to,
        to + across,
        from + across,
    ];
    tidy(corners.map(|at| at.rounded(1.0)).into())
}

/// The centre lines of the walls, and the gaps that are left in them for doors.
fn wall_lines(plan: &Plan) -> (Vec<Segment>, Vec<Segment>) {
    let tiling = &plan.tiling;
    let (mut lines, mut doorways) = (Vec::new(), Vec::new());
    for (border, link) in tiling.borders.iter().zip(&plan.links) {
        for side in border.sides.iter().map(|&side| tiling.segment(side)) {
            match link {
                Link::Open | Link::OneWay { .. } | Link::Gate(_) => {}
                Link::Wall => lines.push(side),
                Link::Door | Link::Clasp => {
                    let half = HALF_GAP / side.length();
                    let [near, far] = [0.5 - half, 0.5 + half].map(|at| side.at(at).rounded(1.0));
                    if *link == Link::Door {
                        lines.extend([Segment::new(side.from, near), Segment::new(far, side.to)]);
                    }
                    doorways.push(Segment::new(near, far));
                }
            }
        }
    }
    // A rock on the rim needs its outer sides too, to be a closed loop.
    let is_shared = |&[from, to]: &[usize; 2]| {
        (tiling.cells.iter()).any(|other| other.sides.contains(&[to, from]))
    };
    for (cell, _) in (tiling.cells.iter().zip(&plan.roles)).filter(|(_, role)| **role == Role::Rock)
    {
        let outer = cell.sides.iter().filter(|side| !is_shared(side));
        lines.extend(outer.map(|&side| tiling.segment(side)));
    }
    (lines, doorways)
}

fn are_crowded(doors: &[Vec<Point>]) -> bool {
    let are_close = |a: &[Point], b: &[Point]| {
        edges(a).any(|ours| edges(b).any(|theirs| ours.gap(theirs) < BETWEEN_DOORS))
    };
    (0..doors.len()).any(|a| (0..a).any(|b| are_close(&doors[a], &doors[b])))
}

fn door_in(gap: Segment, half: &[(f64, f64)]) -> Vec<Point> {
    let along = (gap.to - gap.from) * (1.0 / gap.length());
    let across = Point::new(-along.y, along.x);
    let turned = |sign: f64| {
        half.iter()
            .map(move |&(x, y)| (along * x + across * y) * sign)
    };
    let offsets = turned(1.0).chain(turned(-1.0));
    tidy(
        offsets
            .map(|offset| (gap.at(0.5) + offset).rounded(1.0))
            .collect(),
    )
}

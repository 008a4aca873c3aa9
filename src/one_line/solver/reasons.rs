//! Reasons that a player can check by eye: what a board forces, and why a line is lost.

use rustc_hash::FxHashSet;

use super::{
    Solver,
    graph::{Graph, State},
    set::Set,
};
use crate::one_line::{
    Element, Point,
    advice::{Reason, ReasonKind},
};

/// How many states may follow a lost one for all of them to be looked at.
const MOST_STATES: usize = 2000;

/// The most telling thing about a board whose winning line begins at `start`.
pub fn insight(solver: &Solver, start: Point) -> Reason {
    let (graph, elements) = (solver.map.graph.coarse(), &solver.level.elements);
    let first = |is: &dyn Fn(&Element) -> bool| elements.iter().position(is);
    let spot = solver.map.mesh.spot_at(start);
    let face = spot.and_then(|spot| solver.map.face_of[spot.triangle]);
    let home = face.map(|face| solver.map.graph.coarse_face(face));
    let faces = || home.into_iter().chain(0..graph.faces.len());

    if let Some(face) = faces().find(|&face| is_dead_end(graph, face, Set::EMPTY, graph.goal)) {
        let (here, door) = (graph.faces[face].shapes, graph.faces[face].neighbours[0]);
        if !here.covers(graph.finals) {
            return ReasonKind::OnlyStart.about(graph.own[face].iter());
        } else if here.is_empty() {
            return ReasonKind::OneDoor.about((graph.own[face] | graph.faces[door].shapes).iter());
        } else if graph.finals.is_empty() {
            return ReasonKind::OneNeighbour.about(graph.own[face].iter());
        }
    }
    if let Some(gate) = first(&|it| it.gate().is_some()) {
        let name = elements[gate].gate();
        return ReasonKind::KeyBeforeGate
            .about([gate].into_iter().chain(first(&|it| it.key() == name)));
    }
    let numbered = (0..elements.len()).filter(|&at| elements[at].order().is_some());
    let has_two_ways = |&face: &usize| {
        let is_shape = graph.own[face].meets(graph.faces[face].shapes - graph.twice);
        let ways = &graph.faces[face].neighbours;
        is_shape && ways.len() == 2 && ways.iter().all(|&way| is_spent_by(graph, way, face))
    };
    let found = [
        (
            ReasonKind::LowestNumberFirst,
            numbered.min_by_key(|&at| elements[at].order()),
        ),
        (ReasonKind::LeaveAndReturn, first(&Element::is_twice)),
        (ReasonKind::NoWayBack, first(&|it| it.one_way().is_some())),
        (ReasonKind::EndsInFinal, first(&Element::is_final)),
        (
            ReasonKind::TwoNeighbours,
            faces()
                .find(has_two_ways)
                .and_then(|face| (graph.own[face] & graph.faces[face].shapes).iter().next()),
        ),
    ];
    let found = found
        .into_iter()
        .find_map(|(kind, at)| Some(kind.about([at?])));
    found.unwrap_or_else(|| match solver.level.shapes().next() {
        Some(_) => ReasonKind::ShapesAreSpent.about([]),
        None => ReasonKind::NothingIsSpent.about([]),
    })
}

/// Why `state`, which a line is in from `mark` on, cannot be won.
pub fn why_lost(solver: &Solver, state: State, mark: Point) -> Reason {
    let reason = plain_loss(&solver.map.graph, state).or_else(|| loss_by_rule(solver, state));
    Reason {
        mark: Some(mark),
        ..reason.unwrap_or(ReasonKind::NoWayOn.about([]))
    }
}

/// A loss that would be one with every gate open, and no numbers or one-ways.
fn plain_loss(fine: &Graph, state: State) -> Option<Reason> {
    let (graph, state) = (fine.coarse(), fine.coarse_state(state));
    let (spent, wanted) = (graph.spent(state), graph.goal - state.past.done);
    let bound = graph.faces[state.face].shapes & graph.finals & state.past.done;
    let in_reach = flood(graph, state.face, spent, bound);
    let cut_off = wanted - held_by(graph, &in_reach);
    if !cut_off.is_empty() {
        let if_free = held_by(graph, &flood(graph, state.face, spent, Set::EMPTY));
        return Some(match if_free.covers(wanted) {
            true => ReasonKind::FinalTooSoon.about(bound.iter()),
            false => ReasonKind::CutOff.about((wanted - if_free).iter()),
        });
    }
    let is_end = |&&face: &&usize| {
        let is_final = graph.sole_end == Some(face) && !graph.finals.is_empty();
        face != state.face && (is_final || is_dead_end(graph, face, spent, wanted))
    };
    match in_reach.iter().filter(is_end).collect::<Vec<_>>()[..] {
        [&one, &other, ..] => {
            let ends = [one, other].map(|face| match graph.own[face] & wanted {
                own if own.is_empty() => graph.finals,
                own => own,
            });
            Some(ReasonKind::TwoEnds.about((ends[0] | ends[1]).iter()))
        }
        _ => None,
    }
}

/// Something that no line from `state` ever gets, put down to the rule that keeps it away.
fn loss_by_rule(solver: &Solver, state: State) -> Option<Reason> {
    let (graph, elements) = (&solver.map.graph, &solver.level.elements);
    let (mut seen, mut open) = (FxHashSet::from_iter([state]), vec![state]);
    let mut ever = Set::EMPTY;
    while let Some(state) = open.pop() {
        ever |= state.past.done;
        open.extend(graph.steps(state).filter(|&step| seen.insert(step)));
        if seen.len() > MOST_STATES {
            return None;
        }
    }
    let never = graph.goal - ever;
    never.iter().next()?;
    let is_shut = |&at: &usize| elements[at].gate().is_some() && !ever.contains(at);
    let numbers = never.iter().filter(|&at| elements[at].order().is_some());
    let has_arrows = graph.faces.iter().any(|face| !face.barred.is_empty());
    Some(if let Some(gate) = (0..elements.len()).find(is_shut) {
        ReasonKind::KeyOutOfReach.about([gate])
    } else if let Some(number) = numbers.min_by_key(|&at| elements[at].order()) {
        ReasonKind::NumberOutOfReach.about([number])
    } else if graph.twice.covers(never) {
        ReasonKind::NoSecondVisit.about(never.iter().take(1))
    } else if has_arrows && solver.level.rules().len() == 1 {
        ReasonKind::BehindArrows.about(never.iter())
    } else {
        ReasonKind::CutOff.about((never - graph.twice).iter())
    })
}

/// Whether `face` alone holds something `wanted`, and has one way in that is no way out again.
fn is_dead_end(graph: &Graph, face: usize, spent: Set, wanted: Set) -> bool {
    let neighbours = graph.faces[face].neighbours.iter();
    let mut ways = neighbours.filter(|&&way| !graph.faces[way].shapes.meets(spent));
    let only_way = ways.next().filter(|_| ways.next().is_none());
    graph.own[face].meets(wanted) && only_way.is_some_and(|&way| is_spent_by(graph, way, face))
}

/// Whether a step from one face to the next leaves a shape for good.
fn is_spent_by(graph: &Graph, from: usize, to: usize) -> bool {
    !(graph.faces[from].shapes - graph.faces[to].shapes - graph.twice).is_empty()
}

/// The faces in reach of `from` that are in no `spent` shape, and in all the `bound` ones.
fn flood(graph: &Graph, from: usize, spent: Set, bound: Set) -> Vec<usize> {
    let (mut found, mut is_found) = (vec![from], vec![false; graph.faces.len()]);
    is_found[from] = true;
    let mut place = 0;
    while let Some(&face) = found.get(place) {
        for &next in &graph.faces[face].neighbours {
            let shapes = graph.faces[next].shapes;
            if !shapes.meets(spent) && shapes.covers(bound) && !is_found[next] {
                is_found[next] = true;
                found.push(next);
            }
        }
        place += 1;
    }
    found
}

fn held_by(graph: &Graph, faces: &[usize]) -> Set {
    (faces.iter()).fold(Set::EMPTY, |held, &face| held | graph.faces[face].holds())
}

//! Hints, worked out from the level and the player's last try.

use super::{
    ROOMY_SEARCH_BUDGET, Route, SEARCH_BUDGET, Solver, arrow_keys,
    graph::{Past, State},
    mesh::{Mesh, Spot},
    reasons,
    search::Search,
};
use crate::one_line::{
    Level, Point,
    advice::{Hints, Nudge, Reason, ReasonKind},
    geometry::{length, segments},
    play::{Judge, Mark, Outcome, Tolerance, replay},
};

/// In standard units: how often a try is looked at, how much room a point needs for a hint to go on
/// from it, and the least length of that hint.
const STRIDE: f64 = 2.0;
const ROOM_TO_RESUME: f64 = 12.0;
const LEAST_ONWARD: f64 = 140.0;
/// The stride grows rather than look at a long try more often than this.
const MAX_LOOKS: f64 = 10_000.0;
/// How many places to go on from are tried before a hint begins afresh.
const RESUMPTIONS: usize = 4;

/// `None` if the level is unsolvable, or too hard to solve.
pub fn hints(level: &Level, last_try: &[Point]) -> Option<Hints> {
    let mesh = Mesh::of(level)?;
    let solver = Solver::new(level, &mesh);
    let (_, line) = solver.best_line(&solver.find_route(SEARCH_BUDGET).ok()??)?;
    let start = *line.first()?;

    let last_try: Vec<Point> = last_try.iter().map(|&at| level.board().clamp(at)).collect();
    let (hopeful, lost) = review(&solver, &last_try);
    let mut resumptions = hopeful.iter().rev().take(RESUMPTIONS);
    let resumed = resumptions.find_map(|(stay, states)| resume(&solver, &last_try, stay, states));
    let (kept, rest) = resumed.unwrap_or_else(|| (Vec::new(), line.clone()));

    let least = if kept.is_empty() { 0.0 } else { LEAST_ONWARD };
    let instead = first_part(&rest, (length(&rest) / 3.0).max(least * level.unit()));
    let next = match (lost.as_ref().map(|stay| stay.entered_at), kept.is_empty()) {
        (None, true) => Nudge::Opening(instead),
        (None, false) => Nudge::Onward(instead),
        (Some(at), true) => Nudge::WrongStart { at, instead },
        (Some(at), false) => Nudge::WrongTurn { at, instead },
    };
    let why = match lost {
        Some(stay) => reasons::why_lost(&solver, stay.state, stay.entered_at),
        None => trap_ahead(&solver, &kept, &rest).unwrap_or(ReasonKind::NoTrap.about([])),
    };
    Some(Hints {
        insight: reasons::insight(&solver, start),
        by_keys: arrow_keys::corners(level, &kept, &rest),
        start,
        next,
        why,
        line,
        kept,
        rest,
    })
}

/// Why no line that begins at `start` can win. `None` if one can, or if that is not known.
pub fn why_not_start(level: &Level, start: Point) -> Option<Reason> {
    let mesh = Mesh::of(level)?;
    let solver = Solver::new(level, &mesh);
    let state = follow(&solver, &[start]).first()?.state;
    let route = Search::new(&solver.map.graph, ROOMY_SEARCH_BUDGET).route(&[state]);
    (route == Ok(None)).then(|| reasons::why_lost(&solver, state, start))
}

/// The time that a line spent in one state.
struct Stay {
    state: State,
    entered_at: Point,
    resume: Resume,
}

/// A good point from which to go on.
#[derive(Clone, Copy)]
struct Resume {
    spot: Spot,
    past: Past,
    /// How many of the line's points come before it.
    points: usize,
}

/// The stays of a try from which it could be won, each with a way to, and the first that was lost.
fn review(solver: &Solver, last_try: &[Point]) -> (Vec<(Stay, Vec<State>)>, Option<Stay>) {
    let mut search = Search::new(&solver.map.graph, SEARCH_BUDGET);
    let mut hopeful = Vec::new();
    for stay in follow(solver, last_try) {
        match search.route(&[stay.state]) {
            Ok(Some(states)) => hopeful.push((stay, states)),
            Ok(None) => return (hopeful, Some(stay)),
            Err(_) => break,
        }
    }
    (hopeful, None)
}

/// The try as far as `stay`, and a line on from there. The judge has seen the two win together.
fn resume(
    solver: &Solver,
    last_try: &[Point],
    stay: &Stay,
    states: &[State],
) -> Option<(Vec<Point>, Vec<Point>)> {
    let Resume { spot, past, points } = stay.resume;
    let mut kept = [&last_try[..points], &[spot.at]].concat();
    kept.dedup();
    let route = Route {
        start: Some(spot),
        past,
        states: states.to_vec(),
    };
    let wins = |rest: &Vec<Point>| {
        let whole = [&kept[..], rest].concat();
        replay(solver.level, &whole, Tolerance::Forgiving) == Outcome::Won
    };
    let rest = solver.lines(&route).find(wins)?;
    Some((kept, rest))
}

/// What is wrong with another way on at the first choice that `rest` makes, if anything.
fn trap_ahead(solver: &Solver, kept: &[Point], rest: &[Point]) -> Option<Reason> {
    let graph = &solver.map.graph;
    let stays = follow(solver, &[kept, rest].concat());
    let ahead = stays
        .iter()
        .skip(follow(solver, kept).len().saturating_sub(1));
    let mut open = ahead.map(|stay| stay.state).filter(|&it| !graph.is_won(it));
    let fork = open.find(|&state| graph.steps(state).nth(1).is_some())?;
    let mut search = Search::new(graph, ROOMY_SEARCH_BUDGET);
    let traps = graph
        .steps(fork)
        .filter(|&step| search.route(&[step]) == Ok(None));
    let explain = |trap| Some(reasons::why_lost(solver, trap, border(solver, fork, trap)?));
    (traps.filter_map(explain)).min_by_key(|reason| reason.kind == ReasonKind::NoWayOn)
}

/// The roomiest place at which a line steps from one state into the other.
fn border(solver: &Solver, from: State, to: State) -> Option<Point> {
    let map = &solver.map;
    let rooms = [from, to].map(|state| map.graph.room(state));
    let is_in = |room: usize, triangle: usize| {
        map.face_of[triangle].is_some_and(|face| rooms[room].contains(&face))
    };
    let between = map.mesh.openings.iter().filter(|opening| {
        let [a, b] = opening.between;
        (is_in(0, a) && is_in(1, b)) || (is_in(0, b) && is_in(1, a))
    });
    let roomiest = between.max_by(|a, b| a.room.ease().total_cmp(&b.room.ease()));
    roomiest.map(|opening| opening.at)
}

/// Replays a line with the tolerance that it was drawn with, up to any violation.
fn follow(solver: &Solver, line: &[Point]) -> Vec<Stay> {
    let (level, map) = (solver.level, &solver.map);
    let stride = (STRIDE * level.unit()).max(length(line) / MAX_LOOKS);
    let between = segments(line).zip(1..).flat_map(|(step, points)| {
        let parts = (step.length() / stride) as u32 + 1;
        let inner = (1..parts).map(move |part| step.at(f64::from(part) / f64::from(parts)));
        inner.chain([step.to]).map(move |point| (point, points))
    });
    let mut judge = Judge::new(level, Tolerance::Forgiving);
    let mut stays: Vec<Stay> = Vec::new();
    let mut looked_at: Option<Point> = None;
    for (point, points) in line.first().map(|&at| (at, 0)).into_iter().chain(between) {
        judge.extend(level.board().clamp(point));
        if judge.violation().is_some() {
            break;
        }
        let is_close = looked_at.is_some_and(|last| last.distance(point) < stride / 2.0);
        if is_close && points + 1 < line.len() {
            continue;
        }
        looked_at = Some(point);
        let marks = judge.marks();
        let current = (0..marks.len())
            .filter(|&at| marks[at] == Mark::Current)
            .collect();
        // During a graze the judge still counts the line as in the face that it came from.
        let agrees = |spot: &Spot| map.mesh.triangles[spot.triangle].shapes == current;
        let Some(spot) = map.mesh.spot_at(point).filter(agrees) else {
            continue;
        };
        let past = Past::of(level, &judge);
        let resume = Resume { spot, past, points };
        let room = |spot: Spot| {
            let room = map.mesh.outline.room(spot.at);
            room.edge.min(room.hazard).min(ROOM_TO_RESUME)
        };
        match (map.state_at(spot, past), stays.last_mut()) {
            (Some(state), Some(stay)) if stay.state == state => {
                if room(spot) >= room(stay.resume.spot) {
                    stay.resume = resume;
                }
            }
            (Some(state), _) => stays.push(Stay {
                state,
                entered_at: point,
                resume,
            }),
            (None, _) => {}
        }
    }
    stays
}

fn first_part(line: &[Point], mut reach: f64) -> Vec<Point> {
    let mut part = Vec::from_iter(line.first().copied());
    for step in segments(line) {
        if step.length() > reach {
            part.push(step.at(reach / step.length()));
            break;
        }
        part.push(step.to);
        reach -= step.length();
    }
    part
}

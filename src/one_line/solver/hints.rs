//! Hints, worked out from the level and the player's last try.

use super::{
    Route, SEARCH_BUDGET, Solver,
    graph::{Past, State},
    mesh::{Mesh, Spot},
    search::Search,
};
use crate::one_line::{
    Level, Point,
    advice::{Hints, Nudge},
    geometry::{length, segments},
    play::{Judge, Mark, Tolerance},
};

/// In standard units: how often a try is looked at, how much room a point needs for a hint to go on
/// from it, and the least length of that hint.
const STRIDE: f64 = 2.0;
const ROOM_TO_RESUME: f64 = 8.0;
const LEAST_ONWARD: f64 = 140.0;
/// The stride grows rather than look at a long try more often than this.
const MAX_LOOKS: f64 = 10_000.0;

/// `None` if the level is unsolvable, or too hard to solve.
pub fn hints(level: &Level, last_try: &[Point]) -> Option<Hints> {
    let mesh = Mesh::of(level)?;
    let solver = Solver::new(level, &mesh);
    let (_, line) = solver.best_line(&solver.find_route(SEARCH_BUDGET).ok()??)?;
    let opening = first_part(&line, length(&line) / 3.0);
    let next = review(&solver, last_try, &opening).unwrap_or(Nudge::Opening(opening));
    let start = *line.first()?;
    Some(Hints { start, next, line })
}

/// The time that a try spent in one state.
struct Stay {
    state: State,
    entered_at: Point,
    /// A good point from which to go on, and what had been done by then.
    resume: (Spot, Past),
}

fn review(solver: &Solver, last_try: &[Point], opening: &[Point]) -> Option<Nudge> {
    let stays = follow(solver, last_try);
    let mut search = Search::new(&solver.map.graph, SEARCH_BUDGET);
    let (mut hopeful, mut hopeless) = (None, None);
    for stay in &stays {
        let Some(states) = search.route(&[stay.state]).ok()? else {
            hopeless = Some(stay.entered_at);
            break;
        };
        let (start, past) = (Some(stay.resume.0), stay.resume.1);
        hopeful = Some(Route {
            start,
            past,
            states,
        });
    }
    let Some(route) = hopeful else {
        let instead = opening.to_vec();
        return hopeless.map(|at| Nudge::WrongStart { at, instead });
    };
    let rest = solver.lines(&route).next()?;
    let reach = (length(&rest) / 3.0).max(LEAST_ONWARD * solver.level.unit());
    let instead = first_part(&rest, reach);
    Some(match hopeless {
        Some(at) => Nudge::WrongTurn { at, instead },
        None => Nudge::Onward(instead),
    })
}

/// Replays a try with the tolerance that it was drawn with, up to any violation.
fn follow(solver: &Solver, line: &[Point]) -> Vec<Stay> {
    let (level, map) = (solver.level, &solver.map);
    let line: Vec<Point> = line.iter().map(|&at| level.board().clamp(at)).collect();
    let stride = (STRIDE * level.unit()).max(length(&line) / MAX_LOOKS);
    let between = segments(&line).flat_map(|step| {
        let parts = (step.length() / stride) as u32 + 1;
        (1..=parts).map(move |part| step.at(f64::from(part) / f64::from(parts)))
    });
    let mut judge = Judge::new(level, Tolerance::Forgiving);
    let mut stays: Vec<Stay> = Vec::new();
    let mut looked_at: Option<Point> = None;
    for point in line.first().copied().into_iter().chain(between) {
        judge.extend(level.board().clamp(point));
        if judge.violation().is_some() {
            break;
        }
        if looked_at.is_some_and(|last| last.distance(point) < stride / 2.0) {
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
        let resume = (spot, Past::of(level, &judge));
        let room = |spot: Spot| map.mesh.outline.room(spot.at).edge.min(ROOM_TO_RESUME);
        match (map.state_at(spot, resume.1), stays.last_mut()) {
            (Some(state), Some(stay)) if stay.state == state => {
                if room(spot) >= room(stay.resume.0) {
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

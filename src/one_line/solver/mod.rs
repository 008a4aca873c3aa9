//! The exact solver: whether a level can be won, a line that wins it, and how hard it is.
//!
//! The board is cut along every edge (`outline`) into triangles (`mesh`), which are grouped into
//! faces (`map`). Gates and numbered dots are `zones`, which cut faces into `rooms`. On the `graph`
//! of the faces, `search` finds a route and `bot` measures the difficulty.
//! `trace` and `polish` turn the route into a line, and the game's own judge has the
//! last word on it (`finger`).

mod arrow_keys;
pub(super) mod bot;
mod cause;
mod finger;
pub(super) mod graph;
pub(super) mod groups;
mod hints;
mod map;
mod mesh;
mod outline;
mod polish;
mod prune;
mod reasons;
mod rooms;
mod search;
pub(super) mod set;
mod trace;
mod zones;

pub use hints::{hints, why_not_start};

use bot::Bot;
use finger::{Finger, Fit};
use graph::{Past, State};
use map::{Map, Margin};
use mesh::{Mesh, Spot};
use prune::OutOfBudget;
use search::Search;

use super::{
    Level, Point,
    advice::{Cause, Solution, Verdict},
    geometry::segments,
    play::Judge,
};

/// Budgets, in borders looked at.
const SEARCH_BUDGET: u64 = 60_000_000;
const ROOMY_SEARCH_BUDGET: u64 = 5_000_000;
const BOT_BUDGET: u64 = 15_000_000;

/// From the roomiest line that is worth asking for, down to any line that a finger could draw.
const MARGINS: [Margin; 3] = [
    Margin::new(9.5, 4.0),
    Margin::new(3.0, 3.0),
    Margin::new(3.0, 0.0),
];

/// Solves a level, ignoring its own `solution_path`.
///
/// The line starts at the start hint if it can, and has been replayed through the judge.
pub fn solve(level: &Level) -> Verdict {
    let Some(mesh) = Mesh::of(level) else {
        return Verdict::Unknown;
    };
    let solver = Solver::new(level, &mesh);
    match solver.find_route(SEARCH_BUDGET) {
        Ok(Some(route)) => solver.verdict_on(&route).unwrap_or(Verdict::Unknown),
        Ok(None) => match cause::diagnose(level, &solver.map) {
            Some(Cause::NoRoute) => {
                Verdict::Unsolvable(rule_at_fault(level).unwrap_or(Cause::NoRoute))
            }
            Some(cause) => Verdict::Unsolvable(cause),
            None => Verdict::Unknown,
        },
        Err(OutOfBudget) => Verdict::Unknown,
    }
}

/// The first rule without which `level` could be won.
fn rule_at_fault(level: &Level) -> Option<Cause> {
    level.rules().into_iter().find_map(|rule| {
        let freer = Level::try_from(level.without(rule)).ok()?;
        let mesh = Mesh::of(&freer)?;
        Solver::new(&freer, &mesh)
            .find_route(ROOMY_SEARCH_BUDGET)
            .ok()??;
        let users = level.elements.iter().filter(|each| each.uses(rule));
        Some(Cause::Rule(rule, users.map(|each| each.id).collect()))
    })
}

impl Past {
    /// What the line that `judge` has followed has dealt with.
    fn of(level: &Level, judge: &Judge) -> Self {
        let places = || level.elements.iter().enumerate();
        let done = places()
            .filter(|&(at, each)| judge.is_open(at) || (each.is_goal() && !judge.is_owed(at)));
        let begun = places().filter(|&(at, each)| each.is_twice() && judge.visits(at) > 0);
        Self {
            done: done.map(|(at, _)| at).collect(),
            begun: begun.map(|(at, _)| at).collect(),
        }
    }
}

struct Solver<'a> {
    level: &'a Level,
    /// The true map, with no margin.
    map: Map<'a>,
}

/// A winning sequence of states of the true map.
struct Route {
    /// Where the line has to begin, if that is not free.
    start: Option<Spot>,
    past: Past,
    states: Vec<State>,
}

impl<'a> Solver<'a> {
    fn new(level: &'a Level, mesh: &'a Mesh) -> Self {
        let map = Map::new(mesh, Margin::NONE);
        Self { level, map }
    }

    /// A start hint is only a suggestion, so one that cannot win is set aside.
    fn find_route(&self, budget: u64) -> Result<Option<Route>, OutOfBudget> {
        if self.map.graph.goal.is_empty() {
            return Ok(None);
        }
        let route_from = |start: Option<Spot>| {
            let past = Past::NONE;
            let states =
                Search::new(&self.map.graph, budget).route(&starts(&self.map, start, past))?;
            Ok(states.map(|states| Route {
                start,
                past,
                states,
            }))
        };
        let hint = (self.level.start_hint).and_then(|at| self.map.mesh.spot_at(at));
        match hint.map(|spot| route_from(Some(spot))) {
            Some(Ok(Some(route))) => Ok(Some(route)),
            _ => route_from(None),
        }
    }

    fn verdict_on(&self, route: &Route) -> Option<Verdict> {
        let (fit, path) = self.best_line(route)?;
        let pinch = self.pinch(&path);
        let bits = self.bits(route);
        let solution = Solution { path, bits };
        Some(match fit {
            Fit::Comfortable => Verdict::Solvable(solution),
            _ => Verdict::TooTight { solution, pinch },
        })
    }

    /// The first comfortable line, or else the best that wins at all.
    fn best_line(&self, route: &Route) -> Option<(Fit, Vec<Point>)> {
        let finger = Finger::new(self.level);
        let from_elsewhere = (route.start.iter()).flat_map(|_| self.roomy_lines(None, route.past));
        let mut best: Option<(Fit, Vec<Point>)> = None;
        for line in self.lines(route).chain(from_elsewhere) {
            let (fit, line) = finger.try_on(line);
            if fit > best.as_ref().map_or(Fit::Loses, |best| best.0) {
                best = Some((fit, line));
            }
            if fit == Fit::Comfortable {
                break;
            }
        }
        best
    }

    /// Lines from where `route` starts, the roomiest first and `route` itself last.
    fn lines(&self, route: &Route) -> impl Iterator<Item = Vec<Point>> {
        let exact = || self.draw(&self.map, &route.states, route.start, route.past);
        (self.roomy_lines(route.start, route.past)).chain(std::iter::once_with(exact).flatten())
    }

    fn roomy_lines(&self, start: Option<Spot>, past: Past) -> impl Iterator<Item = Vec<Point>> {
        MARGINS.into_iter().filter_map(move |margin| {
            let map = Map::new(self.map.mesh, margin);
            let mut search = Search::new(&map.graph, ROOMY_SEARCH_BUDGET);
            let states = search.route(&starts(&map, start, past)).ok()??;
            self.draw(&map, &states, start, past)
        })
    }

    fn draw(
        &self,
        map: &Map,
        states: &[State],
        start: Option<Spot>,
        past: Past,
    ) -> Option<Vec<Point>> {
        let graph = &map.graph;
        let can_begin = |&face: &usize| {
            graph.faces[face].needs.is_empty() && states.first() == Some(&graph.start(face))
        };
        let first = match start {
            Some(spot) => map.face_of[spot.triangle]?,
            None => (0..graph.faces.len()).find(can_begin)?,
        };
        let walk = graph.walk(first, past, states)?;
        let rough = trace::trace(self.level, map, &walk, start, past)?;
        Some(polish::polish(&map.mesh.outline, rough, past.done))
    }

    fn bits(&self, route: &Route) -> f64 {
        let graph = &self.map.graph;
        let starts = starts(&self.map, route.start, route.past);
        bot::bits(match Bot::new(graph, BOT_BUDGET).chances(&starts) {
            Ok(chances) => chances.careful,
            Err(OutOfBudget) => Bot::new(graph, BOT_BUDGET / 2).estimate(&starts, &route.states),
        })
    }

    /// Where `line` has least room.
    fn pinch(&self, line: &[Point]) -> Point {
        const SAMPLES: u32 = 32;
        let outline = &self.map.mesh.outline;
        let samples = segments(line).flat_map(|step| {
            (0..=SAMPLES).map(move |i| step.at(f64::from(i) / f64::from(SAMPLES)))
        });
        let hazards = samples.map(|at| (outline.room(at).hazard, at));
        // A line crosses edges all the time, but it bends close to one only when it must.
        let bends = line.iter().map(|&at| (2.0 * outline.room(at).edge, at));
        let tightest = hazards.chain(bends).min_by(|a, b| a.0.total_cmp(&b.0));
        tightest.map_or(Point::default(), |(_, at)| at)
    }
}

/// The states in which a line can begin: the one at `start`, or else all.
fn starts(map: &Map, start: Option<Spot>, past: Past) -> Vec<State> {
    match start {
        Some(spot) => Vec::from_iter(map.state_at(spot, past)),
        None => map.graph.starts(),
    }
}

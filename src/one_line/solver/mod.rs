//! The exact solver: whether a level can be won, a line that wins it, and how hard it is.
//!
//! The board is cut along every edge (`outline`) into triangles (`mesh`), which are grouped into
//! faces (`map`). On the `graph` of those faces, `search` finds a route and `bot` measures the
//! difficulty. `trace` and `polish` turn the route into a line, and the game's own judge has the
//! last word on it (`finger`).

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
mod search;
pub(super) mod set;
mod trace;

pub use hints::hints;

use bot::Bot;
use finger::{Finger, Fit};
use graph::State;
use map::{Map, Margin};
use mesh::{Mesh, Spot};
use prune::OutOfBudget;
use search::Search;
use set::Set;

use super::{
    Level, Point,
    advice::{Solution, Verdict},
    geometry::segments,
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
        Ok(None) => {
            cause::diagnose(level, &solver.map).map_or(Verdict::Unknown, Verdict::Unsolvable)
        }
        Err(OutOfBudget) => Verdict::Unknown,
    }
}

struct Solver<'a> {
    level: &'a Level,
    /// The true map, with no margin.
    map: Map<'a>,
}

/// A winning sequence of faces of the true map.
struct Route {
    /// Where the line has to begin, if that is not free.
    start: Option<Spot>,
    done: Set,
    faces: Vec<usize>,
}

impl<'a> Solver<'a> {
    fn new(level: &'a Level, mesh: &'a Mesh) -> Self {
        let map = Map::new(mesh, Margin::NONE);
        Self { level, map }
    }

    /// A start hint is only a suggestion, so one that cannot win is set aside.
    fn find_route(&self, budget: u64) -> Result<Option<Route>, OutOfBudget> {
        let route_from = |start: Option<Spot>| {
            let done = Set::EMPTY;
            let faces =
                Search::new(&self.map.graph, budget).route(&starts(&self.map, start, done))?;
            Ok(faces.map(|faces| Route { start, done, faces }))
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
        let from_elsewhere = (route.start.iter()).flat_map(|_| self.roomy_lines(None, route.done));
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
        let exact = || self.draw(&self.map, &route.faces, route.start, route.done);
        (self.roomy_lines(route.start, route.done)).chain(std::iter::once_with(exact).flatten())
    }

    fn roomy_lines(&self, start: Option<Spot>, done: Set) -> impl Iterator<Item = Vec<Point>> {
        MARGINS.into_iter().filter_map(move |margin| {
            let map = Map::new(self.map.mesh, margin);
            let mut search = Search::new(&map.graph, ROOMY_SEARCH_BUDGET);
            let faces = search.route(&starts(&map, start, done)).ok()??;
            self.draw(&map, &faces, start, done)
        })
    }

    fn draw(
        &self,
        map: &Map,
        faces: &[usize],
        start: Option<Spot>,
        done: Set,
    ) -> Option<Vec<Point>> {
        let rough = trace::trace(self.level, map, faces, start, done)?;
        Some(polish::polish(&map.mesh.outline, rough))
    }

    fn bits(&self, route: &Route) -> f64 {
        let graph = &self.map.graph;
        let starts = starts(&self.map, route.start, route.done);
        bot::bits(match Bot::new(graph, BOT_BUDGET).chances(&starts) {
            Ok(chances) => chances.careful,
            Err(OutOfBudget) => Bot::new(graph, BOT_BUDGET / 2).estimate(&starts, &route.faces),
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
fn starts(map: &Map, start: Option<Spot>, done: Set) -> Vec<State> {
    match start {
        Some(spot) => Vec::from_iter(map.state_at(spot, done)),
        None => map.graph.starts(),
    }
}

//! Turns a sequence of faces into a line: first where it must stop, then the way between stops.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{
    map::Map,
    mesh::{Gate, Spot},
    polish::{Hold, Waypoint},
    set::Set,
};
use crate::one_line::{Kind, Level, Point};

/// In standard units, the room below which a way starts to cost more than its length.
const COMFORT: f64 = 10.0;

/// A point that the line goes to during the `visit`th face of its route.
#[derive(Clone, Copy)]
struct Stop {
    visit: usize,
    spot: Spot,
    hold: Hold,
}

/// A rough line through the faces of `route`, from `start` if there is one, that touches every dot
/// which is not yet `done`.
pub fn trace(
    level: &Level,
    map: &Map,
    route: &[usize],
    start: Option<Spot>,
    done: Set,
) -> Option<Vec<Waypoint>> {
    let route = with_way_back(map, route);
    let stops = plan_stops(level, map, &route, start, done)?;
    let waypoint = |stop: &Stop| Waypoint {
        at: stop.spot.at,
        hold: stop.hold,
    };
    let mut line = vec![waypoint(stops.first()?)];
    for pair in stops.windows(2) {
        let faces = &route[pair[0].visit..=pair[1].visit];
        let way = find_way(map, faces, pair[0].spot, pair[1].spot)?;
        line.extend(way.into_iter().map(Waypoint::free));
        line.push(waypoint(&pair[1]));
    }
    if let [only] = stops.as_slice() {
        // A single point would be a tap, not a line.
        let centre = map.mesh.triangles[only.spot.triangle].centre();
        line.push(Waypoint::free(only.spot.at.lerp(centre, 0.5)));
    }
    Some(line)
}

/// Adds a step back out of the last shape where the rules allow one. The search takes dots at the
/// first chance, but a dot beyond the last shape is better left until after it.
fn with_way_back(map: &Map, route: &[usize]) -> Vec<usize> {
    let mut longer = route.to_vec();
    if let [.., before, last] = *route {
        let [outer, inner] = [before, last].map(|face| map.graph.faces[face].shapes);
        if inner.covers(outer) && outer.covers(map.graph.finals) {
            longer.push(before);
        }
    }
    longer
}

fn plan_stops(
    level: &Level,
    map: &Map,
    route: &[usize],
    start: Option<Spot>,
    mut done: Set,
) -> Option<Vec<Stop>> {
    let stop = |visit, spot, hold| Stop { visit, spot, hold };
    let mut stops = Vec::from_iter(start.map(|spot| stop(0, spot, Hold::Fixed)));
    for (visit, &face) in route.iter().enumerate() {
        let shapes = map.graph.faces[face].shapes;
        if !done.covers(shapes) {
            stops.push(stop(visit, map.hub(face)?, Hold::Hub));
        }
        done |= shapes;
    }
    for (dot, spots) in map.mesh.dots.iter().filter(|(dot, _)| !done.contains(*dot)) {
        let element = &level.elements[*dot];
        if let Kind::Dot { radius, .. } = element.kind {
            let hold = Hold::Near(element.position, radius / 2.0);
            let choices = best_spots(map, route, spots);
            let (place, visit, spot) = cheapest_place(&stops, &choices, start.is_some())?;
            stops.insert(place, stop(visit, spot, hold));
        }
    }
    // A hub only makes sure that its face is really entered, which any deep stop does as well.
    let is_hub = |stop: &Stop| stop.hold == Hold::Hub;
    let is_deep = |stop: &&Stop| map.mesh.outline.room(stop.spot.at).edge >= COMFORT;
    let others = stops.iter().filter(|stop| !is_hub(stop));
    let entered: Vec<usize> = others.filter(is_deep).map(|stop| stop.visit).collect();
    stops.retain(|stop| !(is_hub(stop) && entered.contains(&stop.visit)));
    // A start hint is often on a dot.
    stops.dedup_by(|later, earlier| {
        (later.visit, later.spot.at) == (earlier.visit, earlier.spot.at)
    });
    if stops.is_empty() {
        stops.push(stop(0, map.hub(*route.first()?)?, Hold::Hub));
    }
    Some(stops)
}

/// For each visit that can touch a dot about as easily as any, the best spot to do so.
fn best_spots(map: &Map, route: &[usize], spots: &[Spot]) -> Vec<(usize, Spot)> {
    let mut best = vec![None::<Spot>; map.graph.faces.len()];
    for &spot in spots {
        if let Some(face) = map.face_of[spot.triangle]
            && best[face].is_none_or(|known| spot.ease > known.ease)
        {
            best[face] = Some(spot);
        }
    }
    let visits = route.iter().enumerate();
    let mut choices: Vec<_> = (visits.filter_map(|(at, &face)| Some((at, best[face]?)))).collect();
    let easiest = choices.iter().fold(0.0, |most, c| c.1.ease.max(most));
    choices.retain(|(_, spot)| spot.ease >= 0.8 * easiest);
    choices
}

/// Where among `stops` one of `choices` makes the shortest detour.
fn cheapest_place(
    stops: &[Stop],
    choices: &[(usize, Spot)],
    keep_first: bool,
) -> Option<(usize, usize, Spot)> {
    let detour = |&(place, _, spot): &(usize, usize, Spot)| {
        let at = |index: usize| stops.get(index).map(|stop| stop.spot.at);
        match (place.checked_sub(1).and_then(at), at(place)) {
            (Some(a), Some(b)) => a.distance(spot.at) + spot.at.distance(b) - a.distance(b),
            (Some(end), None) | (None, Some(end)) => end.distance(spot.at),
            (None, None) => 0.0,
        }
    };
    let places = choices.iter().flat_map(|&(visit, spot)| {
        let first = stops.partition_point(|stop| stop.visit < visit);
        let last = stops.partition_point(|stop| stop.visit <= visit);
        (first.max(usize::from(keep_first))..=last).map(move |place| (place, visit, spot))
    });
    places.min_by(|a, b| detour(a).total_cmp(&detour(b)))
}

/// A gate that the way has just passed, into `triangle` of the `visit`th face.
#[derive(Clone, Copy)]
struct Passage<'a> {
    gate: Option<&'a Gate>,
    triangle: usize,
    visit: usize,
    previous: usize,
}

/// The points between two spots on the cheapest way through exactly `faces`, by Dijkstra's method.
fn find_way(map: &Map, faces: &[usize], from: Spot, to: Spot) -> Option<Vec<Point>> {
    let mesh = map.mesh;
    let mut passages = vec![Passage {
        gate: None,
        triangle: from.triangle,
        visit: 0,
        previous: 0,
    }];
    let mut settled = vec![false; faces.len() * mesh.triangles.len()];
    // Costs are never negative, so their bits sort as they do.
    let mut queue = BinaryHeap::from([Reverse((0.0_f64.to_bits(), 0))]);
    while let Some(Reverse((cost, index))) = queue.pop() {
        let here = passages[index];
        if here.visit + 1 == faces.len() && here.triangle == to.triangle {
            return Some(points_of(map, &passages, index));
        }
        let slot = here.visit * mesh.triangles.len() + here.triangle;
        if std::mem::replace(&mut settled[slot], true) {
            continue;
        }
        let at = here.gate.map_or(from.at, |gate| gate.at);
        for &gate in &mesh.triangles[here.triangle].gates {
            let gate = &mesh.gates[gate];
            let triangle = gate.between[usize::from(gate.between[0] == here.triangle)];
            let visit = here.visit + usize::from(gate.is_border);
            let on_route = visit < faces.len() && map.face_of[triangle] == Some(faces[visit]);
            if on_route && gate.room.ease() >= map.margin.ease {
                let cost =
                    f64::from_bits(cost) + toll(gate, at.distance(gate.at) / mesh.outline.unit);
                queue.push(Reverse((cost.to_bits(), passages.len())));
                passages.push(Passage {
                    gate: Some(gate),
                    triangle,
                    visit,
                    previous: index,
                });
            }
        }
    }
    None
}

/// The cost of going `distance` to a gate, which rises steeply as the room there shrinks.
fn toll(gate: &Gate, distance: f64) -> f64 {
    let crowding = |room: f64| (COMFORT / room.max(1e-6)) * (COMFORT / room.max(1e-6));
    let (hazard, edge) = (crowding(gate.room.hazard), crowding(gate.room.edge + 3.0));
    distance * (1.0 + hazard + edge) + COMFORT * hazard * hazard
}

fn points_of(map: &Map, passages: &[Passage], mut index: usize) -> Vec<Point> {
    let mut points = Vec::new();
    while let Some(gate) = passages[index].gate {
        let before = passages[index].previous;
        if gate.is_border {
            // One point on each side, so that none is on the edge itself.
            let centres =
                [index, before].map(|at| map.mesh.triangles[passages[at].triangle].centre());
            points.extend(centres.map(|centre| gate.at.lerp(centre, 0.01)));
        } else {
            points.push(gate.at);
        }
        index = before;
    }
    points.reverse();
    points
}

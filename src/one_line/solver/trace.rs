//! Turns a sequence of faces into a line: first where it must stop, then the way between stops.

use std::{cmp::Reverse, collections::BinaryHeap, ops::Range};

use super::{
    graph::Past,
    map::Map,
    mesh::{Opening, Spot},
    polish::{Hold, Waypoint},
    set::Set,
};
use crate::one_line::{Kind, Level, Point};

/// In standard units, the room below which a way starts to cost more than its length.
const COMFORT: f64 = 10.0;
/// How far each visit to a twice shape keeps from its middle, so that both can be seen.
const APART: f64 = 9.0;

/// A point that the line goes to during the `visit`th face of its route.
#[derive(Clone, Copy)]
struct Stop {
    visit: usize,
    spot: Spot,
    hold: Hold,
    /// The zones that open here.
    opens: Set,
}

impl Stop {
    fn new(visit: usize, spot: Spot, hold: Hold) -> Self {
        let opens = Set::EMPTY;
        Self {
            visit,
            spot,
            hold,
            opens,
        }
    }
}

/// A rough line through the faces of `route`, from `start` if there is one, that touches every dot
/// which is not in its `past`.
pub fn trace(
    level: &Level,
    map: &Map,
    route: &[usize],
    start: Option<Spot>,
    past: Past,
) -> Option<Vec<Waypoint>> {
    let route = with_way_back(map, route);
    let stops = plan_stops(level, map, &route, start, past)?;
    let waypoint = |stop: &Stop| Waypoint {
        at: stop.spot.at,
        hold: stop.hold,
        opens: stop.opens,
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
        let can_leave = outer.covers(map.graph.finals) && map.graph.allows(last, before);
        if inner.covers(outer) && inner != outer && can_leave {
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
    past: Past,
) -> Option<Vec<Stop>> {
    let face = |visit: usize| &map.graph.faces[route[visit]];
    let mut stops = Vec::from_iter(start.map(|spot| Stop::new(0, spot, Hold::Fixed)));
    let stays = stays(map, route);
    stops.extend(hubs(map, route, &stays, past)?);
    let needed = (map.graph.faces.iter()).fold(Set::EMPTY, |all, face| all | face.needs);
    for (dot, spots) in (map.mesh.dots.iter()).filter(|(dot, _)| !past.done.contains(*dot)) {
        let element = &level.elements[*dot];
        if let Kind::Dot { radius, .. } = element.kind {
            let hold = Hold::Near(element.position, radius / 2.0);
            let opens = (map.mesh.grants[*dot] & needed) - past.done;
            // A key comes before its gate, unless another key does.
            let first_chance = (0..route.len()).find(|&visit| face(visit).dots.contains(*dot))?;
            let due = (0..route.len()).find(|&visit| face(visit).needs.meets(opens));
            let due = due.filter(|&due| due > first_chance).unwrap_or(route.len());
            let choices = best_spots(map, &route[..due], spots);
            let (place, visit, spot) = cheapest_place(&stops, &choices, start.is_some())?;
            stops.insert(
                place,
                Stop {
                    opens,
                    ..Stop::new(visit, spot, hold)
                },
            );
        }
    }
    // A hub only makes sure that its shapes are really entered, which any deep stop does as well.
    let is_hub = |stop: &Stop| matches!(stop.hold, Hold::Hub | Hold::Free);
    let is_deep = |stop: &&Stop| map.mesh.outline.room(stop.spot.at).edge >= COMFORT;
    let stay_of = |stop: &Stop| stays.partition_point(|stay| stay.end <= stop.visit);
    let others = stops.iter().filter(|stop| !is_hub(stop));
    let entered: Vec<usize> = others.filter(is_deep).map(stay_of).collect();
    stops.retain(|stop| !(is_hub(stop) && entered.contains(&stay_of(stop))));
    // A start hint is often on a dot.
    stops.dedup_by(|later, earlier| {
        let is_same = (later.visit, later.spot.at) == (earlier.visit, earlier.spot.at);
        if is_same {
            earlier.opens |= later.opens;
        }
        is_same
    });
    if stops.is_empty() {
        stops.push(Stop::new(0, map.hub(*route.first()?)?, Hold::Hub));
    }
    Some(stops)
}

/// The runs of visits that lie in the same shapes.
fn stays(map: &Map, route: &[usize]) -> Vec<Range<usize>> {
    let shapes = |face: &usize| map.graph.faces[*face].shapes;
    let mut end = 0;
    let runs = route.chunk_by(|a, b| shapes(a) == shapes(b)).map(|run| {
        end += run.len();
        end - run.len()..end
    });
    runs.collect()
}

/// A stop in each stay that enters a shape, or that parts the two visits to one.
fn hubs(map: &Map, route: &[usize], stays: &[Range<usize>], past: Past) -> Option<Vec<Stop>> {
    let face = |visit: usize| &map.graph.faces[route[visit]];
    let (mut hubs, mut begun) = (Vec::new(), past.begun);
    for stay in stays {
        let shapes = face(stay.start).shapes;
        let before =
            (stay.start.checked_sub(1)).map_or(past.done | past.begun, |at| face(at).shapes);
        let comes_back = stay.start > 0
            && stay.end < route.len()
            && (before - shapes).meets(face(stay.end).shapes);
        let hold = match before.covers(shapes) {
            false => Hold::Hub,
            true if comes_back => Hold::Free,
            true => continue,
        };
        let mut visits = stay.clone();
        let visit = visits
            .find(|&visit| face(visit).needs.is_empty())
            .unwrap_or(stay.start);
        let mut spot = map.hub(route[visit])?;
        let twice = (shapes - before) & map.graph.twice;
        if !twice.is_empty() {
            let side = if begun.meets(twice) { 1.0 } else { -1.0 };
            spot = beside(map, spot, Point::new(side, side) * APART).unwrap_or(spot);
        }
        begun |= twice;
        hubs.push(Stop::new(visit, spot, hold));
    }
    Some(hubs)
}

/// The spot that is `by` standard units from `spot`, if it is in the same face and has room.
fn beside(map: &Map, spot: Spot, by: Point) -> Option<Spot> {
    let (mesh, outline) = (map.mesh, &map.mesh.outline);
    let other = mesh.spot_at(spot.at + by * outline.unit)?;
    let is_in_face = map.face_of[other.triangle] == map.face_of[spot.triangle];
    (is_in_face && outline.room(other.at).edge >= COMFORT).then_some(other)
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

/// An opening that the way has just passed, into `triangle` of the `visit`th face.
#[derive(Clone, Copy)]
struct Passage<'a> {
    opening: Option<&'a Opening>,
    triangle: usize,
    visit: usize,
    previous: usize,
}

/// The points between two spots on the cheapest way through exactly `faces`, by Dijkstra's method.
fn find_way(map: &Map, faces: &[usize], from: Spot, to: Spot) -> Option<Vec<Point>> {
    let mesh = map.mesh;
    let mut passages = vec![Passage {
        opening: None,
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
        let at = here.opening.map_or(from.at, |opening| opening.at);
        for &opening in &mesh.triangles[here.triangle].openings {
            let opening = &mesh.openings[opening];
            let side = usize::from(opening.between[1] == here.triangle);
            let triangle = opening.between[1 - side];
            // A one-way with a free end has one face on both its sides.
            let visit = here.visit + usize::from(map.face_of[triangle] != Some(faces[here.visit]));
            let on_route = visit < faces.len() && map.face_of[triangle] == Some(faces[visit]);
            if on_route && !opening.barred[side] && opening.room.ease() >= map.margin.ease {
                let cost = f64::from_bits(cost)
                    + toll(opening, at.distance(opening.at) / mesh.outline.unit);
                queue.push(Reverse((cost.to_bits(), passages.len())));
                passages.push(Passage {
                    opening: Some(opening),
                    triangle,
                    visit,
                    previous: index,
                });
            }
        }
    }
    None
}

/// The cost of going `distance` to an opening, which rises steeply as the room there shrinks.
fn toll(opening: &Opening, distance: f64) -> f64 {
    let crowding = |room: f64| (COMFORT / room.max(1e-6)) * (COMFORT / room.max(1e-6));
    let (hazard, edge) = (
        crowding(opening.room.hazard),
        crowding(opening.room.edge + 3.0),
    );
    distance * (1.0 + hazard + edge) + COMFORT * hazard * hazard
}

fn points_of(map: &Map, passages: &[Passage], mut index: usize) -> Vec<Point> {
    let mut points = Vec::new();
    while let Some(opening) = passages[index].opening {
        let before = passages[index].previous;
        if opening.is_border {
            // One point on each side, so that none is on the edge itself.
            let centres =
                [index, before].map(|at| map.mesh.triangles[passages[at].triangle].centre());
            points.extend(centres.map(|centre| opening.at.lerp(centre, 0.01)));
        } else {
            points.push(opening.at);
        }
        index = before;
    }
    points.reverse();
    points
}

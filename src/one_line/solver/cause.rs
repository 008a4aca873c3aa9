//! Names the reason that a level is unsolvable, where there is a simple one.

use super::{graph::Graph, groups, map::Map, set::Set};
use crate::one_line::{Element, ElementId, Kind, Level, advice::Cause, geometry::edges};

/// Why no line wins on `map`, which must be the true one.
///
/// `None` if the trouble is a shape too thin to have a face, which proves nothing.
pub fn diagnose(level: &Level, map: &Map) -> Option<Cause> {
    let graph = &map.graph;
    let ids = |set: Set| set.iter().map(|at| level.elements[at].id).collect();
    let held = (graph.faces.iter()).fold(Set::EMPTY, |held, face| held | face.holds());
    if let Some(index) = (graph.goal - held).iter().next() {
        return out_of_play(level, map, index);
    }
    if graph.faces.is_empty() {
        return Some(Cause::NoRoom);
    }
    if graph.goal.is_empty() {
        return Some(Cause::NothingToVisit);
    }
    if let Some(index) = (graph.goal - main_part(map)).iter().next() {
        let Element { id, kind, .. } = &level.elements[index];
        return Some(match kind {
            Kind::Dot { .. } => Cause::DotWalledIn(*id),
            _ => Cause::ShapeWalledIn(*id),
        });
    }
    if !(graph.faces.iter()).any(|face| face.shapes.covers(graph.finals)) {
        return Some(Cause::FinalsApart(ids(graph.finals)));
    }
    let dead_ends: Vec<ElementId> = ids(dead_ends(graph.coarse()));
    Some(match dead_ends.len() {
        0..=2 => Cause::NoRoute,
        _ => Cause::DeadEnds(dead_ends),
    })
}

/// Why no face holds the element at `index`.
fn out_of_play(level: &Level, map: &Map, index: usize) -> Option<Cause> {
    let (element, board) = (&level.elements[index], level.board());
    if let Kind::Dot { radius, .. } = element.kind {
        let off_board = board.clamp(element.position).distance(element.position) >= radius;
        return Some(match off_board {
            true => Cause::DotOffBoard(element.id),
            false => Cause::DotInRed(element.id),
        });
    }
    if (map.mesh.triangles.iter()).any(|triangle| triangle.shapes.contains(index)) {
        return Some(Cause::ShapeInRed(element.id));
    }
    let inside = board.grown(-1e-6 * level.unit());
    let rim = inside.corners();
    let reaches_in = edges(element.vertices())
        .any(|edge| inside.contains(edge.from) || edges(&rim).any(|side| side.touches(edge)));
    (!reaches_in).then_some(Cause::ShapeOffBoard(element.id))
}

/// What the part of the board that holds the most holds. Of equal parts, the largest counts.
fn main_part(map: &Map) -> Set {
    let graph = &map.graph;
    let mut parts = vec![(Set::EMPTY, 0.0); groups::count(&graph.parts)];
    for (triangle, face) in map.mesh.triangles.iter().zip(&map.face_of) {
        if let Some(face) = *face {
            let (held, area) = &mut parts[graph.parts[face]];
            *held |= graph.faces[face].holds() & graph.goal;
            *area += triangle.area();
        }
    }
    let size = |&(held, area): &(Set, f64)| (held.iter().count(), area.to_bits());
    (parts.into_iter().max_by_key(size)).map_or(Set::EMPTY, |(held, _)| held)
}

/// One element from each face whose only way in cannot be used again to get out.
fn dead_ends(graph: &Graph) -> Set {
    let faces = graph.faces.iter().zip(&graph.own);
    faces
        .filter(|(face, _)| matches!(face.neighbours[..], [only] if graph.single_use[only]))
        .filter_map(|(_, own)| (*own & graph.goal).iter().next())
        .collect()
}

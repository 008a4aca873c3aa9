//! The faces of a board as they are for a line that wants a given amount of room.

use super::{
    graph::{Face, Graph, Past, State},
    groups,
    mesh::{Mesh, Opening, Spot},
};
use crate::one_line::Point;

/// What a line asks of a passage, in standard units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Margin {
    /// The least `Room::ease` on the way.
    pub ease: f64,
    /// How far from its edges the line can get in each face that it uses.
    pub depth: f64,
}

impl Margin {
    /// Asks for nothing, so that the map is the board's true one.
    pub const NONE: Self = Self::new(0.0, 0.0);

    pub const fn new(ease: f64, depth: f64) -> Self {
        Self { ease, depth }
    }
}

pub struct Map<'a> {
    pub mesh: &'a Mesh,
    pub margin: Margin,
    pub graph: Graph,
    /// `None` for a triangle that is red or too cramped.
    pub face_of: Vec<Option<usize>>,
}

impl<'a> Map<'a> {
    pub fn new(mesh: &'a Mesh, margin: Margin) -> Self {
        let passable = |opening: &&Opening| opening.room.ease() >= margin.ease;
        let (borders, inner): (Vec<&Opening>, Vec<&Opening>) =
            (mesh.openings.iter().filter(passable)).partition(|opening| opening.is_border);
        let patches = groups::groups(
            mesh.triangles.len(),
            inner.iter().map(|opening| opening.between),
        );
        // Zones and one-ways take nothing from a shape's depth.
        let in_same_shapes = borders.iter().filter(|opening| {
            let [a, b] = opening
                .between
                .map(|triangle| mesh.triangles[triangle].shapes);
            a == b
        });
        let joins = in_same_shapes.map(|opening| opening.between.map(|at| patches[at]));
        let spaces = groups::groups(groups::count(&patches), joins);
        let mut depths = vec![0.0_f64; spaces.len()];
        for opening in inner {
            let depth = &mut depths[spaces[patches[opening.between[0]]]];
            *depth = depth.max(opening.room.edge);
        }

        let mut faces = Vec::new();
        let mut face_of_patch = vec![None; depths.len()];
        for (triangle, &patch) in mesh.triangles.iter().zip(&patches) {
            if !triangle.is_red
                && depths[spaces[patch]] >= margin.depth
                && face_of_patch[patch].is_none()
            {
                face_of_patch[patch] = Some(faces.len());
                faces.push(Face {
                    shapes: triangle.shapes,
                    needs: triangle.needs,
                    ..Face::default()
                });
            }
        }
        let face_of: Vec<_> = patches.iter().map(|&patch| face_of_patch[patch]).collect();
        for (dot, spots) in &mesh.dots {
            let roomy = spots.iter().filter(|spot| spot.ease >= margin.ease);
            for face in roomy.filter_map(|spot| face_of[spot.triangle]) {
                faces[face].dots |= mesh.grants[*dot];
            }
        }
        let (mut both_ways, mut one_ways) = (Vec::new(), Vec::new());
        for opening in borders {
            if let [Some(a), Some(b)] = opening.between.map(|triangle| face_of[triangle]) {
                match opening.barred {
                    [true, _] => one_ways.push([b, a]),
                    [_, true] => one_ways.push([a, b]),
                    _ => both_ways.push([a, b]),
                }
            }
        }
        Self {
            mesh,
            margin,
            graph: Graph::with_rules(faces, &both_ways, &one_ways, mesh.demands),
            face_of,
        }
    }

    /// The state of a line at `spot` that has dealt with `past`, if it may be there.
    pub fn state_at(&self, spot: Spot, past: Past) -> Option<State> {
        let face = self.face_of[spot.triangle]?;
        (past.done.covers(self.graph.faces[face].needs)).then(|| self.graph.resume(face, past))
    }

    /// A point well inside `face`: its middle if that has room, else the point with the most.
    pub fn hub(&self, face: usize) -> Option<Spot> {
        let mesh = self.mesh;
        let members = (0..mesh.triangles.len()).filter(|&at| self.face_of[at] == Some(face));
        let (mut moment, mut area) = (Point::default(), 0.0);
        let mut best: Option<(f64, usize, Point)> = None;
        for index in members.clone() {
            let triangle = &mesh.triangles[index];
            moment = moment + triangle.centre() * triangle.area();
            area += triangle.area();
            let openings = triangle
                .openings
                .iter()
                .map(|&opening| &mesh.openings[opening])
                // The edge of a zone has room on both sides, but is no place to stand while it is closed.
                .filter(|opening| !opening.is_border);
            let centre = (mesh.outline.room(triangle.centre()).edge, triangle.centre());
            for (depth, at) in openings
                .map(|opening| (opening.room.edge, opening.at))
                .chain([centre])
            {
                if best.is_none_or(|(deepest, ..)| depth > deepest) {
                    best = Some((depth, index, at));
                }
            }
        }
        let (depth, triangle, at) = best?;
        let middle = moment * (1.0 / area);
        let under_middle = { members }.find(|&index| mesh.triangles[index].contains(middle));
        Some(match under_middle {
            Some(under) if mesh.outline.room(middle).edge > 0.85 * depth => {
                mesh.spot(under, middle)
            }
            _ => mesh.spot(triangle, at),
        })
    }
}

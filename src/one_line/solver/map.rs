//! The faces of a board as they are for a line that wants a given amount of room.

use super::{
    graph::{Face, Graph, State},
    groups,
    mesh::{Gate, Mesh, Spot},
    set::Set,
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
        let passable = |gate: &&Gate| gate.room.ease() >= margin.ease;
        let (borders, inner): (Vec<&Gate>, Vec<&Gate>) =
            (mesh.gates.iter().filter(passable)).partition(|gate| gate.is_border);
        let patches = groups::groups(mesh.triangles.len(), inner.iter().map(|gate| gate.between));
        let mut depths = vec![0.0_f64; groups::count(&patches)];
        for gate in inner {
            let depth = &mut depths[patches[gate.between[0]]];
            *depth = depth.max(gate.room.edge);
        }

        let mut faces = Vec::new();
        let mut face_of_patch = vec![None; depths.len()];
        for (triangle, &patch) in mesh.triangles.iter().zip(&patches) {
            if !triangle.is_red && depths[patch] >= margin.depth && face_of_patch[patch].is_none() {
                face_of_patch[patch] = Some(faces.len());
                faces.push(Face {
                    shapes: triangle.shapes,
                    ..Face::default()
                });
            }
        }
        let face_of: Vec<_> = patches.iter().map(|&patch| face_of_patch[patch]).collect();
        for (dot, spots) in &mesh.dots {
            let roomy = spots.iter().filter(|spot| spot.ease >= margin.ease);
            for face in roomy.filter_map(|spot| face_of[spot.triangle]) {
                faces[face].dots |= Set::only(*dot);
            }
        }
        let borders: Vec<[usize; 2]> = borders
            .iter()
            .filter_map(|gate| Some([face_of[gate.between[0]]?, face_of[gate.between[1]]?]))
            .collect();
        Self {
            mesh,
            margin,
            graph: Graph::new(faces, &borders, mesh.goal, mesh.finals),
            face_of,
        }
    }

    /// The state of a line at `spot` that has dealt with `done`.
    pub fn state_at(&self, spot: Spot, done: Set) -> Option<State> {
        Some(self.graph.resume(self.face_of[spot.triangle]?, done))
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
            let gates = triangle.gates.iter().map(|&gate| &mesh.gates[gate]);
            let centre = (mesh.outline.room(triangle.centre()).edge, triangle.centre());
            for (depth, at) in gates.map(|gate| (gate.room.edge, gate.at)).chain([centre]) {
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

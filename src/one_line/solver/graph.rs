//! The game with its geometry taken away: faces, and the steps between them.
//!
//! Within a face a line may wander at will, so it takes every dot there. Every step enters or
//! leaves a shape, and each shape allows one of each, so no state can come round again.

use super::{groups, set::Set};

/// A connected part of the board that lies in the same shapes throughout, and has no red.
#[derive(Clone, Debug, Default)]
pub struct Face {
    pub shapes: Set,
    /// The dots that can be touched from here.
    pub dots: Set,
    pub neighbours: Vec<usize>,
}

impl Face {
    pub fn holds(&self) -> Set {
        self.shapes | self.dots
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub face: usize,
    /// The shapes that were entered and the dots that were touched.
    pub done: Set,
}

#[derive(Debug)]
pub struct Graph {
    pub faces: Vec<Face>,
    pub goal: Set,
    pub finals: Set,
    /// For each face, which part of the board it is in. No line leads from one part to another.
    pub parts: Vec<usize>,
    /// For each face, what no other face of its part holds.
    pub own: Vec<Set>,
    /// For each face, whether every way out spends one of its shapes.
    pub single_use: Vec<bool>,
    /// The face that the line must end in, if there is just one.
    pub sole_end: Option<usize>,
}

impl Graph {
    pub fn new(mut faces: Vec<Face>, borders: &[[usize; 2]], goal: Set, finals: Set) -> Self {
        for &[a, b] in borders {
            if !faces[a].neighbours.contains(&b) {
                faces[a].neighbours.push(b);
                faces[b].neighbours.push(a);
            }
        }
        let parts = groups::groups(faces.len(), borders.iter().copied());
        let mut held = vec![Set::EMPTY; groups::count(&parts)];
        let mut shared = held.clone();
        for (face, &part) in faces.iter().zip(&parts) {
            shared[part] |= held[part] & face.holds();
            held[part] |= face.holds();
        }
        let own = (faces.iter().zip(&parts)).map(|(face, &part)| face.holds() - shared[part]);
        let single_use = faces.iter().map(|face| {
            let keeps_shapes = |&next: &usize| faces[next].shapes.covers(face.shapes);
            !face.neighbours.iter().any(keeps_shapes)
        });
        let mut ends = (0..faces.len()).filter(|&face| faces[face].shapes.covers(finals));
        Self {
            sole_end: ends.next().filter(|_| ends.next().is_none()),
            own: own.collect(),
            single_use: single_use.collect(),
            faces,
            goal,
            finals,
            parts,
        }
    }

    pub fn start(&self, face: usize) -> State {
        self.resume(face, Set::EMPTY)
    }

    /// The state of a line that has dealt with `done` and is now in `face`.
    pub fn resume(&self, face: usize, done: Set) -> State {
        let done = done | self.faces[face].holds();
        State { face, done }
    }

    pub fn starts(&self) -> Vec<State> {
        (0..self.faces.len()).map(|face| self.start(face)).collect()
    }

    pub fn is_won(&self, state: State) -> bool {
        state.done.covers(self.goal) && self.faces[state.face].shapes.covers(self.finals)
    }

    /// The shapes that the line has left for good.
    pub fn spent(&self, state: State) -> Set {
        // Dots are in here too, harmlessly: the result is only ever compared with shapes.
        state.done - self.faces[state.face].shapes
    }

    /// The steps that break no rule: none enters a spent shape or leaves a final one.
    pub fn steps(&self, state: State) -> impl Iterator<Item = State> {
        let here = &self.faces[state.face];
        let (spent, binding) = (self.spent(state), here.shapes & self.finals);
        here.neighbours.iter().filter_map(move |&next| {
            let shapes = self.faces[next].shapes;
            (!shapes.meets(spent) && shapes.covers(binding)).then(|| self.resume(next, state.done))
        })
    }
}

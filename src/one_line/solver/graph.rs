//! The game with its geometry taken away: faces, and the steps between them.
//!
//! Within a face a line may wander at will, so it takes every dot there. A step enters or leaves a
//! shape, which each shape allows only so often, or passes a one-way with no way back. So no state
//! can come round again.

use super::{groups, set::Set};

/// A connected part of the board that lies in the same shapes throughout, and has no red. Gates,
/// one-ways and numbered dots cut it further.
#[derive(Clone, Debug, Default)]
pub struct Face {
    pub shapes: Set,
    /// The dots that can be touched from here, and the gates that they open.
    pub dots: Set,
    /// What must be done before the line may be here: the gates that it lies in, and the number
    /// before each numbered dot that it lies in.
    pub needs: Set,
    pub neighbours: Vec<usize>,
    /// The neighbours that one-ways keep the line from going to.
    pub barred: Vec<usize>,
}

impl Face {
    pub fn holds(&self) -> Set {
        self.shapes | self.dots
    }
}

/// What a line has dealt with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Past {
    /// The dots that were touched, the gates that are open, and the shapes that were entered for
    /// the last time.
    pub done: Set,
    /// The twice shapes that were entered at all.
    pub begun: Set,
}

impl Past {
    pub const NONE: Self = Self {
        done: Set::EMPTY,
        begun: Set::EMPTY,
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    /// The first of the faces that make up the line's [room](Graph::room).
    pub face: usize,
    pub past: Past,
}

/// What a level asks of a line.
#[derive(Clone, Copy, Debug, Default)]
pub struct Demands {
    pub goal: Set,
    pub finals: Set,
    pub twice: Set,
}

#[derive(Debug)]
pub struct Graph {
    pub faces: Vec<Face>,
    pub goal: Set,
    pub finals: Set,
    pub twice: Set,
    /// For each face, which part of the board it is in. No line leads from one part to another.
    pub parts: Vec<usize>,
    /// For each face, what no other face of its part holds.
    pub own: Vec<Set>,
    /// For each face, whether every way out spends one of its shapes.
    pub single_use: Vec<bool>,
    /// The face that the line must end in, if there is just one.
    pub sole_end: Option<usize>,
    /// There if any two neighbours lie in the same shapes.
    pub(super) coarse: Option<Box<super::rooms::Coarse>>,
}

impl Graph {
    /// A graph with none of the rules.
    #[cfg(test)]
    pub fn new(faces: Vec<Face>, borders: &[[usize; 2]], goal: Set, finals: Set) -> Self {
        let twice = Set::EMPTY;
        Self::with_rules(
            faces,
            borders,
            &[],
            Demands {
                goal,
                finals,
                twice,
            },
        )
    }

    /// Each of `one_ways` is a border that leads only from its first face to its second.
    pub fn with_rules(
        mut faces: Vec<Face>,
        borders: &[[usize; 2]],
        one_ways: &[[usize; 2]],
        demands: Demands,
    ) -> Self {
        let Demands {
            goal,
            finals,
            twice,
        } = demands;
        let all = || borders.iter().chain(one_ways).copied();
        for (index, [a, b]) in all().enumerate().filter(|(_, [a, b])| a != b) {
            if faces[a].neighbours.contains(&b) {
                faces[a].barred.retain(|&face| face != b);
            } else {
                faces[a].neighbours.push(b);
                faces[b].neighbours.push(a);
                faces[b]
                    .barred
                    .extend((index >= borders.len()).then_some(a));
            }
        }
        let parts = groups::groups(faces.len(), all());
        let mut held = vec![Set::EMPTY; groups::count(&parts)];
        let mut shared = held.clone();
        for (face, &part) in faces.iter().zip(&parts) {
            shared[part] |= held[part] & face.holds();
            held[part] |= face.holds();
        }
        let own = (faces.iter().zip(&parts)).map(|(face, &part)| face.holds() - shared[part]);
        let single_use = faces.iter().map(|face| {
            let spends_none = |&next: &usize| faces[next].shapes.covers(face.shapes - twice);
            !face.neighbours.iter().any(spends_none)
        });
        let mut ends = (0..faces.len()).filter(|&face| faces[face].shapes.covers(finals));
        Self {
            sole_end: ends.next().filter(|_| ends.next().is_none()),
            own: own.collect(),
            single_use: single_use.collect(),
            coarse: super::rooms::Coarse::of(&faces, all(), demands).map(Box::new),
            faces,
            goal,
            finals,
            twice,
            parts,
        }
    }

    pub fn start(&self, face: usize) -> State {
        self.resume(face, Past::NONE)
    }

    /// The state of a line that has dealt with `past` and is now in `face`.
    pub fn resume(&self, face: usize, past: Past) -> State {
        self.settle(self.standing(face, past))
    }

    /// The same, before the line has roamed its room.
    pub(super) fn standing(&self, face: usize, past: Past) -> State {
        self.enter(face, self.faces[face].shapes - past.begun, past)
    }

    pub fn starts(&self) -> Vec<State> {
        let mut starts = Vec::new();
        for face in (0..self.faces.len()).filter(|&face| self.faces[face].needs.is_empty()) {
            let start = self.start(face);
            if self.coarse.is_none() || !starts.contains(&start) {
                starts.push(start);
            }
        }
        starts
    }

    pub fn is_won(&self, state: State) -> bool {
        state.past.done.covers(self.goal) && self.faces[state.face].shapes.covers(self.finals)
    }

    /// The shapes that the line has left for good.
    pub fn spent(&self, state: State) -> Set {
        // Dots are in here too, harmlessly: the result is only ever compared with shapes.
        state.past.done - self.faces[state.face].shapes
    }

    /// Whether no one-way keeps a line from going from a face to its neighbour.
    pub fn allows(&self, from: usize, to: usize) -> bool {
        !self.faces[from].barred.contains(&to)
    }

    /// The steps that break no rule.
    pub fn steps(&self, state: State) -> impl Iterator<Item = State> {
        // Most of the generator's levels are plain, and there this must not allocate.
        let (plain, between_rooms): (&[usize], _) = match self.coarse {
            None => (&self.faces[state.face].neighbours, Vec::new()),
            Some(_) => (&[], self.steps_out_of_room(state)),
        };
        let plain = plain
            .iter()
            .filter_map(move |&next| self.cross(state, next));
        plain.chain(between_rooms)
    }

    /// Goes from the face of `state` to its neighbour `next`, if that breaks no rule.
    #[inline]
    pub(super) fn cross(&self, state: State, next: usize) -> Option<State> {
        let (here, there, done) = (&self.faces[state.face], &self.faces[next], state.past.done);
        let entered = there.shapes - here.shapes;
        let is_legal = !entered.meets(done)
            && there.shapes.covers(here.shapes & self.finals & done)
            && done.covers(there.needs)
            && self.allows(state.face, next);
        is_legal.then(|| self.enter(next, entered, state.past))
    }

    #[inline]
    fn enter(&self, face: usize, entered: Set, past: Past) -> State {
        let first_of_two = (entered & self.twice) - past.begun;
        let past = Past {
            done: past.done | self.faces[face].dots | (entered - first_of_two),
            begun: past.begun | first_of_two,
        };
        State { face, past }
    }
}

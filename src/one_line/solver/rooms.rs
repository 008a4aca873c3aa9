//! Rooms: the faces that a line can roam among and come back from, at no cost.
//!
//! Gates, one-ways and numbered dots cut faces apart that lie in the same shapes. Touching a dot
//! never closes a way, so the line takes all that its room holds, which may make the room larger.

use super::{
    graph::{Demands, Face, Graph, Past, State},
    groups,
};

/// The graph as it would be with every gate open, and no numbers or one-ways.
#[derive(Debug)]
pub struct Coarse {
    graph: Graph,
    /// For each fine face, the coarse one that it is part of.
    face_of: Vec<usize>,
    /// For each coarse face, how many fine ones it has.
    sizes: Vec<usize>,
}

impl Coarse {
    /// `None` if it would have the same faces.
    pub fn of(
        fine: &[Face],
        borders: impl Iterator<Item = [usize; 2]> + Clone,
        demands: Demands,
    ) -> Option<Self> {
        let is_inner = |&[a, b]: &[usize; 2]| a != b && fine[a].shapes == fine[b].shapes;
        borders.clone().find(is_inner)?;
        let face_of = groups::groups(fine.len(), borders.clone().filter(is_inner));
        let mut faces = vec![Face::default(); groups::count(&face_of)];
        let mut sizes = vec![0; faces.len()];
        for (face, &coarse) in fine.iter().zip(&face_of) {
            faces[coarse].shapes = face.shapes;
            faces[coarse].dots |= face.dots & demands.goal;
            sizes[coarse] += 1;
        }
        let borders: Vec<_> = borders.map(|pair| pair.map(|face| face_of[face])).collect();
        let graph = Graph::with_rules(faces, &borders, &[], demands);
        Some(Self {
            graph,
            face_of,
            sizes,
        })
    }
}

impl Graph {
    /// The graph whose faces are cut only by shapes and red. What is lost there is lost here.
    pub fn coarse(&self) -> &Self {
        self.coarse.as_ref().map_or(self, |coarse| &coarse.graph)
    }

    pub fn coarse_face(&self, face: usize) -> usize {
        (self.coarse.as_ref()).map_or(face, |coarse| coarse.face_of[face])
    }

    pub fn coarse_state(&self, state: State) -> State {
        match &self.coarse {
            Some(coarse) => coarse
                .graph
                .resume(self.coarse_face(state.face), state.past),
            None => state,
        }
    }

    /// About how many borders it takes to find the rooms around `state`.
    pub fn cost_of_rooms(&self, state: State) -> usize {
        self.coarse.as_ref().map_or(0, |coarse| {
            let ways = coarse.graph.faces[coarse.face_of[state.face]]
                .neighbours
                .len();
            self.faces.len() * ways
        })
    }

    /// The faces that the line can reach and come back from, without entering or leaving a shape.
    pub fn room(&self, state: State) -> Vec<usize> {
        if self.is_alone(state.face) {
            return vec![state.face];
        }
        let onward = self.flood(state, |from, to| self.allows(from, to));
        let mut room: Vec<usize> = onward.into_iter().map(|(face, _)| face).collect();
        if room.iter().any(|&face| !self.faces[face].barred.is_empty()) {
            let back = self.flood(state, |to, from| self.allows(from, to));
            room.retain(|&face| back.iter().any(|found| found.0 == face));
        }
        room
    }

    fn is_alone(&self, face: usize) -> bool {
        (self.coarse.as_ref()).is_none_or(|coarse| coarse.sizes[coarse.face_of[face]] == 1)
    }

    /// The open faces in the same shapes that `leads` connects to that of `state`, the nearest
    /// first. Each comes with the place in the list of the one before it.
    fn flood(&self, state: State, leads: impl Fn(usize, usize) -> bool) -> Vec<(usize, usize)> {
        let shapes = self.faces[state.face].shapes;
        let mut found = vec![(state.face, 0)];
        let mut place = 0;
        while let Some(&(face, _)) = found.get(place) {
            for &next in &self.faces[face].neighbours {
                if self.faces[next].shapes == shapes
                    && state.past.done.covers(self.faces[next].needs)
                    && leads(face, next)
                    && found.iter().all(|known| known.0 != next)
                {
                    found.push((next, place));
                }
            }
            place += 1;
        }
        found
    }

    /// Takes every dot in the room, and names the room by its first face.
    #[inline]
    pub(super) fn settle(&self, mut state: State) -> State {
        while !self.is_alone(state.face) {
            let before = state.past;
            for face in self.room(state) {
                state.past.done |= self.faces[face].dots;
                state.face = state.face.min(face);
            }
            if state.past == before {
                break;
            }
        }
        state
    }

    pub(super) fn steps_out_of_room(&self, state: State) -> Vec<State> {
        let (room, mut steps) = (self.room(state), Vec::new());
        for &face in &room {
            let outside = (self.faces[face].neighbours.iter()).filter(|next| !room.contains(next));
            for step in outside.filter_map(|&next| self.cross(State { face, ..state }, next)) {
                let step = self.settle(step);
                if !steps.contains(&step) {
                    steps.push(step);
                }
            }
        }
        steps
    }

    /// Every face that a line goes through, from `first` with `past` behind it, to pass through
    /// `states` and take the dots of each.
    pub fn walk(&self, first: usize, past: Past, states: &[State]) -> Option<Vec<usize>> {
        let (mut walk, mut here) = (vec![first], self.standing(first, past));
        for index in 0..states.len() {
            let entered = walk.len() - 1;
            loop {
                let done = here.past.done;
                let has_more = |face: usize| !done.covers(self.faces[face].dots);
                if self.go_to(has_more, &mut here, &mut walk).is_none() {
                    break;
                }
            }
            // The strip of a shape that lies under a gate is too thin to count as a visit.
            let is_plain = |face: usize| self.faces[face].needs.is_empty();
            if !walk[entered..].iter().any(|&face| is_plain(face)) {
                self.go_to(is_plain, &mut here, &mut walk);
            }
            if let Some(&next) = states.get(index + 1) {
                let past = here.past;
                let exit = |face: usize| {
                    let neighbours = self.faces[face].neighbours.iter();
                    let mut steps =
                        neighbours.filter_map(|&to| self.cross(State { face, past }, to));
                    steps.find(|&step| self.settle(step) == next)
                };
                self.go_to(|face| exit(face).is_some(), &mut here, &mut walk)?;
                here = exit(here.face)?;
                walk.push(here.face);
            }
        }
        Some(walk)
    }

    /// Adds to `walk` the shortest way to a face of the room that is wanted, if there is one.
    fn go_to(
        &self,
        is_wanted: impl Fn(usize) -> bool,
        here: &mut State,
        walk: &mut Vec<usize>,
    ) -> Option<()> {
        let room = self.room(*here);
        let found = self.flood(*here, |from, to| {
            self.allows(from, to) && room.contains(&to)
        });
        let mut place = found.iter().position(|&(face, _)| is_wanted(face))?;
        let end = walk.len();
        here.face = found[place].0;
        while place > 0 {
            walk.insert(end, found[place].0);
            here.past.done |= self.faces[found[place].0].dots;
            place = found[place].1;
        }
        Some(())
    }
}

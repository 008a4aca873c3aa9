//! Sample puzzles, and a player who types moves.

use std::sync::Arc;

use triptych::{
    chess::{
        Puzzle, PuzzleCollection, PuzzleDefinition, notation,
        play::{Action, Bookmark, Event, Pending, Session},
    },
    common::time::{Now, Timestamp},
};

pub fn definition(id: &str) -> PuzzleDefinition {
    let text = include_str!("../fixtures/chess/rulings.json");
    let collection: PuzzleCollection = serde_json::from_str(text).unwrap();
    collection
        .puzzles
        .into_iter()
        .find(|puzzle| puzzle.id == id)
        .unwrap()
}

pub fn puzzle(id: &str) -> Arc<Puzzle> {
    Arc::new(definition(id).try_into().unwrap())
}

pub fn at(millis: u64) -> Now {
    Now {
        wall: Timestamp(millis as i64),
        monotonic: millis,
    }
}

/// Each action takes a second.
pub struct Player {
    pub session: Session,
    pub events: Vec<Event>,
    clock: u64,
}

impl Player {
    pub fn on(id: &str) -> Self {
        Self::resuming(id, &Bookmark::default())
    }

    pub fn resuming(id: &str, bookmark: &Bookmark) -> Self {
        Self {
            session: Session::resume(puzzle(id), bookmark, at(0)),
            events: Vec::new(),
            clock: 0,
        }
    }

    pub fn reloaded(&self) -> Self {
        Self::resuming(self.session.puzzle().id(), &self.session.bookmark())
    }

    pub fn apply(&mut self, action: Action) -> &mut Self {
        self.clock += 1000;
        self.events
            .extend(self.session.apply(action, at(self.clock)));
        self
    }

    /// Makes a move, and does not wait for what follows.
    pub fn touch(&mut self, text: &str) -> &mut Self {
        let m = notation::parse_move(&self.session.scene().position, text).unwrap();
        self.apply(Action::Play(m))
    }

    pub fn wait(&mut self) -> &mut Self {
        while let Some(Pending::Pause { .. }) = self.session.pending() {
            self.apply(Action::Continue);
        }
        self
    }

    pub fn play(&mut self, text: &str) -> &mut Self {
        self.touch(text).wait()
    }

    pub fn search_finds(&mut self, moves: &[&str], comment: &str) -> &mut Self {
        let moves = moves.iter().map(|&text| text.into()).collect();
        self.apply(Action::Searched {
            moves,
            comment: comment.into(),
        })
        .wait()
    }

    pub fn sheet(&self) -> String {
        self.session.score_sheet().join(" ")
    }

    pub fn solves(&self) -> usize {
        self.events
            .iter()
            .filter(|event| matches!(event, Event::Solved { .. }))
            .count()
    }

    pub fn first_tries(&self) -> Vec<bool> {
        let won = |event: &Event| match event {
            Event::FirstTry { won } => Some(*won),
            _ => None,
        };
        self.events.iter().filter_map(won).collect()
    }
}

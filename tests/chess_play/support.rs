//! Sample puzzles, and a player who types moves.

use std::sync::Arc;

use shakmaty::Color;
use triptych::{
    chess::{
        Puzzle, PuzzleCollection, PuzzleDefinition, notation,
        play::{Action, Bookmark, Event, Pending, Session},
        trainer::{FirstTry, PuzzleRef},
        verdict::{Comment, Explanation, Finding, Proof},
    },
    common::time::{Now, Timestamp},
    i18n,
};

pub fn rulings() -> Vec<PuzzleDefinition> {
    let text = include_str!("../fixtures/chess/rulings.json");
    serde_json::from_str::<PuzzleCollection>(text)
        .unwrap()
        .puzzles
}

pub fn definition(id: &str) -> PuzzleDefinition {
    rulings()
        .into_iter()
        .find(|puzzle| puzzle.id == id)
        .unwrap()
}

/// A rated try at a puzzle of `rulings`.
pub fn tried(id: impl ToString, won: bool, minutes: i64) -> FirstTry {
    FirstTry {
        puzzle: PuzzleRef {
            collection: "rulings".into(),
            id: id.to_string(),
        },
        at: Timestamp(minutes * 60_000),
        won,
        rated: true,
        puzzle_rating: 1200,
        themes: Vec::new(),
    }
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
        let mut session = Session::resume(puzzle(id), bookmark);
        session.set_running(true, at(0));
        Self {
            session,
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

    pub fn search_proves(&mut self, moves: &[&str]) -> &mut Self {
        self.apply(Action::Proved(Proof::Mate(texts(moves)))).wait()
    }

    pub fn search_finds(&mut self, moves: &[&str], finding: Finding) -> &mut Self {
        let comment = Comment {
            reason: None,
            side: Color::Black,
            finding,
        };
        self.apply(Action::Explained(Some(Explanation {
            line: texts(moves),
            comment,
        })))
        .wait()
    }

    pub fn heading(&self) -> String {
        i18n::chess::heading(&self.session.prompt())
    }

    pub fn detail(&self) -> String {
        i18n::chess::detail(&self.session.prompt())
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

fn texts(moves: &[&str]) -> Vec<String> {
    moves.iter().map(|&text| text.into()).collect()
}

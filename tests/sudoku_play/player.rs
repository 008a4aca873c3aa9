//! Plays the sample puzzle against a clock that the test controls.
//!
//! Its first row is `...367198`, and is solved by 2, 5, 4. A 2 in the second cell is wrong, but
//! breaks no rule.

use serde_json::Value;
use triptych::{
    common::{
        document::Document,
        time::{Now, Timestamp},
    },
    sudoku::{
        Cell, Digit, DigitSet,
        play::{Action, Event, Origin, Session},
    },
};

pub const SESSION: &str = include_str!("../fixtures/sudoku/session.json");
pub const MINUTE: u64 = 60_000;

pub fn cell(index: usize) -> Cell {
    Cell::new(index).unwrap()
}

pub fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

pub fn list(digits: DigitSet) -> Vec<u8> {
    digits.iter().map(Digit::get).collect()
}

pub fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// `text` with the value at a JSON pointer replaced.
pub fn altered(text: &str, pointer: &str, value: Value) -> String {
    let mut document = json(text);
    *document.pointer_mut(pointer).unwrap() = value;
    document.to_string()
}

/// Decodes a document that must have no damage.
pub fn whole<D: Document>(text: &str) -> D {
    let decoded = D::decode(text).unwrap();
    assert_eq!(decoded.damage, None);
    decoded.value
}

#[derive(Clone)]
pub struct Player {
    pub game: Session,
    pub now: Now,
}

impl Player {
    pub fn new() -> Self {
        Self::starting(Origin::default(), 0)
    }

    pub fn starting(origin: Origin, nonce: u32) -> Self {
        let now = Now {
            wall: Timestamp(1_800_000_000_000),
            monotonic: 700,
        };
        let puzzle = *whole::<Session>(SESSION).puzzle();
        Self {
            game: Session::start(puzzle, origin, nonce, now),
            now,
        }
    }

    pub fn act(&mut self, action: Action) -> Vec<Event> {
        self.game.apply(action, self.now)
    }

    pub fn select(&mut self, index: usize) {
        self.act(Action::Select(Some(cell(index))));
    }

    pub fn enter(&mut self, index: usize, value: u8) -> Vec<Event> {
        self.select(index);
        self.act(Action::Enter(digit(value)))
    }

    pub fn note(&mut self, index: usize, value: u8) {
        self.select(index);
        self.act(Action::Note(digit(value)));
    }

    pub fn notes(&self, index: usize) -> Vec<u8> {
        list(self.game.notes()[cell(index)])
    }

    pub fn value(&self, index: usize) -> u8 {
        self.game.board()[cell(index)].map_or(0, Digit::get)
    }

    pub fn wait(&mut self, millis: u64) {
        self.now.monotonic += millis;
        self.now.wall.0 += millis as i64;
    }

    pub fn elapsed(&self) -> u64 {
        self.game.elapsed(self.now)
    }

    /// Enters every answer from the cell at `first` on.
    pub fn solve_from(&mut self, first: usize) -> Vec<Event> {
        let solution = self.game.puzzle().solution;
        let answers = solution.digits().skip(first);
        answers
            .flat_map(|(at, answer)| self.enter(at.index(), answer.get()))
            .collect()
    }

    pub fn reload(&mut self) {
        self.game = whole(&self.game.encode());
        self.now.monotonic = 0;
        self.act(Action::Open);
    }

    pub fn saved(&self) -> Value {
        json(&self.game.encode())
    }
}

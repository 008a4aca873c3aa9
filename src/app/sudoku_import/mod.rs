//! Bringing a Sudoku in: pasted, from a file, or typed. No game changes until the player says so.
#![allow(
    clippy::large_enum_variant,
    reason = "only one of each exists at a time"
)]

mod list;
mod typing;

pub use self::{
    list::{Batch, List},
    typing::{Key, Typing},
};
use super::{
    failure::{JobError, Never},
    flow::{Context, Effect, Flow},
    sudoku::{BOARD_HREF, games, open_imported},
};
use crate::sudoku::{
    Grid,
    import::{Entry, Imported, Refusal},
    play::Origin,
    variant::{Admitted, Setting},
};

pub type Failure = JobError<Refusal>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Source {
    #[default]
    TextOrFile,
    Typing,
}

#[derive(Default)]
pub struct SudokuImport {
    source: Source,
    /// Only for a file of several puzzles.
    list: Option<List>,
    typing: Typing,
    waiting: Option<Waiting>,
    verdict: Option<Verdict>,
}

enum Waiting {
    Reading,
    Checking { clues: Grid, entered: Grid },
    CheckingVariant,
}

/// What is to be said of one puzzle.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Playable {
        imported: Imported,
        /// The digits of a saved game, if there is one to go on with.
        entered: Option<Grid>,
    },
    /// With hints, or with the reason why it has none.
    Variant(Admitted),
    Refused {
        /// The grid, if one could be read.
        clues: Option<Grid>,
        failure: Failure,
    },
}

pub enum Intent {
    Choose(Source),
    /// The player has given a new text or file.
    Read,
    WasRead(Result<Batch, Failure>),
    /// Pages count from 0.
    TurnTo(usize),
    /// By its place in the file, from 0.
    Pick(usize),
    Type(Key),
    UseTyped,
    WasChecked(Result<Imported, Failure>),
    VariantWasChecked(Result<Admitted, Failure>),
    Cancel,
    Dismiss,
    Play,
    Continue,
}

#[derive(Debug, PartialEq)]
pub enum Request {
    /// Some puzzles of the text or file that was given last.
    Read {
        skip: usize,
        take: usize,
    },
    Check(Grid),
    CheckVariant(Box<Setting>),
}

impl Flow for SudokuImport {
    type Intent = Intent;
    type Request = Request;
    type Task = ();
    type Message = Never;

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Vec<Effect<Self>> {
        match intent {
            Intent::Choose(source) => self.source = source,
            Intent::Read => {
                self.list = None;
                return self.read(0);
            }
            Intent::WasRead(Ok(batch)) => return self.show(batch),
            Intent::WasRead(Err(failure)) => self.refuse(None, failure),
            Intent::TurnTo(page) => return self.turn_to(page),
            Intent::Pick(index) => {
                let entry = self.list.as_ref().and_then(|list| list.get(index)).cloned();
                return entry.map(|entry| self.pick(entry)).unwrap_or_default();
            }
            Intent::Type(key) => self.typing.press(key),
            Intent::UseTyped => return self.check(self.typing.clues, Grid::EMPTY),
            Intent::WasChecked(outcome) => self.give_verdict(outcome),
            Intent::VariantWasChecked(Ok(admitted)) => {
                (self.waiting, self.verdict) = (None, Some(Verdict::Variant(admitted)));
            }
            Intent::VariantWasChecked(Err(failure)) => self.refuse(None, failure),
            Intent::Cancel => return self.cancel(),
            Intent::Dismiss => self.verdict = None,
            Intent::Play => return self.play(false, cx),
            Intent::Continue => return self.play(true, cx),
        }
        Vec::new()
    }
}

impl SudokuImport {
    pub fn source(&self) -> Source {
        self.source
    }

    pub fn list(&self) -> Option<&List> {
        self.list.as_ref()
    }

    pub fn typing(&self) -> Typing {
        self.typing
    }

    pub fn is_busy(&self) -> bool {
        self.waiting.is_some()
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    fn read(&mut self, skip: usize) -> Vec<Effect<Self>> {
        self.waiting = Some(Waiting::Reading);
        vec![Effect::Ask(
            (),
            Request::Read {
                skip,
                take: list::BATCH_LENGTH,
            },
        )]
    }

    fn show(&mut self, batch: Batch) -> Vec<Effect<Self>> {
        self.waiting = None;
        match (&mut self.list, batch.entries.first()) {
            (Some(list), _) => list.receive(batch),
            (None, Some(only)) if batch.total == 1 => return self.pick(only.clone()),
            (None, _) => self.list = Some(List::new(batch)),
        }
        Vec::new()
    }

    fn turn_to(&mut self, page: usize) -> Vec<Effect<Self>> {
        match self.list.as_mut().and_then(|list| list.turn_to(page)) {
            Some(skip) => self.read(skip),
            None => self.cancel(),
        }
    }

    fn cancel(&mut self) -> Vec<Effect<Self>> {
        self.waiting = None;
        self.list.iter_mut().for_each(List::stay_in_batch);
        vec![Effect::Cancel(())]
    }

    fn pick(&mut self, entry: Entry) -> Vec<Effect<Self>> {
        if let Some(setting) = entry.variant {
            self.waiting = Some(Waiting::CheckingVariant);
            return vec![Effect::Ask((), Request::CheckVariant(setting))];
        }
        match entry.clues {
            Ok(clues) => self.check(clues, entry.entered),
            Err(refusal) => {
                self.refuse(None, JobError::Refused(refusal));
                vec![Effect::Cancel(())]
            }
        }
    }

    fn check(&mut self, clues: Grid, entered: Grid) -> Vec<Effect<Self>> {
        self.waiting = Some(Waiting::Checking { clues, entered });
        vec![Effect::Ask((), Request::Check(clues))]
    }

    fn give_verdict(&mut self, outcome: Result<Imported, Failure>) {
        let Some(Waiting::Checking { clues, entered }) = self.waiting.take() else {
            return;
        };
        match outcome {
            Ok(imported) => {
                let board = Grid::from_fn(|cell| clues[cell].or(entered[cell]));
                let is_unfinished = board != clues && board != imported.puzzle.solution;
                let entered = is_unfinished.then_some(entered);
                self.verdict = Some(Verdict::Playable { imported, entered });
            }
            Err(failure) => self.refuse(Some(clues), failure),
        }
    }

    fn refuse(&mut self, clues: Option<Grid>, failure: Failure) {
        self.waiting = None;
        self.list.iter_mut().for_each(List::stay_in_batch);
        self.verdict = Some(Verdict::Refused { clues, failure });
    }

    fn play(&mut self, continuing: bool, cx: &mut Context) -> Vec<Effect<Self>> {
        match &self.verdict {
            Some(Verdict::Playable { imported, entered }) => {
                open_imported(cx, imported.puzzle, entered.filter(|_| continuing))
            }
            Some(Verdict::Variant(admitted)) => {
                games::open(cx, admitted.puzzle.clone(), Origin::default());
            }
            _ => return Vec::new(),
        }
        vec![Effect::Navigate(BOARD_HREF.into())]
    }
}

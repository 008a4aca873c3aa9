//! Finished variants, kept by kind and apart from the classic history.

use serde::{Deserialize, Serialize};

use super::{Archive, Bests, History, Record, Session};
use crate::{
    common::document::{self, DecodeError, Decoded, Document, Extra},
    sudoku::{Level, variant::Kind},
};

const VERSION: u64 = 1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct VariantHistory {
    killer: History,
    x: History,
    jigsaw: History,
    other: History,
    #[serde(flatten)]
    extra: Extra,
}

impl VariantHistory {
    pub const KEY: &str = "triptych:sudoku:variant-history";

    pub fn of(&self, kind: Kind) -> &History {
        match kind {
            Kind::Killer => &self.killer,
            Kind::X => &self.x,
            Kind::Jigsaw => &self.jigsaw,
            Kind::Other => &self.other,
        }
    }

    pub fn records(&self) -> impl Iterator<Item = &Record> {
        Kind::ALL.into_iter().flat_map(|it| self.of(it).records())
    }

    pub fn bests(&self, kind: Kind, level: Level) -> Option<Bests> {
        self.of(kind).bests(level, &Archive::default())
    }

    pub fn record_of(&self, game: &Session) -> Option<&Record> {
        self.of(game.kind()?).record_of(game)
    }

    /// The first time that the puzzle with this id was solved, if it was.
    pub fn first_solve(&self, puzzle_id: &str) -> Option<&Record> {
        self.records().find(|it| it.puzzle_id == puzzle_id)
    }

    /// Records a finished variant, unless it has been.
    pub fn record(&mut self, game: &Session) {
        if let Some(kind) = game.kind() {
            let due = self.of(kind).record_due(game, &Archive::default());
            self.add(kind, Vec::from_iter(due));
        }
    }

    /// Of those before the newest [`History::LIMIT`], only the records that hold a best stay.
    fn add(&mut self, kind: Kind, records: Vec<Record>) {
        let history = match kind {
            Kind::Killer => &mut self.killer,
            Kind::X => &mut self.x,
            Kind::Jigsaw => &mut self.jigsaw,
            Kind::Other => &mut self.other,
        };
        history.add(records);
        let mut dropped = history.older_than_newest(History::LIMIT);
        for level in Level::all() {
            let counting = || history.at(Some(level)).filter(|it| it.mark().is_none());
            let holders = [
                counting().min_by_key(|it| it.time),
                counting().min_by_key(|it| it.errors),
            ];
            dropped.remove(&Vec::from_iter(
                holders.iter().flatten().map(|it| it.id.clone()),
            ));
        }
        history.remove(&dropped.ids());
    }
}

impl Document for VariantHistory {
    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        document::read(text, VERSION)
    }

    fn encode(&self) -> String {
        document::write(self, VERSION)
    }

    fn merge(&mut self, incoming: Self) {
        for kind in Kind::ALL {
            self.add(kind, incoming.of(kind).records().to_vec());
        }
        self.extra.extend(incoming.extra);
    }

    /// A game that went to another device unfinished can have been finished on both.
    fn restore(&mut self, backup: Self) {
        for kind in Kind::ALL {
            let (held, mut new) = (self.of(kind).records(), backup.of(kind).records().to_vec());
            new.retain(|theirs| {
                !(held.iter()).any(|it| {
                    it.completed_at == theirs.completed_at && it.puzzle_id == theirs.puzzle_id
                })
            });
            for record in &mut new {
                if held.iter().any(|it| it.id == record.id) {
                    record.id = format!("{}@{}", record.id, record.completed_at.0);
                }
            }
            self.add(kind, new);
        }
        self.extra.extend(backup.extra);
    }
}

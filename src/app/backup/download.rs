//! Making one file that holds everything.

use std::any::Any;

use super::{
    Access, Failure, Survey, Texts, catalog,
    file::{self, Entry, Header, Store},
    reminder::BackupNotes,
};
use crate::{
    app::{
        flow::{Context, Effect, Flow},
        saves::{RECOVERED_PREFIX, Saves},
    },
    common::document::DecodeError,
};

/// `Text` is a piece of a file, wherever that is kept.
pub struct Download<Text> {
    step: Step,
    pieces: Vec<Text>,
    /// Why the database is missing from the file.
    gap: Option<Failure>,
}

enum Step {
    Idle,
    Locking,
    Exporting(Place, Survey, Box<dyn Any>),
    Saving,
}

/// Where the entries of a database are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Place {
    Disk,
    /// What was imported while the database would not open.
    Memory,
}

pub enum Intent<Text> {
    Start,
    Locked(Result<Access, Failure>),
    Exported(Result<Text, Failure>),
    /// Whether the browser took the file.
    Saved(bool),
}

pub enum Request<Text> {
    Lock,
    /// Every entry, as the file has it.
    Export(Place),
    Save {
        name: String,
        start: String,
        pieces: Vec<Text>,
        end: &'static str,
    },
}

#[derive(Debug, PartialEq)]
pub enum Message {
    NotMade(Failure),
    Partial(Failure),
}

impl<Text> Default for Download<Text> {
    fn default() -> Self {
        Self {
            step: Step::Idle,
            pieces: Vec::new(),
            gap: None,
        }
    }
}

impl<Text> Download<Text> {
    pub fn is_busy(&self) -> bool {
        !matches!(self.step, Step::Idle)
    }
}

impl<Text: 'static> Flow for Download<Text> {
    type Intent = Intent<Text>;
    type Request = Request<Text>;
    type Task = ();
    type Message = Message;

    fn handle(&mut self, intent: Intent<Text>, cx: &mut Context) -> Vec<Effect<Self>> {
        let (step, request) = match (std::mem::replace(&mut self.step, Step::Idle), intent) {
            (Step::Idle, Intent::Start) => (Step::Locking, Request::Lock),
            (_, Intent::Locked(Err(cause))) => return vec![Effect::Warn(Message::NotMade(cause))],
            (_, Intent::Locked(Ok(Access { lock, survey }))) => {
                self.gap = survey.holdings.clone().err();
                let first = self.gap.as_ref().map_or(Place::Disk, |_| Place::Memory);
                (Step::Exporting(first, survey, lock), Request::Export(first))
            }
            (Step::Exporting(place, survey, lock), Intent::Exported(piece)) => {
                match piece {
                    Ok(piece) => self.pieces.push(piece),
                    Err(cause) => drop(self.gap.get_or_insert(cause)),
                }
                match place {
                    Place::Disk => (
                        Step::Exporting(Place::Memory, survey, lock),
                        Request::Export(Place::Memory),
                    ),
                    Place::Memory => (Step::Saving, self.save(&survey, cx)),
                }
            }
            (_, Intent::Saved(false)) => return Vec::new(),
            (_, Intent::Saved(true)) => match self.gap.take() {
                Some(cause) => return vec![Effect::Warn(Message::Partial(cause))],
                None => {
                    BackupNotes::edit(cx.saves).last_backup = Some(cx.now.wall);
                    return Vec::new();
                }
            },
            (step, _) => {
                self.step = step;
                return Vec::new();
            }
        };
        self.step = step;
        vec![Effect::Ask((), request)]
    }
}

impl<Text> Download<Text> {
    fn save(&mut self, survey: &Survey, cx: &mut Context) -> Request<Text> {
        let mut start = Header::new(cx.now.wall, self.gap.is_some()).start();
        for (key, value) in restorable(cx.saves, survey) {
            let store = Store::Local;
            Entry { store, key, value }.append_to(&mut start);
        }
        let extent = self.gap.as_ref().map_or("", |_| "-partial");
        Request::Save {
            name: format!("triptych-backup-{}{extent}.json", cx.today()),
            start,
            pieces: std::mem::take(&mut self.pieces),
            end: file::END,
        }
    }
}

/// A damaged save would make the whole file unrestorable, so it goes in as a recovery copy, beside
/// whatever can be read of it.
pub(super) fn restorable(saves: &mut Saves, survey: &Survey) -> Texts {
    let (mut texts, _) = catalog::partition(saves, survey);
    for (key, text) in texts.clone() {
        match catalog::document_at(&key).map(|name| name.salvage(&text)) {
            Some(Ok(read)) if read.damage.is_some() => texts.insert(key.clone(), read.value),
            Some(Err(DecodeError::NotJson | DecodeError::Damaged(_))) => texts.remove(&key),
            _ => continue,
        };
        let place = catalog::place_for_copy(&texts, &format!("{RECOVERED_PREFIX}{key}"), &text);
        texts.extend(place.map(|key| (key, text)));
    }
    texts
}

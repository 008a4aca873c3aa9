//! A screen's view of the trainer's archive: reading it, and moving rows into it when it is time.

use super::place::trainer;
use crate::{
    app::{failure::JobError, saves::Saves},
    chess::trainer::{
        History, Log, Trainer,
        archive::{Update, Updated},
    },
    common::database::DatabaseError,
};

/// The archive could not be read. It has been left as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ArchiveFailure(pub JobError<DatabaseError>);

#[derive(Default)]
pub(super) struct Archive {
    pub history: History,
    /// Why the history is missing or out of date.
    pub failure: Option<ArchiveFailure>,
    /// The record's generation when the history was read.
    read_at: Option<u32>,
    /// The record's generation when the update under way was asked for, and the rows that it has.
    asked: Option<(u32, Log)>,
}

impl Archive {
    /// What to ask of the worker, if the history is out of date or there are rows to move.
    pub fn refresh(&mut self, saves: &mut Saves) -> Option<Update> {
        let record = trainer(saves);
        if record.archived().is_none() {
            (self.history, self.failure, self.read_at) = Default::default();
        }
        let has_work = record.needs_archiving() || self.is_out_of_date(&record);
        (has_work && self.asked.is_none()).then(|| self.ask(&record))
    }

    /// Asks even if the record knows of no archive, which is so after the record was lost.
    pub fn ask(&mut self, record: &Trainer) -> Update {
        let rows = match record.needs_archiving() {
            true => record.rows(),
            false => Log::default(),
        };
        self.asked = Some((record.generation(), rows.clone()));
        let known = record.archived().cloned().unwrap_or_default();
        Update { rows, known }
    }

    /// Whether to wait for the history. After a failure, nobody is kept waiting for the next try.
    pub fn is_awaited(&self, saves: &mut Saves) -> bool {
        self.asked.is_some() && self.failure.is_none() && !self.is_read(saves)
    }

    /// Whether the history holds all that is archived.
    pub fn is_read(&self, saves: &mut Saves) -> bool {
        !self.is_out_of_date(&trainer(saves))
    }

    /// Takes in the worker's reply, and gives what to ask next.
    pub fn receive(
        &mut self,
        reply: Result<Updated, ArchiveFailure>,
        saves: &mut Saves,
    ) -> Option<Update> {
        let (generation, mut rows) = self.asked.take()?;
        saves.sync(Trainer::KEY);
        let was_reset = !rows.is_empty() && saves.get::<Trainer>(Trainer::KEY).is_none();
        let updated = match reply {
            Err(failure) => {
                self.failure = (!self.is_read(saves)).then_some(failure);
                return None;
            }
            Ok(_) if was_reset || trainer(saves).generation() != generation => {
                return self.refresh(saves);
            }
            Ok(updated) => updated,
        };
        if !updated.has_rows {
            rows = Log::default();
        }
        let has_changed = !rows.is_empty() || trainer(saves).is_behind(&updated.totals);
        if has_changed {
            (saves.edit_or_default::<Trainer>(Trainer::KEY)).note_archived(&rows, updated.totals);
        }
        (self.history, self.failure) = (updated.history, None);
        self.read_at = Some(trainer(saves).generation());
        has_changed.then(|| self.refresh(saves))?
    }

    fn is_out_of_date(&self, record: &Trainer) -> bool {
        record.archived().is_some() && self.read_at != Some(record.generation())
    }
}

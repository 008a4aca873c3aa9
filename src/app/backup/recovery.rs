//! What a held tab does: wait for the restore that holds it, or undo one whose page was killed.

use std::any::Any;

use super::{
    Failure,
    replace::{self, Values},
};
use crate::{
    app::{
        flow::{Context, Effect, Flow},
        saves::REPLACING_KEY,
    },
    common::database::{DatabaseError, Write},
};

/// Where a browser has no Web Locks, a restore that is still alive is given this long to finish.
const GRACE_MILLIS: u32 = 10_000;

#[derive(Default)]
pub struct Recovery {
    is_working: bool,
    lock: Option<Box<dyn Any>>,
    problem: Option<Failure>,
}

pub enum Intent {
    Start,
    SavesChanged,
    /// With whether it really keeps other tabs out.
    Locked(Result<(Box<dyn Any>, bool), DatabaseError>),
    Due,
    Read(Result<Option<String>, Failure>),
    Undone,
    /// The player will not wait for a database that does not open.
    GiveUp,
}

pub enum Request {
    Lock,
    Read(String),
    /// Its outcome does not matter: an undo entry is only ever used under its own mark.
    Forget(Write),
}

#[derive(Debug, PartialEq)]
pub struct Undone;

impl Recovery {
    pub fn problem(&self) -> Option<&Failure> {
        self.problem.as_ref()
    }

    fn fail(&mut self, cause: Failure) -> Vec<Effect<Self>> {
        *self = Self::default();
        self.problem = Some(cause);
        Vec::new()
    }

    fn release(&mut self, cx: &mut Context) -> Vec<Effect<Self>> {
        if let Err(fault) = cx.saves.backend().remove(REPLACING_KEY) {
            return self.fail(Failure::Storage(fault));
        }
        cx.saves.resume();
        *self = Self::default();
        vec![Effect::Cancel(())]
    }
}

impl Flow for Recovery {
    type Intent = Intent;
    type Request = Request;
    type Task = ();
    type Message = Undone;

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Vec<Effect<Self>> {
        let Ok(Some(id)) = cx.saves.backend().get(REPLACING_KEY) else {
            cx.saves.resume();
            *self = Self::default();
            return vec![Effect::Cancel(())];
        };
        let request = match intent {
            Intent::Start if self.is_working => return Vec::new(),
            Intent::SavesChanged => return Vec::new(),
            Intent::Start | Intent::Locked(Err(_)) => Request::Lock,
            Intent::Locked(Ok((lock, is_exclusive))) => {
                self.lock = Some(lock);
                if !is_exclusive {
                    return vec![Effect::After((), GRACE_MILLIS, Intent::Due)];
                }
                Request::Read(replace::undo_key(&id))
            }
            Intent::Due => Request::Read(replace::undo_key(&id)),
            Intent::Read(Err(cause)) => return self.fail(cause),
            Intent::Read(Ok(None)) | Intent::GiveUp => return self.release(cx),
            Intent::Read(Ok(Some(text))) => {
                let Ok(old) = serde_json::from_str::<Values>(&text) else {
                    return self.fail(DatabaseError::Failed.into());
                };
                if let Err(fault) = old.store(cx.saves.backend()) {
                    return self.fail(Failure::Storage(fault));
                }
                Request::Forget(replace::forget_undo())
            }
            Intent::Undone => {
                let mut effects = self.release(cx);
                effects.push(Effect::Warn(Undone));
                return effects;
            }
        };
        (self.is_working, self.problem) = (true, None);
        vec![Effect::Ask((), request)]
    }

    fn on_saves_changed() -> Option<Intent> {
        Some(Intent::SavesChanged)
    }
}

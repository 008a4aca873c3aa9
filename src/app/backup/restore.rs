//! Restoring a backup: check all of it, show what it holds, and only then change anything.

use std::{any::Any, mem};

pub use super::preview::{Gap, Preview};
use super::{
    Access, Arrival, Commit, Contents, Failure, Holdings, Mode, Plan, Staged, Survey, catalog,
    merge::Merge,
    preview::{checked, gaps},
    replace::{self, Values},
};
use crate::app::{
    flow::{Context, Effect, Flow},
    library::upkeep::ImportUnderWay,
    saves::{REPLACING_KEY, Saves},
};

/// `File` is whatever stands for the file that the player chose.
pub struct Restore<File> {
    step: Step<File>,
    is_open: bool,
    fraction: f64,
    outcome: Option<Outcome>,
}

enum Step<File> {
    Choosing(Option<Failure>),
    Reading(File),
    Checked(File, Box<Contents>, Preview),
    Locking(File, Box<Contents>, Mode),
    Writing(Box<Work>, Phase),
}

/// What a restore that has the lock is waiting for.
enum Phase {
    Staging(Mode),
    Merging,
    KeepingUndo {
        new: Values,
        old: Values,
    },
    Replacing {
        new: Values,
        old: Values,
    },
    /// A commit that failed may have been the second try of one that did not.
    Checking(Values, Values, Failure),
    Discarding(Failure),
}

struct Work {
    contents: Contents,
    survey: Survey,
    held: Holdings,
    staged: Staged,
    id: String,
    _lock: Box<dyn Any>,
}

/// What the dialog shows.
#[derive(Clone, Debug, PartialEq)]
pub enum Screen {
    Choosing(Option<Failure>),
    Reading,
    Checked(Preview),
    Restoring,
}

/// How the latest restore ended, if it went through.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub arrivals: Vec<Arrival>,
    pub gaps: Vec<Gap>,
}

pub enum Intent<File> {
    Open,
    /// A restore that has been confirmed goes on.
    Close,
    Choose(File),
    Confirm(Mode),
    DismissOutcome,
    Progressed(f64),
    Inspected(Result<Contents, Failure>),
    Locked(Result<Access, Failure>),
    Staged(Result<Staged, Failure>),
    Written(Result<(), Failure>),
    Read(Result<Option<String>, Failure>),
}

pub enum Request<File> {
    Inspect(File),
    Lock,
    Stage(File, Plan),
    Commit(Commit),
    Read(String),
    /// Removes these staged chunks, except any that a collection uses.
    Discard(Vec<String>),
}

#[derive(Debug, PartialEq)]
pub enum Message {
    Restored,
    RestoredInPart,
    NotRestored(Failure),
}

type Effects<File> = Vec<Effect<Restore<File>>>;

impl<File> Default for Restore<File> {
    fn default() -> Self {
        Self {
            step: Step::Choosing(None),
            is_open: false,
            fraction: 0.0,
            outcome: None,
        }
    }
}

impl<File: Clone + 'static> Flow for Restore<File> {
    type Intent = Intent<File>;
    type Request = Request<File>;
    type Task = ();
    type Message = Message;

    fn handle(&mut self, intent: Intent<File>, cx: &mut Context) -> Effects<File> {
        match intent {
            Intent::Open | Intent::Close => {
                self.is_open = matches!(intent, Intent::Open);
                if self.screen() != Screen::Restoring {
                    self.step = Step::Choosing(None);
                    return vec![Effect::Cancel(())];
                }
            }
            Intent::DismissOutcome => self.outcome = None,
            Intent::Progressed(fraction) => self.fraction = fraction,
            _ => return (self.advance(intent, cx)).unwrap_or_else(|cause| self.fail(cause)),
        }
        Vec::new()
    }
}

impl<File: Clone + 'static> Restore<File> {
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    pub fn screen(&self) -> Screen {
        match &self.step {
            Step::Choosing(problem) => Screen::Choosing(problem.clone()),
            Step::Reading(_) => Screen::Reading,
            Step::Checked(.., preview) => Screen::Checked(preview.clone()),
            Step::Locking(..) | Step::Writing(..) => Screen::Restoring,
        }
    }

    /// How much of the file has been read.
    pub fn fraction(&self) -> f64 {
        self.fraction
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    fn advance(
        &mut self,
        intent: Intent<File>,
        cx: &mut Context,
    ) -> Result<Effects<File>, Failure> {
        Ok(
            match (mem::replace(&mut self.step, Step::Choosing(None)), intent) {
                (Step::Choosing(_), Intent::Choose(file)) => {
                    (self.fraction, self.outcome) = (0.0, None);
                    self.ask(Step::Reading(file.clone()), Request::Inspect(file))
                }
                (Step::Reading(file), Intent::Inspected(contents)) => {
                    let contents = checked(contents?)?;
                    let preview = Preview::of(&contents);
                    self.step = Step::Checked(file, Box::new(contents), preview);
                    Vec::new()
                }
                (Step::Checked(file, contents, preview), Intent::Confirm(mode))
                    if mode == Mode::Merge || preview.can_replace() =>
                {
                    self.fraction = 0.0;
                    self.ask(Step::Locking(file, contents, mode), Request::Lock)
                }
                (Step::Locking(file, contents, mode), Intent::Locked(access)) => {
                    self.stage(file, *contents, mode, access?, cx)?
                }
                (Step::Writing(mut work, Phase::Staging(mode)), Intent::Staged(staged)) => {
                    work.staged = staged?;
                    match mode {
                        Mode::Merge => self.commit_merge(work, cx.saves),
                        Mode::Replace => self.keep_undo(work, cx),
                    }
                }
                (Step::Writing(work, phase), Intent::Written(written)) => {
                    self.written(work, phase, written, cx.saves)?
                }
                (Step::Writing(work, Phase::Checking(new, old, cause)), Intent::Read(undo)) => {
                    match undo {
                        Ok(Some(_)) => self.undo(work, &old, cause, cx.saves),
                        Ok(None) => self.finish_replacing(&work, &new, cx.saves),
                        // The tabs stay held, and recovery asks again.
                        Err(_) => Vec::new(),
                    }
                }
                (step, _) => {
                    self.step = step;
                    Vec::new()
                }
            },
        )
    }

    fn stage(
        &mut self,
        file: File,
        mut contents: Contents,
        mode: Mode,
        Access { lock, survey }: Access,
        cx: &mut Context,
    ) -> Result<Effects<File>, Failure> {
        let saves = &mut *cx.saves;
        let needs_database = mode == Mode::Replace || contents.holdings != Holdings::default();
        let held = match survey.holdings.clone() {
            Err(cause) if needs_database => return Err(cause),
            held => held.unwrap_or_default(),
        };
        // An id is any word that a collection's author chose, so another app may be using it.
        let (_, mut taken_ids) = catalog::partition(saves, &survey);
        let is_collection = |key: &String| contents.collections.iter().any(|it| it.id == *key);
        if let (Mode::Replace, Some(id)) = (mode, taken_ids.iter().find(|it| is_collection(it))) {
            return Err(Failure::IdInUse(id.clone()));
        }
        (contents.local).retain(|key, _| is_collection(key) || !taken_ids.contains(key));
        taken_ids.extend_from_slice(&survey.bundled_ids);

        let collections = contents.collections.clone();
        if !collections.is_empty() {
            ImportUnderWay::mark(saves);
            // It only hastens a sweep, and must not make a full store look like lost progress.
            if !saves.is_stored(ImportUnderWay::KEY) {
                saves.remove(ImportUnderWay::KEY);
            }
        }
        let is_database_open = survey.holdings.is_ok();
        let work = Box::new(Work {
            contents,
            survey,
            held,
            staged: Staged::default(),
            id: cx.seed.to_string(),
            _lock: lock,
        });
        let plan = Plan {
            mode,
            collections,
            taken_ids,
        };
        Ok(match is_database_open {
            true => self.write(work, Phase::Staging(mode), Request::Stage(file, plan)),
            false => self.finish(&work, work.merge().apply(saves), saves),
        })
    }

    /// The database goes first. After a kill between the two stores, merging again does the rest.
    fn commit_merge(&mut self, work: Box<Work>, saves: &mut Saves) -> Effects<File> {
        let (ours, _) = catalog::partition(saves, &work.survey);
        let mut commit = work.staged.commit.clone();
        commit.batch.extend(work.merge().writes(ours));
        self.write(work, Phase::Merging, Request::Commit(commit))
    }

    /// From here until the end, every tab is held and writes nothing.
    fn keep_undo(&mut self, work: Box<Work>, cx: &mut Context) -> Effects<File> {
        let (ours, _) = catalog::partition(cx.saves, &work.survey);
        let mut incoming = work.contents.local.clone();
        // A collection that is damaged in the backup stays as it is here, with its progress.
        let stays = |key: &String| {
            let mut damaged = (work.contents.collections.iter()).filter(|it| it.digest.is_none());
            work.held.collection_ids.contains(key) && damaged.any(|it| it.id == *key)
        };
        incoming.retain(|key, _| !stays(key));
        let id = work.id.clone();
        let new = Values::replacing(ours.into_keys().filter(|key| !stays(key)), incoming, &id);
        let old = new.before(cx.saves.backend());
        let old = old.and_then(|old| cx.saves.mark_replacing(&id).map(|()| old));
        match old {
            Ok(old) => {
                let request = Request::Commit(old.keep_for_undo(&id).into());
                self.write(work, Phase::KeepingUndo { new, old }, request)
            }
            Err(fault) => self.discard(work, Failure::Storage(fault)),
        }
    }

    fn written(
        &mut self,
        work: Box<Work>,
        phase: Phase,
        written: Result<(), Failure>,
        saves: &mut Saves,
    ) -> Result<Effects<File>, Failure> {
        Ok(match (phase, written) {
            (Phase::Merging, Ok(())) => self.finish(&work, work.merge().apply(saves), saves),
            (Phase::KeepingUndo { new, old }, Ok(())) => match new.store(saves.backend()) {
                Ok(()) => {
                    let mut commit = work.staged.commit.clone();
                    commit.batch.push(replace::forget_undo());
                    self.write(work, Phase::Replacing { new, old }, Request::Commit(commit))
                }
                Err(fault) => self.undo(work, &old, Failure::Storage(fault), saves),
            },
            (Phase::KeepingUndo { old, .. }, Err(cause)) => self.undo(work, &old, cause, saves),
            (Phase::Replacing { new, .. }, Ok(())) => self.finish_replacing(&work, &new, saves),
            (Phase::Replacing { new, old }, Err(cause)) => {
                let request = Request::Read(replace::undo_key(&work.id));
                self.write(work, Phase::Checking(new, old, cause), request)
            }
            (Phase::Merging, Err(cause)) => self.discard(work, cause),
            (Phase::Discarding(cause), _) => return Err(cause),
            (phase @ (Phase::Staging(_) | Phase::Checking(..)), _) => {
                self.step = Step::Writing(work, phase);
                Vec::new()
            }
        })
    }

    fn undo(
        &mut self,
        work: Box<Work>,
        old: &Values,
        cause: Failure,
        saves: &mut Saves,
    ) -> Effects<File> {
        match old.store(saves.backend()) {
            Ok(()) => {
                release(saves);
                self.discard(work, cause)
            }
            // The tabs stay held, and recovery tries again.
            Err(_) => self.fail(cause),
        }
    }

    fn discard(&mut self, work: Box<Work>, cause: Failure) -> Effects<File> {
        let request = Request::Discard(work.staged.commit.chunks.clone());
        self.write(work, Phase::Discarding(cause), request)
    }

    fn finish_replacing(&mut self, work: &Work, new: &Values, saves: &mut Saves) -> Effects<File> {
        // Another tab's last write can have crossed the mark that holds it.
        _ = new.store(saves.backend());
        release(saves);
        self.finish(work, work.contents.inventory(), saves)
    }

    fn finish(&mut self, work: &Work, arrivals: Vec<Arrival>, saves: &mut Saves) -> Effects<File> {
        saves.tell_every_flow();
        let mut gaps = gaps(&work.contents);
        gaps.extend((!saves.is_all_saved()).then_some(Gap::NotSaved));
        let effect = match gaps.is_empty() {
            true => Effect::Notify(Message::Restored),
            false => Effect::Warn(Message::RestoredInPart),
        };
        (self.is_open, self.outcome) = (false, Some(Outcome { arrivals, gaps }));
        vec![effect]
    }

    fn fail(&mut self, cause: Failure) -> Effects<File> {
        self.step = Step::Choosing(Some(cause.clone()));
        Vec::from_iter((!self.is_open).then_some(Effect::Warn(Message::NotRestored(cause))))
    }

    fn write(&mut self, work: Box<Work>, phase: Phase, request: Request<File>) -> Effects<File> {
        // Held tabs show no screen, and so no dialog.
        self.is_open &= !matches!(phase, Phase::KeepingUndo { .. });
        self.ask(Step::Writing(work, phase), request)
    }

    fn ask(&mut self, step: Step<File>, request: Request<File>) -> Effects<File> {
        self.step = step;
        vec![Effect::Ask((), request)]
    }
}

impl Work {
    fn merge(&self) -> Merge<'_> {
        Merge {
            held: &self.held,
            backup: &self.contents,
            staged: &self.staged,
        }
    }
}

fn release(saves: &mut Saves) {
    // If this fails the tabs stay held, and recovery tries again.
    _ = saves.backend().remove(REPLACING_KEY);
    saves.resume();
}

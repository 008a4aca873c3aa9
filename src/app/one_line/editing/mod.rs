//! The editor's workflow: keeping the draft saved and judged, and starting another.
//!
//! It lasts for the visit, so a play-test keeps the undo history, and a save that is waiting for the
//! solver outlasts the screen.

mod saving;
mod status;

use std::{rc::Rc, sync::Arc};

use saving::{Destination, PendingSave};
pub use status::Status;

use super::routes;
use crate::{
    app::{
        failure::WorkerFailure,
        flow::{Context, Effect, Flow},
        saves::Saves,
    },
    one_line::{
        Level,
        advice::{Rating, Verdict},
        editor::{Action, Draft, Editor, Event, Focus, Origin, Refusal, SavedDraft},
        my_levels::{LevelKey, MyLevels},
    },
};

/// Lets a run of key presses finish before the solver starts.
const SETTLE_MILLIS: u32 = 120;

pub struct Editing {
    editor: Editor,
    /// The name of a blank board.
    untitled: String,
    /// While `is_judging`, it is about an earlier board.
    status: Status,
    is_judging: bool,
    /// The board that the solver was last asked about.
    asked: Option<Arc<Level>>,
    /// How many editor screens are up. A new one comes before the old one goes.
    screens: usize,
    question: Option<Question>,
    /// The draft to open once the unsaved work in this one is dealt with.
    next: Option<Draft>,
    pending: Option<PendingSave>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// Whether to give up the draft for another.
    UnsavedWork,
    /// Whether to put the draft in the place of this saved level.
    Overwrite(LevelKey, Origin),
}

/// What a draft starts from.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Blank,
    Copy(Arc<Level>),
    Saved(LevelKey),
    /// The draft from a backup that has this identity.
    Other(u64),
}

pub enum Intent {
    ScreenOpened,
    ScreenClosed,
    SavesChanged,
    Edit(Action),
    /// An action whose outcome is spoken.
    Key(Action),
    Start(Source),
    PlayTest,
    /// Replaces the draft's own level, and asks first unless that is plainly what is meant.
    Save,
    /// For a button that does not say which level it would replace. It asks before replacing any.
    SaveOrAsk,
    SaveAsNew,
    /// Answers the question with the choice that gives something up.
    Confirm,
    Dismiss,
    Settled,
    Judged(Task, Result<Verdict, WorkerFailure>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Verdict,
    Save,
}

/// To judge a level, and answer with [`Intent::Judged`] for this task.
#[derive(Clone, Debug, PartialEq)]
pub struct Judge(pub Task, pub Arc<Level>);

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Refused(Refusal),
    Focus(Focus),
    NothingToPlay(Status),
    Saved,
    SavedAsNew,
    OnlyInMemory,
    Unfit(Status),
    Full,
}

type Effects = Vec<Effect<Editing>>;

impl Flow for Editing {
    type Intent = Intent;
    type Request = Judge;
    type Task = Task;
    type Message = Message;

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Effects {
        match intent {
            Intent::ScreenOpened => {
                self.screens += 1;
                self.catch_up(cx);
            }
            Intent::ScreenClosed => {
                self.screens = self.screens.saturating_sub(1);
                self.editor.apply(Action::CancelPress);
            }
            Intent::Edit(action) => return self.edit(action, cx),
            Intent::Key(action) => {
                let mut effects = self.edit(action, cx);
                effects.push(Effect::Announce(Message::Focus(self.editor.focus())));
                return effects;
            }
            Intent::Settled => {
                let ask = |level| Effect::Ask(Task::Verdict, Judge(Task::Verdict, level));
                return self.asked.clone().map(ask).into_iter().collect();
            }
            Intent::Judged(Task::Verdict, outcome) => {
                self.status = outcome.map_or_else(Status::NoAnswer, Status::Judged);
                self.is_judging = false;
                return Vec::new();
            }
            other => {
                self.catch_up(cx);
                let mut effects = self.decide(other, cx);
                effects.extend(self.review());
                return effects;
            }
        }
        self.review()
    }

    fn on_saves_changed() -> Option<Intent> {
        Some(Intent::SavesChanged)
    }
}

impl Editing {
    pub fn new(untitled: String, saves: &mut Saves) -> Self {
        let draft = stored(saves).draft().cloned();
        Self {
            editor: Editor::new(draft.unwrap_or_else(|| Draft::blank(&untitled))),
            untitled,
            status: Status::Unjudged,
            is_judging: false,
            asked: None,
            screens: 0,
            question: None,
            next: None,
            pending: None,
        }
    }

    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    pub fn is_judging(&self) -> bool {
        self.is_judging
    }

    pub fn is_saving(&self) -> bool {
        self.pending.is_some()
    }

    pub fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    /// The draft as a level, or what keeps it from being one.
    pub fn level(&self) -> Result<Level, Status> {
        Ok(self.editor.draft().puzzle.clone().try_into()?)
    }

    /// The draft with the solver's difficulty, once the solver has answered.
    pub fn level_to_share(&self) -> Option<Level> {
        let mut level = self.level().ok().filter(|_| !self.is_judging)?;
        if let Some(Rating::Difficulty(difficulty)) = self.rating_of(&level) {
            level.set_difficulty(difficulty);
        }
        Some(level)
    }

    /// The intents that must see what other tabs have done.
    fn decide(&mut self, intent: Intent, cx: &mut Context) -> Effects {
        match intent {
            Intent::Start(source) => {
                self.next = self.draft_from(source, cx.saves);
                self.offer_next(cx);
                vec![Effect::Navigate(routes::EDITOR.into())]
            }
            Intent::PlayTest => vec![match self.level() {
                Ok(_) => Effect::Navigate(routes::PLAY_TEST.into()),
                Err(status) => Effect::Notify(Message::NothingToPlay(status)),
            }],
            Intent::Save => self.save_or_ask(Draft::continues, cx),
            Intent::SaveOrAsk => self.save_or_ask(|_, _| false, cx),
            Intent::SaveAsNew => self.save(Destination::New, cx),
            Intent::Confirm => match self.question.take() {
                Some(Question::Overwrite(key, seen)) => self.save(Destination::Over(key, seen), cx),
                Some(Question::UnsavedWork) => {
                    self.open_next(cx);
                    Vec::new()
                }
                None => Vec::new(),
            },
            Intent::Dismiss => {
                (self.question, self.next) = (None, None);
                Vec::new()
            }
            Intent::Judged(_, outcome) => self.finish_save(outcome.ok().map(|it| it.rating()), cx),
            _ => Vec::new(),
        }
    }

    fn edit(&mut self, action: Action, cx: &mut Context) -> Effects {
        if matches!(action, Action::Undo | Action::Redo) {
            self.detach_pending_save();
        }
        match self.editor.apply(action) {
            None => Vec::new(),
            Some(Event::Refused(refusal)) => vec![Effect::Notify(Message::Refused(refusal))],
            Some(Event::Changed) => {
                self.store_draft(cx);
                self.review()
            }
        }
    }

    fn store_draft(&self, cx: &mut Context) {
        let saved: &mut SavedDraft = cx.saves.edit_or_default(SavedDraft::KEY);
        saved.set(self.editor.draft().clone(), cx.now.wall);
    }

    /// Takes up what another tab, My levels, a restore or a reset has done.
    fn catch_up(&mut self, cx: &mut Context) {
        cx.saves.sync(SavedDraft::KEY);
        cx.saves.sync(MyLevels::KEY);
        match stored(cx.saves).draft() {
            Some(draft) if draft != self.editor.draft() => {
                self.detach_pending_save();
                self.editor.apply(Action::Open(draft.clone()));
            }
            None if !self.editor.draft().is_blank() => {
                self.editor = Editor::new(Draft::blank(&self.untitled));
                (self.question, self.next, self.pending) = (None, None, None);
            }
            _ => {}
        }
        let (levels, draft) = (my_levels(cx.saves), self.editor.draft());
        if let (Some(saved), Some(origin)) = (draft.saved_in(&levels), &draft.origin)
            && origin.name != saved.level.name
        {
            self.editor.follow_rename(saved);
            self.store_draft(cx);
        }
    }

    /// Has the solver look at the draft if it is on screen and its board has changed.
    fn review(&mut self) -> Effects {
        let has_failed = matches!(self.status, Status::NoAnswer(_));
        if self.screens == 0 && !self.is_judging && !has_failed {
            return Vec::new();
        }
        match self.level() {
            Ok(level) if self.screens > 0 && self.was_asked_about(&level) => return Vec::new(),
            Ok(level) if self.screens > 0 => {
                (self.asked, self.is_judging) = (Some(level.into()), true);
                return vec![Effect::After(Task::Verdict, SETTLE_MILLIS, Intent::Settled)];
            }
            Ok(_) => self.status = Status::Unjudged,
            Err(status) => self.status = status,
        }
        (self.asked, self.is_judging) = (None, false);
        vec![Effect::Cancel(Task::Verdict)]
    }

    fn was_asked_about(&self, level: &Level) -> bool {
        self.asked.as_ref().is_some_and(|asked| {
            (asked.board(), asked.start_hint) == (level.board(), level.start_hint)
                && asked.elements == level.elements
        })
    }

    fn rating_of(&self, level: &Level) -> Option<Rating> {
        match &self.status {
            Status::Judged(verdict) if !self.is_judging && self.was_asked_about(level) => {
                Some(verdict.rating())
            }
            _ => None,
        }
    }

    fn draft_from(&self, source: Source, saves: &mut Saves) -> Option<Draft> {
        match source {
            Source::Blank => Some(Draft::blank(&self.untitled)),
            Source::Copy(level) => Some(Draft::copy_of(&level)),
            Source::Saved(key) => my_levels(saves).get(key).map(Draft::of),
            Source::Other(identity) => (stored(saves).others().iter())
                .find(|other| other.puzzle.identity() == identity)
                .cloned(),
        }
    }

    /// Opens the next draft, or asks what to do with the unsaved work that it would replace.
    fn offer_next(&mut self, cx: &mut Context) {
        if self.next.is_some() && self.editor.draft().is_missing_from(&my_levels(cx.saves)) {
            self.question = Some(Question::UnsavedWork);
        } else {
            self.open_next(cx);
        }
    }

    fn open_next(&mut self, cx: &mut Context) {
        if let Some(draft) = self.next.take() {
            let identity = draft.puzzle.identity();
            self.detach_pending_save();
            self.editor.apply(Action::Open(draft));
            self.store_draft(cx);
            let saved: &mut SavedDraft = cx.saves.edit_or_default(SavedDraft::KEY);
            saved.remove_other(identity, cx.now.wall);
        }
    }
}

fn stored(saves: &mut Saves) -> Rc<SavedDraft> {
    saves.get_or_default(SavedDraft::KEY)
}

fn my_levels(saves: &mut Saves) -> Rc<MyLevels> {
    saves.get_or_default(MyLevels::KEY)
}

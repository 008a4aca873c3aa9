//! Saving the draft in My levels, with the solver's difficulty and over no level but the agreed one.

use super::{Editing, Effects, Judge, Message, Question, Task, my_levels};
use crate::{
    app::flow::{Context, Effect},
    one_line::{
        Level,
        advice::Rating,
        editor::{Draft, Origin},
        my_levels::{LevelKey, MyLevels, SavedLevel},
    },
};

pub(super) enum Destination {
    New,
    /// The level under this key, as the player last saw it.
    Over(LevelKey, Origin),
}

/// A save that waits for the solver.
pub(super) struct PendingSave {
    level: Level,
    destination: Destination,
    /// Whether the editor still holds the draft that this was taken from.
    is_of_draft: bool,
}

impl Editing {
    pub(super) fn save_or_ask(
        &mut self,
        is_plain: fn(&Draft, &SavedLevel) -> bool,
        cx: &mut Context,
    ) -> Effects {
        let (levels, draft) = (my_levels(cx.saves), self.editor.draft());
        let Some(saved) = draft.saved_in(&levels) else {
            return self.save(Destination::New, cx);
        };
        let (key, seen) = (saved.key, Origin::of(&saved.level));
        let loses_nothing = saved.level.identity() == draft.puzzle.identity();
        if loses_nothing || is_plain(draft, saved) {
            return self.save(Destination::Over(key, seen), cx);
        }
        self.question = Some(Question::Overwrite(key, seen));
        Vec::new()
    }

    pub(super) fn save(&mut self, destination: Destination, cx: &mut Context) -> Effects {
        self.question = None;
        // One save at a time. The next draft is offered again once this one is done.
        if self.is_saving() {
            return Vec::new();
        }
        let level = match self.level() {
            Ok(level) => level,
            Err(status) => {
                self.next = None;
                return vec![Effect::Warn(Message::Unfit(status))];
            }
        };
        let (rating, judge) = (
            self.rating_of(&level),
            Judge(Task::Save, level.clone().into()),
        );
        self.pending = Some(PendingSave {
            level,
            destination,
            is_of_draft: true,
        });
        match rating {
            Some(_) => self.finish_save(rating, cx),
            None => vec![Effect::Ask(Task::Save, judge)],
        }
    }

    pub(super) fn detach_pending_save(&mut self) {
        if let Some(pending) = &mut self.pending {
            pending.is_of_draft = false;
        }
    }

    /// With no rating, because the solver could not be run, My levels asks for one later.
    pub(super) fn finish_save(&mut self, rating: Option<Rating>, cx: &mut Context) -> Effects {
        let Some(mut pending) = self.pending.take() else {
            return Vec::new();
        };
        let levels: &mut MyLevels = cx.saves.edit_or_default(MyLevels::KEY);
        let replaced = pending.agreed_key(levels);
        let Ok(saved) = levels.save(replaced, pending.level, rating, cx.now.wall) else {
            self.next = None;
            return vec![Effect::Warn(Message::Full)];
        };
        let is_second = replaced.is_none() && self.editor.draft().saved_in(levels).is_some();
        if pending.is_of_draft {
            self.editor.link_to(&saved);
            self.store_draft(cx);
        }
        self.offer_next(cx);
        vec![match cx.saves.is_stored(MyLevels::KEY) {
            true if is_second => Effect::Notify(Message::SavedAsNew),
            true => Effect::Notify(Message::Saved),
            false => Effect::Warn(Message::OnlyInMemory),
        }]
    }
}

impl PendingSave {
    /// The level to replace. If it was redrawn during the wait it is left alone, and if it was
    /// renamed it keeps that name.
    fn agreed_key(&mut self, levels: &MyLevels) -> Option<LevelKey> {
        let Destination::Over(key, seen) = &self.destination else {
            return None;
        };
        let now = Origin::of(&levels.get(*key)?.level);
        if now.board != seen.board {
            return None;
        }
        if now.name != seen.name {
            self.level.rename(&now.name);
        }
        Some(*key)
    }
}

//! Where the player stands in each mode, as it is saved.

use std::rc::Rc;

use super::{Mode, runs::sets::delete_sets};
use crate::{
    app::{flow::Context, saves::Saves},
    chess::{
        play::{Bookmark, LastPlayed, Preferences, Progress},
        trainer::{PuzzleRef, Trainer, Unfinished},
    },
    common::document::Document,
};

pub(super) fn preferences(saves: &mut Saves) -> Rc<Preferences> {
    saves.get_or_default(Preferences::KEY)
}

pub(super) fn trainer(saves: &mut Saves) -> Rc<Trainer> {
    saves.get_or_default(Trainer::KEY)
}

/// Only looks. The id could be another app's key, which opening would call damaged.
pub fn peek_progress(saves: &mut Saves, id: &str) -> Option<Progress> {
    let text = saves
        .text(id)
        .filter(|it| it.contains("\"collectionId\""))?;
    Some(Progress::decode(&text).ok()?.value)
}

/// Shows a solve in its collection, whichever mode dealt the puzzle.
pub(super) fn mark_solved(saves: &mut Saves, PuzzleRef { collection, id }: &PuzzleRef) {
    if !(saves.get_or_default::<Progress>(collection).solved).contains(id) {
        (saves.edit_or_default::<Progress>(collection)).mark_solved(collection, id);
    }
}

/// For a collection that the player has deleted. The results in it, and the rating, stay.
pub fn forget_collection(cx: &mut Context, id: &str) {
    cx.saves.remove(id);
    delete_sets(cx, |set| set.collection == id);
    let unfinished = cx.saves.edit::<Unfinished>(Unfinished::KEY);
    let modes = unfinished.map_or(Vec::new(), |it| it.forget_collection(id, cx.now.wall));
    if let Some(preferences) = cx.saves.edit::<Preferences>(Preferences::KEY) {
        (preferences.last_played).take_if(|last| last.route == id || modes.contains(&last.route));
    }
    if let Some(trainer) = cx.saves.edit::<Trainer>(Trainer::KEY) {
        trainer.retire_collection(id, cx.now.wall);
    }
}

/// In a collection, these are only for one that the library is known to have.
impl Mode {
    pub(super) fn place(&self, saves: &mut Saves) -> Option<(PuzzleRef, Bookmark)> {
        let (collection, bookmark) = match self {
            Self::Collection(id) => (id.clone(), saves.get::<Progress>(id)?.bookmark.clone()),
            _ => {
                let unfinished = saves.get::<Unfinished>(Unfinished::KEY)?;
                let (collection, bookmark) = unfinished.get(&self.route())?;
                (collection.into(), bookmark.clone())
            }
        };
        let id = bookmark.puzzle_id.clone();
        Some((PuzzleRef { collection, id }, bookmark))
    }

    /// Says whether the place reached storage.
    pub(super) fn save_place(
        &self,
        cx: &mut Context,
        collection: &str,
        bookmark: Bookmark,
    ) -> bool {
        if let Self::Collection(id) = self {
            let auto_advance = self.auto_advances(cx.saves);
            let progress = cx.saves.edit_or_default::<Progress>(id);
            progress.auto_advance = auto_advance;
            progress.record(id, bookmark, cx.now.wall);
            return cx.saves.is_stored(id);
        }
        let unfinished = cx.saves.edit_or_default::<Unfinished>(Unfinished::KEY);
        unfinished.set(&self.route(), collection, bookmark, cx.now.wall);
        cx.saves.is_stored(Unfinished::KEY)
    }

    pub(super) fn note_last_played(&self, saves: &mut Saves, last: LastPlayed) {
        if self.is_continued() && preferences(saves).last_played.as_ref() != Some(&last) {
            (saves.edit_or_default::<Preferences>(Preferences::KEY)).last_played = Some(last);
        }
    }

    pub(super) fn auto_advances(&self, saves: &mut Saves) -> bool {
        match (self, preferences(saves).auto_advance) {
            (Self::Collection(id), None) => saves.get_or_default::<Progress>(id).auto_advance,
            (_, chosen) => chosen == Some(true) && self.may_auto_advance(),
        }
    }

    pub(super) fn set_auto_advance(&self, saves: &mut Saves, on: bool) {
        (saves.edit_or_default::<Preferences>(Preferences::KEY)).auto_advance = Some(on);
        if let Self::Collection(id) = self
            && let Some(progress) = saves.edit::<Progress>(id)
        {
            progress.auto_advance = on;
        }
    }
}

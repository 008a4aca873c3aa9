//! Keeping a line of Relaxed play for the next visit to its level.

use super::{Loss, Play};
use crate::{
    app::flow::Context,
    one_line::play::{Lines, Phase, thin},
};

impl Play {
    pub(super) fn take_up_saved_line(&mut self, cx: &mut Context) {
        cx.saves.sync(Lines::RESTING_KEY);
        let saved = cx.saves.get_or_default::<Lines>(Lines::RESTING_KEY);
        self.game
            .rest_on(&saved.get(self.game.level().layout_hash()));
        if *self.game.phase() == Phase::Resting {
            self.has_saved_line = true;
            self.open_line();
        }
    }

    /// Saves the line if it can be carried on, and says whether it did. Otherwise it drops the one
    /// that was saved, unless stepping back may yet return to that.
    pub(super) fn save_line(&mut self, cx: &mut Context) -> bool {
        let (game, level) = (&self.game, self.game.level());
        let rests = game.is_relaxed() && matches!(game.phase(), Phase::Resting | Phase::Drawing(_));
        let may_return = game.is_relaxed() && Loss::of(game).is_some();
        if rests || (self.has_saved_line && !may_return) {
            let line = rests.then(|| thin::for_resting(game.judge(), level.unit()));
            let saved: &mut Lines = cx.saves.edit_or_default(Lines::RESTING_KEY);
            saved.set(level.layout_hash(), &line.unwrap_or_default(), cx.now.wall);
            saved.keep_newest(Lines::MOST_RESTING);
            self.has_saved_line = rests;
        }
        rests
    }
}

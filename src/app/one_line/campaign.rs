//! Playing the bundled levels. Only they change the player's progress.

use std::sync::Arc;

use super::{
    play::{Milestone, Scoring},
    routes,
};
use crate::{
    app::{failure::FetchError, flow::Context},
    one_line::{
        Level, LevelId,
        campaign::{Chapter, LAST_LEVEL, LEVEL_COUNT},
        level::read_levels,
        play::{GameState, Lines, Progress, SideProgress, thin},
    },
};

/// Scores the bundled level with this id.
pub struct CampaignLevel(pub LevelId);

impl Scoring for CampaignLevel {
    fn note(&self, milestone: Milestone, cx: &mut Context) {
        if !matches!(milestone, Milestone::Won | Milestone::Missed) {
            return;
        }
        let main: &mut Progress = cx.saves.edit_or_default(Progress::KEY);
        main.note_play(cx.now.wall);
        match (milestone, self.0) {
            (Milestone::Won, ..=LAST_LEVEL) => main.record_win(self.0, cx.now.wall),
            (Milestone::Won, _) => {
                let side: &mut SideProgress = cx.saves.edit_or_default(SideProgress::KEY);
                side.record_win(self.0);
            }
            _ => {}
        }
    }

    fn keep_picture(&self, game: &GameState, cx: &mut Context) {
        let line = thin::for_picture(game.judge().line(), game.level().unit());
        let pictures: &mut Lines = cx.saves.edit_or_default(Lines::PICTURES_KEY);
        pictures.set(self.0, &line, cx.now.wall);
    }
}

/// The player's progress on the main path and beside it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Campaign {
    pub main: Progress,
    pub side: SideProgress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Locked(Lock),
    Open,
    Solved,
}

/// What would open a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lock {
    /// Winning this level of the main path.
    Until(LevelId),
    /// Winning more of its own side chapter, in which this level is open.
    Behind(LevelId),
}

impl Campaign {
    pub fn access(&self, level: LevelId) -> Access {
        match Chapter::of(level).filter(|chapter| chapter.is_side()) {
            None if !self.main.is_unlocked(level) => Access::Locked(Lock::Until(level - 1)),
            None if self.main.is_completed(level) => Access::Solved,
            None => Access::Open,
            Some(_) if self.side.is_completed(level) => Access::Solved,
            Some(chapter) if !self.is_open(chapter) => {
                Access::Locked(Lock::Until(chapter.opens_after()))
            }
            Some(chapter) if self.side.waiting_in(chapter).any(|it| it == level) => Access::Open,
            Some(chapter) => {
                let first = self.side.waiting_in(chapter).next();
                Access::Locked(Lock::Behind(first.unwrap_or(level)))
            }
        }
    }

    pub fn is_open(&self, chapter: &Chapter) -> bool {
        self.main.is_unlocked(chapter.opens_after() + 1)
    }

    pub fn solved_among(&self, levels: impl Iterator<Item = LevelId>) -> usize {
        levels
            .filter(|&it| self.access(it) == Access::Solved)
            .count()
    }

    /// The level to offer: the main path's, or else any that is open beside it.
    pub fn next_level(&self) -> Option<LevelId> {
        let mut beside = LAST_LEVEL + 1..=LEVEL_COUNT;
        (self.main.next_level()).or_else(|| beside.find(|&it| self.access(it) == Access::Open))
    }

    /// Where a win of `level` leads, once it is recorded.
    pub fn onward(&self, level: LevelId) -> Onward {
        match Chapter::of(level) {
            Some(chapter) if chapter.is_side() => {
                let waiting = || self.side.waiting_in(chapter);
                let next = waiting().find(|&it| it > level).or(waiting().next());
                next.map_or(Onward::Map, Onward::Level)
            }
            _ if level == LAST_LEVEL => Onward::Ending,
            chapter if chapter == Chapter::of(level + 1) => Onward::Level(level + 1),
            _ => Onward::Chapter(level + 1),
        }
    }

    /// The side chapter that `level` opens, while the player has won nothing in it.
    pub fn branch_after(&self, level: LevelId) -> Option<&'static Chapter> {
        let side = Chapter::of(level)?.branch()?;
        (side.opens_after() == level && self.solved_among(side.levels()) == 0).then_some(side)
    }
}

/// Where a win leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Onward {
    Level(LevelId),
    /// To this level, which is the first of its chapter.
    Chapter(LevelId),
    Ending,
    /// From a side chapter that is finished.
    Map,
}

impl Onward {
    pub fn href(self) -> String {
        match self {
            Self::Level(id) | Self::Chapter(id) => routes::level(id),
            Self::Ending => routes::ENDING.into(),
            Self::Map => routes::LEVELS.into(),
        }
    }
}

/// How far the player has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    New,
    At(LevelId),
    Finished,
}

impl Standing {
    pub fn of(campaign: &Campaign) -> Self {
        match campaign.next_level() {
            _ if !campaign.main.has_played() => Self::New,
            Some(level) => Self::At(level),
            None => Self::Finished,
        }
    }

    /// The level that stands for the game on Home.
    pub fn level(self) -> LevelId {
        match self {
            Self::New => 1,
            Self::At(level) => level,
            Self::Finished => LAST_LEVEL,
        }
    }

    /// The board to carry on with.
    pub fn href(self) -> String {
        match self {
            Self::Finished => routes::ENDLESS.into(),
            _ => routes::level(self.level()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChapterError {
    Fetch(FetchError),
    Damaged(&'static Chapter),
}

/// The levels in the text of a chapter's file.
pub fn read_chapter(
    chapter: &'static Chapter,
    text: Result<String, FetchError>,
) -> Result<Vec<Arc<Level>>, ChapterError> {
    let levels = read_levels(&text.map_err(ChapterError::Fetch)?);
    let levels = levels.or(Err(ChapterError::Damaged(chapter)))?;
    Ok(levels.into_iter().map(Arc::new).collect())
}

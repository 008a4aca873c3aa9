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
        campaign::{Chapter, LAST_LEVEL},
        level::read_levels,
        play::Progress,
    },
};

/// Scores the bundled level with this id.
pub struct CampaignLevel(pub LevelId);

impl Scoring for CampaignLevel {
    fn note(&self, milestone: Milestone, cx: &mut Context) {
        let change = match milestone {
            Milestone::Won => Progress::record_win,
            Milestone::Missed => |progress: &mut Progress, _, now| progress.note_play(now),
            _ => return,
        };
        change(cx.saves.edit_or_default(Progress::KEY), self.0, cx.now.wall);
    }
}

/// Where a win leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Onward {
    Level(LevelId),
    /// To this level, which is the first of its chapter.
    Chapter(LevelId),
    Ending,
}

impl Onward {
    pub fn after(level: LevelId) -> Self {
        match Chapter::of(level + 1) {
            None => Self::Ending,
            next if next == Chapter::of(level) => Self::Level(level + 1),
            Some(_) => Self::Chapter(level + 1),
        }
    }

    pub fn href(self) -> String {
        match self {
            Self::Level(id) | Self::Chapter(id) => routes::level(id),
            Self::Ending => routes::ENDING.into(),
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
    pub fn of(progress: &Progress) -> Self {
        match progress.next_level() {
            _ if !progress.has_played() => Self::New,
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

//! The modes, the player's standing in them, and why one has no puzzle to give.

use crate::{
    app::chess::{ArchiveFailure, Halt, Mode},
    chess::{
        library::query::Filter,
        play::RatedLevel,
        trainer::{Rating, ThemeScore},
    },
    i18n::Words,
};

/// Its name. A collection goes by its own title, which this cannot know.
impl Words for Mode {
    fn words(&self) -> String {
        match self {
            Self::Collection(_) => t!(game_chess),
            Self::Rated => t!(chess_mode_rated),
            Self::Review { .. } => t!(chess_mode_review),
            Self::Theme(theme) => theme.words(),
            Self::Daily(_) => t!(chess_mode_daily),
            Self::LookThrough(list) => list.title.clone(),
        }
    }
}

impl Words for RatedLevel {
    fn words(&self) -> String {
        match self {
            Self::Easiest => t!(chess_level_easiest),
            Self::Easier => t!(chess_level_easier),
            Self::Normal => t!(chess_level_normal),
            Self::Harder => t!(chess_level_harder),
            Self::Hardest => t!(chess_level_hardest),
        }
    }
}

/// Empty if it lets everything through.
impl Words for Filter {
    fn words(&self) -> String {
        match (
            self.difficulty.map(|it| it.words()),
            self.tag.as_deref().map(super::tag),
        ) {
            (Some(difficulty), Some(theme)) => {
                t!(chess_filter_both, difficulty = difficulty, theme = theme)
            }
            (difficulty, theme) => difficulty.or(theme).unwrap_or_default(),
        }
    }
}

impl Words for Rating {
    fn words(&self) -> String {
        match self.provisional {
            true => t!(chess_provisional_rating, rating = self.value.to_string()),
            false => self.value.to_string(),
        }
    }
}

/// Empty until the theme has been tried.
impl Words for ThemeScore {
    fn words(&self) -> String {
        match self.tried {
            0 => String::new(),
            tried => t!(chess_theme_score, won = self.won, tried = tried),
        }
    }
}

impl Words for ArchiveFailure {
    fn words(&self) -> String {
        t!(chess_archive_unreadable, cause = self.0.words())
    }
}

impl Words for Halt {
    fn words(&self) -> String {
        match self {
            Self::NoCollection => t!(chess_no_collection),
            Self::NoPuzzle => t!(chess_no_puzzle),
            Self::PuzzleGone => t!(chess_puzzle_gone),
            Self::EmptyCollection => t!(chess_empty_collection),
            Self::AllSeen => t!(chess_all_seen),
            Self::ThemeExhausted => t!(chess_theme_exhausted),
            Self::NoReviews => t!(chess_no_reviews),
            Self::EarlyRoundOver => t!(chess_early_round_over),
            Self::NothingDue { wait_millis } => next_review(wait_millis.unsigned_abs()),
            Self::FutureDay => t!(chess_future_day),
            Self::DailyMissing => t!(chess_daily_missing),
            Self::Unreadable(error) => error.words(),
            Self::Archive(failure) => failure.words(),
            Self::Unplayable(error) => t!(chess_unplayable, cause = error.words()),
        }
    }
}

/// Rounded up, in the largest unit that the wait comes to.
fn next_review(millis: u64) -> String {
    let minutes = millis.div_ceil(60_000);
    match (minutes, minutes.div_ceil(60)) {
        (..60, _) => t!(chess_next_review_minutes, count = minutes),
        (_, hours @ ..24) => t!(chess_next_review_hours, count = hours),
        (_, hours) => t!(chess_next_review_days, count = hours.div_ceil(24)),
    }
}

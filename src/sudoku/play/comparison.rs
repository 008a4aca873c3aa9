//! How a finished game's time compares with the player's earlier ones at its level.

use super::{Bests, History, Record};

/// How many earlier games make the recent average.
const RECENT_GAMES: usize = 10;

/// Differences are in milliseconds, and whole seconds, as the times are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    First,
    BeatsBest(u64),
    BeatsAverage(u64),
    MatchesAverage,
    TrailsAverage(u64),
}

impl History {
    /// `archived` are the level's bests among the games that have left the history. Nothing, if
    /// those are all that there is to go by, and `record` does not beat them.
    pub fn compare(&self, record: &Record, archived: Option<Bests>) -> Option<Comparison> {
        let is_earlier =
            |it: &&Record| it.id != record.id && it.completed_at <= record.completed_at;
        let earlier: Vec<&Record> = self.at(Some(record.level)).filter(is_earlier).collect();
        let bests = earlier.iter().filter_map(|it| Bests::of(it));
        let seconds = record.time / 1000;
        if let Some(best) = bests.chain(archived).map(|it| it.time / 1000).min()
            && record.mark().is_none()
            && seconds < best
        {
            return Some(Comparison::BeatsBest((best - seconds) * 1000));
        }
        let recent = &earlier[earlier.len().saturating_sub(RECENT_GAMES)..];
        let total: u64 = recent.iter().map(|it| it.time / 1000).sum();
        let Some(average) = total.checked_div(recent.len() as u64) else {
            return archived.is_none().then_some(Comparison::First);
        };
        Some(match average.abs_diff(seconds) * 1000 {
            0 => Comparison::MatchesAverage,
            gap if seconds < average => Comparison::BeatsAverage(gap),
            gap => Comparison::TrailsAverage(gap),
        })
    }
}

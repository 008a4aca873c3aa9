//! What first tries add up to: a rating, and strong and weak themes.

use std::{cmp::Ordering, collections::BTreeMap};

use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use super::{FirstTry, PuzzleRef};
use crate::{chess::Theme, common::time::Timestamp};

/// Below Glicko's usual 1500, so that a newcomer's first puzzles are not discouraging.
const NEWCOMER: Glicko2Rating = Glicko2Rating {
    rating: 1200.0,
    deviation: 350.0,
    volatility: 0.06,
};
/// Most puzzle ratings are a model's estimate, so they are taken as uncertain too.
const PUZZLE_DEVIATION: f64 = 150.0;
const PROVISIONAL_DEVIATION: f64 = 110.0;
/// Fewer tries than this say nothing about a theme.
const MIN_THEME_TRIES: u32 = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Totals {
    pub tries: u32,
    pub won: u32,
    /// Wins and tries, by tag.
    themes: BTreeMap<String, (u32, u32)>,
    rated: Option<RatedPlay>,
    /// No archived row is later than this.
    pub(super) through: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct RatedPlay {
    rating: f64,
    deviation: f64,
    volatility: f64,
    first_at: Timestamp,
    last_at: Timestamp,
    last_puzzle: PuzzleRef,
    last_change: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub value: u16,
    pub provisional: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ThemeScore {
    pub theme: Theme,
    pub won: u32,
    pub tried: u32,
}

impl Totals {
    /// Tries must come in the order in which they were made.
    pub(super) fn add(&mut self, first: &FirstTry) {
        let count = |won: &mut u32, tried: &mut u32| {
            (*won, *tried) = (
                won.saturating_add(first.won.into()),
                tried.saturating_add(1),
            );
        };
        count(&mut self.won, &mut self.tries);
        for theme in &first.themes {
            let (won, tried) = self.themes.entry(theme.tag.into()).or_default();
            count(won, tried);
        }
        if first.rated {
            let (before, after) = (self.player(), rate(self.player(), first));
            self.rated = Some(RatedPlay {
                rating: after.rating,
                deviation: after.deviation,
                volatility: after.volatility,
                first_at: self.rated_between().map_or(first.at, |(began, _)| began),
                last_at: first.at,
                last_puzzle: first.puzzle.clone(),
                last_change: (after.rating.round() - before.rating.round()) as i32,
            });
        }
    }

    /// Adds `tries`, and gives the rating after each rated one.
    pub(super) fn add_all<'a>(&mut self, tries: impl Iterator<Item = &'a FirstTry>) -> Vec<u16> {
        let add = |first: &FirstTry| {
            self.add(first);
            first.rated.then(|| self.rating().value)
        };
        tries.filter_map(add).collect()
    }

    pub fn rating(&self) -> Rating {
        let player = self.player();
        Rating {
            value: player.rating.round() as u16,
            provisional: player.deviation > PROVISIONAL_DEVIATION,
        }
    }

    /// The difference that `puzzle` made to the rating, if it was the latest to make one.
    pub fn change_by(&self, puzzle: &PuzzleRef) -> Option<i32> {
        let rated = self.rated.as_ref()?;
        (rated.last_puzzle == *puzzle).then_some(rated.last_change)
    }

    /// The times of the first and the latest rated try.
    pub fn rated_between(&self) -> Option<(Timestamp, Timestamp)> {
        (self.rated.as_ref()).map(|rated| (rated.first_at, rated.last_at))
    }

    pub fn theme_score(&self, theme: Theme) -> ThemeScore {
        let (won, tried) = self.themes.get(theme.tag).copied().unwrap_or_default();
        ThemeScore { theme, won, tried }
    }

    /// Up to `count` of the best themes, and as many of the worst. None is in both lists.
    pub fn strongest_and_weakest(&self, count: usize) -> (Vec<ThemeScore>, Vec<ThemeScore>) {
        let percent = |score: &ThemeScore| u64::from(score.won) * 100 / u64::from(score.tried);
        let mut ranked: Vec<_> = (Theme::ALL.iter().map(|&theme| self.theme_score(theme)))
            .filter(|score| score.tried >= MIN_THEME_TRIES)
            .collect();
        ranked.sort_by_key(|score| (percent(score), score.won));
        // A theme is weak below the player's own average. Level with it, the majority decides.
        let average = ranked.iter().map(percent).sum::<u64>() / ranked.len().max(1) as u64;
        let weak_count = ranked.partition_point(|score| match percent(score).cmp(&average) {
            Ordering::Equal => average < 50,
            order => order.is_lt(),
        });
        let strongest = ranked.drain(weak_count..).rev().take(count).collect();
        ranked.truncate(count);
        (strongest, ranked)
    }

    fn player(&self) -> Glicko2Rating {
        self.rated.as_ref().map_or(NEWCOMER, |rated| {
            bounded(Glicko2Rating {
                rating: rated.rating,
                deviation: rated.deviation,
                volatility: rated.volatility,
            })
        })
    }
}

/// An imported or a saved figure can be anything, and an absurd one would overflow the formulas.
fn bounded(player: Glicko2Rating) -> Glicko2Rating {
    Glicko2Rating {
        rating: player.rating.clamp(300.0, 3500.0),
        deviation: player.deviation.clamp(1.0, NEWCOMER.deviation),
        volatility: player.volatility.clamp(0.001, 0.1),
    }
}

fn rate(player: Glicko2Rating, first: &FirstTry) -> Glicko2Rating {
    let puzzle = bounded(Glicko2Rating {
        rating: first.puzzle_rating.into(),
        deviation: PUZZLE_DEVIATION,
        ..NEWCOMER
    });
    let outcome = if first.won {
        Outcomes::WIN
    } else {
        Outcomes::LOSS
    };
    bounded(glicko2(&player, &puzzle, &outcome, &Glicko2Config::new()).0)
}

//! What the first tries add up to: a rating, and strong and weak themes.

use std::{cmp::Ordering, fmt, sync::OnceLock};

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use super::{FirstTry, Trainer};
use crate::{
    chess::Theme,
    common::{sorting::Sorting, time::Timestamp},
};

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

/// The player's rating after some try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub value: u16,
    /// The difference that the try made.
    pub change: i32,
    pub provisional: bool,
    pub at: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ThemeScore {
    pub theme: Theme,
    pub won: u32,
    pub tried: u32,
}

/// The latest rating. The tries are replayed when it is first asked for, and it runs on from there.
#[derive(Clone, Debug, Default)]
pub(super) struct Standing(OnceLock<Player>);

/// It follows from the tries, so it never tells two trainers apart.
impl PartialEq for Standing {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Standing {
    pub(super) fn take_in(&mut self, first: &FirstTry) {
        if let Some(player) = self.0.get_mut().filter(|_| first.rated) {
            *player = player.after(first);
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Player {
    exact: Glicko2Rating,
    shown: Rating,
}

impl Player {
    fn newcomer(at: Timestamp) -> Self {
        Self {
            exact: NEWCOMER,
            shown: Rating::of(NEWCOMER, NEWCOMER, at),
        }
    }

    fn after(self, first: &FirstTry) -> Self {
        let exact = rate(self.exact, first);
        Self {
            exact,
            shown: Rating::of(exact, self.exact, first.at),
        }
    }
}

impl Trainer {
    /// A newcomer's rating, then the rating after each rated try.
    pub fn rating_history(&self) -> Vec<Rating> {
        let began = self.rated_tries().next().map(|first| first.at);
        let mut player = Player::newcomer(began.unwrap_or_default());
        let mut history = vec![player.shown];
        for first in self.rated_tries() {
            player = player.after(first);
            history.push(player.shown);
        }
        history
    }

    pub fn rating(&self) -> Rating {
        let newcomer = Player::newcomer(Timestamp::default());
        let replay = || self.rated_tries().fold(newcomer, Player::after);
        self.standing.0.get_or_init(replay).shown
    }

    fn rated_tries(&self) -> impl Iterator<Item = &FirstTry> {
        self.tries.iter().filter(|first| first.rated)
    }

    pub fn theme_score(&self, theme: Theme) -> ThemeScore {
        let mut score = ThemeScore {
            theme,
            won: 0,
            tried: 0,
        };
        for first in self
            .tries
            .iter()
            .filter(|first| first.themes.contains(&theme))
        {
            score.tried += 1;
            score.won += u32::from(first.won);
        }
        score
    }

    /// Up to `count` of the best themes, and as many of the worst. None is in both lists.
    pub fn strongest_and_weakest(&self, count: usize) -> (Vec<ThemeScore>, Vec<ThemeScore>) {
        let scores = Theme::ALL.iter().map(|&theme| self.theme_score(theme));
        let mut ranked: Vec<_> = scores
            .filter(|score| score.tried >= MIN_THEME_TRIES)
            .collect();
        ranked.order_by_key(|score| (score.percent(), score.won));
        // A theme is weak below the player's own average. Level with it, the majority decides.
        let average =
            ranked.iter().map(ThemeScore::percent).sum::<u32>() / ranked.len().max(1) as u32;
        let weak_count = ranked.partition_point(|score| match score.percent().cmp(&average) {
            Ordering::Equal => average < 50,
            order => order.is_lt(),
        });
        let strongest = ranked[weak_count..]
            .iter()
            .rev()
            .take(count)
            .copied()
            .collect();
        ranked.truncate(weak_count.min(count));
        (strongest, ranked)
    }
}

impl ThemeScore {
    fn percent(&self) -> u32 {
        self.won * 100 / self.tried.max(1)
    }
}

/// With a question mark while it is provisional, as is the custom.
impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}{}",
            self.value,
            if self.provisional { "?" } else { "" }
        )
    }
}

impl Rating {
    fn of(player: Glicko2Rating, before: Glicko2Rating, at: Timestamp) -> Self {
        let points = |rating: Glicko2Rating| rating.rating.round() as u16;
        Self {
            value: points(player),
            change: i32::from(points(player)) - i32::from(points(before)),
            provisional: player.deviation > PROVISIONAL_DEVIATION,
            at,
        }
    }
}

fn rate(player: Glicko2Rating, first: &FirstTry) -> Glicko2Rating {
    // An imported rating can be anything, and an absurd one would overflow the formulas.
    let rating = f64::from(first.puzzle_rating.clamp(300, 3500));
    let puzzle = Glicko2Rating {
        rating,
        deviation: PUZZLE_DEVIATION,
        ..NEWCOMER
    };
    let outcome = if first.won {
        Outcomes::WIN
    } else {
        Outcomes::LOSS
    };
    let (next, _) = glicko2(&player, &puzzle, &outcome, &Glicko2Config::new());
    Glicko2Rating {
        rating: next.rating.clamp(300.0, 3500.0),
        deviation: next.deviation.min(NEWCOMER.deviation),
        volatility: next.volatility.min(0.1),
    }
}

//! A stock of puzzles counted, and set against what it should hold.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;
use triptych::chess::{Difficulty, Theme};

use super::line::{Line, Task};

pub const VERY_HARD: u16 = 2100;
const FEWEST_IN_A_THEME: usize = 40;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Table {
    pub puzzles: usize,
    two_moves_or_more: usize,
    three_moves_or_more: usize,
    mates: usize,
    starting_with_check: usize,
    endgames: usize,
    defences: usize,
    beginner: usize,
    intermediate: usize,
    advanced: usize,
    advanced_mates: usize,
    advanced_starting_quietly: usize,
    very_hard: usize,
    full_themes: usize,
    #[serde(skip)]
    themes: BTreeMap<Theme, usize>,
}

enum Target {
    Least(usize),
    /// A part of this whole, and the least percentage.
    LeastShare(usize, usize),
    MostShare(usize, usize),
}

impl Table {
    pub fn add(&mut self, line: &Line, rating: u16, tags: &[impl AsRef<str>]) {
        let has = |wanted| tags.iter().any(|tag| tag.as_ref() == wanted);
        let (mates, defends) = (line.ends_in_mate(), line.task == Task::Defend);
        let is_at = |level| Difficulty::of_rating(rating) == level;
        let advanced = is_at(Difficulty::Advanced);
        for (count, applies) in [
            (&mut self.puzzles, true),
            (&mut self.two_moves_or_more, line.moves.len() >= 3),
            (&mut self.three_moves_or_more, line.moves.len() >= 5),
            (&mut self.mates, mates),
            (&mut self.starting_with_check, line.opens_with_check()),
            (&mut self.endgames, has("endgame")),
            (&mut self.defences, defends),
            (&mut self.beginner, is_at(Difficulty::Beginner)),
            (&mut self.intermediate, is_at(Difficulty::Intermediate)),
            (&mut self.advanced, advanced),
            (&mut self.advanced_mates, advanced && mates),
            (
                &mut self.advanced_starting_quietly,
                advanced && line.opens_quietly(),
            ),
            (&mut self.very_hard, advanced && rating >= VERY_HARD),
        ] {
            *count += usize::from(applies);
        }
        for theme in tags.iter().filter_map(|it| Theme::from_tag(it.as_ref())) {
            let count = self.themes.entry(theme).or_default();
            *count += 1;
            self.full_themes += usize::from(*count == FEWEST_IN_A_THEME);
        }
    }

    /// Whether `tag` is a theme that has too few puzzles.
    pub fn is_short_of(&self, tag: &str) -> bool {
        let count = |theme| self.themes.get(&theme).copied().unwrap_or(0);
        Theme::from_tag(tag).is_some_and(|theme| count(theme) < FEWEST_IN_A_THEME)
    }

    fn rows(&self) -> [(&'static str, usize, Target); 8] {
        use Target::{Least, LeastShare, MostShare};
        let (all, advanced) = (self.puzzles, self.advanced);
        let quiet = self.advanced_starting_quietly;
        [
            ("Puzzles", all, Least(7000)),
            ("Ending in mate", self.mates, MostShare(all, 35)),
            (
                "Starting with a check",
                self.starting_with_check,
                MostShare(all, 70),
            ),
            ("Rated 1700 or more", advanced, Least(1200)),
            (
                "Of those, mates",
                self.advanced_mates,
                MostShare(advanced, 25),
            ),
            (
                "Of those, starting quietly",
                quiet,
                LeastShare(advanced, 20),
            ),
            ("Rated 2100 or more", self.very_hard, Least(200)),
            ("Themes with 40 puzzles", self.full_themes, Least(30)),
        ]
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (measure, count, target) in self.rows() {
            let share =
                |whole: usize| format!("{:.0}%", 100.0 * count as f64 / whole.max(1) as f64);
            let (figure, target, is_met) = match target {
                Target::Least(least) => (count.to_string(), format!("≥ {least}"), count >= least),
                Target::LeastShare(whole, least) => (
                    share(whole),
                    format!("≥ {least}%"),
                    count * 100 >= whole * least,
                ),
                Target::MostShare(whole, most) => (
                    share(whole),
                    format!("≤ {most}%"),
                    count * 100 <= whole * most,
                ),
            };
            let verdict = if is_met { "met" } else { "not met" };
            writeln!(f, "{measure:28}{figure:>6}  {target:8}{verdict}")?;
        }
        Ok(())
    }
}

//! The bundled puzzles counted, and set against what a stock should hold.

use std::collections::BTreeMap;
use std::fmt;

use anyhow::Result;
use serde::Serialize;
use shakmaty::Position;
use triptych::chess::engine::material::after;
use triptych::chess::{Difficulty, Puzzle, PuzzleDefinition, Theme};

const VERY_HARD: u16 = 2100;
const FEWEST_IN_A_THEME: usize = 40;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Table {
    puzzles: usize,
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
}

enum Target {
    Least(usize),
    /// A part of this whole, and the least percentage.
    LeastShare(usize, usize),
    MostShare(usize, usize),
}

impl Table {
    pub fn of(definitions: impl Iterator<Item = PuzzleDefinition>) -> Result<Self> {
        let mut table = Self::default();
        let mut themes: BTreeMap<Theme, usize> = BTreeMap::new();
        for definition in definitions {
            for theme in definition.tags.iter().filter_map(|it| Theme::from_tag(it)) {
                *themes.entry(theme).or_default() += 1;
            }
            table.add(&Puzzle::try_from(definition)?);
        }
        table.full_themes = (themes.values().filter(|it| **it >= FEWEST_IN_A_THEME)).count();
        Ok(table)
    }

    fn add(&mut self, puzzle: &Puzzle) {
        let (definition, first) = (puzzle.definition(), puzzle.solution()[0]);
        let (mates, checks) = (
            puzzle.mate_in().is_some(),
            after(puzzle.start(), first).is_check(),
        );
        let is_at = |level| definition.difficulty == level;
        let advanced = is_at(Difficulty::Advanced);
        for (count, applies) in [
            (&mut self.puzzles, true),
            (&mut self.two_moves_or_more, puzzle.solution().len() >= 3),
            (&mut self.three_moves_or_more, puzzle.solution().len() >= 5),
            (&mut self.mates, mates),
            (&mut self.starting_with_check, checks),
            (
                &mut self.endgames,
                definition.tags.contains(&"endgame".into()),
            ),
            (&mut self.defences, definition.is_a_defence()),
            (&mut self.beginner, is_at(Difficulty::Beginner)),
            (&mut self.intermediate, is_at(Difficulty::Intermediate)),
            (&mut self.advanced, advanced),
            (&mut self.advanced_mates, advanced && mates),
            (
                &mut self.advanced_starting_quietly,
                advanced && !checks && !first.is_capture(),
            ),
            (&mut self.very_hard, puzzle.rating() >= VERY_HARD),
        ] {
            *count += usize::from(applies);
        }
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

//! Levels with rules, in each of which every rule matters.

use rand::{RngExt as _, seq::IndexedRandom};

use super::{ATTEMPTS, Style, finish, is_close, plan::Plan, tune_rules};
use crate::{
    common::random::{Random, seeded},
    one_line::{
        Level, Rule,
        play::{Outcome, Tolerance, replay},
        solver::solve,
    },
};

/// Those with no doors, whose cells have room for a symbol.
const STYLES: [Style; 6] = [
    Style::Tiles,
    Style::Honeycomb,
    Style::Courtyards,
    Style::Rings,
    Style::Patchwork,
    Style::Glass,
];
/// A rule brings difficulty of its own, so each bit needs only this share of the usual cells.
const GROWTH: f64 = 0.5;
/// Most attempts that fail do so at once, when the tiling has no room for the rules.
const TRIES: usize = 10 * ATTEMPTS;

/// What a level with rules is to be like.
#[derive(Clone, Copy, Debug)]
pub struct Brief<'a> {
    pub style: Style,
    pub rules: &'a [Rule],
    /// About how many cells the board is cut into.
    pub cells: usize,
    pub bits: f64,
}

impl Brief<'_> {
    /// A level with close to its bits, and in the same band.
    pub fn make(self, seed: u64) -> Option<Level> {
        let mut random = seeded(seed);
        (0..TRIES).find_map(|_| self.attempt(&mut random))
    }

    fn attempt(self, random: &mut Random) -> Option<Level> {
        let recipe = self.style.recipe();
        let tiling = recipe.patterns.choose(random)?.tile(self.cells, random);
        let mut plan = Plan::plant(tiling, &recipe, random)?;
        let bits = tune_rules::tune(&mut plan, &recipe, self.rules, self.bits, random)?;
        is_close(bits, self.bits).then_some(())?;
        let level = finish(&plan, &recipe, self.bits, random)?;
        (self.rules.iter().all(|&rule| matters(&level, rule))).then_some(level)
    }
}

pub(super) fn in_any_style(rules: &[Rule], bits: f64, random: &mut Random) -> Option<Level> {
    (0..TRIES).find_map(|_| {
        let style = *STYLES.choose(random)?;
        let (least, for_each_bit) = style.recipe().cells;
        let cells = (least + for_each_bit * GROWTH * bits) * (0.8 + 0.3 * random.random::<f64>());
        let cells = cells as usize;
        Brief {
            style,
            rules,
            cells,
            bits,
        }
        .attempt(random)
    })
}

/// Whether the solver, with `rule` taken away, wins by a line that the rule forbids.
pub fn matters(level: &Level, rule: Rule) -> bool {
    Level::try_from(level.without(rule)).is_ok_and(|freer| {
        let loses = |line| replay(level, line, Tolerance::Forgiving) != Outcome::Won;
        solve(&freer)
            .solution()
            .is_some_and(|found| loses(&found.path))
    })
}

//! Makes levels: tile the board, plant a route, tune decoys against the bot, and prove the result.
//!
//! A seed gives the same level on every platform. Work is counted in steps, never in time, and no
//! float function is used but `sqrt` and `round`, which are exact everywhere.

mod build;
mod patterns;
mod placing;
mod plan;
mod ruled;
mod style;
mod tiling;
mod tune;
mod tune_rules;
mod walls;

use rand::{RngExt as _, seq::IndexedRandom};

pub use ruled::{Brief, matters};
pub use style::Style;

use super::{
    Kind, Level, Puzzle, Rule,
    advice::{Verdict, difficulty_of},
    geometry::{edges, segments},
    play::{Judge, Tolerance},
    solver::solve,
};
use crate::common::{
    daily::Day,
    random::{Random, seeded},
};
use plan::Plan;
use style::Recipe;

/// In standard units, how far a generated level's line stays from red.
pub const RED_CLEARANCE: f64 = 8.0;

const ATTEMPTS: usize = 40;
const STYLES_TO_TRY: usize = 20;
/// The most cells that still suit a thumb, for patterns that could go on shrinking them.
const MOST_CELLS: f64 = 34.0;

/// The bits to aim for at each difficulty: within its band, and short of its ends.
const TARGETS: [(f64, f64); 5] = [(0.6, 0.9), (1.3, 1.8), (2.5, 3.7), (4.4, 5.6), (6.6, 9.5)];
/// From Monday to Sunday.
const DAILY_TARGETS: [f64; 7] = [1.6, 2.6, 3.5, 4.5, 5.5, 7.0, 9.0];
/// From Monday to Sunday, since [`FIRST_DAILY_WITH_RULES`].
const DAILY_RULES: [&[Rule]; 7] = [
    &[],
    &[Rule::Order],
    &[Rule::OneWay],
    &[Rule::Gate],
    &[],
    &[Rule::Twice],
    &[],
];
/// A year, a month and a day.
const FIRST_DAILY_WITH_RULES: (i32, u8, u8) = (2027, 2, 1);

#[rustfmt::skip]
const ADJECTIVES: [&str; 24] = [
    "Amber", "Autumn", "Copper", "Crooked", "Distant", "Drowsy", "Emerald", "Forgotten", "Frosted",
    "Gilded", "Hidden", "Hollow", "Indigo", "Ivory", "Midnight", "Misty", "Mossy", "Painted",
    "Quiet", "Restless", "Saffron", "Silver", "Sunken", "Winding",
];

/// A level of any style whose bits are in the band of `difficulty`, from 1 to 5.
///
/// ```
/// use triptych::one_line::generator::generate;
///
/// let level = generate(2, 7).unwrap();
/// assert_eq!(level.difficulty, 2);
/// assert!(!level.solution_path.is_empty());
/// ```
pub fn generate(difficulty: u8, seed: u64) -> Option<Level> {
    generate_with(difficulty, seed, &[])
}

/// The same, with each of `rules` in it and [mattering](matters).
pub fn generate_with(difficulty: u8, seed: u64, rules: &[Rule]) -> Option<Level> {
    let &(low, high) = TARGETS.get(usize::from(difficulty.checked_sub(1)?))?;
    let mut random = seeded(seed);
    let target = low + (high - low) * random.random::<f64>();
    in_any_style(rules, target, &mut random)
}

/// The level of a day, which is harder the later it is in the week.
pub fn daily(day: Day) -> Option<Level> {
    let weekday = usize::from(day.weekday());
    let has_rules = (day.year(), day.month(), day.day_of_month()) >= FIRST_DAILY_WITH_RULES;
    let rules = if has_rules { DAILY_RULES[weekday] } else { &[] };
    in_any_style(
        rules,
        DAILY_TARGETS[weekday],
        &mut seeded(day.seed("one-line")),
    )
}

#[cfg(test)]
pub fn all_names() -> impl Iterator<Item = String> {
    let places = Style::ALL.into_iter().flat_map(|it| it.recipe().places);
    places.flat_map(|place| ADJECTIVES.map(|adjective| format!("{adjective} {place}")))
}

/// A level of one style, with close to `target` bits and in the same band.
pub fn in_style(style: Style, target: f64, seed: u64) -> Option<Level> {
    let mut random = seeded(seed);
    (0..ATTEMPTS).find_map(|_| attempt(style, target, &mut random))
}

fn in_any_style(rules: &[Rule], target: f64, random: &mut Random) -> Option<Level> {
    if !rules.is_empty() {
        let each_once: Vec<Rule> = Rule::ALL
            .into_iter()
            .filter(|it| rules.contains(it))
            .collect();
        return ruled::in_any_style(&each_once, target, random);
    }
    (0..STYLES_TO_TRY).find_map(|_| {
        let style = *Style::ALL.choose(random)?;
        (0..ATTEMPTS / 8).find_map(|_| attempt(style, target, random))
    })
}

fn attempt(style: Style, target: f64, random: &mut Random) -> Option<Level> {
    let recipe = style.recipe();
    let cells = (recipe.cells.0 + recipe.cells.1 * target) * (0.85 + 0.3 * random.random::<f64>());
    let merged = recipe.shape_sizes.iter().sum::<usize>() / recipe.shape_sizes.len();
    let cells = cells.min(MOST_CELLS * merged as f64) as usize;
    let tiling = recipe.patterns.choose(random)?.tile(cells, random);
    let mut plan = Plan::plant(tiling, &recipe, random)?;
    tune::tune(&mut plan, &recipe, target, random).filter(|&bits| is_close(bits, target))?;
    finish(&plan, &recipe, target, random)
}

fn is_close(bits: f64, target: f64) -> bool {
    difficulty_of(bits) == difficulty_of(target) && (bits - target).abs() <= 0.25 + 0.06 * target
}

/// Names a tuned plan, builds it and proves it.
fn finish(plan: &Plan, recipe: &Recipe, target: f64, random: &mut Random) -> Option<Level> {
    let (adjective, place) = (ADJECTIVES.choose(random)?, recipe.places.choose(random)?);
    let puzzle = Puzzle {
        name: format!("{adjective} {place}"),
        difficulty: difficulty_of(target),
        ..build::build(plan, random)?
    };
    // The plan was only a model. What counts is what the solver finds in the real geometry.
    let (level, bits) = prove(puzzle)?;
    is_close(bits, target).then_some(level)
}

/// Gives a puzzle the solver's line, and returns its bits, if that line is fit to ship: comfortable,
/// from the start hint, and clear of red.
pub fn prove(puzzle: Puzzle) -> Option<(Level, f64)> {
    let level = Level::try_from(puzzle).ok()?;
    let Verdict::Solvable(solution) = solve(&level) else {
        return None;
    };
    let puzzle = Puzzle {
        solution_path: solution.path,
        ..level.into_puzzle()
    };
    let level = Level::try_from(puzzle).ok()?;
    let starts_well = (level.start_hint).is_none_or(|at| level.solution_path.first() == Some(&at));
    (starts_well && clearance(&level) >= RED_CLEARANCE).then_some((level, solution.bits))
}

/// In standard units, how near a level's solution comes to red, to a gate that is still closed, or
/// to a numbered dot before its turn.
fn clearance(level: &Level) -> f64 {
    let mut judge = Judge::new(level, Tolerance::Strict);
    let mut least = f64::INFINITY;
    for step in segments(&level.solution_path) {
        judge.extend(step.from);
        let due = judge
            .next_number()
            .and_then(|at| level.elements[at].order());
        for (at, element) in level.elements.iter().enumerate() {
            least = least.min(match element.kind {
                Kind::Red { .. } if !judge.is_open(at) => {
                    let gaps = edges(element.vertices()).map(|side| step.gap(side));
                    gaps.fold(f64::INFINITY, f64::min)
                }
                Kind::Dot { radius, order, .. } if due.is_some() && order > due => {
                    step.distance_to(element.position) - radius
                }
                _ => f64::INFINITY,
            });
        }
    }
    least / level.unit()
}

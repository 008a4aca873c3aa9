//! Opens and closes decoy connections until the bot finds a plan as hard as was asked.

use rand::{RngExt as _, seq::IndexedRandom};

use super::{
    plan::{Link, Plan},
    style::Recipe,
};
use crate::{
    common::random::Random,
    one_line::solver::bot::{Bot, Chances, bits},
};

const ROUNDS: usize = 500;
/// The work that one measurement may take. It keeps every level quick to solve and to hint.
const MEASURE_BUDGET: u64 = 250_000;
/// What a measurement costs apart from the bot's work.
const OVERHEAD: u64 = 2000;
/// The work that tuning one plan may take.
const TUNING_BUDGET: u64 = 8_000_000;

/// Climbs towards a plan of `target` bits, and returns the bits that it reached.
///
/// A change that leaves no way to win is always taken back, so the plan stays solvable.
pub fn tune(plan: &mut Plan, recipe: &Recipe, target: f64, random: &mut Random) -> Option<f64> {
    let borders = &plan.tiling.borders;
    let choices: Vec<&[Link]> = borders.iter().map(|b| plan.choices(b, recipe)).collect();
    let free: Vec<usize> = (0..choices.len())
        .filter(|&at| choices[at].len() > 1)
        .collect();
    let mut work = 0;
    let mut best = measure(plan, target, &mut work)?;
    for _ in 0..ROUNDS {
        let before = plan.links.clone();
        for _ in 0..random.random_range(1..=2) {
            let border = *free.choose(random)?;
            let others = choices[border]
                .iter()
                .filter(|&&link| link != plan.links[border]);
            plan.links[border] = **others.collect::<Vec<_>>().choose(random)?;
        }
        match measure(plan, target, &mut work) {
            Some(tried) if tried.merit >= best.merit - 0.05 => best = tried,
            _ => plan.links = before,
        }
        if work > TUNING_BUDGET {
            break;
        }
    }
    Some(best.bits)
}

#[derive(Clone, Copy)]
pub struct Measure {
    pub bits: f64,
    pub merit: f64,
    /// How many routes win.
    pub wins: f64,
}

/// `None` if it takes too long to tell.
pub fn chances(plan: &Plan, work: &mut u64) -> Option<Chances> {
    let (graph, starts) = plan.graph();
    let mut bot = Bot::new(&graph, MEASURE_BUDGET);
    let chances = bot.chances(&starts);
    *work += OVERHEAD + MEASURE_BUDGET - bot.budget();
    chances.ok()
}

/// `None` if the plan cannot be won, or takes too long to measure.
///
/// Among plans near the target, the better has traps that even the shrewd bot falls into, which
/// are the ones that make a person think, and has fewer walls to read.
pub fn measure(plan: &Plan, target: f64, work: &mut u64) -> Option<Measure> {
    let chances = chances(plan, work).filter(|chances| chances.careful > 0.0)?;
    let miss = ((bits(chances.careful) - target).abs() - 0.05 * target).max(0.0);
    let looks: f64 = plan.links.iter().map(|&link| worth(link)).sum();
    Some(Measure {
        bits: bits(chances.careful),
        merit: bits(chances.shrewd) - 4.0 * miss + looks,
        wins: chances.wins,
    })
}

/// In bits, what it is worth to have a link. A clasp costs most: it lowers a bot's chance cheaply,
/// since a bot forgets it, but gives a person little to think about.
pub fn worth(link: Link) -> f64 {
    match link {
        Link::Open => 0.0,
        Link::Wall => -0.1,
        Link::Door => 0.1,
        Link::Clasp => -0.45,
        Link::OneWay { .. } => -0.2,
        Link::Gate(_) => 0.0,
    }
}

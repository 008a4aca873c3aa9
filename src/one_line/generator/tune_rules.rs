//! Tunes a plan with rules: towards a number of bits, and until each rule decides something.

use rand::RngExt as _;

use super::{
    placing::Sites,
    plan::{Link, Plan},
    style::Recipe,
    tune::{Measure, chances, measure},
};
use crate::{
    common::random::Random,
    one_line::{Rule, advice::difficulty_of, solver::bot::bits},
};

const ROUNDS: usize = 900;
const ROUNDS_FOR_EACH_BORDER: usize = 25;
/// The work that tuning one plan may take.
const TUNING_BUDGET: u64 = 6_000_000;
/// In bits, the most that a rule earns by ruling routes out, and what an idle one costs.
const MOST_CREDIT: f64 = 3.0;
const IDLE: f64 = -3.0;
/// In bits, what it costs to be in the wrong band, however near the target.
const OUT_OF_BAND: f64 = 1.5;
const FEWEST_ONE_WAYS: usize = 2;

/// Returns the bits that it reached, unless a rule is still idle.
pub fn tune(
    plan: &mut Plan,
    recipe: &Recipe,
    rules: &[Rule],
    target: f64,
    random: &mut Random,
) -> Option<f64> {
    let sites = Sites::of(plan, recipe);
    for &rule in rules {
        sites.plant(plan, rule, count(rule, target / rules.len() as f64), random)?;
    }
    let mut work = 0;
    let mut best = loop {
        match measure(plan, target, &mut work) {
            Some(first) => break Trial::of(plan, rules, target, first, &mut work),
            None if work > TUNING_BUDGET / 8 => return None,
            None => sites.open_a_wall(plan, random)?,
        }
    };
    for _ in 0..ROUNDS.min(ROUNDS_FOR_EACH_BORDER * plan.links.len()) {
        let before = (plan.links.clone(), plan.placed.clone());
        let least = best.merit - 0.05;
        let trial = (0..random.random_range(1..=2))
            .try_for_each(|_| sites.vary(plan, rules, random))
            .and_then(|()| measure(plan, target, &mut work))
            // Measuring the rules costs most, so it is spared where they could not make up for the rest.
            .filter(|tried| tried.merit + MOST_CREDIT.min(target) * rules.len() as f64 >= least)
            .map(|tried| Trial::of(plan, rules, target, tried, &mut work));
        match trial {
            Some(trial) if trial.merit >= least => best = trial,
            _ => (plan.links, plan.placed) = before,
        }
        if work > TUNING_BUDGET {
            break;
        }
    }
    best.is_fit.then_some(best.bits)
}

/// How many numbers, gates, twice shapes or first one-ways suit a rule's share of the bits.
fn count(rule: Rule, bits: f64) -> usize {
    let (least, bits_for_one_more, most) = match rule {
        Rule::Order if bits < 1.0 => (2, 1.0, 2),
        Rule::Order => (3, 3.5, 5),
        Rule::Gate => (1, 4.0, 2),
        Rule::Twice => (1, 4.0, 3),
        Rule::OneWay => (FEWEST_ONE_WAYS, 4.0, 4),
    };
    (least + (bits / bits_for_one_more) as usize).min(most)
}

struct Trial {
    bits: f64,
    merit: f64,
    /// It is in the band, and no rule or gate is idle.
    is_fit: bool,
}

impl Trial {
    fn of(plan: &mut Plan, rules: &[Rule], target: f64, measure: Measure, work: &mut u64) -> Self {
        let mut credits: Vec<f64> = (rules.iter())
            .map(|&rule| credit(plan, rule, measure.wins, work).min(target))
            .collect();
        for border in 0..plan.links.len() {
            if matches!(plan.links[border], Link::Gate(_)) {
                credits.push(gate_credit(plan, border, measure.wins, work));
            }
        }
        let is_in_band = difficulty_of(measure.bits) == difficulty_of(target);
        credits.push(if is_in_band { 0.0 } else { -OUT_OF_BAND });
        Self {
            bits: measure.bits,
            merit: measure.merit + credits.iter().sum::<f64>(),
            is_fit: credits.iter().all(|&credit| credit >= 0.0),
        }
    }
}

/// A rule earns by the share of otherwise winning routes that it forbids.
fn credit(plan: &mut Plan, rule: Rule, wins: f64, work: &mut u64) -> f64 {
    let is_one_way = |link: &&Link| matches!(link, Link::OneWay { .. });
    if rule == Rule::OneWay && plan.links.iter().filter(is_one_way).count() < FEWEST_ONE_WAYS {
        return IDLE;
    }
    match wins_after(plan, |plan| take_away(plan, rule), work) {
        // Every route that wins with one visit is forbidden by two.
        Some(freer) if rule == Rule::Twice && freer > 0.0 => MOST_CREDIT,
        Some(freer) if freer > wins => bits(wins / freer).min(MOST_CREDIT),
        _ => IDLE,
    }
}

/// Each gate must be passed by every win, and must be closed to some route that would win. One that
/// is not costs less the fewer wins go round it, which gives the tuner a slope to climb.
fn gate_credit(plan: &mut Plan, border: usize, wins: f64, work: &mut u64) -> f64 {
    let mut wins_with = |link| wins_after(plan, |plan| plan.links[border] = link, work);
    let unused = match wins_with(Link::Wall).unwrap_or(wins) {
        0.0 => 0.0,
        round_it => IDLE * (1.0 + round_it / wins) / 2.0,
    };
    let forbids = wins_with(Link::Open).is_some_and(|freer| freer > wins);
    unused + if forbids { 0.0 } else { IDLE / 2.0 }
}

/// How many routes would win after `change`, which is then taken back.
fn wins_after(plan: &mut Plan, change: impl FnOnce(&mut Plan), work: &mut u64) -> Option<f64> {
    let before = (plan.links.clone(), plan.placed.clone());
    change(plan);
    let wins = chances(plan, work).map(|chances| chances.wins);
    (plan.links, plan.placed) = before;
    wins
}

/// Numbers and keys go with their dots, which ask for nothing where a shape holds them.
fn take_away(plan: &mut Plan, rule: Rule) {
    match rule {
        Rule::Order => plan.placed.numbers.clear(),
        Rule::Gate => plan.placed.keys.clear(),
        Rule::Twice => plan.placed.twice.clear(),
        Rule::OneWay => {}
    }
    for link in &mut plan.links {
        if matches!(
            (rule, *link),
            (Rule::Gate, Link::Gate(_)) | (Rule::OneWay, Link::OneWay { .. })
        ) {
            *link = Link::Open;
        }
    }
}

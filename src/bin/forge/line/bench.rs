//! Times the generator and the solver, and checks what they make.

use std::{collections::HashSet, path::Path, time::Instant};

use anyhow::{Context, Result, ensure};
use triptych::one_line::{
    Level, Rule,
    campaign::Chapter,
    generator::generate_with,
    play::{Outcome, Tolerance, replay},
    solver::solve,
};

use super::{layout, print, read_all};

pub fn run(count: u32) -> Result<()> {
    print("least / median / most\n")?;
    for rule in [None].into_iter().chain(Rule::ALL.map(Some)) {
        let count = rule.map_or(count, |_| count.div_ceil(5));
        for difficulty in 1..=5 {
            print(&time_generator(difficulty, rule, count)?)?;
        }
    }
    let chapters: Result<Vec<_>> =
        (Chapter::all().map(|c| read_all(Path::new(&c.path())))).collect();
    let bundled = chapters?.concat();
    for difficulty in 1..=5 {
        let levels = bundled
            .iter()
            .filter(|level| level.difficulty == difficulty);
        let (bits, times): (Vec<_>, _) = levels.map(|level| timed(|| bits_of(level))).unzip();
        let bits: Result<_> = bits.into_iter().collect();
        print(&row("solve bundled", difficulty, times, bits?))?;
    }
    Ok(())
}

fn time_generator(difficulty: u8, rule: Option<Rule>, count: u32) -> Result<String> {
    let (mut times, mut bits, mut layouts) = (Vec::new(), Vec::new(), HashSet::new());
    for index in 0..count {
        let seed = u64::from(difficulty) << 32 | u64::from(index);
        let (level, millis) = timed(|| generate_with(difficulty, seed, rule.as_slice()));
        let level = level.with_context(|| format!("seed {seed} gave no level"))?;
        ensure!(
            layouts.insert(layout(&level)),
            "seed {seed} repeats a level"
        );
        for tolerance in [Tolerance::Strict, Tolerance::Forgiving] {
            let outcome = replay(&level, &level.solution_path, tolerance);
            ensure!(outcome == Outcome::Won, "the line of seed {seed} loses");
        }
        times.push(millis);
        bits.push(bits_of(&level)?);
    }
    let what = rule.map_or("generate".into(), |it| {
        format!("generate with {}", it.name())
    });
    Ok(row(&what, difficulty, times, bits))
}

fn bits_of(level: &Level) -> Result<f64> {
    let bits = solve(level).solution().map(|solution| solution.bits);
    bits.with_context(|| format!("{} was not solved", level.name))
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let began = Instant::now();
    let result = work();
    (result, began.elapsed().as_secs_f64() * 1000.0)
}

fn row(what: &str, difficulty: u8, times: Vec<f64>, bits: Vec<f64>) -> String {
    let count = times.len();
    let (times, bits) = (spread(times, 0), spread(bits, 2));
    format!("{what}, difficulty {difficulty}: {count} levels, {times} ms, {bits} bits\n")
}

fn spread(mut values: Vec<f64>, decimals: usize) -> String {
    values.sort_by(f64::total_cmp);
    let picks = [values.first(), values.get(values.len() / 2), values.last()];
    let shown: Vec<String> = picks
        .iter()
        .flatten()
        .map(|v| format!("{v:.decimals$}"))
        .collect();
    shown.join(" / ")
}

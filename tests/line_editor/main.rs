//! The level editor, My levels, share links and merging backups.

mod editing;
mod files;
mod links;
mod my_levels;
mod restore;
mod rules;
mod saves;
mod saving;
#[path = "../support/tab.rs"]
mod tab;

use proptest::{prelude::*, test_runner::RngSeed};
use triptych::{
    common::time::Timestamp,
    one_line::{Element, Level, Point, editor::Draft, my_levels::MyLevels},
};

const NOW: Timestamp = Timestamp(1_798_100_000_000);

fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn points(pairs: &[(f64, f64)]) -> Vec<Point> {
    pairs.iter().map(|&(x, y)| Point::new(x, y)).collect()
}

fn level(name: &str, elements: Vec<Element>) -> Level {
    let mut puzzle = Draft::blank(name).puzzle;
    puzzle.elements = elements;
    puzzle.try_into().unwrap()
}

/// A level with one dot, at `x` across.
fn dot_level(name: &str, x: f64) -> Level {
    level(name, vec![Element::dot(1, Point::new(x, 50.0), 15.0)])
}

fn names(levels: &MyLevels) -> Vec<&str> {
    levels
        .levels()
        .iter()
        .map(|each| each.level.name.as_str())
        .collect()
}

/// `text` with one byte replaced by a scrap of JSON.
fn mangled(text: &'static str) -> impl Strategy<Value = String> {
    (0..text.len(), "[0-9e\"{},:.-]{0,8}")
        .prop_map(|(at, scrap)| [&text[..at], &scrap, &text[at + 1..]].concat())
}

//! What the tests share.

use std::{fs, path::Path};

use proptest::test_runner::{Config, RngSeed};
use triptych::sudoku::{Candidate, Grid, logic::Step};

/// One of our own, with no empty row or column.
pub const PUZZLE: &str =
    "..9.53....4..7...5.2.8..4.3..3.619..4.......6..294.8..9.4..7.5.8...9..4....18.3..";

/// Files in the forms that other programs save.
pub const AS_SAVED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/as-saved");

pub fn saved_file(name: &str) -> Vec<u8> {
    fs::read(Path::new(AS_SAVED).join("sudoku").join(name)).unwrap()
}

pub fn grid(text: &str) -> Grid {
    text.parse().unwrap()
}

pub fn seeded_cases(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(81),
        failure_persistence: None,
        ..Config::default()
    }
}

/// A file of the corpus, which is not part of the repository.
pub fn corpus(name: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../shared/corpus/sudoku")
        .join(name);
    let bytes = fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    String::from_utf8_lossy(&bytes).into_owned()
}

pub fn assert_sound(step: &Step, solution: &Grid) {
    let is_true = |it: Candidate| solution[it.cell] == Some(it.digit);
    assert!(
        !step.removed.iter().any(is_true) && step.placed.is_none_or(is_true),
        "a step goes wrong on {solution}: {step:?}",
    );
}

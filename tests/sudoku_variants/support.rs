//! What the tests share.

use std::{fs, path::Path};

use serde_json::{Value, json};
use triptych::sudoku::{
    Candidate, Cell, Grid, Level,
    import::{self, Refusal},
    logic::Step,
    variant::{Setting, VariantFault},
};

/// A Killer of our own, and a puzzle with thermometers.
pub const KILLER: &str = include_str!("../fixtures/sudoku/variants/killer.json");
pub const THERMOMETERS: &str = include_str!("../fixtures/sudoku/variants/thermometers.json");

/// Such as `cell(47)` for r4c7.
pub fn cell(name: usize) -> Cell {
    Cell::at(name / 10 - 1, name % 10 - 1).unwrap()
}

pub fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

/// An empty grid with these fields.
pub fn file_with(mut fields: Value) -> Value {
    fields["size"] = 9.into();
    fields["grid"] = json!(vec![vec![json!({}); 9]; 9]);
    fields
}

pub fn read_all(text: &str) -> Vec<Result<Setting, VariantFault>> {
    let entries = import::read(text.as_bytes()).unwrap().into_iter();
    let setting = |entry: import::Entry| match (entry.variant, entry.clues) {
        (Some(setting), _) => Ok(*setting),
        (None, Err(Refusal::Variant(fault))) => Err(fault),
        (None, other) => panic!("no variant: {other:?}"),
    };
    entries.map(setting).collect()
}

pub fn read(text: impl ToString) -> Result<Setting, VariantFault> {
    let mut all = read_all(&text.to_string());
    assert_eq!(all.len(), 1);
    all.remove(0)
}

/// A file of the corpus, which is not part of the repository.
pub fn corpus(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/corpus/sudoku/variants");
    fs::read_to_string(folder.join(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
}

pub fn assert_sound(steps: &[Step], solution: &Grid) {
    let is_true = |it: Candidate| solution[it.cell] == Some(it.digit);
    for step in steps {
        let is_sound = !step.removed.iter().any(is_true) && step.placed.is_none_or(is_true);
        assert!(is_sound, "a step goes wrong on {solution}: {step:?}");
    }
}

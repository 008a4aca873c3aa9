//! Chooses the worked example of each technique.

use std::{collections::BTreeMap, io::Write, path::Path};

use anyhow::{Result, anyhow, bail};
use triptych::i18n::Words;
use triptych::sudoku::{
    generate::specimens,
    logic::{Board, Grade, Step},
    solve,
};

use super::answers;
use crate::io;

/// Lower is clearer: a step in its plain form, with little to draw.
fn clutter(board: &Board, step: &Step) -> (bool, usize) {
    let does_both = step.placed.is_some() && !step.removed.is_empty();
    let marks = step.marks.candidates.len() + step.marks.links.len() + step.marks.cells.len();
    // A board that is nearly full does not look like a puzzle.
    let emptiness = board.empty_cells().len().abs_diff(32);
    (does_both, marks * 4 + emptiness)
}

pub fn choose(path: &Path) -> Result<()> {
    let entries = answers::read(path)?;
    let mut best = BTreeMap::new();
    for entry in io::progress(entries.len(), "Solving").wrap_iter(entries.into_iter()) {
        let clues = entry.clues.map_err(|refusal| anyhow!(refusal.words()))?;
        if solve(&clues).unique().is_none() {
            bail!("the puzzle at line {} has no single solution", entry.line);
        }
        for (specimen, step) in specimens(&clues, &Grade::of(&clues)) {
            let clutter = clutter(&specimen.board, step);
            let kept = best.get(&step.technique);
            if kept.is_none_or(|&(least, _)| clutter < least) {
                best.insert(step.technique, (clutter, specimen));
            }
        }
    }
    let mut output = io::output();
    for (_, specimen) in best.values() {
        writeln!(output, "{specimen}")?;
    }
    Ok(output.flush()?)
}

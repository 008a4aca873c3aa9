//! Chooses the worked example of each technique.

use std::{collections::BTreeMap, io::Write, path::Path};

use anyhow::{Result, anyhow, bail};
use triptych::i18n::Words;
use triptych::sudoku::{
    Technique,
    logic::{BEYOND_REACH, Board, Step, easiest_of, easiest_step},
    solve,
};

use super::answers;
use crate::io;

/// Lower is clearer: a step that is really needed, in its plain form, with little to draw.
fn clutter(board: &Board, step: &Step, is_needed: bool) -> (bool, bool, usize) {
    let does_both = step.placed.is_some() && !step.removed.is_empty();
    let marks = step.marks.candidates.len() + step.marks.links.len();
    // A board that is nearly full does not look like a puzzle.
    let emptiness = board.empty_cells().len().abs_diff(32);
    (!is_needed, does_both, marks * 4 + emptiness)
}

pub fn choose(path: &Path) -> Result<()> {
    let entries = answers::read(path)?;
    let mut best = BTreeMap::new();
    for entry in io::progress(entries.len(), "Solving").wrap_iter(entries.into_iter()) {
        let clues = entry.clues.map_err(|refusal| anyhow!(refusal.words()))?;
        if solve(&clues).unique().is_none() {
            bail!("the puzzle at line {} has no single solution", entry.line);
        }
        let mut board = Board::new(&clues);
        let mut steps_before = 0;
        while let Some(step) = easiest_step(&board) {
            // A rare technique may never be the easiest, so it is also sought where a harder one is.
            let unseen = Technique::ALL
                .iter()
                .filter(|&it| !best.contains_key(it) && step.rating > it.least_rating());
            let spares: Vec<_> = unseen
                .filter_map(|&it| easiest_of(&board, [it], BEYOND_REACH))
                .collect();
            for found in spares.iter().chain([&step]) {
                let example = (clutter(&board, found, *found == step), clues, steps_before);
                let kept = best.entry(found.technique).or_insert(example);
                *kept = example.min(*kept);
            }
            board.apply(&step);
            steps_before += 1;
        }
    }
    let mut output = io::output();
    for (technique, (_, clues, steps_before)) in best {
        writeln!(output, "{} {clues} {steps_before}", technique.id())?;
    }
    Ok(output.flush()?)
}

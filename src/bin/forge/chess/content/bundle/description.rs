//! What a bundled puzzle says about itself, all of it worked out from its position and moves.

use anyhow::Result;
use triptych::chess::engine::{caption::Caption, clue::Clue, motifs, turn::Turn};
use triptych::chess::{Puzzle, PuzzleDefinition};
use triptych::i18n::{self, Words};

use crate::chess::content::zugzwang;

const DEFENCE_TAGS: [&str; 2] = ["defensiveMove", PuzzleDefinition::DEFENCE_TAG];

/// The puzzle with today's tags, title, task and hint.
pub fn described(puzzle: Puzzle) -> Result<Puzzle> {
    let (turns, is_a_defence) = (Turn::of(&puzzle), puzzle.definition().is_a_defence());
    let mut tags = motifs::tags(&turns);
    // What only Stockfish could tell goes first.
    let mut known = Vec::new();
    if is_a_defence {
        known.extend(DEFENCE_TAGS);
    }
    if puzzle.definition().tags.contains(&zugzwang::TAG.into()) {
        known.push(zugzwang::TAG);
    }
    tags.retain(|tag| !known.contains(tag));
    let excess = (tags.len() + known.len()).saturating_sub(PuzzleDefinition::MAX_TAGS);
    tags.splice(..excess, known);
    Ok(Puzzle::try_from(PuzzleDefinition {
        title: Caption::of(puzzle.start()).words(),
        task: is_a_defence.then(i18n::chess::defence_task),
        hint: Clue::new(&turns, is_a_defence).as_ref().map(Words::words),
        tags: tags.into_iter().map(String::from).collect(),
        ..puzzle.into_definition()
    })?)
}

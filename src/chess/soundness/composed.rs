//! Making a puzzle of a line that the player has chosen.

use shakmaty::{Chess, Move, Position};

use super::{
    Flaw, Referee, SOUND, Standard,
    line::{Line, Task},
};
use crate::chess::{
    Puzzle, PuzzleDefinition,
    engine::{self, material::after},
    fen, notation,
    uci::{Engine, Limit, Result, Score, Search},
};

/// Half the nodes of a bundled puzzle, since a phone's owner is waiting.
const STANDARD: Standard = Standard {
    nodes: 500_000,
    ..SOUND
};
const MATE_SEARCH: Search = Search {
    limit: Limit::Nodes(200_000),
    variations: 1,
};

/// The puzzle with its tags and rating, or its first flaw. What would only make a bundled puzzle
/// dull, such as a lead in material, is for its maker to judge.
pub fn compose(engine: &mut dyn Engine, puzzle: Puzzle) -> Result<Result<PuzzleDefinition, Flaw>> {
    let mut line = Line::from(&puzzle);
    let flaw = if line.moves.len().is_multiple_of(2) {
        Some(Flaw::EndsOnReply)
    } else if line.ends_in_mate() {
        flaw_in_mate(engine, &line.start, &line.moves)?
    } else {
        let mut referee = Referee::new(engine, STANDARD);
        line.task = referee.task_in(&line.start)?;
        (referee.check_moves(&line)?).filter(|flaw| *flaw != Flaw::GainUnclear)
    };
    if let Some(flaw) = flaw {
        return Ok(Err(flaw));
    }
    let annotation = engine::annotate(&puzzle);
    let mut tags = annotation.tags;
    if line.task == Task::Defend && !tags.iter().any(|tag| tag == DEFENCE_TAG) {
        tags.insert(0, DEFENCE_TAG.into());
        tags.truncate(PuzzleDefinition::MAX_TAGS);
    }
    let solution = notation::san_line(&line.start, &line.moves);
    let fen = fen::write(&line.start);
    Ok(Ok(PuzzleDefinition {
        id: PuzzleDefinition::bundled_id(&format!("{fen} {}", solution.join(" "))),
        fen,
        solution,
        tags,
        rating: Some(annotation.rating),
        difficulty: annotation.difficulty,
        ..puzzle.into_definition()
    }))
}

/// `forge chess verify` judges a puzzle with this tag as a defence.
const DEFENCE_TAG: &str = "defensiveMove";

/// The board accepts any mate that is as fast, so a mate need only be forced and the fastest.
fn flaw_in_mate(engine: &mut dyn Engine, start: &Chess, moves: &[Move]) -> Result<Option<Flaw>> {
    let mut position = start.clone();
    let mut score = |position: &Chess| {
        let variations = engine.search(position, MATE_SEARCH)?;
        Ok(variations.first().map(|best| best.score))
    };
    // The last move is left over, and mates.
    for (index, turn) in moves.chunks_exact(2).enumerate() {
        let left = (moves.len() / 2 - index) as i32;
        if matches!(score(&position)?, Some(Score::Mate(best)) if (1..=left).contains(&best)) {
            return Ok(Some(Flaw::NotBest(index + 1)));
        }
        position = after(&position, turn[0]);
        if !matches!(score(&position)?, Some(Score::Mate(best)) if (-left..0).contains(&best)) {
            return Ok(Some(Flaw::MateNotForced));
        }
        position.play_unchecked(turn[1]);
    }
    Ok(None)
}

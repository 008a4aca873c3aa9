//! The puzzle for one mistake: what is accepted in its place, and how it is punished.

use std::cmp::Reverse;

use shakmaty::{Chess, Move, Position};

use super::{
    PlayedGame,
    finding::{Confirmed, Swing, best_at},
};
use crate::chess::{
    Mistake, Puzzle, PuzzleDefinition, Theme,
    engine::{
        self,
        material::{after, balance, settled_balance},
    },
    fen,
    library::import::defaults,
    notation,
    soundness::{
        PLAIN_GAIN, Referee, SOUND, Standard,
        line::{Line, Task},
    },
    uci::{Engine, Limit, Result, Score, Search, Variation},
};

/// A move that gives up no more winning chances than this is as good as the best.
const AS_GOOD: f64 = 0.08;
/// How many moves to compare, and the nodes for that. The next is tried while all are as good.
const WIDTHS: [(usize, u32); 3] = [(3, 60_000), (10, 100_000), (256, 200_000)];
/// Comparing moves looks less deeply at each than the search that confirmed the mistake.
const COMPARING_ERROR: f64 = 0.08;
/// A line is played out for as long as any other move would be a mistake too.
const ONE_LINE_WINS: Standard = Standard {
    nodes: 30_000,
    afresh: false,
    lead: 0.3,
    winning: 200,
    ..SOUND
};
const MOST_PLAYERS_MOVES: usize = 5;
/// Moves of both sides, for a punishment that wins nothing at once.
const QUIET_PUNISHMENT: usize = 3;
const LONGEST_PUNISHMENT: usize = 7;

/// A puzzle without its tags and rating, which take our own search to work out.
pub(super) struct Draft {
    definition: PuzzleDefinition,
    /// The punishment as a puzzle for the opponent, if it mates or wins material.
    tactic: Option<PuzzleDefinition>,
}

impl Draft {
    pub fn annotated(self) -> Option<PuzzleDefinition> {
        let mut definition = self.definition;
        definition.mistake.as_mut()?.allowed = self.tactic.map(themes).unwrap_or_default();
        let annotation = engine::annotate(&Puzzle::try_from(definition.clone()).ok()?);
        (definition.tags, definition.rating) = (annotation.tags, Some(annotation.rating));
        definition.difficulty = annotation.difficulty;
        Some(definition)
    }
}

/// `None` if comparing the moves shows that it was no mistake after all.
pub(super) fn make(
    engine: &mut dyn Engine,
    game: &PlayedGame,
    mistake: Confirmed,
) -> Result<Option<Draft>> {
    let Confirmed {
        position, played, ..
    } = mistake;
    let good = good_moves(engine, position)?;
    let Some(best) = good.first() else {
        return Ok(None);
    };
    let swing = Swing {
        before: best.score.winning_chances(),
        ..mistake.swing
    };
    if swing.margin() < -COMPARING_ERROR || good.iter().any(|it| it.moves[0] == played) {
        return Ok(None);
    }
    let solution = match good.len() {
        1 => winning_line(engine, position, best)?,
        _ => None,
    };
    let solution = solution.unwrap_or_else(|| vec![best.moves[0]]);
    let next = after(position, played);
    let (punishment, is_tactic) = punishment(engine, position, &next, mistake.reply)?;
    let san = notation::san(position, played);
    let variant = |(index, other): (usize, &Variation)| {
        defaults::variant(index, vec![notation::san(position, other.moves[0])])
    };
    let tactic = is_tactic.then(|| bare(&next, Some(played), &punishment));
    let definition = PuzzleDefinition {
        title: title(game, position, &san),
        variants: good.iter().enumerate().skip(1).map(variant).collect(),
        source_pgn: game.link.clone(),
        task: Some(defaults::mistake_task(&san)),
        mistake: Some(Box::new(Mistake {
            played: notation::uci(played),
            allowed: Vec::new(),
            punishment: punishment.into_iter().map(notation::uci).collect(),
            loss: ((mistake.swing.before - mistake.swing.after) * 100.0).round() as u8,
            opponent: game.opponent.clone(),
            date: game.date.clone(),
        })),
        ..bare(position, mistake.last_move, &solution)
    };
    Ok(Some(Draft { definition, tactic }))
}

/// The best move, and then each that is as good.
fn good_moves(engine: &mut dyn Engine, position: &Chess) -> Result<Vec<Variation>> {
    let mut good = Vec::new();
    for (variations, nodes) in WIDTHS {
        let limit = Limit::Nodes(nodes);
        let mut found = engine.search(position, Search { limit, variations })?;
        found.sort_by_key(|it| Reverse(it.score.centipawns()));
        let best = found.first().map_or(0.0, |it| it.score.winning_chances());
        found.retain(|it| best - it.score.winning_chances() <= AS_GOOD);
        let may_be_more = found.len() == variations;
        // A search that is cut short can list one move at two depths.
        good.clear();
        for variation in found {
            if (good.iter()).all(|other: &Variation| other.moves[0] != variation.moves[0]) {
                good.push(variation);
            }
        }
        if !may_be_more {
            break;
        }
    }
    Ok(good)
}

fn winning_line(
    engine: &mut dyn Engine,
    position: &Chess,
    best: &Variation,
) -> Result<Option<Vec<Move>>> {
    // The board accepts any mate that is as fast, so the later moves need not be the only ones.
    if matches!(best.score, Score::Mate(1..))
        && best.moves.len() < 2 * MOST_PLAYERS_MOVES
        && notation::position_after(position, &best.moves).is_checkmate()
    {
        return Ok(Some(best.moves.clone()));
    }
    if best.score.centipawns() < ONE_LINE_WINS.winning {
        return Ok(None);
    }
    let start = Line {
        start: position.clone(),
        last_move: None,
        moves: Vec::new(),
        task: Task::Win,
    };
    let line = Referee::new(engine, ONE_LINE_WINS).follow(&start, MOST_PLAYERS_MOVES)?;
    Ok((line.map(|line| line.moves)).filter(|moves| moves[0] == best.moves[0]))
}

/// The opponent's best line from `next`, as far as its point, and whether that is a mate or a gain.
fn punishment(
    engine: &mut dyn Engine,
    before: &Chess,
    next: &Chess,
    mut line: Vec<Move>,
) -> Result<(Vec<Move>, bool)> {
    // A search that runs out of nodes can leave a line of one move.
    if (1..QUIET_PUNISHMENT).contains(&line.len()) {
        let end = notation::position_after(next, &line);
        let rest = engine.search(&end, best_at(10_000))?;
        line.extend(rest.into_iter().flat_map(|it| it.moves));
    }
    line.truncate(LONGEST_PUNISHMENT);
    let opponent = next.turn();
    let end = notation::position_after(next, &line);
    if end.is_checkmate() && end.turn() != opponent {
        return Ok((line, true));
    }
    let target = balance(before.board(), opponent) + PLAIN_GAIN;
    let has_gained = |moves: &[Move]| {
        settled_balance(&notation::position_after(next, moves), opponent) >= target
    };
    let gain = (1..=line.len())
        .step_by(2)
        .find(|&length| line[length - 1].is_capture() && has_gained(&line[..length]));
    line.truncate(gain.unwrap_or(QUIET_PUNISHMENT));
    Ok((line, gain.is_some()))
}

/// The id is of the position alone, so a mistake that is made again gives no second puzzle.
fn bare(position: &Chess, last_move: Option<Move>, line: &[Move]) -> PuzzleDefinition {
    let fen = fen::write(position);
    let without_counters = fen.rsplitn(3, ' ').last().unwrap_or_default();
    PuzzleDefinition {
        id: PuzzleDefinition::bundled_id(without_counters),
        solution: notation::san_line(position, line),
        last_move: last_move.map(notation::uci),
        fen,
        ..PuzzleDefinition::default()
    }
}

/// Without the phase, which the puzzle's own tags have.
fn themes(definition: PuzzleDefinition) -> Vec<String> {
    let tags = Puzzle::try_from(definition).map(|it| engine::annotate(&it).tags);
    (tags.into_iter().flatten().filter(|tag| Theme::spoils(tag))).collect()
}

/// In no language: `23. Bxh7? · Opponent · 2026-12-25`.
fn title(game: &PlayedGame, position: &Chess, san: &str) -> String {
    let dots = position.turn().fold_wb(".", "…");
    let played = format!("{}{dots} {san}?", position.fullmoves());
    let parts = [played.as_str(), &game.opponent, &game.date];
    Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(" · ")
}

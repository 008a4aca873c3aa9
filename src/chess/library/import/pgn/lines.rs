//! Decides which lines of an annotated game a player may follow.

use shakmaty::{Chess, Color, Move, Position};

use super::{
    game::Ply,
    tokens::{NULL_MOVES, SYMBOLS, glyph},
};
use crate::chess::{PuzzleDefinition, library::import::entry};

/// An engine's score from which a position counts as won.
const WINNING_PAWNS: f64 = 3.0;
/// The reasons that are listed for one game.
const MAX_LEFT_OUT: usize = 20;

pub struct Lines {
    player: Color,
    /// The solution, then each variant.
    pub accepted: Vec<Vec<Move>>,
    pub left_out: Vec<String>,
}

impl Lines {
    /// Fails if the main line is not legal.
    pub fn of(start: &Chess, main_line: &[Ply]) -> Result<Self, String> {
        let (solution, _) = play(start, &[], main_line)?;
        let mut lines = Self {
            player: start.turn(),
            accepted: vec![solution.clone()],
            left_out: Vec::new(),
        };
        lines.branch_from(start, &solution, main_line);
        Ok(lines)
    }

    /// Weighs the variations of `plies`, which start at `position` and are the end of `line`.
    fn branch_from(&mut self, position: &Chess, line: &[Move], plies: &[Ply]) {
        let mut position = position.clone();
        for (ply, index) in plies.iter().zip(line.len() - plies.len()..) {
            for variation in &ply.variations {
                self.weigh(&position, &line[..index], variation);
            }
            position.play_unchecked(line[index]);
        }
    }

    fn weigh(&mut self, position: &Chess, before: &[Move], variation: &[Ply]) {
        let Some((first, _)) = variation.split_first() else {
            return;
        };
        let is_try = position.turn() == self.player;
        let is_refuted = is_try && has(first, &[glyph::MISTAKE, glyph::BLUNDER, glyph::DUBIOUS]);
        match play(position, before, variation) {
            Ok((line, end)) if !is_try || !is_refuted && self.succeeds(variation, &end) => {
                self.accept(&line);
                return self.branch_from(position, &line, variation);
            }
            Err(reason) if !is_refuted => self.leave_out(reason),
            _ => {}
        }
        // A variation on the first move of a variation is another choice at the same point.
        for sibling in &first.variations {
            self.weigh(position, before, sibling);
        }
    }

    fn succeeds(&self, variation: &[Ply], end: &Chess) -> bool {
        let is_good = |first| has(first, &[glyph::GOOD, glyph::BRILLIANT]);
        variation.first().is_some_and(is_good)
            || end.is_checkmate() && end.turn() != self.player
            || variation.last().and_then(winner) == Some(self.player)
    }

    /// The start of a line that is already there would only end the puzzle early.
    fn accept(&mut self, line: &[Move]) {
        if self.accepted.len() > PuzzleDefinition::MAX_VARIANTS {
            let limit = PuzzleDefinition::MAX_VARIANTS;
            self.leave_out(format!("it has more than {limit} variants"));
        } else if !self.accepted.iter().any(|other| other.starts_with(line)) {
            self.accepted.push(line.to_vec());
        }
    }

    fn leave_out(&mut self, reason: String) {
        if self.left_out.len() < MAX_LEFT_OUT && !self.left_out.contains(&reason) {
            self.left_out.push(reason);
        }
    }
}

/// The line `before` continued with `plies`, and the position at its end.
fn play(position: &Chess, before: &[Move], plies: &[Ply]) -> Result<(Vec<Move>, Chess), String> {
    let (mut line, mut position) = (before.to_vec(), position.clone());
    for ply in plies {
        if line.len() == PuzzleDefinition::MAX_LINE_MOVES {
            return Err(entry::too_many_moves());
        }
        if NULL_MOVES.contains(&ply.text.as_str()) {
            return Err("a side passes its turn, which the rules do not allow".into());
        }
        line.push(entry::play(&mut position, &ply.text)?);
    }
    Ok((line, position))
}

fn has(ply: &Ply, glyphs: &[u8]) -> bool {
    ply.glyphs.iter().any(|glyph| glyphs.contains(glyph))
}

/// The side that a move's glyphs or comment declare to be winning.
fn winner(ply: &Ply) -> Option<Color> {
    // In the middle of a comment, a symbol is more likely about some other line.
    let mut words = ply.comment.split_whitespace();
    let ends = [words.next(), words.next_back()];
    let ends = ends.map(|word| word.unwrap_or_default().trim_matches(['(', ')', '.', ',']));
    let in_comment = SYMBOLS.iter().filter(|(symbol, _)| ends.contains(symbol));
    let mut glyphs = ply.glyphs.iter().chain(in_comment.map(|(_, glyph)| glyph));
    let by_glyph = glyphs.find_map(|&glyph| match glyph {
        glyph::WHITE_WINS | glyph::WHITE_CRUSHES => Some(Color::White),
        glyph::BLACK_WINS | glyph::BLACK_CRUSHES => Some(Color::Black),
        _ => None,
    });
    by_glyph.or_else(|| winner_by_score(&ply.comment))
}

/// Reads `[%eval -4.2]` or `[%eval #3]`, which are from White's side.
fn winner_by_score(comment: &str) -> Option<Color> {
    let (_, rest) = comment.split_once("[%eval")?;
    let score = rest.split([']', ',']).next()?.trim();
    let pawns = entry::read_decimal(score.trim_start_matches('#'))?;
    // ChessBase writes hundredths of a pawn, with no decimal point, and then the depth.
    let is_hundredths = !score.contains('.') && rest.split(']').next()?.contains(',');
    let pawns = if is_hundredths { pawns / 100.0 } else { pawns };
    (score.starts_with('#') || pawns.abs() >= WINNING_PAWNS)
        .then(|| Color::from_white(pawns.is_sign_positive()))
}

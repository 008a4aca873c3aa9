//! Decides which lines of an annotated game a player may follow.

use shakmaty::{Chess, Color, Move, Position};

use super::{
    game::Ply,
    labels,
    tokens::{SYMBOLS, glyph},
};
use crate::chess::{
    Feedback, PuzzleDefinition, PuzzleError,
    library::{
        import::moves,
        report::{Fault, Language},
    },
    notation,
};

/// An engine's score from which a position counts as won.
const WINNING_PAWNS: f64 = 3.0;
/// The reasons that are listed for one game.
const MAX_LEFT_OUT: usize = 20;

/// The wrong moves of one puzzle that keep their comment.
const MAX_FEEDBACK: usize = 100;

#[derive(Clone, Copy)]
pub struct Rules {
    pub language: Language,
    /// Only the main line is right.
    pub is_gamebook: bool,
}

pub struct Lines {
    player: Color,
    language: Language,
    /// The solution, then each variant.
    pub accepted: Vec<Vec<Move>>,
    pub feedback: Vec<Feedback>,
    pub left_out: Vec<Fault>,
}

impl Lines {
    /// `solution` is what the plies of `main_line` have been read as.
    pub fn of(start: &Chess, solution: &[Move], main_line: &[Ply], rules: Rules) -> Self {
        let mut lines = Self {
            player: start.turn(),
            language: rules.language,
            accepted: vec![solution.to_vec()],
            feedback: Vec::new(),
            left_out: Vec::new(),
        };
        if rules.is_gamebook {
            for (at, ply) in main_line.iter().enumerate().step_by(2) {
                lines.note_feedback(start, &solution[..at], ply);
            }
        } else {
            lines.branch_from(start, solution, main_line);
        }
        lines
    }

    /// Keeps the first comment of each side line that is played in place of `ply`.
    fn note_feedback(&mut self, start: &Chess, before: &[Move], ply: &Ply) {
        for variation in &ply.variations {
            let Some(first) = variation
                .first()
                .filter(|_| self.feedback.len() < MAX_FEEDBACK)
            else {
                continue;
            };
            let mut position = notation::position_after(start, before);
            if let Some(text) = variation.iter().find_map(|ply| labels::task(&ply.comment))
                && let Ok(wrong) = moves::play(&mut position, &first.text, self.language)
            {
                let moves = notation::san_line(start, &[before, &[wrong]].concat());
                self.feedback.push(Feedback { moves, text });
            }
            self.note_feedback(start, before, first);
        }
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
        match self.play(position, before, variation) {
            Ok((line, end)) if !is_try || !is_refuted && self.succeeds(variation, &end) => {
                self.accept(&line);
                return self.branch_from(position, &line, variation);
            }
            Err(fault) if !is_refuted => self.leave_out(fault),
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
            self.leave_out(PuzzleError::TooManyVariants.into());
        } else if !self.accepted.iter().any(|other| other.starts_with(line)) {
            self.accepted.push(line.to_vec());
        }
    }

    fn leave_out(&mut self, fault: Fault) {
        if self.left_out.len() < MAX_LEFT_OUT && !self.left_out.contains(&fault) {
            self.left_out.push(fault);
        }
    }

    /// The line `before` continued with `plies`, and the position at its end.
    fn play(
        &self,
        position: &Chess,
        before: &[Move],
        plies: &[Ply],
    ) -> Result<(Vec<Move>, Chess), Fault> {
        if before.len() + plies.len() > PuzzleDefinition::MAX_LINE_MOVES {
            return Err(Fault::LongLine);
        }
        let texts = plies.iter().map(|ply| ply.text.as_str());
        let (rest, end) = moves::play_line(position, texts, self.language)?;
        Ok(([before, &rest].concat(), end))
    }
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
    let pawns: f64 = score.trim_start_matches('#').parse().ok()?;
    // ChessBase writes hundredths of a pawn, with no decimal point, and then the depth.
    let is_hundredths = !score.contains('.') && rest.split(']').next()?.contains(',');
    let pawns = if is_hundredths { pawns / 100.0 } else { pawns };
    (score.starts_with('#') || pawns.abs() >= WINNING_PAWNS)
        .then(|| Color::from_white(pawns.is_sign_positive()))
}

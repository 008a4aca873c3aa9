//! What to tell the player at each point of a puzzle.

use shakmaty::Position;

use super::{Outcome, Session, session::Phase, speech, study::Study};
use crate::{
    chess::{Theme, notation},
    common::time::format_duration,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prompt {
    pub tone: Tone,
    pub heading: String,
    pub detail: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Neutral,
    Right,
    Wrong,
}

fn prompt(tone: Tone, heading: impl Into<String>, detail: impl Into<String>) -> Prompt {
    Prompt {
        tone,
        heading: heading.into(),
        detail: detail.into(),
    }
}

impl Session {
    pub fn prompt(&self) -> Prompt {
        let opponent = speech::side(!self.puzzle.player());
        let san = |m| notation::san(&self.position_after(&self.line[..self.cursor]), m);
        match &self.phase {
            Phase::PlayersTurn => {
                let heading = format!("{} to move", speech::side(self.puzzle.player()));
                let hint = self.hint_in_words().filter(|_| self.hint_is_fresh);
                match (self.mistake, hint) {
                    (_, Some(hint)) => prompt(Tone::Neutral, heading, hint),
                    (Some(m), _) => prompt(
                        Tone::Wrong,
                        heading,
                        format!("{} is not the move. Try again.", san(m)),
                    ),
                    _ => prompt(Tone::Neutral, heading, self.task()),
                }
            }
            Phase::Replying => prompt(Tone::Right, "Correct", format!("{opponent} is replying…")),
            &Phase::Proving(m) => prompt(Tone::Neutral, san(m), "Checking that move…"),
            &Phase::Wrong(m) => prompt(
                Tone::Wrong,
                "Not the move",
                format!("{} is taken back.", san(m)),
            ),
            &Phase::Asking(m) => prompt(Tone::Wrong, format!("Why not {}?", san(m)), "Looking…"),
            Phase::Refuting { moves, comment, .. } => {
                prompt(Tone::Wrong, format!("Why not {}?", san(moves[0])), comment)
            }
            Phase::Demonstrating => prompt(Tone::Neutral, "The solution", "Watch how it goes."),
            Phase::Finished(study) if !study.detour.is_empty() => self.detour_prompt(study),
            Phase::Finished(_) if self.outcome == Some(Outcome::Solved) => {
                prompt(Tone::Right, "Solved", self.summary())
            }
            Phase::Finished(_) => prompt(
                Tone::Neutral,
                "That is the solution",
                "Retry to solve it yourself.",
            ),
        }
    }

    /// How the solve went, with nothing of the answer: `0:42, 1 wrong move, no hints`.
    pub fn summary(&self) -> String {
        let count = |number, noun| match number {
            0 => format!("no {noun}s"),
            1 => format!("1 {noun}"),
            _ => format!("{number} {noun}s"),
        };
        let (wrong, hints) = (
            count(self.attempts, "wrong move"),
            count(self.hints, "hint"),
        );
        format!("{}, {wrong}, {hints}", format_duration(self.elapsed_ms))
    }

    /// The puzzle's tags in words, without those that could spoil it while it is unsolved.
    pub fn tags(&self) -> Vec<String> {
        let tags = self.puzzle.definition().tags.iter();
        let shown = tags.filter(|tag| self.outcome.is_some() || !Theme::spoils(tag));
        shown.cloned().collect()
    }

    fn hint_in_words(&self) -> Option<String> {
        match self.hinted {
            Some(square) => {
                let piece = speech::role(self.line[self.cursor].role());
                Some(format!("Move the {piece} on {square}."))
            }
            None => self.hint_text().map(String::from),
        }
    }

    fn task(&self) -> String {
        let definition = self.puzzle.definition();
        if self.cursor == 0 {
            return definition
                .task
                .clone()
                .unwrap_or_else(|| "Find the best move.".into());
        }
        let reply = notation::san_line(self.puzzle.start(), &self.line[..self.cursor]).pop();
        let opponent = speech::side(!self.puzzle.player());
        let mut variants = self.puzzle.lines()[1..].iter().zip(&definition.variants);
        let label = match variants.find(|(line, _)| **line == self.line) {
            Some((_, variant)) if !variant.label.is_empty() => format!(" ({})", variant.label),
            _ => String::new(),
        };
        format!(
            "{opponent} played {}{label}. Keep going.",
            reply.unwrap_or_default()
        )
    }

    fn detour_prompt(&self, study: &Study) -> Prompt {
        let start = self.position_after(&self.line[..study.at]);
        let end = notation::position_after(&start, &study.detour);
        let sans = notation::san_line(&start, &study.detour);
        let heading = format!("Trying {}", sans[(sans.len() - 1) / 2 * 2..].join(" "));
        let detail = if end.is_checkmate() {
            "Checkmate."
        } else if end.is_game_over() {
            "A draw."
        } else if study.awaits_answer() {
            "Thinking…"
        } else if study.comment.is_empty() {
            "Play on, or step back."
        } else {
            &study.comment
        };
        prompt(Tone::Neutral, heading, detail)
    }
}

//! The prompt beside the board.

use super::stored;
use crate::{
    chess::play::{Effort, Note, Prompt, Remark},
    common::time::format_duration,
    i18n::Words,
};

pub fn heading(prompt: &Prompt) -> String {
    match prompt {
        Prompt::Turn(side, _) => t!(chess_to_move, side = side.words()),
        Prompt::Replying(_) => t!(chess_correct),
        Prompt::Proving(san) => san.clone(),
        Prompt::Wrong(_) => t!(chess_not_the_move),
        Prompt::WhyNot(san, _) => t!(chess_why_not_move, san = san),
        Prompt::Demonstrating => t!(chess_the_solution),
        Prompt::Solved(_) => t!(chess_solved),
        Prompt::Shown => t!(chess_solution_shown),
        Prompt::Punished(moves) => t!(mistakes_in_the_game, san = &moves[0]),
        Prompt::Trying(sans, _) => t!(chess_trying, moves = sans.join(" ")),
    }
}

pub fn detail(prompt: &Prompt) -> String {
    match prompt {
        Prompt::Turn(player, note) => match note {
            Note::Task(None) => t!(chess_task),
            Note::Task(Some(text)) => stored(text),
            Note::HintText(text) | Note::Feedback(text) => text.clone(),
            Note::Replied { san, variant } => {
                let side = (!*player).words();
                match variant {
                    None => t!(chess_replied, side = side, san = san),
                    Some(variant) => t!(
                        chess_replied_in_variant,
                        side = side,
                        san = san,
                        variant = stored(variant)
                    ),
                }
            }
            Note::HintClue(clue) => clue.words(),
            Note::HintPiece(role, square) => t!(
                chess_hint_piece,
                role = role.words(),
                square = square.to_string()
            ),
            Note::Improve(san) => t!(mistakes_task, san = san),
            Note::Missed(san) => t!(chess_missed, san = san),
            Note::Unproved(san) => t!(chess_unproved, san = san),
        },
        Prompt::Replying(side) => t!(chess_replying, side = side.words()),
        Prompt::Proving(_) => t!(chess_proving),
        Prompt::Wrong(san) => t!(chess_taken_back, san = san),
        Prompt::WhyNot(_, remark) | Prompt::Trying(_, remark) => remark.words(),
        Prompt::Demonstrating => t!(chess_watch),
        Prompt::Solved(effort) => effort.words(),
        Prompt::Shown => t!(chess_retry_to_solve),
        Prompt::Punished(moves) if moves.len() == 1 => t!(mistakes_drew),
        Prompt::Punished(moves) => t!(mistakes_punished, moves = moves[1..].join(" ")),
    }
}

impl Words for Remark {
    fn words(&self) -> String {
        match self {
            Self::Thinking => t!(chess_thinking),
            Self::Comment(comment) => comment.words(),
            Self::NoAnswer => t!(chess_no_answer),
            Self::Checkmate => t!(chess_checkmate),
            Self::Draw => t!(chess_draw),
            Self::PlayOn => t!(chess_play_on),
        }
    }
}

impl Words for Effort {
    fn words(&self) -> String {
        let wrong = |count: u32| t!(chess_misses, count = count);
        let help = |count: u32| t!(chess_hints, count = count);
        match *self {
            Self::Timed {
                millis,
                misses,
                hints,
            } => {
                let time = format_duration(millis);
                t!(
                    chess_effort_timed,
                    time = time,
                    misses = wrong(misses),
                    hints = help(hints)
                )
            }
            Self::Total { misses, hints } => t!(
                chess_effort_total,
                misses = wrong(misses),
                hints = help(hints)
            ),
            Self::AfterSolution => t!(chess_effort_after_solution),
            Self::Unknown => t!(chess_effort_unknown),
        }
    }
}

//! A newcomer's first steps, and how a solve stands with the player's others.

use crate::{app::chess::play::FirstStep, chess::trainer::Form, i18n::Words};

impl Words for FirstStep {
    fn words(&self) -> String {
        match self {
            Self::Move(_) => t!(chess_first_move),
            Self::Next => t!(chess_first_next),
            Self::Alone => t!(chess_first_alone),
        }
    }
}

impl Words for Form {
    fn words(&self) -> String {
        match *self {
            Self::FirstPuzzle => t!(chess_form_first),
            Self::InARow(count) => t!(chess_form_in_a_row, count = count),
            Self::Overall { won, tried } => t!(chess_form_overall, won = won, tried = tried),
        }
    }
}

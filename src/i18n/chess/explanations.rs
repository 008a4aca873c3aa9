//! What the engine says of a move.

use super::names::role_key;
use crate::{
    chess::verdict::{Aftermath, Comment, Finding},
    i18n::Words,
};

impl Words for Comment {
    fn words(&self) -> String {
        let finding = self.finding_words();
        match self.reason {
            Some(it) => t!(
                chess_comment_with_reason,
                finding = finding,
                reason = it.words()
            ),
            None => finding,
        }
    }
}

impl Comment {
    fn finding_words(&self) -> String {
        let side = self.side.words();
        match self.finding {
            Finding::Checkmate => t!(chess_found_checkmate),
            Finding::Stalemate => t!(chess_found_stalemate),
            Finding::TooFewPieces => t!(chess_found_too_few_pieces),
            Finding::AllowsMate(moves) => t!(chess_found_allows_mate, moves = moves),
            Finding::Promotes(role) => t!(chess_found_promotes, side = side, role = role_key(role)),
            Finding::Takes(role) => t!(chess_found_takes, side = side, role = role_key(role)),
            Finding::Wins(role) => t!(chess_found_wins, side = side, role = role_key(role)),
            Finding::WinsFor { won, paid } => t!(
                chess_found_wins_for,
                side = side,
                won = role_key(won),
                paid = role_key(paid)
            ),
            Finding::WinsExchanges => t!(chess_found_wins_exchanges, side = side),
            Finding::SlowerMate(moves) => t!(chess_found_slower_mate, moves = moves),
            Finding::OtherMate => t!(chess_found_other_mate),
            Finding::NotTheMove => t!(chess_found_not_the_move),
            Finding::Answers(ref reply, aftermath) => answers(side, reply, aftermath),
            Finding::HasMate(moves) => t!(chess_found_has_mate, side = side, moves = moves),
            Finding::WellAhead => t!(chess_found_well_ahead, side = side),
            Finding::Better => t!(chess_found_better, side = side),
            Finding::Level => t!(chess_found_level),
        }
    }
}

fn answers(side: String, reply: &str, aftermath: Aftermath) -> String {
    match aftermath {
        Aftermath::Unclear => t!(chess_answers_unclear, side = side, reply = reply),
        Aftermath::MissedMate(moves) => t!(
            chess_answers_missed_mate,
            side = side,
            reply = reply,
            moves = moves
        ),
        Aftermath::GoodToo => t!(chess_answers_good_too, side = side, reply = reply),
        Aftermath::Edge => t!(chess_answers_edge, side = side, reply = reply),
        Aftermath::WellAhead => t!(chess_answers_well_ahead, side = side, reply = reply),
        Aftermath::MateGone => t!(chess_answers_mate_gone, side = side, reply = reply),
        Aftermath::ChanceGone => t!(chess_answers_chance_gone, side = side, reply = reply),
        Aftermath::NoFault => t!(chess_answers_no_fault, side = side, reply = reply),
    }
}

//! What the analysis board says.

use crate::{
    app::analysis::{Assessment, EngineLine, Message},
    chess::{
        analysis::{MOST_MOVES, MOST_TEXT_BYTES, OpenError},
        uci::Score,
    },
    i18n::{Words, chess::spoken, sentences},
};

impl Words for Score {
    fn words(&self) -> String {
        match *self {
            Self::Mate(moves) if moves < 0 => t!(analysis_black_mates, moves = -moves),
            Self::Mate(moves) => t!(analysis_white_mates, moves = moves),
            Self::Centipawns(centipawns) => {
                let pawns = f64::from((centipawns.abs() + 5) / 10) / 10.0;
                match centipawns {
                    ..=-5 => t!(analysis_black_leads, pawns = pawns),
                    5.. => t!(analysis_white_leads, pawns = pawns),
                    _ => t!(analysis_level, pawns = pawns),
                }
            }
        }
    }
}

impl Words for Assessment {
    fn words(&self) -> String {
        match *self {
            Self::Mated(loser) => t!(analysis_mated, side = (!loser).words()),
            Self::Drawn => t!(analysis_drawn),
            Self::ToMove(side) => t!(chess_to_move, side = side.words()),
            Self::Scored(score, depth) => t!(analysis_scored, score = score.words(), depth = depth),
        }
    }
}

impl Words for OpenError {
    fn words(&self) -> String {
        let cause = match self {
            Self::NotChess => t!(analysis_not_chess),
            Self::TooLong => t!(
                analysis_too_long,
                moves = MOST_MOVES,
                megabytes = MOST_TEXT_BYTES >> 20
            ),
            Self::Fen(error) => error.words(),
            Self::File(error) => error.words(),
            Self::Game(fault) => fault.words(),
        };
        t!(analysis_refused, cause = cause)
    }
}

impl Words for Message {
    fn words(&self) -> String {
        match self {
            Self::Moved(moved) => moved.words(),
            Self::AtStart => t!(analysis_at_start),
            Self::Position(board, lines) => {
                let line = |it: &EngineLine| {
                    t!(
                        analysis_say_line,
                        score = it.score.words(),
                        moves = spoken(&it.moves)
                    )
                };
                sentences(lines.iter().map(line).chain([board.words()]))
            }
            Self::BadMove(text, error) => t!(chess_bad_move, text = text, fault = error.words()),
            Self::BadAddress => t!(analysis_bad_address),
            Self::Full => t!(analysis_full, moves = MOST_MOVES),
            &Self::OpenedInPart(cut, has_more) => {
                let first = has_more.then(|| t!(analysis_first_game));
                let cut = (cut > 0).then(|| t!(analysis_cut, count = cut));
                sentences(first.into_iter().chain(cut))
            }
        }
    }
}

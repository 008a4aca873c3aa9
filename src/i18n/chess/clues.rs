//! Hints, the reasons why a move fails, and the titles of positions.

use super::names::{role_key, tag};
use crate::{
    chess::{
        engine::{
            caption::{Caption, Margin, Scene, Standing},
            clue::{Clue, Feature, Prize},
        },
        verdict::{Placed, Reason},
    },
    i18n::{Words, alternatives},
};

/// A message about a piece, two pieces, a square, or a piece and a square.
macro_rules! about {
    ($id:ident, $($name:ident),+) => { t!($id, $($name = $name.words()),+) };
}

impl Words for shakmaty::Square {
    fn words(&self) -> String {
        self.to_string()
    }
}

impl Words for Placed {
    fn words(&self) -> String {
        let square = self.square.words();
        t!(chess_placed, role = role_key(self.role), square = square)
    }
}

/// What the player of a defence is asked to do.
pub fn defence_task() -> String {
    t!(chess_task_defend)
}

impl Words for Clue {
    fn words(&self) -> String {
        let Self { prize, feature } = self;
        about!(chess_clue, prize, feature)
    }
}

impl Words for Prize {
    fn words(&self) -> String {
        match *self {
            Self::Mate(side, moves) => t!(chess_prize_mate, side = side.words(), moves = moves),
            Self::Promotion => t!(chess_prize_promotion),
            Self::Piece(role) => t!(chess_prize_piece, role = role_key(role)),
            Self::Material => t!(chess_prize_material),
            Self::BestMove => t!(chess_prize_best_move),
            Self::Hold => t!(chess_prize_hold),
        }
    }
}

impl Words for Feature {
    fn words(&self) -> String {
        match self {
            Self::MateThreat(square) => about!(chess_feature_mate_threat, square),
            Self::MateToThreaten(square) => about!(chess_feature_mate_to_threaten, square),
            Self::Attacked(piece) => about!(chess_feature_attacked, piece),
            Self::InCheck(count) => t!(chess_feature_in_check, count = *count),
            Self::Fork(piece, other) => about!(chess_feature_fork, piece, other),
            Self::InLine(piece, other) => about!(chess_feature_in_line, piece, other),
            Self::Pinned(piece) => about!(chess_feature_pinned, piece),
            Self::Masked(piece, other) => about!(chess_feature_masked, piece, other),
            Self::Overworked(piece, square) => about!(chess_feature_overworked, piece, square),
            Self::Defender(piece, square) => about!(chess_feature_defender, piece, square),
            Self::DistantGuard(piece, other) => about!(chess_feature_distant_guard, piece, other),
            Self::Lure(piece) => about!(chess_feature_lure, piece),
            Self::NeedsRoom(piece) => about!(chess_feature_needs_room, piece),
            Self::XRay(piece, square) => about!(chess_feature_x_ray, piece, square),
            Self::Recapture(square) => about!(chess_feature_recapture, square),
            Self::Trapped(piece) => about!(chess_feature_trapped, piece),
            Self::Loose(piece) => about!(chess_feature_loose, piece),
            Self::Target(piece) => about!(chess_feature_target, piece),
            Self::Runner(square, steps) => {
                t!(
                    chess_feature_runner,
                    square = square.words(),
                    steps = *steps
                )
            }
            Self::King(square, flights) if flights.is_empty() => {
                about!(chess_feature_king_shut_in, square)
            }
            Self::King(square, flights) => t!(
                chess_feature_king_flights,
                square = square.words(),
                flights = alternatives(flights.iter().map(Words::words).collect())
            ),
            Self::KeySquare(square) => about!(chess_feature_key_square, square),
        }
    }
}

impl Words for Reason {
    fn words(&self) -> String {
        match self {
            Self::Covers(piece, square) => about!(chess_reason_covers, piece, square),
            Self::Pinned(piece) => about!(chess_reason_pinned, piece),
            Self::LeftItsPost(piece, square) => about!(chess_reason_left_its_post, piece, square),
            Self::OpenedLine(piece, square) => about!(chess_reason_opened_line, piece, square),
            Self::StillAttacked(piece) => about!(chess_reason_still_attacked, piece),
            Self::StillThreatened(square) => about!(chess_reason_still_threatened, square),
            Self::Forks(piece, other) => about!(chess_reason_forks, piece, other),
            Self::KingEscapes(square) => about!(chess_reason_king_escapes, square),
            Self::BlocksCheck(piece) => about!(chess_reason_blocks_check, piece),
            Self::OnlyTrades(piece) => about!(chess_reason_only_trades, piece),
            Self::Saved(piece) => about!(chess_reason_saved, piece),
            Self::Guards(piece, square) => about!(chess_reason_guards, piece, square),
            Self::ClosesLine(piece) => about!(chess_reason_closes_line, piece),
            Self::MakesRoom(square) => about!(chess_reason_makes_room, square),
            Self::ChecksFirst(piece) => about!(chess_reason_checks_first, piece),
            Self::Unpinned(piece) => about!(chess_reason_unpinned, piece),
        }
    }
}

impl Words for Caption {
    fn words(&self) -> String {
        let Self { scene, standing } = self;
        about!(chess_caption, scene, standing)
    }
}

impl Words for Scene {
    fn words(&self) -> String {
        match *self {
            Self::FacingMate => t!(chess_scene_facing_mate),
            Self::InCheck => t!(chess_scene_in_check),
            Self::Attacked(role) => t!(chess_scene_attacked, role = role_key(role)),
            Self::Ending(ending) => tag(ending.tag()),
            Self::Duel(ours, theirs) => {
                t!(
                    chess_scene_duel,
                    ours = role_key(ours),
                    theirs = role_key(theirs)
                )
            }
            Self::KingInTheCentre => t!(chess_scene_king_in_the_centre),
            Self::OppositeWings => t!(chess_scene_opposite_wings),
            Self::Opening => t!(chess_scene_opening),
            Self::HeavyPieces => t!(chess_scene_heavy_pieces),
            Self::QueensOff => t!(chess_scene_queens_off),
            Self::OpenBoard => t!(chess_scene_open_board),
            Self::ClosedBoard => t!(chess_scene_closed_board),
        }
    }
}

impl Words for Standing {
    fn words(&self) -> String {
        let (side, margin) = match *self {
            Self::Level => return t!(chess_standing_level),
            Self::Up(margin) => ("up", margin),
            Self::Down(margin) => ("down", margin),
        };
        match margin {
            Margin::Pawns(count) => t!(chess_standing_pawns, side = side, count = count),
            Margin::Points(count) => t!(chess_standing_points, side = side, count = count),
            Margin::Exchange => t!(chess_standing_exchange, side = side),
            Margin::Piece => t!(chess_standing_piece, side = side),
            Margin::Rook => t!(chess_standing_rook, side = side),
            Margin::Queen => t!(chess_standing_queen, side = side),
        }
    }
}

//! A title for a position: how things stand, with nothing of the answer.

use shakmaty::{Bitboard, Board, Chess, Color, File, Position, Rank, Role};

use super::material::{balance, worth};
use super::motifs::safety::{attacked_piece, threatened_mate};
use super::motifs::{Ending, Phase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Caption {
    pub scene: Scene,
    pub standing: Standing,
}

/// The first thing that the player to move would notice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scene {
    FacingMate,
    InCheck,
    Attacked(Role),
    Ending(Ending),
    /// The player's only piece, and the opponent's.
    Duel(Role, Role),
    KingInTheCentre,
    OppositeWings,
    Opening,
    HeavyPieces,
    QueensOff,
    OpenBoard,
    ClosedBoard,
}

/// The player's material against the opponent's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Level,
    Up(Margin),
    Down(Margin),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Margin {
    Pawns(u32),
    Exchange,
    Piece,
    Rook,
    Queen,
    /// A mix with no short name, counted in pawns.
    Points(u32),
}

impl Caption {
    pub fn of(position: &Chess) -> Self {
        let (board, player) = (position.board(), position.turn());
        let standing = match balance(board, player) {
            0 => Standing::Level,
            1.. => Standing::Up(margin(board, player)),
            ..0 => Standing::Down(margin(board, !player)),
        };
        Self {
            scene: danger(position).unwrap_or_else(|| setting(position)),
            standing,
        }
    }
}

fn danger(position: &Chess) -> Option<Scene> {
    if position.is_check() {
        Some(Scene::InCheck)
    } else if threatened_mate(position).is_some() {
        Some(Scene::FacingMate)
    } else {
        attacked_piece(position).map(|piece| Scene::Attacked(piece.role))
    }
}

fn setting(position: &Chess) -> Scene {
    let (board, player) = (position.board(), position.turn());
    let pieces = |side| board.by_color(side) & !board.pawns() & !board.kings();
    let only_piece = |side| board.role_at(pieces(side).single_square()?);
    let king_on = |side, from: File, to: File| {
        (board.king_of(side)).is_some_and(|king| (from..=to).contains(&king.file()))
    };
    let is_at_home = |side: Color| {
        (board.king_of(side)).is_some_and(|king| side.relative_rank(king.rank()) <= Rank::Second)
    };
    let is_far_apart = |side| {
        king_on(side, File::A, File::C)
            && king_on(!side, File::G, File::H)
            && Color::ALL.into_iter().all(is_at_home)
    };
    let phase = Phase::of(position);
    let is_a_fight = phase != Phase::Endgame && board.queens().any();
    match (only_piece(player), only_piece(!player), Ending::of(board)) {
        (Some(ours), Some(theirs), _) if ours != theirs => Scene::Duel(ours, theirs),
        (.., Some(ending)) => Scene::Ending(ending),
        _ if phase == Phase::Opening => Scene::Opening,
        _ if is_a_fight && king_on(!player, File::D, File::E) => Scene::KingInTheCentre,
        _ if is_a_fight && Color::ALL.into_iter().any(is_far_apart) => Scene::OppositeWings,
        _ if board.queens().is_empty() => Scene::QueensOff,
        _ if board.knights() | board.bishops() == Bitboard::EMPTY => Scene::HeavyPieces,
        _ if board.pawns().count() <= 11 => Scene::OpenBoard,
        _ => Scene::ClosedBoard,
    }
}

fn margin(board: &Board, leader: Color) -> Margin {
    let extra = |men: Bitboard| {
        let count = |side| (men & board.by_color(side)).count() as i32;
        count(leader) - count(!leader)
    };
    let minors = extra(board.knights() | board.bishops());
    let lead = balance(board, leader);
    let is_about = |pawns: i32| (lead - pawns).abs() <= 1;
    match (extra(board.queens()), extra(board.rooks()), minors) {
        (0, 0, 0) => Margin::Pawns(lead.unsigned_abs()),
        (0, 1, -1) if is_about(2) => Margin::Exchange,
        (0, 0, 1) if is_about(worth(Role::Knight)) => Margin::Piece,
        (0, 1, 0) if is_about(worth(Role::Rook)) => Margin::Rook,
        (1, 0, 0) if is_about(worth(Role::Queen)) => Margin::Queen,
        _ => Margin::Points(lead.unsigned_abs()),
    }
}

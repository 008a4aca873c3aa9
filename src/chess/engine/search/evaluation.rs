//! A position's worth at a glance: material, activity, passed pawns and the kings' safety.

use shakmaty::{Bitboard, Board, Chess, Color, File, Position, Rank, Role, Square, attacks};

/// Weighted pieces on a full board. The middlegame fades into the endgame as they come off.
const FULL_PHASE: i32 = 24;
const TEMPO: i32 = 12;
/// By the rank that a passed pawn has reached, in the endgame.
const PASSED_PAWN: [i32; 8] = [0, 10, 16, 30, 55, 95, 150, 0];

pub fn centipawns(role: Role) -> i32 {
    match role {
        Role::Pawn => 100,
        Role::Knight => 320,
        Role::Bishop => 330,
        Role::Rook => 500,
        Role::Queen => 950,
        Role::King => 0,
    }
}

/// In centipawns, for the side to move.
pub fn evaluate(position: &Chess) -> i32 {
    let board = position.board();
    let minors = board.knights() | board.bishops();
    if (board.pawns() | board.rooks_and_queens()).is_empty() && !minors.more_than_one() {
        return 0;
    }
    let phase = minors.count() + 2 * board.rooks().count() + 4 * board.queens().count();
    let phase = FULL_PHASE.min(phase as i32);
    let (ours, theirs) = (
        assess(board, position.turn()),
        assess(board, !position.turn()),
    );
    let (middle, end) = (ours.middle - theirs.middle, ours.end - theirs.end);
    (middle * phase + end * (FULL_PHASE - phase)) / FULL_PHASE + TEMPO
}

/// One side's assets, as a middlegame and as an endgame would weigh them.
#[derive(Default)]
struct Assets {
    middle: i32,
    end: i32,
}

impl Assets {
    fn add(&mut self, middle: i32, end: i32) {
        self.middle += middle;
        self.end += end;
    }
}

fn assess(board: &Board, side: Color) -> Assets {
    let mut assets = Assets::default();
    let (Some(king), Some(their_king)) = (board.king_of(side), board.king_of(!side)) else {
        return assets;
    };
    let ours = board.by_color(side);
    let (our_pawns, their_pawns) = (board.pawns() & ours, board.pawns() & !ours);

    for square in our_pawns {
        let rank = rank_for(side, square);
        assets.add(
            centipawns(Role::Pawn) - 15 + rank * centrality(square),
            100 + 3 * rank,
        );
        if (front_span(side, square) & their_pawns).is_empty() {
            let bonus = PASSED_PAWN[rank as usize];
            let escort = their_king.distance(square) as i32 - king.distance(square) as i32;
            assets.add(bonus / 2, bonus + escort * rank * 2);
        }
    }

    let unsafe_squares = ours | pawn_cover(!side, their_pawns);
    let king_zone = attacks::king_attacks(their_king);
    let (mut attackers, mut pressure) = (0, 0);
    for (role, mobility, usual) in [
        (Role::Knight, 5, 4),
        (Role::Bishop, 5, 6),
        (Role::Rook, 3, 6),
        (Role::Queen, 1, 12),
    ] {
        for square in board.by_role(role) & ours {
            let reach = attacks::attacks(square, role.of(side), board.occupied());
            let activity = mobility * ((reach & !unsafe_squares).count() as i32 - usual);
            let placement = match role {
                Role::Rook if (our_pawns & Bitboard::from_file(square.file())).is_empty() => 18,
                Role::Rook => 0,
                Role::Queen => centrality(square),
                _ => 4 * centrality(square) - 12,
            };
            let value = centipawns(role) + activity + placement;
            assets.add(value, value);
            let hits = (reach & king_zone).count() as i32;
            attackers += hits.min(1);
            pressure += hits;
        }
    }
    assets.add((5 * attackers * pressure).min(300), 0);
    if (board.bishops() & ours).more_than_one() {
        assets.add(25, 45);
    }

    let shield = (attacks::king_attacks(king) & our_pawns).count() as i32;
    let exposure = 8 * centrality(king) + 12 * rank_for(side, king);
    assets.add(14 * shield - exposure, 9 * centrality(king));
    assets
}

/// From 0 on `side`'s home rank to 7 on the far one.
fn rank_for(side: Color, square: Square) -> i32 {
    side.relative_rank(square.rank()) as i32
}

/// From 0 in a corner to 6 in the middle.
fn centrality(square: Square) -> i32 {
    let inwards = |line: i32| line.min(7 - line);
    inwards(square.file() as i32) + inwards(square.rank() as i32)
}

fn widen(squares: Bitboard) -> Bitboard {
    (squares & !Bitboard::from_file(File::A)).shift(-1)
        | (squares & !Bitboard::from_file(File::H)).shift(1)
}

fn pawn_cover(side: Color, pawns: Bitboard) -> Bitboard {
    widen(pawns).shift(side.fold_wb(8, -8))
}

/// The squares on which an enemy pawn could stop a pawn that stands on `square`.
fn front_span(side: Color, square: Square) -> Bitboard {
    let file = Bitboard::from_file(square.file());
    let rank = square.rank() as i32;
    let ahead = match side {
        Color::White => Bitboard::FULL.shift(8 * (rank + 1)),
        Color::Black => Bitboard::FULL.shift(8 * (rank - 1 - Rank::Eighth as i32)),
    };
    (file | widen(file)) & ahead
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::fen;

    #[test]
    fn both_colours_are_judged_alike() {
        let white = fen::parse("r3k2r/pp3pp1/2n4P/3p4/1b1P3q/2N5/PP1Q1P2/R1B2RK1 w - -").unwrap();
        let black = fen::parse("r1b2rk1/pp1q1p2/2n5/1B1p3Q/3P4/2N4p/PP3PP1/R3K2R b - -").unwrap();
        assert_eq!(evaluate(&white), evaluate(&black));
    }

    #[test]
    fn a_lone_minor_piece_is_worth_nothing() {
        assert_eq!(
            evaluate(&fen::parse("7k/8/8/8/8/8/8/KN6 w - -").unwrap()),
            0
        );
    }
}

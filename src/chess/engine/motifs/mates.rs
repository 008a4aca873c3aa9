//! The mating patterns.

use shakmaty::{Bitboard, Chess, File, Position, Role, Square, attacks};

use crate::chess::engine::turn::Turn;

/// The final position and its mated king, if the player's last move mates.
fn mate(turns: &[Turn]) -> Option<(&Chess, Square)> {
    let end = &turns.last()?.after;
    Some((end, end.board().king_of(end.turn())?)).filter(|_| end.is_checkmate())
}

/// Mate along the home rank, with the king's own pieces, and nothing else, barring the way out.
pub fn back_rank(turns: &[Turn]) -> bool {
    mate(turns).is_some_and(|(end, king)| {
        let (board, home) = (end.board(), Bitboard::from_rank(end.turn().backrank()));
        let only_blocked = |exit| {
            end.us().contains(exit)
                && board
                    .attacks_to(exit, !end.turn(), board.occupied())
                    .is_empty()
        };
        home.contains(king)
            && (end.checkers() & home).any()
            && (attacks::king_attacks(king) & !home)
                .into_iter()
                .all(only_blocked)
    })
}

pub fn smothered(turns: &[Turn]) -> bool {
    mate(turns).is_some_and(|(end, king)| {
        (end.checkers() & end.board().knights()).any()
            && (attacks::king_attacks(king) & !end.us()).is_empty()
    })
}

/// The same, with the square of the piece that moved last, if that is one of `roles`.
fn mate_by<'a>(turns: &'a [Turn], roles: &[Role]) -> Option<(&'a Chess, Square, Square)> {
    let (end, king) = mate(turns)?;
    let last = turns.last()?.played;
    (roles.contains(&last.role())).then_some((end, king, last.to()))
}

/// The mating side's pieces of one kind that bear on `square`.
fn bearing_on(end: &Chess, square: Square, role: Role) -> Bitboard {
    let board = end.board();
    board.attacks_to(square, !end.turn(), board.occupied()) & board.by_role(role)
}

/// Mate down an edge file, with a knight three files away and the king's own piece beside it.
pub fn anastasia(turns: &[Turn]) -> bool {
    mate_by(turns, &[Role::Rook, Role::Queen]).is_some_and(|(end, king, mater)| {
        let (beside, far) = match king.file() {
            File::A => (File::B, File::D),
            File::H => (File::G, File::E),
            _ => return false,
        };
        let on = |file| Square::from_coords(file, king.rank());
        mater.file() == king.file()
            && !Bitboard::BACKRANKS.contains(king)
            && end.us().contains(on(beside))
            && end.their(Role::Knight).contains(on(far))
    })
}

/// A rook mates from beside the king, held by a knight that a pawn holds in turn.
pub fn hook(turns: &[Turn]) -> bool {
    mate_by(turns, &[Role::Rook]).is_some_and(|(end, king, rook)| {
        let near = attacks::king_attacks(king);
        near.contains(rook)
            && (bearing_on(end, rook, Role::Knight) & near)
                .into_iter()
                .any(|knight| bearing_on(end, knight, Role::Pawn).any())
    })
}

/// A rook mates a king in the corner, held by a knight on the king's diagonal.
pub fn arabian(turns: &[Turn]) -> bool {
    mate_by(turns, &[Role::Rook]).is_some_and(|(end, king, rook)| {
        let is_diagonal = |knight: Square| {
            knight.file().distance(king.file()) == 2 && knight.rank().distance(king.rank()) == 2
        };
        Bitboard::CORNERS.contains(king)
            && king.distance(rook) == 1
            && (bearing_on(end, rook, Role::Knight).into_iter()).any(is_diagonal)
    })
}

/// A queen mates from a corner of the king's field, and the king's own pieces fill what it misses.
pub fn dovetail(turns: &[Turn]) -> bool {
    mate_by(turns, &[Role::Queen]).is_some_and(|(end, king, queen)| {
        let (board, field) = (end.board(), attacks::king_attacks(king));
        let fits = |square| {
            let attackers = board.attacks_to(square, !end.turn(), board.occupied());
            attackers.is_empty()
                || (attackers == Bitboard::from(queen) && !board.occupied().contains(square))
        };
        field.count() == 8
            && attacks::bishop_attacks(king, Bitboard::FULL).contains(queen)
            && field.without(queen).into_iter().all(fits)
    })
}

/// Two bishops mate from either side of the king.
pub fn boden(turns: &[Turn]) -> bool {
    bishops_cross(turns) == Some(true)
}

/// Two bishops mate from the same side of the king.
pub fn double_bishop(turns: &[Turn]) -> bool {
    bishops_cross(turns) == Some(false)
}

/// `None` unless two bishops give the mate with no other help.
fn bishops_cross(turns: &[Turn]) -> Option<bool> {
    let (end, king) = mate(turns)?;
    let (board, bishops) = (end.board(), end.their(Role::Bishop));
    let only_bishops = |square| {
        let attackers = board.attacks_to(square, !end.turn(), board.occupied());
        attackers.is_subset(bishops)
    };
    let is_left = |bishop: Square| bishop.file() < king.file();
    let field = attacks::king_attacks(king).with(king);
    (bishops.more_than_one() && field.into_iter().all(only_bishops))
        .then(|| bishops.first().map(is_left) != bishops.last().map(is_left))
}

/// Five stands for five or more.
pub fn length_tag(turns: &[Turn]) -> Option<&'static str> {
    const TAGS: [&str; 5] = ["mateIn1", "mateIn2", "mateIn3", "mateIn4", "mateIn5"];
    mate(turns).map(|_| TAGS[turns.len().min(TAGS.len()) - 1])
}

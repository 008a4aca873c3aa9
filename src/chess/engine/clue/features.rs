//! Finding the thing on the board that the next moves turn on.

use shakmaty::{Bitboard, Chess, Position, Rank, Role, Square, attacks};

use super::{Feature, Prize};
use crate::chess::engine::motifs::safety::{attacked_piece, is_loose, pinner, threatened_mate};
use crate::chess::engine::motifs::{preparations, tactics};
use crate::chess::engine::turn::{Turn, combinations, origin, passes_over};
use crate::chess::verdict::Placed;

type Finder = fn(&Line) -> Option<Feature>;

/// A check that happens to attack something else as well is no help in finding a mate.
const FOR_A_MATE: &[Finder] = &[
    overworked,
    defender,
    lure,
    masked,
    pinned_guard,
    needs_room,
    x_ray,
    king,
];
const FOR_MATERIAL: &[Finder] = &[
    recapture,
    masked,
    skewer,
    overworked,
    defender,
    distant_guard,
    lure,
    fork,
    trapped,
    pin,
    x_ray,
    needs_room,
    runner,
    threat,
    target,
    mate_to_threaten,
    in_check,
    danger,
    key_square,
];
const FOR_A_DEFENCE: &[Finder] = &[in_check, danger, first_square];

pub fn strongest(turns: &[Turn], prize: Prize) -> Option<Feature> {
    let line = Line {
        first: turns.first()?,
        pair: &turns[..turns.len().min(2)],
        turns,
        prize,
    };
    let finders = match prize {
        Prize::Mate(..) => FOR_A_MATE,
        Prize::Hold => FOR_A_DEFENCE,
        _ => FOR_MATERIAL,
    };
    finders.iter().find_map(|find| find(&line))
}

struct Line<'a> {
    first: &'a Turn,
    /// The first two turns. What comes later is about a position that the player cannot see yet.
    pair: &'a [Turn],
    turns: &'a [Turn],
    prize: Prize,
}

impl Line<'_> {
    fn now(&self) -> &Chess {
        &self.first.before
    }

    fn theirs(&self, square: Square) -> Option<Placed> {
        Placed::on(self.now().board(), square).filter(|_| self.now().them().contains(square))
    }

    fn ours(&self, square: Square) -> Option<Placed> {
        Placed::on(self.now().board(), square).filter(|_| self.now().us().contains(square))
    }

    /// The piece that replies to the first move.
    fn replier(&self) -> Option<Placed> {
        self.theirs(origin(self.first.reply?))
    }

    /// Where the player's second move lands, if the first two show `motif`.
    fn blow(&self, motif: fn(&[Turn]) -> bool) -> Option<Square> {
        Some(self.pair.get(1)?.played.to()).filter(|_| motif(self.pair))
    }

    fn sees(&self, piece: Placed, square: Square) -> bool {
        (self.now().board().attacks_from(piece.square)).contains(square)
    }
}

fn fork(line: &Line) -> Option<Feature> {
    line.pair.get(1)?;
    let forked = tactics::forked(line.first).into_iter();
    let mut forked = forked.filter_map(|square| line.theirs(square));
    let (one, other) = (forked.next()?, forked.next()?);
    Some(match one.role >= other.role {
        true => Feature::Fork(one, other),
        false => Feature::Fork(other, one),
    })
}

fn skewer(line: &Line) -> Option<Feature> {
    let behind = line.theirs(line.blow(tactics::skewer)?)?;
    Some(Feature::InLine(line.replier()?, behind))
}

fn pin(line: &Line) -> Option<Feature> {
    let pinned = line.theirs(tactics::pinned(line.first)?)?;
    let is_won = line.turns.iter().any(|it| it.played.to() == pinned.square);
    if pinner(line.now().board(), pinned.square).is_some() {
        let matters = is_won || line.sees(pinned, line.first.played.to());
        return matters.then_some(Feature::Pinned(pinned));
    }
    let king = line.theirs(line.now().their(Role::King).first()?)?;
    Some(Feature::InLine(pinned, king))
}

/// A piece that seems to guard the square of the first move, and may not.
fn pinned_guard(line: &Line) -> Option<Feature> {
    let (board, square) = (line.first.after.board(), line.first.played.to());
    let guards = board.attacks_to(square, line.first.after.turn(), board.occupied());
    let is_pinned = |guard: &Square| {
        [board, line.now().board()].map(|board| pinner(board, *guard).is_some()) == [true; 2]
    };
    line.theirs(guards.into_iter().find(is_pinned)?)
        .map(Feature::Pinned)
}

fn masked(line: &Line) -> Option<Feature> {
    let Turn { played, after, .. } = line.first;
    let checker = (after.checkers().without(played.to())).first();
    let (from, target) = match checker.filter(|_| !played.is_castle()) {
        Some(checker) => (checker, after.our(Role::King).first()?),
        None => {
            let target = line.blow(tactics::discovered_attack)?;
            (origin(line.pair[1].played), target)
        }
    };
    let screen = attacks::between(from, target) & line.now().board().occupied();
    (screen == Bitboard::from(origin(*played)))
        .then_some(Feature::Masked(line.ours(from)?, line.theirs(target)?))
}

fn overworked(line: &Line) -> Option<Feature> {
    let (square, guard) = (line.blow(tactics::deflection)?, line.replier()?);
    (line.sees(guard, square)).then_some(Feature::Overworked(guard, square))
}

fn defender(line: &Line) -> Option<Feature> {
    let square = line.blow(preparations::capturing_defender)?;
    let guard = line.theirs(line.first.played.to())?;
    Some(Feature::Defender(guard, square))
}

fn distant_guard(line: &Line) -> Option<Feature> {
    let combination = combinations(line.pair).next()?;
    let guard = line.theirs(preparations::cut_off_guard(combination)?)?;
    let charge = line.theirs(combination.blow.played.to())?;
    (line.sees(guard, charge.square)).then_some(Feature::DistantGuard(guard, charge))
}

fn lure(line: &Line) -> Option<Feature> {
    let takes_the_bait = line.first.reply?.to() == line.first.played.to();
    let three = &line.turns[..line.turns.len().min(3)];
    let is_attacked = line.pair.get(1)?.targets().contains(line.first.played.to());
    (takes_the_bait && is_attacked && preparations::attraction(three))
        .then_some(Feature::Lure(line.replier()?))
}

fn needs_room(line: &Line) -> Option<Feature> {
    line.blow(preparations::clearance)?;
    (line.ours(origin(line.pair[1].played))).map(Feature::NeedsRoom)
}

fn x_ray(line: &Line) -> Option<Feature> {
    let square = line.blow(preparations::x_ray)?;
    let backer = line.pair[1].played;
    (!passes_over(backer, origin(line.first.played)))
        .then_some(Feature::XRay(line.ours(origin(backer))?, square))
}

fn recapture(line: &Line) -> Option<Feature> {
    line.blow(preparations::intermezzo).map(Feature::Recapture)
}

fn trapped(line: &Line) -> Option<Feature> {
    let caught = line.blow(tactics::trapped_piece)?;
    let piece = match line.first.reply?.to() == caught {
        true => line.replier(),
        false => line.theirs(caught),
    };
    piece.map(Feature::Trapped)
}

fn runner(line: &Line) -> Option<Feature> {
    let promotion = line.turns.iter().position(|it| it.played.is_promotion())?;
    let earlier = line.turns[..promotion].iter().rev();
    let square = earlier.fold(
        origin(line.turns[promotion].played),
        |square, turn| match turn.played.to() == square {
            true => origin(turn.played),
            false => square,
        },
    );
    let rank = line.now().turn().relative_rank(square.rank());
    Some(Feature::Runner(square, rank.distance(Rank::Eighth)))
}

/// What the first move threatens, where the reply gives up a piece to stop it. That piece would
/// be no help in finding the move.
fn threat(line: &Line) -> Option<Feature> {
    let given_up = line.pair.get(1)?.played.to() == line.first.reply?.to();
    if !given_up || line.first.reply?.to() == line.first.played.to() {
        return None;
    }
    let attacked = line
        .first
        .targets()
        .into_iter()
        .filter_map(|square| line.theirs(square));
    let best = attacked
        .filter(|it| ![Role::Pawn, Role::King].contains(&it.role))
        .max_by_key(|it| it.role);
    mate_to_threaten(line).or(best.map(Feature::Target))
}

fn mate_to_threaten(line: &Line) -> Option<Feature> {
    threatened_mate(&line.first.after).map(Feature::MateToThreaten)
}

/// The best piece that the line takes on the square where it now stands, unless that is a pawn on
/// the way to a piece.
fn target(line: &Line) -> Option<Feature> {
    let mut moved = Bitboard::EMPTY;
    let taken = line.turns.iter().filter_map(|turn| {
        let piece = (line.theirs(turn.played.to())).filter(|it| !moved.contains(it.square));
        moved |= turn.played.to();
        moved.extend(turn.reply.map(origin));
        piece
    });
    let best = taken.max_by_key(|piece| piece.role)?;
    if best.role == Role::Pawn && matches!(line.prize, Prize::Piece(_)) {
        return None;
    }
    Some(match is_loose(line.now().board(), best.square) {
        true => Feature::Loose(best),
        false => Feature::Target(best),
    })
}

fn king(line: &Line) -> Option<Feature> {
    let now = line.now();
    let (board, king) = (now.board(), now.their(Role::King).first()?);
    let is_safe = |square: &Square| {
        let occupied = board.occupied().without(king);
        board.attacks_to(*square, now.turn(), occupied).is_empty()
    };
    let field = attacks::king_attacks(king) & !now.them();
    Some(Feature::King(
        king,
        field.into_iter().filter(is_safe).collect(),
    ))
}

fn in_check(line: &Line) -> Option<Feature> {
    (line.now().is_check()).then(|| Feature::InCheck(line.now().legal_moves().len()))
}

fn danger(line: &Line) -> Option<Feature> {
    (threatened_mate(line.now()).map(Feature::MateThreat))
        .or_else(|| attacked_piece(line.now()).map(Feature::Attacked))
}

fn key_square(line: &Line) -> Option<Feature> {
    Some(Feature::KeySquare(line.turns.last()?.played.to()))
}

/// A defence builds up to no blow, and its last square is often a wrong place for the first move.
fn first_square(line: &Line) -> Option<Feature> {
    Some(Feature::KeySquare(line.first.played.to()))
}

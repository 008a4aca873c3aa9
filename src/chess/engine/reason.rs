//! What on the board makes a wrong move fail: the defender, the escape square, the pin.

use shakmaty::{Bitboard, Chess, Move, Position, Role, attacks};

use super::material::{after, balance, settled_balance};
use super::motifs::safety::{importance, is_en_prise, pinner};
use super::motifs::tactics;
use super::turn::{Turn, origin, passes_over};
use crate::chess::verdict::{Placed, Reason};

/// A wrong move, and the line that answers it.
pub struct Refutation<'a> {
    start: &'a Chess,
    wrong: Move,
    /// From the opponent's side. Never empty.
    turns: Vec<Turn>,
}

impl<'a> Refutation<'a> {
    pub fn new(start: &'a Chess, wrong: Move, line: &[Move]) -> Option<Self> {
        let turns = Turn::all(&after(start, wrong), Some(wrong.to()), line);
        (!turns.is_empty()).then_some(Self {
            start,
            wrong,
            turns,
        })
    }

    /// Why the move loses material, or allows mate.
    pub fn of_loss(&self) -> Option<Reason> {
        (self.pinned_guard())
            .or_else(|| self.lands_under_attack())
            .or_else(|| self.leaves_its_post())
            .or_else(|| self.opens_a_line())
            .or_else(|| self.walks_into_a_fork())
            .or_else(|| self.ignores_a_threat())
    }

    /// How the answer meets the move, or spoils what `solution` would have done.
    pub fn of_missed_chance(&self, solution: &[Move]) -> Option<Reason> {
        let idea = Turn::all(self.start, None, solution);
        (self.meets_the_check())
            .or_else(|| self.takes_back())
            .or_else(|| self.saves_a_target(&idea))
            .or_else(|| self.releases_a_pin(&idea))
            .or_else(|| self.closes_a_line(&idea))
            .or_else(|| self.guards_a_square(&idea))
            .or_else(|| self.makes_room(&idea))
            .or_else(|| self.meets_the_attack())
            .or_else(|| self.checks_first())
    }

    fn answer(&self) -> &Turn {
        &self.turns[0]
    }

    /// The answering piece, where it stood.
    fn answerer(&self) -> Option<Placed> {
        Placed::on(self.answer().before.board(), origin(self.answer().played))
    }

    /// The same, where it lands.
    fn arrived(&self) -> Option<Placed> {
        Placed::on(self.answer().after.board(), self.answer().played.to())
    }

    fn pinned_guard(&self) -> Option<Reason> {
        let answer = self.answer();
        let (board, square) = (answer.after.board(), answer.played.to());
        let guards = board.attacks_to(square, self.start.turn(), board.occupied());
        let can_take = (answer.after.legal_moves().iter()).any(|mv| mv.to() == square);
        let mut pinned = guards.into_iter().filter(|it| pinner(board, *it).is_some());
        let pinned = pinned.next().filter(|_| !can_take)?;
        Placed::on(board, pinned).map(Reason::Pinned)
    }

    fn lands_under_attack(&self) -> Option<Reason> {
        let square = self.wrong.to();
        (self.answer().played.to() == square).then_some(Reason::Covers(self.answerer()?, square))
    }

    fn leaves_its_post(&self) -> Option<Reason> {
        let (answer, board) = (self.answer(), self.start.board());
        let (post, square) = (origin(self.wrong), answer.played.to());
        let still_guards = answer.after.board().attacks_from(self.wrong.to());
        (board.attacks_from(post).contains(square)
            && !still_guards.contains(square)
            && !self.was_already_en_prise())
        .then_some(Reason::LeftItsPost(Placed::on(board, post)?, square))
    }

    fn opens_a_line(&self) -> Option<Reason> {
        let answer = self.answer().played;
        passes_over(answer, origin(self.wrong))
            .then_some(Reason::OpenedLine(self.answerer()?, answer.to()))
    }

    fn walks_into_a_fork(&self) -> Option<Reason> {
        let board = self.answer().after.board();
        let forked = tactics::forked(self.answer());
        let falls = self.turns.get(1)?.played.to();
        let others = (forked.without(falls).into_iter()).filter_map(|it| Placed::on(board, it));
        let other = others.max_by_key(|it| importance(it.role))?;
        (forked.contains(falls)).then_some(Reason::Forks(other, Placed::on(board, falls)?))
    }

    fn ignores_a_threat(&self) -> Option<Reason> {
        let answer = self.answer();
        let square = answer.played.to();
        if answer.after.is_checkmate() {
            let passed = self.start.clone().swap_turn().ok()?;
            return (passed.is_legal(answer.played)
                && after(&passed, answer.played).is_checkmate())
            .then_some(Reason::StillThreatened(square));
        }
        let victim = Placed::on(self.start.board(), square)?;
        let ends_in_mate = self.turns.last()?.after.is_checkmate();
        (self.was_already_en_prise() && !ends_in_mate).then_some(Reason::StillAttacked(victim))
    }

    fn was_already_en_prise(&self) -> bool {
        let square = self.answer().played.to();
        self.start.us().contains(square) && is_en_prise(self.start.board(), square)
    }

    fn meets_the_check(&self) -> Option<Reason> {
        let Turn { before, played, .. } = self.answer();
        if !before.is_check() {
            None
        } else if before.checkers().contains(played.to()) {
            (self.takes_back()).or(Some(Reason::Covers(self.answerer()?, played.to())))
        } else if played.role() == Role::King {
            Some(Reason::KingEscapes(played.to()))
        } else {
            self.arrived().map(Reason::BlocksCheck)
        }
    }

    fn takes_back(&self) -> Option<Reason> {
        let (answer, player) = (self.answer(), self.start.turn());
        let gain = settled_balance(&answer.after, player) - balance(self.start.board(), player);
        if answer.played.to() != self.wrong.to() {
            None
        } else if self.wrong.is_capture() && gain == 0 {
            self.answerer().map(Reason::OnlyTrades)
        } else {
            self.lands_under_attack()
        }
    }

    /// The answer moves a piece that the solution takes, or attacks with its first move.
    fn saves_a_target(&self, idea: &[Turn]) -> Option<Reason> {
        let from = origin(self.answer().played);
        let is_taken = |turn: &Turn| turn.played.is_capture() && turn.played.to() == from;
        let first = idea.first()?;
        let is_mated = idea.last()?.after.is_checkmate();
        let is_a_target = match self.answer().played.role() {
            Role::King => first.after.is_check(),
            _ => !is_mated && (idea.iter().any(is_taken) || tactics::forked(first).contains(from)),
        };
        self.steps_away().filter(|_| is_a_target)
    }

    fn releases_a_pin(&self, idea: &[Turn]) -> Option<Reason> {
        let pinned = tactics::pinned(idea.first()?)?;
        let now = self.answer().before.board();
        (pinner(self.start.board(), pinned).is_some()
            && pinned != self.wrong.to()
            && pinner(now, pinned).is_none())
        .then_some(Reason::Unpinned(Placed::on(now, pinned)?))
    }

    fn closes_a_line(&self, idea: &[Turn]) -> Option<Reason> {
        let square = self.answer().played.to();
        let checks_over_it = |turn: &Turn| {
            let king = turn.after.our(Role::King).first();
            let mut checkers = turn.after.checkers().into_iter();
            king.is_some_and(|king| checkers.any(|it| attacks::between(it, king).contains(square)))
        };
        (idea.iter())
            .any(|turn| passes_over(turn.played, square) || checks_over_it(turn))
            .then_some(Reason::ClosesLine(self.arrived()?))
    }

    /// A square that the solution needs, or a piece that the wrong move attacks, gains a guard.
    fn guards_a_square(&self, idea: &[Turn]) -> Option<Reason> {
        let answer = self.answer();
        let guards = |position: &Chess, square| {
            let board = position.board();
            board.attacks_to(square, !self.start.turn(), board.occupied())
        };
        let needed = idea.iter().map(|turn| turn.played.to());
        needed.chain(self.attacked()).find_map(|square| {
            let (then, now) = (
                guards(&answer.before, square),
                guards(&answer.after, square),
            );
            let guard = (now & !then)
                .first()
                .filter(|_| now.count() > then.count())?;
            Some(Reason::Guards(
                Placed::on(answer.after.board(), guard)?,
                square,
            ))
        })
    }

    fn makes_room(&self, idea: &[Turn]) -> Option<Reason> {
        let (answer, end) = (self.answer(), &idea.last()?.after);
        let (king, room) = (
            answer.after.their(Role::King).first()?,
            origin(answer.played),
        );
        let is_covered = |position: &Chess| {
            let board = position.board();
            (board.attacks_to(room, self.start.turn(), board.occupied())).any()
        };
        (end.is_checkmate()
            && answer.played.role() != Role::King
            && attacks::king_attacks(king).contains(room)
            && !is_covered(&answer.after))
        .then_some(Reason::MakesRoom(room))
    }

    fn meets_the_attack(&self) -> Option<Reason> {
        let Turn { before, played, .. } = self.answer();
        (self.steps_away()).filter(|_| is_en_prise(before.board(), origin(*played)))
    }

    fn steps_away(&self) -> Option<Reason> {
        let Turn { after, played, .. } = self.answer();
        (!played.is_capture() && !is_en_prise(after.board(), played.to()))
            .then_some(Reason::Saved(self.arrived()?))
    }

    fn checks_first(&self) -> Option<Reason> {
        let position = &self.answer().after;
        Placed::on(position.board(), position.checkers().first()?).map(Reason::ChecksFirst)
    }

    /// The enemies that the wrong move attacks.
    fn attacked(&self) -> Bitboard {
        let position = &self.answer().before;
        position.board().attacks_from(self.wrong.to()) & position.us()
    }
}

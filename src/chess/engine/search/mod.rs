//! A small alpha-beta search: iterative deepening, a transposition table and quiescence.

mod evaluation;
mod ordering;
mod table;

use shakmaty::zobrist::Zobrist64;
use shakmaty::{Chess, EnPassantMode, Move, Position};

pub use self::evaluation::evaluate;
use self::ordering::{Experience, capture_promise, loses_material, sort_by_promise};
use self::table::{Bound, Entry, Table};
use super::material::{after, haul};

const MAX_PLY: usize = 64;
const MATE: i32 = 30_000;
/// Scores beyond this are mates, and their distance from [`MATE`] counts plies.
const MATE_BOUND: i32 = MATE - 2 * MAX_PLY as i32;
const NODES_BETWEEN_POLLS: u64 = 256;
/// The first ply ignores the stop, but on a board full of queens even that must end somewhere.
const FIRST_PLY_NODES: u64 = 20_000;
/// What one ply of quiet play is assumed to change at most, in centipawns.
const FUTILITY_MARGIN: i32 = 130;

/// Asked now and then with the nodes searched so far. Answering `false` ends the search.
///
/// Counting nodes makes a search repeatable. Reading a clock makes it punctual.
pub type KeepGoing<'a> = &'a dyn Fn(u64) -> bool;

/// The result of searching to one depth.
#[derive(Clone, Debug, Default)]
pub struct Outcome {
    /// Best play for both sides. Empty if the game is over.
    pub line: Vec<Move>,
    /// In centipawns, for the side to move.
    pub score: i32,
    pub depth: u8,
    pub nodes: u64,
}

impl Outcome {
    /// Moves until mate: positive if the side to move gives it, otherwise it is mated.
    pub fn mate(&self) -> Option<i32> {
        let moves = (MATE - self.score.abs() + 1) / 2;
        (self.score.abs() > MATE_BOUND).then_some(moves * self.score.signum())
    }
}

pub struct Search {
    table: Table,
    experience: Experience,
}

impl Search {
    /// `entries` sizes the transposition table, at 24 bytes each.
    pub fn new(entries: usize) -> Self {
        Self {
            table: Table::new(entries),
            experience: Experience::new(),
        }
    }

    /// The deepest outcome reached, or at worst a legal move at depth zero.
    pub fn best(&mut self, position: &Chess, most_depth: u8, keep_going: KeepGoing) -> Outcome {
        self.deepen(position, most_depth, keep_going)
            .pop()
            .unwrap_or_else(|| Outcome {
                line: position.legal_moves().into_iter().take(1).collect(),
                score: evaluate(position),
                ..Outcome::default()
            })
    }

    /// The outcome at each depth in turn, until `most_depth`, a certain mate or the stop.
    pub fn deepen(
        &mut self,
        position: &Chess,
        most_depth: u8,
        keep_going: KeepGoing,
    ) -> Vec<Outcome> {
        let mut walk = Walk {
            search: self,
            keep_going: &|nodes| nodes < FIRST_PLY_NODES,
            nodes: 0,
            stopped: false,
            path: Vec::new(),
            lines: vec![Vec::new(); MAX_PLY + 1],
        };
        let mut outcomes: Vec<Outcome> = Vec::new();
        for depth in 1..=most_depth.min(MAX_PLY as u8 / 2) {
            let score = walk.alpha_beta(position, depth.into(), -MATE, MATE, true);
            if walk.stopped {
                break;
            }
            outcomes.push(Outcome {
                line: walk.lines[0].clone(),
                score,
                depth,
                nodes: walk.nodes,
            });
            if MATE - score.abs() < depth.into() {
                break;
            }
            walk.keep_going = keep_going;
        }
        outcomes
    }
}

/// The state of one call to [`Search::deepen`].
struct Walk<'a> {
    search: &'a mut Search,
    keep_going: KeepGoing<'a>,
    nodes: u64,
    stopped: bool,
    /// The keys of the positions between the root and here. Its length is the ply.
    path: Vec<u64>,
    /// The best line found from each ply.
    lines: Vec<Vec<Move>>,
}

impl Walk<'_> {
    fn count_node(&mut self) {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_POLLS) && !(self.keep_going)(self.nodes) {
            self.stopped = true;
        }
    }

    fn alpha_beta(
        &mut self,
        position: &Chess,
        depth: i32,
        alpha: i32,
        beta: i32,
        may_pass: bool,
    ) -> i32 {
        let ply = self.path.len();
        self.lines[ply].clear();
        let depth = depth.max(0) + i32::from(position.is_check());
        if depth == 0 || ply >= MAX_PLY - 1 {
            return self.quiesce(position, ply, alpha, beta);
        }
        self.count_node();
        let Zobrist64(key) = position.zobrist_hash(EnPassantMode::Legal);
        if self.stopped || self.path.contains(&key) {
            return 0;
        }
        let soonest_mate = MATE - ply as i32 - 1;
        if alpha >= soonest_mate {
            return alpha;
        }
        let known = self.search.table.get(key);
        if let Some(entry) =
            known.filter(|entry| beta - alpha == 1 && i32::from(entry.depth) >= depth)
        {
            let score = shift_mate(entry.score.into(), -(ply as i32));
            match entry.bound {
                Bound::AtLeast if score < beta => {}
                Bound::AtMost if score > alpha => {}
                _ => return score,
            }
        }

        self.path.push(key);
        let hint = known.and_then(|entry| entry.best);
        let (score, best) = self.expand(position, depth, (alpha, beta), hint, may_pass);
        self.path.pop();

        if !self.stopped {
            let bound = match score {
                _ if score >= beta => Bound::AtLeast,
                _ if score <= alpha => Bound::AtMost,
                _ => Bound::Exact,
            };
            let score = shift_mate(score, ply as i32) as i16;
            self.search.table.put(Entry {
                key,
                best: best.or(hint),
                score,
                depth: depth as i8,
                bound,
            });
        }
        score
    }

    /// Tries the moves of the position at the end of the path, and returns the best with its score.
    fn expand(
        &mut self,
        position: &Chess,
        depth: i32,
        (mut alpha, beta): (i32, i32),
        hint: Option<Move>,
        may_pass: bool,
    ) -> (i32, Option<Move>) {
        let ply = self.path.len() - 1;
        let in_check = position.is_check();
        let mut moves = position.legal_moves();
        if moves.is_empty() {
            return (if in_check { ply as i32 - MATE } else { 0 }, None);
        }
        let mut futile = false;
        if beta - alpha == 1 && !in_check && beta.abs() < MATE_BOUND {
            let standing = evaluate(position);
            if may_pass && standing >= beta && self.holds_after_passing(position, depth, beta) {
                return (beta, None);
            }
            futile = depth <= 2 && standing + FUTILITY_MARGIN * depth <= alpha;
        }

        self.search
            .experience
            .order(position, &mut moves, hint, ply);
        let (mut top, mut best) = (-MATE, None);
        for (index, mv) in moves.into_iter().enumerate() {
            let next = after(position, mv);
            let quiet = haul(mv) == 0 && !in_check && !next.is_check();
            if futile && quiet {
                top = top.max(alpha);
                continue;
            }
            // After the first move, only try to prove each one worse, and late quiet ones cheaply.
            let mut score = alpha + 1;
            if quiet && depth >= 3 && index >= 4 {
                let reduction = 1 + i32::from(index >= 12 && depth >= 5);
                score = -self.alpha_beta(&next, depth - 1 - reduction, -alpha - 1, -alpha, true);
            }
            if score > alpha && index > 0 {
                score = -self.alpha_beta(&next, depth - 1, -alpha - 1, -alpha, true);
            }
            if index == 0 || (alpha < score && score < beta) {
                score = -self.alpha_beta(&next, depth - 1, -beta, -alpha, true);
            }
            top = top.max(score);
            if self.stopped {
                break;
            }
            if score > alpha {
                (alpha, best) = (score, Some(mv));
                self.adopt(ply, mv);
            }
            if alpha >= beta {
                if haul(mv) == 0 {
                    self.search.experience.reward(position, mv, ply, depth);
                }
                break;
            }
        }
        (top, best)
    }

    /// The null move: a position that is good enough without moving is good enough.
    fn holds_after_passing(&mut self, position: &Chess, depth: i32, beta: i32) -> bool {
        let board = position.board();
        // With only pawns, having to move can be what loses.
        let has_pieces = (position.us() & !board.pawns() & !board.kings()).any();
        has_pieces
            && position.clone().swap_turn().is_ok_and(|passed| {
                // One ply is kept where it can be afforded, so that a threat of mate is seen.
                let depth = (depth - 3 - depth / 6).max(i32::from(depth > 2));
                -self.alpha_beta(&passed, depth, -beta, 1 - beta, false) >= beta
            })
    }

    /// Plays out captures and escapes from check, so that no score is taken in mid-exchange.
    fn quiesce(&mut self, position: &Chess, ply: usize, mut alpha: i32, beta: i32) -> i32 {
        self.count_node();
        self.lines[ply].clear();
        if ply >= MAX_PLY || self.stopped {
            return evaluate(position);
        }
        let in_check = position.is_check();
        let standing = if in_check {
            ply as i32 - MATE
        } else {
            evaluate(position)
        };
        if standing >= beta {
            return standing;
        }
        let mut moves = position.legal_moves();
        if !in_check {
            if moves.is_empty() {
                return 0;
            }
            moves.retain(|mv| haul(*mv) > 0 && !loses_material(position, *mv));
        }
        sort_by_promise(&mut moves, capture_promise);
        let mut top = standing;
        alpha = alpha.max(standing);
        for mv in moves {
            let next = after(position, mv);
            let hopeless = standing + 110 * haul(mv) + FUTILITY_MARGIN < alpha;
            if hopeless && !in_check && !next.is_check() {
                top = top.max(standing + 110 * haul(mv) + FUTILITY_MARGIN);
                continue;
            }
            let score = -self.quiesce(&next, ply + 1, -beta, -alpha);
            top = top.max(score);
            if score > alpha {
                alpha = score;
                self.adopt(ply, mv);
            }
            if alpha >= beta {
                break;
            }
        }
        top
    }

    /// Makes `mv`, and the line that was found after it, the best line from `ply`.
    fn adopt(&mut self, ply: usize, mv: Move) {
        if let [line, rest, ..] = &mut self.lines[ply..] {
            line.clear();
            line.push(mv);
            line.extend_from_slice(rest);
        }
    }
}

/// Brings a mate `plies` closer, and leaves any other score alone.
fn shift_mate(score: i32, plies: i32) -> i32 {
    if score.abs() > MATE_BOUND {
        score + plies * score.signum()
    } else {
        score
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::{fen, notation};

    fn search(fen: &str, depth: u8) -> (Vec<String>, Outcome) {
        let position = fen::parse(fen).unwrap();
        let outcome = Search::new(1 << 14).best(&position, depth, &|_| true);
        (notation::san_line(&position, &outcome.line), outcome)
    }

    #[test]
    fn a_queen_is_given_up_for_a_smothered_mate() {
        let (line, outcome) = search("4r2k/6pp/7N/3Q4/8/8/6PP/7K w - -", 4);
        assert_eq!(line, ["Qg8+", "Rxg8", "Nf7#"]);
        assert_eq!(outcome.mate(), Some(2));
    }

    #[test]
    fn quiescence_sees_that_a_pawn_is_defended() {
        let (line, _) = search("6k1/2p5/3p4/8/8/8/3Q4/6K1 w - -", 1);
        assert_ne!(line[0], "Qxd6");
    }

    #[test]
    fn endless_captures_do_not_outlast_the_stop() {
        let queens = fen::parse("qqqqkqqq/qqqqqqqq/8/8/8/8/QQQQQQQQ/QQQQKQQQ w - -").unwrap();
        assert!(
            !Search::new(1)
                .best(&queens, u8::MAX, &|_| false)
                .line
                .is_empty()
        );
    }

    #[test]
    fn a_finished_game_has_no_line() {
        let (line, stalemate) = search("7k/5Q2/8/8/8/8/8/K7 b - -", 3);
        assert_eq!((line.len(), stalemate.score), (0, 0));
        assert_eq!(search("R5k1/5ppp/8/8/8/8/8/K7 b - -", 3).1.mate(), Some(0));
    }

    #[test]
    fn a_search_that_is_stopped_at_once_still_has_a_move() {
        let outcome = Search::new(1).best(&Chess::default(), u8::MAX, &|_| false);
        assert!(!outcome.line.is_empty() && outcome.nodes <= NODES_BETWEEN_POLLS);
    }
}

//! What makes a puzzle hard, as numbers: how natural its moves look, how many others compete with
//! them, and how soon a shallow search finds them.

use shakmaty::{Chess, Move, Position, Role, attacks};

use crate::chess::engine::mate;
use crate::chess::engine::material::{after, balance, exchange, haul, settled_balance, worth};
use crate::chess::engine::motifs;
use crate::chess::engine::search::{Outcome, Search, evaluate};
use crate::chess::engine::turn::Turn;

/// Later moves add to the length and no more, which bounds the cost of a rating.
const STUDIED_TURNS: usize = 5;
const SEARCH_DEPTH: u8 = 5;
const SEARCH_NODES: u64 = 2_000;
/// The weights are fitted to these, in this order.
const MOTIFS: [&str; 13] = [
    "smotheredMate",
    "backRankMate",
    "doubleCheck",
    "sacrifice",
    "discoveredAttack",
    "skewer",
    "deflection",
    "fork",
    "trappedPiece",
    "pin",
    "promotion",
    "hangingPiece",
    "quietMove",
];
const PER_TURN: usize = 28;
const PER_PUZZLE: usize = 17;

pub const COUNT: usize = PER_PUZZLE + MOTIFS.len() + 3 * PER_TURN;

/// [`COUNT`] numbers: of the whole puzzle, its motifs, its first move, its second, and the rest.
pub fn features(turns: &[Turn]) -> Vec<f32> {
    let (Some(first), Some(last)) = (turns.first(), turns.last()) else {
        return vec![0.0; COUNT];
    };
    let mut search = Search::new(1 << 11);
    let mut by_turn = [[0.0; PER_TURN]; 3];
    for (index, turn) in turns.iter().take(STUDIED_TURNS).enumerate() {
        let previous = index.checked_sub(1).map(|index| &turns[index]);
        for (sum, value) in
            by_turn[index.min(2)]
                .iter_mut()
                .zip(of_turn(turn, previous, &mut search))
        {
            *sum += value;
        }
    }
    of_puzzle(first, last, turns.len())
        .into_iter()
        .chain(MOTIFS.map(|tag| flag(motifs::occurs(tag, turns))))
        .chain(by_turn.into_iter().flatten())
        .collect()
}

fn flag(condition: bool) -> f32 {
    f32::from(u8::from(condition))
}

/// The difference between one and two matters more than that between eleven and twelve.
fn damped(value: i32) -> f32 {
    (value.abs().min(60) as f32).ln_1p().copysign(value as f32)
}

fn of_puzzle(first: &Turn, last: &Turn, length: usize) -> [f32; PER_PUZZLE] {
    let (start, end) = (&first.before, &last.after);
    let (board, player) = (start.board(), start.turn());
    let mates = end.is_checkmate();
    let king = end.board().king_of(!player).unwrap_or(last.played.to());
    let open_flights = (attacks::king_attacks(king) & !end.us()).count();
    let passed = start.clone().swap_turn().ok();
    let danger = |passed: &Chess| balance(board, player) - settled_balance(passed, player);
    [
        damped(length.min(8) as i32),
        flag(length == 1),
        flag(length == 2),
        flag(mates),
        damped((board.occupied() & !board.pawns()).count() as i32),
        damped(board.pawns().count() as i32),
        flag(board.occupied() == board.pawns() | board.kings()),
        flag((board.queens() & start.us()).any()),
        damped(balance(board, player)),
        damped(balance(end.board(), player)),
        damped(balance(end.board(), player) - balance(board, player)),
        damped(passed.as_ref().map_or(0, danger)),
        flag(passed.as_ref().and_then(mate::in_one).is_some()),
        flag(mates) * damped(open_flights as i32),
        flag(mates) * damped(king.distance(last.played.to()) as i32),
        flag(mates && king.rank() == end.turn().backrank()),
        flag(mates && last.played.role() == Role::Queen),
    ]
}

fn of_turn(turn: &Turn, previous: Option<&Turn>, search: &mut Search) -> [f32; PER_TURN] {
    let (position, mv) = (&turn.before, turn.played);
    let (board, player) = (position.board(), position.turn());
    let from = mv.from().unwrap_or(mv.to());
    let advance = player.relative_rank(mv.to().rank()) - player.relative_rank(from.rank());
    let rivals = Rivals::of(position, mv);
    let discovery = Discovery::of(turn, search);
    let attacked = turn.after.board().attacks_from(mv.to()) & turn.after.us();
    let biggest_target = attacked
        .into_iter()
        .filter_map(|square| board.role_at(square))
        .map(worth)
        .max();
    [
        flag(position.is_check()),
        flag(turn.after.is_check()),
        damped(haul(mv)),
        damped(exchange(board, mv)),
        flag(exchange(board, mv) < 0),
        flag(
            board
                .attacks_to(mv.to(), !player, turn.after.board().occupied())
                .any(),
        ),
        flag(board.attacks_to(from, !player, board.occupied()).any()),
        flag(mv.role() == Role::Pawn),
        flag(mv.role() == Role::Knight),
        flag(mv.role() == Role::Rook),
        flag(mv.role() == Role::Queen),
        flag(mv.role() == Role::King),
        damped(advance),
        damped(from.distance(mv.to()) as i32),
        damped(biggest_target.unwrap_or(0)),
        flag(previous.is_some_and(|previous| previous.played.to() == from)),
        flag(previous.is_some() && turn.landing == Some(mv.to())),
        damped(turn.after.legal_moves().len() as i32),
        damped(turn.reply.map_or(0, haul)),
        damped(rivals.checks),
        damped(rivals.captures),
        damped(rivals.best_exchange),
        damped(rivals.more_tempting),
        discovery.depth,
        discovery.missed_at_first,
        discovery.missed_at_last,
        discovery.first_score,
        discovery.last_score,
    ]
}

/// The other moves that compete for the player's attention.
#[derive(Default)]
struct Rivals {
    checks: i32,
    captures: i32,
    best_exchange: i32,
    more_tempting: i32,
}

impl Rivals {
    fn of(position: &Chess, played: Move) -> Self {
        let appeal = |mv: Move, next: &Chess| {
            let safety = 60 * exchange(position.board(), mv);
            safety + 250 * i32::from(next.is_check()) - evaluate(next) / 2
        };
        let to_beat = appeal(played, &after(position, played));
        let mut rivals = Self::default();
        for mv in position
            .legal_moves()
            .into_iter()
            .filter(|mv| *mv != played)
        {
            let next = after(position, mv);
            let gain = exchange(position.board(), mv);
            rivals.checks += i32::from(next.is_check());
            rivals.captures += i32::from(mv.is_capture() && gain >= 0);
            rivals.best_exchange = rivals.best_exchange.max(gain);
            rivals.more_tempting += i32::from(appeal(mv, &next) > to_beat);
        }
        rivals
    }
}

/// How a shallow search fares with the move.
#[derive(Default)]
struct Discovery {
    /// The depth from which the search keeps to the move.
    depth: f32,
    missed_at_first: f32,
    missed_at_last: f32,
    first_score: f32,
    last_score: f32,
}

impl Discovery {
    fn of(turn: &Turn, search: &mut Search) -> Self {
        if turn.after.is_checkmate() {
            return Self::default();
        }
        let outcomes = search.deepen(&turn.before, SEARCH_DEPTH, &|nodes| nodes < SEARCH_NODES);
        let misses = |outcome: &Outcome| outcome.line.first() != Some(&turn.played);
        let score = |outcome: &Outcome| (outcome.score as f32 / 500.0).tanh();
        Self {
            depth: outcomes
                .iter()
                .rposition(misses)
                .map_or(0.0, |last| damped(last as i32 + 1)),
            missed_at_first: flag(outcomes.first().is_some_and(misses)),
            missed_at_last: flag(outcomes.last().is_some_and(misses)),
            first_score: outcomes.first().map_or(0.0, score),
            last_score: outcomes.last().map_or(0.0, score),
        }
    }
}

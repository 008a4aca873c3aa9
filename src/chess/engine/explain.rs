//! Turning the search's results into what a player would notice, and claiming no more than it found.

use shakmaty::{Chess, Color, Move, Position, Role};

use super::material::{after, balance, haul, settled_balance, worth};
use super::reason::Refutation;
use super::search::{KeepGoing, Outcome, Search};
use crate::chess::notation::{position_after, san, uci};
use crate::chess::verdict::{Aftermath, Comment, Explanation, Finding};

const TABLE_ENTRIES: usize = 1 << 16;
/// From this many centipawns, a side is winning.
const WINNING: i32 = 250;
/// Within this many centipawns, the game is level.
const LEVEL: i32 = 100;
/// A shallower search than this is trusted on mates and captures, but not on who stands better.
const TRUSTED_DEPTH: u8 = 4;
/// A loss that takes longer to show would not be a lesson.
const MOST_SHOWN_PLIES: usize = 6;

/// Why `wrong` fails in `position`, where the puzzle goes on with `solution`.
pub fn why_not(
    position: &Chess,
    wrong: Move,
    solution: &[Move],
    keep_going: KeepGoing,
) -> Explanation {
    let next = after(position, wrong);
    let outcome = Search::new(TABLE_ENTRIES).best(&next, u8::MAX, keep_going);
    let (shown, finding) = match ending(&next) {
        Some(finding) => (0, finding),
        None => allowed_mate(&outcome)
            .or_else(|| material_loss(position, &next, &outcome))
            .unwrap_or_else(|| (1, missed_chance(position, &next, solution, &outcome))),
    };
    let refutation = Refutation::new(
        position,
        wrong,
        &outcome.line[..shown.min(outcome.line.len())],
    );
    let reason = refutation.and_then(|refutation| match finding {
        Finding::OtherMate | Finding::SlowerMate(_) | Finding::Answers(_, Aftermath::GoodToo) => {
            None
        }
        Finding::Answers(..) => refutation.of_missed_chance(solution),
        _ => refutation.of_loss(),
    });
    Explanation {
        line: outcome.line.into_iter().take(shown).map(uci).collect(),
        comment: Comment {
            side: next.turn(),
            finding,
            reason,
        },
    }
}

/// The engine's move in `position`, and how it thinks the game stands.
pub fn answer(position: &Chess, keep_going: KeepGoing) -> Explanation {
    let mover = position.turn();
    if let Some(finding) = ending(position) {
        return Explanation {
            line: Vec::new(),
            comment: Comment {
                side: mover,
                finding,
                reason: None,
            },
        };
    }
    let outcome = Search::new(TABLE_ENTRIES).best(position, u8::MAX, keep_going);
    let reply = outcome.line.first().copied();
    let side = if outcome.score > 0 { mover } else { !mover };
    let finding = match (
        reply.and_then(|reply| ending(&after(position, reply))),
        outcome.mate(),
    ) {
        (Some(finding), _) => finding,
        // The engine's own move is on the board by the time that this is read.
        (_, Some(moves)) if moves > 0 => Finding::HasMate(moves - 1),
        (_, Some(moves)) => Finding::HasMate(-moves),
        _ if outcome.score.abs() >= WINNING => Finding::WellAhead,
        _ if outcome.score.abs() > LEVEL => Finding::Better,
        _ => Finding::Level,
    };
    Explanation {
        line: reply.map(uci).into_iter().collect(),
        comment: Comment {
            side,
            finding,
            reason: None,
        },
    }
}

fn ending(position: &Chess) -> Option<Finding> {
    if position.is_checkmate() {
        Some(Finding::Checkmate)
    } else if position.is_stalemate() {
        Some(Finding::Stalemate)
    } else if position.is_insufficient_material() {
        Some(Finding::TooFewPieces)
    } else {
        None
    }
}

fn allowed_mate(outcome: &Outcome) -> Option<(usize, Finding)> {
    let moves = outcome.mate().filter(|moves| *moves > 0)?;
    Some((outcome.line.len(), Finding::AllowsMate(moves)))
}

/// The shortest start of the refutation that leaves the player down material for good.
fn material_loss(position: &Chess, next: &Chess, outcome: &Outcome) -> Option<(usize, Finding)> {
    let (player, line) = (position.turn(), &outcome.line);
    let at_first = balance(position.board(), player);
    let lasting = at_first - settled_balance(&position_after(next, line), player);
    // Material that is given up for a winning attack has not been lost.
    if lasting < 1 || outcome.score <= -WINNING {
        return None;
    }
    let first_loss = |least: i32, within: usize| {
        (1..=line.len().min(within)).step_by(2).find(|&plies| {
            let loss = at_first - settled_balance(&position_after(next, &line[..plies]), player);
            haul(line[plies - 1]) > 0 && loss.min(lasting) >= least
        })
    };
    // Beside the missed win, a pawn is worth a mention only if it goes at once.
    let shown = first_loss(2, MOST_SHOWN_PLIES).or_else(|| first_loss(1, 1))?;
    let end = position_after(next, &line[..shown]);
    // A capture that can be answered is shown with its answer, so that the count is fair.
    let takes_back = line
        .get(shown)
        .is_some_and(|mv| mv.is_capture() && mv.to() == line[shown - 1].to());
    let end = if takes_back {
        after(&end, line[shown])
    } else {
        end
    };
    let finding = trade(position, &end, &line[..shown])?;
    Some((shown + usize::from(takes_back), finding))
}

/// What the opponent gained between `start` and `end` by the even-numbered of `moves`.
fn trade(start: &Chess, end: &Chess, moves: &[Move]) -> Option<Finding> {
    let player = start.turn();
    let gone = |role: Role, side| {
        let pieces = |position: &Chess| position.board().by_piece(role.of(side)).count() as i32;
        pieces(start) - pieces(end)
    };
    if let Some(role) = moves.iter().step_by(2).find_map(|mv| mv.promotion())
        && gone(role, !player) < 0
    {
        return Some(Finding::Promotes(role));
    }
    // Like for like cancels out. What is left is the best piece that each side is short of.
    let short_of = |side: Color| {
        Role::ALL
            .into_iter()
            .rev()
            .find(|role| gone(*role, side) > gone(*role, !side))
    };
    let lost = short_of(player)?;
    Some(match short_of(!player) {
        None if moves.len() == 1 => Finding::Takes(lost),
        None => Finding::Wins(lost),
        Some(paid) if worth(paid) < worth(lost) => Finding::WinsFor { won: lost, paid },
        Some(_) => Finding::WinsExchanges,
    })
}

/// For a move that loses nothing that the search can show, but is not the solution.
fn missed_chance(position: &Chess, next: &Chess, solution: &[Move], outcome: &Outcome) -> Finding {
    let Some(&reply) = outcome.line.first() else {
        return Finding::NotTheMove;
    };
    let solved = position_after(position, solution);
    let mate_in = solved
        .is_checkmate()
        .then(|| solution.len().div_ceil(2) as i32);
    let lead = -outcome.score;
    // An imported puzzle may be about saving a draw, where there was never a win to lose.
    let had_a_win = mate_in.is_some() || settled_balance(&solved, position.turn()) >= 2;
    let aftermath = match (outcome.mate(), mate_in) {
        (Some(moves), Some(fastest)) if 1 - moves > fastest => return Finding::SlowerMate(fastest),
        (Some(_), _) => return Finding::OtherMate,
        _ if outcome.depth < TRUSTED_DEPTH => Aftermath::Unclear,
        (_, Some(fastest)) if lead > LEVEL => Aftermath::MissedMate(fastest),
        _ if lead >= WINNING => Aftermath::GoodToo,
        _ if lead > LEVEL => Aftermath::Edge,
        _ if lead <= -WINNING => Aftermath::WellAhead,
        (_, Some(_)) => Aftermath::MateGone,
        _ if had_a_win => Aftermath::ChanceGone,
        _ => Aftermath::NoFault,
    };
    Finding::Answers(san(next, reply), aftermath)
}

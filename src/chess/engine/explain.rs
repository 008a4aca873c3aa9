//! Putting the search's findings into a player's words, and claiming no more than it found.

use shakmaty::{Chess, Color, Move, Position, Role};

use super::material::{after, balance, haul, settled_balance, worth};
use super::search::{KeepGoing, Outcome, Search};
use crate::chess::notation::{position_after, san, uci};
use crate::chess::play::speech;
use crate::chess::verdict::{Answer, Refutation};

const TABLE_ENTRIES: usize = 1 << 16;
/// From this many centipawns, a side is winning.
const WINNING: i32 = 250;
/// Within this many centipawns, the game is level.
const LEVEL: i32 = 100;
/// A shallower search than this is trusted on mates and captures, but not on who stands better.
const TRUSTED_DEPTH: u8 = 4;
/// A loss that takes longer to show would not be a lesson.
const MOST_SHOWN_PLIES: usize = 6;

/// Explains why `wrong` fails in `position`, where the puzzle goes on with `solution`.
pub fn why_not(
    position: &Chess,
    wrong: Move,
    solution: &[Move],
    keep_going: KeepGoing,
) -> Refutation {
    let next = after(position, wrong);
    let outcome = Search::new(TABLE_ENTRIES).best(&next, u8::MAX, keep_going);
    let (shown, text) = match ending(&next) {
        Some(text) => (0, text.into()),
        None => allowed_mate(&outcome)
            .or_else(|| material_loss(position, &next, &outcome))
            .unwrap_or_else(|| (1, missed_chance(position, &next, solution, &outcome))),
    };
    Refutation {
        line: outcome.line.into_iter().take(shown).map(uci).collect(),
        text,
    }
}

/// The engine's move in `position`, and how it thinks the game stands.
pub fn answer(position: &Chess, keep_going: KeepGoing) -> Answer {
    if let Some(text) = ending(position) {
        return Answer {
            reply: None,
            text: text.into(),
        };
    }
    let outcome = Search::new(TABLE_ENTRIES).best(position, u8::MAX, keep_going);
    let reply = outcome.line.first().copied();
    let leader = speech::side(if outcome.score > 0 {
        position.turn()
    } else {
        !position.turn()
    });
    let text = match (
        reply.and_then(|reply| ending(&after(position, reply))),
        outcome.mate(),
    ) {
        (Some(text), _) => text.into(),
        // The engine's own move is on the board by the time that this is read.
        (_, Some(moves)) if moves > 0 => format!("{leader} has mate in {}.", count(moves - 1)),
        (_, Some(moves)) => format!("{leader} has mate in {}.", count(-moves)),
        _ if outcome.score.abs() >= WINNING => format!("{leader} is well ahead."),
        _ if outcome.score.abs() > LEVEL => format!("{leader} looks better."),
        _ => "The game looks level.".into(),
    };
    Answer {
        reply: reply.map(uci),
        text,
    }
}

fn ending(position: &Chess) -> Option<&'static str> {
    if position.is_checkmate() {
        Some("That is checkmate.")
    } else if position.is_stalemate() {
        Some("That is stalemate, and the game is drawn.")
    } else if position.is_insufficient_material() {
        Some("That leaves too few pieces to mate, and the game is drawn.")
    } else {
        None
    }
}

fn allowed_mate(outcome: &Outcome) -> Option<(usize, String)> {
    let moves = outcome.mate().filter(|moves| *moves > 0)?;
    Some((
        outcome.line.len(),
        format!("That allows mate in {}.", count(moves)),
    ))
}

/// The shortest start of the refutation that leaves the player down material for good.
fn material_loss(position: &Chess, next: &Chess, outcome: &Outcome) -> Option<(usize, String)> {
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
    let text = describe_trade(position, &end, &line[..shown])?;
    Some((shown + usize::from(takes_back), text))
}

/// What the opponent gained between `start` and `end` by the even-numbered of `moves`.
fn describe_trade(start: &Chess, end: &Chess, moves: &[Move]) -> Option<String> {
    let (player, opponent) = (start.turn(), speech::side(!start.turn()));
    let gone = |role: Role, side| {
        let pieces = |position: &Chess| position.board().by_piece(role.of(side)).count() as i32;
        pieces(start) - pieces(end)
    };
    if let Some(role) = moves.iter().step_by(2).find_map(|mv| mv.promotion())
        && gone(role, !player) < 0
    {
        return Some(format!("{opponent} makes a new {}.", speech::role(role)));
    }
    // Like for like cancels out. What is left is the best piece that each side is short of.
    let short_of = |side: Color| {
        Role::ALL
            .into_iter()
            .rev()
            .find(|role| gone(*role, side) > gone(*role, !side))
    };
    let lost = short_of(player)?;
    let article = if lost == Role::Pawn { "a" } else { "the" };
    let prize = format!("{article} {}", speech::role(lost));
    match short_of(!player) {
        None if moves.len() == 1 => Some(format!("{opponent} takes {prize}.")),
        None => Some(format!("{opponent} wins {prize}.")),
        Some(paid) if worth(paid) < worth(lost) => Some(format!(
            "{opponent} wins {prize} for a {}.",
            speech::role(paid)
        )),
        Some(_) => Some(format!("{opponent} comes out of the exchanges ahead.")),
    }
}

/// For a move that loses nothing that the search can show, but is not the solution.
fn missed_chance(position: &Chess, next: &Chess, solution: &[Move], outcome: &Outcome) -> String {
    let Some(&reply) = outcome.line.first() else {
        return "That is not the puzzle's move.".into();
    };
    let answers = format!("{} answers {}", speech::side(next.turn()), san(next, reply));
    let solved = position_after(position, solution);
    let mate_in = solved
        .is_checkmate()
        .then(|| solution.len().div_ceil(2) as i32);
    let lead = -outcome.score;
    // An imported puzzle may be about saving a draw, where there was never a win to lose.
    let had_a_win = mate_in.is_some() || settled_balance(&solved, position.turn()) >= 2;
    match (outcome.mate(), mate_in) {
        (Some(moves), Some(fastest)) if 1 - moves > fastest => {
            format!(
                "That still mates, but there is a mate in {}.",
                count(fastest)
            )
        }
        (Some(_), _) => "That also leads to mate, but it is not the puzzle's line.".into(),
        _ if outcome.depth < TRUSTED_DEPTH => {
            format!("{answers}. A quick look shows no more than that.")
        }
        (_, Some(fastest)) if lead > LEVEL => {
            format!(
                "{answers}. You still look better, but there is a mate in {}.",
                count(fastest)
            )
        }
        _ if lead >= WINNING => {
            format!("{answers}. That looks good too, but it is not the puzzle's move.")
        }
        _ if lead > LEVEL => format!("{answers}. You keep an edge, but no clear win is in sight."),
        _ if lead <= -WINNING => format!("{answers}, and is well ahead."),
        (_, Some(_)) if reply.role() == Role::King => {
            "The king escapes, and the win is gone.".into()
        }
        (_, Some(_)) => format!("{answers}, and the mate is gone."),
        _ if had_a_win => format!("{answers}, and the chance is gone."),
        _ => format!(
            "{answers}. A quick look finds no clear fault, but it is not the puzzle's move."
        ),
    }
}

/// A small number as a word.
pub fn count(moves: i32) -> String {
    const WORDS: [&str; 6] = ["one", "two", "three", "four", "five", "six"];
    let word = usize::try_from(moves - 1)
        .ok()
        .and_then(|index| WORDS.get(index));
    word.map_or_else(|| moves.to_string(), |word| (*word).into())
}

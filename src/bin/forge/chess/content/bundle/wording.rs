//! A mined puzzle's title, which tells nothing of the answer, and its hint, which tells a little.

use shakmaty::{Chess, Color, File, Position, Role};
use triptych::chess::Puzzle;
use triptych::chess::engine::material::{after, worth};
use triptych::i18n::Words;

/// Describes the position, as a caption under a diagram would.
pub fn title(start: &Chess, tags: &[String]) -> String {
    let board = start.board();
    let is = |phase: &str| tags.iter().any(|tag| tag == phase);
    let has_king_on = |side: Color, wing: [File; 2]| {
        board
            .king_of(side)
            .is_some_and(|king| (wing[0]..=wing[1]).contains(&king.file()))
    };
    let kings_apart = Color::ALL.into_iter().any(|side| {
        has_king_on(side, [File::A, File::C]) && has_king_on(!side, [File::G, File::H])
    });
    let minors = board.knights() | board.bishops();
    let scene = match (board.queens().any(), board.rooks().any(), minors.any()) {
        _ if is("opening") => "Out of the opening",
        (false, ..) if !is("endgame") => "Queenless middlegame",
        _ if !is("endgame") && kings_apart => "Kings on opposite wings",
        _ if !is("endgame") && board.pawns().count() <= 10 => "Open middlegame",
        _ if !is("endgame") => "Middlegame",
        (true, true, false) => "Heavy pieces",
        (true, false, false) => "Queen ending",
        (true, _, true) => "Mixed ending",
        (false, true, true) => "Rooks and minor pieces",
        (false, true, false) => "Rook ending",
        (false, false, true) => "Minor-piece ending",
        (false, false, false) => "Pawn ending",
    };
    format!("{scene}, move {}", start.fullmoves())
}

/// What there is to win, and the idea that wins it. Which piece moves is left to the next hint.
pub fn hint(puzzle: &Puzzle, tags: &[String]) -> String {
    // A check that happens to attack something else as well is no help in finding a mate.
    let incidental =
        |tag: &str| puzzle.mate_in().is_some() && ["fork", "skewer", "trappedPiece"].contains(&tag);
    let idea = tags
        .iter()
        .filter(|tag| !incidental(tag))
        .find_map(|tag| idea(tag))
        .unwrap_or_else(|| way_in(puzzle));
    format!("{} {idea}", prize(puzzle))
}

fn prize(puzzle: &Puzzle) -> String {
    if let Some(moves) = puzzle.mate_in() {
        let word = ["one", "two", "three", "four", "five", "six"].get(moves - 1);
        let count = word.map_or(moves.to_string(), |word| word.to_string());
        return format!("There is mate in {count}.");
    }
    let ours = || puzzle.solution().iter().step_by(2);
    let replies = puzzle.solution().iter().skip(1).step_by(2);
    let mut taken: Vec<Role> = ours().filter_map(|mv| mv.capture()).collect();
    // A piece that is only traded for its equal is not the point.
    for given in replies.filter_map(|mv| mv.capture()) {
        if let Some(index) = taken.iter().position(|role| worth(*role) == worth(given)) {
            taken.remove(index);
        }
    }
    match taken.into_iter().max() {
        _ if ours().any(|mv| mv.is_promotion()) => "A pawn can decide the game.".into(),
        Some(Role::Queen) => "You can win the queen.".into(),
        Some(Role::Pawn) | None => "You can win material.".into(),
        Some(role) => format!("You can win a {}.", role.words()),
    }
}

fn idea(tag: &str) -> Option<&'static str> {
    Some(match tag {
        "smotheredMate" => "The king's own pieces leave it no air.",
        "backRankMate" => "The king cannot leave its back rank.",
        "doubleCheck" => "Against two checks at once, only a king move helps.",
        "sacrifice" => "Look at the moves that seem to give something away.",
        "discoveredAttack" => "One of your pieces is standing in another's way.",
        "skewer" => "Two enemy pieces on one line: what if the front one has to move?",
        "deflection" => "One defender is holding things together. Make it move.",
        "fork" => "Look for a way to attack two things at once.",
        "trappedPiece" => "An enemy piece is short of safe squares.",
        "pin" => "A piece that shields its king is not free to move.",
        "promotion" => "See what stands between your pawn and the last rank.",
        "hangingPiece" => "Check which enemy pieces have no defender.",
        "quietMove" => "Not every move has to check or capture.",
        _ => return None,
    })
}

/// For a puzzle with no named motif: what kind of move to start with.
fn way_in(puzzle: &Puzzle) -> &'static str {
    let first = puzzle.solution()[0];
    let checks = after(puzzle.start(), first).is_check();
    match (puzzle.mate_in(), checks, first.is_capture()) {
        _ if puzzle.start().is_check() => "Only one way out of check also hits back.",
        (Some(1), _, true) => "A piece near the king is less well guarded than it looks.",
        (Some(1), ..) => "Find the king's free squares, then a check that covers them too.",
        (Some(_), true, _) => "Keep checking, and see where the king is driven.",
        (Some(_), false, _) => "First make a threat that cannot be met.",
        (None, true, true) => "Start with a capture that gives no time to answer.",
        (None, true, false) => "A check comes first.",
        (None, false, true) => "Look at each capture, and at what the recapture leaves behind.",
        (None, false, false) => "Start with a threat, not a capture.",
    }
}

#[cfg(test)]
mod tests {
    use triptych::chess::fen;

    use super::*;

    #[test]
    fn a_title_agrees_with_the_endgame_tag_beside_it() {
        let start = fen::parse("8/5k2/8/3n4/8/8/2Q5/5K2 b - - 1 46").unwrap();
        assert_eq!(title(&start, &["endgame".into()]), "Mixed ending, move 46");
    }
}

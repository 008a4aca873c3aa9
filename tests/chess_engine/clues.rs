//! Hints and titles, in the words that the player reads.

use std::collections::HashMap;

use shakmaty::{Position, Square};
use triptych::chess::engine::{caption::Caption, clue::Clue, turn::Turn};
use triptych::chess::{fen, notation};
use triptych::i18n::Words;

use crate::bundled::puzzles;

fn turns(fen: &str, line: &str) -> Vec<Turn> {
    let start = fen::parse(fen).unwrap();
    let texts: Vec<String> = line.split(' ').map(String::from).collect();
    Turn::all(&start, None, &notation::parse_line(&start, &texts).unwrap())
}

fn hint(turns: &[Turn]) -> String {
    Clue::new(turns, false).unwrap().words()
}

#[test]
fn a_hint_names_the_pieces_that_the_idea_turns_on() {
    for (fen, line, text) in [
        (
            "r3k3/8/8/3N4/8/8/8/4K3 w",
            "Nc7+ Kd7 Nxa8",
            "You can win a rook. The king on e8 and the rook on a8 can be attacked at once.",
        ),
        (
            "8/8/8/2k3q1/8/8/1K6/R7 w",
            "Ra5+ Kd4 Rxg5",
            "You can win the queen. The king on c5 and the queen on g5 stand on one line.",
        ),
        (
            "3qk3/5p2/8/8/2B5/8/8/3QK3 w",
            "Bxf7+ Kxf7 Qxd8",
            "You can win the queen. The king on e8 guards d8. Make it move.",
        ),
        (
            "6k1/5ppp/8/8/8/8/8/R3K3 w",
            "Ra8#",
            "White can mate in one. The king on g8 can go only to f8 or h8.",
        ),
        (
            "8/8/P6k/8/8/8/8/K7 w",
            "a7 Kg6 a8=Q",
            "A pawn can decide the game. Your pawn on a6 is 2 steps from the last rank.",
        ),
        (
            "4r1k1/pp2q1p1/3b3p/3P3P/6b1/P3P3/1PBQ2P1/1K3R2 w",
            "Qd3 Qe4 Qxe4 Rxe4 Bxe4",
            "You can win a rook. A threat of mate on h7 is hard to meet.",
        ),
        (
            "r3r3/pp1bkppQ/4pb2/q3N3/2PpBP2/8/P5PP/4RR1K b",
            "Rh8 Ng6+ fxg6",
            "You can win a knight. The queen on h7 is less safe than it looks.",
        ),
        (
            "2k5/2P2p2/7p/1PRq4/8/4B3/4Kp2/8 w",
            "Rxd5 f1=Q+ Kxf1",
            "You can win the queen. The queen on d5 has no defender.",
        ),
        (
            "1r4k1/4Qb1p/5ppP/3q4/8/8/p1P1RPPK/B7 w",
            "Qxf6 Qh5+ Kg3 Qg5+ Qxg5",
            "You can win the queen. A threat of mate on g7 is hard to meet.",
        ),
    ] {
        assert_eq!(hint(&turns(fen, line)), text);
    }
}

#[test]
fn in_the_middle_of_a_line_a_hint_speaks_of_what_is_left() {
    let line = turns("4r2k/6pp/7N/3Q4/8/8/6PP/7K w", "Qg8 Rxg8 Nf7");
    assert!(hint(&line).starts_with("White can mate in two."));
    assert_eq!(
        hint(&line[1..]),
        "White can mate in one. The king on h8 has no square to go to."
    );
}

#[test]
fn a_defence_is_hinted_by_its_danger() {
    let line = turns("3r2k1/5ppp/8/8/8/8/R4PPP/6K1 w", "g3");
    assert_eq!(
        Clue::new(&line, true).unwrap().words(),
        "One move holds the game. You are threatened with mate on d1."
    );
}

#[test]
fn a_defence_with_no_plain_danger_is_hinted_by_its_first_square() {
    let line = turns("r7/3B4/1K6/3p2k1/8/8/8/8 w", "Bc6 Rd8 Kc7");
    assert_eq!(
        Clue::new(&line, true).unwrap().words(),
        "One move holds the game. Look at what can happen on c6."
    );
}

#[test]
fn every_piece_that_a_bundled_hint_names_is_on_its_square_at_that_move() {
    let mut named = 0;
    for puzzle in puzzles() {
        let turns = Turn::of(&puzzle);
        for (index, turn) in turns.iter().enumerate() {
            let text = hint(&turns[index..]).replace([',', '.'], "");
            let words: Vec<&str> = text.split(' ').collect();
            for phrase in words.windows(4) {
                let (&[owner, role, "on", _], Ok(square)) = (phrase, phrase[3].parse::<Square>())
                else {
                    continue;
                };
                if ["pawn", "knight", "bishop", "rook", "queen", "king"].contains(&role) {
                    let piece = turn.before.board().piece_at(square).unwrap();
                    let found = (piece.role.words(), piece.color == puzzle.player());
                    assert_eq!(found, (role.into(), owner == "Your"), "{}", puzzle.id());
                    named += 1;
                }
            }
        }
    }
    assert!(named > 3000, "{named}");
}

#[test]
fn bundled_hints_are_up_to_date_and_seldom_shared() {
    let puzzles = puzzles();
    let mut uses: HashMap<String, usize> = HashMap::new();
    for puzzle in &puzzles {
        let definition = puzzle.definition();
        let clue = Clue::new(&Turn::of(puzzle), definition.is_a_defence()).unwrap();
        assert_eq!(definition.hint, Some(clue.words()));
        assert_eq!(definition.title, Caption::of(puzzle.start()).words());
        *uses.entry(clue.words()).or_default() += 1;
    }
    let most = uses.values().max().unwrap();
    assert!(most * 50 <= puzzles.len(), "{most}");
}

#[test]
fn a_title_says_how_the_player_stands() {
    for (fen, title) in [
        (
            "8/5k2/8/3n4/8/8/2Q5/5K2 b",
            "Knight against queen, 6 points down",
        ),
        ("3r2k1/5ppp/8/8/8/8/R4PP1/6K1 w", "Rook ending, a pawn down"),
        (
            "3r2k1/5ppp/8/8/8/8/B4PPP/6K1 w",
            "Facing mate, the exchange down",
        ),
        (
            "6k1/5ppp/2p5/3N4/8/8/4PPPP/6K1 w",
            "Knight attacked, a piece up",
        ),
        (
            "8/8/6p1/7k/4PQbr/2q5/1R4B1/1K4R1 b",
            "Open board, a rook down",
        ),
    ] {
        assert_eq!(Caption::of(&fen::parse(fen).unwrap()).words(), title);
    }
}

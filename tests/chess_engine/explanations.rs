//! "Why not?" and free play, in the words that the player reads.

use triptych::chess::engine::explain;
use triptych::chess::{fen, notation};
use triptych::i18n::Words;

const THINKING: &dyn Fn(u64) -> bool = &|nodes| nodes < 40_000;

fn why_not(
    fen: &str,
    wrong: &str,
    solution: &str,
    thinking: &dyn Fn(u64) -> bool,
) -> (String, String) {
    let position = fen::parse(fen).unwrap();
    let solution: Vec<String> = solution.split(' ').map(String::from).collect();
    let solution = notation::parse_line(&position, &solution).unwrap();
    let wrong = notation::parse_move(&position, wrong).unwrap();
    let refutation = explain::why_not(&position, wrong, &solution, thinking);
    (refutation.line.join(" "), refutation.comment.words())
}

#[test]
fn a_wrong_move_is_shown_with_what_it_costs() {
    for (fen, wrong, solution, line, text) in [
        (
            "6k1/5ppp/2p5/8/8/8/5PPP/3R2K1 w",
            "Rd5",
            "Rd8#",
            "c6d5",
            "Black takes the rook. The pawn on c6 covers d5.",
        ),
        (
            "3r2k1/p4ppp/8/8/8/8/R4PPP/2R3K1 w",
            "Rc7",
            "h3",
            "d8d1",
            "That allows mate in one. Your rook on c1 was guarding d1.",
        ),
        (
            "6k1/2p2ppp/3n4/8/8/8/5PPP/3Q2K1 w",
            "Qxd6",
            "h3",
            "c7d6",
            "Black wins the queen for a knight. The pawn on c7 covers d6.",
        ),
        (
            "7k/8/6K1/8/8/8/8/5Q2 w",
            "Qf7",
            "Qf8#",
            "",
            "That is stalemate, and the game is drawn.",
        ),
        (
            "7k/8/6K1/8/8/8/8/R7 w",
            "Rb1",
            "Ra8#",
            "h8g8",
            "That still mates, but you had a mate in one.",
        ),
    ] {
        assert_eq!(
            why_not(fen, wrong, solution, THINKING),
            (line.into(), text.into())
        );
    }
}

#[test]
fn a_mate_that_is_allowed_is_played_to_the_end() {
    let (line, text) = why_not("4r1k1/4rppp/8/8/8/8/3R1PPP/R5K1 w", "Rd3", "h3", THINKING);
    assert_eq!(
        (line.as_str(), text.as_str()),
        ("e7e1 a1e1 e8e1", "That allows mate in two.")
    );
}

#[test]
fn a_slow_move_lets_the_mate_go() {
    let (_, text) = why_not("6k1/r4ppp/8/8/8/8/5PPP/2R3K1 w", "h3", "Rc8#", THINKING);
    assert!(text.contains("and the mate is gone. The "), "{text}");
}

#[test]
fn the_escape_square_the_block_and_the_pin_are_named() {
    for (fen, wrong, solution, reason) in [
        (
            "6k1/r4pp1/7p/8/8/8/5PPP/2R3K1 w",
            "Rc8+",
            "h3",
            "The king gets away to h7.",
        ),
        (
            "6k1/r3bppp/8/8/8/8/5PPP/2R2BK1 w",
            "Rc8+",
            "h3",
            "The bishop on f8 blocks the check.",
        ),
        (
            "3rr1k1/5ppp/8/8/8/8/1B2NPPP/4K3 w",
            "Bd4",
            "h3",
            "Your knight on e2 is pinned, and cannot take it.",
        ),
    ] {
        let (_, text) = why_not(fen, wrong, solution, THINKING);
        assert!(text.ends_with(reason), "{text}");
    }
}

#[test]
fn a_search_that_had_no_time_passes_no_judgement() {
    let busy = "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1 w";
    let (line, text) = why_not(busy, "h3", "cxd5", &|_| false);
    assert_eq!(line.len(), 4);
    assert!(
        text.contains("A quick look shows no more than that."),
        "{text}"
    );
}

#[test]
fn free_play_answers_until_the_game_ends() {
    let answer = |fen| {
        let answer = explain::answer(&fen::parse(fen).unwrap(), THINKING);
        (answer.line.first().cloned(), answer.comment.words())
    };
    assert_eq!(
        answer("R5k1/5ppp/8/8/8/8/8/6K1 b"),
        (None, "That is checkmate.".into())
    );
    assert_eq!(
        answer("7k/8/6K1/8/8/8/8/1R6 b"),
        (Some("h8g8".into()), "White has mate in one.".into())
    );
    assert_eq!(
        answer("4r1k1/4rppp/8/8/8/3R4/5PPP/R5K1 b"),
        (Some("e7e1".into()), "Black has mate in one.".into())
    );
    assert_eq!(
        answer("6k1/5ppp/2p5/3R4/8/8/5PPP/6K1 b"),
        (Some("c6d5".into()), "Black looks better.".into())
    );
}

#[test]
fn a_pawn_lost_at_once_is_named_however_deep_the_search_looks() {
    for budget in [2_000, 50_000, 200_000, 400_000, 800_000] {
        let thinking = |nodes| nodes < budget;
        let (_, text) = why_not("8/2q1P1k1/8/8/8/8/7P/4K3 w", "h3", "e8=N+", &thinking);
        assert!(
            text.contains("pawn") || text.contains("mate"),
            "{budget}: {text}"
        );
    }
}

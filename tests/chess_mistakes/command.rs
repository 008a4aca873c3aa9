//! `forge chess mistakes`.

use triptych::chess::PuzzleCollection;

use crate::{SAMPLE, forge::run_forge};

#[test]
#[ignore = "needs Stockfish"]
fn stockfish_finds_the_samples_mistakes_newest_first() {
    let outcome = run_forge(".", "chess mistakes -", SAMPLE);
    assert!(
        outcome.succeeded && outcome.problems.contains("2. Ke3"),
        "{}",
        outcome.problems
    );
    let collection: PuzzleCollection = serde_json::from_str(&outcome.printed).unwrap();
    let [first, .., last] = &collection.puzzles[..] else {
        panic!()
    };
    assert_eq!(
        first.task.as_deref(),
        Some("You played Nf6 here. Find a better move.")
    );
    assert!(first.solution.len() == 1 && !first.variants.is_empty());
    assert_eq!(last.solution, ["Nxh4"]);
}

#[test]
fn a_player_who_is_not_clear_or_not_there_is_asked_for() {
    let one_game = "[White \"A\"]\n[Black \"B\"]\n\n1. e4 *";
    for (arguments, file, advice) in [
        (
            "chess mistakes -",
            one_game,
            "“A” or “B”. Say who with --player",
        ),
        ("chess mistakes - --player Nobody", SAMPLE, "Is it “Player”"),
        ("chess mistakes -", "[]", "no games in PGN"),
    ] {
        let outcome = run_forge(".", arguments, file);
        assert!(!outcome.succeeded && outcome.printed.is_empty());
        assert!(outcome.problems.contains(advice), "{}", outcome.problems);
    }
}

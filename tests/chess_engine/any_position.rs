//! Imported puzzles can be any legal line from any position, sensible or not.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use shakmaty::{Chess, Position};
use triptych::chess::engine::material::after;
use triptych::chess::engine::{annotate, explain, mate};
use triptych::chess::{Puzzle, PuzzleDefinition, fen, notation, verdict::Proof};
use triptych::i18n::Words;

const STARTS: [&str; 5] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -",
    "r3k2r/1P4P1/8/3pP3/8/8/1p4p1/R3K2R w KQkq d6",
    "7k/P7/5K2/8/8/8/7p/8 w - -",
    "qqqqkqqq/qqqqqqqq/8/8/8/8/QQQQQQQQ/QQQQKQQQ w - -",
    "6rk/6pp/8/4N3/8/1Q6/8/K7 w - - 99 300",
];

/// Plays the legal move that each choice points at, for as long as there is one.
fn wander(position: &mut Chess, choices: &[u8]) -> Vec<String> {
    let play = |choice: &u8| {
        let moves = position.legal_moves();
        let mv = *moves.get(usize::from(*choice) % moves.len().max(1))?;
        position.play_unchecked(mv);
        Some(notation::uci(mv))
    };
    choices.iter().map_while(play).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 120,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_line_is_annotated_and_explained_with_legal_moves(
        start in prop::sample::select(&STARTS[..]),
        approach in prop::collection::vec(any::<u8>(), 0..40),
        line in prop::collection::vec(any::<u8>(), 1..14),
    ) {
        let mut position = fen::parse(start).unwrap();
        wander(&mut position, &approach);
        let solution = wander(&mut position.clone(), &line);
        prop_assume!(!solution.is_empty());
        let fen = fen::write(&position);
        let definition = PuzzleDefinition { id: "any".into(), fen, solution, ..Default::default() };
        let puzzle = Puzzle::try_from(definition).unwrap();

        let annotation = annotate(&puzzle);
        prop_assert!((1..=PuzzleDefinition::MAX_TAGS).contains(&annotation.tags.len()));
        prop_assert!((400..=3000).contains(&annotation.rating));

        let played = position.legal_moves()[0];
        let next = after(&position, played);
        let refutation = explain::why_not(&position, played, puzzle.solution(), &|nodes| nodes < 2_000);
        prop_assert!(notation::parse_line(&next, &refutation.line).is_ok());
        prop_assert!(refutation.comment.words().ends_with('.'));

        if let Proof::Mate(proof) = mate::prove(&position, played, u8::MAX, &|nodes| nodes < 300) {
            let texts: Vec<String> = proof.iter().copied().map(notation::uci).collect();
            prop_assert!(notation::parse_line(&next, &texts).is_ok());
            prop_assert!(proof.len() % 2 == 0 && notation::position_after(&next, &proof).is_checkmate());
        }
    }
}

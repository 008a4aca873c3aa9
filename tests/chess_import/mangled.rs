use proptest::{
    prelude::*,
    sample::Index,
    test_runner::{Config, RngSeed},
};
use triptych::chess::Puzzle;

use super::*;

const MARKS: &[u8] = b"\"'{}[]()\\,;:$!?*_`#-+./ \n01\xff\xc3";

fn mangled() -> impl Strategy<Value = Vec<u8>> {
    let texts = [SAMPLE_JSON, SAMPLE_PGN, SAMPLE_CSV, SAMPLE_EPD].map(str::as_bytes);
    let mut samples: Vec<Vec<u8>> = texts
        .into_iter()
        .chain([SAMPLE_ZST])
        .map(Vec::from)
        .collect();
    samples.extend(as_saved::files().map(|(path, _)| std::fs::read(path).unwrap()));
    let sample = proptest::sample::select(samples);
    let byte = prop_oneof![any::<u8>(), proptest::sample::select(MARKS)];
    let edits = proptest::collection::vec((any::<Index>(), 0..4_usize, byte), 1..6);
    (sample, edits).prop_map(|(mut bytes, edits)| {
        for (place, removed, byte) in edits {
            let start = place.index(bytes.len());
            bytes.splice(start..(start + removed).min(bytes.len()), [byte]);
        }
        bytes
    })
}

proptest! {
    #![proptest_config(Config {
        cases: 3000,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn whatever_comes_in_is_legal_and_survives_export(file in mangled()) {
        if let Ok((collection, _)) = import::read_all(&file[..], "", Options::default()) {
            for puzzle in &collection.puzzles {
                prop_assert_eq!(Puzzle::try_from(puzzle.clone()).err(), None);
            }
            prop_assert_eq!(&read(write(ExportFormat::Json, &collection)).0, &collection);
            if !collection.puzzles.is_empty() {
                prop_assert_eq!(&read(write(ExportFormat::Pgn, &collection)).0, &collection);
            }
        }
    }
}

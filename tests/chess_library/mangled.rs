use proptest::{
    prelude::*,
    sample::Index,
    test_runner::{Config, RngSeed},
};
use triptych::chess::library::{markdown, shelf::stored};

use super::*;

const MARKS: &[u8] = b"\"'{}[]()\\,;:$!?*_`#-+./ \n01\xff\xc3";

fn mangled() -> impl Strategy<Value = Vec<u8>> {
    let texts = [SAMPLE_JSON, SAMPLE_PGN, SAMPLE_CSV, SAMPLE_EPD].map(str::as_bytes);
    let sample = proptest::sample::select([&texts[..], &[SAMPLE_ZST]].concat());
    let byte = prop_oneof![any::<u8>(), proptest::sample::select(MARKS)];
    let edits = proptest::collection::vec((any::<Index>(), 0..4_usize, byte), 1..6);
    (sample, edits).prop_map(|(sample, edits)| {
        let mut bytes = sample.to_vec();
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
    fn any_text_with_words_is_some_markdown(file in mangled()) {
        prop_assert!(!markdown::parse(&String::from_utf8_lossy(&file)).is_empty());
    }

    #[test]
    fn a_file_is_never_mistaken_for_stored_data(file in mangled()) {
        let text = String::from_utf8_lossy(&file);
        for key in ["chess/head/x", "chess/data/1-1/puzzles/0", "chess/data/1-1/rows/0"] {
            prop_assert!(stored::validate(key, &text).is_err());
        }
    }
}

//! Importing, exporting and keeping collections of chess puzzles.

mod mangled;
mod memory;
mod shelf;

use triptych::chess::{
    PuzzleCollection,
    library::{import, report::Options},
};

/// White mates with Ra8.
const BACK_RANK: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";
/// Black's move comes first, as in a Lichess row: after Kh8, White mates with Ra8.
const BEFORE_BACK_RANK: &str = "6k1/5ppp/8/8/8/8/8/R3K3 b - - 0 1";

const SAMPLE_JSON: &str = include_str!("../fixtures/chess/library/sample.json");
const SAMPLE_PGN: &str = include_str!("../fixtures/chess/library/sample.pgn");
const SAMPLE_CSV: &str = include_str!("../fixtures/chess/library/sample.csv");
const SAMPLE_EPD: &str = include_str!("../fixtures/chess/library/sample.epd");
const SAMPLE_ZST: &[u8] = include_bytes!("../fixtures/chess/library/sample.csv.zst");

fn read_with(file: impl AsRef<[u8]>, options: Options) -> (PuzzleCollection, Vec<String>) {
    let (collection, problems) = import::read_all(file.as_ref(), "", options).unwrap();
    (
        collection,
        problems.iter().map(triptych::i18n::Words::words).collect(),
    )
}

fn read(file: impl AsRef<[u8]>) -> (PuzzleCollection, Vec<String>) {
    read_with(file, Options::default())
}

//! Keeping collections of chess puzzles, finding puzzles in them, and the packs.

mod bundled;
mod draws;
mod editions;
mod flows;
mod imported;
mod markdown;
mod memory;
mod packs;
#[path = "../support/tab.rs"]
mod tab;

use triptych::chess::{
    PuzzleCollection,
    library::{import, query::Filter, report::Options},
};

/// White mates with Ra8.
const BACK_RANK: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";

const SAMPLE_JSON: &str = include_str!("../fixtures/chess/library/sample.json");
const SAMPLE_PGN: &str = include_str!("../fixtures/chess/library/sample.pgn");
const SAMPLE_CSV: &str = include_str!("../fixtures/chess/library/sample.csv");
const SAMPLE_EPD: &str = include_str!("../fixtures/chess/library/sample.epd");

fn read(file: &str) -> PuzzleCollection {
    let read = import::read_all(file.as_bytes(), "", Options::default());
    read.unwrap().0
}

/// Puzzle `p<n>` is rated 600 + n % 2000, and every seventh is a fork.
fn many(count: u32) -> String {
    let row = |n| {
        let (rating, theme) = (600 + n % 2000, if n % 7 == 0 { "fork" } else { "pin" });
        format!("p{n},6k1/5ppp/8/8/8/8/8/R3K3 b - - 0 1,g8h8 a1a8,{rating},{theme}\n")
    };
    (0..count).map(row).collect()
}

fn forks() -> Filter {
    Filter {
        tag: Some("fork".into()),
        ..Filter::default()
    }
}

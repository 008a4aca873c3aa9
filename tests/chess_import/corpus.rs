//! Real files from other programs, which are kept outside the repository.

use std::{fs, path::Path};

use triptych::chess::Puzzle;

use super::*;

/// Each file, with how many puzzles come in and how many problems are listed.
const FILES: [(&str, usize, usize); 23] = [
    ("epd/bratko-kopec.epd", 24, 0),
    ("epd/wacnew.epd", 300, 0),
    ("json/daily-tactics.json", 1, 2),
    ("lichess-csv/arnav.csv", 1000, 0),
    ("lichess-csv/chessnik.csv", 2691, 0),
    ("lichess-csv/cocodedk.csv", 2400, 0),
    ("lichess-csv/darlinx25.csv", 1499, 0),
    ("lichess-csv/dfws.csv", 999, 0),
    ("lichess-csv/fexd.csv", 24595, 0),
    ("pgn/chessbase-bom.pgn", 0, 1),
    ("pgn/dhtmlchess-tactics.pgn", 3515, 2),
    ("pgn/latin1-eco-de.pgn", 0, 500),
    ("pgn/pgn-trainer-both-sides.pgn", 2, 0),
    ("pgn/pgn-trainer-puzzle-example.pgn", 3, 0),
    ("pgn/pychess-mate_in_2.pgn", 166, 0),
    ("pgn/pychess-mate_in_3.pgn", 375, 0),
    ("pgn/python-chess-anastasian-lewis.pgn", 0, 1),
    ("pgn/python-chess-chessbase-empty-line.pgn", 0, 1),
    ("pgn/python-chess-uci-moves.pgn", 0, 1),
    ("pgn/python-chess-utf8-bom.pgn", 0, 2),
    ("pgn/study-checkmate-puzzles.pgn", 26, 1),
    ("pgn/study-chess-studies-1.pgn", 63, 1),
    ("pgn/study-practice-fork.pgn", 4, 16),
];

fn corpus_file(name: &str) -> Vec<u8> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/corpus/chess");
    fs::read(folder.join(name)).unwrap()
}

#[test]
#[ignore = "needs the corpus"]
fn real_files_import_and_survive_export() {
    for (name, imported, listed) in FILES {
        let (collection, problems) = read(corpus_file(name));
        assert_eq!(
            (collection.puzzles.len(), problems.len()),
            (imported, listed),
            "{name}"
        );
        assert!(
            read(write(ExportFormat::Json, &collection)).0 == collection,
            "{name}"
        );
        if imported > 0 {
            assert!(
                read(write(ExportFormat::Pgn, &collection)).0 == collection,
                "{name}"
            );
        }
        for puzzle in collection.puzzles {
            assert_eq!(Puzzle::try_from(puzzle).err(), None, "{name}");
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn the_three_illegal_lines_of_daily_tactics_are_named() {
    let problems = read(corpus_file("json/daily-tactics.json")).1.join("\n");
    for named in [
        "the solution, move 2, “Qxd8+”",
        "“line-b”, move 2, “Nxe5+”",
        "“line-b”, move 2, “Ng5”",
    ] {
        assert!(problems.contains(named), "{problems}");
    }
}

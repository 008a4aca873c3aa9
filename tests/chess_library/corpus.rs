//! Real files from other programs, which are kept outside the repository.

use std::{fs, path::Path};

use triptych::chess::{
    Puzzle,
    library::{export, query::ExportFormat},
};

use super::*;

/// Each file, with how many puzzles come in and how many problems are listed.
const FILES: [(&str, usize, usize); 0] = [];

fn corpus_file(name: &str) -> Option<Vec<u8>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/corpus/chess");
    let file = fs::read(folder.join(name)).ok();
    if file.is_none() {
        println!(
            "{name} is not in {}, so it is not checked",
            folder.display()
        );
    }
    file
}

#[test]
fn real_files_import_and_survive_export() {
    for (name, imported, listed) in FILES {
        let Some(file) = corpus_file(name) else {
            continue;
        };
        let (collection, problems) = read(file);
        assert_eq!(
            (collection.puzzles.len(), problems.len()),
            (imported, listed),
            "{name}"
        );
        assert!(
            read(export::write(ExportFormat::Json, &collection)).0 == collection,
            "{name}"
        );
        if name.starts_with("pgn") && imported > 0 {
            let through_pgn = puzzles(export::write(ExportFormat::Pgn, &collection));
            assert_eq!(through_pgn.len(), imported, "{name}");
            for (before, after) in collection.puzzles.iter().zip(through_pgn) {
                let sorted = |puzzle| {
                    lines(puzzle)
                        .into_iter()
                        .collect::<std::collections::BTreeSet<_>>()
                };
                assert_eq!(sorted(before), sorted(&after), "{name}: {}", before.title);
            }
        }
        for puzzle in collection.puzzles {
            assert_eq!(Puzzle::try_from(puzzle).err(), None, "{name}");
        }
    }
}

#[test]
fn the_three_illegal_lines_of_daily_tactics_are_named() {
    let Some(file) = corpus_file("json/daily-tactics.json") else {
        return;
    };
    let problems = read(file).1.join("\n");
    for named in [
        "the solution, move 2, “Qxd8+”",
        "“line-b”, move 2, “Nxe5+”",
        "“line-b”, move 2, “Ng5”",
    ] {
        assert!(problems.contains(named), "{problems}");
    }
}

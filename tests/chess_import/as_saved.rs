//! One puzzle in each form that other programs save, read by `forge` with no option.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::{Map, Value, json};
use triptych::chess::{Puzzle, notation};

use super::*;

/// Each file, with its right reading.
pub fn files() -> impl Iterator<Item = (PathBuf, Value)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/as-saved");
    let expected: Value =
        serde_json::from_slice(&fs::read(folder.join("expected.json")).unwrap()).unwrap();
    let readings: Map<String, Value> = expected["chess"].as_object().unwrap().clone();
    assert_eq!(
        readings.len(),
        fs::read_dir(folder.join("chess")).unwrap().count()
    );
    readings
        .into_iter()
        .map(move |(name, reading)| (folder.join("chess").join(name), reading))
}

#[test]
fn forge_gives_every_file_its_expected_reading() {
    for (path, mut expected) in files() {
        if path.extension().is_some_and(|it| it == "epd") {
            // The format has no move counters, so they start afresh.
            expected["fen"] = expected["fen"]
                .as_str()
                .unwrap()
                .replace(" 1 2", " 0 1")
                .into();
        }
        let mut forge = Command::new(env!("CARGO_BIN_EXE_forge"));
        let output = forge.args(["chess", "import"]).arg(&path).output().unwrap();
        assert_eq!(
            String::from_utf8_lossy(&output.stderr),
            "1 puzzle imported\n",
            "{path:?}"
        );
        let mut collection: PuzzleCollection = serde_json::from_slice(&output.stdout).unwrap();
        let puzzle = Puzzle::try_from(collection.puzzles.remove(0)).unwrap();
        let in_uci = |line: &Vec<_>| line.iter().copied().map(notation::uci).collect::<Vec<_>>();
        let lines: Vec<_> = puzzle.lines().iter().map(in_uci).collect();
        let reading =
            json!({"fen": puzzle.definition().fen, "solution": lines[0], "variants": lines[1..]});
        assert_eq!(reading, expected, "{path:?}");
    }
}

//! `forge chess annotate`, `verify`, `mine`, `bundle` and `measure`, run as a user would.

#[path = "../support/forge.rs"]
mod runner;

use std::fs;
use std::path::{Path, PathBuf};

use runner::{Outcome, run_forge};
use serde_json::{Value, json};

use crate::in_repository;

const FORK: &str = "2q1k3/pp3ppp/8/1N6/8/8/PP3PPP/3R2K1 w - - 3 30";

fn forge(folder: &Path, arguments: &str) -> Outcome {
    run_forge(folder, &format!("chess {arguments}"), "")
}

fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join("chess-engine")
        .join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    fs::create_dir_all(&folder).unwrap();
    folder
}

fn write_collection(folder: &Path, puzzles: &[Value]) {
    let collection = json!({ "id": "mine", "title": "Mine", "puzzles": puzzles });
    fs::write(folder.join("in.json"), collection.to_string()).unwrap();
}

#[test]
fn annotate_replaces_tags_and_ratings_and_keeps_the_rest() {
    let folder = scratch("annotate");
    let puzzle = json!({
        "id": "a", "title": "Mine", "hint": "Jump.", "fen": FORK, "solution": ["Nd6+", "Ke7", "Nxc8+"],
        "tags": ["pin"], "rating": 2900, "difficulty": "advanced",
    });
    write_collection(&folder, &[puzzle]);
    let output: Value = serde_json::from_str(&forge(&folder, "annotate in.json").printed).unwrap();
    let puzzle = &output["puzzles"][0];
    assert_eq!(puzzle["tags"], json!(["fork", "endgame"]));
    assert_eq!(
        (&puzzle["difficulty"], &puzzle["hint"]),
        (&json!("beginner"), &json!("Jump."))
    );
}

#[test]
#[ignore = "needs Stockfish"]
fn stockfish_names_each_kind_of_flaw() {
    let cases = [
        (FORK, "Nd6+ Ke7 Nxc8+", None),
        (FORK, "Nd6+ Kf8 Nxc8", Some("nearly the same as 0")),
        (FORK, "h3", Some("not the engine's best")),
        (FORK, "g3 h6", Some("does not end on the player's move")),
        (
            "3k1q2/ppp3pp/8/6N1/8/8/PPP3PP/1K2R3 w - - 3 30",
            "Ne6+",
            Some("before the gain is plain"),
        ),
        (
            "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 3 30",
            "Ra8#",
            Some("already well ahead"),
        ),
        (
            "r5k1/5pp1/7p/3n4/8/7P/5PP1/3R2K1 w - - 0 30",
            "Rxd5",
            Some("bare recapture"),
        ),
        (
            "6k1/5pp1/7p/r7/1P6/7P/5PP1/R5K1 w - - 3 30",
            "bxa5",
            Some("move 1 "),
        ),
    ];
    let puzzle = |(id, (fen, line, _)): (usize, &(&str, &str, _))| {
        let solution: Vec<&str> = line.split(' ').collect();
        json!({ "id": id.to_string(), "fen": fen, "solution": solution, "lastMove": "f6d5" })
    };
    let folder = scratch("verify");
    write_collection(
        &folder,
        &cases.iter().enumerate().map(puzzle).collect::<Vec<_>>(),
    );
    let output = forge(&folder, "verify in.json --nodes 20000");
    assert!(!output.succeeded);
    assert_eq!(
        output.printed.lines().count(),
        cases.len(),
        "{}",
        output.problems
    );
    for (line, (.., flaw)) in output.printed.lines().zip(cases) {
        assert!(line.contains(flaw.unwrap_or(r#""sound":true"#)), "{line}");
    }
}

#[test]
#[ignore = "needs Stockfish"]
fn stockfish_judges_a_tagged_puzzle_as_a_defence() {
    // A rook down, with nothing but a perpetual check.
    let fen = "6k1/6p1/8/7Q/8/8/qr4PP/7K w - - 3 30";
    let folder = scratch("defence");
    let verdict = |tags: Value| {
        let puzzle = json!({ "id": "a", "fen": fen, "solution": ["Qe8+"], "tags": tags });
        write_collection(&folder, &[puzzle]);
        forge(&folder, "verify in.json --nodes 20000").printed
    };
    assert!(verdict(json!(["defensiveMove"])).contains(r#""sound":true"#));
    assert!(verdict(json!([])).contains("does not win"));
}

#[test]
#[ignore = "needs Stockfish"]
fn stockfish_verifies_what_it_mined_from_a_game() {
    let folder = scratch("games");
    let game = r#"[FEN "1q2k3/pp3ppp/8/1N6/8/8/PP3PPP/3R2K1 b - - 2 29"] 29... Qc8 30. h3 *"#;
    fs::write(folder.join("games.pgn"), game).unwrap();
    let output = forge(&folder, "mine --games games.pgn --out mined --count 1");
    assert!(output.succeeded, "{}", output.problems);
    let mined = fs::read_to_string(folder.join("mined")).unwrap();
    assert!(mined.contains(r#""moves":["b5d6","#), "{mined}");
    let output = forge(&folder, "verify mined");
    assert!(output.succeeded, "{}", output.problems);
    assert_eq!(output.printed.lines().count(), 1);
}

#[test]
#[ignore = "needs Stockfish"]
fn stockfish_mines_its_own_games_when_given_none() {
    let output = forge(&scratch("self-play"), "mine --count 1 --seed 9");
    assert!(output.succeeded, "{}", output.problems);
    let record: Value = serde_json::from_str(&output.printed).unwrap();
    assert_eq!(record["seed"], 9);
}

#[test]
fn a_missing_engine_comes_with_how_to_install_it() {
    let output = forge(&scratch("no-engine"), "mine --engine ./nowhere");
    assert!(!output.succeeded);
    assert!(output.problems.contains("apt install stockfish"));
}

fn record(fen: &str, last_move: &str, moves: &[&str]) -> String {
    let moves = json!(moves);
    format!(r#"{{"seed":1,"game":0,"fen":"{fen}","lastMove":"{last_move}","moves":{moves}}}"#)
        + "\n"
}

#[test]
#[ignore = "needs Stockfish"]
fn stockfish_mining_resumes_after_a_torn_line_and_spares_a_foreign_file() {
    let folder = scratch("resume");
    let whole = record(FORK, "c7c8", &["b5d6", "e8e7", "d6c8"]);
    fs::write(folder.join("mined"), whole.clone() + r#"{"seed":1,"ga"#).unwrap();
    let output = forge(&folder, "mine --out mined --count 1");
    assert!(output.succeeded);
    assert_eq!(fs::read_to_string(folder.join("mined")).unwrap(), whole);

    fs::write(folder.join("notes"), "my notes").unwrap();
    assert!(!forge(&folder, "mine --out notes --count 0").succeeded);
    assert_eq!(
        fs::read_to_string(folder.join("notes")).unwrap(),
        "my notes"
    );
}

#[test]
fn bundling_again_adds_only_what_is_new() {
    let folder = scratch("bundle");
    let fork = record(FORK, "c7c8", &["b5d6", "e8e7", "d6c8"]);
    let mate = record("6k1/r4ppp/8/8/8/8/5PPP/2R3K1 w - - 3 30", "a8a7", &["c1c8"]);
    let mut counts = Vec::new();
    for mined in [fork.clone(), mate + &fork] {
        fs::write(folder.join("mined"), mined).unwrap();
        let census: Value =
            serde_json::from_str(&forge(&folder, "bundle mined --fewest 1").printed).unwrap();
        counts.push(census["puzzles"].clone());
    }
    assert_eq!(counts, [1, 2]);
    let mates = fs::read_to_string(folder.join("puzzles/chess/mating-patterns.json")).unwrap();
    assert!(
        mates.contains("Rc8#") && mates.contains("Rook ending, level material"),
        "{mates}"
    );
}

#[test]
fn bundle_changes_nothing_in_the_repository_and_its_table_holds() {
    let (folder, bundled) = (scratch("table"), in_repository("puzzles/chess"));
    let copy = folder.join("puzzles/chess");
    fs::create_dir_all(&copy).unwrap();
    let names = Vec::from_iter(
        fs::read_dir(&bundled)
            .unwrap()
            .map(|it| it.unwrap().file_name()),
    );
    for name in &names {
        fs::copy(bundled.join(name), copy.join(name)).unwrap();
    }
    let table: Value = serde_json::from_str(&forge(&folder, "bundle").printed).unwrap();
    for name in &names {
        let [ours, rewritten] = [&bundled, &copy].map(|it| fs::read(it.join(name)).unwrap());
        assert!(ours == rewritten, "{name:?} is out of date");
    }
    let count = |name: &str| table[name].as_u64().unwrap() as f64;
    let percent = |part, whole| 100.0 * count(part) / count(whole);
    for (row, figure, allowed) in [
        ("puzzles", count("puzzles"), 7000.0..=f64::MAX),
        ("mates", percent("mates", "puzzles"), 0.0..=35.0),
        (
            "checks",
            percent("startingWithCheck", "puzzles"),
            0.0..=70.0,
        ),
        ("advanced", count("advanced"), 1200.0..=f64::MAX),
        (
            "advanced mates",
            percent("advancedMates", "advanced"),
            0.0..=25.0,
        ),
        (
            "advanced and quiet",
            percent("advancedStartingQuietly", "advanced"),
            20.0..=100.0,
        ),
        ("very hard", count("veryHard"), 200.0..=f64::MAX),
        ("full themes", count("fullThemes"), 30.0..=f64::MAX),
    ] {
        assert!(allowed.contains(&figure), "{row}: {figure}");
    }
}

/// What `measure` prints for files of the corpus.
fn measure(arguments: &str) -> String {
    let corpus = in_repository("../shared/corpus/chess");
    assert!(corpus.exists(), "there is no corpus");
    let output = forge(&corpus, &format!("measure {arguments}"));
    assert!(output.succeeded, "{}", output.problems);
    output.printed
}

#[test]
#[ignore = "needs the corpus"]
fn the_tags_agree_with_lichess_in_the_corpus() {
    let files = ["arnav", "chessnik", "cocodedk", "darlinx25", "dfws"];
    let files = files
        .map(|name| format!("lichess-csv/{name}.csv"))
        .join(" ");
    let table = measure(&format!("tags {files}"));
    let rows: Vec<Vec<&str>> = (table.lines().skip(2))
        .map(|row| row.split_whitespace().collect())
        .collect();
    let given: Vec<_> = rows.iter().filter(|row| row[2] != "0").collect();
    assert!(given.len() >= 45, "{table}");
    for row in given {
        assert!(row[4].parse::<f64>().unwrap() >= 0.8, "{row:?}");
    }
    for tag in [
        "fork",
        "skewer",
        "discoveredAttack",
        "sacrifice",
        "hangingPiece",
        "backRankMate",
    ] {
        let row = table.lines().find(|row| row.starts_with(tag)).unwrap();
        assert!(
            row.split(' ').next_back().unwrap().parse::<f64>().unwrap() >= 0.85,
            "{row}"
        );
    }
}

#[test]
#[ignore = "needs the corpus"]
fn ratings_follow_lichess_on_corpus_puzzles_left_out_of_the_fit() {
    let line = measure("ratings lichess-csv/arnav.csv");
    let correlation = line
        .split_once("Spearman ")
        .unwrap()
        .1
        .split(',')
        .next()
        .unwrap();
    assert!(correlation.parse::<f64>().unwrap() >= 0.70, "{line}");
}

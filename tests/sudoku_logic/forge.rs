//! `forge sudoku`, run as a script would run it.

use std::{
    io::Write,
    process::{Command, Stdio},
};

use serde_json::Value;
use triptych::sudoku::solve;

use crate::support::{PUZZLE, grid};

/// Whether it succeeded, its lines of output, and its problems.
fn forge(arguments: &str, input: &str) -> (bool, Vec<String>, String) {
    let mut child = Command::new(env!("CARGO_BIN_EXE_forge"))
        .arg("sudoku")
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.success(),
        text(output.stdout).lines().map(str::to_owned).collect(),
        text(output.stderr),
    )
}

#[test]
fn solve_answers_every_puzzle_in_order() {
    let solution = solve(&grid(PUZZLE)).unique().unwrap().to_string();
    let input = [
        PUZZLE,
        &".".repeat(81),
        &PUZZLE.replacen('.', "9", 1),
        PUZZLE,
    ]
    .join("\n");
    let (succeeded, answers, _) = forge("solve -", &input);
    assert!(succeeded);
    assert_eq!(answers, [&solution, "multiple", "none", &solution]);
}

#[test]
fn an_unreadable_puzzle_keeps_its_line_and_fails_the_command() {
    let (succeeded, answers, problems) = forge("solve -", &[&PUZZLE[1..], PUZZLE].join("\n"));
    assert!(!succeeded && problems.contains("line 1 is too short"));
    assert_eq!((answers[0].as_str(), answers[1].len()), ("none", 81));
}

#[test]
fn grade_gives_the_rating_and_on_request_the_steps() {
    let (_, answers, _) = forge("grade - --steps", &[PUZZLE, &".".repeat(81)].join("\n"));
    let [proper, empty] = [0, 1].map(|line| serde_json::from_str::<Value>(&answers[line]).unwrap());
    assert!(proper["puzzle"] == PUZZLE && proper["solved"] == true && proper["forcing"] == false);
    let steps = proper["steps"].as_array().unwrap();
    assert!(
        steps
            .iter()
            .any(|it| it["rating"] == proper["rating"] && it["technique"] == proper["hardest"])
    );
    assert!(empty["solved"] == false && empty["rating"].is_null() && empty["error"].is_string());
}

#[test]
fn generate_repeats_itself_only_for_the_same_seed() {
    let generate = |seed| forge(&format!("generate --level 3 --count 2 --seed {seed}"), "").1;
    assert_eq!(generate(1).len(), 2);
    assert_eq!(generate(1), generate(1));
    assert_ne!(generate(1), generate(2));
    assert!(!forge("generate --level 11 --count 1", "").0);
}

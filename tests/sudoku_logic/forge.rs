//! `forge sudoku`, run as a script would run it.

#[path = "../support/forge.rs"]
pub mod runner;

use runner::{Outcome, run_forge};
use serde_json::Value;
use triptych::sudoku::{hint::Specimen, logic::easiest_step, solve};

use crate::support::{PUZZLE, grid};

fn forge(arguments: &str, input: &str) -> Outcome {
    run_forge(".", &format!("sudoku {arguments}"), input)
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
    let outcome = forge("solve -", &input);
    let answers: Vec<_> = outcome.printed.lines().collect();
    assert!(outcome.succeeded);
    assert_eq!(answers, [solution.as_str(), "multiple", "none", &solution]);
}

#[test]
fn an_unreadable_puzzle_keeps_its_line_and_fails_the_command() {
    let outcome = forge("solve -", &[&PUZZLE[1..], PUZZLE].join("\n"));
    let answers: Vec<_> = outcome.printed.lines().collect();
    assert!(!outcome.succeeded && outcome.problems.contains("line 1 is too short"));
    assert_eq!((answers[0], answers[1].len()), ("none", 81));
}

#[test]
fn grade_gives_the_rating_and_on_request_the_steps() {
    let outcome = forge("grade - --steps", &[PUZZLE, &".".repeat(81)].join("\n"));
    let answers: Vec<_> = outcome.printed.lines().collect();
    let [proper, empty] = [0, 1].map(|line| serde_json::from_str::<Value>(answers[line]).unwrap());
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
    let generate = |seed| forge(&format!("generate --level 3 --count 2 --seed {seed}"), "").printed;
    assert_eq!(generate(1).lines().count(), 2);
    assert_eq!(generate(1), generate(1));
    assert_ne!(generate(1), generate(2));
    assert!(!forge("generate --level 11 --count 1", "").succeeded);
}

#[test]
fn examples_prints_a_position_for_each_technique_that_it_meets() {
    let printed = forge("examples -", PUZZLE).printed;
    let specimens: Vec<Specimen> = printed.lines().map(|it| it.parse().unwrap()).collect();
    assert!(specimens.len() >= 2);
    for Specimen {
        technique, board, ..
    } in specimens
    {
        assert_eq!(easiest_step(&board).unwrap().technique, technique);
    }
}

//! `forge sudoku` on variants, run as a script would run it.

#[path = "../support/forge.rs"]
pub mod runner;

use runner::{Outcome, run_forge};
use serde_json::{Value, json};
use triptych::sudoku::variant::fpuzzles::link;

use crate::support::{KILLER, file_with, read, read_all};

fn forge(arguments: &str, input: &str) -> Outcome {
    run_forge(".", &format!("sudoku {arguments}"), input)
}

#[test]
fn solve_answers_files_links_and_classic_lines_in_order() {
    let killer = read(KILLER).unwrap();
    let solution = killer.solution.unwrap().to_string();
    let input = [
        KILLER.trim().replace('\n', ""),
        file_with(json!({ "sandwichsum": [{ "cell": "R0C1", "value": "8" }] })).to_string(),
        format!(".{}", &solution[1..]),
        format!("{}{}", link::F_PUZZLES, link::pack(&killer)),
        file_with(json!({ "antiking": true })).to_string(),
    ];
    let outcome = forge("solve -", &input.join("\n"));
    let answers: Vec<_> = outcome.printed.lines().collect();
    assert_eq!(
        answers,
        [&solution, "none", &solution, &solution, "multiple"]
    );
    assert!(!outcome.succeeded && outcome.problems.contains("line 2"));
    assert!(outcome.problems.contains("sandwichsum"));
}

#[test]
fn generated_variants_are_f_puzzles_json_that_grade_accepts() {
    for kind in ["killer", "x", "jigsaw"] {
        let made = forge(
            &format!("generate --variant {kind} --level 2 --count 2 --seed 7"),
            "",
        );
        let settings = read_all(&made.printed);
        assert!(
            settings.len() == 2
                && settings
                    .iter()
                    .all(|it| it.as_ref().unwrap().solution.is_some())
        );
        for line in forge("grade - --steps", &made.printed).printed.lines() {
            let grade: Value = serde_json::from_str(line).unwrap();
            assert!(
                grade["solved"] == true && grade["forcing"] == false,
                "{kind}"
            );
            assert!(grade["level"] == 2 && grade["variant"] == kind);
        }
    }
    assert!(!forge("generate --variant killer --level 6", "").succeeded);
    assert!(!forge("generate --variant other --level 1", "").succeeded);
}

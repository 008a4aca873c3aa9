//! `forge line`, as a script would run it.

#[path = "../support/forge.rs"]
mod runner;

use std::{fs, path::Path};

use runner::{Outcome, run_forge};
use serde_json::{Value, json};
use triptych::one_line::{
    Rule,
    campaign::SIDE_CHAPTERS,
    level::{read_levels, write_levels},
};

use crate::support::*;

fn forge(arguments: &str, input: &str) -> Outcome {
    run_forge(".", &format!("line {arguments}"), input)
}

#[test]
fn solve_prints_a_line_for_each_level() {
    let levels = [
        level([dot(50., 50.), dot(250., 50.)]),
        level([dot(-50., 50.)]),
    ];
    let outcome = forge("solve -", &write_levels(&levels));
    let lines: Vec<Value> = outcome
        .printed
        .lines()
        .map(|line| line.parse().unwrap())
        .collect();
    assert!(outcome.succeeded);
    assert_eq!(
        (&lines[0]["solvable"], &lines[0]["bits"]),
        (&json!(true), &json!(0.0))
    );
    assert_eq!(lines[0]["path"].as_array().unwrap().len(), 2);
    let refuted = json!({
        "id": 1, "solvable": false, "path": null, "bits": null,
        "cause": "This dot is off the board.", "elements": [1],
    });
    assert_eq!(lines[1], refuted);
}

#[test]
fn a_refused_level_fails_the_command_but_not_the_other_levels() {
    let good = json!(level([dot(50., 50.)]));
    let mut bad = good.clone();
    bad["elements"][0]["radius"] = json!(-1);
    let outcome = forge("solve -", &json!([bad, good]).to_string());
    assert!(!outcome.succeeded);
    assert_eq!(outcome.printed.lines().count(), 1);
    assert!(outcome.problems.contains("element 1: its radius"));
}

#[test]
fn generate_repeats_itself_for_a_seed_and_only_for_that_seed() {
    let generate = |seed| {
        forge(
            &format!("generate --difficulty 2 --count 2 --seed {seed}"),
            "",
        )
        .printed
    };
    let printed = generate(5);
    let ids: Vec<_> = read_levels(&printed)
        .unwrap()
        .iter()
        .map(|level| level.id)
        .collect();
    assert_eq!(ids, [1, 2]);
    assert_eq!(printed, generate(5));
    assert_ne!(printed, generate(6));
}

#[test]
fn generate_puts_in_the_rules_that_it_is_given_and_names_one_that_it_does_not_know() {
    let outcome = forge(
        "generate --difficulty 3 --seed 1 --with one-way --with order",
        "",
    );
    let levels = read_levels(&outcome.printed).unwrap();
    assert_eq!(levels[0].rules(), [Rule::Order, Rule::OneWay]);
    let refused = forge("generate --difficulty 3 --with portal", "");
    assert!(!refused.succeeded && refused.problems.contains("portal"));
    let crowded = forge("generate --difficulty 1 --with order --with gate", "");
    assert!(!crowded.succeeded && crowded.problems.contains("difficulty of 2 or more"));
}

#[test]
fn campaign_makes_a_side_chapter_again_byte_for_byte() {
    let (folder, chapter) = (
        Path::new(env!("CARGO_TARGET_TMPDIR")).join("campaign"),
        SIDE_CHAPTERS[3],
    );
    let file = folder.join(chapter.path());
    let levels = levels_in(chapter.path());
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(&file, write_levels(levels[..3].iter().chain(levels.last()))).unwrap();
    let outcome = run_forge(
        folder.to_str().unwrap(),
        &format!("line campaign {}", chapter.number),
        "",
    );
    assert!(outcome.succeeded, "{}", outcome.problems);
    assert!(fs::read_to_string(file).unwrap() == text_of(chapter.path()));
}

#[test]
#[cfg(target_os = "linux")]
fn a_level_with_a_huge_unknown_field_is_solved_in_a_few_times_its_size() {
    use std::process::Command;

    use triptych::one_line::level::{limits, write_level};

    let level = write_level(&level([dot(50., 50.)]));
    let item = r#"{"a":[0]},"#;
    let junk = item.repeat((limits::FILE_BYTES - 1000) / item.len());
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("huge-field.json");
    fs::write(&file, format!(r#"{{"junk":[{junk}0],{}"#, &level[1..])).unwrap();
    let limited = format!(
        r#"ulimit -d {}; "$0" line solve "$1""#,
        6 * (limits::FILE_BYTES >> 10)
    );
    let output = Command::new("sh")
        .args(["-c", &limited, env!("CARGO_BIN_EXE_forge")])
        .arg(&file)
        .output()
        .unwrap();
    fs::remove_file(file).unwrap();
    assert!(output.status.success(), "{output:?}");
    assert!(output.stdout.starts_with(br#"{"id":1,"solvable":true"#));
}

//! Published puzzles. `scripts/bench.d/sudoku-ratings.js` grades the whole corpus; this samples it.

use triptych::sudoku::{Solutions, import, logic::Grade, solve};

use crate::support::{assert_sound, corpus, grid};

fn lines(name: &str) -> Vec<String> {
    corpus(name).lines().map(str::to_owned).collect()
}

#[test]
#[ignore = "needs the corpus"]
fn proper_puzzles_have_one_solution() {
    for name in ["clue17_every5th.txt", "top1465.txt", "hardest_1106.txt"] {
        for line in lines(name) {
            let solution = solve(&grid(&line)).unique().expect(&line);
            assert!(solution.is_solved() && solution.extends(&grid(&line)));
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn solutions_match_the_published_ones() {
    for name in [
        "se_easy_1.2_with_solutions.txt",
        "se_medium_1.5-2.3_with_solutions.txt",
    ] {
        for line in lines(name) {
            let (clues, solution) = line.split_once(' ').unwrap();
            assert_eq!(solve(&grid(clues)), Solutions::One(grid(solution)));
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn improper_puzzles_have_several_solutions() {
    for line in lines("serg_multi_solution_1000.txt") {
        assert!(
            matches!(solve(&grid(&line)), Solutions::Multiple(..)),
            "{line}"
        );
    }
}

#[test]
#[ignore = "needs the corpus"]
fn rated_puzzles_are_solved_soundly_and_near_their_rating() {
    let mut errors = Vec::new();
    for line in lines("se_rated_2.5-9.3.txt").iter().step_by(50) {
        let fields: Vec<_> = line.split_whitespace().collect();
        let (clues, given) = (grid(fields[1]), fields[2].parse::<f64>().unwrap());
        let (grade, solution) = (Grade::of(&clues), solve(&clues).unique().unwrap());
        grade
            .steps
            .iter()
            .for_each(|step| assert_sound(step, &solution));
        assert!(
            grade.solved && (given > 7.3 || !grade.needs_forcing()),
            "{line}"
        );
        errors.push((f64::from(grade.rating().0) / 10.0 - given).abs());
    }
    assert!(errors.iter().sum::<f64>() <= 0.25 * errors.len() as f64);
}

#[test]
#[ignore = "needs the corpus"]
fn every_sample_format_is_read() {
    let samples = [
        ("easy1.ss", 1),
        ("quads1.ss", 1),
        ("sudocue_example.sdk", 1),
        ("snow2005.sdm", 100),
        ("gs6-medium.opensudoku", 100),
    ];
    for (name, count) in samples {
        let text = corpus(&format!("formats/{name}"));
        let entries = import::read(text.as_bytes()).unwrap();
        assert_eq!(entries.len(), count, "{name}");
        for entry in entries {
            import::only_solution(&entry.clues.unwrap()).unwrap();
        }
    }
}

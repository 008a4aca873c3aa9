//! Other people's puzzles.

use triptych::sudoku::{
    Solutions,
    variant::{Judge, VariantFault},
};

use crate::support::{assert_sound, corpus, read_all};

#[test]
#[ignore = "needs the corpus"]
fn killers_and_jigsaws_have_their_solutions_and_yield_to_named_steps() {
    for name in ["killer.jsonl", "jigsaw.jsonl"] {
        let text = corpus(name);
        let (settings, mut fair) = (read_all(&text), 0);
        assert_eq!(settings.len(), text.lines().count());
        for setting in settings.iter().map(|it| it.as_ref().unwrap()) {
            let (solution, grade) = setting.grade().unwrap();
            assert_eq!(Some(solution), setting.solution);
            assert_sound(&grade.steps, &solution);
            fair += usize::from(grade.solved && !grade.needs_forcing());
        }
        assert!(fair * 10 >= settings.len() * 9, "{name}: {fair}");
    }
}

#[test]
#[ignore = "needs the corpus"]
fn killers_with_several_solutions_are_found_out() {
    for setting in read_all(&corpus("killer-not-unique.jsonl")) {
        assert!(matches!(
            setting.unwrap().solutions(),
            Ok(Solutions::Multiple(..))
        ));
    }
}

#[test]
#[ignore = "needs the corpus"]
fn each_link_is_played_or_refused_by_name() {
    let text = corpus("f-puzzles-links.txt");
    let settings = read_all(&text);
    assert_eq!(settings.len(), text.lines().count());
    assert_eq!(settings, read_all(&text.replace('+', " ")));
    for setting in settings {
        match setting {
            Ok(setting) if setting.admit().unwrap().puzzle.variant.judge == Judge::Rules => {
                let (solution, grade) = setting.grade().unwrap();
                assert!(setting.solution.is_none_or(|stated| stated == solution));
                assert_sound(&grade.steps, &solution);
            }
            Ok(_) | Err(VariantFault::UnknownRules(_) | VariantFault::Size(_)) => {}
            Err(other) => panic!("{other:?}"),
        }
    }
}

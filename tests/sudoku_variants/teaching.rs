//! Hints, lessons and drills under a variant's rules.

use std::collections::HashSet;

use rand::RngExt;
use triptych::{
    common::random::seeded,
    i18n::Words,
    sudoku::{
        Candidate, Cell, Digit, Grid, Notes, Rules, Technique,
        hint::{
            Change, DRILLS_EACH, Hint, HintKind, LESSONS, Position, Verdict, drill, example, find,
            game_needing,
        },
        logic::{Board, Grade, all_steps},
        variant::{
            EFFORT_LIMIT, Kind, Solver, VariantPuzzle,
            generate::{generate, positions_for, puzzles_needing, unpack},
        },
    },
};

use crate::support::{KILLER, THERMOMETERS, assert_sound, level, read};

fn start(made: &VariantPuzzle) -> Position {
    Position {
        rules: made.variant.rules.clone(),
        ..Position::start(made.puzzle)
    }
}

fn imported(file: &str) -> Position {
    start(&read(file).unwrap().admit().unwrap().puzzle)
}

fn solution_of(rules: &Rules, clues: &Grid) -> Grid {
    let solutions = Solver::new(rules, EFFORT_LIMIT).solve(clues);
    solutions.unwrap().unique().unwrap()
}

fn assert_true_and_worded(hint: &Hint, solution: &Grid) {
    let is_true = |it: Candidate| solution[it.cell] == Some(it.digit);
    assert!(!hint.changes.is_empty());
    for &change in &hint.changes {
        match change {
            Change::Place(it) => assert!(is_true(it), "{hint:?}"),
            Change::RuleOut(it) | Change::Erase(it) => assert!(!is_true(it), "{hint:?}"),
        }
    }
    for text in hint.stages.iter().map(|it| it.statement.words()) {
        assert!(
            text.ends_with(['.', '?']) && !text.contains(['{', '\n']),
            "{text}"
        );
    }
}

#[test]
fn whatever_the_marks_hints_finish_a_variant_by_steps_that_follow_from_its_rules() {
    let random = &mut seeded(20);
    let made = Kind::GENERATED.map(|kind| start(&generate(kind, level(3), random)));
    for mut position in made.into_iter().chain([imported(THERMOMETERS)]) {
        loop {
            let mut sprinkled = |share| {
                Notes::from_fn(|_| {
                    Digit::all()
                        .filter(|_| random.random_ratio(share, 10))
                        .collect()
                })
            };
            (position.notes, position.corners, position.struck) =
                (sprinkled(7), sprinkled(3), sprinkled(1));
            let Some(hint) = find(&position) else { break };
            let HintKind::Step(technique) = hint.kind else {
                panic!("{hint:?}");
            };
            assert_true_and_worded(&hint, &position.puzzle.solution);
            let follows = |mut board: Board| {
                let earlier = hint.skipped.iter().map(|it| (it.technique, &it.changes));
                earlier
                    .chain([(technique, &hint.changes)])
                    .all(|(technique, changes)| {
                        let mut steps = all_steps(&board, technique).into_iter();
                        let step = steps.find(|it| it.changes() == *changes);
                        step.inspect(|step| board.apply(step)).is_some()
                    })
            };
            let bare = Board::under(&position.rules, &position.digits);
            let mut proved = bare.clone();
            let is_ruled_out = |it: &Candidate| position.ruled_out[it.cell].contains(it.digit);
            (bare.candidates().iter().filter(is_ruled_out)).for_each(|it| proved.remove(it));
            assert!(follows(proved) || follows(bare), "{hint:?}");
            for change in hint.changes {
                match change {
                    Change::Place(it) => position.digits[it.cell] = Some(it.digit),
                    Change::RuleOut(it) => position.ruled_out[it.cell].insert(it.digit),
                    Change::Erase(_) => unreachable!(),
                }
            }
        }
        assert_eq!(position.digits, position.puzzle.solution);
    }
}

#[test]
fn a_hint_does_not_remove_only_what_auto_candidates_already_leave_out() {
    let mut position = start(&generate(Kind::Killer, level(3), &mut seeded(1)));
    let shown = position.rules.candidates(&position.digits);
    let shows = |hint: &Hint| {
        (hint.changes.iter()).any(|change| match *change {
            Change::RuleOut(it) => shown[it.cell].contains(it.digit),
            _ => true,
        })
    };
    assert!(!shows(&find(&position).unwrap()));
    position.notes = shown;
    assert!(shows(&find(&position).unwrap()));
}

#[test]
fn a_digit_that_spoils_a_cage_is_said_to_break_its_rule() {
    let start = imported(KILLER);
    let rules = &start.rules;
    let allowed = rules.candidates(&start.digits);
    let mut empty = Cell::all().filter(|&cell| start.digits[cell].is_none());
    let wrong = empty.find_map(|cell| {
        let digit = (rules.unseen(&start.digits, cell) - allowed[cell]).first()?;
        Some(Candidate { cell, digit })
    });
    let (wrong, mut position) = (wrong.unwrap(), start.clone());
    position.digits[wrong.cell] = Some(wrong.digit);
    let hint = find(&position).unwrap();
    let why = hint.stages[1].statement.words();
    assert_eq!(hint.changes, [Change::Erase(wrong)]);
    assert!(
        why.contains("a rule is broken") && why.contains("cage"),
        "{why}"
    );
}

#[test]
fn a_wrong_digit_in_a_jigsaw_is_looked_for_in_its_region() {
    let mut position = start(&generate(Kind::Jigsaw, level(1), &mut seeded(1)));
    let solution = position.puzzle.solution;
    let (cell, truth) = (solution.digits().find(|it| position.digits[it.0].is_none())).unwrap();
    position.digits[cell] = Digit::all().find(|&it| it != truth);
    let look = &find(&position).unwrap().stages[0];
    assert_eq!(look.marks.houses, [position.rules.layout().box_of(cell)]);
    assert!(look.statement.words().contains("region"));
}

#[test]
fn each_variant_technique_has_a_lesson_whose_example_is_true() {
    for &technique in Technique::VARIANT {
        let taught = LESSONS.iter().flat_map(|family| family.1);
        assert_eq!(taught.filter(|&&it| it == technique).count(), 1);
        let lesson = example(technique).unwrap();
        assert_eq!(lesson.step.kind, HintKind::Step(technique));
        assert_true_and_worded(&lesson.step, &solution_of(&lesson.rules, &lesson.clues));
    }
}

#[test]
fn each_variant_technique_is_the_easiest_step_in_forty_different_puzzles() {
    for &technique in Technique::VARIANT {
        let drafts: Vec<_> = puzzles_needing(technique)
            .into_iter()
            .flat_map(unpack)
            .collect();
        let solutions: HashSet<_> = drafts.iter().map(|it| it.solution.to_string()).collect();
        assert_eq!(solutions.len(), DRILLS_EACH, "{technique:?}");
        for draft in drafts {
            let board = positions_for(technique, &draft).next().unwrap();
            assert_sound(&all_steps(&board, technique), &draft.solution);
        }
    }
}

#[test]
fn every_instance_in_a_variant_drill_is_true_and_counts() {
    for (seed, &technique) in (0..).zip(Technique::VARIANT) {
        let drill = drill(technique, 3 * seed as usize, seed).unwrap();
        let solution = solution_of(&drill.rules, &drill.clues);
        for hint in &drill.instances {
            assert_eq!(hint.kind, HintKind::Step(technique));
            assert!(matches!(drill.judge(&hint.changes), Verdict::Right(_)));
            assert_true_and_worded(hint, &solution);
        }
    }
}

#[test]
fn each_variant_technique_has_a_puzzle_to_play_that_needs_it() {
    for (seed, &technique) in (0..).zip(Technique::VARIANT) {
        let game = game_needing(technique, seed).unwrap();
        let grade = Grade::from(Board::under(
            &game.variant.unwrap().rules,
            &game.puzzle.clues,
        ));
        assert!(grade.solved && grade.steps.iter().any(|it| it.technique == technique));
    }
}

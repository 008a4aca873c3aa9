//! The positions of the drills, and the judging of answers.

use std::collections::HashSet;

use triptych::{
    common::random::seeded,
    i18n::Words,
    sudoku::{
        Candidate, Cell, Technique,
        generate::{Harvest, LEAST_DIFFERENCE, fingerprint, specimens},
        hint::{Change, DRILLS_EACH, Drill, HintKind, Specimen, Verdict, drill, puzzle_needing},
        logic::{Grade, easiest_step},
        solve,
    },
};

use crate::support::assert_sound;

#[test]
fn every_technique_has_forty_essentially_different_positions() {
    for &technique in Technique::ALL {
        let all: Vec<_> = Specimen::all(technique).collect();
        let puzzles: HashSet<_> = all.iter().map(|it| fingerprint(&it.clues)).collect();
        let grids: Vec<_> = all.iter().map(|it| it.board.digits()).collect();
        let positions: HashSet<_> = grids.iter().copied().map(fingerprint).collect();
        let counts = [DRILLS_EACH, all.len(), puzzles.len(), positions.len()];
        assert_eq!(counts, [40; 4], "{technique:?}");
        for (index, a) in grids.iter().enumerate() {
            for b in &grids[..index] {
                assert!(Cell::all().filter(|&it| a[it] != b[it]).count() >= LEAST_DIFFERENCE);
            }
        }
    }
}

#[test]
fn in_every_position_the_technique_is_the_easiest_step() {
    for &technique in Technique::ALL {
        for specimen in Specimen::all(technique) {
            let step = easiest_step(&specimen.board).unwrap();
            assert_eq!(step.technique, technique, "{specimen}");
            assert_sound(&step, &solve(&specimen.clues).unique().unwrap());
        }
    }
}

#[test]
fn a_stored_position_is_the_one_that_the_solver_reaches() {
    for &technique in Technique::ALL {
        let stored = Specimen::all(technique).next().unwrap();
        let grade = Grade::of(&stored.clues);
        let reached = specimens(&stored.clues, &grade);
        assert!(reached.iter().any(|it| it.0 == stored), "{stored}");
    }
}

#[test]
fn in_any_disguise_every_instance_is_true_and_counts() {
    for (seed, &technique) in (0..).zip(Technique::ALL) {
        let drill = drill(technique, seed as usize, seed).unwrap();
        let solution = solve(&drill.clues).unique().unwrap();
        let is_true = |it: Candidate| solution[it.cell] == Some(it.digit);
        assert!(solution.extends(&drill.digits) && drill.digits.extends(&drill.clues));
        for hint in &drill.instances {
            assert_eq!(hint.kind, HintKind::Step(technique));
            assert!(matches!(drill.judge(&hint.changes), Verdict::Right(_)));
            assert!(hint.changes.iter().all(|change| match *change {
                Change::Place(it) => is_true(it),
                Change::RuleOut(it) => !is_true(it) && drill.candidates[it.cell].contains(it.digit),
                Change::Erase(_) => false,
            }));
        }
        let why = drill.instances[0].stages[1].statement.words();
        assert!(why.ends_with('.') && !why.contains('{'), "{why}");
    }
}

#[test]
fn half_an_instance_is_incomplete_and_a_stray_mark_is_wrong() {
    let drills = (0..DRILLS_EACH).map(|index| drill(Technique::XWing, index, 1).unwrap());
    let is_plain = |it: &Drill| it.instances.len() == 1 && it.instances[0].changes.len() > 1;
    let drill = drills.into_iter().find(is_plain).unwrap();
    let whole = &drill.instances[0].changes;
    let stray = Change::RuleOut(drill.instances[0].stages[1].marks.candidates[0].0);
    assert!(!drill.asks_for_digit());
    assert_eq!(drill.judge(whole), Verdict::Right(0));
    assert_eq!(drill.judge(&whole[1..]), Verdict::Incomplete(0));
    assert_eq!(
        drill.judge(&[&whole[..], &[stray]].concat()),
        Verdict::Wrong(0)
    );
    assert_eq!(drill.judge(&[]), Verdict::Wrong(0));
}

#[test]
fn each_technique_has_a_puzzle_to_play_that_needs_it() {
    for (seed, &technique) in (0..).zip(Technique::ALL) {
        let grade = Grade::of(&puzzle_needing(technique, seed).unwrap().clues);
        assert!(grade.solved && grade.steps.iter().any(|it| it.technique == technique));
    }
}

#[test]
fn the_search_finds_positions_that_read_back_the_same() {
    let (mut harvest, random) = (Harvest::default(), &mut seeded(2));
    harvest.seek(Technique::NakedPair, random);
    let techniques: HashSet<_> = harvest.specimens().map(|it| it.technique).collect();
    assert!(techniques.contains(&Technique::NakedPair));
    for specimen in harvest.specimens() {
        assert_eq!(specimen.to_string().parse().as_ref(), Ok(specimen));
    }
}

//! The generators, their banks, and the steps that solve what they make.

use std::collections::HashSet;

use triptych::{
    common::random::{seeded, stable_hash},
    i18n::Words,
    sudoku::{
        Cell, CellSet,
        logic::{Board, Grade, all_steps},
        variant::{
            Kind, daily,
            generate::{banked, disguise, generate, is_proved, pack, ratings, unpack},
        },
    },
};

use crate::support::{assert_sound, level};

fn is_connected(cells: CellSet) -> bool {
    let touches =
        |a: Cell, b: Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) <= 1;
    let spread = |from: CellSet, _| {
        cells
            .iter()
            .filter(|&a| from.iter().any(|b| touches(a, b)))
            .collect()
    };
    cells.iter().fold(cells.first().unwrap().into(), spread) == cells
}

#[test]
fn every_variant_and_level_yields_to_sound_named_steps_of_its_rating() {
    for kind in Kind::GENERATED {
        for level in Kind::levels() {
            let made = generate(kind, level, &mut seeded(3));
            let (solution, grade) = made.setting().grade().unwrap();
            assert_eq!(
                (solution, made.variant.kind()),
                (made.puzzle.solution, kind)
            );
            assert!(!grade.needs_forcing() && ratings(kind, level).contains(&grade.rating()));
            assert_sound(&grade.steps, &solution);
            assert!(
                grade
                    .steps
                    .iter()
                    .all(|step| !step.reason.words().contains('{'))
            );
        }
    }
}

#[test]
fn every_instance_of_every_technique_is_sound_under_each_variant() {
    for kind in Kind::GENERATED {
        let made = generate(kind, level(4), &mut seeded(5));
        let mut board = Board::under(&made.variant.rules, &made.puzzle.clues);
        for (index, step) in Grade::from(board.clone()).steps.iter().enumerate() {
            board.apply(step);
            let techniques = board.techniques().iter().filter(|it| !it.is_forcing());
            for &technique in techniques.filter(|_| index % 40 == 20) {
                assert_sound(&all_steps(&board, technique), &made.puzzle.solution);
            }
        }
    }
}

#[test]
fn jigsaw_regions_are_connected_and_differ_from_puzzle_to_puzzle() {
    let mut seen = HashSet::new();
    for seed in 0..8 {
        let made = generate(Kind::Jigsaw, level(1), &mut seeded(seed));
        let regions = *made.variant.rules.regions().unwrap();
        assert!((0..9).all(|number| is_connected(regions.cells(number))));
        assert!(seen.insert(regions));
    }
}

#[test]
fn from_level_3_a_killer_has_no_clue_and_its_cages_are_connected_and_varied() {
    for number in 3..=5 {
        let bank = banked(Kind::Killer, level(number));
        assert!(bank.len() >= 30);
        for line in bank {
            let draft = unpack(line).unwrap();
            let cages: Vec<CellSet> = draft.rules.cages().map(|cage| cage.area()).collect();
            let sizes: HashSet<usize> = cages.iter().map(|cage| cage.len()).collect();
            assert!(draft.clues.filled().is_empty() && pack(&draft) == line);
            assert!(
                sizes.len() >= 3 && !sizes.contains(&1) && cages.iter().copied().all(is_connected)
            );
            assert_eq!(cages.iter().map(|cage| cage.len()).sum::<usize>(), 81);
        }
    }
}

#[test]
fn banked_killers_keep_their_level_in_disguise() {
    for number in 3..=5 {
        for (form, line) in (0..16).step_by(3).zip(banked(Kind::Killer, level(number))) {
            let draft = disguise(&unpack(line).unwrap(), form);
            assert!(is_proved(&draft, Kind::Killer, level(number)), "{line}");
        }
    }
}

#[test]
fn a_date_keeps_its_killer() {
    assert_eq!(daily::first_day().to_string(), "2027-02-01");
    assert_eq!(daily::killer(daily::first_day().plus_days(-1)), None);
    for line in include_str!("../fixtures/sudoku/variants/dailies.txt").lines() {
        let (day, pinned) = line.split_once(' ').unwrap();
        let made = daily::killer(day.parse().unwrap()).unwrap();
        let mut cages = [0; 81];
        for cage in made.variant.rules.cages() {
            cage.cells
                .iter()
                .for_each(|cell| cages[cell.index()] = cage.cells[0].index() as u8);
        }
        let (solution, grade) = made.setting().grade().unwrap();
        assert!(grade.solved && !grade.needs_forcing());
        let found = format!(
            "{} {solution} {:016x}",
            made.puzzle.clues,
            stable_hash(&cages)
        );
        assert_eq!(found, pinned, "{day}");
    }
}

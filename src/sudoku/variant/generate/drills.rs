//! The puzzles on which the variants' techniques are taught and drilled.

use std::iter;

use super::{Draft, Generator, level_of, pack, with_thermometers};
use crate::{
    common::random::Random,
    sudoku::{
        Level, Technique,
        logic::{Board, Grade, Step, easiest_single, easiest_step},
        variant::{Kind, Variant, VariantPuzzle},
    },
};

/// A line is the ids of some techniques, with commas between, and a puzzle with positions for them.
const DRILLS: &str = include_str!("../../../../puzzles/sudoku/variants/drills.txt");
const MOST_MARKED: usize = 6;

/// The puzzles in which `technique` is at some point the easiest step.
pub fn puzzles_needing(technique: Technique) -> Vec<&'static str> {
    let lines = DRILLS.lines().filter_map(|line| line.split_once(' '));
    let needing = lines.filter(|(ids, _)| ids.split(',').any(|id| id == technique.id()));
    needing.map(|(_, puzzle)| puzzle).collect()
}

/// The boards on the way through `draft` whose easiest step is by `technique`, with no plain single
/// to distract from it and no more to mark than a drill should ask.
pub fn positions_for(technique: Technique, draft: &Draft) -> impl Iterator<Item = Board> + use<> {
    let mut board = draft.board();
    iter::from_fn(move || {
        loop {
            let (before, step) = (board.clone(), easiest_step(&board)?);
            board.apply(&step);
            if step.technique == technique && is_clear(&before, &step) {
                return Some(before);
            }
        }
    })
}

fn is_clear(board: &Board, step: &Step) -> bool {
    // Filling a cage's last cell takes no combinations.
    let is_trivial = step.technique == Technique::CageCombinations && step.placed.is_some();
    !is_trivial && step.changes().len() <= MOST_MARKED && easiest_single(board).is_none()
}

/// A fresh puzzle, as easy as may be, on whose way `technique` is the easiest step.
pub fn puzzle_needing(technique: Technique, random: &mut Random) -> VariantPuzzle {
    loop {
        let Some(draft) = likely_to_need(technique, Generator::new, random) else {
            continue;
        };
        let grade = Grade::from(draft.board());
        if grade.steps.iter().any(|it| it.technique == technique) {
            let kind = Variant::from(draft.rules.clone()).kind();
            return draft.at(level_of(kind, grade.rating()));
        }
    }
}

/// Lines for the file of drills, with `count` puzzles for each of `techniques`.
pub fn drill_lines(techniques: &[Technique], count: usize, random: &mut Random) -> Vec<String> {
    let (mut lines, mut found) = (Vec::new(), vec![0; techniques.len()]);
    // The hardest first, since their puzzles have positions for the others too.
    while let Some(index) = found.iter().rposition(|&it| it < count) {
        let Some(draft) = likely_to_need(techniques[index], Generator::without_bank, random) else {
            continue;
        };
        let has = |technique| positions_for(technique, &draft).next().is_some();
        if !has(techniques[index]) {
            continue;
        }
        let mut ids = Vec::new();
        for (&technique, found) in techniques.iter().zip(&mut found) {
            if *found < count && has(technique) {
                *found += 1;
                ids.push(technique.id());
            }
        }
        lines.push(format!("{} {}", ids.join(","), pack(&draft)));
    }
    lines
}

fn likely_to_need(
    technique: Technique,
    generator: fn(Kind, Level) -> Generator,
    random: &mut Random,
) -> Option<Draft> {
    let (kind, level) = match technique {
        Technique::DirectRule => return with_thermometers(random),
        Technique::DiagonalIntersection => (Kind::X, 3),
        Technique::Leftovers | Technique::CommonPeers => (Kind::Jigsaw, 4),
        Technique::CageCombinations => (Kind::Killer, 1),
        Technique::RuleOf45 | Technique::CageDigit => (Kind::Killer, 2),
        Technique::InniesAndOuties => (Kind::Killer, 3),
        _ => (Kind::Killer, 4),
    };
    Some(generator(kind, Level::new(level)?).draft(random))
}

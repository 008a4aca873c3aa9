//! The puzzles on which the variants' techniques are taught and drilled.

use super::{Draft, Generator, pack, unpack, with_thermometers};
use crate::{
    common::random::Random,
    sudoku::{
        Level, Technique,
        logic::{Board, Grade, easiest_step},
        variant::Kind,
    },
};

/// A line is the ids of some techniques, with commas between, and a puzzle whose path has them all.
const DRILLS: &str = include_str!("../../../../puzzles/sudoku/variants/drills.txt");

/// The puzzles in which `technique` is at some point the easiest step.
pub fn puzzles_needing(technique: Technique) -> Vec<&'static str> {
    let lines = DRILLS.lines().filter_map(|line| line.split_once(' '));
    let needing = lines.filter(|(ids, _)| ids.split(',').any(|id| id == technique.id()));
    needing.map(|(_, puzzle)| puzzle).collect()
}

/// The puzzle of a line, and its board when `technique` is the easiest step for the first time.
pub fn position_for(technique: Technique, line: &str) -> Option<(Draft, Board)> {
    let draft = unpack(line)?;
    let mut board = draft.board();
    loop {
        match easiest_step(&board)? {
            step if step.technique == technique => return Some((draft, board)),
            step => board.apply(&step),
        }
    }
}

/// Lines for the file of drills, with `count` puzzles for each of `techniques`.
pub fn drill_lines(techniques: &[Technique], count: usize, random: &mut Random) -> Vec<String> {
    let (mut lines, mut found) = (Vec::new(), vec![0; techniques.len()]);
    while let Some((index, _)) = found
        .iter()
        .enumerate()
        .filter(|it| *it.1 < count)
        .next_back()
    {
        let Some(draft) = likely_to_need(techniques[index], random) else {
            continue;
        };
        let (grade, mut ids) = (Grade::from(draft.board()), Vec::new());
        let has = |technique| grade.steps.iter().any(|step| step.technique == technique);
        if !has(techniques[index]) {
            continue;
        }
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

fn likely_to_need(technique: Technique, random: &mut Random) -> Option<Draft> {
    let (kind, level) = match technique {
        Technique::DirectRule => return with_thermometers(random),
        Technique::DiagonalIntersection => (Kind::X, 3),
        Technique::Leftovers | Technique::CommonPeers => (Kind::Jigsaw, 4),
        _ => (Kind::Killer, 4),
    };
    Some(Generator::without_bank(kind, Level::new(level)?).draft(random))
}

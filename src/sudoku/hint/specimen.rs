//! The stored positions behind drills and lessons.

use std::{fmt, str::FromStr};

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};

use super::{Drill, Example, Hint, find::teach, variants};
use crate::{
    common::random::seeded,
    sudoku::{
        Candidate, CellSet, Grid, Level, NotAGrid, Puzzle, Rules, Technique, disguise,
        logic::{BEYOND_REACH, Board, Grade, all_steps, easiest_of},
        solve,
    },
};

/// Each technique's easiest puzzles come first.
const DRILLS: &str = include_str!("../../../puzzles/sudoku/drills.txt");
const LESSONS: &str = include_str!("../../../puzzles/sudoku/lessons.txt");

/// "Play a puzzle that needs this" draws on so many of a technique's puzzles.
const PLAYABLE: u64 = 12;

/// A position on the solver's way through a puzzle, whose easiest step is by `technique`.
///
/// Its line is the technique's id, the clues, and bits in base64: for each cell without a clue
/// whether it is filled, then for each false candidate that those digits allow whether it is gone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Specimen {
    pub technique: Technique,
    pub clues: Grid,
    pub board: Board,
}

impl Specimen {
    /// The positions of a technique's drills.
    pub fn all(technique: Technique) -> impl Iterator<Item = Self> {
        lines_of(DRILLS, technique).filter_map(|line| line.parse().ok())
    }

    fn nth(list: &'static str, technique: Technique, index: usize) -> Option<Self> {
        let lines: Vec<_> = lines_of(list, technique).collect();
        lines[index.checked_rem(lines.len())?].parse().ok()
    }

    fn disguised(&self, seed: u64) -> Self {
        let moved = |grid: &Grid| disguise(grid, &mut seeded(seed));
        let clues = moved(&self.clues);
        let mut board = Board::resumed(Rules::classic(), &clues, &moved(self.board.digits()));
        let gone = Board::new(self.board.digits()).candidates() - self.board.candidates();
        for Candidate { cell, digit } in gone.iter() {
            let mut alone = Grid::EMPTY;
            alone[cell] = Some(digit);
            for (cell, digit) in moved(&alone).digits() {
                board.remove(Candidate { cell, digit });
            }
        }
        Self {
            clues,
            board,
            ..*self
        }
    }

    fn drill(&self) -> Option<Drill> {
        let instances = instances(&self.board, self.technique);
        (!instances.is_empty()).then(|| Drill {
            technique: self.technique,
            rules: self.board.rules().clone(),
            clues: self.clues,
            digits: *self.board.digits(),
            candidates: *self.board.notes(),
            instances,
        })
    }
}

fn lines_of(list: &'static str, technique: Technique) -> impl Iterator<Item = &'static str> {
    let lines = list.lines();
    lines.filter(move |line| line.split(' ').next() == Some(technique.id()))
}

fn false_candidates(digits: &Grid, solution: &Grid) -> impl Iterator<Item = Candidate> {
    let allowed = Board::new(digits).candidates().iter();
    allowed.filter(move |it| solution[it.cell] != Some(it.digit))
}

impl fmt::Display for Specimen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let solution = solve(&self.clues).unique().ok_or(fmt::Error)?;
        let (digits, left) = (self.board.digits(), self.board.candidates());
        let open = (CellSet::ALL - self.clues.filled()).iter();
        let filled = open.map(|cell| digits[cell].is_some());
        let gone = false_candidates(digits, &solution).map(|it| !left.contains(it));
        let bits: Vec<_> = filled.chain(gone).collect();
        let byte = |bits: &[bool]| bits.iter().rfold(0, |all, &bit| all << 1 | u8::from(bit));
        let bytes: Vec<_> = bits.chunks(8).map(byte).collect();
        let progress = URL_SAFE_NO_PAD.encode(bytes);
        write!(f, "{} {} {progress}", self.technique.id(), self.clues)
    }
}

impl FromStr for Specimen {
    type Err = NotAGrid;

    fn from_str(line: &str) -> Result<Self, NotAGrid> {
        let [id, clues, progress] = line.split(' ').collect::<Vec<_>>()[..] else {
            return Err(NotAGrid);
        };
        let technique = Technique::from_id(id).ok_or(NotAGrid)?;
        let clues: Grid = clues.parse()?;
        let solution = solve(&clues).unique().ok_or(NotAGrid)?;
        let bytes = URL_SAFE_NO_PAD.decode(progress).or(Err(NotAGrid))?;
        let mut bits = (bytes.iter()).flat_map(|byte| (0..8).map(move |at| byte >> at & 1 == 1));
        let mut digits = clues;
        for cell in CellSet::ALL - clues.filled() {
            if bits.next().ok_or(NotAGrid)? {
                digits[cell] = solution[cell];
            }
        }
        let mut board = Board::resumed(Rules::classic(), &clues, &digits);
        for candidate in false_candidates(&digits, &solution) {
            if bits.next().ok_or(NotAGrid)? {
                board.remove(candidate);
            }
        }
        Ok(Self {
            technique,
            clues,
            board,
        })
    }
}

/// Every use of `technique` on `board`, one for each different outcome, the easiest first.
pub fn instances(board: &Board, technique: Technique) -> Vec<Hint> {
    let steps = all_steps(board, technique);
    steps.iter().map(|step| teach(board, step)).collect()
}

/// One of a technique's positions, counted round, in the disguise that `seed` picks.
pub fn drill(technique: Technique, index: usize, seed: u64) -> Option<Drill> {
    if technique.is_for_variants() {
        return variants::drilled(technique, index, seed)?.drill();
    }
    let specimen = Specimen::nth(DRILLS, technique, index)?;
    // Of two loops that tie, a disguise can put first the one that removes nothing.
    (specimen.disguised(seed).drill()).or_else(|| specimen.drill())
}

/// A classic puzzle that the solver cannot get through without meeting `technique` as its easiest step.
pub fn puzzle_needing(technique: Technique, seed: u64) -> Option<Puzzle> {
    let plain = Specimen::nth(DRILLS, technique, (seed % PLAYABLE) as usize)?.clues;
    // A disguise changes how ties fall, and so may change the path.
    let random = &mut seeded(seed);
    let mut forms = (0..4).map(|_| disguise(&plain, random)).chain([plain]);
    forms.find_map(|clues| {
        let grade = Grade::of(&clues);
        grade.steps.iter().find(|it| it.technique == technique)?;
        Some(Puzzle {
            clues,
            solution: solve(&clues).unique()?,
            level: Level::of_puzzle(clues.filled().len(), grade.rating()),
        })
    })
}

pub fn example(technique: Technique) -> Option<Example> {
    let Specimen { clues, board, .. } = match technique.is_for_variants() {
        true => variants::taught(technique)?,
        false => Specimen::nth(LESSONS, technique, 0)?,
    };
    let step = easiest_of(&board, [technique], BEYOND_REACH)?;
    Some(Example {
        rules: board.rules().clone(),
        clues,
        digits: *board.digits(),
        step: teach(&board, &step),
    })
}

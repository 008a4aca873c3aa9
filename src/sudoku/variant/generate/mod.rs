//! New Killer, X and jigsaw puzzles. Each is proved by both solvers before it is served.

mod bank;
mod dig;
mod drills;
mod jigsaw;
mod killer;
mod thermometers;

pub use bank::{banked, disguise, pack, unpack};
pub use drills::{drill_lines, positions_for, puzzle_needing, puzzles_needing};
use thermometers::with_thermometers;

use std::{ops::RangeInclusive, sync::Arc};

use rand::seq::SliceRandom;

use super::{EFFORT_LIMIT, Kind, Solver, VariantPuzzle};
use crate::{
    common::random::Random,
    sudoku::{
        Cell, Grid, Level, Puzzle, Rating, Rules,
        logic::{Board, Grade},
        rules::Diagonal,
    },
};

/// Clues, and the rules under which they lead to `solution`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub rules: Rules,
    pub clues: Grid,
    pub solution: Grid,
}

impl Draft {
    pub fn board(&self) -> Board {
        Board::under(&self.rules, &self.clues)
    }

    pub fn at(self, level: Level) -> VariantPuzzle {
        let (clues, solution) = (self.clues, self.solution);
        VariantPuzzle {
            puzzle: Puzzle {
                clues,
                solution,
                level,
            },
            variant: Arc::new(self.rules.into()),
        }
    }
}

/// The ratings of a level. A Killer needs cage combinations and naked singles from the start.
pub fn ratings(kind: Kind, level: Level) -> RangeInclusive<Rating> {
    let limits = match kind {
        Kind::Killer => [9, 23, 28, 34, 44, 74],
        _ => [9, 15, 23, 31, 44, 74],
    };
    let index = level.min(Kind::HARDEST).index();
    Rating(limits[index] + 1)..=Rating(limits[index + 1])
}

/// The level of a puzzle that comes without one.
pub fn level_of(kind: Kind, rating: Rating) -> Level {
    let level = Kind::levels().find(|&level| rating <= *ratings(kind, level).end());
    level.unwrap_or(Kind::HARDEST)
}

/// A fresh puzzle. `Kind::Other` has no generator, and gets a Killer.
pub fn generate(kind: Kind, level: Level, random: &mut Random) -> VariantPuzzle {
    Generator::new(kind, level).generate(random)
}

/// Makes a series of puzzles of one kind and level. It searches once it has used up the bank.
pub struct Generator {
    kind: Kind,
    level: Level,
    undealt: Vec<&'static str>,
}

impl Generator {
    pub fn new(kind: Kind, level: Level) -> Self {
        Self {
            undealt: banked(kind, level),
            ..Self::without_bank(kind, level)
        }
    }

    pub fn without_bank(kind: Kind, level: Level) -> Self {
        Self {
            kind: if kind == Kind::Other {
                Kind::Killer
            } else {
                kind
            },
            level: level.min(Kind::HARDEST),
            undealt: Vec::new(),
        }
    }

    pub fn generate(&mut self, random: &mut Random) -> VariantPuzzle {
        self.draft(random).at(self.level)
    }

    pub fn draft(&mut self, random: &mut Random) -> Draft {
        loop {
            self.undealt.shuffle(random);
            let draft = match self.undealt.pop() {
                Some(line) => unpack(line).map(|it| bank::any_disguise(&it, random)),
                None => self.attempt(random),
            };
            if let Some(draft) = draft.filter(|it| is_proved(it, self.kind, self.level)) {
                return draft;
            }
        }
    }

    fn attempt(&self, random: &mut Random) -> Option<Draft> {
        let ceiling = *ratings(self.kind, self.level).end();
        let (rules, fewest_clues) = match self.kind {
            Kind::X => (x_rules()?, [36, 28, 22, 0, 0]),
            Kind::Jigsaw => (jigsaw::rules(random)?, [36, 28, 22, 0, 0]),
            _ => return killer::attempt(self.level, ceiling, random),
        };
        let solution = dig::fill(&rules, random)?;
        dig::dig(
            rules,
            solution,
            fewest_clues[self.level.index()],
            ceiling,
            random,
        )
    }
}

fn x_rules() -> Option<Rules> {
    Rules::new(
        None,
        vec![Diagonal::Rising.into(), Diagonal::Falling.into()],
    )
    .ok()
}

/// Whether it has that one solution, needs no forcing, and has the rating of `level`.
pub fn is_proved(draft: &Draft, kind: Kind, level: Level) -> bool {
    let grade = Grade::from(draft.board());
    let solutions = || Solver::new(&draft.rules, EFFORT_LIMIT).solve(&draft.clues);
    ratings(kind, level).contains(&grade.rating())
        && !grade.needs_forcing()
        && solutions().is_ok_and(|it| it.unique() == Some(draft.solution))
}

/// The cells that share a side with `cell`.
fn neighbours(cell: Cell) -> impl Iterator<Item = Cell> {
    let steps = [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter();
    steps.filter_map(move |(rows, columns)| cell.moved(rows, columns))
}

fn shuffled<T>(items: impl IntoIterator<Item = T>, random: &mut Random) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    items.shuffle(random);
    items
}

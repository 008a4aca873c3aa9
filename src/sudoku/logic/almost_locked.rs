//! ALS-XZ. An almost locked set is some cells of a house with one digit more than they have room
//! for. Take any digit away, and the set must hold all the others.

use super::{
    Board, CandidateSet, Focus, Reason,
    step::{Effort, Findings, Pattern},
};
use crate::sudoku::{
    CellSet, Digit, DigitSet,
    hint::{Bond, Node},
};

pub struct Set {
    pub cells: CellSet,
    pub digits: DigitSet,
    /// For each digit, the candidates that see all its places in the set.
    pub seeing: CandidateSet,
}

impl Set {
    /// The claim that it holds `digit`.
    pub fn node(&self, board: &Board, digit: Digit) -> Node {
        let cells = self.cells & board.places(digit);
        Node { cells, digit }
    }

    pub fn bond(&self) -> Bond {
        let Self { cells, digits, .. } = *self;
        match cells.len() {
            1 => Bond::Pair,
            _ => Bond::Set { cells, digits },
        }
    }
}

/// Every almost locked set, the smallest first, but for those that merely add a naked subset to
/// a smaller one.
pub fn sets(board: &Board) -> Vec<Set> {
    let mut sets = Vec::new();
    // Every choice of a house's cells, at the index that has a bit for each cell chosen.
    let mut choices = Vec::new();
    for &house in board.houses() {
        let mut locked = Vec::new();
        choices.clear();
        choices.push((CellSet::EMPTY, DigitSet::EMPTY));
        for cell in board.empty_cells() & house.cells() {
            for index in 0..choices.len() {
                let (cells, digits) = choices[index];
                choices.push((cells | cell.into(), digits | board.notes()[cell]));
            }
        }
        for (index, &(cells, digits)) in choices.iter().enumerate().skip(1) {
            let size = index.count_ones() as usize;
            if digits.len() == size {
                locked.push(cells);
            } else if digits.len() == size + 1
                && !locked.iter().any(|it| it.is_subset(cells))
                && board.houses_around(cells).next() == Some(house)
            {
                let seeing = digits.iter().fold(CandidateSet::default(), |all, digit| {
                    all | board.seeing(cells & board.places(digit), digit)
                });
                sets.push(Set {
                    cells,
                    digits,
                    seeing,
                });
            }
        }
    }
    sets.sort_by_key(|set| set.cells.len());
    sets
}

/// A set and a single cell make the wings that Sudoku Explainer rates by their size.
fn effort(small: &Set, large: &Set) -> Effort {
    let size = small.cells.len() + large.cells.len();
    let tenths = match (small.cells.len(), size) {
        (1, ..=5) => 63,
        (1, 6) => 66,
        _ => 70 + size as u8,
    };
    Effort {
        tenths: tenths.min(78),
        size,
    }
}

pub fn xz(board: &Board, findings: &mut Findings) {
    let sets = sets(board);
    for (index, a) in sets.iter().enumerate() {
        for b in &sets[index + 1..] {
            let (shared, effort) = (a.digits & b.digits, effort(a, b));
            if !findings.wants(effort) {
                break;
            }
            if shared.len() < 2 {
                continue;
            }
            let in_one_only =
                |&digit: &Digit| (b.cells & board.places(digit)).is_subset(a.seeing.cells(digit));
            let restricted: DigitSet = shared.iter().filter(in_one_only).collect();
            let every = |digits| CandidateSet::of(CellSet::ALL, digits);
            let removed = match restricted.len() {
                0 => continue,
                1 => (a.seeing & b.seeing) - every(restricted),
                _ => ((a.seeing | b.seeing) - every(restricted)) | (a.seeing & b.seeing),
            };
            findings.offer(effort, removed, None, &|| {
                describe(board, [a, b], restricted, removed)
            });
        }
    }
}

fn describe(
    board: &Board,
    [a, b]: [&Set; 2],
    restricted: DigitSet,
    removed: CandidateSet,
) -> Pattern {
    let reason = Reason::AlmostLockedSets {
        sets: [a, b].map(|set| (set.cells, set.digits)),
        restricted,
        targets: removed.iter().map(|it| it.digit).collect(),
    };
    let pattern = Pattern::new(Focus::Cells(a.cells | b.cells), reason)
        .primary(board.among(a.cells, a.digits))
        .secondary(board.among(b.cells, b.digits));
    restricted.iter().fold(pattern, |pattern, digit| {
        match [a, b].map(|set| (set.cells & board.places(digit)).first()) {
            [Some(from), Some(to)] => pattern.digit_link(digit, from, to, false),
            _ => pattern,
        }
    })
}

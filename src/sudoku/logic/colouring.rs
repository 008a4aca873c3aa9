//! Simple colouring: along a digit's strong links, every second place is true.

use super::{
    Board, Focus, Reason,
    step::{Findings, Pattern},
};
use crate::sudoku::{Cell, CellSet, Digit, House};

struct Cluster {
    colours: [CellSet; 2],
    links: Vec<(Cell, Cell)>,
}

impl Cluster {
    fn around(start: Cell, pairs: &[(House, Cell, Cell)]) -> Self {
        let mut colours = [start.into(), CellSet::EMPTY];
        let mut links = Vec::new();
        loop {
            let cells = colours[0] | colours[1];
            let onward = pairs
                .iter()
                .find(|&&(_, from, to)| cells.contains(from) && !cells.contains(to));
            let Some(&(_, from, to)) = onward else {
                return Self { colours, links };
            };
            colours[usize::from(colours[0].contains(from))].insert(to);
            links.push((from, to));
        }
    }

    fn describe(&self, board: &Board, digit: Digit, clash: Option<Cell>) -> Pattern {
        let reason = Reason::Colouring { digit, clash };
        let pattern = Pattern::new(Focus::Digit(digit), reason)
            .primary(board.among(self.colours[0], digit))
            .secondary(board.among(self.colours[1], digit));
        let add = |pattern: Pattern, &(from, to)| pattern.digit_link(digit, from, to, true);
        self.links.iter().fold(pattern, add)
    }
}

pub fn simple(board: &Board, findings: &mut Findings) {
    for digit in Digit::all() {
        let pairs = board.conjugate_pairs(digit);
        let mut done = CellSet::EMPTY;
        for &(_, start, _) in &pairs {
            if done.contains(start) {
                continue;
            }
            let cluster = Cluster::around(start, &pairs);
            let cells = cluster.colours[0] | cluster.colours[1];
            done |= cells;
            let seen = cluster.colours.map(|it| {
                it.iter()
                    .fold(CellSet::EMPTY, |all, cell| all | board.peers(cell))
            });
            for (colour, seen) in cluster.colours.into_iter().zip(seen) {
                if let Some(cell) = (colour & seen).first() {
                    findings.remove(board.among(colour, digit), &|| {
                        cluster.describe(board, digit, Some(cell))
                    });
                }
            }
            findings.remove(board.among((seen[0] & seen[1]) - cells, digit), &|| {
                cluster.describe(board, digit, None)
            });
        }
    }
}

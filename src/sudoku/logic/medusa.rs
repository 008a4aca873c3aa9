//! 3D Medusa: colouring that passes from digit to digit through cells of two candidates.

use super::{
    Board, CandidateSet, Focus, Reason,
    step::{Effort, Findings, Pattern},
};
use crate::sudoku::{Candidate, DigitSet, hint::Clash};

/// With more links than this, a short chain is easier to follow.
const TIDY: usize = 20;

/// One colour is true throughout, and the other false.
struct Cluster {
    colours: [CandidateSet; 2],
    /// What each colour would rule out.
    rivals: [CandidateSet; 2],
    links: Vec<(Candidate, Candidate)>,
}

impl Cluster {
    fn around(board: &Board, start: Candidate) -> Self {
        let mut colours = [start.into(), CandidateSet::default()];
        let mut rivals = [CandidateSet::default(); 2];
        let mut links = Vec::new();
        let mut open = vec![(start, 0)];
        while let Some((from, colour)) = open.pop() {
            rivals[colour] = rivals[colour] | board.rivals(from.cell.into(), from.digit);
            for to in partners(board, from) {
                if !colours.iter().any(|it: &CandidateSet| it.contains(to)) {
                    colours[1 - colour].insert(to);
                    links.push((from, to));
                    open.push((to, 1 - colour));
                }
            }
        }
        Self {
            colours,
            rivals,
            links,
        }
    }

    /// Why `colour` cannot be the true one.
    fn clash(&self, board: &Board, colour: usize) -> Option<Clash> {
        let rivals = self.rivals[colour];
        if let Some(candidate) = (self.colours[colour] & rivals).iter().next() {
            return Some(Clash::WithItself(candidate));
        }
        let is_emptied = |&cell: &_| (board.among(cell, DigitSet::ALL) - rivals).is_empty();
        (board.empty_cells().iter().find(is_emptied)).map(Clash::Empties)
    }

    fn describe(&self, board: &Board, clash: Option<Clash>) -> Pattern {
        let cells = (self.colours[0] | self.colours[1]).iter().map(|it| it.cell);
        let start = cells.filter(|&cell| board.notes()[cell].len() == 2).take(1);
        let pattern = Pattern::new(Focus::Cells(start.collect()), Reason::Medusa(clash))
            .primary(self.colours[0])
            .secondary(self.colours[1]);
        let add = |pattern: Pattern, &(from, to)| pattern.link(from, to, true);
        self.links.iter().fold(pattern, add)
    }
}

/// The candidates of which each is true just when this one is false.
fn partners(
    board: &Board,
    Candidate { cell, digit }: Candidate,
) -> impl Iterator<Item = Candidate> {
    let in_cell = (board.notes()[cell] - digit.into()).single();
    let in_houses = board.houses_of(cell).iter().filter_map(move |&house| {
        let cell = (board.places_in(house, digit) - cell.into()).single()?;
        Some(Candidate { cell, digit })
    });
    in_houses.chain(in_cell.map(|digit| Candidate { cell, digit }))
}

pub fn find(board: &Board, findings: &mut Findings) {
    let mut done = CandidateSet::default();
    // A cluster with no such cell has one digit, which is plain colouring.
    for start in board.among(board.cells_with(2), DigitSet::ALL).iter() {
        if done.contains(start) {
            continue;
        }
        let cluster = Cluster::around(board, start);
        let coloured = cluster.colours[0] | cluster.colours[1];
        done = done | coloured;
        let size = cluster.links.len();
        let tenths = findings.least().tenths + if size > TIDY { 2 } else { 0 };
        let effort = Effort { tenths, size };
        for colour in 0..2 {
            if let Some(clash) = cluster.clash(board, colour) {
                findings.offer(effort, cluster.colours[colour], None, &|| {
                    cluster.describe(board, Some(clash))
                });
            }
        }
        let trapped = (cluster.rivals[0] & cluster.rivals[1]) - coloured;
        findings.offer(effort, trapped, None, &|| cluster.describe(board, None));
    }
}

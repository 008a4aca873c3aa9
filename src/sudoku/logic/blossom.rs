//! Death Blossom: whichever digit a stem cell takes, it locks an almost locked set, its petal.

use super::{
    Board, CandidateSet, Focus, Reason,
    almost_locked::{self, Set},
    links,
    step::{Effort, Findings, Pattern},
};
use crate::sudoku::{
    Candidate, Cell, CellSet, Digit,
    hint::{Chain, ChainLink},
};

pub fn find(board: &Board, findings: &mut Findings) {
    let sets = almost_locked::sets(board);
    for stem in board.empty_cells() {
        let digits = board.notes()[stem];
        let petals_of = |digit| -> Vec<&Set> {
            let locked = sets.iter();
            let key = Candidate { cell: stem, digit };
            locked.filter(|set| set.seeing.contains(key)).collect()
        };
        let choices: Vec<_> = digits.iter().map(petals_of).collect();
        let reach = |petals: &Vec<&Set>| {
            (petals.iter()).fold(CandidateSet::default(), |all, set| all | set.seeing)
        };
        let open = board.candidates() - CandidateSet::of(CellSet::ALL, digits);
        let targets = choices.iter().fold(open, |left, it| left & reach(it));
        for target in targets.iter() {
            let smallest = choices
                .iter()
                .filter_map(|petals| petals.iter().find(|set| set.seeing.contains(target)));
            let petals: Vec<_> = smallest.copied().collect();
            conclude(board, findings, stem, &petals, target.digit);
        }
    }
}

fn conclude(board: &Board, findings: &mut Findings, stem: Cell, petals: &[&Set], digit: Digit) {
    let everywhere = CandidateSet::of(CellSet::ALL, digit);
    let removed = petals
        .iter()
        .fold(everywhere, |left, set| left & set.seeing);
    let effort = Effort {
        tenths: findings.least().tenths + petals.len().saturating_sub(3) as u8,
        size: petals.iter().map(|set| set.cells.len()).sum(),
    };
    findings.offer(effort, removed, None, &|| {
        let branch = |(key, set): (Digit, &&Set)| {
            let (from, to) = (set.node(board, key), set.node(board, digit));
            let (bond, cell) = (set.bond(), stem);
            let entry = links::weak(Candidate { cell, digit: key }.into(), from);
            [entry, ChainLink { from, to, bond }]
        };
        let links = board.notes()[stem].iter().zip(petals).flat_map(branch);
        let chain = Chain {
            links: links.collect(),
            is_loop: false,
        };
        Pattern::new(Focus::Cells(stem.into()), Reason::Blossom { stem, digit }).chain(chain)
    });
}

//! Remote pairs: along a run of cells with the same two candidates, the digits alternate.

use super::{
    Board, Focus, Reason, links,
    step::{Effort, Findings, Pattern},
};
use crate::sudoku::{Cell, CellSet, hint::Node};

pub fn find(board: &Board, findings: &mut Findings) {
    let (notes, pairs) = (board.notes(), board.cells_with(2));
    for start in pairs {
        let mut unseen: CellSet = pairs
            .iter()
            .filter(|&it| notes[it] == notes[start])
            .collect();
        if unseen.len() < 4 {
            continue;
        }
        unseen.remove(start);
        // Shortest first.
        let mut runs = vec![vec![start]];
        let mut next = 0;
        while let Some(run) = runs.get(next).cloned() {
            let end = run[run.len() - 1];
            if run.len() >= 4 && run.len().is_multiple_of(2) && start < end {
                conclude(board, findings, &run);
            }
            for cell in unseen & board.peers(end) {
                unseen.remove(cell);
                runs.push([&run[..], &[cell]].concat());
            }
            next += 1;
        }
    }
}

fn conclude(board: &Board, findings: &mut Findings, run: &[Cell]) {
    let ends = CellSet::from_iter([run[0], run[run.len() - 1]]);
    let pair = board.notes()[run[0]];
    let effort = Effort {
        tenths: findings.least().tenths + if run.len() > 4 { 4 } else { 0 },
        size: run.len(),
    };
    let removed = board.among(board.common_peers(ends), pair);
    findings.offer(effort, removed, None, &|| {
        let mut digits: Vec<_> = pair.iter().collect();
        let mut nodes = Vec::new();
        for &cell in run {
            let cells = cell.into();
            nodes.extend(digits.iter().map(|&digit| Node { cells, digit }));
            digits.reverse();
        }
        Pattern::new(Focus::Cells(ends), Reason::RemotePair { ends, pair })
            .chain(links::alternating(board, &[], &nodes, false))
    });
}

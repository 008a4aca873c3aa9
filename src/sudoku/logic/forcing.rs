//! Forcing chains and nets: suppose something, and follow it to a contradiction, or follow every
//! option of a cell or house to the same result.

use super::{
    Board, CandidateSet, Focus, Reason,
    implications::{Implications, Reach},
    links,
    step::{Effort, Findings, Pattern},
};
use crate::sudoku::{
    Digit, DigitSet, Technique,
    hint::{Chain, Claim},
};

/// The claims of one line of argument, with what ties them together.
type Proof<'a> = (&'a Implications<'a>, Vec<Claim>);

pub fn find(board: &Board, findings: &mut Findings, reach: Reach) {
    let suppose =
        |candidate, is_true| Implications::of(board, Claim::that(candidate, is_true), reach);
    let if_true: Vec<_> = board
        .candidates()
        .iter()
        .map(|it| (it, suppose(it, true)))
        .collect();
    if reach != Reach::Chains {
        for (candidate, implications) in &if_true {
            refute(Claim::that(*candidate, true), implications, findings);
            refute(
                Claim::that(*candidate, false),
                &suppose(*candidate, false),
                findings,
            );
        }
    }
    if reach != Reach::OneDigit {
        let mut branch = |options: CandidateSet, focus| {
            let branches = if_true
                .iter()
                .filter(|(candidate, _)| options.contains(*candidate));
            converge(
                &branches.map(|(_, it)| it).collect::<Vec<_>>(),
                focus,
                findings,
            );
        };
        for cell in board.empty_cells() {
            branch(board.among(cell, DigitSet::ALL), Focus::Cells(cell.into()));
        }
        for &house in board.houses() {
            for digit in Digit::all() {
                branch(
                    board.among(house.cells(), digit),
                    Focus::DigitIn(digit, house),
                );
            }
        }
    }
}

fn refute(supposed: Claim, implications: &Implications, findings: &mut Findings) {
    let Some(clash) = implications.contradiction else {
        return;
    };
    let goals = [true, false].map(|is_true| Claim::that(clash, is_true));
    let proofs = [(implications, implications.proof(&goals))];
    let proved = Claim::that(supposed.candidate, !supposed.is_true);
    offer(
        proved,
        &proofs,
        Focus::Cells(supposed.candidate.cell.into()),
        findings,
        &|| {
            let consequences = proofs[0].1[1..]
                .iter()
                .filter(|it| it.is_true && it.candidate != clash);
            Reason::Contradiction {
                supposed,
                consequences: consequences.copied().collect(),
                clash,
            }
        },
    );
}

/// Looks for a claim that follows from every one of `branches`, one of which must be true.
fn converge(branches: &[&Implications], focus: Focus, findings: &mut Findings) {
    for is_true in [true, false] {
        let proved = branches.iter().map(|it| it.proved[usize::from(is_true)]);
        for candidate in proved.reduce(|a, b| a & b).unwrap_or_default().iter() {
            let goal = Claim::that(candidate, is_true);
            let at_least = branches.iter().map(|it| it.depth(goal)).sum();
            if !findings.wants(effort(findings, at_least)) {
                continue;
            }
            let proofs: Vec<_> = branches.iter().map(|&it| (it, it.proof(&[goal]))).collect();
            offer(goal, &proofs, focus, findings, &|| {
                let options = proofs.iter().map(|(_, claims)| claims[0]).collect();
                Reason::Convergence { options, goal }
            });
        }
    }
}

fn offer(
    proved: Claim,
    proofs: &[Proof],
    focus: Focus,
    findings: &mut Findings,
    reason: &dyn Fn() -> Reason,
) {
    let size: usize = proofs.iter().map(|(_, claims)| claims.len()).sum();
    let effort = effort(findings, size);
    let is_linear = findings.technique() == Technique::ForcingChain;
    let describe = || {
        let mut pattern = Pattern::new(focus, reason());
        if is_linear {
            for (_, claims) in proofs {
                pattern = pattern.primary(claims[0].candidate.into());
            }
            return pattern.chain(branches(proofs));
        }
        for (implications, claims) in proofs {
            for &claim in claims {
                let mark = if claim.is_true {
                    Pattern::primary
                } else {
                    Pattern::secondary
                };
                pattern = mark(pattern, claim.candidate.into());
                for premise in implications.premises(claim) {
                    pattern = pattern.link(premise.candidate, claim.candidate, claim.is_true);
                }
            }
        }
        pattern
    };
    if proved.is_true {
        findings.place(effort, proved.candidate, &describe);
    } else {
        findings.offer(effort, proved.candidate.into(), None, &describe);
    }
}

/// For proofs in which each claim follows from the one before.
fn branches(proofs: &[Proof]) -> Chain {
    let links = proofs.iter().flat_map(|(implications, claims)| {
        claims.windows(2).map(|pair| {
            let [from, to] = [pair[0], pair[1]].map(|it| it.candidate.into());
            match pair[1].is_true {
                true => links::strong(implications.board, &[], from, to),
                false => links::weak(from, to),
            }
        })
    });
    Chain {
        links: links.collect(),
        is_loop: false,
    }
}

fn effort(findings: &Findings, claims: usize) -> Effort {
    Effort::of_chain(findings.least().tenths, claims.saturating_sub(2))
}

//! Everything that follows from supposing one candidate true or false.

use super::{Board, CandidateSet};
use crate::sudoku::{Candidate, DigitSet, House, hint::Claim};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// Consequences may combine, but only those for the supposed digit count.
    OneDigit,
    /// Each consequence follows from one other.
    Chains,
    /// Consequences may combine.
    Nets,
}

impl Claim {
    fn slot(self) -> usize {
        let Candidate { cell, digit } = self.candidate;
        (cell.index() * 9 + digit.index()) * 2 + usize::from(self.is_true)
    }
}

#[derive(Clone, Copy)]
enum Cause {
    Supposed,
    Rival(Candidate),
    LastInCell,
    LastIn(House),
}

pub struct Implications<'a> {
    pub board: &'a Board,
    /// In the order they were found, which is shortest first.
    claims: Vec<(Claim, Cause)>,
    /// For each of `claims`, the number of claims in the shortest line back to the supposition.
    depths: Vec<usize>,
    /// The index of the claim being followed.
    next: usize,
    /// For each claim, its index in `claims`.
    indices: Vec<Option<u16>>,
    /// What was proved false, and true.
    pub proved: [CandidateSet; 2],
    /// A candidate that was proved both, which ends the search.
    pub contradiction: Option<Candidate>,
}

impl<'a> Implications<'a> {
    pub fn of(board: &'a Board, supposed: Claim, reach: Reach) -> Self {
        let mut found = Self {
            board,
            claims: Vec::new(),
            depths: Vec::new(),
            next: 0,
            indices: vec![None; 81 * 9 * 2],
            proved: Default::default(),
            contradiction: None,
        };
        found.add(supposed, Cause::Supposed);
        let mut left = board.clone();
        while found.contradiction.is_none()
            && let Some(&(claim, _)) = found.claims.get(found.next)
        {
            if claim.is_true {
                found.follow_true(claim.candidate, reach);
            } else {
                found.follow_false(claim.candidate, &left, reach);
                if reach != Reach::Chains {
                    left.remove(claim.candidate);
                }
            }
            found.next += 1;
        }
        found
    }

    fn follow_true(&mut self, candidate: Candidate, reach: Reach) {
        let Candidate { cell, digit } = candidate;
        let rivals = match reach {
            Reach::OneDigit => self.board.seeing(cell.into(), digit),
            _ => self.board.rivals(cell.into(), digit),
        };
        for rival in (rivals - self.proved[0]).iter() {
            self.add(Claim::that(rival, false), Cause::Rival(candidate));
        }
    }

    fn follow_false(&mut self, Candidate { cell, digit }: Candidate, left: &Board, reach: Reach) {
        if reach != Reach::OneDigit
            && let Some(digit) = (left.notes()[cell] - digit.into()).single()
        {
            self.add(
                Claim::that(Candidate { cell, digit }, true),
                Cause::LastInCell,
            );
        }
        for &house in left.houses_of(cell) {
            if let Some(cell) = (left.places_in(house, digit) - cell.into()).single() {
                self.add(
                    Claim::that(Candidate { cell, digit }, true),
                    Cause::LastIn(house),
                );
            }
        }
    }

    fn add(&mut self, claim: Claim, cause: Cause) {
        if self.indices[claim.slot()].is_none() {
            self.indices[claim.slot()] = Some(self.claims.len() as u16);
            self.claims.push((claim, cause));
            self.depths
                .push(self.depths.get(self.next).map_or(1, |depth| depth + 1));
            self.proved[usize::from(claim.is_true)].insert(claim.candidate);
            if self.proved[usize::from(!claim.is_true)].contains(claim.candidate) {
                self.contradiction.get_or_insert(claim.candidate);
            }
        }
    }

    fn index(&self, claim: Claim) -> Option<usize> {
        self.indices[claim.slot()].map(usize::from)
    }

    /// A quick lower bound on the length of a claim's proof.
    pub fn depth(&self, claim: Claim) -> usize {
        self.index(claim).map_or(0, |index| self.depths[index])
    }

    /// The claims that `claim` follows from directly.
    pub fn premises(&self, claim: Claim) -> impl Iterator<Item = Claim> {
        let Candidate { cell, digit } = claim.candidate;
        let candidates = match self.index(claim).map(|index| self.claims[index].1) {
            Some(Cause::Rival(rival)) => rival.into(),
            Some(Cause::LastInCell) => self.board.among(cell, DigitSet::ALL - digit.into()),
            Some(Cause::LastIn(house)) => self.board.among(house.cells() - cell.into(), digit),
            Some(Cause::Supposed) | None => CandidateSet::default(),
        };
        candidates
            .iter()
            .map(move |it| Claim::that(it, !claim.is_true))
    }

    /// `goals` and all that they rest on, in the order of the argument.
    pub fn proof(&self, goals: &[Claim]) -> Vec<Claim> {
        let mut needed = vec![false; self.claims.len()];
        let mut open = goals.to_vec();
        while let Some(claim) = open.pop() {
            if let Some(index) = self.index(claim).filter(|&index| !needed[index]) {
                needed[index] = true;
                open.extend(self.premises(claim));
            }
        }
        let claims = self.claims.iter().zip(needed);
        claims
            .filter_map(|(&(claim, _), needed)| needed.then_some(claim))
            .collect()
    }
}

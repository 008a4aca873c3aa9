//! The search for drill positions.
//!
//! Every step of every solve is a candidate for its technique. A rare technique is sought by a
//! walk that changes a clue or two at a time, and keeps the changes after which a use of the
//! technique outlasts more of the easier steps.

use std::collections::{BTreeMap, HashSet};

use rand::{RngExt, seq::IndexedRandom};

use super::{dig, fingerprint, random_solution};
use crate::{
    common::random::Random,
    sudoku::{
        Cell, Digit, Grid, House, Rating, Solutions, Technique,
        hint::{DRILLS_EACH, Specimen},
        logic::{BEYOND_REACH, Board, Grade, Step, easiest_of, easiest_single},
        solve,
    },
};

/// Two positions of a technique differ in at least this many cells, however they are related.
pub const LEAST_DIFFERENCE: usize = 16;
/// The search goes on from the latest puzzles to show a technique, so that it drifts.
const LEADS: usize = 6;
/// From here up, a technique turns up among the relatives of any hard puzzle.
const HARD: Rating = Rating(78);
/// How many puzzles one walk tries: fewer where they are slow to solve.
const WALK: usize = 2000;
const HARD_WALK: usize = 500;
/// The ceilings of the rounds in which a puzzle is solved.
const ROUNDS: [u8; 9] = [23, 28, 34, 40, 44, 54, 66, 74, 78];

struct Kept {
    specimen: Specimen,
    /// Of the whole puzzle. The easier it is, the more it turns on the technique.
    rating: Rating,
    fingerprints: [u64; 2],
}

#[derive(Default)]
pub struct Harvest {
    kept: BTreeMap<Technique, Vec<Kept>>,
    leads: BTreeMap<Technique, Vec<Grid>>,
    tried: HashSet<u64>,
}

impl Harvest {
    /// The techniques that are still short of positions.
    pub fn wanted(&self) -> Vec<Technique> {
        let count = |it| self.kept.get(it).map_or(0, Vec::len);
        let short = Technique::ALL.iter().filter(|&it| count(it) < DRILLS_EACH);
        short.copied().collect()
    }

    /// By technique, each with its easiest puzzles first.
    pub fn specimens(&self) -> impl Iterator<Item = &Specimen> {
        self.kept.values().flatten().map(|it| &it.specimen)
    }

    /// Takes what it can use from a puzzle that has a single solution.
    pub fn add(&mut self, clues: &Grid) {
        if self.tried.insert(fingerprint(clues)) {
            self.reap(clues, &Grade::of(clues));
        }
    }

    /// Walks from puzzle to puzzle for a while, towards those in which `technique` is needed.
    pub fn seek(&mut self, technique: Technique, random: &mut Random) {
        let is_hard = technique.least_rating() >= HARD;
        let mut leads = self.leads.get(&technique).cloned().unwrap_or_default();
        if is_hard && leads.is_empty() {
            let harder = self.leads.range(Technique::AlsChain..);
            leads.extend(harder.flat_map(|(_, it)| it));
        }
        let lead = leads.choose(random).filter(|_| is_hard || random.random());
        let mut here = lead.copied().unwrap_or_else(|| stranger(technique, random));
        let mut reached = outlasted(&here, technique).0;
        for _ in 0..if is_hard { HARD_WALK } else { WALK } {
            let next = match reached {
                0 if !is_hard => stranger(technique, random),
                _ => relative(&here, random),
            };
            if next == here {
                continue;
            }
            let (count, needed_at) = outlasted(&next, technique);
            if needed_at.is_some_and(|digits| !self.has_near(technique, &digits)) {
                self.add(&next);
                if !self.wanted().contains(&technique) {
                    return;
                }
            }
            // An occasional step down gets the walk off a small peak.
            if count >= reached || (count + 1 == reached && random.random_ratio(1, 20)) {
                (here, reached) = (next, count);
            }
        }
    }

    fn has_near(&self, technique: Technique, digits: &Grid) -> bool {
        let mut kept = self.kept.get(&technique).into_iter().flatten();
        kept.any(|it| are_near(it.specimen.board.digits(), digits))
    }

    fn reap(&mut self, clues: &Grid, grade: &Grade) {
        let mut shown = HashSet::new();
        for (specimen, _) in specimens(clues, grade) {
            if !shown.insert(specimen.technique) {
                continue;
            }
            let leads = self.leads.entry(specimen.technique).or_default();
            leads.insert(0, *clues);
            leads.truncate(LEADS);
            self.keep(specimen, grade.rating());
        }
    }

    fn keep(&mut self, specimen: Specimen, rating: Rating) {
        let kept = self.kept.entry(specimen.technique).or_default();
        let digits = specimen.board.digits();
        let fingerprints = [&specimen.clues, digits].map(fingerprint);
        let is_alike = |other: &Kept| {
            (0..2).any(|it| other.fingerprints[it] == fingerprints[it])
                || are_near(other.specimen.board.digits(), digits)
        };
        let place = kept.partition_point(|it| it.rating <= rating);
        if place < DRILLS_EACH && !kept.iter().any(is_alike) {
            let new = Kept {
                specimen,
                rating,
                fingerprints,
            };
            kept.insert(place, new);
            kept.truncate(DRILLS_EACH);
        }
    }
}

fn are_near(a: &Grid, b: &Grid) -> bool {
    Cell::all().filter(|&cell| a[cell] != b[cell]).count() < LEAST_DIFFERENCE
}

/// How many rounds of ever harder steps leave a use for `technique`, and the digits at that point if
/// all that are easier do. Most puzzles are dismissed in the first rounds, which are quick.
fn outlasted(clues: &Grid, technique: Technique) -> (usize, Option<Grid>) {
    let last = match technique.is_forcing() {
        true => BEYOND_REACH,
        false => Rating(technique.least_rating().0 - 1),
    };
    let ceilings = ROUNDS.map(Rating).into_iter().filter(|&it| it < last);
    let (mut board, mut count) = (Board::new(clues), 0);
    for ceiling in ceilings.chain([last]) {
        board.solve_within(ceiling);
        if easiest_of(&board, [technique], BEYOND_REACH).is_none() {
            return (count, None);
        }
        count += 1;
    }
    (count, Some(*board.digits()))
}

/// The positions of a finished solve, each with its step. Those in which a plain single would
/// distract from a pattern are left out.
pub fn specimens<'a>(clues: &Grid, grade: &'a Grade) -> Vec<(Specimen, &'a Step)> {
    let mut board = Board::new(clues);
    let mut found = Vec::new();
    for step in grade.steps.iter().filter(|_| grade.solved) {
        if easiest_single(&board).is_none_or(|it| it.technique == step.technique) {
            let specimen = Specimen {
                technique: step.technique,
                clues: *clues,
                board: board.clone(),
            };
            found.push((specimen, step));
        }
        board.apply(step);
    }
    found
}

/// A fresh puzzle. The largest subsets and fish need room: an empty house, or an absent digit.
fn stranger(technique: Technique, random: &mut Random) -> Grid {
    let mut start = random_solution(random);
    let house = House::ALL[random.random_range(0..27)];
    let digit = Digit::new(random.random_range(1..=9));
    for cell in Cell::all() {
        let is_cleared = match technique {
            Technique::HiddenQuad | Technique::NakedQuad => house.cells().contains(cell),
            Technique::Jellyfish | Technique::FinnedJellyfish => start[cell] == digit,
            _ => false,
        };
        start[cell].take_if(|_| is_cleared);
    }
    let count = if technique.is_single() { 36 } else { 0 };
    dig(&start, count, false, random)
}

/// Takes out a clue or two, puts others in until there is one solution, and drops the needless.
fn relative(clues: &Grid, random: &mut Random) -> Grid {
    let mut changed = *clues;
    let filled: Vec<_> = clues.filled().iter().collect();
    let count = random.random_range(1..=2);
    (filled.sample(random, count)).for_each(|&cell| changed[cell] = None);
    while let Solutions::Multiple(a, b) = solve(&changed) {
        let open: Vec<_> = Cell::all().filter(|&cell| a[cell] != b[cell]).collect();
        if let Some(&cell) = open.choose(random) {
            changed[cell] = if random.random() { a[cell] } else { b[cell] };
        }
    }
    dig(&changed, 0, false, random)
}

//! The search for drill positions.
//!
//! Every step of every solve is a candidate for its technique. A rare technique is sought among
//! the relatives of puzzles that have shown it, which show it far more often than strangers do.

use std::collections::{BTreeMap, HashSet};

use rand::{RngExt, seq::IndexedRandom};

use super::{dig, fingerprint, random_solution};
use crate::{
    common::random::Random,
    sudoku::{
        Cell, Digit, Grid, House, Rating, Solutions, Technique,
        hint::{DRILLS_EACH, Specimen},
        logic::{Board, Grade, Step, easiest_single},
        solve,
    },
};

/// Two positions of a technique differ in at least this many cells, however they are related.
pub const LEAST_DIFFERENCE: usize = 16;
/// The search goes on from the latest puzzles to show a technique, so that it drifts.
const LEADS: usize = 6;
/// From here up, a technique turns up among the relatives of any hard puzzle.
const HARD: Rating = Rating(78);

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

    /// Tries one more puzzle, for the sake of `technique`.
    pub fn seek(&mut self, technique: Technique, random: &mut Random) {
        let is_hard = technique.least_rating() >= HARD;
        let mut leads = self.leads.get(&technique).cloned().unwrap_or_default();
        if is_hard && (leads.is_empty() || random.random_ratio(1, 4)) {
            let harder = self.leads.range(Technique::AlsChain..);
            leads.extend(harder.flat_map(|(_, it)| it));
        }
        let clues = match leads.choose(random).filter(|_| random.random_ratio(3, 4)) {
            Some(lead) => relative(lead, random),
            None => stranger(technique, random),
        };
        // Most puzzles are dismissed here, before the slow techniques are tried.
        let ceiling = Rating(technique.least_rating().0 + 2);
        let shows = |grade: Grade| grade.steps.iter().any(|it| it.technique == technique);
        if !self.tried.contains(&fingerprint(&clues))
            && (is_hard || shows(Grade::within(&clues, ceiling)))
        {
            self.add(&clues);
        }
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
            let differs = |&cell: &Cell| other.specimen.board.digits()[cell] != digits[cell];
            (0..2).any(|it| other.fingerprints[it] == fingerprints[it])
                || Cell::all().filter(differs).count() < LEAST_DIFFERENCE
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

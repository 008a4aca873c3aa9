//! What a hint says.

use std::collections::BTreeSet;

use super::{and, or};
use crate::{
    i18n::Words,
    sudoku::{
        Candidate, Cell, CellSet, Digit, DigitSet, House,
        hint::{
            Bond, ChainLink, Change, Claim, Clash, Escape, Focus, Hint, HintKind, Node, Reason,
            Statement,
        },
    },
};

/// The words give this many consequences, and leave the rest to the board.
const MOST_RECITED: usize = 6;

macro_rules! as_text {
    ($($type:ty => $text:expr),*) => {$(
        impl From<$type> for crate::i18n::Argument {
            fn from(value: $type) -> Self {
                Self::Text($text(&value))
            }
        }
    )*};
}

as_text!(Cell => Cell::to_string, Digit => Digit::to_string, House => House::words);

pub fn title(kind: HintKind) -> String {
    match kind {
        HintKind::WrongDigit => t!(sudoku_hint_wrong_digit),
        HintKind::Step(technique) => technique.words(),
        HintKind::Reveal => t!(sudoku_hint_reveal),
    }
}

/// `reason`, and how to read the name of the first cell that `text` speaks of.
pub fn cell_name_meaning(reason: String, text: &str) -> String {
    match Cell::all().find(|cell| text.contains(&cell.to_string())) {
        Some(cell) => t!(
            sudoku_cell_name_meaning,
            reason = reason,
            cell = cell,
            row = cell.row() + 1,
            column = cell.column() + 1
        ),
        None => reason,
    }
}

/// What a hint builds on, if it skipped steps that the player's marks show.
pub fn skipped_steps(hint: &Hint) -> Option<String> {
    let techniques: BTreeSet<_> = hint.skipped.iter().map(|it| it.technique).collect();
    let names = techniques.iter().map(Words::words);
    (!techniques.is_empty()).then(|| t!(sudoku_hint_skipped, techniques = and(names)))
}

impl Words for Statement {
    fn words(&self) -> String {
        match *self {
            Self::Look(Focus::House(house)) => t!(sudoku_look_at_house, house = house),
            Self::Look(Focus::DigitIn(digit, house)) => {
                t!(sudoku_look_for_digit_in, digit = digit, house = house)
            }
            Self::Look(Focus::Digit(digit)) => t!(sudoku_look_for_digit, digit = digit),
            Self::Look(Focus::Cells(cells)) => t!(sudoku_look_at_cells, cells = and(cells)),
            Self::WrongDigitIn(house) => t!(sudoku_look_for_wrong_digit, house = house),
            Self::OutOfSteps => t!(sudoku_out_of_steps),
            Self::Because(ref reason) => reason.words(),
            Self::Conclusion(ref changes) => conclusion(changes),
        }
    }
}

impl Words for Reason {
    #[rustfmt::skip]
    fn words(&self) -> String {
        match *self {
            Self::WrongDigit { wrong: Candidate { cell, digit }, twins } => match twins.is_empty() {
                true => t!(sudoku_why_wrong_digit, digit = digit, cell = cell),
                false => t!(sudoku_why_clashing_digit, digit = digit, cell = cell, twins = and(twins)),
            },
            Self::FewestCandidates(cell) => t!(sudoku_why_reveal, cell = cell),
            Self::Variant(ref reason) => reason.words(),
            Self::FullHouse { cell, house } => t!(sudoku_why_full_house, cell = cell, house = house),
            Self::HiddenSingle { digit, house, blockers, needs_notes } => match needs_notes {
                true => t!(sudoku_why_hidden_single_by_notes, digit = digit, house = house, marked = blockers.len()),
                false => t!(sudoku_why_hidden_single, digit = digit, house = house, marked = blockers.len()),
            },
            Self::NakedSingle { cell, needs_notes: true } => t!(sudoku_why_naked_single_by_notes, cell = cell),
            Self::NakedSingle { cell, .. } => t!(sudoku_why_naked_single, cell = cell),
            Self::Intersection { digit, house, crossing } => {
                t!(sudoku_why_intersection, digit = digit, house = house, crossing = crossing)
            }
            Self::NakedSubset { cells, digits, ref houses } => t!(
                sudoku_why_naked_subset,
                cells = and(cells), digits = and(digits), size = cells.len(),
                houses = or(houses.iter().map(|it| it.words())),
            ),
            Self::HiddenSubset { house, cells, digits } => t!(
                sudoku_why_hidden_subset,
                house = house, digits = and(digits), cells = and(cells), size = digits.len(),
            ),
            Self::Fish { digit, in_rows, ref base, ref cover, fins } => {
                let [base, cover] = [base, cover].map(|lines| and(lines.iter().map(|line| line + 1)));
                let lines = if in_rows { "rows" } else { "columns" };
                match fins.is_empty() {
                    true => t!(sudoku_why_fish, lines = lines, base = base, cover = cover, digit = digit),
                    false => t!(
                        sudoku_why_finned_fish,
                        lines = lines, base = base, cover = cover, digit = digit, fins = and(fins),
                    ),
                }
            }
            Self::TwoLinks { digit, houses: [first, joint, second], cells: [start, a, b, end] } => t!(
                sudoku_why_two_links,
                digit = digit, first = first, joint = joint, second = second,
                start = start, a = a, b = b, end = end,
            ),
            Self::EmptyRectangle { digit, line, near, far, block, arms: [arm, other_arm] } => t!(
                sudoku_why_empty_rectangle,
                digit = digit, line = line, near = near, far = far, block = block,
                arm = arm, other_arm = other_arm,
            ),
            Self::Wing { pivot, wings: [(a, x), (b, y)], shared, pivot_has_shared } => t!(
                sudoku_why_wing,
                pivot = pivot, a = a, x = x, b = b, y = y, shared = shared,
                kind = if pivot_has_shared { "xyz" } else { "xy" },
            ),
            Self::WWing { wings: [a, b], bridge, other, house } => t!(
                sudoku_why_w_wing,
                a = a, b = b, pair = or(DigitSet::from_iter([bridge, other])),
                bridge = bridge, other = other, house = house,
            ),
            Self::DeadlyPattern { cells, pair, escape } => t!(
                sudoku_why_deadly_pattern,
                cells = and(cells), pair = and(pair), escape = way_out(escape, pair),
            ),
            Self::BugPlusOne(Candidate { cell, digit }) => t!(sudoku_why_bug, cell = cell, digit = digit),
            Self::Colouring { digit, clash } => {
                let ending = match clash {
                    Some(cell) => t!(sudoku_colour_sees_itself, cell = cell),
                    None => t!(sudoku_cell_sees_both_colours),
                };
                t!(sudoku_why_colouring, digit = digit, ending = ending)
            }
            Self::AlmostLockedSets { sets: [a, b], restricted, targets } => t!(
                sudoku_why_almost_locked,
                a_cells = and(a.0), a_digits = or(a.1), b_cells = and(b.0), b_digits = or(b.1),
                links = restricted.len(), restricted = or(restricted), targets = and(targets),
            ),
            Self::Chain { first, last } => t!(sudoku_why_chain, first = first.words(), last = last.words()),
            Self::Loop { has_sets: false } => t!(sudoku_why_loop),
            Self::Loop { has_sets: true } => t!(sudoku_why_loop_through_sets),
            Self::RemotePair { ends, pair } => t!(sudoku_why_remote_pair, ends = and(ends), pair = and(pair)),
            Self::BentQuad { cells, digit, others } => {
                t!(sudoku_why_wxyz_wing, cells = and(cells), digit = digit, others = and(others))
            }
            Self::SueDeCoq { core, sides: [line, block] } => t!(
                sudoku_why_sue_de_coq,
                core = and(core),
                line = line.0, line_cells = and(line.1), line_digits = and(line.2),
                block = block.0, block_cells = and(block.1), block_digits = and(block.2),
            ),
            Self::Blossom { stem, digit } => t!(sudoku_why_death_blossom, stem = stem, digit = digit),
            Self::Medusa(None) => t!(sudoku_why_medusa_trap),
            Self::Medusa(Some(Clash::WithItself(it))) => t!(sudoku_why_medusa_clash, digit = it.digit, cell = it.cell),
            Self::Medusa(Some(Clash::Empties(cell))) => t!(sudoku_why_medusa_empties, cell = cell),
            Self::FrankenFish { digit, ref base, ref cover, fins } => {
                let [base, cover] = [base, cover].map(|houses| and(houses.iter().map(House::words)));
                match fins.is_empty() {
                    true => t!(sudoku_why_franken_fish, digit = digit, base = base, cover = cover),
                    false => t!(sudoku_why_finned_franken_fish, digit = digit, base = base, cover = cover, fins = and(fins)),
                }
            }
            Self::AvoidableRectangle { filled, open, pair, way_out: None } => {
                t!(sudoku_why_avoidable_corner, filled = and(filled), cell = and(open), pair = and(pair))
            }
            Self::AvoidableRectangle { filled, open, pair, way_out: Some(digit) } => {
                t!(sudoku_why_avoidable_side, filled = and(filled), open = and(open), pair = and(pair), digit = digit)
            }
            Self::Contradiction { supposed, ref consequences, clash } => {
                let recited = consequences.iter().take(MOST_RECITED).map(Claim::words);
                let rest = (consequences.len() > MOST_RECITED).then(|| t!(sudoku_claims_continue));
                t!(
                    sudoku_why_contradiction,
                    count = consequences.len(), supposed = supposed.words(),
                    claims = and(recited.chain(rest)), cell = clash.cell, digit = clash.digit,
                )
            }
            Self::Convergence { ref options, goal } => t!(
                sudoku_why_convergence,
                options = or(options.iter().map(Claim::words)), goal = goal.words(),
            ),
        }
    }
}

impl Words for Claim {
    fn words(&self) -> String {
        let Candidate { cell, digit } = self.candidate;
        match self.is_true {
            true => t!(sudoku_claim_is, cells = cell, digit = digit),
            false => t!(sudoku_claim_is_not, cells = cell, digit = digit),
        }
    }
}

#[rustfmt::skip]
fn way_out(escape: Escape, pair: DigitSet) -> String {
    let other = |digit: Digit| or(pair - digit.into());
    match escape {
        Escape::OneCell(cell) => t!(sudoku_escape_one_cell, cell = cell),
        Escape::OneDigit { roof, digit } => t!(sudoku_escape_one_digit, digit = digit, cells = or(roof)),
        Escape::Confined { roof, digit, house } => {
            t!(sudoku_escape_confined, digit = digit, house = house, cells = or(roof), other = other(digit))
        }
        Escape::Subset { roof, extras, partners, digits, house } => t!(
            sudoku_escape_subset,
            cells = or(roof), extras = or(extras), partners = and(partners), digits = and(digits), house = house,
        ),
        Escape::Hidden { corner, digit } => {
            let [row, column, _] = corner.houses();
            t!(sudoku_escape_hidden, digit = digit, row = row, column = column, other = other(digit), cell = corner)
        }
        Escape::Diagonal { roof, digit, lines } => {
            t!(sudoku_escape_diagonal, digit = digit, lines = and(lines.map(|it| it.words())), cells = or(roof))
        }
    }
}

impl Words for Node {
    fn words(&self) -> String {
        t!(sudoku_claim_is, cells = or(self.cells), digit = self.digit)
    }
}

impl Words for ChainLink {
    #[rustfmt::skip]
    fn words(&self) -> String {
        let Self { from: Node { cells, digit }, to, bond } = *self;
        let (from, other) = (or(cells), to.digit);
        match bond {
            Bond::Pair => t!(sudoku_chain_pair, cell = from, digit = digit, other = other),
            Bond::Places(house) => t!(
                sudoku_chain_places,
                count = cells.len(), from = from, to = or(to.cells), digit = digit, house = house,
            ),
            Bond::Set { cells: set, digits } => t!(
                sudoku_chain_set,
                from = from, digit = digit, set = and(set), rest = and(digits - digit.into()),
                to = or(to.cells), other = other,
            ),
            Bond::Cell => t!(sudoku_chain_cell, cell = from, digit = digit, other = other),
            Bond::Sight => t!(sudoku_chain_sight, count = to.cells.len(), from = from, to = or(to.cells), digit = digit),
        }
    }
}

fn conclusion(changes: &[Change]) -> String {
    let mut removed = [CellSet::EMPTY; 9];
    for change in changes {
        if let Change::RuleOut(it) = change {
            removed[it.digit.index()].insert(it.cell);
        }
    }
    match (changes.last().copied(), removals(&removed)) {
        (Some(Change::Place(Candidate { cell, digit })), Some(removals)) => {
            t!(
                sudoku_then_remove_and_put,
                removals = removals,
                digit = digit,
                cell = cell
            )
        }
        (Some(Change::Place(it)), None) => t!(sudoku_then_put, digit = it.digit, cell = it.cell),
        (Some(Change::Erase(it)), _) => t!(sudoku_then_erase, digit = it.digit, cell = it.cell),
        (_, removals) => t!(sudoku_then_remove, removals = removals.unwrap_or_default()),
    }
}

/// Digits that leave the same cells are named together.
fn removals(removed: &[CellSet; 9]) -> Option<String> {
    let clauses = Digit::all().filter_map(|digit| {
        let cells = removed[digit.index()];
        let alike: DigitSet = Digit::all()
            .filter(|it| removed[it.index()] == cells)
            .collect();
        (!cells.is_empty() && alike.first() == Some(digit))
            .then(|| t!(sudoku_removal, digits = and(alike), cells = and(cells)))
    });
    clauses.reduce(|earlier, removal| t!(sudoku_removals, earlier = earlier, removal = removal))
}

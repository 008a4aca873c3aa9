//! What a hint says.

use super::{and, or};
use crate::{
    i18n::Words,
    sudoku::{
        Candidate, Cell, CellSet, Digit, DigitSet, House,
        hint::{Change, Claim, Escape, Focus, HintKind, Reason, Statement},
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
        HintKind::MissingNote => t!(sudoku_hint_missing_note),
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
            Self::MissingNoteIn(house) => t!(sudoku_look_for_missing_note, house = house),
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
            Self::MissingNote(cell) => t!(sudoku_why_missing_note, cell = cell),
            Self::FewestCandidates(cell) => t!(sudoku_why_reveal, cell = cell),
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
            Self::Chain { ref nodes, is_loop } => chain(nodes, is_loop).unwrap_or_default(),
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
    }
}

#[rustfmt::skip]
fn chain(nodes: &[(CellSet, Digit)], is_loop: bool) -> Option<String> {
    let holds = |&(cells, digit): &(CellSet, Digit)| t!(sudoku_claim_is, cells = or(cells), digit = digit);
    let [first, second, links @ ..] = nodes else { return None };
    let claims = links.as_chunks().0.iter().fold(holds(second), |earlier, [lost, gained]| {
        let claim = match lost.0 == gained.0 {
            true => holds(gained),
            false => t!(sudoku_claim_instead, cells = and(lost.0), digit = lost.1, claim = holds(gained)),
        };
        t!(sudoku_claim_so, earlier = earlier, claim = claim)
    });
    let (cells, digit) = (or(first.0), first.1);
    Some(match is_loop {
        true => t!(sudoku_why_loop, digit = digit, cells = cells, claims = claims),
        false => t!(
            sudoku_why_chain,
            digit = digit, cells = cells, claims = claims, first = holds(first), last = holds(nodes.last()?),
        ),
    })
}

fn conclusion(changes: &[Change]) -> String {
    let (mut removed, mut added) = ([CellSet::EMPTY; 9], DigitSet::EMPTY);
    for change in changes {
        match *change {
            Change::RuleOut(it) => removed[it.digit.index()].insert(it.cell),
            Change::AddNote(it) => added.insert(it.digit),
            Change::Place(_) | Change::Erase(_) => {}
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
        (Some(Change::AddNote(it)), _) => {
            t!(sudoku_then_add_notes, digits = and(added), cell = it.cell)
        }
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

//! The variants: their names, their rules, their hints, and why one is refused.

use super::{and, or};
use crate::{
    i18n::Words,
    sudoku::{
        Cell, CellSet, DigitSet, House, Technique,
        rules::{ChessMove, Constraint, Diagonal, MOST_CONSTRAINTS, Negative, Relation},
        variant::{CageClue, Kind, LONGEST_TEXT, MOST_DECORATIONS, VariantFault, VariantReason},
    },
};

/// A hint lists this many combinations at most, and otherwise counts them.
const MOST_LISTED: usize = 6;

impl Words for Kind {
    fn words(&self) -> String {
        match self {
            Self::Killer => t!(sudoku_variant_killer),
            Self::X => t!(sudoku_variant_x),
            Self::Jigsaw => t!(sudoku_variant_jigsaw),
            Self::Other => t!(sudoku_variant_other),
        }
    }
}

/// Matches each of [`Technique::VARIANT`].
macro_rules! variant_technique {
    () => {
        Technique::DirectRule
            | Technique::CageCombinations
            | Technique::RuleOf45
            | Technique::CageDigit
            | Technique::InniesAndOuties
            | Technique::CageClash
            | Technique::DiagonalIntersection
            | Technique::CommonPeers
            | Technique::Leftovers
    };
}

/// The name of one of [`Technique::VARIANT`], and the idea behind it.
#[rustfmt::skip]
pub(super) fn technique(technique: Technique) -> (String, String) {
    match technique {
        Technique::CageCombinations => (t!(sudoku_technique_cage_combinations), t!(sudoku_idea_cage_combinations)),
        Technique::CageDigit => (t!(sudoku_technique_cage_digit), t!(sudoku_idea_cage_digit)),
        Technique::CageClash => (t!(sudoku_technique_cage_clash), t!(sudoku_idea_cage_clash)),
        Technique::RuleOf45 => (t!(sudoku_technique_rule_of_45), t!(sudoku_idea_rule_of_45)),
        Technique::InniesAndOuties => (t!(sudoku_technique_innies_and_outies), t!(sudoku_idea_innies_and_outies)),
        Technique::Leftovers => (t!(sudoku_technique_leftovers), t!(sudoku_idea_leftovers)),
        Technique::DiagonalIntersection => (t!(sudoku_technique_diagonal), t!(sudoku_idea_diagonal)),
        Technique::CommonPeers => (t!(sudoku_technique_common_peers), t!(sudoku_idea_common_peers)),
        _ => (t!(sudoku_technique_direct_rule), t!(sudoku_idea_direct_rule)),
    }
}

/// The rule of its kind, in a sentence.
impl Words for Constraint {
    #[rustfmt::skip]
    fn words(&self) -> String {
        match self {
            Self::Cage(_) => t!(sudoku_rule_cage),
            Self::Diagonal(Diagonal::Falling) => t!(sudoku_rule_diagonal_falling),
            Self::Diagonal(Diagonal::Rising) => t!(sudoku_rule_diagonal_rising),
            Self::ExtraRegion(_) => t!(sudoku_rule_extra_region),
            Self::Thermometer(_) => t!(sudoku_rule_thermometer),
            Self::Arrow(arrow) => t!(sudoku_rule_arrow, circles = arrow.circle.len()),
            Self::Pair(pair) => match pair.relation {
                Relation::Difference(by) => t!(sudoku_rule_white_dot, by = by),
                Relation::Ratio(by) => t!(sudoku_rule_black_dot, by = by),
                Relation::Sum(sum) => t!(sudoku_rule_xv, sum = sum),
            },
            Self::Negative(Negative(Relation::Difference(by))) => t!(sudoku_rule_no_difference, by = *by),
            Self::Negative(Negative(Relation::Ratio(by))) => t!(sudoku_rule_no_ratio, by = *by),
            Self::Negative(Negative(Relation::Sum(sum))) => t!(sudoku_rule_no_sum, sum = *sum),
            Self::ChessMove(ChessMove::Knight) => t!(sudoku_rule_anti_knight),
            Self::ChessMove(ChessMove::King) => t!(sudoku_rule_anti_king),
            Self::Parity(parity) if parity.odd => t!(sudoku_rule_odd),
            Self::Parity(_) => t!(sudoku_rule_even),
        }
    }
}

/// Such as `1+3+8`.
pub fn combination(digits: DigitSet) -> String {
    let digits: Vec<String> = digits.iter().map(|digit| digit.to_string()).collect();
    digits.join("+")
}

impl Words for CageClue {
    fn words(&self) -> String {
        t!(
            sudoku_cage_at,
            sum = self.sum,
            cell = self.cells.first().unwrap_or(Cell::FIRST)
        )
    }
}

/// Several of one kind, such as "rows 1, 2 and 3".
fn houses(houses: &[House]) -> String {
    let numbered = houses.iter().filter_map(|house| match *house {
        House::Row(index) => Some(("rows", index + 1)),
        House::Column(index) => Some(("columns", index + 1)),
        House::Box(index) => Some(("boxes", index + 1)),
        House::Region(index, _) => Some(("regions", index + 1)),
        _ => None,
    });
    match numbered.clone().nth(1) {
        Some((kind, _)) => t!(
            sudoku_houses,
            kind = kind,
            numbers = and(numbered.map(|it| it.1))
        ),
        None => and(houses.iter().map(House::words)),
    }
}

fn listed(combinations: &[DigitSet]) -> String {
    or(combinations.iter().copied().map(combination))
}

impl Words for VariantReason {
    #[rustfmt::skip]
    fn words(&self) -> String {
        match *self {
            Self::Broken { wrong, ref constraint } => {
                t!(sudoku_why_broken_rule, digit = wrong.digit, cell = wrong.cell, rule = constraint.words())
            }
            Self::Rule { ref constraint, cells } => {
                t!(sudoku_why_rule, rule = constraint.words(), count = cells.len(), cells = and(cells))
            }
            Self::CageCombinations { cage, open, rest, ref combinations } => {
                let (count, is_whole) = (combinations.len(), open == cage.cells);
                let (cage, cells, ways) = (cage.words(), and(open), listed(combinations));
                match (open.len(), is_whole) {
                    (1, _) => t!(sudoku_why_cage_last_cell, cage = cage, cell = cells, rest = rest),
                    _ if count > MOST_LISTED => t!(sudoku_why_cage_many_ways, cage = cage, cells = cells, rest = rest, count = count),
                    (_, true) => t!(sudoku_why_cage_ways, cage = cage, ways = ways),
                    (_, false) => t!(sudoku_why_cage_rest, cage = cage, cells = cells, rest = rest, ways = ways),
                }
            }
            Self::CageHolds { cage, digit, places } => {
                t!(sudoku_why_cage_holds, cage = cage.words(), digit = digit, places = or(places), count = places.len())
            }
            Self::CageSupplies { cage, digit, house } => {
                t!(sudoku_why_cage_supplies, cage = cage.words(), digit = digit, house = house)
            }
            Self::CageClash { cage, ref combinations, victim } => t!(
                sudoku_why_cage_clash,
                cage = cage.words(), ways = listed(combinations), count = victim.len(), cells = and(victim),
            ),
            Self::RuleOf45 { houses: ref summed, known, innies, outies } => rule_of_45(summed, known, innies, outies),
            Self::Leftovers { ref lines, innies, outies } => t!(
                sudoku_why_leftovers,
                count = lines.len(), lines = houses(lines), innies = and(innies), outies = and(outies),
            ),
            Self::SeenFromAll { digit, house, places, by_diagonal } => match by_diagonal {
                true => t!(sudoku_why_diagonal, digit = digit, house = house, places = or(places)),
                false => t!(sudoku_why_common_peers, digit = digit, house = house, places = or(places)),
            },
        }
    }
}

#[rustfmt::skip]
fn rule_of_45(summed: &[House], known: i32, innies: CellSet, outies: CellSet) -> String {
    let total = 45 * summed.len() as i32;
    let (houses, rest) = (houses(summed), (total - known).abs().to_string());
    let (is_short, total, known) = (known < total, total.to_string(), known.to_string());
    match (innies.len(), outies.len()) {
        (count, 0) => t!(sudoku_why_innies, houses = houses, total = total, known = known, count = count, cells = and(innies), rest = rest),
        (0, count) => t!(sudoku_why_outies, houses = houses, total = total, known = known, count = count, cells = and(outies), rest = rest),
        _ => {
            let (more, less) = if is_short { (innies, outies) } else { (outies, innies) };
            let sum = |cells: CellSet| cells.iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(" + ");
            t!(
                sudoku_why_innies_and_outies,
                houses = houses, total = total, known = known, innies = and(innies), outies = and(outies),
                more = sum(more), less = sum(less), rest = rest,
            )
        }
    }
}

impl Words for VariantFault {
    #[rustfmt::skip]
    fn words(&self) -> String {
        match self {
            Self::UnknownRules(names) => t!(sudoku_variant_unknown_rules, count = names.len(), names = and(names)),
            Self::Size(size) => t!(sudoku_variant_size, size = size.to_string()),
            Self::NeedsServer(host) => t!(sudoku_variant_needs_server, host = host.as_str()),
            Self::DrawingOnly => t!(sudoku_variant_drawing_only),
            Self::DamagedLink => t!(sudoku_variant_damaged_link),
            Self::BrokenJson(line, column) => t!(sudoku_variant_broken_json, line = line.to_string(), column = column.to_string()),
            Self::BadValue(field, place, value) => t!(sudoku_variant_bad_value, field = field.as_str(), place = *place, value = value.as_str()),
            Self::BadGrid => t!(sudoku_variant_bad_grid),
            Self::BadRegions => t!(sudoku_variant_bad_regions),
            Self::TooLong => t!(sudoku_variant_too_long, kilobytes = LONGEST_TEXT >> 10),
            Self::TooManyConstraints => t!(sudoku_variant_too_many_constraints, limit = MOST_CONSTRAINTS),
            Self::TooManyDecorations => t!(sudoku_variant_too_many_decorations, limit = MOST_DECORATIONS),
            Self::OutOfEffort => t!(sudoku_variant_out_of_effort),
            Self::NoneAsKnown => t!(sudoku_variant_no_solution_as_known),
            Self::NoSolution => t!(sudoku_variant_no_solution),
            Self::SeveralSolutions => t!(sudoku_variant_several_solutions),
            Self::SeveralAsKnown => t!(sudoku_variant_several_as_known),
            Self::Overruled => t!(sudoku_variant_overruled),
            Self::AlreadyFull => t!(sudoku_import_already_full),
        }
    }
}

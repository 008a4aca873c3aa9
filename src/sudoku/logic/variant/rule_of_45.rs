//! Innies and outies: the few cells that the cages of some houses leave over have a known sum.

use super::{Board, Effort, Findings, Focus, offer_narrowed, pattern};
use crate::sudoku::{
    CellSet,
    rules::sums,
    variant::{
        VariantReason,
        innies::{Area, Balance, summed_cages},
    },
};

/// What one to six empty cells add to the rating.
const BY_CELLS: [u8; 6] = [0, 5, 9, 14, 22, 30];
/// What it adds to have both innies and outies, and so a difference.
const FOR_A_DIFFERENCE: u8 = 6;
/// What it adds to sum more than three houses.
const FOR_MANY_HOUSES: u8 = 4;

pub fn find(board: &Board, findings: &mut Findings, of_several: bool) {
    let (layout, cages) = (board.rules().layout(), summed_cages(board.rules()));
    let areas = Area::all(layout).take_while(|it| of_several || it.house_count() == 1);
    for area in areas.take_while(|_| !cages.is_empty()) {
        if of_several && area.house_count() == 1 {
            continue;
        }
        let balances = area.balances(&cages, board.empty_cells());
        for (index, &balance) in balances.iter().enumerate() {
            // With no cage to count, it is a matter of singles and subsets.
            if balance.known > 0 && !balances[..index].contains(&balance) {
                weigh(board, findings, area, balance);
            }
        }
    }
}

fn weigh(board: &Board, findings: &mut Findings, area: Area, whole: Balance) {
    let (layout, empty) = (board.rules().layout(), board.empty_cells());
    let (innies, outies) = (whole.innies & empty, whole.outies & empty);
    let size = (innies | outies).len();
    let Some(by_cells) = BY_CELLS.get(size.wrapping_sub(1)) else {
        return;
    };
    let is_difference = !innies.is_empty() && !outies.is_empty();
    let effort = Effort {
        tenths: findings.least().tenths
            + by_cells
            + u8::from(is_difference) * FOR_A_DIFFERENCE
            + u8::from(area.house_count() > 3) * FOR_MANY_HOUSES,
        size: area.house_count(),
    };
    if !findings.wants(effort) {
        return;
    }
    let placed = |cells: CellSet| -> i32 {
        let digits = cells.iter().filter_map(|cell| board.digits()[cell]);
        digits.map(|digit| i32::from(digit.get())).sum()
    };
    let known = whole.known + placed(whole.innies) - placed(whole.outies);
    let balance = Balance {
        innies,
        outies,
        known,
    };
    let mut left = *board.notes();
    sums::narrow(&balance.terms(layout), balance.target(area), &mut left);
    offer_narrowed(board, findings, effort, (balance.cells(), &left), &|| {
        let houses: Vec<_> = area.houses(layout).collect();
        let focus = match houses[..] {
            [house] => Focus::House(house),
            _ => Focus::Cells(balance.cells()),
        };
        let reason = VariantReason::RuleOf45 {
            houses,
            known,
            innies,
            outies,
        };
        pattern(focus, reason)
            .houses(area.houses(layout))
            .cells(balance.cells())
    });
}

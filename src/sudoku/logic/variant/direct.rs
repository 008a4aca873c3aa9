//! What one constraint rules out by itself.

use super::{Board, Effort, Findings, Focus, offer_narrowed, pattern};
use crate::sudoku::{rules::Constraint, variant::VariantReason};

pub fn find(board: &Board, findings: &mut Findings) {
    let (rules, options) = (board.rules(), board.options());
    for scope in rules.scopes() {
        let open = scope.cells & board.empty_cells();
        let effort = Effort {
            tenths: findings.least().tenths + 2 * open.len().saturating_sub(2).min(5) as u8,
            size: open.len(),
        };
        // A cage has techniques of its own.
        if open.is_empty()
            || !findings.wants(effort)
            || matches!(scope.constraint, Constraint::Cage(_))
        {
            continue;
        }
        let mut left = options;
        rules.narrow(scope, &mut left);
        offer_narrowed(board, findings, effort, (open, &left), &|| {
            let (constraint, cells) = (scope.constraint.clone(), scope.cells);
            let reason = VariantReason::Rule { constraint, cells };
            pattern(Focus::Cells(open), reason).cells(cells)
        });
    }
}

//! Which cells are selected, and which ones match or are highlighted.

use super::{Event, Highlight, Pen, Session};
use crate::sudoku::{Cell, CellSet, DigitSet, Notes};

fn cells_where(test: &dyn Fn(Cell) -> bool) -> CellSet {
    Cell::all().filter(|&cell| test(cell)).collect()
}

impl Session {
    /// The cursor goes to the first of `cells`, if `cursor` is not among them.
    pub(super) fn select(&mut self, cells: CellSet, cursor: Option<Cell>, events: &mut Vec<Event>) {
        let cursor = cursor.filter(|&it| cells.contains(it)).or(cells.first());
        self.selection = cells;
        let left = std::mem::replace(&mut self.selected, cursor);
        if let Some(left) = left.filter(|&left| Some(left) != cursor) {
            // A right digit may meet a wrong one, which is no fault of its own.
            let is_error = self.wrong_cells().contains(left) && self.conflicts().contains(left);
            if self.errors.leave(left, self.sheet.board[left], is_error) {
                events.push(Event::ErrorCounted);
            }
        }
    }

    /// The cells that hold what `cell` does: in the layer of `pen`, or else in the first that
    /// shows anything there.
    pub fn cells_matching(&self, cell: Cell, pen: Pen) -> CellSet {
        let (board, markings) = (&self.sheet.board, &self.sheet.markings);
        let (auto, own) = (self.auto_candidates().unwrap_or_default(), markings[cell]);
        let notes = |at: Cell| self.sheet.notes[at] | auto[at];
        let tints = |at: Cell| {
            let shown = markings[at].tints.of(notes(at) | markings[at].corners);
            shown.iter().map(|it| it.1).collect::<DigitSet>()
        };
        let holds = |all: DigitSet, part: DigitSet| !part.is_empty() && part.is_subset(all);
        let matches = |pen, at: Cell| match pen {
            Pen::Digit => board[at].is_some() && board[at] == board[cell],
            Pen::Colour => holds(markings[at].colours, own.colours),
            _ if board[at].or(board[cell]).is_some() => false,
            Pen::Corner => holds(markings[at].corners, own.corners),
            Pen::Note | Pen::Strike => !notes(at).is_empty() && notes(at) == notes(cell),
            Pen::Tint(_) => holds(tints(at), tints(cell)),
        };
        [pen, Pen::Digit, Pen::Note, Pen::Corner, Pen::Colour]
            .into_iter()
            .find(|&pen| matches(pen, cell))
            .map_or(cell.into(), |pen| cells_where(&|at| matches(pen, at)))
    }

    /// A cell goes by its notes, if it has any and auto candidates are off.
    pub fn highlighted_cells(&self) -> CellSet {
        let Some(highlight) = self.highlight else {
            return CellSet::EMPTY;
        };
        let (candidates, notes) = (self.candidates(), &self.sheet.notes);
        let open = Notes::from_fn(|cell| match self.show_auto || notes[cell].is_empty() {
            true => candidates[cell],
            false => notes[cell],
        });
        let cells = cells_where(&|cell| match highlight {
            Highlight::Digit(digit) => {
                (open[cell] | self.sheet.markings[cell].corners).contains(digit)
            }
            Highlight::Pairs => open[cell].len() == 2,
        });
        cells - self.sheet.board.filled()
    }
}

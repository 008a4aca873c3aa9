//! Selecting many cells.

use super::{GameBoard, Message};
use crate::{
    app::flow::Context,
    sudoku::{
        Cell, CellSet,
        play::{Action, Pen, Session, neighbour},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// A press with Ctrl or Shift.
    Toggle(Cell),
    /// A drag has crossed these cells, and is now on that one. It goes on as its press began:
    /// selecting, or deselecting.
    Drag(CellSet, Cell),
    /// A long press or a double click.
    Match {
        cell: Cell,
        adds: bool,
    },
    /// An arrow with Shift.
    Extend {
        rows: i8,
        columns: i8,
    },
    All,
}

impl GameBoard {
    pub(super) fn follow(&mut self, gesture: Gesture, cx: &mut Context) {
        let (selection, cursor) = (self.selection(), self.game().and_then(Session::selected));
        match gesture {
            Gesture::Toggle(cell) => {
                self.is_deselecting = selection.contains(cell);
                self.sweep(cell.into(), cell, cx);
            }
            // With a digit chosen, each press writes, and an unsteady one must do no more.
            Gesture::Drag(..) | Gesture::Match { adds: false, .. }
                if self.chosen_digit().is_some() => {}
            Gesture::Drag(cells, cell) => self.sweep(cells, cell, cx),
            Gesture::Match { cell, adds } => self.select_matching(cell, adds || self.is_adding, cx),
            Gesture::Extend { rows, columns } => {
                let next = cursor.map_or(Cell::FIRST, |cell| neighbour(cell, rows, columns));
                self.select(selection | next.into(), Some(next), cx);
            }
            Gesture::All => {
                self.select(CellSet::ALL, cursor, cx);
                self.announce(Message::Selected(CellSet::ALL.len()));
            }
        }
    }

    pub(super) fn select_matching(&mut self, cell: Cell, adds: bool, cx: &mut Context) {
        let pen = self.mode().pen().unwrap_or(Pen::Digit);
        let mut cells = (self.game()).map_or(CellSet::EMPTY, |game| game.cells_matching(cell, pen));
        if adds {
            cells |= self.selection();
        }
        self.is_deselecting = false;
        self.select(cells, Some(cell), cx);
        self.announce(Message::Selected(cells.len()));
    }

    /// The keyboard's focus can move within a selection, and leave it whole.
    pub(super) fn focus(&mut self, cell: Cell, cx: &mut Context) {
        let cells = Some(self.selection()).filter(|it| it.contains(cell));
        self.select(cells.unwrap_or(cell.into()), Some(cell), cx);
    }

    pub(super) fn select(&mut self, cells: CellSet, cursor: Option<Cell>, cx: &mut Context) {
        let is_new = |game: &Session| {
            game.selection() != cells || (cursor.is_some() && game.selected() != cursor)
        };
        if self.game_is(|game| is_new(game) && game.pause().is_none()) {
            self.act(Action::SelectCells(cells, cursor), cx);
        }
    }

    fn sweep(&mut self, cells: CellSet, last: Cell, cx: &mut Context) {
        match self.is_deselecting {
            true => self.select(
                self.selection() - cells,
                self.game().and_then(Session::selected),
                cx,
            ),
            false => self.select(self.selection() | cells, Some(last), cx),
        }
    }

    fn selection(&self) -> CellSet {
        self.game().map_or(CellSet::EMPTY, Session::selection)
    }
}

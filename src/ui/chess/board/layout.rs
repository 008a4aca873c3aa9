//! Where each square is on the screen.

use shakmaty::{Color, Square};

/// The board with this side at the bottom. Columns and rows count from the top left.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Layout(pub Color);

/// A place on the board, in squares from its top left corner.
#[derive(Clone, Copy, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Layout {
    pub fn square(self, column: i32, row: i32) -> Option<Square> {
        let on_board = (0..8).contains(&column) && (0..8).contains(&row);
        on_board.then(|| self.turn(Square::new((row * 8 + column) as u32)))
    }

    pub fn square_under(self, point: Point) -> Option<Square> {
        self.square(point.x.floor() as i32, point.y.floor() as i32)
    }

    pub fn column_and_row(self, square: Square) -> (i32, i32) {
        let index = i32::from(self.turn(square));
        (index % 8, index / 8)
    }

    /// The CSS transform that takes something one square large from the top left to `square`.
    pub fn translate(self, square: Square) -> String {
        let (column, row) = self.column_and_row(square);
        translate(column * 100, row * 100)
    }

    /// Between a square and its place in reading order, either way.
    fn turn(self, square: Square) -> Square {
        self.0
            .fold_wb(square.flip_vertical(), square.flip_horizontal())
    }
}

impl Point {
    /// As [`Layout::translate`], to be centred here but stay over the board.
    pub fn translate(self) -> String {
        let percent = |at: f64| ((at - 0.5).clamp(0.0, 7.0) * 100.0) as i32;
        translate(percent(self.x), percent(self.y))
    }
}

fn translate(x: i32, y: i32) -> String {
    format!("translate({x}%, {y}%)")
}

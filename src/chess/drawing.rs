//! The arrows and circles that a player draws on a board.

use shakmaty::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Green,
    Red,
    Blue,
}

/// An arrow, or a circle if it ends where it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub from: Square,
    pub to: Square,
    pub ink: Ink,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drawing {
    shapes: Vec<Shape>,
    /// The one that is being drawn.
    stroke: Option<Shape>,
}

impl Drawing {
    pub fn shapes(&self) -> impl Iterator<Item = Shape> {
        self.shapes.iter().copied().chain(self.stroke)
    }

    pub fn is_drawing(&self) -> bool {
        self.stroke.is_some()
    }

    pub fn begin(&mut self, from: Square, ink: Ink) {
        self.stroke = Some(Shape {
            from,
            to: from,
            ink,
        });
    }

    pub fn extend(&mut self, to: Square) {
        if let Some(stroke) = &mut self.stroke {
            stroke.to = to;
        }
    }

    /// Off the board, it draws nothing. Over its like it removes that, and otherwise recolours it.
    pub fn finish(&mut self, to: Option<Square>) {
        if let Some((stroke, to)) = self.stroke.take().zip(to) {
            let shape = Shape { to, ..stroke };
            let was_there = self.shapes.contains(&shape);
            (self.shapes).retain(|it| (it.from, it.to) != (shape.from, shape.to));
            self.shapes.extend((!was_there).then_some(shape));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shape_drawn_again_is_removed_or_recoloured() {
        let mut drawing = Drawing::default();
        let mut draw = |to, ink| {
            drawing.begin(Square::E2, ink);
            drawing.finish(to);
            Vec::from_iter(drawing.shapes().map(|it| it.ink))
        };
        assert_eq!(draw(Some(Square::E4), Ink::Green), [Ink::Green]);
        assert_eq!(draw(Some(Square::E4), Ink::Red), [Ink::Red]);
        assert_eq!(draw(None, Ink::Blue), [Ink::Red]);
        assert_eq!(draw(Some(Square::E4), Ink::Red), []);
    }
}

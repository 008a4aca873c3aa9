//! Where the keyboard is in a draft, for a screen reader.

use super::{action::Tool, state::Editor};
use crate::one_line::{Kind, Point};

/// What the keys would act on, and where it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Focus {
    Tool(Tool),
    Cursor(Point),
    Corner(Point),
    Dot(Point),
    Red(Point),
    Shape(Point),
    FinalShape(Point),
}

impl Editor {
    pub fn focus(&self) -> Focus {
        match (self.cursor(), self.selection()) {
            (Some(cursor), _) => Focus::Cursor(cursor),
            (None, None) => Focus::Tool(self.tool()),
            (None, Some(element)) => match (self.corner(), &element.kind) {
                (Some(index), _) => Focus::Corner(element.vertices()[index]),
                (None, Kind::Dot { .. }) => Focus::Dot(element.position),
                (None, Kind::Red { .. }) => Focus::Red(element.position),
                (None, _) if element.is_final() => Focus::FinalShape(element.position),
                (None, _) => Focus::Shape(element.position),
            },
        }
    }
}

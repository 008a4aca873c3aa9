//! Where the keyboard is in a draft, for a screen reader.

use super::{action::Tool, state::Editor};
use crate::one_line::{Element, Point};

/// What the keys would act on, and where it is.
#[derive(Clone, Debug, PartialEq)]
pub enum Focus {
    Tool(Tool),
    /// With the element that a rule's tool has just made or changed there.
    Cursor(Point, Option<Element>),
    Corner(Point),
    Element(Element),
}

impl Editor {
    pub fn focus(&self) -> Focus {
        match (self.cursor(), self.selection(), self.corner()) {
            (Some(cursor), selection, _) => {
                let is_changed = |it: &&Element| {
                    matches!(self.tool(), Tool::Rule(_)) && it.extent().contains(cursor)
                };
                Focus::Cursor(cursor, selection.filter(is_changed).cloned())
            }
            (None, None, _) => Focus::Tool(self.tool()),
            (None, Some(element), Some(index)) => Focus::Corner(element.vertices()[index]),
            (None, Some(element), None) => Focus::Element(element.clone()),
        }
    }
}

//! What can be done in the editor, and what comes of it.

use super::{draft::Draft, outline::Outline};
use crate::one_line::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fill {
    Shape,
    Red,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Select,
    Dot,
    Area(Fill),
    Start,
    Rule(RuleTool),
}

/// Each of these changes the element under it, or else puts down a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleTool {
    Number,
    Key,
    Gate,
    Twice,
    OneWay,
}

impl RuleTool {
    pub const ALL: [Self; 5] = [
        Self::Number,
        Self::Key,
        Self::Gate,
        Self::Twice,
        Self::OneWay,
    ];
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// A finger lands. `pixel` is the length of a screen pixel on the board.
    Press {
        at: Point,
        pixel: f64,
    },
    Drag(Point),
    Release,
    /// Takes back what the finger has done since it landed.
    CancelPress,
    PickTool(Tool),
    PickOutline(Outline),
    /// Closes the outline that is being drawn.
    FinishSketch,
    /// Drops the sketch, or else the tool, the corner or the selection.
    Escape,
    /// Selects the next element or corner, or with -1 the one before.
    Cycle(isize),
    /// Moves the selection, or else the cursor, this many grid squares.
    Nudge(Point),
    /// Makes the selection this many grid squares larger.
    Grow(Point),
    /// Uses the tool at the cursor, or adds a corner after the selected one.
    Enter,
    Duplicate,
    Turn,
    /// Deletes the selected corner, or else the selected element.
    Delete,
    ToggleFinal,
    /// Does to the selection what a tap with this tool would.
    ChangeRule(RuleTool),
    ToggleReshaping,
    ToggleSnapping,
    ClearStart,
    Rename(String),
    ResizeBoard {
        width: f64,
        height: f64,
    },
    /// Replaces the draft, as a step that can be undone.
    Open(Draft),
    Undo,
    Redo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The draft is different, and no finger is on it: it is time to save and judge it.
    Changed,
    Refused(Refusal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooManyElements,
    TooManyCorners,
    TooFewCorners,
    BoardSize,
    TooManyKeys,
}

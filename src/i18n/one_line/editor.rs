//! The editor, and the solver's verdict on a draft.

use crate::{
    app::one_line::editing::{Message, Status},
    i18n::Words,
    one_line::{
        advice::{Cause, Verdict},
        editor::{BOARD_SIDES, Fill, Focus, Outline, Refusal, Tool},
        level::{Fault, limits},
        my_levels::Full,
    },
};

impl Words for Tool {
    fn words(&self) -> String {
        let tool = match self {
            Self::Select => "select",
            Self::Dot => "dot",
            Self::Area(Fill::Shape) => "shape",
            Self::Area(Fill::Red) => "red",
            Self::Start => "start",
        };
        t!(line_tool, tool = tool)
    }
}

impl Words for Outline {
    fn words(&self) -> String {
        let outline = match self {
            Self::Square => "square",
            Self::Bar => "bar",
            Self::Triangle => "triangle",
            Self::Hexagon => "hexagon",
            Self::Elbow => "elbow",
            Self::Free => "free",
        };
        t!(line_outline, outline = outline)
    }
}

impl Words for Focus {
    fn words(&self) -> String {
        let (what, at) = match *self {
            Self::Tool(tool) => return t!(line_focus_tool, tool = tool.words()),
            Self::Cursor(at) => ("cursor", at),
            Self::Corner(at) => ("corner", at),
            Self::Dot(at) => ("dot", at),
            Self::Red(at) => ("red", at),
            Self::Shape(at) => ("shape", at),
            Self::FinalShape(at) => ("final", at),
        };
        let at = at.rounded(1.0);
        t!(line_focus, what = what, x = at.x, y = at.y)
    }
}

impl Words for Refusal {
    fn words(&self) -> String {
        match self {
            Self::TooManyElements => t!(line_too_many_elements, limit = limits::ELEMENTS),
            Self::TooManyCorners => t!(line_too_many_corners, limit = limits::POLYGON_VERTICES),
            Self::TooFewCorners => t!(line_too_few_corners),
            Self::BoardSize => {
                t!(
                    line_board_sides,
                    least = *BOARD_SIDES.start(),
                    most = *BOARD_SIDES.end()
                )
            }
        }
    }
}

impl Words for Cause {
    fn words(&self) -> String {
        match self {
            Self::DotOffBoard(_) => t!(line_dot_off_board),
            Self::DotInRed(_) => t!(line_dot_in_red),
            Self::DotWalledIn(_) => t!(line_dot_walled_in),
            Self::ShapeOffBoard(_) => t!(line_shape_off_board),
            Self::ShapeInRed(_) => t!(line_shape_in_red),
            Self::ShapeWalledIn(_) => t!(line_shape_walled_in),
            Self::FinalsApart(_) => t!(line_finals_apart),
            Self::DeadEnds(_) => t!(line_dead_ends),
            Self::NoRoom => t!(line_no_room),
            Self::NoRoute => t!(line_no_route),
        }
    }
}

/// What follows the verdict's headline.
impl Words for Status {
    fn words(&self) -> String {
        match self {
            Self::Empty => t!(line_empty_detail),
            Self::Invalid(error) => match &error.fault {
                Fault::CrossesItself => t!(line_crosses_itself),
                Fault::Flat | Fault::TooFewVertices => t!(line_no_inside),
                fault => t!(line_invalid, cause = fault.words()),
            },
            Self::Unjudged => String::new(),
            Self::Judged(Verdict::Solvable(it)) => {
                t!(line_difficulty, difficulty = it.difficulty())
            }
            Self::Judged(Verdict::TooTight { .. }) => t!(line_tight_detail),
            Self::Judged(Verdict::Unsolvable(cause)) => cause.words(),
            Self::Judged(Verdict::Unknown) => t!(line_unknown_detail),
            Self::NoAnswer(failure) => failure.words(),
        }
    }
}

impl Words for Message {
    fn words(&self) -> String {
        match self {
            Self::Refused(refusal) => refusal.words(),
            Self::Focus(focus) => focus.words(),
            Self::NothingToPlay(status) => t!(line_nothing_to_play, cause = status.words()),
            Self::Saved => t!(line_saved),
            Self::SavedAsNew => t!(line_saved_as_new),
            Self::OnlyInMemory => t!(line_only_in_memory),
            Self::Unfit(status) => t!(line_not_saved, cause = status.words()),
            Self::Full => t!(line_not_saved, cause = Full.words()),
        }
    }
}

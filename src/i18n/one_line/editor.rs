//! The editor, and the solver's verdict on a draft.

use super::sentences;
use crate::{
    app::one_line::editing::{Message, Status},
    i18n::Words,
    one_line::{
        Element, Kind, Point,
        advice::{Cause, Verdict},
        editor::{BOARD_SIDES, Fill, Focus, MOST_KEYS, Outline, Refusal, RuleTool, Tool},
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
            Self::Rule(RuleTool::Number) => "number",
            Self::Rule(RuleTool::Key) => "key",
            Self::Rule(RuleTool::Gate) => "gate",
            Self::Rule(RuleTool::Twice) => "twice",
            Self::Rule(RuleTool::OneWay) => "one-way",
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
        match self {
            Self::Tool(tool) => t!(line_focus_tool, tool = tool.words()),
            Self::Cursor(at, None) => placed("cursor", *at),
            Self::Corner(at) => placed("corner", *at),
            Self::Cursor(_, Some(element)) | Self::Element(element) => described(element),
        }
    }
}

fn placed(what: &str, at: Point) -> String {
    let at = at.rounded(1.0);
    t!(line_focus, what = what, x = at.x, y = at.y)
}

fn described(element: &Element) -> String {
    let what = match element.kind {
        Kind::Dot { .. } => "dot",
        Kind::Red { .. } => "red",
        Kind::Shape { is_final: true, .. } => "final",
        Kind::Shape { .. } => "shape",
        Kind::OneWay { .. } => "one-way",
    };
    let way = element.one_way().map(|arrow| match arrow.to - arrow.from {
        along if along.x.abs() >= along.y.abs() && along.x > 0.0 => "down",
        along if along.x.abs() >= along.y.abs() => "up",
        along if along.y > 0.0 => "left",
        _ => "right",
    });
    let rules = [
        (element.order()).map(|order| t!(line_focus_number, number = usize::from(order))),
        element.key().map(|name| t!(line_focus_key, name = name)),
        element.gate().map(|name| t!(line_focus_gate, name = name)),
        element.is_twice().then(|| t!(line_focus_twice)),
        way.map(|way| t!(line_focus_way, way = way)),
    ];
    let place = placed(what, element.position);
    match rules.iter().any(Option::is_some) {
        true => t!(
            line_focus_with_rules,
            place = place,
            rules = sentences(rules.into_iter().flatten())
        ),
        false => place,
    }
}

impl Words for Refusal {
    fn words(&self) -> String {
        match self {
            Self::TooManyElements => t!(line_too_many_elements, limit = limits::ELEMENTS),
            Self::TooManyCorners => t!(line_too_many_corners, limit = limits::POLYGON_VERTICES),
            Self::TooFewCorners => t!(line_too_few_corners),
            Self::TooManyKeys => t!(line_too_many_keys, limit = MOST_KEYS),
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
            Self::NothingToVisit => t!(line_nothing_to_visit),
            Self::Rule(rule, _) => t!(line_rule_at_fault, rule = rule.name()),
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
                Fault::NoKey(_) => t!(line_gate_lacks_key),
                Fault::NoLength => t!(line_arrow_lacks_length),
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

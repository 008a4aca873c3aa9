//! The two rows under the board: the tools, and the options of the tool or the selection.

use leptos::{either::Either, prelude::*};

use super::{act, editing};
use crate::{
    app::one_line::editing::Intent,
    i18n::Words,
    one_line::{
        Element, Kind,
        editor::{Action, Editor, Fill, Outline, RuleTool, Tool},
    },
    ui::widgets::{Button, Icon, Look},
};

const COPY: Icon = Icon("M9 9h11v11H9zM5.5 15H4V4h11v1.5");
const TURN: Icon = Icon("M19.5 4.5v5h-5M19.1 9.5a7.7 7.7 0 1 0 .3 4.5");
const CORNERS: Icon = Icon(
    "M10 3.5h4v4h-4zM3.5 16.5h4v4h-4zM16.5 16.5h4v4h-4zM10.8 7.5l-4.3 9M13.2 7.5l4.3 9M7.5 18.5h9",
);
const FINAL: Icon = Icon("M6 21V4M6 4.5h12l-3 4 3 4H6");
const RULES: Icon =
    Icon("M4.5 4.5h6v6h-6zM16.5 4.5a3 3 0 1 0 0 6a3 3 0 1 0 0-6M4 17h15M15.5 13.5L19 17l-3.5 3.5");
const REVERSE: Icon = Icon("M8 19V5M4.5 8.5L8 5l3.5 3.5M16 5v14M12.5 15.5L16 19l3.5-3.5");
const SNAP: Icon = Icon("M9 4v16M15 4v16M4 9h16M4 15h16");

#[rustfmt::skip]
pub const TOOLS: [(Tool, Icon); 5] = [
    (Tool::Select, Icon("M6 3.5l12.5 8.5-5.5 1.5-2.5 5.5z")),
    (Tool::Dot, Icon("M12 5a7 7 0 1 0 0 14a7 7 0 1 0 0-14M12 11a1 1 0 1 0 0 2a1 1 0 1 0 0-2")),
    (Tool::Area(Fill::Shape), Icon("M12 4l8 6-3 9.5H7L4 10z")),
    (Tool::Area(Fill::Red), Icon("M4.5 4.5h15v15h-15zM4.5 12L12 4.5M4.5 19.5l15-15M12 19.5l7.5-7.5")),
    (Tool::Start, Icon("M12 21c-4-4.5-6.5-7.5-6.5-11a6.5 6.5 0 0 1 13 0c0 3.5-2.5 6.5-6.5 11zM12 9.5v1")),
];

fn rule_icon(tool: RuleTool) -> Icon {
    Icon(match tool {
        RuleTool::Number => "M12 3.5a8.5 8.5 0 1 0 0 17a8.5 8.5 0 1 0 0-17M10 10l2.5-2v8",
        RuleTool::Key => "M7.5 8.5a3.5 3.5 0 1 0 0 7a3.5 3.5 0 1 0 0-7M11 12h9.5v3.5M17 12v2.5",
        RuleTool::Gate => "M5.5 10.5h13v9h-13zM8.5 10.5V8a3.5 3.5 0 0 1 7 0v2.5M12 14v2",
        RuleTool::Twice => "M4 4h16v16H4zM8 8h8v8H8z",
        RuleTool::OneWay => "M3 12h4.5M16.5 12H21M12 20V4M8.5 7.5L12 4l3.5 3.5",
    })
}

fn outline_icon(outline: Outline) -> Icon {
    match outline {
        Outline::Square => Icon("M5 5h14v14H5z"),
        Outline::Bar => Icon("M3 10h18v4H3z"),
        Outline::Triangle => Icon("M12 5l8 14H4z"),
        Outline::Hexagon => Icon("M7.5 5h9l4.5 7-4.5 7h-9L3 12z"),
        Outline::Elbow => Icon("M5 5h7v7h7v7H5z"),
        Outline::Free => Icon::EDIT,
    }
}

/// Which options there are. Buttons are made anew only when this changes, so they keep focus.
#[derive(Clone, Copy, PartialEq)]
enum Options {
    NothingSelected,
    Dot,
    Shape,
    Red,
    OneWay,
    Rules,
    Corner,
    Dots,
    Outlines,
    Sketch,
    Start,
}

impl Options {
    fn of(editor: &Editor) -> Self {
        match (editor.tool(), editor.selection().map(|each| &each.kind)) {
            (Tool::Dot, _) => Self::Dots,
            (Tool::Start, _) => Self::Start,
            (Tool::Rule(_), _) => Self::Rules,
            (Tool::Area(_), _) if editor.sketch().is_empty() => Self::Outlines,
            (Tool::Area(_), _) => Self::Sketch,
            (Tool::Select, None) => Self::NothingSelected,
            (Tool::Select, Some(Kind::Dot { .. })) => Self::Dot,
            (Tool::Select, Some(Kind::OneWay { .. })) => Self::OneWay,
            (Tool::Select, Some(_)) if editor.corner().is_some() => Self::Corner,
            (Tool::Select, Some(Kind::Shape { .. })) => Self::Shape,
            (Tool::Select, Some(Kind::Red { .. })) => Self::Red,
        }
    }

    fn prompt(self) -> Option<String> {
        Some(match self {
            Self::NothingSelected => t!(line_prompt_select),
            Self::Corner => t!(line_prompt_corner),
            Self::Dots => t!(line_prompt_dots),
            Self::Sketch => t!(line_prompt_sketch),
            Self::Start => t!(line_prompt_start),
            Self::Dot | Self::Shape | Self::Red | Self::OneWay | Self::Rules | Self::Outlines => {
                return None;
            }
        })
    }

    fn commands(self) -> Vec<(String, Icon, Action)> {
        let copy = (t!(line_duplicate), COPY, Action::Duplicate);
        let delete = (t!(line_delete), Icon::TRASH, Action::Delete);
        let corners = (t!(line_corners), CORNERS, Action::ToggleReshaping);
        let turn = (t!(line_turn), TURN, Action::Turn);
        let rule = |tool| {
            (
                Tool::Rule(tool).words(),
                rule_icon(tool),
                Action::ChangeRule(tool),
            )
        };
        match self {
            Self::NothingSelected | Self::Dots => {
                vec![(t!(line_snap), SNAP, Action::ToggleSnapping)]
            }
            Self::Dot => vec![rule(RuleTool::Number), rule(RuleTool::Key), copy, delete],
            Self::Shape => {
                let ending = (t!(line_final), FINAL, Action::ToggleFinal);
                vec![corners, turn, ending, rule(RuleTool::Twice), copy, delete]
            }
            Self::Red => vec![corners, turn, rule(RuleTool::Gate), copy, delete],
            Self::OneWay => {
                let reverse = (
                    t!(line_reverse),
                    REVERSE,
                    Action::ChangeRule(RuleTool::OneWay),
                );
                vec![reverse, turn, copy, delete]
            }
            Self::Rules => RuleTool::ALL
                .map(|it| {
                    (
                        Tool::Rule(it).words(),
                        rule_icon(it),
                        Action::PickTool(Tool::Rule(it)),
                    )
                })
                .into(),
            Self::Corner => vec![
                (t!(line_remove), Icon::TRASH, Action::Delete),
                (t!(line_done), Icon::CHECK, Action::Escape),
            ],
            Self::Outlines => Outline::ALL
                .map(|it| (it.words(), outline_icon(it), Action::PickOutline(it)))
                .into(),
            Self::Sketch => vec![
                (t!(cancel), Icon::CLOSE, Action::Escape),
                (t!(line_finish), Icon::CHECK, Action::FinishSketch),
            ],
            Self::Start => vec![(t!(line_no_start), Icon::CLOSE, Action::ClearStart)],
        }
    }
}

/// Whether the button for `action` shows as pressed, if it is a toggle.
fn is_on(action: &Action, editor: &Editor) -> Option<bool> {
    Some(match *action {
        Action::PickTool(tool) => editor.tool() == tool,
        Action::PickOutline(outline) => editor.outline() == Some(outline),
        Action::ToggleSnapping => editor.is_snapping(),
        Action::ToggleReshaping => editor.is_reshaping(),
        Action::ChangeRule(RuleTool::Number) => editor.selection()?.order().is_some(),
        Action::ChangeRule(RuleTool::Key) => editor.selection()?.key().is_some(),
        Action::ChangeRule(RuleTool::Gate) => editor.selection()?.gate().is_some(),
        Action::ChangeRule(RuleTool::Twice) => editor.selection()?.is_twice(),
        Action::ToggleFinal => editor.selection().is_some_and(Element::is_final),
        _ => return None,
    })
}

#[component]
fn Command(label: String, icon: Icon, action: Action) -> impl IntoView {
    let sent = action.clone();
    let on_press = Callback::new(move |()| act(sent.clone()));
    if editing().peek(|it| is_on(&action, it.editor())).is_none() {
        return Either::Left(view! { <Button look=Look::Tool icon label on_press /> });
    }
    let pressed = editing().select(move |it| is_on(&action, it.editor()) == Some(true));
    Either::Right(view! { <Button look=Look::Tool icon label pressed on_press /> })
}

#[component]
pub fn Controls() -> impl IntoView {
    let options = editing().select(|it| Options::of(it.editor()));
    let command = |(label, icon, action)| view! { <Command label icon action /> };
    let tools = TOOLS.map(|(tool, icon)| command((tool.words(), icon, Action::PickTool(tool))));
    view! {
        <div class="toolbar editor-options" role="group" aria-label=t!(line_options)>
            {move || options.get().prompt().map(|prompt| view! { <p>{prompt}</p> })}
            {move || options.get().commands().into_iter().map(command).collect_view()}
        </div>
        <div class="toolbar editor-tools" role="group" aria-label=t!(line_tools)>
            {Vec::from(tools)}
            <Button look=Look::Tool icon=RULES label=t!(line_rule_tools)
                pressed=editing().select(|it| matches!(it.editor().tool(), Tool::Rule(_)))
                on_press=|| act(Action::PickTool(Tool::Rule(RuleTool::Number))) />
            <Button look=Look::Tool icon=Icon::PLAY label=t!(line_play_test) on_press=|| editing().send(Intent::PlayTest) />
        </div>
    }
}

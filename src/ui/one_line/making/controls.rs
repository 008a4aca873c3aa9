//! The two rows under the board: the tools, and the options of the tool or the selection.

use leptos::prelude::*;

use super::{
    PLAY_TEST,
    bench::{act, bench},
};
use crate::{
    one_line::{
        Kind,
        making::{Action, Editor, Fill, Outline, Tool},
    },
    ui::{
        platform::navigate,
        widgets::{Button, Icon, Look, live, notify},
    },
};

const COPY: Icon = Icon("M9 9h11v11H9zM5.5 15H4V4h11v1.5");
const TURN: Icon = Icon("M19.5 4.5v5h-5M19.1 9.5a7.7 7.7 0 1 0 .3 4.5");
const CORNERS: Icon = Icon(
    "M10 3.5h4v4h-4zM3.5 16.5h4v4h-4zM16.5 16.5h4v4h-4zM10.8 7.5l-4.3 9M13.2 7.5l4.3 9M7.5 18.5h9",
);
const FINAL: Icon = Icon("M6 21V4M6 4.5h12l-3 4 3 4H6");
const SNAP: Icon = Icon("M9 4v16M15 4v16M4 9h16M4 15h16");

#[rustfmt::skip]
pub const TOOLS: [(Tool, &str, Icon); 5] = [
    (Tool::Select, "Select", Icon("M6 3.5l12.5 8.5-5.5 1.5-2.5 5.5z")),
    (Tool::Dot, "Dot", Icon("M12 5a7 7 0 1 0 0 14a7 7 0 1 0 0-14M12 11a1 1 0 1 0 0 2a1 1 0 1 0 0-2")),
    (Tool::Area(Fill::Shape), "Shape", Icon("M12 4l8 6-3 9.5H7L4 10z")),
    (Tool::Area(Fill::Red), "Red", Icon("M4.5 4.5h15v15h-15zM4.5 12L12 4.5M4.5 19.5l15-15M12 19.5l7.5-7.5")),
    (Tool::Start, "Start", Icon("M12 21c-4-4.5-6.5-7.5-6.5-11a6.5 6.5 0 0 1 13 0c0 3.5-2.5 6.5-6.5 11zM12 9.5v1")),
];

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
    Area { can_be_final: bool },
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
            (Tool::Area(_), _) if editor.sketch().is_empty() => Self::Outlines,
            (Tool::Area(_), _) => Self::Sketch,
            (Tool::Select, None) => Self::NothingSelected,
            (Tool::Select, Some(Kind::Dot { .. })) => Self::Dot,
            (Tool::Select, Some(_)) if editor.corner().is_some() => Self::Corner,
            (Tool::Select, Some(kind)) => Self::Area {
                can_be_final: matches!(kind, Kind::Shape { .. }),
            },
        }
    }

    fn view(self) -> Vec<AnyView> {
        let copy = || command("Duplicate", COPY, Action::Duplicate);
        let delete = || command("Delete", Icon::TRASH, Action::Delete);
        let snap = || {
            toggle(
                "Snap",
                SNAP,
                Action::ToggleSnapping,
                Box::new(Editor::is_snapping),
            )
        };
        match self {
            Self::NothingSelected => vec![hint("Tap something on the board to change it."), snap()],
            Self::Dot => vec![hint("Drag the dot or its handle."), copy(), delete()],
            Self::Area { can_be_final } => {
                let is_final = |editor: &Editor| editor.selection().is_some_and(|e| e.is_final());
                let mut row = vec![
                    toggle(
                        "Corners",
                        CORNERS,
                        Action::ToggleReshaping,
                        Box::new(Editor::is_reshaping),
                    ),
                    command("Turn", TURN, Action::Turn),
                ];
                if can_be_final {
                    row.push(toggle(
                        "Final",
                        FINAL,
                        Action::ToggleFinal,
                        Box::new(is_final),
                    ));
                }
                row.extend([copy(), delete()]);
                row
            }
            Self::Corner => vec![
                hint("Drag a corner, or a plus to add one."),
                command("Remove", Icon::TRASH, Action::Delete),
                command("Done", Icon::CHECK, Action::Escape),
            ],
            Self::Dots => vec![hint("Tap the board to add a dot."), snap()],
            Self::Outlines => Vec::from(Outline::ALL.map(|outline| {
                let is_picked = Box::new(move |editor: &Editor| editor.outline() == Some(outline));
                toggle(
                    outline.name(),
                    outline_icon(outline),
                    Action::PickOutline(outline),
                    is_picked,
                )
            })),
            Self::Sketch => vec![
                hint("Tap each corner, then the first again."),
                command("Cancel", Icon::CLOSE, Action::Escape),
                command("Finish", Icon::CHECK, Action::FinishSketch),
            ],
            Self::Start => vec![
                hint("Tap where the line should start."),
                command("No start", Icon::CLOSE, Action::ClearStart),
            ],
        }
    }
}

fn hint(text: &'static str) -> AnyView {
    view! { <p>{text}</p> }.into_any()
}

fn command(label: &'static str, icon: Icon, action: Action) -> AnyView {
    view! { <Button look=Look::Tool icon label on_press=move || act(action.clone()) /> }.into_any()
}

type IsOn = Box<dyn Fn(&Editor) -> bool + Send + Sync>;

fn toggle(label: &'static str, icon: Icon, action: Action, is_on: IsOn) -> AnyView {
    let pressed = Signal::derive(move || is_on(&bench().editor.read()));
    view! { <Button look=Look::Tool icon label pressed on_press=move || act(action.clone()) /> }
        .into_any()
}

pub fn play_test() {
    match untrack(|| bench().level()) {
        Ok(_) => navigate(PLAY_TEST),
        Err(cause) => notify(format!("There is nothing to play yet. {cause}")),
    }
}

pub fn controls() -> AnyView {
    let options = Memo::new(|_| Options::of(&bench().editor.read()));
    let tools = TOOLS.map(|(tool, label, icon)| {
        toggle(
            label,
            icon,
            Action::PickTool(tool),
            Box::new(move |editor| editor.tool() == tool),
        )
    });
    view! {
        <div class="toolbar editor-options" role="group" aria-label="Options">{live(move || options.get().view())}</div>
        <div class="toolbar editor-tools" role="group" aria-label="Tools">
            {Vec::from(tools)}
            <Button look=Look::Tool icon=Icon::PLAY label="Play" on_press=play_test />
        </div>
    }
    .into_any()
}

//! Each button of the toolbars: how it looks, when it is on, and what it asks for.

use leptos::prelude::*;

use super::Game;
use crate::{
    app::sudoku::board::{Intent, Mode, Tools},
    i18n::Words,
    sudoku::play::{Command, Highlight},
    ui::widgets::{Button, Icon, Look},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Undo,
    Redo,
    Hint,
    Check,
    /// A beginner's one switch between digits and notes.
    Notes,
    Layer(Mode),
    Tint,
    Strike,
    Highlight,
    Pairs,
    SelectMany,
    Fill,
    Auto,
    DigitFirst,
    Restart,
    /// Shows and hides the layers and the tools for marking.
    Marking,
}

impl Tool {
    fn icon(self) -> Icon {
        Icon(match self {
            Self::Undo => Icon::UNDO.0,
            Self::Redo => Icon::REDO.0,
            Self::Hint => Icon::HINT.0,
            Self::Check => Icon::CHECK.0,
            Self::Notes => Icon::EDIT.0,
            Self::Restart => Icon::RETRY.0,
            Self::Layer(Mode::Corner) => "M4 4h16v16H4zM7.5 7.5v1.5M16.5 7.5v1.5M7.5 15v1.5",
            Self::Layer(Mode::Notes) => "M4 4h16v16H4zM9 11v2M12 11v2M15 11v2",
            Self::Layer(Mode::Colour) => "M4 4h16v16H4zM4 12l8-8M4 20L20 4M12 20l8-8",
            Self::Layer(_) => "M4 4h16v16H4zM10 10l2.5-2v8",
            Self::Tint => "M12 3.5c3 4 6 7 6 11a6 6 0 0 1-12 0c0-4 3-7 6-11zM9 15a3 3 0 0 0 3 3",
            Self::Strike => "M15.5 5H9.5l-.7 5.5c4-1.5 7 .5 7 4s-4 5.5-7.5 3M4 20L20 4",
            Self::Highlight => {
                "M10.5 4a6.5 6.5 0 1 0 0 13a6.5 6.5 0 1 0 0-13M15.5 15.5L20 20M9.2 9l1.6-1.3v5.6"
            }
            Self::Pairs => "M7 8a4 4 0 1 0 0 8a4 4 0 1 0 0-8M17 8a4 4 0 1 0 0 8a4 4 0 1 0 0-8",
            Self::SelectMany => "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM16.5 13.5v6M13.5 16.5h6",
            Self::Fill => {
                "M4 4h16v16H4zM8 8h.1M12 8h.1M16 8h.1M8 12h.1M12 12h.1M16 12h.1M8 16h.1M12 16h.1M16 16h.1"
            }
            Self::Auto => "M10 6q1 7 7.5 7.5Q11 14 10 21q-1-7-7.5-7.5Q9 13 10 6zM18 3v5M15.5 5.5h5",
            Self::DigitFirst => "M4 4h16v16H4zM10 10l2.5-2v8",
            Self::Marking => "M12 4l9 4.5-9 4.5-9-4.5zM3 12.5l9 4.5 9-4.5M3 16.5l9 4.5 9-4.5",
        })
    }

    fn command(self) -> Option<Command> {
        Some(match self {
            Self::Undo => Command::Undo,
            Self::Redo => Command::Redo,
            Self::Hint => Command::Hint,
            Self::Check => Command::Check,
            Self::Notes | Self::Layer(Mode::Notes) => Command::ToggleNotes,
            Self::Layer(Mode::Corner) => Command::ToggleCorners,
            Self::Layer(Mode::Colour) => Command::ToggleColours,
            Self::Tint => Command::Tint,
            Self::Strike => Command::Strike,
            Self::Highlight => Command::Highlight,
            Self::Pairs => Command::HighlightPairs,
            Self::Fill => Command::FillNotes,
            Self::Auto => Command::ToggleCandidates,
            _ => return None,
        })
    }

    fn label(self) -> String {
        match self {
            Self::Layer(Mode::Corner) => t!(sudoku_tool_corner),
            Self::Layer(Mode::Colour) => t!(sudoku_tool_colour),
            Self::Layer(Mode::Digit) => t!(sudoku_tool_digit),
            Self::Tint => t!(sudoku_tool_tint),
            Self::Strike => t!(sudoku_tool_strike),
            Self::Highlight => t!(sudoku_tool_highlight),
            Self::Pairs => t!(sudoku_tool_pairs),
            Self::SelectMany => t!(sudoku_tool_select),
            Self::Fill => t!(sudoku_fill_notes),
            Self::Auto => t!(sudoku_auto_notes),
            Self::DigitFirst => t!(sudoku_digit_first),
            Self::Restart => t!(sudoku_restart),
            Self::Marking => t!(sudoku_tool_marking),
            _ => self.command().map(|it| it.words()).unwrap_or_default(),
        }
    }

    fn is_usable(self, tools: Tools) -> bool {
        match self {
            Self::Undo => tools.can_undo,
            Self::Redo => tools.can_redo,
            Self::Restart => tools.can_restart,
            Self::DigitFirst | Self::Marking => true,
            Self::Hint => tools.takes_input && tools.knows_rules,
            Self::Fill | Self::Auto | Self::Strike => tools.takes_notes && tools.knows_rules,
            Self::Check => tools.can_check,
            Self::SelectMany => tools.takes_input,
            Self::Layer(Mode::Digit | Mode::Colour) => tools.takes_input,
            _ => tools.takes_notes,
        }
    }

    /// None if it is no toggle.
    fn is_on(self, tools: Tools) -> Option<bool> {
        Some(match self {
            Self::Notes => tools.mode == Mode::Notes,
            Self::Layer(mode) => tools.mode == mode,
            Self::Tint => matches!(tools.mode, Mode::ChoosingTint | Mode::Tint(_)),
            Self::Strike => tools.mode == Mode::Strike,
            Self::Highlight => tools.mode == Mode::Highlight,
            Self::Pairs => tools.highlight == Some(Highlight::Pairs),
            Self::SelectMany => tools.is_adding,
            Self::Auto => tools.shows_auto_candidates,
            Self::DigitFirst => tools.is_digit_first,
            Self::Marking => tools.shows_marking_tools,
            _ => return None,
        })
    }

    fn intent(self) -> Option<Intent> {
        match self {
            Self::Layer(mode) => Some(Intent::ChooseMode(mode)),
            Self::SelectMany => Some(Intent::ToggleAdding),
            Self::DigitFirst => Some(Intent::ToggleDigitFirst),
            Self::Marking => Some(Intent::ToggleMarkingTools),
            _ => self.command().map(Intent::Command),
        }
    }
}

/// What every tool needs.
#[derive(Clone, Copy)]
pub struct Toolbox {
    pub game: Game,
    pub tools: Memo<Tools>,
    pub confirming_restart: RwSignal<bool>,
}

impl Toolbox {
    pub fn buttons(self, tools: &[Tool]) -> Vec<AnyView> {
        tools.iter().map(|&tool| self.button(tool)).collect()
    }

    fn button(self, tool: Tool) -> AnyView {
        let flag = move |read: fn(Tool, Tools) -> bool| {
            Signal::derive(move || read(tool, self.tools.get()))
        };
        let (icon, label) = (tool.icon(), tool.label());
        let disabled = flag(|tool, tools| !tool.is_usable(tools));
        let on_press = Callback::new(move |()| match tool.intent() {
            Some(intent) => self.game.send(intent),
            None => self.confirming_restart.set(true),
        });
        match tool.is_on(self.tools.get_untracked()) {
            Some(_) => {
                let pressed = flag(|tool, tools| tool.is_on(tools) == Some(true));
                view! { <Button look=Look::Tool icon label disabled pressed on_press /> }.into_any()
            }
            None => view! { <Button look=Look::Tool icon label disabled on_press /> }.into_any(),
        }
    }
}

//! A hint, or the finding of a check, shown over the controls so that the board stays in view.

use leptos::{html, prelude::*};

use super::table::Table;
use crate::{
    sudoku::{
        Cell,
        hint::{Hint, HintKind},
        play::{Action, Command, Unfolding},
    },
    ui::{
        sudoku::{counted, documents::game_is},
        widgets::{Button, Icon, Look, focus_soon, live},
    },
};

#[derive(Clone)]
pub enum Panel {
    Hint(Unfolding),
    /// How many digits are wrong.
    Mistakes(usize),
}

#[derive(Clone, Default, PartialEq)]
struct Words {
    title: String,
    text: String,
    /// In smaller type: the reason for a conclusion, and how to read a cell's name.
    aside: String,
    next: &'static str,
    lesson: Option<String>,
    /// Short enough to leave the pad free, for a player who needs no more.
    brief: bool,
}

impl Panel {
    fn words(&self) -> Words {
        match self {
            Self::Hint(Unfolding { hint, stage }) => Words {
                title: if *stage == 0 {
                    "Where to look".into()
                } else {
                    hint.title.clone()
                },
                text: hint.stages[*stage].text.clone(),
                aside: aside(hint, *stage),
                next: match (stage, hint.kind) {
                    (0, _) => "Show more",
                    (1, HintKind::Reveal) => "Reveal a cell",
                    (1, _) => "Show answer",
                    _ => "Apply",
                },
                lesson: hint
                    .lesson
                    .as_ref()
                    .filter(|_| *stage > 0)
                    .map(|id| format!("#/sudoku/techniques/{id}")),
                brief: *stage == 0,
            },
            Self::Mistakes(wrong) => Words {
                title: counted(*wrong, "wrong digit"),
                text: "You can go back to just before the first mistake, or look for it yourself."
                    .into(),
                next: "Go back",
                ..Words::default()
            },
        }
    }
}

fn aside(hint: &Hint, stage: usize) -> String {
    let reason = if stage == 2 { &hint.stages[1].text } else { "" };
    let text = &hint.stages[stage].text;
    match Cell::all().find(|cell| stage > 0 && text.contains(&cell.to_string())) {
        Some(cell) => format!(
            "{reason} ({cell} is row {}, column {}.)",
            cell.row() + 1,
            cell.column() + 1
        ),
        None => reason.into(),
    }
}

pub fn view(table: Table) -> AnyView {
    let words = Memo::new(move |_| {
        table
            .panel
            .read()
            .as_ref()
            .map(Panel::words)
            .unwrap_or_default()
    });
    let open =
        Memo::new(move |_| table.panel.read().is_some() && game_is(|game| game.pause().is_none()));
    live(move || open.get().then(|| sheet(table, words)))
}

fn sheet(table: Table, words: Memo<Words>) -> AnyView {
    let next = NodeRef::<html::Button>::new();
    focus_soon(move || next.get().map(Into::into));
    let go_on = move |_| {
        if matches!(table.panel.get_untracked(), Some(Panel::Mistakes(_))) {
            table.dismiss();
            table.act(Action::GoBack);
        } else {
            table.run(Command::Hint);
        }
    };
    let lesson = move || {
        let href = words.read().lesson.clone()?;
        Some(view! { <Button look=Look::Icon icon=Icon::HELP label="Learn this technique" href /> })
    };
    view! {
        <section class="sudoku-panel" class:brief=move || words.read().brief aria-label="Help with this board">
            <div class="words" id="sudoku-advice" tabindex="0" aria-live="polite">
                <h2>{live(move || words.read().title.clone())}</h2>
                <p>{live(move || words.read().text.clone())}</p>
                <p class="muted">{live(move || words.read().aside.clone())}</p>
            </div>
            <div class="row">
                <button type="button" class="button primary" aria-describedby="sudoku-advice" node_ref=next on:click=go_on>
                    {live(move || words.read().next)}
                </button>
                {live(lesson)}
                <Button look=Look::Icon icon=Icon::CLOSE label="Close" on_press=move || table.dismiss() />
            </div>
        </section>
    }
    .into_any()
}

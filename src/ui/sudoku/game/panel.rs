//! A hint, or the finding of a check, shown over the controls so that the board stays in view.

use leptos::{html, prelude::*};

use super::{Game, send_and_refocus};
use crate::{
    app::sudoku::board::{Intent, Panel},
    i18n::{
        Words,
        sudoku::{cell_name_meaning, hint_title},
    },
    sudoku::hint::{Hint, HintKind},
    ui::{
        sudoku::TECHNIQUES_HREF,
        widgets::{Button, Icon, Look, focus_soon},
    },
};

#[derive(Clone, Default, PartialEq)]
struct Text {
    title: String,
    body: String,
    /// In smaller type: the reason for a conclusion, and how to read a cell's name.
    aside: String,
    next: String,
    lesson: Option<String>,
    /// Short enough to leave the pad free, for a player who needs no more.
    is_brief: bool,
}

impl Text {
    fn of(panel: &Panel) -> Self {
        match panel {
            Panel::Hint(hint, 0) => Self {
                title: t!(sudoku_where_to_look),
                body: hint.stages[0].statement.words(),
                next: t!(sudoku_show_more),
                is_brief: true,
                ..Self::default()
            },
            Panel::Hint(hint, stage) => Self::of_later_stage(hint, *stage),
            Panel::Mistakes(count) => Self {
                title: t!(sudoku_wrong_digits, count = *count),
                body: t!(sudoku_wrong_digits_advice),
                next: t!(sudoku_go_back),
                ..Self::default()
            },
        }
    }

    fn of_later_stage(hint: &Hint, stage: usize) -> Self {
        let body = hint.stages[stage].statement.words();
        let (reason, next) = match (stage, hint.kind) {
            (1, HintKind::Reveal) => (String::new(), t!(sudoku_hint_reveal)),
            (1, _) => (String::new(), t!(sudoku_show_answer)),
            _ => (hint.stages[1].statement.words(), t!(sudoku_apply)),
        };
        Self {
            title: hint_title(hint.kind),
            aside: cell_name_meaning(reason, &body),
            body,
            next,
            lesson: match hint.kind {
                HintKind::Step(technique) => Some(format!("{TECHNIQUES_HREF}/{}", technique.id())),
                _ => None,
            },
            is_brief: false,
        }
    }
}

#[component]
pub fn HelpPanel(game: Game) -> impl IntoView {
    let is_open = game.select(|it| it.panel().is_some());
    move || is_open.get().then(|| view! { <OpenPanel game /> })
}

#[component]
fn OpenPanel(game: Game) -> impl IntoView {
    let panel = game.select(|it| it.panel().cloned());
    let text = Memo::new(move |_| panel.read().as_ref().map(Text::of).unwrap_or_default());
    let part = move |read: fn(Text) -> String| move || read(text.get());
    let next = NodeRef::<html::Button>::new();
    focus_soon(move || next.get().map(Into::into));
    let lesson = move || {
        text.get().lesson.map(
            |href| view! { <Button look=Look::Icon icon=Icon::HELP label=t!(sudoku_learn) href /> },
        )
    };
    view! {
        <section class="sudoku-panel" class:brief=move || text.read().is_brief aria-label=t!(sudoku_panel)>
            <div class="words" id="sudoku-advice" tabindex="0" aria-live="polite">
                <h2>{part(|it| it.title)}</h2>
                <p>{part(|it| it.body)}</p>
                <p class="muted">{part(|it| it.aside)}</p>
            </div>
            <div class="row">
                <button type="button" class="button primary" aria-describedby="sudoku-advice" node_ref=next
                    on:click=move |_| send_and_refocus(game, Intent::GoOn)>
                    {part(|it| it.next)}
                </button>
                {lesson}
                <Button look=Look::Icon icon=Icon::CLOSE label=t!(close) on_press=move || send_and_refocus(game, Intent::Dismiss) />
            </div>
        </section>
    }
}

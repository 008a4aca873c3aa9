//! Asking before a draft or a saved level is replaced.

use leptos::prelude::*;

use super::editing;
use crate::{
    app::one_line::editing::{Intent, Question},
    i18n::level_name,
    ui::widgets::{Button, Dialog, Look},
};

#[component]
pub fn SaveQuestion() -> impl IntoView {
    let editing = editing();
    let question = editing.select(|it| it.question().cloned());
    let open = RwSignal::new(false);
    Effect::new(move || open.set(question.read().is_some()));
    Effect::new(move |was_open: Option<bool>| {
        if !open.get() && was_open == Some(true) && question.get_untracked().is_some() {
            editing.send(Intent::Dismiss);
        }
        open.get()
    });
    let title = move || match question.get() {
        Some(Question::Overwrite(_, saved)) => {
            t!(line_overwrite_title, name = level_name(&saved.name))
        }
        _ => t!(line_unsaved_title),
    };
    let content = move || {
        let (text, cancel, safe, safe_choice): (_, _, _, fn() -> Intent) = match question.get()? {
            Question::Overwrite(..) => {
                (t!(line_overwrite), t!(cancel), t!(line_save_as_new), || {
                    Intent::SaveAsNew
                })
            }
            Question::UnsavedWork => {
                let name = editing.peek(|it| level_name(&it.editor().puzzle().name));
                (
                    t!(line_unsaved, name = name),
                    t!(line_keep_editing),
                    t!(line_save_it_first),
                    || Intent::SaveOrAsk,
                )
            }
        };
        Some(view! {
            <p>{text}</p>
            <div class="actions">
                <Button label=cancel on_press=move || editing.send(Intent::Dismiss) />
                <Button look=Look::Danger label=t!(line_replace) on_press=move || editing.send(Intent::Confirm) />
                <Button look=Look::Primary label=safe on_press=move || editing.send(safe_choice()) />
            </div>
        })
    };
    view! { <Dialog open title>{content}</Dialog> }
}

//! How to Play, and a screen's shortcuts.

use leptos::prelude::*;

use super::{Button, Dialog, Icon, Look};
use crate::platform::on_key;

/// The help button of a top bar, which `?` also presses. The children are the How to Play.
#[component]
pub fn Help(
    /// Keys, each with what it does. Without them, the children show the [`Shortcuts`].
    #[prop(optional, into)]
    shortcuts: Option<Signal<Vec<(String, String)>>>,
    /// For a screen that has to know.
    #[prop(optional)]
    open: RwSignal<bool>,
    children: ChildrenFn,
) -> impl IntoView {
    on_key(move |event| {
        let asked = event.key() == "?";
        if asked {
            open.set(true);
        }
        asked
    });
    view! {
        <Button look=Look::Icon icon=Icon::HELP label=t!(help_title) on_press=move || open.set(true) />
        <Dialog open title=t!(help_title)>
            {children()}
            {shortcuts.map(|rows| view! { <Shortcuts rows=rows.get() /> })}
        </Dialog>
    }
}

#[component]
pub fn Shortcuts(rows: Vec<(String, String)>) -> impl IntoView {
    let row = |(keys, effect): (String, String)| {
        view! { <div><dt>{effect}</dt><dd><kbd>{keys}</kbd></dd></div> }
    };
    view! {
        <h3>{t!(help_shortcuts)}</h3>
        <dl class="facts">{rows.into_iter().map(row).collect_view()}</dl>
    }
}

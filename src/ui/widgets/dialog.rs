//! Native modal dialogs. The browser keeps focus inside one, and gives it back afterwards.

use leptos::{ev::PointerEvent, html, prelude::*};

use super::{Button, Icon, Look};

/// A sheet on a phone, a card on a wide screen. Its content exists only while it is open.
#[component]
pub fn Dialog(
    open: RwSignal<bool>,
    #[prop(into)] title: TextProp,
    children: ChildrenFn,
) -> impl IntoView {
    let element = NodeRef::<html::Dialog>::new();
    let wanted = Memo::new(move |_| open.get());
    // Content comes before opening and goes after closing, so that focus has somewhere to be.
    let filled = RwSignal::new(false);
    Effect::new(move || match (element.get(), wanted.get()) {
        (Some(_), true) => filled.set(true),
        (Some(dialog), false) => {
            dialog.close();
            filled.set(false);
        }
        (None, _) => {}
    });
    let name = title.clone();
    let content = move || {
        filled.get().then(|| {
            Effect::new(move || drop(element.get_untracked().map(|dialog| dialog.show_modal())));
            let title = title.clone();
            view! {
                <div class="dialog-head">
                    <h2 tabindex="-1" autofocus>{move || title.get().to_string()}</h2>
                    <Button look=Look::Icon icon=Icon::CLOSE label=t!(close) on_press=move || open.set(false) />
                </div>
                <div class="dialog-body stack">{untrack(|| children())}</div>
            }
        })
    };
    let close_from_backdrop = move |event: PointerEvent| {
        if event.target() == event.current_target() {
            open.set(false);
        }
    };
    // `close` arrives late, by when the dialog may have been opened again.
    let closed = move |_| {
        if element
            .try_get_untracked()
            .flatten()
            .is_some_and(|dialog| !dialog.open())
            && filled.get_untracked()
        {
            open.try_set(false);
        }
    };
    view! {
        <dialog node_ref=element aria-label=move || name.get().to_string() on:close=closed on:pointerdown=close_from_backdrop>
            {content}
        </dialog>
    }
}

/// Asks before something that cannot be undone.
#[component]
pub fn Confirm(
    open: RwSignal<bool>,
    #[prop(into)] title: TextProp,
    /// What will be lost, and what is safe.
    #[prop(into)]
    message: TextProp,
    /// The label of the button that goes ahead, as a verb.
    #[prop(into)]
    action: String,
    #[prop(into)] on_confirm: Callback<()>,
) -> impl IntoView {
    let confirm = move || {
        open.set(false);
        on_confirm.run(());
    };
    view! {
        <Dialog open title>
            <p>{message.get().to_string()}</p>
            <div class="actions">
                <Button label=t!(cancel) on_press=move || open.set(false) />
                <Button look=Look::Danger label=action.clone() on_press=confirm />
            </div>
        </Dialog>
    }
}

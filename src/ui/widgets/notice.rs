//! Short messages that any code can raise.

use leptos::{html, prelude::*};

use super::{Button, Dialog, Icon, Look};
use crate::platform::{Task, with_app_owner};

const NOTICE_MILLIS: u32 = 3500;
const WARNING_MILLIS: u32 = 12_000;

#[derive(Clone, Copy)]
struct Messages {
    notice: RwSignal<String>,
    warning: RwSignal<String>,
    announcement: RwSignal<String>,
    to_copy: RwSignal<String>,
    copying: RwSignal<bool>,
    expiry: Task,
}

thread_local! {
    static MESSAGES: Messages = with_app_owner(|| Messages {
        notice: RwSignal::default(),
        warning: RwSignal::default(),
        announcement: RwSignal::default(),
        to_copy: RwSignal::default(),
        copying: RwSignal::default(),
        expiry: Task::new(),
    });
}

fn messages() -> Messages {
    MESSAGES.with(|messages| *messages)
}

impl Messages {
    fn clear(self) {
        self.notice.set(String::new());
        self.warning.set(String::new());
    }

    fn show(self, slot: RwSignal<String>, text: String, millis: u32) {
        self.clear();
        slot.set(text);
        self.expiry.after(millis, move || self.clear());
    }
}

/// Shows a passing confirmation. It never hides a warning.
pub fn notify(text: impl Into<String>) {
    if messages().warning.read_untracked().is_empty() {
        messages().show(messages().notice, text.into(), NOTICE_MILLIS);
    }
}

/// Shows that something failed.
pub fn warn(text: impl Into<String>) {
    messages().show(messages().warning, text.into(), WARNING_MILLIS);
}

/// Tells a screen reader, and shows nothing.
pub fn announce(text: impl Into<String>) {
    let mut text = text.into();
    let announcement = messages().announcement;
    // The same words twice are no change to a live region, and would go unread.
    if *announcement.read_untracked() == text {
        text.push('\u{a0}');
    }
    announcement.set(text);
}

/// Shows text for the player to copy, where the clipboard is closed to us.
pub fn offer_to_copy(text: String) {
    messages().to_copy.set(text);
    messages().copying.set(true);
}

/// Where the messages appear. The shell mounts it once.
#[component]
pub fn Notices() -> impl IntoView {
    let Messages {
        notice,
        warning,
        announcement,
        to_copy,
        copying,
        ..
    } = messages();
    let layer = NodeRef::<html::Div>::new();
    // Showing the popover afresh lifts it above any dialog that has opened since.
    Effect::new(move || {
        notice.track();
        warning.track();
        if let Some(layer) = layer.get() {
            drop((layer.hide_popover(), layer.show_popover()));
        }
    });
    let shown_warning = move || {
        Some(warning.get()).filter(|text| !text.is_empty()).map(|text| {
            view! {
                <div class="toast warning" role="alert">
                    <span>{text}</span>
                    <Button look=Look::Icon icon=Icon::CLOSE label=t!(dismiss) on_press=|| messages().clear() />
                </div>
            }
        })
    };
    view! {
        <div class="toasts" popover="manual" node_ref=layer>
            <div class="toast" aria-live="polite">{move || notice.get()}</div>
            {shown_warning}
        </div>
        <div class="visually-hidden" aria-live="polite" data-announcer="">{move || announcement.get()}</div>
        <Dialog open=copying title=move || { copying.track(); t!(copy_title) }>
            <textarea readonly rows="4" aria-label=t!(copy_label)>{to_copy.get()}</textarea>
        </Dialog>
    }
}

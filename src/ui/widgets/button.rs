//! Buttons, and links that look like them.

use leptos::{either::Either, prelude::*};

use super::Icon;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Look {
    #[default]
    Plain,
    /// The one thing that the player most likely wants.
    Primary,
    Danger,
    /// No outline.
    Quiet,
    /// Only the icon shows. The label is its name and its tooltip.
    Icon,
    /// An icon over a small label, for a game's `.toolbar`.
    Tool,
}

impl Look {
    fn class(self) -> &'static str {
        match self {
            Self::Plain => "button",
            Self::Primary => "button primary",
            Self::Danger => "button danger",
            Self::Quiet => "button quiet",
            Self::Icon => "button quiet icon-only",
            Self::Tool => "button quiet tool",
        }
    }
}

/// A button with `on_press`, or a link with `href`.
#[component]
pub fn Button(
    #[prop(into)] label: TextProp,
    #[prop(optional)] look: Look,
    #[prop(optional)] icon: Option<Icon>,
    #[prop(optional, into)] on_press: Option<Callback<()>>,
    #[prop(optional, into)] href: Option<String>,
    /// The button stays focusable, so that disabling it does not strand the keyboard.
    #[prop(optional, into)]
    disabled: Option<Signal<bool>>,
    /// Makes it a toggle.
    #[prop(optional, into)]
    pressed: Option<Signal<bool>>,
) -> impl IntoView {
    let tooltip = (look == Look::Icon).then(|| label.clone());
    let tooltip = tooltip.map(|label| move || label.get().to_string());
    let content = view! { {icon.map(Icon::view)} <span class="label">{move || label.get().to_string()}</span> };
    if let Some(href) = href {
        return Either::Left(view! { <a class=look.class() href=href title=tooltip>{content}</a> });
    }
    let state = |flag: Option<Signal<bool>>| {
        flag.map(|flag| move || if flag.get() { "true" } else { "false" })
    };
    let press = move |_| {
        if let Some(on_press) = on_press
            && disabled.is_none_or(|disabled| disabled.try_get_untracked() == Some(false))
        {
            on_press.try_run(());
        }
    };
    Either::Right(view! {
        <button type="button" class=look.class() title=tooltip aria-disabled=state(disabled) aria-pressed=state(pressed) on:click=press>
            {content}
        </button>
    })
}

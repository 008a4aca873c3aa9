//! What the screen says about the puzzle: the prompt, the moves so far and the tags.

use leptos::prelude::*;

use crate::{
    chess::play::{Action, Outcome, Session, Tone},
    common::streak::Game,
    ui::{
        chess::{board::picture, mode::Mode, table::Table},
        today::ShareDaily,
        widgets::{Button, Icon, live},
    },
};

/// The one thing on offer beside the prompt.
#[derive(Clone, Copy, Default, PartialEq)]
enum Offer {
    #[default]
    Nothing,
    WhyNot,
    Resume,
    AnotherDefence,
    Share,
}

impl Offer {
    fn of(session: &Session) -> Self {
        if session.can_ask_why_not() {
            Self::WhyNot
        } else if session.is_refuting() {
            Self::Resume
        } else if session.has_another_defence() {
            Self::AnotherDefence
        } else if session.outcome() == Some(Outcome::Solved) {
            Self::Share
        } else {
            Self::Nothing
        }
    }

    fn view(self, table: Table) -> Option<AnyView> {
        let (label, action) = match (self, table.mode()) {
            (Self::WhyNot, _) => ("Why not?", Action::WhyNot),
            (Self::Resume, _) => ("Back to the puzzle", Action::Resume),
            (Self::AnotherDefence, _) => ("Try another defence", Action::AnotherDefence),
            (Self::Share, Mode::Daily(day)) => {
                let detail = untrack(|| table.read(Session::summary));
                return Some(view! { <ShareDaily game=Game::Chess day detail /> }.into_any());
            }
            _ => return None,
        };
        Some(view! { <Button label on_press=move || table.act(action.clone()) /> }.into_any())
    }
}

pub fn prompt(table: Table) -> AnyView {
    let prompt = Memo::new(move |_| table.read(Session::prompt));
    let offer = Memo::new(move |_| table.read(Offer::of));
    let class = move || match prompt.read().tone {
        Tone::Neutral => "chess-prompt",
        Tone::Right => "chess-prompt right",
        Tone::Wrong => "chess-prompt wrong",
    };
    let king = move || table.read(|session| Some(picture(session.puzzle().player().king())));
    let emblem = move || match prompt.read().tone {
        Tone::Neutral => king()
            .map(|king| view! { <img alt="" src=king /> })
            .into_any(),
        Tone::Right => Icon::CHECK.view().into_any(),
        Tone::Wrong => Icon::CLOSE.view().into_any(),
    };
    let heading = move || Some(prompt.read().heading.clone()).filter(|heading| !heading.is_empty());
    view! {
        <section class=class aria-label="What to do">
            <span class="emblem">{live(emblem)}</span>
            // A long hint or task scrolls, so the keyboard has to be able to reach it.
            <div class="words" tabindex="0">
                <h2>{live(move || heading().unwrap_or_else(|| "Setting up…".into()))}</h2>
                <p>{live(move || prompt.read().detail.clone())}</p>
            </div>
            {live(move || offer.get().view(table))}
        </section>
    }
    .into_any()
}

pub fn score_sheet(table: Table) -> AnyView {
    let moves = Memo::new(move |_| table.read(Session::score_sheet));
    let tags = Memo::new(move |_| table.read(Session::tags));
    let entry = move |(count, text): (usize, String)| {
        view! {
            <button
                type="button"
                disabled=move || !table.read(Session::is_finished)
                aria-current=move || (table.read(Session::viewed) == count).then_some("step")
                on:click=move |_| table.act(Action::View(count))
            >
                {text}
            </button>
        }
    };
    let begun = Memo::new(move |_| !moves.read().is_empty());
    let line = move || match table.mode() {
        Mode::Theme(theme) if !begun.get() => {
            view! { <small>{crate::i18n::chess::theme_description(theme)}</small> }.into_any()
        }
        _ => {
            let entries = move || (1..).zip(moves.get()).map(entry).collect_view();
            view! { <div class="moves">{live(entries)}</div> }.into_any()
        }
    };
    view! {
        <div class="chess-sheet" role="group" aria-label="Moves and themes" tabindex="0">
            {live(line)}
            {live(move || tag_list(tags.get()))}
        </div>
    }
    .into_any()
}

pub fn tag_list(tags: Vec<String>) -> AnyView {
    let tags = tags
        .into_iter()
        .map(|tag| view! { <li class="badge">{crate::i18n::chess::tag(&tag)}</li> })
        .collect_view();
    view! { <ul class="chess-tags">{tags}</ul> }.into_any()
}

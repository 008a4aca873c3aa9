//! The panel that reads out a hint a page at a time. It covers the controls, and never the board.

use leptos::{html, prelude::*};

use super::lesson_href;
use crate::{
    i18n::{
        Words,
        sudoku::{cell_name_meaning, hint_title, skipped_steps},
    },
    sudoku::{
        coach::Page,
        hint::{Hint, HintKind},
    },
    ui::widgets::{Button, Icon, Look, copy, focus_soon},
};

pub const COPY: Icon = Icon("M9 9h11v11H9zM15 9V4H4v11h5");
pub const SKIP: Icon = Icon("M6 5l7 7-7 7M18 5v14");

/// In characters: past the first the type is smaller, and past the second nothing is said twice.
const LONG: usize = 170;
const TOO_LONG_TO_REPEAT: usize = 360;

#[derive(Clone, Copy, PartialEq)]
pub enum Press {
    Next,
    Back,
    /// Passes over the rest of a chain.
    Answer,
    Close,
}

#[derive(Clone, Default, PartialEq)]
pub struct Advice {
    pub title: String,
    pub body: String,
    /// The reason for a conclusion, which the page before has given.
    pub repeated: String,
    /// In smaller type.
    pub aside: String,
    pub eureka: Option<String>,
    /// The label of the main button.
    pub next: String,
    pub lesson: Option<String>,
    /// Nothing, if there are no pages to turn.
    pub can_go_back: Option<bool>,
    pub is_in_chain: bool,
    /// Short enough to leave the pad free, for a player who needs no more.
    pub is_brief: bool,
}

impl Advice {
    pub fn of_hint(hint: &Hint, number: usize) -> Self {
        let (page, links) = (Page::at(hint, number), Page::links(hint));
        let [look, pattern, conclusion] = hint.stages.each_ref().map(|it| &it.statement);
        let mut advice = Self {
            title: hint_title(hint.kind),
            next: t!(sudoku_show_answer),
            lesson: match hint.kind {
                HintKind::Step(technique) => Some(lesson_href(technique)),
                _ => None,
            },
            can_go_back: Some(number > Page::PATTERN),
            is_in_chain: !links.is_empty() && page != Page::Conclusion,
            ..Self::default()
        };
        match page {
            Page::Look => {
                return Self {
                    title: t!(sudoku_where_to_look),
                    body: look.words(),
                    next: t!(sudoku_show_more),
                    is_brief: true,
                    ..Self::default()
                };
            }
            Page::Pattern => {
                advice.body = pattern.words();
                let skipped = skipped_steps(hint).unwrap_or_default();
                advice.aside = cell_name_meaning(skipped, &advice.body);
                if hint.kind == HintKind::Reveal {
                    advice.next = t!(sudoku_hint_reveal);
                } else if !links.is_empty() {
                    advice.next = t!(sudoku_first_link);
                }
            }
            Page::Link(index) => {
                advice.body = links[index].words();
                advice.aside = link_caption(hint, index);
                if index + 1 < links.len() {
                    advice.next = t!(sudoku_next_link);
                }
            }
            Page::Conclusion => {
                advice.body = conclusion.words();
                advice.aside = cell_name_meaning(String::new(), &advice.body);
                (advice.eureka, advice.next) = (hint.eureka(), t!(sudoku_apply));
                let reason = pattern.words();
                if links.is_empty()
                    && advice.length() + reason.chars().count() <= TOO_LONG_TO_REPEAT
                {
                    advice.repeated = reason;
                }
            }
        }
        advice
    }

    fn length(&self) -> usize {
        let parts = [&self.body, &self.repeated, &self.aside].into_iter();
        parts.chain(&self.eureka).map(|it| it.chars().count()).sum()
    }
}

/// Such as "Link 2 of 5 is weak, and drawn dashed."
pub fn link_caption(hint: &Hint, index: usize) -> String {
    let links = Page::links(hint);
    let kind = if links[index].is_strong() {
        "strong"
    } else {
        "weak"
    };
    t!(
        sudoku_link_caption,
        number = index + 1,
        count = links.len(),
        kind = kind
    )
}

#[component]
pub fn AdvicePanel(
    advice: Memo<Advice>,
    label: String,
    on_press: Callback<Press>,
    #[prop(default = true)] can_close: bool,
) -> impl IntoView {
    let part = move |read: fn(&Advice) -> &str| move || read(&advice.read()).to_owned();
    let next = NodeRef::<html::Button>::new();
    focus_soon(move || next.get().map(Into::into));
    let icons = Memo::new(move |_| {
        let it = advice.read();
        (
            it.can_go_back.is_some(),
            it.is_in_chain,
            it.eureka.clone(),
            it.lesson.clone(),
        )
    });
    let press = move |press| {
        // The button may be about to go, and the keyboard's focus with it.
        drop(
            next.get_untracked()
                .filter(|_| press == Press::Answer)
                .map(|it| it.focus()),
        );
        on_press.run(press);
    };
    let icon = |icon, label: String, on_press: Callback<()>| view! { <Button look=Look::Icon icon label on_press /> };
    let is_at_start = Signal::derive(move || advice.read().can_go_back != Some(true));
    let back = move || {
        view! {
            <Button look=Look::Icon icon=Icon::BACK label=t!(sudoku_previous) disabled=is_at_start on_press=move || press(Press::Back) />
        }
    };
    let others = move || {
        let (_, is_in_chain, eureka, lesson) = icons.get();
        let skip = is_in_chain.then(|| {
            icon(
                SKIP,
                t!(sudoku_skip_to_answer),
                Callback::new(move |()| press(Press::Answer)),
            )
        });
        let copying = eureka.map(|line| {
            icon(
                COPY,
                t!(sudoku_copy_eureka),
                Callback::new(move |()| copy(line.clone())),
            )
        });
        let lesson = lesson.map(
            |href| view! { <Button look=Look::Icon icon=Icon::HELP label=t!(sudoku_learn) href /> },
        );
        (skip.or(copying), lesson)
    };
    let has_pages = Memo::new(move |_| icons.read().0);
    let class = move || match &*advice.read() {
        it if it.is_brief => "sudoku-panel brief",
        it if it.length() > LONG => "sudoku-panel long",
        _ => "sudoku-panel",
    };
    view! {
        <section class=class aria-label=label>
            <div class="words" id="sudoku-advice" tabindex="0" aria-live="polite">
                <h2>{part(|it| &it.title)}</h2>
                <p>{part(|it| &it.body)}</p>
                <p class="muted repeated" hidden=move || advice.read().repeated.is_empty()>{part(|it| &it.repeated)}</p>
                <code class="sudoku-eureka" hidden=move || advice.read().eureka.is_none()>{part(|it| it.eureka.as_deref().unwrap_or_default())}</code>
                <p class="muted">{part(|it| &it.aside)}</p>
            </div>
            <div class="row">
                <button type="button" class="button primary" aria-describedby="sudoku-advice" node_ref=next
                    on:click=move |_| press(Press::Next)>
                    {part(|it| &it.next)}
                </button>
                {move || has_pages.get().then(back)}
                {others}
                {can_close.then(|| icon(Icon::CLOSE, t!(close), Callback::new(move |()| press(Press::Close))))}
            </div>
        </section>
    }
}

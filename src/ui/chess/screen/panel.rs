//! What the screen says about the puzzle: where the player stands, the prompt, the moves and the tags.

use leptos::prelude::*;

use super::Screen;
use crate::{
    app::{
        chess::{
            Mode,
            play::{Offer, Play, Standing},
        },
        daily::Game,
    },
    chess::play::{Action, Mark, Outcome, Prompt, Session},
    i18n::{self, DayStyle, Words},
    ui::{
        chess::{
            board::picture,
            moves::{shown_text, with_figurines},
        },
        today::{DailyResult, ShareDaily},
        widgets::{Button, Icon},
    },
};

const FILTER: Icon = Icon("M4 5h16l-6 7.5V19l-4-2v-4.5z");
/// What fits beside the standing on the narrowest phone.
const ONE_LINE_CHARS: usize = 16;

/// While a solved daily is played again, its result takes the whole line.
#[component]
pub(super) fn StatusLine(screen: Screen) -> impl IntoView {
    let deal = screen.play.select(|play| play.deals);
    let title = Memo::new(move |_| {
        deal.with(|_| ());
        let title = |it: &Session| i18n::chess::puzzle_title(it.puzzle().definition());
        (screen.play).peek(|play| play.session().map(title).unwrap_or_default())
    });
    let replayed = (screen.play).select(|play| {
        (play.won_daily())
            .filter(|_| play.session().and_then(Session::outcome) != Some(Outcome::Solved))
    });
    let standing = screen.after_board(Play::standing);
    view! {
        <p class="chess-status" class:long-title=move || { title.read().text.chars().count() > ONE_LINE_CHARS }>
            <span>
                {move || replayed.get().map(|day| view! { <DailyResult game=Game::Chess day /> })}
                {move || replayed.get().is_none().then(|| shown_text(title.get()))}
            </span>
            <strong>{move || standing.get().filter(|_| replayed.get().is_none()).map(standing_in_words)}</strong>
        </p>
    }
}

fn standing_in_words(standing: Standing) -> String {
    match standing {
        Standing::Place { number, count } => {
            t!(chess_standing_place, number = number, count = count)
        }
        Standing::Rating(rating, None) => t!(chess_standing_rating, rating = rating.words()),
        Standing::Rating(rating, Some(change)) => {
            t!(
                chess_standing_rating_change,
                rating = rating.words(),
                change = format!("{change:+}")
            )
        }
        Standing::Due(count) => t!(chess_standing_due, count = count),
        Standing::Theme(score) => score.words(),
        Standing::Day(day) => i18n::day(day, DayStyle::WithWeekday),
    }
}

#[component]
pub(super) fn PromptPanel(screen: Screen) -> impl IntoView {
    let prompt = screen.after_board(Play::prompt);
    let (offer, won_daily) = (
        screen.after_board(Play::offer),
        screen.after_board(Play::won_daily),
    );
    let king = screen.session(|session| Some(picture(session.puzzle().player().king())));
    let class = move || match prompt.read().as_ref().and_then(Prompt::mark) {
        None => "chess-prompt",
        Some(Mark::Right) => "chess-prompt right",
        Some(Mark::Wrong) => "chess-prompt wrong",
    };
    let is_a_hint = move || prompt.read().as_ref().is_some_and(Prompt::is_a_hint);
    let heading =
        move || (prompt.read().as_ref()).map_or_else(|| t!(chess_setting_up), i18n::chess::heading);
    let detail = move || (prompt.read().as_ref().map(i18n::chess::detail)).unwrap_or_default();
    let form = screen.after_board(Play::form);
    let button = move |offer: Offer| {
        let label = match offer {
            Offer::WhyNot => t!(chess_why_not),
            Offer::Punishment => t!(mistakes_show_punishment),
            Offer::Resume => t!(chess_back_to_puzzle),
            Offer::AnotherDefence => t!(chess_another_defence),
        };
        view! { <Button label on_press=move || screen.act(offer.action()) /> }
    };
    view! {
        <section class=class data-hint=is_a_hint aria-label=t!(chess_prompt_label)>
            <span class="emblem">
                <img alt="" src=move || king.get() />
                {Icon::CHECK.view()}
                {Icon::CLOSE.view()}
            </span>
            // A long hint or task scrolls, so the keyboard has to be able to reach it.
            <div class="words" tabindex="0">
                <h2>{move || with_figurines(&heading())}</h2>
                <p>{move || shown_text(i18n::chess::Text::of_prompt(prompt.read().as_ref(), detail()))}</p>
                <small class="comparison">{move || form.get().map(|it| it.words())}</small>
            </div>
            {move || offer.get().map(button)}
            {move || won_daily.get().map(|day| view! { <ShareDaily game=Game::Chess day /> })}
        </section>
    }
}

#[component]
pub(super) fn ScoreSheet(screen: Screen) -> impl IntoView {
    let (moves, tags) = (
        screen.settled(Session::score_sheet),
        screen.settled(Session::tags),
    );
    let (finished, viewed) = (
        screen.settled(Session::is_finished),
        screen.settled(Session::viewed),
    );
    let entry = move |(count, text): (usize, String)| {
        view! {
            <button
                type="button"
                disabled=move || !finished.get()
                aria-current=move || (viewed.get() == count).then_some("step")
                on:click=move |_| screen.act(Action::View(count))
            >
                {with_figurines(&text)}
            </button>
        }
    };
    let filter = screen.play.select(|play| play.filter().clone());
    let filter_button = move || {
        let filter = Some(filter.read().words()).filter(|words| !words.is_empty())?;
        Some(view! {
            <button type="button" class="chess-filter" aria-label=t!(chess_filter_shown, filter = &filter) on:click=move |_| screen.listing.set(true)>
                {FILTER.view()} {filter.clone()}
            </button>
        })
    };
    // A theme explains itself until the first move.
    let description = match screen.mode() {
        Mode::Theme(theme) => Some(i18n::chess::theme_description(theme)),
        _ => None,
    };
    let has_description = description.is_some();
    let describes = move || has_description && moves.read().is_empty();
    view! {
        <div class="chess-sheet" role="group" aria-label=t!(chess_sheet_label) tabindex="0">
            {description.map(|text| view! { <small hidden=move || !describes()>{text}</small> })}
            <div class="moves" hidden=describes>{filter_button} {move || (1..).zip(moves.get()).map(entry).collect_view()}</div>
            {move || view! { <Tags tags=tags.get() /> }}
        </div>
    }
}

#[component]
pub(super) fn Tags(tags: Vec<String>) -> impl IntoView {
    let badge = |tag: String| view! { <li class="badge">{i18n::chess::tag(&tag)}</li> };
    view! { <ul class="chess-tags">{tags.into_iter().map(badge).collect_view()}</ul> }
}

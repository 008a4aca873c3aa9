//! What a wide screen has room for beside the board: the moves, the themes and the latest results.

use leptos::prelude::*;

use super::{Screen, panel::ScoreSheet};
use crate::{
    chess::{Theme, play::Session, runs::Verdict, trainer::Trainer},
    i18n::{self, Words},
    ui::{chess::runs::verdict_icon, saved::Saved},
};

const TRIES_SHOWN: usize = 12;

#[component]
pub(super) fn Aside(screen: Screen) -> impl IntoView {
    let has_moves = screen.settled(|it| !it.score_sheet().is_empty());
    let tags = screen.settled(Session::tags);
    let explained = |tag: &String| {
        let theme = Theme::from_tag(tag)?;
        Some(view! { <dt>{theme.words()}</dt><dd>{i18n::chess::theme_description(theme)}</dd> })
    };
    view! {
        <div class="chess-beside">
            <h2>{t!(chess_aside_moves)}</h2>
            <p class="muted" hidden=move || has_moves.get()>{t!(chess_aside_no_moves)}</p>
            <ScoreSheet screen />
            <dl>{move || Vec::from_iter(tags.read().iter().filter_map(explained))}</dl>
            {latest_tries}
        </div>
    }
}

fn latest_tries() -> Option<impl IntoView> {
    let wins = Saved::<Trainer>::open(Trainer::KEY).with_or_default(|record| {
        let latest = record.recent_tries().rchunks(TRIES_SHOWN).next()?;
        Some(Vec::from_iter(latest.iter().map(|first| first.won)))
    })?;
    let won = wins.iter().filter(|&&won| won).count();
    let label = t!(chess_theme_score, won = won, tried = wins.len());
    let mark = |won| {
        verdict_icon(if won {
            Verdict::Solved
        } else {
            Verdict::Missed
        })
    };
    Some(view! {
        <footer>
            <h2>{t!(chess_aside_tries)}</h2>
            <div role="img" aria-label=label>{wins.into_iter().map(mark).collect_view()}</div>
        </footer>
    })
}

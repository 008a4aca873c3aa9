//! Home: today's puzzles, and a card for each game.

use leptos::prelude::*;

use super::{
    GAMES,
    data::BackupReminder,
    install::{OfflineStatus, UpdateOffer},
};
use crate::ui::{
    game::Game,
    today::TodayStrip,
    widgets::{Button, Icon, Look},
};

#[component]
pub fn Home() -> impl IntoView {
    document().set_title(&t!(app_name));
    view! {
        <main class="home">
            <header class="masthead">
                <img src="icons/mark.svg" alt="" width="40" height="40" />
                <h1 tabindex="-1">{t!(app_name)}</h1>
                <Button look=Look::Icon icon=Icon::CHART label=t!(progress_title) href="#/progress" />
                <Button look=Look::Icon icon=Icon::SETTINGS label=t!(settings_title) href="#/settings" />
            </header>
            <UpdateOffer />
            <TodayStrip />
            <div class="game-cards">{GAMES.iter().map(|game| view! { <GameCard game /> }).collect_view()}</div>
            <BackupReminder />
            <footer class="colophon">
                <OfflineStatus />
                <Button look=Look::Quiet label=t!(about_title) href="#/about" />
            </footer>
        </main>
    }
}

#[component]
fn GameCard(game: &'static Game) -> impl IntoView {
    let summary = Memo::new(|_| (game.summary)());
    let verb = move || match summary.read().started {
        true => t!(home_continue),
        false => t!(home_play),
    };
    let label = move || match summary.read().started {
        true => t!(home_continue_game, game = (game.name)()),
        false => t!(home_play_game, game = (game.name)()),
    };
    view! {
        <article class="game-card" data-game=game.slug>
            <div class="miniature" aria-hidden="true">{(game.miniature)()}</div>
            <h2>{(game.name)()}</h2>
            <p>{move || summary.read().status.clone()}</p>
            <a class="button primary" href=move || summary.read().href.clone() aria-label=label>{verb}</a>
            <a class="button quiet game-more" href=game.front aria-label=t!(home_more_of, game = (game.name)())>
                {t!(home_more)} {Icon::FORWARD.view()}
            </a>
        </article>
    }
}

//! Home: a card for each game, and today's puzzles.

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
                <Button look=Look::Icon icon=Icon::SETTINGS label=t!(settings_title) href="#/settings" />
            </header>
            <UpdateOffer />
            <BackupReminder />
            <div class="game-cards">{GAMES.iter().map(|game| view! { <GameCard game /> }).collect_view()}</div>
            <TodayStrip />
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
    let link = |(label, href): (String, &'static str)| view! { <a href=href>{label}</a> };
    view! {
        <article class="game-card" data-game=game.slug>
            <div class="miniature" aria-hidden="true">{(game.miniature)()}</div>
            <h2>{(game.name)()}</h2>
            <p>{move || summary.read().status.clone()}</p>
            <a class="button primary" href=move || summary.read().href.clone() aria-label=label>{verb}</a>
            <nav aria-label=(game.name)()>{(game.links)().into_iter().map(link).collect_view()}</nav>
        </article>
    }
}

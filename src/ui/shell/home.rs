//! Home: a card for each game, and today's puzzles.

use leptos::prelude::*;

use super::{GAMES, Game, install};
use crate::ui::{
    today,
    widgets::{Button, Icon, Look, live},
};

#[component]
pub fn Home() -> impl IntoView {
    document().set_title("Triptych");
    view! {
        <main class="home">
            <header class="masthead">
                <img src="icons/mark.svg" alt="" width="40" height="40" />
                <h1 tabindex="-1">"Triptych"</h1>
                <Button look=Look::Icon icon=Icon::SETTINGS label="Settings" href="#/settings" />
            </header>
            <install::UpdateOffer />
            <div class="game-cards">{GAMES.iter().map(card).collect_view()}</div>
            {today::strip()}
            <footer class="colophon">
                <install::OfflineStatus />
                <Button look=Look::Quiet label="About" href="#/about" />
            </footer>
        </main>
    }
}

fn card(game: &'static Game) -> impl IntoView {
    let summary = Memo::new(|_| (game.summary)());
    let verb = move || {
        if summary.read().started {
            "Continue"
        } else {
            "Play"
        }
    };
    let link = |&(label, href): &(&'static str, &'static str)| view! { <a href=href>{label}</a> };
    view! {
        <article class="game-card" data-game=game.slug>
            <div class="miniature" aria-hidden="true">{(game.miniature)()}</div>
            <h2>{game.name}</h2>
            <p>{live(move || summary.read().status.clone())}</p>
            <a class="button primary" href=move || summary.read().href.clone() aria-label=move || format!("{} {}", verb(), game.name)>
                {live(verb)}
            </a>
            <nav aria-label=game.name>{game.links.iter().map(link).collect_view()}</nav>
        </article>
    }
}

//! How much there is of each game: on this device, in a backup, or new from a merge.

use leptos::prelude::*;

use crate::{
    app::{backup::Arrival, daily::Game},
    i18n::{Words, list},
};

#[component]
pub fn Inventory(items: Vec<Arrival>, #[prop(into)] if_empty: String) -> impl IntoView {
    let line = |game: Option<Game>| {
        let of_game = items.iter().filter(|it| it.item.game() == game);
        let counts: Vec<String> = of_game.map(Words::words).collect();
        let name = game.map_or(t!(settings_all_games), |game| game.words());
        (!counts.is_empty()).then(|| view! { <div><dt>{name}</dt><dd>{list(counts)}</dd></div> })
    };
    let lines = Game::ALL.map(Some).into_iter().chain([None]).map(line);
    view! {
        <dl class="facts credits">{lines.collect_view()}</dl>
        {items.is_empty().then(|| view! { <p class="muted">{if_empty}</p> })}
    }
}

//! The trainer's own pages, and the ways in to its modes.

mod chart;
mod dashboard;
mod themes;

pub use dashboard::Dashboard;
use leptos::prelude::*;
pub use themes::ThemesPage;

use super::requests;
use crate::{
    app::{
        chess::overview::{Intent, Overview},
        daily::{Game, Stage},
    },
    i18n::Words,
    platform::today,
    ui::{runner::Runner, today::stage, widgets::Icon},
};

const TARGET: Icon =
    Icon("M12 3.5a8.5 8.5 0 1 0 0 17a8.5 8.5 0 1 0 0-17M12 8a4 4 0 1 0 0 8a4 4 0 1 0 0-8M12 12v.1");

fn overview(first: Intent) -> Runner<Overview> {
    let overview = Runner::new(Overview::default(), |update, _| async {
        Intent::Archived(Box::new(requests::archive(update).await))
    });
    overview.send(first);
    overview
}

#[component]
pub fn TrainerLinks() -> impl IntoView {
    let overview = overview(Intent::Refresh);
    let rated = overview.select(|it| match it.totals.rated_between() {
        Some(_) => t!(chess_link_rated, rating = it.totals.rating().words()),
        None => t!(chess_link_rated_new),
    });
    let daily = Signal::derive(|| match stage(Game::Chess, today()) {
        Some(Stage::Won) => t!(chess_link_daily_solved),
        _ => t!(chess_link_daily_open),
    });
    let review = overview.select(|it| match it.due {
        Some(count) => t!(chess_link_review, count = count),
        None => t!(chess_link_review_unknown),
    });
    view! {
        <nav class="chess-modes" aria-label=t!(chess_trainer_label)>
            <ModeLink href="#/chess/rated" icon=Icon::STAR name=t!(chess_mode_rated) note=rated />
            <ModeLink href="#/chess/daily" icon=Icon::CALENDAR name=t!(chess_link_daily) note=daily />
            <ModeLink href="#/chess/review" icon=Icon::RETRY name=t!(chess_mode_review) note=review />
            <ModeLink href="#/chess/themes" icon=TARGET name=t!(chess_themes) note=t!(chess_link_themes) />
            <ModeLink href="#/chess/dashboard" icon=Icon::CHART name=t!(chess_dashboard) note=t!(chess_link_dashboard) />
        </nav>
    }
}

#[component]
fn ModeLink(
    href: &'static str,
    icon: Icon,
    name: String,
    #[prop(into)] note: Signal<String>,
) -> impl IntoView {
    view! { <a href=href>{icon.view()} <strong>{name}</strong> <small>{move || note.get()}</small></a> }
}

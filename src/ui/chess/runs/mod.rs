//! The screens of Storm, Streak and Cycles. They load with the pages, and not with a first board.

mod aside;
mod new_set;
mod panel;
mod played;
mod results;
mod screen;
mod sets;

use leptos::prelude::*;
pub use played::{PuzzleTiles, verdict_icon};

use self::{new_set::NewSetPage, results::ResultsPage, screen::RunScreen, sets::SetsPage};
use super::screen::PuzzleScreen;
use crate::{
    app::chess::runs::played::{self as lists, Played},
    chess::{
        runs::{InProgress, Results, Run, RunKind},
        trainer::Trainer,
    },
    i18n::Words,
    ui::{saved::Saved, widgets::Icon},
};

pub const STORM: Icon = Icon("M13.5 3L5.5 13.5h6L10.5 21l8-10.5h-6z");
pub const STREAK: Icon = Icon("M3.5 20h5.5v-5h5v-5h5V4.5M16.5 7L19 4.5 21.5 7");
pub const CYCLES: Icon = Icon(
    "M5 11V9.5A3.5 3.5 0 0 1 8.5 6H19M16 3l3 3-3 3M19 13v1.5a3.5 3.5 0 0 1-3.5 3.5H5M8 21l-3-3 3-3",
);

pub const SETS_ADDRESS: &str = "#/chess/play/cycles";
/// What follows `#/chess/` for Rated's latest puzzles.
pub const RATED_ROUTE: &str = "play/rated/puzzles";

/// The screen for what follows `#/chess/play/`.
pub fn page(route: &[&str]) -> Option<AnyView> {
    Some(match route {
        ["cycles"] => view! { <SetsPage /> }.into_any(),
        ["cycles", "new", id @ ..] if id.len() < 2 => {
            view! { <NewSetPage collection=id.first().map(|it| it.to_string()) /> }.into_any()
        }
        ["rated", "puzzles", number @ ..] => {
            let played = Saved::open(Trainer::KEY).peek(|it| it.map(lists::of_rated));
            let (title, back) = (t!(chess_latest_rated), "#/chess/dashboard".into());
            look_through(played?, RATED_ROUTE.into(), title, back, number)?
        }
        _ => match RunKind::parse(route)? {
            (kind, []) => view! { <RunScreen kind /> }.into_any(),
            (kind, ["results"]) => view! { <ResultsPage kind /> }.into_any(),
            (kind, [which @ ("puzzles" | "misses"), number @ ..]) => {
                let mut played = results().peek(|it| Some(lists::of_last_run(it?, kind)))?;
                played.retain(|it| *which == "puzzles" || it.is_unsolved());
                let title = t!(chess_look_through_title, mode = kind.words());
                let route = format!("{}/{which}", kind.route());
                look_through(played, route, title, results_address(kind), number)?
            }
            _ => return None,
        },
    })
}

fn look_through(
    played: Vec<Played>,
    route: String,
    title: String,
    back: String,
    number: &[&str],
) -> Option<AnyView> {
    let puzzle_id = number.first().map(|it| it.to_string());
    let mode = lists::look_through(played, route, title, back);
    (number.len() < 2).then(|| view! { <PuzzleScreen mode puzzle_id /> }.into_any())
}

pub fn results() -> Saved<Results> {
    Saved::open(Results::KEY)
}

/// The run that the player would carry on with. Reactive.
pub fn begun(kind: RunKind) -> Option<Run> {
    Saved::<InProgress>::open(InProgress::KEY).with_or_default(|runs| {
        let run = results().with_or_default(|results| runs.unscored(kind, results).cloned());
        run.filter(Run::has_begun)
    })
}

pub fn address(kind: RunKind) -> String {
    format!("#/chess/{}", kind.route())
}

fn results_address(kind: RunKind) -> String {
    format!("{}/results", address(kind))
}

/// Where the back arrow leads.
fn parent_address(kind: RunKind) -> &'static str {
    if kind.is_cycle() {
        SETS_ADDRESS
    } else {
        "#/chess"
    }
}

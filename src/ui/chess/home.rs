//! The chess card on Home, and the way from it to a board.

use leptos::prelude::*;
use shakmaty::Position;

use super::{board::Diagram, library::queries, settings::preferences};
use crate::{
    app::chess::Mode,
    chess::{fen, play::LastPlayed},
    i18n::{Words, chess::collection_title},
    platform::{Task, redirect, today},
    ui::{
        game::Summary,
        widgets::{Loading, Page},
    },
};

/// For the card of someone who has not played yet.
const SAMPLE: &str = "r1b2rk1/ppq2ppp/2n1pn2/3p2N1/3P4/2PB4/PP3PPP/R1BQR1K1 w";

fn last_played() -> Option<LastPlayed> {
    preferences().with_or_default(|now| now.last_played.clone())
}

pub fn summary() -> Summary {
    let last = last_played();
    Summary {
        status: last.as_ref().map_or_else(|| t!(chess_home_new), caption),
        started: last.is_some(),
        href: format!("#/chess/{}", last.map_or("play".into(), |last| last.route)),
    }
}

fn caption(last: &LastPlayed) -> String {
    let title = collection_title(&last.route, &last.caption);
    match (
        Mode::parse(&Vec::from_iter(last.route.split('/')), today()),
        last.place,
    ) {
        (Some((mode, _)), _) if !mode.is_collection() => {
            let side = fen::parse(&last.fen).unwrap_or_default().turn();
            t!(chess_home_mode, mode = mode.words(), side = side.words())
        }
        (_, Some((number, count))) => t!(
            chess_home_collection,
            title = title,
            number = number,
            count = count
        ),
        (_, None) => title,
    }
}

#[component]
pub fn Miniature() -> impl IntoView {
    || {
        let played = last_played().and_then(|last| fen::parse(&last.fen).ok());
        view! { <Diagram position=played.or(fen::parse(SAMPLE).ok()).unwrap_or_default() /> }
    }
}

/// Leads to the easiest collection. Failing that, the library says what is wrong.
#[component]
pub fn FirstCollection() -> impl IntoView {
    Task::new().run(async {
        let collections = queries::bundled().await.unwrap_or_default();
        redirect(
            &collections
                .first()
                .map_or("#/chess".into(), |first| format!("#/chess/{}", first.id)),
        );
    });
    view! { <Page title=t!(game_chess)><Loading label=t!(chess_setting_up_board) /></Page> }
}

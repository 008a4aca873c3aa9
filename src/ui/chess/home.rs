//! The chess card on Home, and the way from it to a board.

use leptos::prelude::*;

use super::{board, documents::preferences, library::queries};
use crate::{
    chess::{fen, play::LastPlayed},
    ui::{
        platform::{Task, encode_segment, redirect},
        shell::Summary,
        widgets::{Loading, Page},
    },
};

/// For the card of someone who has not played yet.
const SAMPLE: &str = "r1b2rk1/ppq2ppp/2n1pn2/3p2N1/3P4/2PB4/PP3PPP/R1BQR1K1 w";

fn last_played() -> Option<LastPlayed> {
    preferences().with_or_default(|now| now.last_played.clone())
}

pub fn summary() -> Summary {
    match last_played() {
        Some(last) => Summary {
            status: last.caption,
            started: true,
            href: format!("#/chess/{}", last.route),
        },
        None => Summary {
            status: "Find the winning move".into(),
            started: false,
            href: "#/chess/play".into(),
        },
    }
}

pub fn miniature() -> AnyView {
    let diagram = || {
        let position = last_played().and_then(|last| fen::parse(&last.fen).ok());
        board::diagram(
            &position
                .or_else(|| fen::parse(SAMPLE).ok())
                .unwrap_or_default(),
        )
    };
    diagram.into_any()
}

/// Leads to the easiest collection. Failing that, the library says what is wrong.
pub fn first_collection() -> AnyView {
    Task::new().run(async {
        let collections = queries::bundled().await.unwrap_or_default();
        let first = collections.first();
        redirect(&first.map_or("#/chess".into(), |first| {
            format!("#/chess/{}", encode_segment(&first.id))
        }));
    });
    view! { <Page title="Chess Puzzles"><Loading label="Setting up the board…" /></Page> }
        .into_any()
}

//! What follows the last level: one line through all the chapters.

use leptos::prelude::*;

use super::{
    DAILY, EDITOR, ENDLESS, LEVELS,
    art::{line_path, path},
    campaign::{locked, progress},
    chapters::emblem,
};
use crate::{
    one_line::{
        Point,
        campaign::{CHAPTERS, Chapter, LAST_LEVEL},
    },
    ui::widgets::{Button, Look, Page},
};

const TITLE: &str = "The end of the line";

/// The chapters stand in a triangle, and the line winds up it.
#[rustfmt::skip]
const PLACES: [(f64, f64); CHAPTERS.len()] = [
    (24., 150.), (72., 150.), (120., 150.), (168., 150.), (144., 108.),
    (96., 108.), (48., 108.), (72., 66.), (120., 66.), (96., 24.),
];

pub fn screen() -> AnyView {
    if !progress().peek_or_default().is_completed(LAST_LEVEL) {
        return locked(TITLE, LAST_LEVEL);
    }
    let places = PLACES.map(|(x, y)| Point::new(x, y));
    let medal = |(chapter, at): (&Chapter, Point)| {
        view! {
            <g data-look=chapter.slug transform=format!("translate({} {})", at.x - 12.0, at.y - 12.0)>
                <circle cx="12" cy="12" r="17" />
                {path("emblem", emblem(chapter).0.into())}
            </g>
        }
    };
    view! {
        <Page title=TITLE back=LEVELS>
            <div class="line-ending stack">
                <svg viewBox="0 0 192 174" role="img" aria-label="One line through every chapter">
                    <path class="line-replay" pathLength="1" d=line_path(&places) />
                    {CHAPTERS.iter().zip(places).map(medal).collect_view()}
                </svg>
                <h2>"Not one line too many"</h2>
                <p>
                    "You began with two dots and a square, and have just drawn your way out of the labyrinth. "
                    "That was the last page of the book, but there is no last level."
                </p>
                <div class="actions">
                    <Button look=Look::Primary label="Play Endless" href=ENDLESS />
                    <Button label="Today’s level" href=DAILY />
                    <Button label="Make your own" href=EDITOR />
                </div>
            </div>
        </Page>
    }
    .into_any()
}

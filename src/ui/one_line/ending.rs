//! What follows the last level: one line through all the chapters.

use leptos::{either::Either, prelude::*};

use super::{
    art::line_path,
    campaign::Locked,
    chapters::{campaign, emblem},
};
use crate::{
    app::one_line::{campaign::Lock, routes},
    one_line::{
        Point,
        campaign::{CHAPTERS, Chapter, LAST_LEVEL},
    },
    ui::widgets::{Button, Look, Page},
};

/// The chapters stand in a triangle, and the line winds up it.
#[rustfmt::skip]
const PLACES: [(f64, f64); CHAPTERS.len()] = [
    (24., 150.), (72., 150.), (120., 150.), (168., 150.), (144., 108.),
    (96., 108.), (48., 108.), (72., 66.), (120., 66.), (96., 24.),
];

#[component]
pub fn Ending() -> impl IntoView {
    let title = t!(line_ending_title);
    if !untrack(campaign).main.is_completed(LAST_LEVEL) {
        return Either::Left(view! { <Locked title lock=Lock::Until(LAST_LEVEL) /> });
    }
    let places = PLACES.map(|(x, y)| Point::new(x, y));
    let medal = |(chapter, at): (&Chapter, Point)| {
        view! {
            <g data-look=chapter.slug transform=format!("translate({} {})", at.x - 12.0, at.y - 12.0)>
                <circle cx="12" cy="12" r="17" />
                <path class="emblem" d=emblem(chapter).0 />
            </g>
        }
    };
    Either::Right(view! {
        <Page title back=routes::LEVELS>
            <div class="line-ending stack">
                <svg viewBox="0 0 192 174" role="img" aria-label=t!(line_ending_picture)>
                    <path class="line-replay" pathLength="1" d=line_path(&places) />
                    {CHAPTERS.iter().zip(places).map(medal).collect_view()}
                </svg>
                <h2>{t!(line_ending_heading)}</h2>
                <p>{t!(line_ending_text)}</p>
                <div class="actions">
                    <Button look=Look::Primary label=t!(line_ending_endless) href=routes::ENDLESS />
                    <Button label=t!(line_back_to_map) href=routes::LEVELS />
                    <Button label=t!(line_ending_daily) href=routes::DAILY />
                    <Button label=t!(line_ending_editor) href=routes::EDITOR />
                </div>
            </div>
        </Page>
    })
}

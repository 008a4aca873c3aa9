//! The map: the other ways to play, the path through the chapters, and every level.

mod chapter;
mod path;

use leptos::prelude::*;

use self::{chapter::ChapterSection, path::Path};
use super::chapters::campaign;
use crate::{
    app::one_line::routes,
    one_line::campaign::{CHAPTERS, Chapter, LEVEL_COUNT},
    ui::widgets::{Button, Icon, Look, Meter, Page},
};

const INFINITY: Icon = Icon("M12 12c-5-7.5-9.5-4-9.5 0s4.5 7.5 9.5 0 9.5-4 9.5 0-4.5 7.5-9.5 0z");

#[component]
pub fn Map() -> impl IntoView {
    let campaign = Memo::new(|_| campaign());
    let solved = move || campaign.read().solved_among(1..=LEVEL_COUNT);
    let carry_on = move || {
        let (label, href) = match campaign.read().next_level() {
            Some(level) => (t!(line_play_level, level = level), routes::level(level)),
            None => (t!(line_ending), routes::ENDING.into()),
        };
        view! { <Button look=Look::Primary label href /> }
    };
    let section = move |chapter| view! { <ChapterSection chapter campaign /> };
    view! {
        <Page title=t!(game_one_line) wide=true>
            <div class="line-map">
                <nav class="line-ways toolbar" aria-label=t!(line_other_ways)>
                    <Button look=Look::Tool icon=Icon::CALENDAR label=t!(line_daily) href=routes::DAILY />
                    <Button look=Look::Tool icon=INFINITY label=t!(line_endless) href=routes::ENDLESS />
                    <Button look=Look::Tool icon=Icon::EDIT label=t!(line_editor) href=routes::EDITOR />
                    <Button look=Look::Tool icon=Icon::LIST label=t!(line_my_levels) href=routes::MY_LEVELS />
                </nav>
                <div class="line-overview card">
                    <div>
                        <p>{move || t!(line_solved_count, solved = solved(), count = LEVEL_COUNT)}</p>
                        <Meter label=t!(line_solved_meter) fraction=Signal::derive(move || solved() as f64 / LEVEL_COUNT as f64) />
                    </div>
                    {carry_on}
                    {move || view! { <Path campaign=campaign.get() /> }}
                </div>
                <div class="line-chapters">{along_the_path().map(section).collect_view()}</div>
            </div>
        </Page>
    }
}

/// Each chapter of the main path, and after it the side chapter that it opens.
fn along_the_path() -> impl Iterator<Item = &'static Chapter> {
    (CHAPTERS.iter()).flat_map(|chapter| [chapter].into_iter().chain(chapter.branch()))
}

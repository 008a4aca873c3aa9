//! The map: the other ways to play, the path through the chapters, and every level.

mod chapter;
mod front;
mod path;

use leptos::prelude::*;

use self::{chapter::ChapterSection, front::Front, path::Path};
use super::chapters::campaign;
use crate::{
    app::one_line::routes,
    one_line::campaign::{CHAPTERS, Chapter, LAST_LEVEL, LEVEL_COUNT},
    ui::widgets::{Button, Icon, Look, Meter, Page},
};

#[component]
pub fn Map() -> impl IntoView {
    let campaign = Memo::new(|_| campaign());
    let solved = move || campaign.read().solved_among(1..=LEVEL_COUNT);
    let ending = move || {
        let is_open = campaign.read().main.is_completed(LAST_LEVEL);
        is_open.then(|| view! { <Button label=t!(line_ending) href=routes::ENDING /> })
    };
    let settings = || view! { <Button look=Look::Icon icon=Icon::SETTINGS label=t!(settings_title) href=routes::SETTINGS /> };
    let section = move |chapter| view! { <ChapterSection chapter campaign /> };
    view! {
        <Page title=t!(game_one_line) wide=true actions=settings>
            <div class="line-map">
                <Front />
                <div class="line-overview card">
                    <div>
                        <p>{move || t!(line_solved_count, solved = solved(), count = LEVEL_COUNT)}</p>
                        <Meter label=t!(line_solved_meter) fraction=Signal::derive(move || solved() as f64 / LEVEL_COUNT as f64) />
                    </div>
                    {ending}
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

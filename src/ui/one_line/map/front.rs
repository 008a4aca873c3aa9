//! The head of the map: the level to play next, and the other ways to play.

use leptos::prelude::*;

use crate::{
    app::{
        daily::{Game, Stage},
        one_line::{campaign::Standing, routes},
    },
    i18n::Words,
    one_line::my_levels::MyLevels,
    platform::today,
    ui::{
        one_line::{
            chapters::{NextLevel, campaign},
            endless::total_wins,
        },
        saved::Saved,
        today::stage,
        widgets::{Icon, MainAction, ModeCard},
    },
};

const INFINITY: Icon = Icon("M12 12c-5-7.5-9.5-4-9.5 0s4.5 7.5 9.5 0 9.5-4 9.5 0-4.5 7.5-9.5 0z");

#[component]
pub fn Front() -> impl IntoView {
    let standing = Memo::new(|_| Standing::of(&campaign()));
    let label = Signal::derive(move || match standing.get() {
        Standing::Finished => t!(line_ending_endless),
        standing => t!(line_play_level, level = standing.level()),
    });
    let daily = Signal::derive(|| match stage(Game::OneLine, today()) {
        None => t!(line_front_daily),
        Some(Stage::Started) => t!(line_front_daily_begun),
        Some(Stage::Won) => t!(line_front_daily_solved),
    });
    let endless = Signal::derive(|| match total_wins() {
        0 => t!(line_front_endless),
        count => t!(line_wins, count = count),
    });
    let mine = Signal::derive(|| {
        let count = Saved::<MyLevels>::open(MyLevels::KEY).with_or_default(|it| it.levels().len());
        t!(line_front_mine, count = count)
    });
    view! {
        <div class="line-front">
            <MainAction status=Signal::derive(move || standing.get().words()) label href=Signal::derive(move || standing.get().href())>
                <NextLevel />
            </MainAction>
            <nav class="modes" aria-label=t!(line_other_ways)>
                <ModeCard href=routes::DAILY icon=Icon::CALENDAR name=t!(line_daily) note=daily />
                <ModeCard href=routes::ENDLESS icon=INFINITY name=t!(line_endless) note=endless />
                <ModeCard href=routes::EDITOR icon=Icon::EDIT name=t!(line_editor) note=t!(line_ending_editor) />
                <ModeCard href=routes::MY_LEVELS icon=Icon::LIST name=t!(line_my_levels) note=mine />
            </nav>
        </div>
    }
}

//! Sudoku's front page.

use leptos::prelude::*;

use super::{
    DAILY_HREF, DRILLS_HREF, GAMES_HREF, HISTORY_HREF, IMPORT_HREF, TECHNIQUES_HREF, miniature,
    summary, techniques,
};
use crate::{
    app::{
        daily::{Game, Stage, killer_href},
        failure::Never,
        sudoku::{
            BOARD_HREF,
            game_list::{GameList, Intent},
        },
    },
    common::time::format_duration,
    platform::today,
    sudoku::play::History,
    ui::{
        runner::Runner,
        saved::Saved,
        today::stage,
        widgets::{Button, Icon, Look, MainAction, ModeCard, Page},
    },
};

#[component]
pub fn FrontPage() -> impl IntoView {
    let summary = Memo::new(|_| summary());
    let label = Signal::derive(move || match summary.read().started {
        true => t!(home_continue),
        false => t!(home_play),
    });
    let daily = Signal::derive(|| match stage(Game::Sudoku, today()) {
        Some(Stage::Won) => t!(sudoku_front_daily_solved),
        Some(Stage::Started) => t!(sudoku_front_daily_begun),
        None => t!(sudoku_front_daily),
    });
    let list = Runner::new(GameList::default(), |never: Never, _| async move {
        match never {}
    });
    list.send(Intent::Refresh);
    let games = list.select(|list| t!(sudoku_front_games, count = list.games.len()));
    let learned = Signal::derive(|| {
        let (solid, count) = techniques::solid_of_all();
        t!(sudoku_solid_count, solid = solid, count = count)
    });
    let drills = Signal::derive(|| t!(sudoku_front_drills, count = techniques::due().len()));
    let history = Signal::derive(|| {
        Saved::<History>::open(History::KEY).with_or_default(|it| {
            match it.records().iter().max_by_key(|it| it.completed_at) {
                Some(last) => t!(
                    sudoku_front_last,
                    level = last.level.get(),
                    time = format_duration(last.time)
                ),
                None => t!(sudoku_front_history),
            }
        })
    });
    let settings = || view! { <Button look=Look::Icon icon=Icon::SETTINGS label=t!(settings_title) href="#/settings/sudoku" /> };
    view! {
        <Page title=t!(game_sudoku) actions=settings>
            <MainAction status=Signal::derive(move || summary.read().status.clone()) label href=BOARD_HREF>
                {miniature()}
            </MainAction>
            <nav class="modes" aria-label=t!(game_sudoku)>
                <ModeCard href=DAILY_HREF icon=Icon::CALENDAR name=t!(sudoku_daily_puzzle) note=daily />
                {killer_href(today()).map(|href| view! { <ModeCard href icon=Icon::CALENDAR name=t!(daily_killer) note=t!(sudoku_front_killer) /> })}
                <ModeCard href=GAMES_HREF icon=Icon::LIST name=t!(sudoku_games_link) note=games />
                <ModeCard href=TECHNIQUES_HREF icon=Icon::HINT name=t!(sudoku_techniques) note=learned />
                <ModeCard href=DRILLS_HREF icon=Icon::RETRY name=t!(sudoku_front_drills_name) note=drills />
                <ModeCard href=HISTORY_HREF icon=Icon::CHART name=t!(sudoku_history) note=history />
                <ModeCard href=IMPORT_HREF icon=Icon::UPLOAD name=t!(sudoku_import_link) note=t!(sudoku_front_import) />
            </nav>
        </Page>
    }
}

//! The games in progress, each to go on with or to give up.

use leptos::prelude::*;

use super::{miniature::Miniature, preference};
use crate::{
    app::{
        failure::Never,
        sudoku::{
            BOARD_HREF,
            game_list::{GameList, Intent, Listed},
        },
    },
    common::time::format_duration,
    i18n::{self, DayStyle, Words, sudoku::variant_play},
    ui::{
        runner::Runner,
        widgets::{Button, Confirm, Empty, Icon, Look, Page, focus_heading},
    },
};

#[component]
pub fn GameListPage() -> impl IntoView {
    let list = Runner::new(GameList::default(), |never: Never, _| async move {
        match never {}
    });
    list.send(Intent::Refresh);
    let games = list.select(|list| list.games.clone());
    let (confirming, chosen) = (RwSignal::new(false), StoredValue::new(String::new()));
    let ask = Callback::new(move |id| {
        chosen.set_value(id);
        confirming.set(true);
    });
    let give_up = move || {
        list.send(Intent::GiveUp(chosen.get_value()));
        // The button that had the focus goes with its game.
        request_animation_frame(focus_heading);
    };
    let empty = || {
        view! {
            <Empty icon=Icon::LIST message=t!(sudoku_games_empty)>
                <Button look=Look::Primary label=t!(sudoku_play) href=BOARD_HREF />
            </Empty>
        }
    };
    view! {
        <Page title=t!(sudoku_games_title) back=BOARD_HREF wide=true>
            <Show when=move || !games.read().is_empty() fallback=empty>
                <ul class="sudoku-games" aria-label=t!(sudoku_games_title)>
                    <For each=move || games.get() key=|it| (it.id.clone(), it.digits, it.level, it.millis, it.is_on_board) let:game>
                        <GameCard game list on_give_up=ask />
                    </For>
                </ul>
            </Show>
            <Confirm
                open=confirming
                title=t!(sudoku_give_up_title)
                message=t!(sudoku_give_up_message)
                action=t!(sudoku_give_up)
                on_confirm=give_up
            />
        </Page>
    }
}

#[component]
fn GameCard(game: Listed, list: Runner<GameList>, on_give_up: Callback<String>) -> impl IntoView {
    let title = match (game.daily, &game.variant) {
        (Some(day), Some(_)) => t!(
            sudoku_games_daily_killer,
            date = i18n::day(day, DayStyle::WithYear)
        ),
        (None, Some(variant)) => variant_play::title(variant, game.level),
        (Some(day), None) => t!(
            sudoku_games_daily,
            date = i18n::day(day, DayStyle::WithYear)
        ),
        (None, None) => game.level.words(),
    };
    let progress = match untrack(|| preference(|it| it.show_timer)) {
        true => t!(
            sudoku_games_progress_timed,
            count = game.empty_cells,
            time = format_duration(game.millis)
        ),
        false => t!(sudoku_games_progress, count = game.empty_cells),
    };
    let id = StoredValue::new(game.id);
    let look = if game.is_on_board {
        Look::Primary
    } else {
        Look::Plain
    };
    view! {
        <li class="card" aria-label=title.clone() aria-current=game.is_on_board.then_some("true")>
            <Miniature clues=game.clues digits=game.digits variant=game.variant />
            <div>
                <h2>{title.clone()}</h2>
                <p class="muted">{progress}</p>
                {game.is_on_board.then(|| view! { <small>{t!(sudoku_games_on_board)}</small> })}
            </div>
            <div class="row">
                <Button look label=t!(sudoku_continue) on_press=move || list.send(Intent::Continue(id.get_value())) />
                <Button look=Look::Icon icon=Icon::TRASH label=t!(sudoku_give_up) on_press=move || on_give_up.run(id.get_value()) />
            </div>
        </li>
    }
}

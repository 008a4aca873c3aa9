//! The top bar's buttons, and the dialogs that they open.

use leptos::prelude::*;
use wasm_split_helpers::wasm_split;

use super::{Game, controls::MoreTools, help::HowToPlay};
use crate::{
    app::{
        daily::killer_href,
        sudoku::{board::Intent, share_href},
    },
    platform::{Task, absolute_link, sleep, today},
    sudoku::{
        Level,
        play::{Command, Session},
        variant::Kind,
    },
    ui::{
        sudoku::{
            DAILY_HREF, GAMES_HREF, IMPORT_HREF, TECHNIQUES_HREF, history_href,
            level::{LevelList, LevelSlider},
            variant::{KindPicker, ShareButtons},
        },
        widgets::{Button, Dialog, Icon, Loaded, Look, deferred, share},
    },
};

const PRINT: Icon = Icon("M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z");

#[component]
pub fn TopBarActions(
    game: Game,
    choosing_level: RwSignal<bool>,
    confirming_restart: RwSignal<bool>,
) -> impl IntoView {
    view! {
        <Button
            look=Look::Icon
            icon=Icon::PAUSE
            label=t!(sudoku_pause)
            pressed=game.select(|it| it.pause().is_some())
            disabled=game.select(|it| it.game().is_some_and(Session::is_completed))
            on_press=move || game.send(Intent::Command(Command::Pause))
        />
        <Button look=Look::Icon icon=Icon::PLUS label=t!(sudoku_new_game) on_press=move || choosing_level.set(true) />
        <HowToPlay game />
        <Menu game confirming_restart />
        <NewGame game open=choosing_level />
    }
}

#[component]
fn NewGame(game: Game, open: RwSignal<bool>) -> impl IntoView {
    let level = RwSignal::new(game.peek(|it| it.preferences().default_level));
    let in_play = game.select(|it| {
        it.game()?
            .kind()
            .filter(|kind| Kind::GENERATED.contains(kind))
    });
    let kind = RwSignal::new(None);
    Effect::new(move || kind.set(in_play.get()));
    let starting = Task::new();
    let start = move || {
        starting.run(async move {
            // Closing a dialog restyles the whole page, so it shares its task with nothing.
            sleep(0).await;
            open.set(false);
            sleep(0).await;
            game.send(match kind.get_untracked() {
                Some(kind) => Intent::NewVariant(kind, level.get_untracked()),
                None => Intent::NewGame(level.get_untracked()),
            });
        });
    };
    let (start, close) = (Callback::new(move |()| start()), closing(open));
    view! {
        <Dialog open title=t!(sudoku_new_game)>
            {deferred("", Box::pin(load_new_game_form(kind, level, start)), close)}
        </Dialog>
    }
}

pub fn closing(open: RwSignal<bool>) -> Callback<()> {
    Callback::new(move |()| open.set(false))
}

#[wasm_split(pages, fallible)]
fn load_new_game_form(
    kind: RwSignal<Option<Kind>>,
    level: RwSignal<Level>,
    start: Callback<()>,
) -> Loaded {
    Ok(Box::new(move || {
        view! { <NewGameForm kind level start /> }.into_any()
    }))
}

#[component]
fn NewGameForm(
    kind: RwSignal<Option<Kind>>,
    level: RwSignal<Level>,
    start: Callback<()>,
) -> impl IntoView {
    Effect::new(move || {
        if kind.get().is_some() {
            level.update(|level| *level = Kind::HARDEST.min(*level));
        }
    });
    let daily = move || {
        let (label, href) = match killer_href(today()).filter(|_| kind.get() == Some(Kind::Killer))
        {
            Some(href) => (t!(daily_killer), href),
            None => (t!(sudoku_daily_puzzle), DAILY_HREF.into()),
        };
        view! { <Button icon=Icon::CALENDAR label href /> }
    };
    view! {
        <KindPicker kind />
        <LevelSlider label=t!(sudoku_difficulty) kind level on_change=Callback::new(move |chosen| level.set(chosen)) />
        <div hidden=move || kind.get().is_some()><LevelList level /></div>
        <div class="actions">
            <Button look=Look::Primary label=t!(sudoku_start) on_press=start />
            {daily}
        </div>
        <Button look=Look::Quiet icon=Icon::LIST label=t!(sudoku_games_title) href=GAMES_HREF />
    }
}

#[component]
fn Menu(game: Game, confirming_restart: RwSignal<bool>) -> impl IntoView {
    let open = RwSignal::new(false);
    let close = closing(open);
    view! {
        <Button look=Look::Icon icon=Icon::MORE label=t!(sudoku_menu) on_press=move || open.set(true) />
        <Dialog open title=t!(sudoku_menu)>
            {deferred("", Box::pin(load_menu_items(game, open, confirming_restart)), close)}
        </Dialog>
    }
}

#[wasm_split(pages, fallible)]
fn load_menu_items(game: Game, open: RwSignal<bool>, confirming_restart: RwSignal<bool>) -> Loaded {
    Ok(Box::new(move || {
        view! { <MenuItems game open confirming_restart /> }.into_any()
    }))
}

#[component]
fn MenuItems(
    game: Game,
    open: RwSignal<bool>,
    confirming_restart: RwSignal<bool>,
) -> impl IntoView {
    let share_puzzle = move || {
        if let Some(href) = game.peek(|it| it.game().map(share_href)) {
            share("", &absolute_link(&href));
        }
    };
    let variant = game.peek(|it| Some((it.game()?.variant_puzzle()?, it.game()?.origin().daily)));
    let sharing = match variant {
        Some((puzzle, daily)) => view! { <ShareButtons puzzle daily /> }.into_any(),
        None => view! { <Button look=Look::Quiet icon=Icon::SHARE label=t!(sudoku_share) on_press=share_puzzle /> }.into_any(),
    };
    let history = history_href(game.peek(|it| it.game()?.kind()));
    let killer = killer_href(today());
    let link =
        |icon, label: String, href: String| view! { <Button look=Look::Quiet icon label href /> };
    view! {
        <div class="sudoku-spare" on:click=move |_| open.set(false)><MoreTools game confirming_restart /></div>
        <div class="sudoku-menu" on:click=move |_| open.set(false)>
            {vec![
                link(Icon::LIST, t!(sudoku_games_title), GAMES_HREF.into()),
                link(Icon::CALENDAR, t!(sudoku_daily_puzzle), DAILY_HREF.into()),
                link(Icon::CHART, t!(sudoku_history), history),
                link(Icon::HINT, t!(sudoku_techniques), TECHNIQUES_HREF.into()),
                link(Icon::UPLOAD, t!(sudoku_import_link), IMPORT_HREF.into()),
                link(Icon::SETTINGS, t!(sudoku_preferences), "#/settings/sudoku".into()),
            ]}
            {killer.map(|href| link(Icon::CALENDAR, t!(daily_killer), href))}
            {sharing}
            <Button look=Look::Quiet icon=PRINT label=t!(sudoku_print) on_press=|| drop(window().print()) />
        </div>
    }
}

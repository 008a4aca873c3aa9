//! The settings page.

use leptos::prelude::*;

use super::{
    data::DataSection,
    language::LanguageField,
    packs::PacksSection,
    router::{before_game_settings, before_settings},
};
use crate::{
    common::settings::Theme,
    ui::{
        chess,
        game::Game,
        one_line,
        saved::settings,
        sudoku,
        widgets::{Button, Choice, FlagSwitch, Icon, Look, ModeCard, Page, Section},
    },
};

const GRID: Icon = Icon("M4 4h16v16H4zM9.3 4v16M14.7 4v16M4 9.3h16M4 14.7h16");
const ROOK: Icon = Icon("M6 20h12M8 20l1-10h6l1 10M7 4v4l2 2M17 4v4l-2 2M7 4h2.5v2h5V4H17");
const LINE: Icon = Icon("M5 18c0-9 5-13 7-6s7 3 7-6M5 19.5v.1M19 4.5v.1");

const THEMES: [Theme; 3] = [Theme::System, Theme::Light, Theme::Dark];

#[component]
pub fn SettingsPage() -> impl IntoView {
    let saved = settings();
    view! {
        <Page title=t!(settings_title) back=before_settings()>
            <Section title=t!(settings_all_games)>
                <LanguageField />
                <Choice
                    label=t!(settings_theme)
                    options=vec![t!(settings_theme_system), t!(settings_theme_light), t!(settings_theme_dark)]
                    selected=Signal::derive(move || saved.with_or_default(|now| now.theme as usize))
                    on_change=move |index: usize| saved.update_or_default(|now| now.theme = THEMES[index])
                />
                <FlagSwitch label=t!(settings_sound) saved flag=|it| &mut it.sound />
                <FlagSwitch label=t!(settings_vibration) hint=t!(settings_vibration_hint) saved flag=|it| &mut it.vibration />
            </Section>
            <nav class="modes settings-games" aria-label=t!(settings_each_game)>
                <GameLink game=&sudoku::GAME icon=GRID note=t!(settings_sudoku_note) />
                <GameLink game=&chess::GAME icon=ROOK note=t!(settings_chess_note) />
                <GameLink game=&one_line::GAME icon=LINE note=t!(settings_line_note) />
            </nav>
            <PacksSection />
            <DataSection />
        </Page>
    }
}

#[component]
fn GameLink(game: &'static Game, icon: Icon, note: String) -> impl IntoView {
    let href = format!("#/settings/{}", game.slug);
    view! { <div data-game=game.slug><ModeCard href icon name=(game.name)() note /></div> }
}

/// One game's settings.
pub fn game_page(slug: &str) -> Option<AnyView> {
    let (game, groups): (&Game, fn() -> AnyView) = match slug {
        "sudoku" => (&sudoku::GAME, || {
            view! { <sudoku::SettingsGroups /> }.into_any()
        }),
        "chess" => (&chess::GAME, || {
            view! { <chess::SettingsGroups /> }.into_any()
        }),
        "one-line" => (&one_line::GAME, || {
            view! { <one_line::SettingsGroups /> }.into_any()
        }),
        _ => return None,
    };
    let general =
        || view! { <Button look=Look::Quiet label=t!(settings_all_games) href="#/settings" /> };
    let page = view! {
        <Page title=t!(settings_title) back=before_game_settings() actions=general>
            <div class="stack" data-game=game.slug><h2 class="settings-game">{(game.name)()}</h2>{groups()}</div>
        </Page>
    };
    Some(page.into_any())
}

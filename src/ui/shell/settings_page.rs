//! The settings page.

use leptos::prelude::*;

use super::{data::DataSection, packs::PacksSection, router::before_settings};
use crate::{
    common::settings::Theme,
    ui::{
        chess,
        game::Game,
        one_line,
        saved::settings,
        sudoku,
        widgets::{Choice, FlagSwitch, Page, Section},
    },
};

const THEMES: [Theme; 3] = [Theme::System, Theme::Light, Theme::Dark];

#[component]
pub fn SettingsPage() -> impl IntoView {
    let saved = settings();
    view! {
        <Page title=t!(settings_title) back=before_settings()>
            <Section title=t!(settings_all_games)>
                <Choice
                    label=t!(settings_theme)
                    options=vec![t!(settings_theme_system), t!(settings_theme_light), t!(settings_theme_dark)]
                    selected=Signal::derive(move || saved.with_or_default(|now| now.theme as usize))
                    on_change=move |index: usize| saved.update_or_default(|now| now.theme = THEMES[index])
                />
                <FlagSwitch label=t!(settings_sound) saved flag=|it| &mut it.sound />
                <FlagSwitch label=t!(settings_vibration) hint=t!(settings_vibration_hint) saved flag=|it| &mut it.vibration />
            </Section>
            <GameSection game=&sudoku::GAME>{sudoku::settings_fields()}</GameSection>
            <GameSection game=&chess::GAME><chess::SettingsFields /></GameSection>
            <GameSection game=&one_line::GAME><one_line::DrawingSettings /></GameSection>
            <PacksSection />
            <DataSection />
        </Page>
    }
}

#[component]
fn GameSection(game: &'static Game, children: Children) -> impl IntoView {
    view! { <div data-game=game.slug><Section title=(game.name)()>{children()}</Section></div> }
}

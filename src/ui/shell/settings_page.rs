//! The settings page.

use leptos::prelude::*;

use super::{GAMES, Game, data::DataSection, settings};
use crate::{
    common::settings::Theme,
    ui::widgets::{Choice, Page, Section, Switch},
};

const THEMES: [Theme; 3] = [Theme::System, Theme::Light, Theme::Dark];

#[component]
pub fn SettingsPage() -> impl IntoView {
    let saved = settings();
    let game_section = |game: &'static Game| {
        view! { <div data-game=game.slug><Section title=game.name>{(game.settings)()}</Section></div> }
    };
    view! {
        <Page title="Settings">
            <Section title="All games">
                <Choice
                    label="Theme"
                    options=&["System", "Light", "Dark"]
                    selected=Signal::derive(move || saved.with_or_default(|now| now.theme as usize))
                    on_change=move |index: usize| saved.update_or_default(|now| now.theme = THEMES[index])
                />
                <Switch
                    label="Sound"
                    checked=Signal::derive(move || saved.with_or_default(|now| now.sound))
                    on_change=move |on| saved.update_or_default(|now| now.sound = on)
                />
                <Switch
                    label="Vibration"
                    hint="On phones that allow it"
                    checked=Signal::derive(move || saved.with_or_default(|now| now.vibration))
                    on_change=move |on| saved.update_or_default(|now| now.vibration = on)
                />
            </Section>
            {GAMES.iter().map(game_section).collect_view()}
            <DataSection />
        </Page>
    }
}

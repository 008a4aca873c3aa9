//! The settings page.

use leptos::prelude::*;

use super::{Game, data::DataSection, settings};
use crate::{
    common::settings::Theme,
    ui::{
        chess, one_line, sudoku,
        widgets::{Choice, Page, Section, flag_switch},
    },
};

const THEMES: [Theme; 3] = [Theme::System, Theme::Light, Theme::Dark];

type Fields = fn() -> AnyView;
const SECTIONS: [(Game, Fields); 3] = [
    (sudoku::GAME, sudoku::settings_fields),
    (chess::GAME, chess::settings_fields),
    (one_line::GAME, one_line::settings_fields),
];

#[component]
pub fn SettingsPage() -> impl IntoView {
    let saved = settings();
    let game_section = |(game, fields): (Game, Fields)| {
        view! { <div data-game=game.slug><Section title=game.name>{fields()}</Section></div> }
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
                {flag_switch("Sound", "", saved, |it| &mut it.sound)}
                {flag_switch("Vibration", "On phones that allow it", saved, |it| &mut it.vibration)}
            </Section>
            {SECTIONS.into_iter().map(game_section).collect_view()}
            <DataSection />
        </Page>
    }
}

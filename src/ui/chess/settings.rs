//! The chess settings, for the settings page and for the board's own menu.

use leptos::prelude::*;

use super::board::Diagram;
use crate::{
    chess::play::{Colours, PieceStyle},
    chess::play::{Preferences, RatedLevel},
    i18n::Words,
    ui::{
        saved::Saved,
        widgets::{Button, Choice, FlagSwitch, Icon, Section, Switch},
    },
};

pub const SETTINGS_ADDRESS: &str = "#/settings/chess";

pub fn preferences() -> Saved<Preferences> {
    Saved::open(Preferences::KEY)
}

#[component]
pub fn SettingsGroups() -> impl IntoView {
    let saved = preferences();
    let checked =
        Signal::derive(move || saved.with_or_default(|now| now.auto_advance == Some(true)));
    let on_change = move |on| saved.update_or_default(|now| now.auto_advance = Some(on));
    view! {
        <Section title=t!(chess_settings_board)><BoardFields /></Section>
        <Section title=t!(chess_trainer_label)>
            <AutoAdvanceSwitch checked on_change />
            <ImportedSwitch />
            <RatedLevelChoice />
        </Section>
    }
}

#[component]
pub fn SettingsLink() -> impl IntoView {
    view! { <Button icon=Icon::SETTINGS label=t!(chess_settings_link) href=SETTINGS_ADDRESS /> }
}

#[component]
pub fn AutoAdvanceSwitch(
    #[prop(into)] checked: Signal<bool>,
    #[prop(into)] on_change: Callback<(bool,)>,
) -> impl IntoView {
    view! { <Switch label=t!(chess_auto_advance) hint=t!(chess_auto_advance_hint) checked on_change /> }
}

#[component]
pub fn ImportedSwitch() -> impl IntoView {
    let (label, hint) = (
        t!(chess_train_on_imported),
        t!(chess_train_on_imported_hint),
    );
    view! { <FlagSwitch label hint saved=preferences() flag=|it: &mut Preferences| &mut it.train_on_imported /> }
}

#[component]
pub fn RatedLevelChoice() -> impl IntoView {
    let saved = preferences();
    let selected = Signal::derive(move || saved.with_or_default(|now| now.rated_level as usize));
    let on_change =
        move |index: usize| saved.update_or_default(|now| now.rated_level = RatedLevel::ALL[index]);
    view! {
        <div class="chess-level">
            <Choice label=t!(chess_level) options=RatedLevel::ALL.map(|it| it.words()) selected on_change />
            <small>{t!(chess_level_hint)}</small>
        </div>
    }
}

#[component]
pub fn BoardFields() -> impl IntoView {
    let saved = preferences();
    let look = Memo::new(move |_| saved.with_or_default(|now| now.board));
    let colours = vec![
        t!(board_green),
        t!(board_brown),
        t!(board_blue),
        t!(board_grey),
    ];
    let pieces = vec![t!(board_classic), t!(board_celtic), t!(board_spatial)];
    // A diagram is drawn once.
    let sample = move || {
        look.with(|_| ());
        view! { <Diagram position=Default::default() /> }
    };
    view! {
        <Choice
            label=t!(board_colours)
            options=colours
            selected=Signal::derive(move || look.get().colours as usize)
            on_change=move |index: usize| saved.update_or_default(|now| now.board.colours = Colours::ALL[index])
        />
        <Choice
            label=t!(board_pieces)
            options=pieces
            selected=Signal::derive(move || look.get().pieces as usize)
            on_change=move |index: usize| saved.update_or_default(|now| now.board.pieces = PieceStyle::ALL[index])
        />
        <Switch
            label=t!(board_coordinates)
            checked=Signal::derive(move || !look.get().hides_coordinates)
            on_change=move |on: bool| saved.update_or_default(|now| now.board.hides_coordinates = !on)
        />
        <div class="chess-sample" aria-hidden="true">{sample}</div>
    }
}

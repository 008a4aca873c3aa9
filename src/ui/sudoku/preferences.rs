//! Sudoku's preferences, on the settings page and on a page of their own.

use leptos::{ev::KeyboardEvent, prelude::*};

use super::{keys, level::LevelSlider, prefer, preference, preview::Preview, saved_preferences};
use crate::{
    app::{
        failure::Never,
        sudoku::{
            BOARD_HREF,
            preferences::{Intent, PreferencesForm},
        },
    },
    common::settings::Theme,
    i18n::Words,
    sudoku::play::{CandidateMode, Colour, Command, KeyPreset, Preferences, Shortcuts},
    ui::{
        runner::Runner,
        saved::{is_dark, settings},
        widgets::{Button, Choice, FlagSwitch, Page, Problem, Section, Switch},
    },
};

type Form = Runner<PreferencesForm>;

fn form() -> Form {
    Runner::new(PreferencesForm::default(), |never: Never, _| async move {
        match never {}
    })
}

#[component]
pub fn PreferencesPage() -> impl IntoView {
    view! { <Page title=t!(sudoku_preferences_title) back=BOARD_HREF><SettingsGroups /></Page> }
}

#[component]
pub fn SettingsGroups() -> impl IntoView {
    let form = form();
    let set_dark = |dark| {
        settings().update_or_default(|it| it.theme = if dark { Theme::Dark } else { Theme::Light })
    };
    view! {
        <Section title=t!(sudoku_preferences_play)><PlayFields /></Section>
        <Section title=t!(sudoku_settings_board)><Preview /><BoardFields form /></Section>
        <Section title=t!(sudoku_colours)>
            <Preview />
            <Switch label=t!(sudoku_dark_mode) checked=Signal::derive(is_dark) on_change=set_dark />
            <ColourFields />
        </Section>
        <Section title=t!(sudoku_settings_timer)><TimerFields form /></Section>
        <Section title=t!(help_shortcuts)><ShortcutFields form /></Section>
    }
}

#[component]
fn PlayFields() -> impl IntoView {
    view! {
        <LevelSlider
            label=t!(sudoku_default_difficulty)
            level=Signal::derive(|| preference(|it| it.default_level))
            on_change=Callback::new(|level| prefer(|it| it.default_level = level))
        />
        <FlagSwitch label=t!(sudoku_digit_first) hint=t!(sudoku_digit_first_hint) saved=saved_preferences() flag=|it| &mut it.digit_first />
        <FlagSwitch label=t!(sudoku_marking_tools) hint=t!(sudoku_marking_tools_hint) saved=saved_preferences() flag=|it| &mut it.show_marking_tools />
    }
}

#[component]
fn BoardFields(form: Form) -> impl IntoView {
    const MODES: [CandidateMode; 3] = [
        CandidateMode::Manual,
        CandidateMode::Auto,
        CandidateMode::Off,
    ];
    let mode = Signal::derive(|| {
        preference(|it| MODES.iter().position(|&mode| mode == it.candidate_mode)).unwrap_or(0)
    });
    view! {
        <Choice label=t!(sudoku_candidates) options=MODES.map(|it| it.words()) selected=mode
            on_change=move |index: usize| form.send(Intent::Candidates(MODES[index])) />
        <FlagSwitch label=t!(sudoku_hide_conflicts) hint=t!(sudoku_hide_conflicts_hint) saved=saved_preferences() flag=|it| &mut it.hide_conflicts />
    }
}

#[component]
fn TimerFields(form: Form) -> impl IntoView {
    view! {
        <FlagSwitch label=t!(sudoku_show_timer) saved=saved_preferences() flag=|it| &mut it.show_timer />
        <label class="field">
            <span>{t!(sudoku_idle)} <small>{t!(sudoku_idle_hint)}</small></span>
            <input class="sudoku-number" type="number" min="1" prop:value=|| preference(|it| it.idle_minutes.to_string())
                on:change=move |event| form.send(Intent::IdleMinutes(event_target_value(&event))) />
        </label>
    }
}

#[component]
fn ColourFields() -> impl IntoView {
    view! {
        <ColourField label=t!(sudoku_highlight_colour) colour=|it| &mut it.theme.highlight_color />
        <ColourField label=t!(sudoku_error_colour) colour=|it| &mut it.theme.error_color />
        <Button label=t!(sudoku_usual_colours) on_press=|| prefer(|it| it.theme.reset_colours()) />
    }
}

#[component]
fn ColourField(label: String, colour: fn(&mut Preferences) -> &mut Colour) -> impl IntoView {
    let choose = move |event| {
        if let Ok(chosen) = event_target_value(&event).try_into() {
            prefer(|it| *colour(it) = chosen);
        }
    };
    let value = move || {
        colour(&mut preference(Preferences::clone))
            .as_str()
            .to_owned()
    };
    view! {
        <label class="field">
            <span>{label}</span>
            <input class="sudoku-colour" type="color" prop:value=value on:input=choose />
        </label>
    }
}

#[component]
fn ShortcutFields(form: Form) -> impl IntoView {
    const PRESETS: [KeyPreset; 2] = [KeyPreset::Standard, KeyPreset::SudokuPad];
    let preset = Signal::derive(|| preference(|it| it.key_preset as usize));
    view! {
        <div class="sudoku-shortcuts">
            <Choice label=t!(sudoku_key_preset) options=PRESETS.map(|it| it.words()) selected=preset
                on_change=move |index: usize| form.send(Intent::Preset(PRESETS[index])) />
            <p class="muted" hidden=move || preset.get() == 0>{t!(sudoku_key_preset_advice)}</p>
            <p class="muted">{t!(sudoku_shortcuts_advice)}</p>
            {Command::all().map(|command| view! { <ShortcutField form command /> }).collect_view()}
            <Button label=t!(sudoku_usual_shortcuts) on_press=|| prefer(|it| it.shortcuts = Shortcuts::default()) />
        </div>
    }
}

#[component]
fn ShortcutField(form: Form, command: Command) -> impl IntoView {
    let is_listening = form.select(move |it| it.listening == Some(command));
    let refusal = form.select(move |it| {
        it.refused
            .as_ref()
            .filter(|it| it.0 == command)
            .map(|it| it.1.words())
    });
    let capture = move |event: KeyboardEvent| {
        let is_modifier =
            ["Shift", "Control", "Alt", "AltGraph", "Meta", "Tab"].contains(&event.key().as_str());
        if is_listening.get_untracked() && !is_modifier {
            event.prevent_default();
            let preset = untrack(|| preference(|it| it.key_preset));
            form.send(Intent::Pressed(keys::chord(&event, preset)));
        }
    };
    let keys = move || match preference(|it| it.chord(command)) {
        _ if is_listening.get() => t!(sudoku_press_keys),
        Some(chord) => chord.words(),
        None => t!(sudoku_no_keys),
    };
    view! {
        <div class="field">
            <span>{command.words()}</span>
            <button
                type="button"
                class="button"
                aria-label=move || t!(sudoku_shortcut_label, command = command.words(), keys = keys())
                on:click=move |_| form.send(Intent::Listen(Some(command)))
                on:keydown=capture
                on:blur=move |_| form.send(Intent::Listen(None))
            >
                {keys}
            </button>
        </div>
        {move || refusal.get().map(|message| view! { <Problem message /> })}
    }
}

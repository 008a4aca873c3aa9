//! Sudoku's preferences, on the settings page and on a page of their own.

use leptos::{ev::KeyboardEvent, prelude::*};

use super::{
    BOARD_HREF,
    documents::{prefer, preference, preferences, session, set_dark_theme},
    keys, level_title,
};
use crate::{
    sudoku::{
        Level,
        play::{Action, CandidateMode, Colour, Command, Named, Preferences, Shortcuts},
    },
    ui::{
        platform::now,
        shell::is_dark,
        widgets::{
            Button, Choice, Page, Problem, Section, Switch, announce, flag_switch, live, warn,
        },
    },
};

pub fn screen() -> AnyView {
    view! {
        <Page title="Sudoku preferences" back=BOARD_HREF>
            <Section title="Play">{play()}</Section>
            <Section title="Colours">
                <Switch label="Dark mode" checked=Signal::derive(is_dark) on_change=set_dark_theme />
                {colours()}
            </Section>
            <Section title="Keyboard shortcuts">{shortcuts()}</Section>
        </Page>
    }
    .into_any()
}

/// Sudoku's part of the settings page, which has the theme already.
pub fn fields() -> AnyView {
    view! {
        {play()}
        {colours()}
        <details class="sudoku-details"><summary>"Keyboard shortcuts"</summary>{shortcuts()}</details>
    }
    .into_any()
}

/// A slider that says what each level means.
#[component]
pub fn LevelSlider(
    label: &'static str,
    level: Signal<Level>,
    on_change: Callback<Level>,
) -> AnyView {
    let slide = move |event| {
        if let Some(level) = event_target_value(&event).parse().ok().and_then(Level::new) {
            on_change.run(level);
        }
    };
    let meaning = move || {
        let clues = level.get().clues();
        format!(
            "{}–{} clues. {}.",
            clues.start(),
            clues.end(),
            level.get().needs()
        )
    };
    view! {
        <div class="sudoku-level">
            <div class="field"><span>{label}</span><strong>{live(move || level_title(level.get()))}</strong></div>
            <input
                type="range"
                min="1"
                max="10"
                aria-label=label
                aria-valuetext=move || format!("{}. {}", level_title(level.get()), meaning())
                prop:value=move || level.get().to_string()
                on:input=slide
            />
            <p class="muted">{live(meaning)}</p>
        </div>
    }
    .into_any()
}

fn play() -> AnyView {
    let mode = Signal::derive(|| {
        let chosen = preference(|it| it.candidate_mode);
        CandidateMode::ALL
            .iter()
            .position(|&(mode, ..)| mode == chosen)
            .unwrap_or(0)
    });
    let set_mode = |index: usize| {
        let (mode, ..) = CandidateMode::ALL[index];
        prefer(|it| it.candidate_mode = mode);
        session().update(|game| {
            game.apply(
                Action::ShowAutoCandidates(mode == CandidateMode::Auto),
                now(),
            )
        });
    };
    let set_minutes = |event| {
        let typed = event_target_value(&event)
            .parse()
            .ok()
            .filter(|&minutes| minutes > 0);
        if typed.is_none() {
            warn("The idle time has to be a whole number of minutes, from 1.");
        }
        prefer(|it| it.idle_minutes = typed.unwrap_or(it.idle_minutes));
    };
    const MODES: [&str; 3] = [
        CandidateMode::ALL[0].2,
        CandidateMode::ALL[1].2,
        CandidateMode::ALL[2].2,
    ];
    view! {
        <LevelSlider
            label="Default difficulty"
            level=Signal::derive(|| preference(|it| it.default_level))
            on_change=Callback::new(|level| prefer(|it| it.default_level = level))
        />
        <Choice label="Candidates" options=&MODES selected=mode on_change=set_mode />
        {flag_switch("Digit first", "Choose a digit, then the cells it goes in", preferences(), |it| &mut it.digit_first)}
        {flag_switch("Show the timer", "", preferences(), |it| &mut it.show_timer)}
        <label class="field">
            <span>"Pause when idle" <small>"After this many minutes"</small></span>
            <input class="sudoku-number" type="number" min="1" prop:value=|| preference(|it| it.idle_minutes.to_string()) on:change=set_minutes />
        </label>
    }
    .into_any()
}

fn colours() -> AnyView {
    let field = |label: &'static str,
                 read: fn(&Preferences) -> Colour,
                 write: fn(&mut Preferences, Colour)| {
        let choose = move |event| {
            if let Some(colour) = Colour::new(&event_target_value(&event)) {
                prefer(|it| write(it, colour));
            }
        };
        view! {
            <label class="field">
                <span>{label}</span>
                <input class="sudoku-colour" type="color" prop:value=move || preference(read).as_str().to_owned() on:input=choose />
            </label>
        }
    };
    let reset = || {
        let usual = Preferences::default();
        prefer(|it| {
            (it.highlight_colour, it.error_colour) = (usual.highlight_colour, usual.error_colour)
        });
    };
    view! {
        {field("Highlight colour", |it| it.highlight_colour.clone(), |it, colour| it.highlight_colour = colour)}
        {field("Error colour", |it| it.error_colour.clone(), |it, colour| it.error_colour = colour)}
        <Button label="Use the usual colours" on_press=reset />
    }
    .into_any()
}

fn shortcuts() -> AnyView {
    view! {
        <div class="sudoku-shortcuts">
            <p class="muted">"Choose a shortcut, then press its new keys."</p>
            {Command::ALL.iter().map(|&(command, ..)| shortcut(command)).collect_view()}
            <Button label="Use the usual shortcuts" on_press=|| prefer(|it| it.shortcuts = Shortcuts::default()) />
        </div>
    }
    .into_any()
}

fn shortcut(command: Command) -> AnyView {
    let (listening, refusal) = (RwSignal::new(false), RwSignal::new(None::<String>));
    let capture = move |event: KeyboardEvent| {
        let key = event.key();
        if !listening.get()
            || ["Shift", "Control", "Alt", "AltGraph", "Meta", "Tab"].contains(&key.as_str())
        {
            return;
        }
        event.prevent_default();
        listening.set(false);
        if key != "Escape" {
            let chord = keys::chord(&event);
            prefer(|it| match it.shortcuts.rebind(command, &chord) {
                Ok(()) => announce(format!("{} is now {chord}.", command.label())),
                Err(refused) => refusal.set(Some(refused.to_string())),
            });
        }
    };
    let listen = move |_| {
        refusal.set(None);
        listening.set(true);
    };
    let keys = move || match preference(|it| it.shortcuts.clone()).chord(command) {
        _ if listening.get() => "Press keys…".into(),
        Some(chord) => chord.to_string(),
        None => "None".into(),
    };
    view! {
        <div class="field">
            <span>{command.label()}</span>
            <button
                type="button"
                class="button"
                aria-label=move || format!("{}: {}", command.label(), keys())
                on:click=listen
                on:keydown=capture
                on:blur=move |_| { listening.try_set(false); }
            >
                {live(keys)}
            </button>
        </div>
        {live(move || refusal.get().map(|message| view! { <Problem message /> }))}
    }
    .into_any()
}

//! The game screen's own state, and the one road from an input to the session.

use leptos::prelude::*;

use super::panel::Panel;
use crate::{
    jobs::{self, sudoku::FindHint},
    sudoku::{
        Cell, Digit, Level,
        play::{Action, CandidateMode, Command, Event, Pause, Session, Unfolding},
    },
    ui::{
        platform::{Cue, Task, cue, now, sleep},
        sudoku::{
            board,
            documents::{self, game_is, preference, session},
            picture::Picture,
            supply,
        },
        widgets::{announce, notify, warn, watch},
    },
};

#[derive(Clone, Copy)]
pub struct Table {
    pub noting: RwSignal<bool>,
    /// In digit-first entry, the digit that a tap puts down.
    pub held: RwSignal<Option<Digit>>,
    pub panel: RwSignal<Option<Panel>>,
    pub choosing_level: RwSignal<bool>,
    pub confirming_restart: RwSignal<bool>,
    /// Why there is no game.
    pub failure: RwSignal<Option<String>>,
    /// When the session last heard from the player, by the monotonic clock.
    pub last_input: StoredValue<u64>,
    dealing: Task,
    hinting: Task,
}

/// Applies an action with the current idle timeout, and saves.
pub fn apply(action: Action) -> Vec<Event> {
    let minutes = untrack(|| preference(|it| it.idle_minutes));
    let events = session().update(|game| {
        game.set_idle_minutes(minutes);
        game.apply(action, now())
    });
    events.unwrap_or_default()
}

impl Table {
    pub fn new() -> Self {
        let table = Self {
            noting: RwSignal::default(),
            held: RwSignal::default(),
            panel: RwSignal::default(),
            choosing_level: RwSignal::default(),
            confirming_restart: RwSignal::default(),
            failure: RwSignal::default(),
            last_input: StoredValue::new(0),
            dealing: Task::new(),
            hinting: Task::new(),
        };
        // A hint or a check speaks of one position, and goes when that does.
        let written =
            Memo::new(|_| session().with(|game| game.map(|game| (*game.board(), *game.notes()))));
        watch(move || {
            written.track();
            table.hinting.cancel();
            table.panel.set(None);
        });
        table
    }

    pub fn act(self, action: Action) {
        self.last_input.set_value(now().monotonic);
        apply(action)
            .into_iter()
            .for_each(|event| self.respond(event));
    }

    fn respond(self, event: Event) {
        match event {
            Event::Entered {
                conflicts: false, ..
            } => cue(Cue::Tap),
            Event::Entered { digit, .. } => {
                cue(Cue::Wrong);
                announce(format!("{digit} conflicts with another cell."));
            }
            Event::Undone(cell) => announce(format!("Undid the change at {cell}.")),
            Event::Redone(cell) => announce(format!("Redid the change at {cell}.")),
            Event::Checked { wrong: 0 } => notify("Everything on the board is right so far."),
            Event::Checked { wrong } => self.panel.set(Some(Panel::Mistakes(wrong))),
            Event::Completed => {
                cue(Cue::Win);
                documents::record_finished_game();
            }
            Event::ErrorCounted | Event::FullButWrong => {}
        }
    }

    pub fn run(self, command: Command) {
        match command {
            Command::Undo => self.act(Action::Undo),
            Command::Redo => self.act(Action::Redo),
            Command::NewGame => self.choosing_level.set(true),
            Command::Hint => self.advance_hint(),
            Command::Check => self.act(Action::Check),
            Command::Pause if game_is(|game| game.pause().is_some()) => self.act(Action::Resume),
            Command::Pause => self.act(Action::Pause(Pause::Manual)),
            _ if !self.takes_notes() => notify("Candidates are turned off in Preferences."),
            Command::ToggleCandidates => {
                self.act(Action::ShowAutoCandidates(!game_is(
                    Session::shows_auto_candidates,
                )));
            }
            Command::ToggleNotes => {
                self.noting.update(|noting| *noting = !*noting);
                announce(if self.noting.get() {
                    "Notes on."
                } else {
                    "Notes off."
                });
            }
            Command::FillNotes => self.act(Action::FillNotes),
        }
    }

    pub fn takes_notes(self) -> bool {
        preference(|it| it.candidate_mode != CandidateMode::Off)
    }

    /// The digit in hand, if entry is digit-first.
    pub fn hand(self) -> Option<Option<Digit>> {
        preference(|it| it.digit_first).then(|| self.held.get())
    }

    pub fn write(self, digit: Digit) {
        if game_is(|game| game.selected().is_none()) {
            return notify("Choose a cell first, then its digit.");
        }
        self.act(if self.noting.get() {
            Action::Note(digit)
        } else {
            Action::Enter(digit)
        });
    }

    pub fn select(self, cell: Cell) {
        if session()
            .peek(|game| game.is_some_and(|it| it.selected() != Some(cell) && it.pause().is_none()))
        {
            self.act(Action::Select(Some(cell)));
        }
    }

    pub fn press_cell(self, cell: Cell) {
        match self.hand().flatten() {
            Some(digit) => self.act(Action::Paint {
                cell,
                digit,
                as_note: self.noting.get(),
            }),
            None => self.select(cell),
        }
    }

    pub fn press_pad(self, key: Option<Digit>) {
        match (key, self.hand()) {
            (None, _) => self.act(Action::Erase),
            (Some(digit), None) => self.write(digit),
            (Some(_), Some(held)) => self.held.set(key.filter(|_| held != key)),
        }
    }

    /// Closes the panel or, if there is none, lets go of the cell and the digit.
    pub fn dismiss(self) {
        if self.panel.write().take().is_some() {
            return self.focus_board();
        }
        self.held.set(None);
        self.act(Action::Select(None));
    }

    pub fn focus_board(self) {
        if let Some(cell) = session().peek(|game| game?.selected()) {
            board::focus(cell);
        }
    }

    pub fn deal(self, level: Level) {
        self.dealing.run(async move {
            // Closing a dialog restyles the whole page, so it shares its task with nothing.
            sleep(0).await;
            self.choosing_level.set(false);
            sleep(0).await;
            match supply::take(level).await {
                Ok(puzzle) => documents::start_game(puzzle, None),
                Err(error) if game_is(|_| true) => warn(error.to_string()),
                Err(error) => self.failure.set(Some(error.to_string())),
            }
        });
    }

    /// Asks for a hint, shows its next stage, or applies it.
    fn advance_hint(self) {
        let Some(Panel::Hint(shown)) = self.panel.get_untracked() else {
            return self.find_hint();
        };
        let (next, action) = shown.advance();
        match next {
            Some(next) => self.panel.set(Some(Panel::Hint(next))),
            None => self.dismiss(),
        }
        if let Some(action) = action {
            self.act(action);
        }
    }

    fn find_hint(self) {
        let with_notes = self.takes_notes();
        let position = session().peek(|game| game.map(|game| game.position(with_notes)));
        let Some(position) = position.filter(|_| !self.hinting.is_running()) else {
            return;
        };
        self.hinting.run(async move {
            match jobs::run(FindHint { position }).await {
                // A paused game could not note that it was helped.
                Ok(_) if game_is(|game| game.pause().is_some()) => {}
                Ok(Some(hint)) => {
                    let (first, action) = Unfolding::begin(hint);
                    self.act(action);
                    self.panel.set(Some(Panel::Hint(first)));
                }
                Ok(None) => {}
                Err(error) => warn(error.to_string()),
            }
        });
    }

    pub fn picture(self) -> Picture {
        let (takes_notes, held) = (self.takes_notes(), self.hand().flatten());
        let mut picture = session().with(|game| {
            let Some(game) = game else {
                return Picture::default();
            };
            let (digits, playing) = (*game.board(), !game.is_completed());
            let selected = game.selected().filter(|_| playing);
            Picture {
                clues: game.puzzle().clues,
                digits,
                notes: Some(*game.notes())
                    .filter(|_| takes_notes)
                    .unwrap_or_default(),
                candidates: game
                    .auto_candidates()
                    .filter(|_| takes_notes)
                    .unwrap_or_default(),
                errors: digits.conflicts(),
                selected,
                matching: held
                    .filter(|_| playing)
                    .or(selected.and_then(|cell| digits[cell])),
                marks: None,
                veiled: game.pause().is_some(),
            }
        });
        if let Some(Panel::Hint(Unfolding { hint, stage })) = &*self.panel.read() {
            picture.show_hint(hint, *stage);
        }
        picture
    }
}

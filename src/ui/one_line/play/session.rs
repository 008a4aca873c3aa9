//! A [`GameState`] behind signals: every action passes through here on its way to the screen.

use std::sync::Arc;

use leptos::{html, prelude::*};

use super::ink::Ink;
use crate::{
    one_line::{
        Level,
        play::{Action, Event, GameState, Mark, Outcome, Phase, words},
    },
    ui::{
        one_line::{art::placed, settings::preferences},
        platform::{Cue, cue},
        widgets::{announce, watch},
    },
};

/// What the screen shows of a game, apart from its line. Most moves change none of it.
#[derive(Clone, PartialEq)]
pub struct Outlook {
    pub phase: Phase,
    /// Untouched dots and shapes.
    pub remaining: (usize, usize),
    /// How to draw each element.
    pub states: Vec<&'static str>,
    pub can_step_back: bool,
    pub is_adrift: bool,
}

impl Outlook {
    fn of(game: &GameState) -> Self {
        Self {
            phase: game.phase().clone(),
            remaining: game.remaining(),
            states: states(game),
            can_step_back: game.can_step_back(),
            is_adrift: game.is_adrift(),
        }
    }

    pub fn is_won(&self) -> bool {
        matches!(self.phase, Phase::Over(Outcome::Won))
    }
}

/// Each signal is set only when it changes, so most moves touch nothing but the ink and the tip.
#[derive(Clone, Copy)]
pub struct Session {
    game: StoredValue<GameState>,
    pub board: NodeRef<html::Div>,
    pub ink: Ink,
    pub outlook: RwSignal<Outlook>,
    /// The SVG transform that puts a marker at the tip of the line.
    pub tip: RwSignal<String>,
    /// Something to say in place of the usual message, until the game moves on.
    pub remark: RwSignal<Option<String>>,
    pub tries: StoredValue<usize>,
    on_failed: Option<Callback<()>>,
    on_won: Option<Callback<()>>,
}

impl Session {
    pub fn new(
        level: Arc<Level>,
        on_failed: Option<Callback<()>>,
        on_won: Option<Callback<()>>,
    ) -> Self {
        let game = GameState::new(level);
        let session = Self {
            board: NodeRef::new(),
            ink: Ink::new(),
            outlook: RwSignal::new(Outlook::of(&game)),
            tip: RwSignal::new(tip(&game)),
            remark: RwSignal::new(None),
            tries: StoredValue::new(0),
            game: StoredValue::new(game),
            on_failed,
            on_won,
        };
        let saved = preferences();
        watch(move || {
            let relaxed = saved.with_or_default(|now| now.relaxed);
            session.game.write_value().set_relaxed(relaxed);
            session.show(true);
        });
        session
    }

    pub fn read<R>(self, read: impl FnOnce(&GameState) -> R) -> R {
        read(&self.game.read_value())
    }

    pub fn level(self) -> Arc<Level> {
        self.read(|game| game.level().clone())
    }

    pub fn act(self, action: Action) {
        self.act_all(&[action]);
    }

    /// Applies the actions of one input event, and then updates the screen once.
    pub fn act_all(self, actions: &[Action]) {
        // Removing a board that holds a pointer sends it one last event.
        let Some(mut game) = self.game.try_write_value() else {
            return;
        };
        let events: Vec<Event> = actions
            .iter()
            .flat_map(|&action| game.apply(action))
            .collect();
        drop(game);
        self.show(events.contains(&Event::Erased));
        events.into_iter().for_each(|event| self.react(event));
    }

    pub fn toggle_relaxed(self) {
        let relaxed = preferences().update_or_default(|now| {
            now.relaxed = !now.relaxed;
            now.relaxed
        });
        self.say(if relaxed {
            "Relaxed: lift your finger, carry on from the tip, and step back."
        } else {
            "Lifting your finger now ends the line."
        });
    }

    pub fn say(self, remark: &str) {
        self.remark.set(Some(remark.into()));
        announce(remark);
    }

    pub fn focus_board(self) {
        if let Some(board) = self.board.get_untracked() {
            drop(board.focus());
        }
    }

    fn show(self, erased: bool) {
        let game = self.game.read_value();
        self.ink.draw(game.judge().line(), erased);
        let tip = tip(&game);
        if *self.tip.read_untracked() != tip {
            self.tip.set(tip);
        }
        let (before, now) = (self.outlook.read_untracked(), Outlook::of(&game));
        if *before != now {
            if before.phase != now.phase || before.is_adrift != now.is_adrift {
                self.remark.set(None);
            }
            drop(before);
            self.outlook.set(now);
        }
    }

    fn react(self, event: Event) {
        match event {
            Event::Erased => {}
            Event::Started => *self.tries.write_value() += 1,
            Event::TouchedDot => cue(Cue::Take),
            Event::EnteredShape => cue(Cue::Tap),
            Event::AwayFromTip => self.say("Carry on from the tip of the line, or press Restart."),
            Event::Failed => {
                cue(Cue::Wrong);
                self.on_failed.inspect(|failed| failed.run(()));
                let outlook = self.outlook.get_untracked();
                if let Phase::Over(outcome) = &outlook.phase {
                    announce(words::verdict(outcome, outlook.remaining));
                }
            }
            Event::Won => {
                cue(Cue::Win);
                self.on_won.inspect(|won| won.run(()));
            }
        }
    }
}

fn tip(game: &GameState) -> String {
    placed(game.tip(), game.level().unit())
}

fn states(game: &GameState) -> Vec<&'static str> {
    let state = |mark: &Mark| match mark {
        Mark::Untouched => "untouched",
        Mark::Current => "current",
        Mark::Spent => "spent",
    };
    let mut states: Vec<&str> = game.judge().marks().iter().map(state).collect();
    match game.phase() {
        Phase::Over(Outcome::Missed(missed)) => missed.iter().for_each(|&at| states[at] = "missed"),
        Phase::Over(Outcome::Broke(violation)) => violation
            .element
            .into_iter()
            .for_each(|at| states[at] = "broken"),
        _ => {}
    }
    states
}

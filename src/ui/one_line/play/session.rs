//! A [`GameState`] behind signals: every action passes through here on its way to the screen.

use std::sync::Arc;

use leptos::{html, prelude::*};

use super::ink::Ink;
use crate::{
    one_line::{
        Level, Point,
        play::{Action, Event, GameState, Mark, Outcome, Phase, words},
    },
    ui::{
        one_line::settings::preferences,
        platform::{Cue, cue},
        widgets::announce,
    },
};

/// Each signal is set only when it changes, so most moves touch nothing but the ink and the tip.
#[derive(Clone, Copy)]
pub struct Session {
    game: StoredValue<GameState>,
    pub board: NodeRef<html::Div>,
    /// The board's top left corner on screen, and its width, at the last pointer event.
    pub frame: StoredValue<(Point, f64)>,
    pub ink: Ink,
    pub phase: RwSignal<Phase>,
    pub tip: RwSignal<Point>,
    /// Untouched dots and shapes.
    pub remaining: RwSignal<(usize, usize)>,
    /// How to draw each element.
    pub states: RwSignal<Vec<&'static str>>,
    pub can_step_back: RwSignal<bool>,
    pub is_adrift: RwSignal<bool>,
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
            frame: StoredValue::new((game.tip(), 0.0)),
            ink: Ink::new(),
            phase: RwSignal::new(Phase::Ready),
            tip: RwSignal::new(game.tip()),
            remaining: RwSignal::new(game.remaining()),
            states: RwSignal::new(states(&game)),
            can_step_back: RwSignal::new(false),
            is_adrift: RwSignal::new(false),
            remark: RwSignal::new(None),
            tries: StoredValue::new(0),
            game: StoredValue::new(game),
            on_failed,
            on_won,
        };
        let saved = preferences();
        Effect::new(move || {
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
        if refresh(self.phase, game.phase().clone()) | refresh(self.is_adrift, game.is_adrift()) {
            self.remark.set(None);
        }
        refresh(self.tip, game.tip());
        refresh(self.remaining, game.remaining());
        refresh(self.states, states(&game));
        refresh(self.can_step_back, game.can_step_back());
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
                if let Phase::Over(outcome) = self.phase.get_untracked() {
                    announce(words::verdict(&outcome, self.remaining.get_untracked()));
                }
            }
            Event::Won => {
                cue(Cue::Win);
                self.on_won.inspect(|won| won.run(()));
            }
        }
    }
}

/// Sets `signal` if `value` is new to it, and says whether it was.
fn refresh<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) -> bool {
    let is_new = *signal.read_untracked() != value;
    if is_new {
        signal.set(value);
    }
    is_new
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

//! The shape of every workflow: state and an intent in, state and effects out.

use super::saves::Saves;
use crate::common::{daily::Day, time::Now};

/// The state behind a screen, and what each intent does to it.
pub trait Flow: Sized + 'static {
    /// What the player did, or what came of a request.
    type Intent;
    /// Work for the worker or the network. Its outcome comes back as an intent.
    type Request;
    /// Names a place for one wait. New work there drops the old, so no stale reply ever arrives.
    type Task: Copy + PartialEq;
    /// Something to tell the player.
    type Message;

    /// Documents that it edits are saved, in that order, before any effect is carried out.
    fn handle(&mut self, intent: Self::Intent, cx: &mut Context) -> Vec<Effect<Self>>;

    /// What to send when another tab writes, after a restore or a reset, and when saving starts or
    /// stops failing.
    fn on_saves_changed() -> Option<Self::Intent> {
        None
    }
}

/// All that a flow knows of the world.
pub struct Context<'a> {
    pub saves: &'a mut Saves,
    pub now: Now,
    /// Minutes ahead of UTC.
    pub utc_offset: i32,
    /// Fresh for each intent.
    pub seed: u64,
}

impl Context<'_> {
    /// The player's local date.
    pub fn today(&self) -> Day {
        Day::at(self.now.wall, self.utc_offset)
    }
}

pub enum Effect<F: Flow> {
    Ask(F::Task, F::Request),
    /// Sends the intent after so many milliseconds.
    After(F::Task, u32, F::Intent),
    Cancel(F::Task),
    /// Opens a route, which Back returns from.
    Navigate(String),
    /// Opens a route in place of this one.
    Redirect(String),
    /// Changes the address, and keeps the screen.
    Rewrite(String),
    Cue(Cue),
    Notify(F::Message),
    Warn(F::Message),
    /// For a screen reader alone.
    Announce(F::Message),
    /// A window event: its name, and its detail as JSON.
    Emit(&'static str, String),
}

/// A sound and a vibration. It never carries meaning of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// A digit placed, or a piece moved.
    Tap,
    /// A capture, or a dot reached.
    Take,
    /// One of a series of notes that rise, counted from 0, and how many there are in all.
    Rise(u16, u16),
    Wrong,
    Win,
}

//! A game in play, its records and the player's preferences.

mod action;
mod archive;
mod hinting;
mod mistakes;
mod preferences;
mod reading;
mod records;
mod saved;
mod session;
mod sheet;
mod shortcuts;
mod step;
mod timer;
mod unfolding;

pub use action::{Action, Event, neighbour};
pub use archive::Archive;
pub use preferences::{CandidateMode, Colour, Preferences};
pub use records::{Bests, History, Mark, Order, Record, SortBy, Statistics, Totals};
pub use saved::SchemaVersion;
pub use session::{Origin, Session};
pub use shortcuts::{Chord, Command, Refusal, Shortcuts};
pub use timer::Pause;
pub use unfolding::Unfolding;

/// A short list of a setting's values, each with the name that it is saved under.
pub trait Named: Copy + PartialEq + 'static {
    /// Each value, its saved name, and what a player calls it.
    const ALL: &'static [(Self, &'static str, &'static str)];

    fn from_name(name: &str) -> Option<Self> {
        let entry = Self::ALL.iter().find(|entry| entry.1 == name);
        entry.map(|entry| entry.0)
    }

    fn name(self) -> &'static str {
        let entry = Self::ALL.iter().find(|entry| entry.0 == self);
        entry.map_or("", |entry| entry.1)
    }

    fn label(self) -> &'static str {
        let entry = Self::ALL.iter().find(|entry| entry.0 == self);
        entry.map_or("", |entry| entry.2)
    }
}

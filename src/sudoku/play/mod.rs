//! A game in play, the games set aside, the records and the player's preferences.

mod action;
mod archive;
mod games;
mod hinting;
mod history;
mod log;
mod marking;
mod mistakes;
mod preferences;
mod reading;
mod record;
mod saved;
mod selection;
mod session;
mod sheet;
mod shortcuts;
mod step;
mod timer;
mod writing;
mod wrong_marks;

pub use action::{Action, Event, neighbour};
pub use archive::Archive;
pub use games::SavedGames;
pub use history::{History, Order, SortBy, Statistics, Totals};
pub use log::{Entry, EntryKind, GameLog};
pub use marking::{Highlight, Marking, Markings, Pen, Tints};
pub use preferences::{CandidateMode, Colour, Preferences};
pub use record::{Bests, Mark, Record};
pub use saved::SchemaVersion;
pub use session::{Origin, Session};
pub use shortcuts::{Chord, Command, KeyPreset, Refusal, Shortcuts};
pub use timer::Pause;

//! The level editor: a draft, and the tools that change it.

mod action;
mod camera;
mod commands;
mod draft;
mod focus;
mod gesture;
mod handles;
mod outline;
mod rules;
mod saved;
mod snap;
mod state;
mod transform;

pub use action::{Action, Event, Fill, Refusal, RuleTool, Tool};
pub use camera::Camera;
pub use draft::{BOARD_SIDES, Draft, Origin};
pub use focus::Focus;
pub use handles::{Grip, Handle};
pub use outline::Outline;
pub use rules::MOST_KEYS;
pub use saved::SavedDraft;
pub use snap::grid_step;
pub use state::Editor;

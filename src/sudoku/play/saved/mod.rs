//! The documented JSON of a game, converted and validated at the edge.

mod markings;
pub(super) mod schema;
mod session;
mod steps;
pub(super) mod values;
mod variant;

pub(super) use markings::Toggles;
pub use schema::SchemaVersion;
pub(super) use session::{Form, SavedSession};
pub(super) use steps::SavedStep;
pub(super) use variant::KeptPuzzle;

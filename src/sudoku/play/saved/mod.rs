//! The documented JSON of a game, converted and validated at the edge.

pub(super) mod schema;
mod session;
mod steps;
pub(super) mod values;

pub use schema::SchemaVersion;
pub(super) use session::{Form, SavedSession};
pub(super) use steps::SavedStep;

//! The documented JSON of each saved value, converted and validated at the edge.

mod archive;
mod history;
mod preferences;
mod schema;
mod session;
mod steps;
mod values;
mod writing;

pub use schema::SchemaVersion;

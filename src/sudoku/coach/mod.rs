//! What teaches a player: a hint page by page, its arrows, drills, and a game's debrief.

#[cfg(feature = "engines")]
mod analyse;
pub mod arrows;
mod debrief;
mod pages;
mod standing;

#[cfg(feature = "engines")]
pub use analyse::analyse;
pub use debrief::{Analysis, Find, Incident, IncidentKind, Replay};
pub use pages::Page;
pub use standing::{Rank, Standing, Standings};

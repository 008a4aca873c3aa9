//! What the app knows about chess beyond its rules. The page has only what needs no search.

pub mod caption;
pub mod clue;
pub mod material;
pub mod motifs;
pub mod turn;

#[cfg(feature = "engines")]
mod annotation;
#[cfg(feature = "engines")]
pub mod explain;
#[cfg(feature = "engines")]
pub mod mate;
#[cfg(feature = "engines")]
pub mod rating;
#[cfg(feature = "engines")]
mod reason;
#[cfg(feature = "engines")]
pub mod search;

#[cfg(feature = "engines")]
pub use annotation::annotate;

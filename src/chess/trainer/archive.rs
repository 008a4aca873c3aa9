//! Older tries and reviews, which are kept in the database.

use super::Trainer;
use crate::common::document::Document;

pub const PREFIX: &str = "chess/trainer/";

/// Whether the text of an entry can be read in full.
pub fn is_valid(text: &str) -> bool {
    Trainer::decode(text).is_ok_and(|decoded| decoded.damage.is_none())
}

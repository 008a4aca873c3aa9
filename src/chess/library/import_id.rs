//! Names the chunks that one import stores.

use serde::{Deserialize, Serialize};

use crate::common::time::Timestamp;

/// When the import began, and a random number: `1798241400000-9f3c01aa`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ImportId(pub String);

impl ImportId {
    pub fn new(time: Timestamp, nonce: u32) -> Self {
        Self(format!("{}-{nonce:08x}", time.0.max(0)))
    }

    /// `None` if the id is not of the form above.
    pub fn time(&self) -> Option<Timestamp> {
        let (time, nonce) = self.0.split_once('-')?;
        u32::from_str_radix(nonce, 16).ok()?;
        time.parse().ok().map(Timestamp)
    }
}

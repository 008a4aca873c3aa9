//! How the player likes to draw.

use serde::{Deserialize, Serialize};

use crate::common::document::{self, DecodeError, Decoded, Document, Extra};

const VERSION: u64 = 1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Preferences {
    /// Lifting the finger rests the line instead of submitting it.
    pub relaxed: bool,
    /// The line is drawn a short way above the finger.
    pub raised_tip: bool,
    #[serde(flatten)]
    extra: Extra,
}

impl Preferences {
    pub const KEY: &str = "triptych:one-line:preferences";
}

impl Document for Preferences {
    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        document::read(text, VERSION)
    }

    fn encode(&self) -> String {
        document::write(self, VERSION)
    }

    fn merge(&mut self, incoming: Self) {
        *self = incoming;
    }
}

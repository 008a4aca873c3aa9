//! How the player likes to draw.

use crate::{
    common::{
        document::{DecodeError, Decoded, Document},
        fields::{Extra, Fields},
    },
    one_line::saving::object,
};

const VERSION: u64 = 1;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preferences {
    /// Lifting the finger rests the line instead of submitting it.
    pub relaxed: bool,
    /// The line is drawn a short way above the finger.
    pub raised_tip: bool,
    extra: Extra,
}

impl Preferences {
    pub const KEY: &str = "triptych:one-line:preferences";
}

impl Document for Preferences {
    const NAME: &'static str = "One Line settings";

    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        let mut fields = Fields::parse(text)?;
        fields.version(VERSION)?;
        let relaxed = fields.salvage("relaxed").unwrap_or(false);
        let raised_tip = fields.salvage("raisedTip").unwrap_or(false);
        Ok(fields.finish(|extra| Self {
            relaxed,
            raised_tip,
            extra,
        }))
    }

    fn encode(&self) -> String {
        let fields = vec![
            ("version", VERSION.into()),
            ("relaxed", self.relaxed.into()),
            ("raisedTip", self.raised_tip.into()),
        ];
        object(&self.extra, fields).to_string()
    }

    fn merge(&mut self, incoming: Self) {
        *self = incoming;
    }
}

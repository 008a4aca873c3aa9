//! The `GameSession` under `sudoku:current-session`.

mod read;
mod write;

use super::schema;
use crate::{
    common::{
        document::{DecodeError, Decoded, Document},
        fields::Fields,
        json::Json,
    },
    sudoku::play::{Pause, Session},
};

const PAUSES: [(Pause, &str); 3] = [
    (Pause::Manual, "manual"),
    (Pause::Idle, "idle"),
    (Pause::Away, "away"),
];

impl Session {
    pub const KEY: &str = "sudoku:current-session";
}

impl Document for Session {
    const NAME: &'static str = "Sudoku game";

    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        let mut fields = Fields::of(schema::open(text)?)?;
        let session = read::session(&mut fields)?;
        Ok(fields.finish(|extra| Self { extra, ..session }))
    }

    fn encode(&self) -> String {
        Json::of(|json| write::session(json, self))
    }

    /// The newer game wins. Every tab ranks two copies alike, so they cannot trade them for ever.
    fn merge(&mut self, incoming: Self) {
        let same_game = self.id == incoming.id;
        let rank = |game: &Self| {
            let finished = same_game && game.is_completed();
            (
                finished,
                game.revision,
                game.timer.watch.banked(),
                game.timer.last_activity,
            )
        };
        if rank(&incoming) >= rank(self) {
            *self = incoming;
        }
    }
}

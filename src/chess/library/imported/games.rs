//! The player's games: those that wait to be examined, and the ids of those that have been.

use std::{collections::BTreeMap, io::Read};

use super::{Imported, Storage, Write, stored};
use crate::{
    chess::{
        PuzzleDefinition,
        library::{
            LibraryError,
            own::{Edition, KeepError, MISTAKES},
        },
        mistakes::{Games, GamesError, Intake, Names, PlayedGame, Players, Queue, Who, limits},
    },
    common::document,
};

pub const PREFIX: &str = "chess/games/";
/// Then `<rank>-<id>`, which puts the newest first.
const WAITING: &str = "chess/games/waiting/";
const EXAMINED: &str = "chess/games/examined/";
const VERSION: u64 = 1;

fn id_in(waiting_key: &str) -> &str {
    waiting_key.rsplit('-').next().unwrap_or_default()
}

/// What marks a waiting game as examined. `None` for any other key.
pub fn examined_key(key: &str) -> Option<String> {
    (key.starts_with(WAITING)).then(|| format!("{EXAMINED}{}", id_in(key)))
}

fn decode(text: &str) -> Option<PlayedGame> {
    let game: PlayedGame = serde_json::from_value(document::parse(text, VERSION).ok()?).ok()?;
    game.line().map(|_| game)
}

/// Checks one entry of a backup.
pub fn is_sound(key: &str, value: &str) -> bool {
    key.starts_with(EXAMINED) || key.starts_with(WAITING) && decode(value).is_some()
}

impl<S: Storage> Imported<S> {
    /// It does not touch the database.
    pub async fn players(&self, file: impl Read) -> Result<Players, GamesError> {
        let (mut games, mut names) = (Games::open(file)?, Names::default());
        while let Some(game) = games.read()? {
            names.note(&game);
            self.storage.pause().await?;
        }
        Ok(names.finish())
    }

    /// Queues those of a file's games that are new, all or none.
    pub async fn add_games(&self, file: impl Read, who: &Who) -> Result<Intake, GamesError> {
        let (waiting, examined) = (self.keys(WAITING).await?, self.keys(EXAMINED).await?);
        let known = (waiting.iter().map(|key| id_in(key)))
            .chain(examined.iter().map(|key| &key[EXAMINED.len()..]));
        let mut games = Games::open(file)?.knowing(known.map(String::from).collect());
        let room = limits::WAITING_GAMES.saturating_sub(waiting.len());
        let mut newest = BTreeMap::new();
        while let Some(game) = games.read()? {
            if let Some(game) = games.take(&game, who) {
                let key = format!("{WAITING}{:014}-{}", game.rank(), game.id());
                newest.insert(key, document::write(&game, VERSION));
            }
            if newest.len() > room {
                newest.pop_last();
                games.intake.added -= 1;
                games.intake.left_out += 1;
            }
            self.storage.pause().await?;
        }
        let changes = newest.into_iter().map(|(key, text)| Write::Put(key, text));
        (self.storage.write(changes.collect()).await).map_err(LibraryError::from)?;
        Ok(games.intake)
    }

    /// A game that cannot be read is passed over, and kept.
    pub async fn queue(&self) -> Result<Queue, LibraryError> {
        let mut queue = Queue {
            examined: self.keys(EXAMINED).await?.len() as u32,
            puzzles: self.head(MISTAKES).await?.map_or(0, |head| head.count),
            ..Queue::default()
        };
        let keys = self.keys(WAITING).await?;
        for (passed, key) in keys.iter().enumerate() {
            if self.waiting_game(key).await?.is_some() {
                (queue.waiting, queue.next) = ((keys.len() - passed) as u32, Some(key.clone()));
                break;
            }
        }
        Ok(queue)
    }

    pub async fn waiting_game(&self, key: &str) -> Result<Option<PlayedGame>, LibraryError> {
        Ok(self.storage.get(key).await?.as_deref().and_then(decode))
    }

    /// Adds a game's puzzles and marks it as examined, both or neither. It does nothing if the game
    /// no longer waits: another tab was first, or the player has erased it.
    pub async fn finish_game(
        &self,
        key: &str,
        puzzles: Vec<PuzzleDefinition>,
        edition: Edition,
    ) -> Result<(), KeepError> {
        if self.storage.get(key).await?.is_none() {
            return Ok(());
        }
        let mut changes = self.changes_to_append(MISTAKES, puzzles, edition).await?;
        let mark = stored::encode(&true);
        changes.extend(examined_key(key).map(|key| Write::Put(key, mark)));
        changes.push(Write::Delete(key.into()));
        Ok(self.storage.write(changes).await?)
    }

    pub async fn drop_waiting_games(&self) -> Result<(), LibraryError> {
        let change = Write::DeletePrefix(WAITING.into());
        Ok(self.storage.write(vec![change]).await?)
    }

    async fn keys(&self, prefix: &str) -> Result<Vec<String>, LibraryError> {
        Ok(self.storage.keys(prefix).await?)
    }
}

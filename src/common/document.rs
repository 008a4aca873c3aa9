//! What it takes for a value to be saved: a text form, and a way to reconcile two copies.

/// A value that is saved as JSON under one key.
pub trait Document: Clone + Send + Sync + 'static {
    /// What a player would call it, to follow "your": `Sudoku game`, `chess progress`.
    const NAME: &'static str;

    /// Reads any version that was ever released, salvaging what it can.
    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError>;

    /// Writes the current version, with any unknown fields that were read.
    fn encode(&self) -> String;

    /// Takes in a copy from another tab or a backup. Progress never goes backwards; where neither
    /// copy is ahead, as with settings, `incoming` wins.
    fn merge(&mut self, incoming: Self);

    /// Takes in a backup. Unlike a stale tab, that may bring back what has been deleted since.
    fn restore(&mut self, backup: Self) {
        self.merge(backup);
    }
}

/// A document that could be read, in whole or in part.
#[derive(Clone, Debug, PartialEq)]
pub struct Decoded<T> {
    pub value: T,
    /// What had to be left out. The store then keeps the original text and tells the player.
    pub damage: Option<String>,
}

impl<T> Decoded<T> {
    pub fn whole(value: T) -> Self {
        Self {
            value,
            damage: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    #[error("{0}")]
    Damaged(String),
    /// Never overwritten: a later release can still read it.
    #[error("it was saved by a newer version of Triptych (format {0})")]
    Newer(u64),
}

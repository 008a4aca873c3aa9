//! PGN as games rather than puzzles, for the miner.

use std::io::Read;

use shakmaty::Chess;

use super::{game::Game, tokens::Tokens};
use crate::chess::library::{import::text::Text, report::ImportError};

pub struct WholeGames<'a>(Tokens<'a>);

/// A game whose moves are still text, and so cost little to pass over.
pub struct WholeGame(Game);

impl<'a> WholeGames<'a> {
    pub fn open(input: impl Read + 'a) -> Result<Self, ImportError> {
        Ok(Self(Tokens::new(Text::open(Box::new(input))?)))
    }

    pub fn read(&mut self) -> Result<Option<WholeGame>, ImportError> {
        Ok(Game::read(&mut self.0)?.map(WholeGame))
    }
}

impl WholeGame {
    /// `name` is in lower case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.0.tag(name)
    }

    /// `None` for a variant, or a position that cannot be played.
    pub fn start(&self) -> Option<Chess> {
        super::first_position(&self.0, true).ok()
    }

    /// Each move with its comment, or `None` if brackets or braces do not pair up.
    pub fn main_line(&self) -> Option<impl Iterator<Item = (&str, &str)>> {
        let plies = self.0.moves.iter();
        (self.0.fault.is_none()).then(|| plies.map(|ply| (&*ply.text, &*ply.comment)))
    }
}

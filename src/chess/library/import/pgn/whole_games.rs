//! PGN as games rather than puzzles.

use std::{collections::VecDeque, io::Read};

use shakmaty::{Chess, Move};

use super::{
    game::{Game, Ply},
    tokens::Tokens,
};
use crate::chess::library::{
    import::{
        detect::{self, Format},
        language, moves,
        text::Text,
    },
    report::{Fault, ImportError, Language},
};

pub struct WholeGames<'a>(Tokens<'a>);

/// A game whose moves are still text, and so cost little to pass over.
pub struct WholeGame(Game);

impl<'a> WholeGames<'a> {
    pub fn open(input: impl Read + 'a) -> Result<Self, ImportError> {
        Ok(Self(Tokens::new(Text::open(Box::new(input))?)))
    }

    /// As [`Self::open`], for a file that may be no PGN, or have the piece letters of any language.
    pub fn open_checked(input: impl Read + 'a) -> Result<(Self, Language), ImportError> {
        let mut text = Text::open(Box::new(input))?;
        if detect::format(text.ahead()?)? != Format::Pgn {
            return Err(ImportError::UnknownFormat);
        }
        let language = language::settle(text.sample()?, Format::Pgn)?;
        Ok((Self(Tokens::new(text)), language))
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

    /// The line of the file on which it begins.
    pub fn line(&self) -> u64 {
        self.0.line
    }

    /// Its first position and its main line.
    pub fn play(&self, language: Language) -> Result<(Chess, Vec<Move>), Fault> {
        let start = super::first_position(&self.0, true)?;
        if let Some(fault) = &self.0.fault {
            return Err(fault.clone());
        }
        let texts = self.0.moves.iter().map(|ply| ply.text.as_str());
        let (line, _) = moves::play_line(&start, texts, language)?;
        Ok((start, line))
    }

    /// Gives `add` every move, with what it gave for the move before, and each move ahead of its
    /// alternatives. Counts the lines that end in a move that cannot be played, unless `add` gives up.
    pub fn walk<Id: Copy>(
        &self,
        start: &Chess,
        root: Id,
        language: Language,
        add: &mut impl FnMut(Id, Move) -> Option<Id>,
    ) -> Option<u32> {
        let mut lines: VecDeque<(&[Ply], Chess, Id)> =
            [(&self.0.moves[..], start.clone(), root)].into();
        let mut cut = 0;
        while let Some((line, mut position, mut at)) = lines.pop_front() {
            for ply in line {
                lines.extend(
                    ply.variations
                        .iter()
                        .map(|it| (&it[..], position.clone(), at)),
                );
                let Ok(m) = moves::play(&mut position, &ply.text, language) else {
                    cut += 1;
                    break;
                };
                at = add(at, m)?;
            }
        }
        Some(cut)
    }

    /// Each move with its comment, or `None` if brackets or braces do not pair up.
    pub fn main_line(&self) -> Option<impl Iterator<Item = (&str, &str)>> {
        let plies = self.0.moves.iter();
        (self.0.fault.is_none()).then(|| plies.map(|ply| (&*ply.text, &*ply.comment)))
    }
}

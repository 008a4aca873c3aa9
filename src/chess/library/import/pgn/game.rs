//! Gathers tokens into a game: its tags, and a tree of moves that are still only text.

use super::tokens::{Token, Tokens};
use crate::chess::library::report::{Fault, ImportError, limits};

#[derive(Default)]
pub struct Game {
    pub line: u64,
    /// With names in lower case.
    pub tags: Vec<(String, String)>,
    opening_comment: String,
    pub moves: Vec<Ply>,
    /// Why the tree cannot be trusted.
    pub fault: Option<Fault>,
}

#[derive(Default)]
pub struct Ply {
    pub text: String,
    pub glyphs: Vec<u8>,
    pub comment: String,
    /// Lines that start with another move in place of this one.
    pub variations: Vec<Vec<Ply>>,
}

/// Far more than any exporter writes; any further ones are passed over.
const MAX_TAGS: usize = 200;

impl Game {
    /// A tag's value, unless it is one of the ways of saying “unknown”.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let (_, value) = self.tags.iter().find(|(other, _)| other == name)?;
        Some(value.as_str()).filter(|value| !value.chars().all(|c| "?.-*".contains(c)))
    }

    /// The comment that stands after this many moves of the main line.
    pub fn comment_before(&self, at: usize) -> &str {
        at.checked_sub(1)
            .map_or(&self.opening_comment, |last| &self.moves[last].comment)
    }

    pub fn read(tokens: &mut Tokens) -> Result<Option<Self>, ImportError> {
        tokens.text.begin_entry();
        let mut builder = Builder::default();
        while let Some(token) = tokens.next()? {
            if builder.is_blank() {
                builder.game.line = tokens.line;
            }
            match token {
                Token::Tag { ref name, .. } if builder.is_ended_by_tag(name, tokens.line) => {
                    tokens.put_back(token);
                    break;
                }
                Token::Result if builder.open.is_empty() && !builder.is_blank() => break,
                token => builder.take(token, tokens.line),
            }
        }
        Ok((!builder.is_blank()).then(|| builder.finish()))
    }
}

#[derive(Default)]
struct Builder {
    game: Game,
    /// The variations that have begun and not ended, outermost first.
    open: Vec<Vec<Ply>>,
    last_tag_line: u64,
    parts: usize,
}

impl Builder {
    fn is_blank(&self) -> bool {
        self.game.tags.is_empty() && self.game.moves.is_empty()
    }

    /// A blank line between tags ends nothing, unless the tags then start over.
    fn is_ended_by_tag(&self, name: &str, line: u64) -> bool {
        let repeats = self.game.tags.iter().any(|(other, _)| other == name);
        !self.game.moves.is_empty()
            || !self.is_blank() && self.game.fault.is_some()
            || repeats && (line > self.last_tag_line + 1 || name == "fen")
    }

    fn current(&mut self) -> &mut Vec<Ply> {
        self.open.last_mut().unwrap_or(&mut self.game.moves)
    }

    fn fail(&mut self, fault: Fault) {
        self.game.fault.get_or_insert(fault);
    }

    fn take(&mut self, token: Token, line: u64) {
        self.parts += usize::from(matches!(token, Token::Word(_)));
        match token {
            Token::Word(_) if self.parts > limits::ENTRY_PARTS => self.fail(Fault::TooManyParts),
            Token::Tag { name, value } => {
                // Whatever came before the first tag was about the file, not this game.
                if self.is_blank() {
                    *self = Self::default();
                    self.game.line = line;
                }
                self.last_tag_line = line;
                if self.game.tags.len() < MAX_TAGS {
                    self.game.tags.push((name, value));
                }
            }
            Token::Word(text) => self.current().push(Ply {
                text,
                ..Ply::default()
            }),
            Token::Glyph(glyph) => {
                if let Some(ply) = self.current().last_mut() {
                    ply.glyphs.push(glyph);
                }
            }
            Token::Comment(text) => self.take_comment(&text),
            Token::UnclosedComment => self.fail(Fault::UnclosedComment),
            Token::Open if self.open.len() == limits::NESTING => self.fail(Fault::TooDeep),
            Token::Open => self.open.push(Vec::new()),
            // After a fault the brackets no longer pair up, and could build a tree of any depth.
            Token::Close if self.game.fault.is_some() => drop(self.open.pop()),
            Token::Close => self.close_variation(),
            Token::Result => {}
        }
    }

    fn take_comment(&mut self, text: &str) {
        let at_start = self.open.is_empty();
        let comment = match self.current().last_mut() {
            Some(ply) => &mut ply.comment,
            None if at_start => &mut self.game.opening_comment,
            None => return,
        };
        comment.push(' ');
        comment.push_str(text);
    }

    fn close_variation(&mut self) {
        match (self.open.pop(), self.current().last_mut()) {
            (None, _) => self.fail(Fault::UnopenedVariation),
            (Some(variation), Some(ply)) if !variation.is_empty() => ply.variations.push(variation),
            _ => {}
        }
    }

    fn finish(mut self) -> Game {
        if !self.open.is_empty() {
            self.fail(Fault::UnclosedVariation);
        }
        self.game
    }
}

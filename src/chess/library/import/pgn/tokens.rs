//! Cuts PGN into tokens.
//!
//! The `pgn-reader` crate would pass over a word that it cannot read, long algebraic moves
//! among them, and end a game at a blank line. Either turns a puzzle into a wrong one silently.

use crate::chess::library::{
    import::{
        detect::is_tag,
        entry::clipped,
        moves::{NULL_MOVES, RESULTS},
        text::Text,
    },
    report::ImportError,
};

#[derive(Debug, PartialEq)]
pub enum Token {
    Tag {
        name: String,
        value: String,
    },
    /// Not yet known to be a move.
    Word(String),
    /// A numeric annotation glyph, or a symbol that stands for one.
    Glyph(u8),
    Comment(String),
    UnclosedComment,
    Open,
    Close,
    Result,
}

pub mod glyph {
    pub const GOOD: u8 = 1;
    pub const MISTAKE: u8 = 2;
    pub const BRILLIANT: u8 = 3;
    pub const BLUNDER: u8 = 4;
    pub const INTERESTING: u8 = 5;
    pub const DUBIOUS: u8 = 6;
    pub const WHITE_WINS: u8 = 18;
    pub const BLACK_WINS: u8 = 19;
    pub const WHITE_CRUSHES: u8 = 20;
    pub const BLACK_CRUSHES: u8 = 21;
}

/// Longer symbols come before those that they start with.
pub const SYMBOLS: [(&str, u8); 8] = [
    ("!!", glyph::BRILLIANT),
    ("??", glyph::BLUNDER),
    ("!?", glyph::INTERESTING),
    ("?!", glyph::DUBIOUS),
    ("!", glyph::GOOD),
    ("?", glyph::MISTAKE),
    ("+-", glyph::WHITE_WINS),
    ("-+", glyph::BLACK_WINS),
];

/// Joiners, soft hyphens and direction marks, which come along with moves from a web page.
const INVISIBLE: [char; 5] = ['\u{ad}', '\u{200c}', '\u{200d}', '\u{200e}', '\u{200f}'];
/// One word can be a run of moves and marks, but no longer than this.
const MAX_WORD_CHARS: usize = 1000;
/// Words that annotators put between moves: a novelty, a diagram, en passant and the like.
const ASIDES: [&str; 10] = [
    "N", "TN", "D", "Diagram", "Diag", "RR", "e.p", "ep", "mate", "etc",
];

pub struct Tokens<'a> {
    pub text: Text<'a>,
    /// Already read, last first: one word can hold a move and its glyphs.
    pending: Vec<Token>,
    /// Where the last token began.
    pub line: u64,
}

impl<'a> Tokens<'a> {
    pub fn new(text: Text<'a>) -> Self {
        Self {
            text,
            pending: Vec::new(),
            line: 1,
        }
    }

    pub fn put_back(&mut self, token: Token) {
        self.pending.push(token);
    }

    pub fn next(&mut self) -> Result<Option<Token>, ImportError> {
        while self.pending.is_empty() {
            let Some(first) = self.text.skip_filler()? else {
                return Ok(None);
            };
            self.line = self.text.line();
            self.text.take_char()?;
            match first {
                '[' => self.read_tag()?,
                '{' => self.read_comment()?,
                '(' => self.pending.push(Token::Open),
                ')' => self.pending.push(Token::Close),
                ';' | '%' => drop(self.text.take_line()?),
                _ => self.read_word(first)?,
            }
        }
        Ok(self.pending.pop())
    }

    /// The value ends at a quotation mark before a bracket, as exporters forget to escape others.
    fn read_tag(&mut self) -> Result<(), ImportError> {
        let (mut name, mut value) = (String::new(), String::new());
        let is_quote = |c| matches!(c, '"' | '“' | '”');
        self.text
            .take_until(|c| is_quote(c) || c == ']' || c == '\n', &mut name)?;
        if !self.text.take_char()?.is_some_and(is_quote) {
            return Ok(());
        }
        loop {
            self.text
                .take_until(|c| is_quote(c) || c == '\\' || c == '\n', &mut value)?;
            let mark = self.text.take_char()?;
            let after = self.text.ahead()?.trim_start_matches(' ').chars().next();
            match (mark, after) {
                (None | Some('\n'), _) => break,
                (Some('\\'), Some('\\' | '"')) => value.extend(self.text.take_char()?),
                (Some(mark), Some(']')) if is_quote(mark) => {
                    self.text.skip_space()?;
                    self.text.take_char()?;
                    break;
                }
                (Some(mark), Some('\n')) if is_quote(mark) => break,
                (Some(mark), _) => value.push(mark),
            }
        }
        self.pending.push(Token::Tag {
            name: name.trim().to_ascii_lowercase(),
            value: value.trim().into(),
        });
        Ok(())
    }

    /// A comment that is never closed ends where the next game's tags begin.
    fn read_comment(&mut self) -> Result<(), ImportError> {
        let mut comment = String::new();
        let token = loop {
            self.text
                .take_until(|c| c == '}' || c == '\n', &mut comment)?;
            match self.text.take_char()? {
                Some('}') => break Token::Comment(comment),
                Some(_) if !(comment.ends_with('\n') && is_tag(self.text.ahead()?)) => {
                    comment.push('\n');
                }
                _ => break Token::UnclosedComment,
            }
        };
        self.pending.push(token);
        Ok(())
    }

    fn read_word(&mut self, first: char) -> Result<(), ImportError> {
        let mut word = String::from(first);
        let ends_word = |c: char| c.is_whitespace() || "{}()[;$,*".contains(c);
        self.text.take_until(ends_word, &mut word)?;
        let word = clipped(&word, MAX_WORD_CHARS)
            .replace(['–', '—', '−'], "-")
            .replace(INVISIBLE, "");
        let mut word = word.as_str();
        if let Some(before) = before_result(word) {
            self.pending.push(Token::Result);
            word = before;
        }
        if let Some(number) = word.strip_prefix('$') {
            self.pending.extend(number.parse().map(Token::Glyph));
        } else if NULL_MOVES.contains(&word) {
            self.pending.push(Token::Word(word.into()));
        } else {
            // `1.Ra7...Kg8` is two moves.
            for part in word.trim_start_matches([',', '}', ']']).rsplit("...") {
                self.split_word(without_number(part));
            }
        }
        Ok(())
    }

    fn split_word(&mut self, word: &str) {
        let word = without_aside(word);
        let is_null_move = NULL_MOVES.contains(&word);
        let is_move_text = |c: char| c.is_ascii_alphanumeric() || ('♔'..='♟').contains(&c);
        let bare = word.trim_end_matches(|c| !is_null_move && !is_move_text(c));
        let mut marks = &word[bare.len()..];
        let is_check = !bare.is_empty() && starts_with_check(marks);
        let text = &word[..bare.len() + usize::from(is_check)];
        // In `Ra1+-+` the first sign is a check, and not the start of `+-`.
        if marks.contains("-+") {
            marks = marks.trim_start_matches(['+', '#']);
        }
        while let Some(first) = marks.chars().next() {
            let symbol = SYMBOLS.iter().find(|(symbol, _)| marks.starts_with(symbol));
            self.pending
                .extend(symbol.map(|&(_, glyph)| Token::Glyph(glyph)));
            marks = &marks[symbol.map_or(first.len_utf8(), |(symbol, _)| symbol.len())..];
        }
        if !bare.is_empty() && !ASIDES.contains(&bare) {
            self.pending.push(Token::Word(text.into()));
        }
    }
}

fn starts_with_check(marks: &str) -> bool {
    let is_verdict = ["+-", "+/", "+="].iter().any(|it| marks.starts_with(it));
    marks.starts_with(['+', '#']) && (!is_verdict || marks.contains("-+"))
}

/// Drops an aside that is stuck to a move's marks: `Qg8+D`.
fn without_aside(word: &str) -> &str {
    let before = word.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    let is_stuck =
        before.ends_with(['+', '#', '!', '?']) && ASIDES.contains(&&word[before.len()..]);
    if is_stuck { before } else { word }
}

/// What is left of a word that is a result, or has one run on after its marks: `Rb8#1-0`.
fn before_result(word: &str) -> Option<&str> {
    let mut befores = RESULTS
        .iter()
        .filter_map(|result| word.strip_suffix(result));
    befores.find(|before| before.is_empty() || before.ends_with(['#', '+', '!', '?']))
}

/// Drops `12.`, `12...` or a bare `12`, but not the zeros of `0-0`.
fn without_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    match rest.starts_with("-0") {
        true => word,
        false => rest.trim_start_matches(['.', '…']),
    }
}

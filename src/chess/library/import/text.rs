//! A file as a stream of text: unpacked, decoded, with `\n` for every kind of line end, and
//! held to the limits on size.

use std::{
    borrow::Cow,
    io::{Cursor, Read},
};

use super::zstd;
use crate::{
    chess::library::report::{Archive, ImportError, limits},
    common::text,
};

const BLOCK_BYTES: u64 = 64 << 10;
/// What [`Text::ahead`] shows at the least, unless the file ends first.
const LOOKAHEAD_BYTES: usize = 64;

/// What [`Text::sample`] shows.
const SAMPLE_BYTES: usize = 1 << 20;

const PACKED: [(&[u8], Archive); 5] = [
    (b"PK\x03\x04", Archive::Zip),
    (b"\xd0\xcf\x11\xe0", Archive::Spreadsheet),
    (b"\x1f\x8b", Archive::Gzip),
    (b"BZh9", Archive::Bzip2),
    (b"7z\xbc\xaf", Archive::SevenZip),
];

/// Joined files keep their byte order marks and DOS end marks, some exports pad with NULs, and text
/// from web pages has spaces of no width.
const REPLACEMENTS: [(&str, &str); 7] = [
    ("\r\n", "\n"),
    ("\r", "\n"),
    ("\u{feff}", ""),
    ("\u{200b}", ""),
    ("\u{2060}", ""),
    ("\u{1a}", ""),
    ("\0", ""),
];

type Input<'a> = Box<dyn Read + 'a>;

pub struct Text<'a> {
    input: Input<'a>,
    /// The start of a character whose end has not been read yet.
    undecoded: Vec<u8>,
    after_carriage_return: bool,
    ended: bool,
    decoded: String,
    at: usize,
    line: u64,
    total_bytes: u64,
    entry_line: u64,
    entry_bytes: usize,
}

impl<'a> Text<'a> {
    pub fn open(mut input: Input<'a>) -> Result<Self, ImportError> {
        let mut start = first_bytes(&mut input)?;
        if zstd::is_zstd(&start) {
            input = Box::new(zstd::Unpacked::new(Cursor::new(start).chain(input)));
            start = first_bytes(&mut input)?;
        }
        if let Some((_, kind)) = PACKED.iter().find(|(magic, _)| start.starts_with(magic)) {
            return Err(ImportError::Packed(*kind));
        }
        Ok(Self::of_utf8(Box::new(text::reader(
            Cursor::new(start).chain(input),
        )?)))
    }

    pub fn of(text: &'a str) -> Self {
        Self::of_utf8(Box::new(text.as_bytes()))
    }

    fn of_utf8(input: Input<'a>) -> Self {
        Self {
            input,
            undecoded: Vec::new(),
            after_carriage_return: false,
            ended: false,
            decoded: String::new(),
            at: 0,
            line: 1,
            total_bytes: 0,
            entry_line: 1,
            entry_bytes: 0,
        }
    }

    /// The number of the line that comes next, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Starts counting towards the limit on one entry afresh.
    pub fn begin_entry(&mut self) {
        (self.entry_line, self.entry_bytes) = (self.line, 0);
    }

    /// Some of what comes next, without taking it. Empty only at the end.
    pub fn ahead(&mut self) -> Result<&str, ImportError> {
        while self.decoded.len() - self.at < LOOKAHEAD_BYTES && !self.ended {
            self.read_block()?;
        }
        Ok(&self.decoded[self.at..])
    }

    /// Enough of what comes next to judge the whole file by.
    pub fn sample(&mut self) -> Result<&str, ImportError> {
        while self.decoded.len() - self.at < SAMPLE_BYTES && !self.ended {
            self.read_block()?;
        }
        self.ahead()
    }

    pub fn peek(&mut self) -> Result<Option<char>, ImportError> {
        Ok(self.ahead()?.chars().next())
    }

    pub fn take_char(&mut self) -> Result<Option<char>, ImportError> {
        let next = self.peek()?;
        self.advance(next.map_or(0, char::len_utf8))?;
        Ok(next)
    }

    /// Appends to `out` everything before the first character that `stop` accepts.
    pub fn take_until(
        &mut self,
        stop: impl Fn(char) -> bool,
        out: &mut String,
    ) -> Result<(), ImportError> {
        loop {
            let ahead = self.ahead()?;
            let found = ahead.find(&stop);
            let length = found.unwrap_or(ahead.len());
            out.push_str(&ahead[..length]);
            self.advance(length)?;
            if found.is_some() || length == 0 {
                return Ok(());
            }
        }
    }

    /// Skips white space, and shows the character after it.
    pub fn skip_space(&mut self) -> Result<Option<char>, ImportError> {
        self.take_until(|c| !c.is_whitespace(), &mut String::new())?;
        self.peek()
    }

    /// Also skips what pasted text brings along: `//` comments, and Markdown's code fences.
    pub fn skip_filler(&mut self) -> Result<Option<char>, ImportError> {
        loop {
            let next = self.skip_space()?;
            let ahead = self.ahead()?;
            if !ahead.starts_with("//") && !ahead.starts_with("```") {
                return Ok(next);
            }
            self.take_line()?;
        }
    }

    /// The rest of the line without its end, or `None` at the end of the file.
    pub fn take_line(&mut self) -> Result<Option<String>, ImportError> {
        let mut line = String::new();
        loop {
            let ahead = self.ahead()?;
            if ahead.is_empty() {
                return Ok(Some(line).filter(|line| !line.is_empty()));
            }
            let length = ahead.find('\n').map_or(ahead.len(), |end| end + 1);
            line.push_str(&ahead[..length]);
            self.advance(length)?;
            if line.ends_with('\n') {
                line.pop();
                return Ok(Some(line));
            }
        }
    }

    /// The next line that is neither blank nor a remark, as an entry, with its number.
    pub fn take_record(&mut self) -> Result<Option<(u64, String)>, ImportError> {
        self.begin_entry();
        while self.skip_filler()?.is_some_and(|c| "#%;".contains(c)) {
            self.take_line()?;
        }
        let number = self.line;
        Ok(self.take_line()?.map(|line| (number, line)))
    }

    fn advance(&mut self, bytes: usize) -> Result<(), ImportError> {
        let taken = &self.decoded.as_bytes()[self.at..][..bytes];
        self.line += taken.iter().filter(|&&byte| byte == b'\n').count() as u64;
        self.at += bytes;
        self.entry_bytes += bytes;
        if self.entry_bytes > limits::ENTRY_BYTES {
            return Err(ImportError::LongEntry(self.entry_line));
        }
        Ok(())
    }

    fn read_block(&mut self) -> Result<(), ImportError> {
        let mut input = self.input.by_ref().take(BLOCK_BYTES);
        let read = input.read_to_end(&mut self.undecoded)? as u64;
        self.ended = read < BLOCK_BYTES;
        self.total_bytes += read;
        if self.total_bytes > limits::TEXT_BYTES {
            return Err(ImportError::TooLarge);
        }
        let bytes = std::mem::take(&mut self.undecoded);
        let block = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        self.undecoded = bytes[block.len()..].to_vec();
        self.decoded.drain(..self.at);
        self.at = 0;
        self.append(block);
        Ok(())
    }

    fn append(&mut self, mut block: &str) {
        if self.after_carriage_return {
            block = block.strip_prefix('\n').unwrap_or(block);
        }
        self.after_carriage_return = block.ends_with('\r');
        let mut block = Cow::from(block);
        for (found, replacement) in REPLACEMENTS {
            if block.contains(found) {
                block = block.replace(found, replacement).into();
            }
        }
        self.decoded.push_str(&block);
    }
}

fn first_bytes(input: &mut Input) -> Result<Vec<u8>, ImportError> {
    let mut start = Vec::new();
    input.take(4).read_to_end(&mut start)?;
    Ok(start)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn characters_and_line_ends_survive_the_edge_of_a_block() {
        for shift in 0..9 {
            let source = "x".repeat(shift) + &"é🨀\r\n♞".repeat(12_000);
            let wide: Vec<u8> = source.encode_utf16().flat_map(u16::to_le_bytes).collect();
            for bytes in [source.as_bytes(), &[b"\xff\xfe", &wide[..]].concat()] {
                let mut read = String::new();
                let mut text = Text::open(Box::new(bytes)).unwrap();
                text.take_until(|_| false, &mut read).unwrap();
                assert!(read == source.replace('\r', ""), "shift {shift}");
                assert_eq!(text.line(), 12_001);
            }
        }
    }
}

//! A whole level as the text of a link: `1.<data>.end`.
//!
//! `1` is the format, or `2` for a level that uses a rule: an app from before the rules refuses
//! that, where it would ignore their fields.
//!
//! The data is the level's JSON, compressed with zlib and written in URL-safe Base64.
//! The closing word shows that nothing was cut off, and keeps a last `-` or `_` from being
//! taken for punctuation.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{
    deflate::compress_to_vec_zlib,
    inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit},
};

use super::{Level, LevelError, Puzzle, read::read_level, write_level};

/// Both limits leave room for the largest level there can be.
pub const MAX_CHARS: usize = 200_000;
pub const MAX_JSON_BYTES: usize = 512 << 10;

const PLAIN: u32 = 1;
const WITH_RULES: u32 = 2;
const END: &str = ".end";
const BEST_COMPRESSION: u8 = 9;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    Incomplete,
    Damaged,
    TooLarge,
    Newer,
    Invalid(LevelError),
}

/// Leaves out any solution, which would spoil the level and lengthen the link.
pub fn encode(level: &Level) -> String {
    let mut puzzle = Puzzle::clone(level);
    puzzle.solution_path.clear();
    let packed = compress_to_vec_zlib(write_level(&puzzle).as_bytes(), BEST_COMPRESSION);
    let format = if level.rules().is_empty() {
        PLAIN
    } else {
        WITH_RULES
    };
    format!("{format}.{}{END}", URL_SAFE_NO_PAD.encode(packed))
}

/// Ignores whatever follows the end, and the line breaks that mail puts in.
pub fn decode(code: &str) -> Result<Level, LinkError> {
    if code.len() > MAX_CHARS {
        return Err(LinkError::TooLarge);
    }
    let code = unwrapped(code);
    let (format, rest) = code.split_once('.').ok_or(LinkError::Incomplete)?;
    match format.parse::<u32>() {
        Ok(PLAIN | WITH_RULES) => {}
        Ok(later) if later > WITH_RULES => return Err(LinkError::Newer),
        _ => return Err(LinkError::Damaged),
    }
    let (data, _) = rest.split_once(END).ok_or(LinkError::Incomplete)?;
    let packed = URL_SAFE_NO_PAD.decode(data).or(Err(LinkError::Damaged))?;
    let json = decompress_to_vec_zlib_with_limit(&packed, MAX_JSON_BYTES);
    let json = json.map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => LinkError::TooLarge,
        _ => LinkError::Damaged,
    })?;
    let json = str::from_utf8(&json).or(Err(LinkError::Damaged))?;
    let json = serde_json::from_str(json).or(Err(LinkError::Damaged))?;
    read_level(json).map_err(LinkError::Invalid)
}

fn unwrapped(code: &str) -> String {
    let gaps = ["%20", "%0A", "%0a", "%0D", "%0d", " ", "\n", "\r"];
    gaps.iter()
        .fold(code.into(), |code, gap| code.replace(gap, ""))
}

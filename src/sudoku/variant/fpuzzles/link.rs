//! The part of a link that holds a puzzle: its JSON, packed by lz-string into Base64.

use percent_encoding::percent_decode_str;

use crate::sudoku::variant::{LONGEST_TEXT, Setting, VariantFault};

pub const F_PUZZLES: &str = "https://www.f-puzzles.com/?load=";

const BASE64: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// What forums and JSON make of `+` and `/`.
const ESCAPES: [(&str, &str); 6] = [
    ("&#43;", "+"),
    ("&#x2B;", "+"),
    ("&#47;", "/"),
    ("&#x2F;", "/"),
    ("\\u002B", "+"),
    ("\\", ""),
];

/// In the standard alphabet, as f-puzzles reads it.
pub fn pack(setting: &Setting) -> String {
    let packed = lz_str::compress_to_base64(super::write(setting).as_str());
    let packed = packed.trim_end_matches('=');
    // Readers ask for a symbol more than they use.
    format!("{packed}{}", "=".repeat(4 - packed.len() % 4))
}

/// With `-` and `_` for `+` and `/`, which chat programs leave alone. It is for our own links.
pub fn pack_safely(setting: &Setting) -> String {
    pack(setting)
        .trim_end_matches('=')
        .replace('+', "-")
        .replace('/', "_")
}

/// Reads the puzzle at the start of `text`. Its end is marked, so whatever follows does no harm.
pub fn unpack(text: &str) -> Result<Setting, VariantFault> {
    if text.len() > LONGEST_TEXT {
        return Err(VariantFault::TooLong);
    }
    let decoded = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let text: String = text.lines().map(without_quote_marks).collect();
    // A link inside another link is encoded twice.
    let plain = (ESCAPES.iter()).fold(decoded(&decoded(&text)), |text, (from, to)| {
        text.replace(from, to)
    });
    let mut fault = VariantFault::DamagedLink;
    // A dash is `+` in Base64 for addresses, and `/` in lz-string's own alphabet for them.
    for dash in ['+', '/'] {
        let symbols = plain
            .chars()
            .filter(|it| !matches!(it, '\r' | '\n' | '\u{ad}' | '\u{200b}'));
        let mended = symbols.map(|symbol| match symbol {
            ' ' | '\u{a0}' => '+',
            '_' => '/',
            '-' => dash,
            other => other,
        });
        let packed: String = mended
            .take_while(|it| it.is_ascii() && BASE64.contains(&(*it as u8)))
            .collect();
        match expand(&packed).and_then(|json| super::read(&json)) {
            Err(VariantFault::DamagedLink | VariantFault::BrokenJson(..)) => {}
            Err(VariantFault::TooLong) => fault = VariantFault::TooLong,
            read => return read,
        }
    }
    Err(fault)
}

/// A reply puts `> ` before each line of the mail that it quotes.
pub(super) fn without_quote_marks(mut line: &str) -> &str {
    while let Some(rest) = line.strip_prefix('>') {
        line = rest.strip_prefix(' ').unwrap_or(rest);
    }
    line
}

fn expand(packed: &str) -> Result<String, VariantFault> {
    match expanded_length(packed).ok_or(VariantFault::DamagedLink)? {
        length if length > LONGEST_TEXT => Err(VariantFault::TooLong),
        _ => match lz_str::decompress_from_base64(&format!("{packed}A")) {
            Some(units) => Ok(String::from_utf16_lossy(&units)),
            None => Err(VariantFault::DamagedLink),
        },
    }
}

/// How long the text would be, counted no further than the limit. lz-str has no limit of its own,
/// and a link of 30 KB can expand to 200 MB.
fn expanded_length(packed: &str) -> Option<usize> {
    let values = packed
        .bytes()
        .filter_map(|it| BASE64.iter().position(|&symbol| symbol == it));
    let mut bits = values.flat_map(|value| (0..6).rev().map(move |bit| value >> bit & 1));
    let mut read = |count: u32| (0..count).try_fold(0, |all, at| Some(all | bits.next()? << at));
    // The length of each entry of the dictionary. The first three codes are not entries.
    let (mut lengths, mut total, mut last) = (vec![0; 3], 0, None::<usize>);
    while total <= LONGEST_TEXT {
        let codes = lengths.len() + usize::from(last.is_some());
        let length = match read(usize::BITS - (codes - 1).leading_zeros())? {
            2 => break,
            wide @ (0 | 1) => {
                read(8 << wide)?;
                lengths.push(1);
                1
            }
            code if code == lengths.len() => last? + 1,
            code => *lengths.get(code)?,
        };
        lengths.extend(last.replace(length).map(|last| last + 1));
        total += length;
    }
    Some(total)
}

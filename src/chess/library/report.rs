//! What a player chooses before an import, and is told after it.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// In PGN, the puzzle starts after the first move.
    pub opponent_first: bool,
    /// In PGN, a game with no FEN is taken from the starting position.
    pub whole_games: bool,
    pub min_rating: Option<u16>,
    pub max_rating: Option<u16>,
    /// A puzzle needs any one of these.
    pub themes: Vec<String>,
    /// Reading stops after this many puzzles.
    pub limit: Option<u32>,
}

impl Options {
    /// A puzzle with no rating is outside every range.
    pub fn wants(&self, rating: Option<u16>, tags: &[impl AsRef<str>]) -> bool {
        let has = |theme: &String| tags.iter().any(|tag| same_theme(tag.as_ref(), theme));
        self.min_rating.is_none_or(|min| rating >= Some(min))
            && (self.max_rating).is_none_or(|max| rating.is_some_and(|rating| rating <= max))
            && (self.themes.is_empty() || self.themes.iter().any(has))
    }
}

/// The filters as a player typed them. An empty one is no filter.
pub struct TypedOptions<'a> {
    pub min_rating: &'a str,
    pub max_rating: &'a str,
    /// Separated by commas.
    pub themes: &'a str,
    pub limit: &'a str,
}

impl TypedOptions<'_> {
    pub fn read(&self) -> Result<Options, String> {
        let rating = |text| Ok::<_, String>(whole_number(text)?.map(|n| n.min(9999) as u16));
        let themes = self.themes.split(',').map(str::trim);
        let options = Options {
            min_rating: rating(self.min_rating)?,
            max_rating: rating(self.max_rating)?,
            themes: themes
                .filter(|theme| !theme.is_empty())
                .map(String::from)
                .collect(),
            limit: whole_number(self.limit)?.filter(|&limit| limit > 0),
            ..Options::default()
        };
        match options.max_rating {
            Some(max) if options.min_rating > Some(max) => {
                Err("The lowest rating is above the highest.".into())
            }
            _ => Ok(options),
        }
    }
}

fn whole_number(text: &str) -> Result<Option<u32>, String> {
    match text.trim().replace([',', ' '], "").as_str() {
        "" => Ok(None),
        digits => {
            (digits.parse().map(Some)).map_err(|_| format!("“{text}” is not a whole number."))
        }
    }
}

/// “Mate in 2” is `mateIn2`.
fn same_theme(a: &str, b: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = char> {
        let letters = text.chars().filter(|c| c.is_alphanumeric());
        letters.map(|c| c.to_ascii_lowercase())
    }
    letters(a).eq(letters(b))
}

/// An entry that was skipped, or a line that was left out of one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    /// Such as `game 3 (line 41)`.
    pub place: String,
    pub reason: String,
    /// The rest of the puzzle came in.
    pub kept: bool,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = if self.kept {
            "Left a variant out of"
        } else {
            "Skipped"
        };
        write!(f, "{verdict} {}: {}", self.place, self.reason)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub imported: u32,
    pub skipped: u32,
    /// Not of the rating or theme that was asked for.
    pub filtered: u32,
    pub variants_left_out: u32,
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} imported", counted(self.imported, "puzzle"))?;
        if self.skipped > 0 {
            write!(f, ", {} skipped", grouped(self.skipped))?;
        }
        if self.filtered > 0 {
            write!(f, ", {} outside the filter", grouped(self.filtered))?;
        }
        if self.variants_left_out > 0 {
            let variants = counted(self.variants_left_out, "variant");
            write!(f, ", {variants} left out")?;
        }
        Ok(())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// `None` when there was no puzzle to keep.
    pub collection_id: Option<String>,
    pub title: String,
    /// It took the place of an earlier import of the same collection.
    pub replaced: bool,
    pub tally: Tally,
    /// The first [`Report::MAX_PROBLEMS`].
    pub problems: Vec<Problem>,
}

impl Report {
    pub const MAX_PROBLEMS: usize = 10_000;
}

/// `12,345`.
pub fn grouped(number: u32) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// `1 puzzle`, `2,000 puzzles`.
pub fn counted(number: u32, noun: &str) -> String {
    let plural = if number == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", grouped(number))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(min_rating: &str, max_rating: &str) -> Result<Options, String> {
        TypedOptions {
            min_rating,
            max_rating,
            themes: "fork, mate in 2,",
            limit: "10,000",
        }
        .read()
    }

    #[test]
    fn typed_filters_are_read_or_refused_with_their_fault() {
        let options = typed(" 1200", "").unwrap();
        assert_eq!((options.max_rating, options.limit), (None, Some(10_000)));
        assert!(options.wants(Some(1200), &["mateIn2"]) && !options.wants(None, &["fork"]));
        assert!(typed("hard", "").unwrap_err().contains("“hard”"));
        assert!(typed("1500", "1400").unwrap_err().contains("above"));
    }
}

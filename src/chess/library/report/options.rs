//! What a player chooses before an import.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// In PGN and in rows. With `None`, it is decided for each puzzle.
    pub first_move: Option<FirstMove>,
    /// The player takes the other side in every puzzle.
    pub flip: bool,
    /// With `None`, it is the one that makes the file's moves legal.
    pub language: Option<Language>,
    /// In PGN, a game with no FEN is taken from the starting position.
    pub whole_games: bool,
    pub min_rating: Option<u16>,
    pub max_rating: Option<u16>,
    /// A puzzle needs any one of these.
    pub themes: Vec<String>,
    /// Reading stops after this many puzzles.
    pub limit: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FirstMove {
    Player,
    Opponent,
}

/// The language of a file's piece letters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    English,
    German,
    Dutch,
    French,
    /// Italian has the same letters.
    Spanish,
}

impl Language {
    pub const ALL: [Self; 5] = [
        Self::English,
        Self::German,
        Self::Dutch,
        Self::French,
        Self::Spanish,
    ];

    /// Of the king, queen, rook, bishop and knight.
    pub fn letters(self) -> &'static str {
        match self {
            Self::English => "KQRBN",
            Self::German => "KDTLS",
            Self::Dutch => "KDTLP",
            Self::French => "RDTFC",
            Self::Spanish => "RDTAC",
        }
    }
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionsError {
    NotANumber(String),
    RatingsCrossed,
}

impl TypedOptions<'_> {
    pub fn read(&self) -> Result<Options, OptionsError> {
        let rating = |text| whole_number(text).map(|number| number.map(|n| n.min(9999) as u16));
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
            Some(max) if options.min_rating > Some(max) => Err(OptionsError::RatingsCrossed),
            _ => Ok(options),
        }
    }
}

fn whole_number(text: &str) -> Result<Option<u32>, OptionsError> {
    match text.trim().replace([',', ' '], "").as_str() {
        "" => Ok(None),
        digits => (digits.parse().map(Some)).map_err(|_| OptionsError::NotANumber(text.into())),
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

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(min_rating: &str, max_rating: &str) -> Result<Options, OptionsError> {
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
        assert_eq!(
            typed("hard", ""),
            Err(OptionsError::NotANumber("hard".into()))
        );
        assert_eq!(typed("1500", "1400"), Err(OptionsError::RatingsCrossed));
    }
}

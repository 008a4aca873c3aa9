//! The texts that the app itself puts in a collection. They are stored and exported in English
//! whatever the player's language, and recognised again to be shown in it.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DefaultText<'a> {
    /// With its number or its id.
    Puzzle(&'a str),
    /// A variant, with its letter or its number.
    Line(&'a str),
    MateIn(u16),
    /// With the move, in standard algebraic notation.
    YouPlayed(&'a str),
    Defend,
    Imported,
    Pasted,
    Mistakes,
    AboutMistakes,
    Composed,
    AboutComposed,
}

impl<'a> DefaultText<'a> {
    pub const FIXED: [Self; 7] = [
        Self::Defend,
        Self::Imported,
        Self::Pasted,
        Self::Mistakes,
        Self::AboutMistakes,
        Self::Composed,
        Self::AboutComposed,
    ];

    /// `None` for an author's own words.
    pub fn recognise(text: &'a str) -> Option<Self> {
        let word = |place| text.split(' ').nth(place).unwrap_or_default();
        // "Puzzle Rush" is a title, where "Puzzle 12" and "Line B" are labels.
        let is_label = word(1).len() == 1 || !word(1).chars().skip(1).all(char::is_lowercase);
        let labelled = [Self::Puzzle(word(1)), Self::Line(word(1))];
        (labelled.into_iter().filter(|_| is_label))
            .chain(word(2).parse().ok().map(Self::MateIn))
            .chain([Self::YouPlayed(word(2))])
            .chain(Self::FIXED)
            .find(|candidate| candidate.to_string() == text)
    }
}

impl fmt::Display for DefaultText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Puzzle(name) => return write!(f, "Puzzle {name}"),
            Self::Line(name) => return write!(f, "Line {name}"),
            Self::MateIn(moves) => return write!(f, "Mate in {moves}"),
            Self::YouPlayed(san) => return write!(f, "You played {san} here. Find a better move."),
            Self::Defend => "Find the only move that holds.",
            Self::Imported => "Imported puzzles",
            Self::Pasted => "Pasted puzzles",
            Self::Mistakes => "My mistakes",
            Self::AboutMistakes => {
                "The positions in which a game went wrong. Find a better move in each."
            }
            Self::Composed => "My puzzles",
            Self::AboutComposed => "Made on the analysis board.",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::DefaultText::{self, *};

    #[test]
    fn every_default_text_is_recognised() {
        let open = [
            Puzzle("7"),
            Puzzle("00sHx"),
            Line("B"),
            Line("27"),
            MateIn(2),
            YouPlayed("Nf3"),
        ];
        for text in open.into_iter().chain(DefaultText::FIXED) {
            assert_eq!(DefaultText::recognise(&text.to_string()), Some(text));
        }
    }

    #[test]
    fn an_authors_words_are_no_default_text() {
        for text in [
            "",
            "Puzzle",
            "Puzzle Rush",
            "Puzzle 3 of 9",
            "Line opening",
            "Mate in two",
        ] {
            assert_eq!(DefaultText::recognise(text), None, "{text}");
        }
    }
}

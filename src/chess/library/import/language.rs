//! Settles the language of a file's piece letters, by reading its start in each one that could fit.

use super::{
    detect::Format,
    entry::{Entries, Outcome},
    moves,
    text::Text,
};
use crate::chess::{
    PuzzleVariant,
    library::report::{ImportError, Language, Options},
};

/// A skipped entry is two faults, and a lost variant one. A language this far behind drops out.
const DECISIVE_LEAD: usize = 16;

type Lines = (Vec<String>, Vec<PuzzleVariant>);

struct Trial<'a> {
    language: Language,
    options: Options,
    entries: Box<dyn Entries + 'a>,
    faults: usize,
    /// The languages that have read some entry as other legal moves.
    differs_from: Vec<Language>,
}

pub fn settle(sample: &str, format: Format) -> Result<Language, ImportError> {
    if is_plainly_english(sample) {
        return Ok(Language::English);
    }
    let mut trials = Vec::new();
    for language in Language::ALL {
        trials.push(Trial {
            language,
            options: Options {
                language: Some(language),
                whole_games: true,
                ..Options::default()
            },
            entries: format.reader(Text::of(sample))?,
            faults: 0,
            differs_from: Vec::new(),
        });
    }
    while trials.len() > 1 && compare_next_entry(&mut trials).is_some() {
        keep_within(&mut trials, DECISIVE_LEAD - 1);
    }
    keep_within(&mut trials, 0);

    let (first, others) = (&trials[0], &trials[1..]);
    // Our own format is in English, and an export must come back unasked.
    let is_ours = format == Format::Json && first.language == Language::English;
    if is_ours
        || !others
            .iter()
            .any(|it| it.differs_from.contains(&first.language))
    {
        return Ok(first.language);
    }
    Err(ImportError::Languages(
        trials.iter().map(|it| it.language).collect(),
    ))
}

/// `None` at the end of the sample, which may come in the middle of an entry.
fn compare_next_entry(trials: &mut [Trial]) -> Option<()> {
    let mut readings: Vec<(Language, Lines)> = Vec::new();
    for trial in trials {
        let Outcome::Puzzle(draft) = trial.entries.next(&trial.options).ok()??.outcome else {
            trial.faults += 2;
            continue;
        };
        trial.faults += usize::from(!draft.left_out.is_empty());
        let lines = (draft.definition.solution, draft.definition.variants);
        for (language, other) in &readings {
            if *other != lines && !trial.differs_from.contains(language) {
                trial.differs_from.push(*language);
            }
        }
        readings.push((trial.language, lines));
    }
    Some(())
}

fn keep_within(trials: &mut Vec<Trial>, margin: usize) {
    let fewest = trials.iter().map(|it| it.faults).min().unwrap_or(0);
    trials.retain(|trial| trial.faults <= fewest + margin);
}

/// Spares most files the trials. `R` alone settles nothing: it is also a French or Spanish king.
fn is_plainly_english(sample: &str) -> bool {
    let (mut has_rook, mut has_others) = (false, false);
    let words = sample
        .lines()
        .filter(|line| !has_uci_moves(line))
        .flat_map(words);
    for letter in words.filter_map(|word| piece_letter(word.as_bytes())) {
        match letter {
            b'R' => has_rook = true,
            b'K' | b'Q' | b'B' | b'N' => has_others = true,
            _ if b"DTLSPFCA".contains(&letter) => return false,
            _ => {}
        }
    }
    has_others || !has_rook
}

/// A FEN stays one word, since a rank such as `P2b4` has the shape of a move.
fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_ascii_alphanumeric() && !"=:-/".contains(c))
}

/// Such a row has no piece letters, though its id may look as if it had.
fn has_uci_moves(line: &str) -> bool {
    line.contains('/')
        && words(line)
            .filter(|word| moves::is_uci(word))
            .nth(1)
            .is_some()
}

/// Of a word in the shape of a piece's move or a promotion.
fn piece_letter(word: &[u8]) -> Option<u8> {
    let is_of_squares = |byte: &u8| matches!(byte, b'a'..=b'h' | b'1'..=b'8' | b'x' | b':' | b'-');
    match word {
        [letter @ b'A'..=b'Z', origin @ .., b'a'..=b'h', b'1'..=b'8']
        | [
            letter @ b'A'..=b'Z',
            origin @ ..,
            b'a'..=b'h',
            b'1'..=b'8',
            b'D' | b'N',
        ]
        | [origin @ .., b'a'..=b'h', b'1' | b'8', b'=', letter]
        | [origin @ .., b'a'..=b'h', b'1' | b'8', letter @ b'A'..=b'Z'] => {
            (origin.len() <= 3 && origin.iter().all(is_of_squares)).then_some(*letter)
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lichess_rows_are_spared_the_trials() {
        let fen = "7k/8/8/8/P2b4/8/8/K7 w - - 0 1";
        assert!(is_plainly_english(&format!("Sb3f6,{fen},a1b1 h8g8,900")));
        assert!(is_plainly_english(&format!("{fen},Kb1")));
        assert!(!is_plainly_english(&format!("{fen},Kb1 Lc3")));
    }
}

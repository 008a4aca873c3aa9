//! Moves inside a text. The games and the messages hold standard algebraic notation, which becomes
//! figurines, words or the language's letters only where it is shown or said.

use shakmaty::{
    CastlingSide, Role,
    san::{San, SanPlus, Suffix},
};

use crate::{
    chess::{
        library::default_text::DefaultText,
        play::{Note, Prompt},
        typing::{PieceLetters, Typed},
    },
    i18n::Words,
};

/// An author's text is left as it is, since its piece letters may be those of any language.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text {
    pub text: String,
    pub is_authors: bool,
}

impl Text {
    /// What stands under a prompt's heading.
    pub fn of_prompt(prompt: Option<&Prompt>, text: String) -> Self {
        let is_authors = match prompt {
            Some(Prompt::Turn(_, Note::Task(Some(task)))) => DefaultText::recognise(task).is_none(),
            Some(Prompt::Turn(_, Note::HintText(_) | Note::Feedback(_))) => true,
            _ => false,
        };
        Self { text, is_authors }
    }

    pub(super) fn spoken(self) -> String {
        match self.is_authors {
            true => self.text,
            false => spoken(&self.text),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Run<'a> {
    Words(&'a str),
    /// With its text.
    Move(SanPlus, &'a str),
}

/// A bare square counts as words.
pub fn runs(text: &str) -> Vec<Run<'_>> {
    let is_gap = |c: char| !c.is_ascii_alphanumeric() && !"=+#-".contains(c);
    let (mut runs, mut done, mut at) = (Vec::new(), 0, 0);
    for piece in text.split_inclusive(is_gap) {
        let word = piece.trim_end_matches(is_gap);
        let san = SanPlus::from_ascii(word.as_bytes()).ok();
        if let Some(san) = san.filter(|san| word.len() > 2 && san.to_string() == word) {
            runs.extend([Run::Words(&text[done..at]), Run::Move(san, word)]);
            done = at + word.len();
        }
        at += piece.len();
    }
    runs.push(Run::Words(&text[done..]));
    runs.retain(|run| *run != Run::Words(""));
    runs
}

fn rewrite(text: &str, write: &dyn Fn(SanPlus, &str) -> String) -> String {
    let run = |run| match run {
        Run::Words(words) => words.into(),
        Run::Move(san, text) => write(san, text),
    };
    runs(text).into_iter().map(run).collect()
}

/// For a screen reader.
pub fn spoken(text: &str) -> String {
    rewrite(text, &|san, _| say_move(san))
}

/// For where no figurine can be drawn.
pub fn in_letters(text: &str) -> String {
    let letters = piece_letters();
    let own = |c: char| {
        let role = Role::from_char(c).filter(|_| c.is_ascii_uppercase());
        role.and_then(|role| letters.of(role)).unwrap_or(c)
    };
    rewrite(text, &|_, text| text.chars().map(own).collect())
}

/// Such as "knight takes f7, check".
pub fn say_move(SanPlus { san, suffix }: SanPlus) -> String {
    let deed = match san {
        San::Castle(CastlingSide::KingSide) => t!(chess_spoken_kingside),
        San::Castle(CastlingSide::QueenSide) => t!(chess_spoken_queenside),
        San::Normal {
            role,
            file,
            rank,
            capture,
            to,
            promotion,
        } => {
            let from = [file.map(|it| it.char()), rank.map(|it| it.char())];
            let piece = match String::from_iter(from.into_iter().flatten()) {
                from if from.is_empty() => role.words(),
                from => t!(chess_spoken_piece_from, role = role.words(), from = from),
            };
            let deed = match capture {
                true => t!(chess_spoken_capture, piece = piece, to = to.words()),
                false => t!(chess_spoken_move, piece = piece, to = to.words()),
            };
            match promotion {
                Some(role) => t!(chess_say_promotion, deed = deed, role = role.words()),
                None => deed,
            }
        }
        San::Put { .. } | San::Null => san.to_string(),
    };
    match suffix {
        Some(Suffix::Check) => t!(chess_spoken_check, deed = deed),
        Some(Suffix::Checkmate) => t!(chess_spoken_mate, deed = deed),
        None => deed,
    }
}

pub fn piece_letters() -> PieceLetters {
    PieceLetters::parse(&t!(chess_piece_letters)).unwrap_or(PieceLetters::ENGLISH)
}

pub fn typed(text: String) -> Typed {
    let letters = piece_letters();
    Typed { text, letters }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_are_spoken_in_words() {
        assert_eq!(
            spoken("12... Nbd7 (13. exd8=Q+ O-O#) Why not Rxa1?"),
            "12... knight b d7 (13. pawn e takes d8, becomes a queen, check \
             castles kingside, checkmate) Why not rook takes a1?"
        );
        assert_eq!(spoken("白方走了Nf3。"), "白方走了knight f3。");
    }

    #[test]
    fn words_and_squares_are_not_moves() {
        let text = "Be quick: the Queen on e4 is bad -- #3, Nf33, 2026-12-25";
        assert_eq!(runs(text), [Run::Words(text)]);
    }

    #[test]
    fn an_authors_moves_are_left_as_written() {
        let prompt = Prompt::Turn(shakmaty::Color::White, Note::HintText("Rd1".into()));
        assert_eq!(Text::of_prompt(Some(&prompt), "Rd1".into()).spoken(), "Rd1");
    }
}

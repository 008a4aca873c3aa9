//! Text with moves in it, as figurines.

use leptos::{either::Either, prelude::*};
use shakmaty::Role;

use crate::i18n::chess::{Run, Text, piece_letters, runs, say_move};

const PIECES: [char; 5] = ['K', 'Q', 'R', 'B', 'N'];

/// Each figurine is drawn over the language's letter, which is what gets copied.
pub fn with_figurines(text: &str) -> impl IntoView + use<> {
    let run = |run| match run {
        Run::Words(words) => Either::Left(words.to_owned()),
        Run::Move(san, text) => {
            let piece = text.strip_prefix(PIECES).map_or("", |_| &text[..1]);
            let rest = &text[piece.len()..];
            let (squares, rest) = rest.split_at(rest.find(PIECES).unwrap_or(rest.len()));
            let (promotion, mark) = rest.split_at(rest.len().min(1));
            Either::Right(view! {
                <i class="move" role="img" aria-label=say_move(san)>
                    {figurine(piece)} {squares.to_owned()} {figurine(promotion)}
                    {(!mark.is_empty()).then(|| mark.to_owned())}
                </i>
            })
        }
    };
    Vec::from_iter(runs(text).into_iter().map(run))
}

fn figurine(letter: &str) -> Option<impl IntoView + use<>> {
    let role = Role::from_char(letter.chars().next()?)?;
    let own = piece_letters().of(role)?;
    Some(view! { <i data-figurine=letter.to_owned()>{own.to_string()}</i> })
}

pub fn shown_text(Text { text, is_authors }: Text) -> impl IntoView {
    match is_authors {
        true => Either::Left(text),
        false => Either::Right(with_figurines(&text)),
    }
}

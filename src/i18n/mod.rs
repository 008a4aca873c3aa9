//! Turns typed values into sentences, from the Fluent files in `locales/`.

/// The message with this id, in the player's language: `t!(today_streak_safe, days = 3)`.
///
/// An argument is text or a number. A number chooses plurals and is grouped as the locale has it, so
/// a rating or a year goes as text.
#[macro_export]
macro_rules! t {
    ($id:ident $(, $name:ident = $value:expr)* $(,)?) => {{
        let _ = $crate::i18n::messages::$id { $($name: ()),* };
        $crate::i18n::format(
            stringify!($id),
            &[$((stringify!($name), $crate::i18n::Argument::from($value))),*],
        )
    }};
}

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod native;

pub mod chess;

mod chess_import;
mod sudoku_import;

mod backup;
pub use backup::game_name;

mod daily;
pub use daily::daily_details;

mod failure;

mod library;

mod packs;

mod one_line;
pub use one_line::{UNTITLED, level_name};

pub mod sudoku;

#[cfg(target_arch = "wasm32")]
pub use browser::{alternatives, date, day, format, language, list, number};
#[cfg(not(target_arch = "wasm32"))]
pub use native::{alternatives, day, format, list};

/// Written by `build.rs`.
#[doc(hidden)]
#[allow(non_camel_case_types)]
pub mod messages {
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// A value that can be put to a player.
pub trait Words {
    fn words(&self) -> String;
}

/// Whole sentences, one after another.
pub fn sentences(all: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(all).join(&t!(sentence_gap))
}

/// The message `kind-key`, for something that is stored in English. The key has a hyphen for
/// anything but an ASCII letter or digit.
fn content(kind: &str, key: &str) -> Option<String> {
    let in_an_id = |c: char| if c.is_ascii_alphanumeric() { c } else { '-' };
    let id = String::from_iter(kind.chars().chain(['-']).chain(key.chars().map(in_an_id)));
    Some(format(&id, &[])).filter(|text| *text != id)
}

#[derive(Clone, Copy)]
pub enum DayStyle {
    /// Friday 25 December
    WithWeekday,
    /// 25 December 2026
    WithYear,
    /// December 2026
    Month,
    /// Fri
    Weekday,
}

pub enum Argument {
    Text(String),
    Number(f64),
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&String> for Argument {
    fn from(text: &String) -> Self {
        Self::Text(text.clone())
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

macro_rules! number_arguments {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}

number_arguments!(u8, u16, u32, u64, usize, i32, i64, f64);

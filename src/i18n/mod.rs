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

pub mod sudoku;

#[cfg(target_arch = "wasm32")]
pub use browser::{DayStyle, alternatives, date, day, format, list, number};
#[cfg(not(target_arch = "wasm32"))]
pub use native::{alternatives, format, list};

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

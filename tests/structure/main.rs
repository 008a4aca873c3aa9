//! Rules about the source itself: which way imports run, and where words live.

mod imports;
mod source;
mod words;

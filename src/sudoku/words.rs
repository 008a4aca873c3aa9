//! Lists and counts, as a sentence needs them.

use std::fmt::Display;

/// "a, b and c".
pub fn and<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    join(
        items.into_iter().map(|item| item.to_string()).collect(),
        "and",
    )
}

/// "a, b or c".
pub fn or<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    join(
        items.into_iter().map(|item| item.to_string()).collect(),
        "or",
    )
}

fn join(items: Vec<String>, conjunction: &str) -> String {
    match items.as_slice() {
        [] => String::new(),
        [only] => only.clone(),
        [rest @ .., last] => format!("{} {conjunction} {last}", rest.join(", ")),
    }
}

/// A small number in letters, so that it cannot be taken for a digit of the puzzle.
pub fn number(count: usize) -> String {
    let names = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
    ];
    names
        .get(count)
        .map_or_else(|| count.to_string(), |&name| name.to_owned())
}

/// "one row", "12 rows".
pub fn count(count: usize, noun: &str) -> String {
    format!(
        "{} {noun}{}",
        number(count),
        if count == 1 { "" } else { "s" }
    )
}

//! Lists and counts, as a sentence needs them.

use std::fmt::Display;

/// "a, b or c".
pub fn or<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    List::of(items).join("or")
}

/// Lists of many types are spelled out, so all but the loop is compiled once.
struct List(Vec<String>);

impl List {
    fn of<T: Display>(items: impl IntoIterator<Item = T>) -> Self {
        let mut list = Self(Vec::new());
        for item in items {
            list.push(&item);
        }
        list
    }

    #[inline(never)]
    fn push(&mut self, item: &dyn Display) {
        self.0.push(item.to_string());
    }

    #[inline(never)]
    fn join(self, conjunction: &str) -> String {
        match self.0.as_slice() {
            [] => String::new(),
            [only] => only.clone(),
            [rest @ .., last] => format!("{} {conjunction} {last}", rest.join(", ")),
        }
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

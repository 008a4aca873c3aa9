//! A collection's id is also a storage key and part of an address, so not every text will do.

use crate::common::random::stable_hash;

/// Other games' keys, and the words that follow `#/chess/` in the trainer's routes.
const RESERVED: [&str; 7] = [
    "one-line-progress",
    "play",
    "rated",
    "review",
    "themes",
    "daily",
    "dashboard",
];
const MAX_BYTES: usize = 100;

/// There is no colon, which keeps an id clear of the `sudoku:` and `triptych:` keys.
fn is_allowed(c: char) -> bool {
    c.is_ascii_alphanumeric() || "-_.".contains(c)
}

pub fn is_safe(id: &str) -> bool {
    (1..=MAX_BYTES).contains(&id.len()) && id.chars().all(is_allowed) && !RESERVED.contains(&id)
}

/// The id itself if it is safe, and otherwise a safe one that is always the same for it.
pub fn safe(id: &str) -> String {
    if is_safe(id) {
        return id.into();
    }
    let words = id.split(|c| !is_allowed(c)).filter(|word| !word.is_empty());
    let stem: Vec<&str> = ["chess"].into_iter().chain(words).collect();
    format!("{:.60}-{}", stem.join("-"), digest(id))
}

/// A short name for a text.
pub fn digest(text: &str) -> String {
    format!("{:012x}", stable_hash(text.as_bytes()) >> 16)
}

/// Whether an id was made up for a file that states none.
pub fn is_digest(id: &str) -> bool {
    let is_hex = |text: &str| text.len() == 12 && text.bytes().all(|it| it.is_ascii_hexdigit());
    id.rsplit_once('-').is_some_and(|(_, end)| is_hex(end))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_id_becomes_another_games_key() {
        let long = "x".repeat(500);
        for id in [
            "sudoku:history",
            "triptych:daily",
            "one-line-progress",
            "rated",
            "a/b",
            "é",
            &long,
        ] {
            let made = safe(id);
            assert!(made.starts_with("chess-") && is_safe(&made), "{made}");
            assert_eq!(safe(&made), made);
        }
        assert_eq!(safe("club_night.2"), "club_night.2");
        assert_ne!(safe("тактика"), safe("эндшпиль"));
    }
}

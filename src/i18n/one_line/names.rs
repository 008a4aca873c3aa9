//! The names that the app gives to levels, which are stored in English.

use crate::i18n::content;

/// What a new level is saved as until its author names it.
pub const UNTITLED: &str = "Untitled";

/// A name that is not one of ours is shown as it is.
pub fn level_name(name: &str) -> String {
    let untitled = || (name == UNTITLED).then(|| t!(line_untitled));
    (content("line_level_name", name).or_else(untitled))
        .or_else(|| generated(name))
        .unwrap_or_else(|| name.into())
}

fn generated(name: &str) -> Option<String> {
    let (adjective, place) = name.split_once(' ')?;
    Some(t!(
        line_generated_name,
        adjective = content("line_adjective", adjective)?,
        place = content("line_place", place)?
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::one_line::generator::all_names;

    #[test]
    fn every_generated_name_can_be_translated() {
        for name in all_names() {
            assert_eq!(generated(&name).as_ref(), Some(&name));
        }
        assert_eq!(generated("Amber Waves"), None);
    }
}

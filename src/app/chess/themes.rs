//! The themes in groups, with how many puzzles each has to give.

use std::collections::BTreeMap;

use super::place::preferences;
use crate::{
    app::{
        failure::Never,
        flow::{Context, Effect, Flow},
    },
    chess::{
        Theme,
        library::{LibraryError, query::TagCount},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Tactics,
    Mates,
    MatingPatterns,
    Phases,
}

impl Group {
    pub const ALL: [Self; 4] = [
        Self::Tactics,
        Self::Mates,
        Self::MatingPatterns,
        Self::Phases,
    ];

    pub fn of(theme: Theme) -> Self {
        match theme.tag {
            "opening" | "middlegame" | "endgame" => Self::Phases,
            tag if tag.ends_with("Endgame") => Self::Phases,
            tag if tag.starts_with("mate") => Self::Mates,
            tag if tag.ends_with("Mate") => Self::MatingPatterns,
            _ => Self::Tactics,
        }
    }
}

#[derive(Default)]
pub struct ThemeCounts {
    bundled: Option<BTreeMap<String, TagCount>>,
    /// In the order of [`Theme::ALL`]. Empty while they take no part.
    imported: Option<Vec<u32>>,
    pub failure: Option<LibraryError>,
}

pub enum Intent {
    /// Also when the player has chosen whether imported puzzles take part.
    Count,
    Bundled(Result<BTreeMap<String, TagCount>, LibraryError>),
    Imported(Result<Vec<u32>, LibraryError>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Bundled,
    Imported,
}

impl ThemeCounts {
    /// Nothing until it is known. A theme is never said to be empty on part of the count.
    pub fn count(&self, theme: Theme) -> Option<TagCount> {
        let mut count = self
            .bundled
            .as_ref()?
            .get(theme.tag)
            .copied()
            .unwrap_or_default();
        let Some(imported) = &self.imported else {
            return (count.all > 0).then_some(count);
        };
        let mut counts = Theme::ALL.iter().zip(imported);
        count.all += counts
            .find(|(it, _)| **it == theme)
            .map_or(0, |(_, &more)| more);
        Some(count)
    }
}

impl Flow for ThemeCounts {
    type Intent = Intent;
    type Request = Source;
    type Task = Source;
    type Message = Never;

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Vec<Effect<Self>> {
        match intent {
            Intent::Count => {
                let with_imported = preferences(cx.saves).train_on_imported;
                (self.imported, self.failure) = ((!with_imported).then(Vec::new), None);
                let imported = match with_imported {
                    true => Effect::Ask(Source::Imported, Source::Imported),
                    false => Effect::Cancel(Source::Imported),
                };
                return vec![Effect::Ask(Source::Bundled, Source::Bundled), imported];
            }
            Intent::Bundled(Ok(counts)) => self.bundled = Some(counts),
            Intent::Imported(Ok(counts)) => self.imported = Some(counts),
            Intent::Bundled(Err(error)) | Intent::Imported(Err(error)) => {
                self.failure = Some(error)
            }
        }
        Vec::new()
    }
}

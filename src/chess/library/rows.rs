//! What a list or a filter needs to know of a puzzle.

use serde::{Deserialize, Serialize, Serializer};

use crate::chess::{Difficulty, PuzzleDefinition, library::query::Filter};

/// Saved as an array, since there is one for every puzzle.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "SavedRow")]
pub struct Row {
    pub id: String,
    pub title: String,
    pub difficulty: Difficulty,
    /// Whether the difficulty is only a guess, which a rating may overrule.
    pub ungraded: bool,
    pub rating: Option<u16>,
    /// Joined by tabs, which takes a fraction of the memory of a list.
    tags: String,
}

type SavedRow = (String, String, Difficulty, bool, Option<u16>, String);

impl Row {
    pub fn of(puzzle: &PuzzleDefinition, ungraded: bool) -> Self {
        Self {
            id: puzzle.id.clone(),
            title: puzzle.title.clone(),
            difficulty: puzzle.difficulty,
            ungraded,
            rating: puzzle.rating,
            tags: puzzle.tags.join("\t"),
        }
    }

    pub fn tags(&self) -> impl Iterator<Item = &str> {
        self.tags.split('\t').filter(|tag| !tag.is_empty())
    }

    pub fn has_tag(&self, wanted: Option<&str>) -> bool {
        wanted.is_none_or(|wanted| self.tags().any(|tag| tag == wanted))
    }

    pub fn passes(&self, filter: &Filter) -> bool {
        filter
            .difficulty
            .is_none_or(|level| level == self.difficulty)
            && self.has_tag(filter.tag.as_deref())
    }
}

#[cfg(feature = "engines")]
impl Row {
    /// Whether it lacks tags or a rating.
    pub fn is_bare(&self) -> bool {
        self.tags.is_empty() || self.rating.is_none()
    }

    /// Takes whatever the puzzle's file did not state.
    pub fn fill_in(&mut self, tags: &[String], rating: u16) {
        if self.tags.is_empty() {
            self.tags = tags.join("\t");
        }
        if self.ungraded {
            (self.difficulty, self.ungraded) = (Difficulty::of_rating(rating), false);
        }
        self.rating.get_or_insert(rating);
    }

    /// The puzzle with what has been worked out about it.
    pub fn enrich(&self, mut puzzle: PuzzleDefinition) -> PuzzleDefinition {
        if puzzle.tags.is_empty() {
            let tags = self.tags().take(PuzzleDefinition::MAX_TAGS);
            puzzle.tags = tags.map(String::from).collect();
        }
        (puzzle.rating, puzzle.difficulty) = (self.rating, self.difficulty);
        puzzle
    }
}

impl From<SavedRow> for Row {
    fn from((id, title, difficulty, ungraded, rating, tags): SavedRow) -> Self {
        Self {
            id,
            title,
            difficulty,
            ungraded,
            rating,
            tags,
        }
    }
}

impl Serialize for Row {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self {
            id,
            title,
            difficulty,
            ungraded,
            rating,
            tags,
        } = self;
        (id, title, difficulty, ungraded, rating, tags).serialize(serializer)
    }
}

//! Making a set for Cycles from a collection and a filter, and deleting one.

use crate::{
    app::{
        chess::peek_progress,
        flow::{Context, Effect, Flow},
    },
    chess::{
        library::{
            LibraryError,
            query::{Filter, Listing, Origin, Summary},
        },
        runs::{InProgress, Results, RunKind, Scores, Set},
        trainer::daily,
    },
};

pub struct SetEditor {
    /// Those that a set can come from, once they are known.
    pub collections: Option<Vec<Summary>>,
    /// With its tags.
    pub chosen: Option<Summary>,
    pub filter: Filter,
    /// The most puzzles to take.
    pub size: u32,
    /// How many matches to pass over first.
    pub offset: u32,
    /// How many puzzles pass the filter, once that is known.
    pub matches: Option<u32>,
    pub failure: Option<LibraryError>,
    wanted: Option<String>,
    /// The ids so far, while the set is being made.
    gathered: Option<Vec<String>>,
}

pub enum Intent {
    /// Starts on this collection, or else the first.
    Load(Option<String>),
    Retry,
    /// With why some may be missing.
    Loaded(Vec<Summary>, Option<LibraryError>),
    Choose(String),
    Chosen(Result<Option<Summary>, LibraryError>),
    SetFilter(Filter),
    SetSize(u32),
    SetOffset(u32),
    Listed(Result<Listing, LibraryError>),
    Create,
    Delete(RunKind),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Request {
    Collections,
    Summary(String),
    /// The rows of a collection that pass a filter, from this one on.
    List(String, Filter, u32),
}

/// The player has as many sets as there is room for.
#[derive(Debug, PartialEq, Eq)]
pub struct TooManySets;

impl Default for SetEditor {
    fn default() -> Self {
        Self {
            collections: None,
            chosen: None,
            filter: Filter::default(),
            size: 50,
            offset: 0,
            matches: None,
            failure: None,
            wanted: None,
            gathered: None,
        }
    }
}

impl SetEditor {
    pub const SIZES: [u32; 7] = [10, 25, 50, 100, 250, 500, Set::MOST_PUZZLES];

    /// How many puzzles the set would have, once that is known.
    pub fn count(&self) -> Option<u32> {
        let left = self.matches?.saturating_sub(self.offset);
        Some(left.min(self.size).min(Set::MOST_PUZZLES))
    }

    pub fn may_create(&self) -> bool {
        self.count() > Some(0) && self.gathered.is_none()
    }

    fn choose(&mut self, id: String) -> Vec<Effect<Self>> {
        (self.wanted, self.matches, self.gathered) = (Some(id.clone()), None, None);
        vec![Effect::Ask((), Request::Summary(id))]
    }

    fn list(&self) -> Vec<Effect<Self>> {
        let start = self
            .offset
            .saturating_add(self.gathered.as_ref().map_or(0, Vec::len) as u32);
        let request = |it: &Summary| Request::List(it.id.clone(), self.filter.clone(), start);
        Vec::from_iter(self.chosen.as_ref().map(|it| Effect::Ask((), request(it))))
    }

    fn take_collections(&mut self, mut collections: Vec<Summary>) -> Vec<Effect<Self>> {
        collections.retain(|it| {
            !daily::is_reserved(&it.id) && !matches!(it.origin, Origin::Unreadable(_))
        });
        let wanted = collections
            .iter()
            .find(|it| Some(&it.id) == self.wanted.as_ref());
        let id = wanted.or(collections.first()).map(|it| it.id.clone());
        self.collections = Some(collections);
        id.map_or(Vec::new(), |id| self.choose(id))
    }

    fn take_listing(&mut self, listing: Listing, cx: &mut Context) -> Vec<Effect<Self>> {
        self.matches = Some(listing.total);
        let count = self.count().unwrap_or(0) as usize;
        let (Some(ids), Some(chosen)) = (&mut self.gathered, &self.chosen) else {
            return Vec::new();
        };
        // The library keeps its last run of rows full, so that may start early.
        let before = ids.len();
        let overlap = (self.offset as usize + before).saturating_sub(listing.start as usize);
        let rows = listing.rows.into_iter().skip(overlap);
        ids.extend(rows.take(count.saturating_sub(before)).map(|row| row.id));
        if before < ids.len() && ids.len() < count {
            return self.list();
        }
        let Some(puzzles) = self.gathered.take().filter(|ids| !ids.is_empty()) else {
            return Vec::new();
        };
        let results = cx.saves.edit_or_default::<Results>(Results::KEY);
        if !results.has_room_for_set() {
            return vec![Effect::Warn(TooManySets)];
        }
        let set = Set {
            id: 0,
            added_at: cx.now.wall,
            collection: chosen.id.clone(),
            title: chosen.title.clone(),
            filter: self.filter.clone(),
            offset: self.offset,
            puzzles,
            cycles: Scores::default(),
        };
        let kind = results.add_set(set, cx.now.wall);
        vec![Effect::Redirect(format!("#/chess/{}", kind.route()))]
    }

    fn fail(&mut self, error: LibraryError) -> Vec<Effect<Self>> {
        (self.failure, self.matches, self.gathered) = (Some(error), None, None);
        Vec::new()
    }
}

impl Flow for SetEditor {
    type Intent = Intent;
    type Request = Request;
    type Task = ();
    type Message = TooManySets;

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Vec<Effect<Self>> {
        match intent {
            Intent::Load(wanted) => {
                self.wanted = wanted;
                vec![Effect::Ask((), Request::Collections)]
            }
            Intent::Retry => vec![Effect::Ask((), Request::Collections)],
            Intent::Loaded(collections, failure) => {
                self.failure = failure;
                self.take_collections(collections)
            }
            Intent::Choose(id) => {
                self.failure = None;
                self.choose(id)
            }
            Intent::Chosen(Ok(Some(chosen))) => {
                // It starts with the filter that the player has on the collection itself.
                if self.chosen.as_ref().is_none_or(|old| old.id != chosen.id) {
                    self.filter = peek_progress(cx.saves, &chosen.id)
                        .unwrap_or_default()
                        .filter;
                }
                self.chosen = Some(chosen);
                self.list()
            }
            Intent::Chosen(Ok(None)) => self.fail(LibraryError::Gone),
            Intent::Chosen(Err(error)) | Intent::Listed(Err(error)) => self.fail(error),
            Intent::SetFilter(filter)
                if self.chosen.as_ref().map(|it| &it.id) == self.wanted.as_ref() =>
            {
                (self.filter, self.matches, self.gathered) = (filter, None, None);
                self.list()
            }
            Intent::SetSize(size) => {
                (self.size, self.gathered) = (size, None);
                Vec::new()
            }
            Intent::SetOffset(offset) => {
                (self.offset, self.gathered) = (offset, None);
                Vec::new()
            }
            Intent::Listed(Ok(listing)) => self.take_listing(listing, cx),
            Intent::Create if self.may_create() => {
                self.gathered = Some(Vec::new());
                self.list()
            }
            Intent::SetFilter(_) | Intent::Create => Vec::new(),
            Intent::Delete(kind) => {
                delete_sets(cx, |set| set.kind() == kind);
                vec![Effect::Redirect("#/chess/play/cycles".into())]
            }
        }
    }
}

/// With their scores, and any cycle that is under way.
pub(in crate::app::chess) fn delete_sets(cx: &mut Context, goes: impl Fn(&Set) -> bool) {
    let results = cx.saves.edit::<Results>(Results::KEY);
    for kind in results.map_or(Vec::new(), |it| it.delete_sets(goes, cx.now.wall)) {
        if let Some(runs) = cx.saves.edit::<InProgress>(InProgress::KEY) {
            runs.set(kind, None, cx.now.wall);
        }
    }
}

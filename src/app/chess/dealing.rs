//! Which puzzle comes next: what to ask of the library in turn, and what it means if there is none.

use std::collections::VecDeque;

use super::{
    ArchiveFailure, LookThrough, Mode,
    archive::Archive,
    place::{peek_progress, preferences, trainer},
};
use crate::{
    app::flow::Context,
    chess::{
        PuzzleError, Theme,
        library::{
            LibraryError,
            query::{Draw, Filter, Found, Pick},
        },
        play::Progress,
        trainer::{PuzzleRef, Trainer, daily},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Wanted {
    /// Where the player left off, or else the first.
    Saved,
    /// Where another tab has gone.
    Followed(PuzzleRef),
    First,
    /// By its id in a collection, or by its number in a look-through.
    Puzzle(String),
    After(PuzzleRef),
    Before(PuzzleRef),
    /// Only to learn whether the collection is finished.
    AnyUnsolved,
    /// Only to learn whether the filter lets anything through, after a step forward or back failed.
    AnyMatch {
        forward: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Query {
    Find {
        collection: String,
        pick: Pick,
        filter: Filter,
    },
    Draw(Draw),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lookup {
    Found(Box<Found>),
    NoPuzzle,
    NoCollection,
    /// This says nothing about whether the puzzle is there.
    Unreadable(LibraryError),
}

/// Why there is no puzzle to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Halt {
    NoCollection,
    NoPuzzle,
    PuzzleGone,
    EmptyCollection,
    AllSeen,
    ThemeExhausted,
    NoReviews,
    EarlyRoundOver,
    NothingDue { wait_millis: i64 },
    FutureDay,
    DailyMissing,
    Unreadable(LibraryError),
    Archive(ArchiveFailure),
    Unplayable(PuzzleError),
}

impl Halt {
    /// Whether trying again could help.
    pub fn is_failure(&self) -> bool {
        matches!(
            self,
            Self::Unreadable(_) | Self::Archive(_) | Self::Unplayable(_)
        )
    }
}

pub(super) enum Step {
    Ask(Query),
    Deal(Box<Found>),
    /// A halt, unless the player is at an end of a collection or there was no saved puzzle.
    Stop(Option<Halt>),
}

pub(super) struct Dealing {
    pub wanted: Wanted,
    /// The first has been asked.
    queries: VecDeque<Query>,
    otherwise: Option<Halt>,
}

impl Dealing {
    pub fn new(
        wanted: Wanted,
        mode: &Mode,
        filter: &Filter,
        archive: &Archive,
        cx: &mut Context,
    ) -> Self {
        let current = match &wanted {
            Wanted::After(current) => Some(current),
            _ => None,
        };
        let (queries, otherwise) = match (&wanted, mode) {
            (Wanted::Saved, _) => (saved(mode, cx).into_iter().map(by_id).collect(), None),
            (Wanted::Followed(puzzle), _) => (vec![by_id(puzzle.clone())], None),
            (_, Mode::Collection(id)) => from_collection(id, &wanted, filter, cx),
            (_, Mode::LookThrough(list)) => from_list(list, &wanted),
            (_, Mode::Rated) => (
                vec![draw(None, current, Some(archive), cx)],
                Some(Halt::AllSeen),
            ),
            // A theme that has run out starts repeating.
            (_, &Mode::Theme(theme)) => {
                let draws = [Some(archive), None].map(|seen| draw(Some(theme), current, seen, cx));
                (draws.into(), Some(Halt::ThemeExhausted))
            }
            (_, &Mode::Review { early }) => reviews(early, current, archive, cx),
            (_, &Mode::Daily(day)) if day > cx.today() => (Vec::new(), Some(Halt::FutureDay)),
            (_, &Mode::Daily(day)) => {
                let (collection, index) = daily::place(day);
                (
                    vec![find(collection, Pick::At(index))],
                    Some(Halt::DailyMissing),
                )
            }
        };
        Self {
            wanted,
            queries: queries.into(),
            otherwise,
        }
    }

    pub fn step(&self) -> Step {
        match self.queries.front() {
            Some(query) => Step::Ask(query.clone()),
            None => Step::Stop(self.otherwise.clone()),
        }
    }

    pub fn receive(&mut self, lookup: Lookup, mode: &Mode, cx: &mut Context) -> Step {
        let asked = self.queries.pop_front();
        let is_review = matches!(mode, Mode::Review { .. });
        match (lookup, asked) {
            (Lookup::Found(found), _) => return Step::Deal(found),
            (
                lookup,
                Some(Query::Find {
                    collection,
                    pick: Pick::Id(id),
                    ..
                }),
            ) if is_review => {
                self.pass_over_review(PuzzleRef { collection, id }, &lookup, cx);
            }
            // The trainer would otherwise be stuck on its saved puzzle for good.
            (Lookup::Unreadable(LibraryError::Damaged | LibraryError::Newer), _)
                if self.wanted == Wanted::Saved && mode.follows_history() => {}
            // Offline, a theme's unseen puzzles may all be in a pack, and then it repeats.
            (Lookup::Unreadable(error @ LibraryError::Download), Some(Query::Draw(_))) => {
                self.otherwise = Some(Halt::Unreadable(error));
            }
            (Lookup::Unreadable(error), _) => return Step::Stop(Some(Halt::Unreadable(error))),
            (Lookup::NoCollection, _) if mode.is_collection() => {
                return Step::Stop(Some(Halt::NoCollection));
            }
            (Lookup::NoCollection | Lookup::NoPuzzle, _) => {}
        }
        self.step()
    }

    /// One collection that cannot be read must neither hold up the others nor lose its reviews.
    fn pass_over_review(&mut self, puzzle: PuzzleRef, lookup: &Lookup, cx: &mut Context) {
        let now = cx.now.wall;
        match *lookup {
            _ if matches!(self.wanted, Wanted::Saved | Wanted::Followed(_)) => {}
            Lookup::Unreadable(error) => self.otherwise = Some(Halt::Unreadable(error)),
            Lookup::NoCollection => (cx.saves.edit_or_default::<Trainer>(Trainer::KEY))
                .retire_collection(&puzzle.collection, now),
            _ => return (cx.saves.edit_or_default::<Trainer>(Trainer::KEY)).retire(&puzzle, now),
        }
        self.queries.retain(
            |query| !matches!(query, Query::Find { collection, .. } if *collection == puzzle.collection),
        );
    }
}

fn find(collection: &str, pick: Pick) -> Query {
    let (collection, filter) = (collection.into(), Filter::default());
    Query::Find {
        collection,
        pick,
        filter,
    }
}

pub(super) fn by_id(puzzle: PuzzleRef) -> Query {
    find(&puzzle.collection, Pick::Id(puzzle.id))
}

fn saved(mode: &Mode, cx: &mut Context) -> Option<PuzzleRef> {
    match mode {
        Mode::Collection(collection) => {
            let progress = peek_progress(cx.saves, collection).filter(Progress::has_place)?;
            Some(PuzzleRef {
                collection: collection.clone(),
                id: progress.bookmark.puzzle_id,
            })
        }
        Mode::LookThrough(list) => {
            Some(mode.place(cx.saves)?.0).filter(|it| list.place_of(it).is_some())
        }
        &Mode::Daily(day) if day > cx.today() => None,
        _ => {
            let (puzzle, bookmark) = mode.place(cx.saves)?;
            (bookmark.outcome.is_none() || !mode.follows_history()).then_some(puzzle)
        }
    }
}

fn from_collection(
    id: &str,
    wanted: &Wanted,
    filter: &Filter,
    cx: &mut Context,
) -> (Vec<Query>, Option<Halt>) {
    let mut unsolved = || Pick::Unsolved {
        after: None,
        solved: Vec::from_iter(peek_progress(cx.saves, id).unwrap_or_default().solved),
    };
    let filtered = |pick| Query::Find {
        collection: id.into(),
        pick,
        filter: filter.clone(),
    };
    match wanted {
        Wanted::Puzzle(puzzle) => (
            vec![find(id, Pick::Id(puzzle.clone()))],
            Some(Halt::NoPuzzle),
        ),
        Wanted::Before(current) => (vec![filtered(Pick::Before(current.id.clone()))], None),
        Wanted::After(current) => (
            vec![
                filtered(Pick::After(current.id.clone())),
                filtered(unsolved()),
            ],
            None,
        ),
        Wanted::AnyUnsolved => (vec![find(id, unsolved())], None),
        Wanted::AnyMatch { .. } => {
            let (after, solved) = (None, Vec::new());
            (vec![filtered(Pick::Unsolved { after, solved })], None)
        }
        _ => (
            vec![find(id, unsolved()), find(id, Pick::At(0))],
            Some(Halt::EmptyCollection),
        ),
    }
}

/// A step passes over the puzzles that have left the library since.
fn from_list(list: &LookThrough, wanted: &Wanted) -> (Vec<Query>, Option<Halt>) {
    let all = 0..list.puzzles.len();
    let place = |current| list.place_of(current).unwrap_or(0);
    let places: Vec<usize> = match wanted {
        Wanted::Puzzle(number) => all.filter(|at| number.parse() == Ok(at + 1)).collect(),
        Wanted::After(current) => all.skip(place(current) + 1).collect(),
        Wanted::Before(current) => (0..place(current)).rev().collect(),
        _ => all.collect(),
    };
    let query = |at: usize| by_id(list.puzzles[at].0.clone());
    (
        places.into_iter().map(query).collect(),
        Some(Halt::PuzzleGone),
    )
}

/// A puzzle near the player's rating. With an archive, it is one that they have never tried.
fn draw(
    theme: Option<Theme>,
    current: Option<&PuzzleRef>,
    archive: Option<&Archive>,
    cx: &mut Context,
) -> Query {
    let record = trainer(cx.saves);
    let totals = archive.map_or_else(
        || record.totals(&Default::default()),
        |it| record.totals(&it.history),
    );
    let mut seen = archive.map_or(Vec::new(), |it| record.seen(&it.history));
    seen.extend(current.map(PuzzleRef::key));
    seen.sort_unstable();
    let (preferences, rating) = (preferences(cx.saves), totals.rating().value);
    Query::Draw(Draw {
        rating: theme.map_or(preferences.rated_level.target(rating), |_| rating),
        floor: 0,
        theme: theme.map(|theme| theme.tag.into()),
        imported: preferences.train_on_imported,
        seen,
        seed: cx.seed,
    })
}

fn reviews(
    early: bool,
    current: Option<&PuzzleRef>,
    archive: &Archive,
    cx: &mut Context,
) -> (Vec<Query>, Option<Halt>) {
    let (record, now) = (trainer(cx.saves), cx.now.wall);
    let queue = record.review_queue(&archive.history, current, early, now);
    // If the queue runs out, all that were due have been retired.
    let waits = record
        .reviews(&archive.history)
        .filter_map(|review| review.wait(now));
    let halt = match (
        &archive.failure,
        waits.filter(|&wait| early || wait > 0).min(),
    ) {
        (Some(failure), _) => Halt::Archive(failure.clone()),
        (None, None) => Halt::NoReviews,
        (None, Some(_)) if early => Halt::EarlyRoundOver,
        (None, Some(wait_millis)) => Halt::NothingDue { wait_millis },
    };
    (queue.into_iter().map(by_id).collect(), Some(halt))
}

//! The ways to play: where each gets its puzzles, and where it keeps the player's place.

use leptos::prelude::untrack;

use super::{
    documents::{preferences, progress, trainer, unfinished},
    library::queries,
};
use crate::{
    chess::{
        Theme,
        library::{
            LibraryError,
            query::{Draw, Filter, Found, Pick, puzzle_key},
        },
        play::Bookmark,
        trainer::{PuzzleRef, Trainer, daily},
    },
    common::daily::Day,
    ui::platform::{encode_segment, fresh_seed, now, today},
};

#[derive(Clone, PartialEq)]
pub enum Mode {
    Collection(String),
    Rated,
    /// `early` takes in the reviews that are not due yet.
    Review {
        early: bool,
    },
    Theme(Theme),
    Daily(Day),
}

pub enum Request {
    Resume,
    /// By its id, in a collection.
    Puzzle(String),
    After(PuzzleRef),
    Before(PuzzleRef),
}

/// Why there is no puzzle to play.
#[derive(Clone, PartialEq)]
pub enum Halt {
    /// Every puzzle of the collection that matches the filter is solved.
    Finished,
    /// The filter lets nothing through on that side.
    Edge,
    Empty {
        message: String,
        label: &'static str,
        href: &'static str,
    },
    Failed(String),
}

impl From<LibraryError> for Halt {
    fn from(error: LibraryError) -> Self {
        Self::Failed(crate::i18n::Words::words(&error))
    }
}

fn empty(message: impl Into<String>, label: &'static str, href: &'static str) -> Halt {
    Halt::Empty {
        message: message.into(),
        label,
        href,
    }
}

fn to_library(message: &str) -> Halt {
    empty(message, "Open the library", "#/chess")
}

impl Mode {
    /// What follows `#/chess/`.
    pub fn route(&self) -> String {
        match self {
            Self::Collection(id) => encode_segment(id),
            Self::Rated => "rated".into(),
            Self::Review { early: false } => "review".into(),
            Self::Review { early: true } => "review/early".into(),
            Self::Theme(theme) => format!("themes/{}", theme.tag),
            Self::Daily(day) => format!("daily/{day}"),
        }
    }

    /// A collection goes by its own title.
    pub fn title(&self) -> Option<String> {
        match self {
            Self::Collection(_) => None,
            Self::Rated => Some("Rated".into()),
            Self::Review { .. } => Some("Review".into()),
            Self::Theme(theme) => Some(crate::i18n::Words::words(theme)),
            Self::Daily(_) => Some("Daily puzzle".into()),
        }
    }

    /// The saved place: a collection's id, and a bookmark in it. Reactive.
    pub fn place(&self) -> Option<(String, Bookmark)> {
        match self {
            Self::Collection(id) => {
                progress(id).with(|saved| Some((id.clone(), saved?.bookmark.clone())))
            }
            _ => unfinished().with(|saved| {
                let parked = saved?.get(&self.route())?;
                Some((parked.collection_id.clone(), parked.bookmark.clone()))
            }),
        }
    }

    /// Says whether the place reached storage.
    pub fn save(&self, collection_id: &str, bookmark: Bookmark) -> bool {
        if let Self::Collection(id) = self {
            let auto_advance = self.auto_advances();
            progress(id).update_or_default(|saved| {
                saved.auto_advance = auto_advance;
                saved.record(id, bookmark, now().wall);
            });
            return progress(id).is_stored();
        }
        unfinished().update_or_default(|saved| {
            saved.park(&self.route(), collection_id, bookmark, now().wall)
        });
        unfinished().is_stored()
    }

    /// Reactive.
    pub fn auto_advances(&self) -> bool {
        let chosen = preferences().with_or_default(|now| now.auto_advance);
        match self {
            Self::Collection(id) => {
                chosen.unwrap_or_else(|| progress(id).with_or_default(|saved| saved.auto_advance))
            }
            Self::Daily(_) => false,
            _ => chosen == Some(true),
        }
    }

    /// The puzzle, and the bookmark to carry on from.
    pub async fn deal(&self, request: Request, filter: Filter) -> Result<(Found, Bookmark), Halt> {
        if let Self::Collection(id) = self
            && queries::collection(id).await?.is_none()
        {
            return Err(to_library("There is no such collection on this device."));
        }
        if matches!(request, Request::Resume)
            && let Some(resumed) = self.resume().await?
        {
            return Ok(resumed);
        }
        let current = match &request {
            Request::After(current) => Some(current),
            _ => None,
        };
        let found = match self {
            Self::Collection(id) => from_collection(id, &request, filter).await?,
            Self::Rated => draw(None, current).await?,
            Self::Theme(theme) => draw(Some(*theme), current).await?,
            Self::Review { early } => next_review(*early, current).await?,
            Self::Daily(day) => daily_puzzle(*day).await?,
        };
        Ok((found, Bookmark::default()))
    }

    /// The trainer does not go back to a puzzle that is over.
    async fn resume(&self) -> Result<Option<(Found, Bookmark)>, Halt> {
        let Some((collection_id, bookmark)) = untrack(|| self.place()) else {
            return Ok(None);
        };
        let keeps_finished = matches!(self, Self::Collection(_) | Self::Daily(_));
        if bookmark.outcome.is_some() && !keeps_finished {
            return Ok(None);
        }
        Ok(by_id(&collection_id, &bookmark.puzzle_id)
            .await?
            .map(|found| (found, bookmark)))
    }
}

pub async fn by_id(collection_id: &str, id: &str) -> Result<Option<Found>, LibraryError> {
    queries::find(collection_id, Pick::Id(id.into()), Filter::default()).await
}

pub async fn first_unsolved(
    collection_id: &str,
    filter: Filter,
) -> Result<Option<Found>, LibraryError> {
    queries::find(collection_id, unsolved(collection_id), filter).await
}

fn unsolved(collection_id: &str) -> Pick {
    let solved =
        progress(collection_id).peek(|saved| Some(saved?.solved.iter().cloned().collect()));
    Pick::Unsolved {
        after: None,
        solved: solved.unwrap_or_default(),
    }
}

/// What to look for in turn, and what it means if there is none.
fn picks(id: &str, request: &Request) -> (Vec<Pick>, Halt) {
    match request {
        Request::Puzzle(puzzle) => (
            vec![Pick::Id(puzzle.clone())],
            to_library("That puzzle is not in this collection."),
        ),
        Request::Before(current) => (vec![Pick::Before(current.id.clone())], Halt::Edge),
        Request::After(current) => (
            vec![Pick::After(current.id.clone()), unsolved(id)],
            Halt::Finished,
        ),
        Request::Resume => (
            vec![unsolved(id), Pick::At(0)],
            to_library("This collection has no puzzles."),
        ),
    }
}

async fn from_collection(id: &str, request: &Request, filter: Filter) -> Result<Found, Halt> {
    let filter = match request {
        Request::Resume => Filter::default(),
        _ => filter,
    };
    let (picks, halt) = picks(id, request);
    for pick in picks {
        if let Some(found) = queries::find(id, pick, filter.clone()).await? {
            return Ok(found);
        }
    }
    Err(halt)
}

/// Reads the trainer in place: a copy would be of thousands of tries.
fn with_trainer<R>(read: impl FnOnce(&Trainer) -> R) -> R {
    untrack(|| trainer().with_or_default(read))
}

/// An unseen puzzle near the player's rating. A theme that has run out starts repeating.
async fn draw(theme: Option<Theme>, current: Option<&PuzzleRef>) -> Result<Found, Halt> {
    for repeating in [false, true] {
        if let Some(found) = queries::draw(draw_request(theme, current, repeating)).await? {
            return Ok(found);
        }
        if theme.is_none() {
            return Err(to_library(
                "You have seen every puzzle. Import more, and turn on training with imported puzzles in Settings.",
            ));
        }
    }
    Err(empty(
        "There are no more puzzles with this theme.",
        "Choose another theme",
        "#/chess/themes",
    ))
}

fn draw_request(theme: Option<Theme>, current: Option<&PuzzleRef>, repeating: bool) -> Draw {
    let key = |puzzle: &PuzzleRef| puzzle_key(&puzzle.collection, &puzzle.id);
    with_trainer(|record| {
        let tries = if repeating { &[] } else { record.tries() };
        let mut seen: Vec<u64> = tries.iter().map(|first| key(&first.puzzle)).collect();
        seen.extend(current.map(key));
        seen.sort_unstable();
        Draw {
            rating: record.rating().value,
            theme: theme.map(|theme| theme.tag.into()),
            imported: preferences().peek_or_default().train_on_imported,
            seen,
            seed: fresh_seed(),
        }
    })
}

async fn next_review(early: bool, current: Option<&PuzzleRef>) -> Result<Found, Halt> {
    let mut failure = None;
    for puzzle in with_trainer(|record| record.review_queue(current, early, now().wall)) {
        match by_id(&puzzle.collection, &puzzle.id).await {
            Ok(Some(found)) => return Ok(found),
            Ok(None) => trainer().update_or_default(|record| record.retire(&puzzle, now().wall)),
            // One unreadable collection must not hold up the reviews from the others.
            Err(error) => failure = Some(error.into()),
        }
    }
    Err(failure.unwrap_or_else(|| with_trainer(|record| nothing_to_review(record, early))))
}

fn nothing_to_review(record: &Trainer, early: bool) -> Halt {
    let play_rated = |message| empty(message, "Play rated puzzles", "#/chess/rated");
    match record.reviews().first() {
        None => play_rated(
            "Nothing to review. A puzzle that you miss comes back here until you know it.",
        ),
        Some(_) if early => play_rated(
            "That was the last of your missed puzzles. They come back when they are due.",
        ),
        Some(next) => {
            let message = format!(
                "Nothing is due. Your next review is in {}.",
                next.wait_in_words(now().wall)
            );
            empty(message, "Review early", "#/chess/review/early")
        }
    }
}

async fn daily_puzzle(day: Day) -> Result<Found, Halt> {
    if day > today() {
        return Err(empty(
            "That day has not come yet.",
            "Play today’s puzzle",
            "#/chess/daily",
        ));
    }
    let found = queries::find(
        daily::COLLECTION,
        Pick::At(daily::index(day)),
        Filter::default(),
    )
    .await?;
    found.ok_or_else(|| to_library("This day’s puzzle is missing from this copy of the app."))
}

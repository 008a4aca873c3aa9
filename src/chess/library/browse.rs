//! Moving through one collection: the next puzzle, and a run of the list.

use std::{collections::BTreeSet, ops::Range, rc::Rc};

use super::{
    LibraryError,
    query::{Filter, Found, ListedPuzzle, Listing, Pick, Window},
    rows::Row,
};

/// A collection that is read a chunk at a time.
pub(super) trait Chunked {
    fn id(&self) -> &str;

    fn count(&self) -> u32;

    /// The puzzles in every chunk but the last.
    fn chunk_size(&self) -> u32;

    /// Where to look first for a puzzle that is asked for by its id.
    fn recent_chunk(&self) -> u32;

    async fn rows(&self, chunk: u32) -> Result<Rc<[Row]>, LibraryError>;

    /// How many puzzles of each chunk pass a filter that is not empty.
    async fn count_matches(&self, filter: &Filter) -> Result<Vec<u32>, LibraryError>;

    /// The puzzle at an index below the count.
    async fn puzzle(&self, index: u32) -> Result<Found, LibraryError>;

    fn chunks(&self) -> Range<u32> {
        0..self.count().div_ceil(self.chunk_size())
    }

    /// The places in the whole collection of a chunk's puzzles.
    fn places(&self, chunk: u32) -> Range<u32> {
        let start = chunk * self.chunk_size();
        start..self.count().min(start + self.chunk_size())
    }
}

#[derive(Clone, Copy)]
enum End {
    First,
    Last,
}

pub(super) async fn find(
    collection: &impl Chunked,
    pick: &Pick,
    filter: &Filter,
) -> Result<Option<Found>, LibraryError> {
    let (named, solved) = match pick {
        Pick::Id(id) | Pick::After(id) | Pick::Before(id) => (Some(id), BTreeSet::new()),
        Pick::At(_) => (None, BTreeSet::new()),
        Pick::Unsolved { after, solved } => (after.as_ref(), solved.iter().collect()),
    };
    let own = match named {
        Some(id) => index_of(collection, id).await?,
        None => None,
    };
    // After a puzzle that is not in the collection comes its start.
    let (next, count) = (own.map_or(0, |own| own + 1), collection.count());
    let (end, ranges) = match pick {
        Pick::Id(_) => return puzzle_at(collection, own).await,
        Pick::At(at) => return puzzle_at(collection, (*at < count).then_some(*at)).await,
        Pick::After(_) => (End::First, [next..count, 0..0]),
        Pick::Before(_) => (End::Last, [0..own.unwrap_or(0), 0..0]),
        Pick::Unsolved { .. } => (End::First, [next..count, 0..next]),
    };
    let is_unsolved = |row: &Row| !solved.contains(&row.id);
    let index = search(collection, ranges, end, filter, &is_unsolved).await?;
    puzzle_at(collection, index).await
}

pub(super) async fn list(
    collection: &impl Chunked,
    filter: &Filter,
    window: &Window,
) -> Result<Listing, LibraryError> {
    let matches = matches(collection, filter).await?;
    let total: u32 = matches.iter().sum();
    let (start, focus) = match window {
        Window::From(start) => (*start, None),
        Window::Around(id) => {
            let focus = rank(collection, filter, &matches, id).await?;
            (focus.saturating_sub(Listing::ROWS / 2), Some(focus))
        }
    };
    let start = start.min(total.saturating_sub(Listing::ROWS));
    let (mut listed, mut to_skip) = (Vec::new(), start);
    for (chunk, &count) in collection.chunks().zip(&matches) {
        let room = Listing::ROWS as usize - listed.len();
        if count > to_skip && room > 0 {
            let rows = collection.rows(chunk).await?;
            let placed = collection.places(chunk).zip(rows.iter());
            let passing = placed.filter(|(_, row)| row.passes(filter));
            let wanted = passing.skip(to_skip as usize).take(room);
            listed.extend(wanted.map(|(index, row)| ListedPuzzle {
                index,
                id: row.id.clone(),
                title: row.title.clone(),
                fen: None,
                difficulty: row.difficulty,
                rating: row.rating,
            }));
        }
        to_skip = to_skip.saturating_sub(count);
    }
    Ok(Listing {
        total,
        start,
        focus,
        rows: listed,
    })
}

/// [`Chunked::count_matches`] by reading every row, which suits a small collection.
pub(super) async fn count_rows(
    collection: &impl Chunked,
    filter: &Filter,
) -> Result<Vec<u32>, LibraryError> {
    let mut matches = Vec::new();
    for chunk in collection.chunks() {
        let rows = collection.rows(chunk).await?;
        matches.push(rows.iter().filter(|row| row.passes(filter)).count() as u32);
    }
    Ok(matches)
}

async fn puzzle_at(
    collection: &impl Chunked,
    index: Option<u32>,
) -> Result<Option<Found>, LibraryError> {
    match index {
        Some(index) => collection.puzzle(index).await.map(Some),
        None => Ok(None),
    }
}

async fn matches(collection: &impl Chunked, filter: &Filter) -> Result<Vec<u32>, LibraryError> {
    if *filter != Filter::default() {
        return collection.count_matches(filter).await;
    }
    let size = |chunk| collection.places(chunk).len() as u32;
    Ok(collection.chunks().map(size).collect())
}

/// How many of the puzzles that pass the filter come before this one.
async fn rank(
    collection: &impl Chunked,
    filter: &Filter,
    matches: &[u32],
    id: &str,
) -> Result<u32, LibraryError> {
    let Some(index) = index_of(collection, id).await? else {
        return Ok(0);
    };
    let (chunk, place) = (
        index / collection.chunk_size(),
        index % collection.chunk_size(),
    );
    let rows = collection.rows(chunk).await?;
    let earlier = rows.iter().take(place as usize);
    let in_chunk = earlier.filter(|row| row.passes(filter)).count() as u32;
    Ok(matches.iter().take(chunk as usize).sum::<u32>() + in_chunk)
}

async fn index_of(collection: &impl Chunked, id: &str) -> Result<Option<u32>, LibraryError> {
    let nearby = collection.places(collection.recent_chunk());
    let ranges = [nearby, 0..collection.count()];
    let is_it = |row: &Row| row.id == id;
    search(collection, ranges, End::First, &Filter::default(), &is_it).await
}

/// Looks through one range of places, and then the other.
async fn search(
    collection: &impl Chunked,
    ranges: [Range<u32>; 2],
    end: End,
    filter: &Filter,
    accept: &dyn Fn(&Row) -> bool,
) -> Result<Option<u32>, LibraryError> {
    let (matches, size) = (matches(collection, filter).await?, collection.chunk_size());
    for within in ranges.iter().filter(|range| !range.is_empty()) {
        let mut chunks = (within.start / size..within.end.div_ceil(size))
            .filter(|&chunk| matches.get(chunk as usize) > Some(&0));
        while let Some(chunk) = match end {
            End::First => chunks.next(),
            End::Last => chunks.next_back(),
        } {
            let rows = collection.rows(chunk).await?;
            let mut hits = (collection.places(chunk).zip(rows.iter()))
                .filter(|(index, row)| within.contains(index) && row.passes(filter) && accept(row));
            let hit = match end {
                End::First => hits.next(),
                End::Last => hits.next_back(),
            };
            if let Some((index, _)) = hit {
                return Ok(Some(index));
            }
        }
    }
    Ok(None)
}

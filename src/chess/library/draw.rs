//! Picks an unseen puzzle near a rating, for the trainer.

use rand::{RngExt, seq::SliceRandom};
use serde::{Deserialize, Serialize};

use super::{
    LibraryError,
    browse::Chunked,
    query::{Draw, Found, puzzle_key},
};
use crate::common::random;

/// Puzzles within this many points of each other have a fair chance against each other.
const SPREAD: u32 = 100;
/// Past this many, the best so far will do, however far off it is.
const MOST_CHUNKS: usize = 200;
/// More than any distance between two ratings that puzzles really have.
const COST_BELOW_FLOOR: u32 = 5000;

/// The best that one part of the library has to offer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Candidate {
    pub found: Found,
    /// Its distance from the rating, with some chance added.
    pub(super) cost: u32,
}

type Drawn = Result<Option<Candidate>, LibraryError>;

/// The better of two draws. One that failed counts only if the other found nothing.
pub fn best_draw(first: Drawn, second: Drawn) -> Drawn {
    match (first, second) {
        (Ok(Some(first)), Ok(Some(second))) if second.cost < first.cost => Ok(Some(second)),
        (Ok(Some(best)), _) | (_, Ok(Some(best))) => Ok(Some(best)),
        (Err(error), _) | (_, Err(error)) => Err(error),
        (Ok(None), Ok(None)) => Ok(None),
    }
}

/// A chunk that may hold the puzzle.
pub(super) struct Prospect<'a, C> {
    pub collection: &'a C,
    pub chunk: u32,
    /// No puzzle in it costs less.
    pub least_cost: u32,
}

pub(super) fn cost_of_rating(rating: u16, draw: &Draw) -> u32 {
    let distance = u32::from(rating.abs_diff(draw.rating)).saturating_sub(SPREAD / 2);
    distance + u32::from(rating < draw.floor) * COST_BELOW_FLOOR
}

/// Reads at least `fewest` chunks, and passes over any that cannot be read. `Ok(None)` means that
/// every puzzle that fits has been seen.
pub(super) async fn draw_from<C: Chunked>(
    mut prospects: Vec<Prospect<'_, C>>,
    fewest: usize,
    draw: &Draw,
) -> Drawn {
    let mut random = random::seeded(draw.seed);
    prospects.shuffle(&mut random);
    prospects.sort_by_key(|prospect| prospect.least_cost);

    let (mut best, mut best_cost, mut failure) = (None, u32::MAX, None);
    for (read, prospect) in prospects.into_iter().enumerate() {
        let is_near = best_cost <= prospect.least_cost + SPREAD;
        if read >= fewest && is_near || read >= MOST_CHUNKS && best.is_some() {
            break;
        }
        let Prospect {
            collection, chunk, ..
        } = prospect;
        let rows = match collection.rows(chunk).await {
            Ok(rows) => rows,
            Err(error @ (LibraryError::Damaged | LibraryError::Download)) => {
                failure = Some(error);
                continue;
            }
            Err(error) => return Err(error),
        };
        for (index, row) in collection.places(chunk).zip(rows.iter()) {
            let rating = row.rating.unwrap_or(row.difficulty.typical_rating());
            let cost = cost_of_rating(rating, draw) + random.random_range(0..SPREAD);
            if cost < best_cost
                && row.has_tag(draw.theme.as_deref())
                && (draw
                    .seen
                    .binary_search(&puzzle_key(collection.id(), &row.id)))
                .is_err()
            {
                (best, best_cost) = (Some((collection, index)), cost);
            }
        }
    }
    match best {
        Some((collection, index)) => Ok(Some(Candidate {
            found: collection.puzzle(index).await?,
            cost: best_cost,
        })),
        None => failure.map_or(Ok(None), Err),
    }
}

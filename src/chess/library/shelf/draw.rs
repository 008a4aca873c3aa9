//! Picks an unseen puzzle near a rating, for the trainer.

use std::collections::BTreeSet;

use rand::{RngExt, seq::SliceRandom};

use super::{Shelf, ShelfError, Storage, stored::CHUNK_PUZZLES};
use crate::{
    chess::library::query::{Draw, Found, puzzle_key},
    common::random,
};

/// Puzzles within this many points of each other have a fair chance against each other.
const SPREAD: u32 = 100;
/// Enough to take in all that is bundled, and a fair sample of anything larger.
const FEWEST_CHUNKS: usize = 24;
/// Past this many, the best so far will do, however far off it is.
const MOST_CHUNKS: usize = 200;

impl<S: Storage> Shelf<S> {
    /// `None` only when every puzzle that fits has been seen.
    pub async fn draw(&self, draw: &Draw) -> Result<Option<Found>, ShelfError> {
        let mut volumes = self.catalogue().await?.to_vec();
        if draw.imported {
            volumes.extend(self.imported().await?);
        }
        let mut random = random::seeded(draw.seed);
        let mut chunks = Vec::new();
        for volume in &volumes {
            chunks.extend(volume.chunks().map(|chunk| (volume, chunk)));
        }
        chunks.shuffle(&mut random);
        let mut seen = BTreeSet::new();
        seen.extend(draw.seen.iter().cloned());

        let (mut best, mut best_cost) = (None, u32::MAX);
        for (read, (volume, chunk)) in chunks.into_iter().enumerate() {
            if read >= FEWEST_CHUNKS && best_cost <= SPREAD || read >= MOST_CHUNKS && best.is_some()
            {
                break;
            }
            let rows = match self.rows(volume, chunk).await {
                // One damaged collection should not stop the trainer.
                Err(ShelfError::Damaged) => continue,
                rows => rows?,
            };
            for (index, row) in (chunk * CHUNK_PUZZLES..).zip(rows.iter()) {
                let rating = row.rating.unwrap_or(row.difficulty.typical_rating());
                let distance = u32::from(rating.abs_diff(draw.rating));
                let cost = distance.saturating_sub(SPREAD / 2) + random.random_range(0..SPREAD);
                if cost < best_cost
                    && row.has_tag(draw.theme.as_deref())
                    && !seen.contains(&puzzle_key(&volume.id, &row.id))
                {
                    (best, best_cost) = (Some((volume, index)), cost);
                }
            }
        }
        match best {
            Some((volume, index)) => self.found(volume, index).await.map(Some),
            None => Ok(None),
        }
    }
}

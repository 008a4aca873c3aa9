//! Changes to the library: importing, renaming and deleting.

use std::{collections::HashMap, mem::take};

use super::{
    Shelf, ShelfError, Storage,
    rows::Row,
    stored::{self, CHUNK_PUZZLES, DATA, Head, ImportId, Part},
};
use crate::{
    chess::{
        PuzzleCollection, PuzzleDefinition,
        library::{
            import::Importer,
            report::{Report, Tally},
        },
    },
    common::{fields::Extra, sorting::Sorting, time::Timestamp},
};

const ENTRIES_BETWEEN_PAUSES: u32 = 100;
/// Every write waits for the disk, so several chunks go together.
const BATCH_BYTES: usize = 1 << 20;
/// The filter offers the commonest tags, out of the first so many different ones.
const OFFERED_TAGS: usize = 150;
const COUNTED_TAGS: usize = 5000;
/// No import takes this long, so older data without a head is not another tab's work in progress.
const ABANDONED_AFTER_MILLIS: i64 = 6 * 60 * 60 * 1000;

/// The circumstances of an import.
pub struct Arrival {
    pub time: Timestamp,
    /// Random, so that two tabs never write the same keys.
    pub nonce: u32,
    /// Keys of `localStorage` that are in use for something other than chess progress.
    pub foreign_keys: Vec<String>,
}

/// The puzzles that have been read, of which only the last few chunks are still in memory.
#[derive(Default)]
struct Intake {
    puzzles: String,
    rows: Vec<Row>,
    /// Whole chunks that are waiting to be written.
    batch: Vec<(String, Option<String>)>,
    chunks: u32,
    first_fen: String,
    tag_counts: HashMap<String, u32>,
}

impl Intake {
    fn add(&mut self, puzzle: PuzzleDefinition, ungraded: bool) {
        self.puzzles += &stored::encode_puzzle(&puzzle);
        self.puzzles.push('\n');
        self.rows.push(Row::of(&puzzle, ungraded));
        if self.first_fen.is_empty() {
            self.first_fen = puzzle.fen;
        }
        for tag in puzzle.tags {
            if self.tag_counts.len() < COUNTED_TAGS || self.tag_counts.contains_key(&tag) {
                *self.tag_counts.entry(tag).or_default() += 1;
            }
        }
    }

    fn close_chunk(&mut self, import: &ImportId) {
        let (rows, puzzles) = (take(&mut self.rows), take(&mut self.puzzles));
        if rows.is_empty() {
            return;
        }
        let part = if rows.iter().any(Row::is_bare) {
            Part::BareRows
        } else {
            Part::Rows
        };
        self.batch.extend([
            (import.key(Part::Puzzles, self.chunks), Some(puzzles)),
            (
                import.key(part, self.chunks),
                Some(stored::encode_rows(&rows)),
            ),
        ]);
        self.chunks += 1;
    }

    fn is_batch_full(&self) -> bool {
        let texts = self.batch.iter().flat_map(|(_, text)| text);
        texts.map(String::len).sum::<usize>() >= BATCH_BYTES
    }

    fn commonest_tags(&self) -> Vec<String> {
        let mut counts: Vec<_> = self.tag_counts.iter().collect();
        counts.order_by_key(|&(tag, count)| (std::cmp::Reverse(count), tag));
        counts.truncate(OFFERED_TAGS);
        counts.into_iter().map(|(tag, _)| tag.clone()).collect()
    }
}

impl<S: Storage> Shelf<S> {
    /// Adds the collection, or on any failure leaves the library as it was.
    pub async fn import(
        &self,
        importer: Importer<'_>,
        arrival: &Arrival,
        progress: &dyn Fn(Tally),
    ) -> Result<Report, ShelfError> {
        self.sweep(arrival.time).await?;
        let import = ImportId::new(arrival.time, arrival.nonce);
        let outcome = self.take_in(importer, &import, arrival, progress).await;
        if outcome.is_err() {
            // If this fails too, what is left has no head, and a later sweep removes it.
            let _ = self.remove_data(&import).await;
        }
        outcome
    }

    /// An empty title brings back the file's own.
    pub async fn rename(&self, id: &str, title: &str) -> Result<(), ShelfError> {
        let mut head = self.head(id).await?.ok_or(ShelfError::Gone)?;
        let title: String = title
            .trim()
            .chars()
            .take(PuzzleDefinition::MAX_TITLE_CHARS)
            .collect();
        head.own_title = Some(title).filter(|title| !title.is_empty());
        self.storage
            .write(vec![(Head::key(id), Some(head.encode()))])
            .await
    }

    pub async fn delete(&self, id: &str) -> Result<(), ShelfError> {
        let mut removals = vec![(Head::key(id), None)];
        if let Ok(Some(head)) = self.head(id).await {
            removals.extend(self.removals(&head.import).await?);
        }
        self.storage.write(removals).await
    }

    async fn take_in(
        &self,
        mut importer: Importer<'_>,
        import: &ImportId,
        arrival: &Arrival,
        progress: &dyn Fn(Tally),
    ) -> Result<Report, ShelfError> {
        let (mut intake, mut report) = (Intake::default(), Report::default());
        let mut since_pause = 0;
        while let Some(step) = importer.step()? {
            let room = Report::MAX_PROBLEMS - report.problems.len();
            report.problems.extend(step.problems.into_iter().take(room));
            if let Some(puzzle) = step.puzzle {
                intake.add(puzzle, step.ungraded);
            }
            if intake.rows.len() == CHUNK_PUZZLES as usize {
                intake.close_chunk(import);
                if intake.is_batch_full() {
                    self.storage.write(take(&mut intake.batch)).await?;
                }
            }
            since_pause = (since_pause + 1) % ENTRIES_BETWEEN_PAUSES;
            if since_pause == 0 {
                progress(importer.tally());
                self.storage.pause().await?;
            }
        }
        report.tally = importer.tally();
        if report.tally.imported == 0 {
            return Ok(report);
        }

        let collection = importer.collection();
        let (id, earlier) = self.place(&collection, &intake.first_fen, arrival).await?;
        intake.close_chunk(import);
        let mut changes = take(&mut intake.batch);
        changes.push((
            import.tags_key(),
            Some(stored::encode_tags(&intake.commonest_tags())),
        ));
        if let Some(earlier) = &earlier {
            changes.extend(self.removals(&earlier.import).await?);
        }
        report.replaced = earlier.is_some();
        let head = Head {
            title: collection.title,
            own_title: earlier.and_then(|earlier| earlier.own_title),
            description: collection.description,
            count: report.tally.imported,
            import: import.clone(),
            first_fen: intake.first_fen,
            extra: Extra::new(),
        };
        report.title = head.own_title.as_ref().unwrap_or(&head.title).clone();
        changes.push((Head::key(&id), Some(head.encode())));
        report.collection_id = Some(id);
        self.storage.pause().await?;
        self.storage.write(changes).await?;
        Ok(report)
    }

    /// The id to keep a collection under, and the earlier edition of it that is there now.
    async fn place(
        &self,
        collection: &PuzzleCollection,
        first_fen: &str,
        arrival: &Arrival,
    ) -> Result<(String, Option<Head>), ShelfError> {
        let catalogue = self.catalogue().await?;
        let mut id = collection.id.clone();
        for copy in 2.. {
            let is_bundled = catalogue.iter().any(|volume| volume.id == id);
            match self.head(&id).await {
                _ if is_bundled => {}
                Ok(Some(head)) if head.title == collection.title || head.first_fen == first_fen => {
                    return Ok((id, Some(head)));
                }
                Ok(None) if !arrival.foreign_keys.contains(&id) => break,
                Err(ShelfError::Damaged) => break,
                Ok(_) | Err(ShelfError::Newer) => {}
                Err(error) => return Err(error),
            }
            id = format!("{:.90}-{copy}", collection.id);
        }
        Ok((id, None))
    }

    async fn removals(
        &self,
        import: &ImportId,
    ) -> Result<Vec<(String, Option<String>)>, ShelfError> {
        let keys = self.storage.keys(&import.prefix()).await?;
        Ok(keys.into_iter().map(|key| (key, None)).collect())
    }

    async fn remove_data(&self, import: &ImportId) -> Result<(), ShelfError> {
        self.storage.write(self.removals(import).await?).await
    }

    /// Frees what was left by imports that the closing of a page cut short.
    pub async fn sweep(&self, now: Timestamp) -> Result<(), ShelfError> {
        let mut in_use = Vec::new();
        for (_, head) in self.heads().await? {
            // A head that cannot be read might point to anything.
            let Ok(head) = head else { return Ok(()) };
            in_use.push(head.import);
        }
        let is_old = |time: Timestamp| now.0.saturating_sub(time.0) > ABANDONED_AFTER_MILLIS;
        let is_abandoned =
            |import: ImportId| import.time().is_some_and(is_old) && !in_use.contains(&import);
        let keys = self.storage.keys(DATA).await?.into_iter();
        let abandoned = keys.filter(|key| ImportId::of_key(key).is_some_and(is_abandoned));
        self.storage
            .write(abandoned.map(|key| (key, None)).collect())
            .await
    }
}

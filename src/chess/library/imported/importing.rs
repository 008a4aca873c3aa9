//! Looking at the start of a file, and storing its puzzles.

use std::{cmp::Reverse, collections::HashMap, mem::take};

use super::{
    Collection, Imported, Storage, Write,
    counts::{BLOCK_CHUNKS, Counts, FEWEST_COUNTED_CHUNKS},
    editions::Positions,
    stored::{self, CHUNK_PUZZLES, Head, Part, Version},
};
use crate::chess::{
    PuzzleDefinition,
    library::{
        ImportFailure, ImportId,
        import::Importer,
        query::Preview,
        report::{Report, Tally},
        rows::Row,
    },
};

const PREVIEWED_PUZZLES: usize = 4;
/// With a puzzle to show, a preview reads no more entries than this in search of others.
const PREVIEWED_ENTRIES: u64 = 2000;
const ENTRIES_BETWEEN_PAUSES: u64 = 100;
/// Every write waits for the disk, so several chunks go together.
const BATCH_BYTES: usize = 1 << 20;
/// The filter offers the commonest tags, out of the first so many different ones.
const OFFERED_TAGS: usize = 150;
const COUNTED_TAGS: usize = 5000;

/// Goes through a file, with pauses, and notes its problems.
struct Reading<'a, 'f, S> {
    importer: Importer<'f>,
    storage: &'a S,
    progress: &'a dyn Fn(Tally),
    entries: u64,
    report: Report,
}

impl<S: Storage> Reading<'_, '_, S> {
    /// The next puzzle before entry `until`, and whether its difficulty is only a guess.
    async fn next(
        &mut self,
        until: u64,
    ) -> Result<Option<(PuzzleDefinition, bool)>, ImportFailure> {
        while self.entries < until
            && let Some(step) = self.importer.step()?
        {
            let problems = &mut self.report.problems;
            let room = Report::MAX_PROBLEMS - problems.len();
            problems.extend(step.problems.into_iter().take(room));
            self.report.tally = self.importer.tally();
            self.entries += 1;
            if self.entries.is_multiple_of(ENTRIES_BETWEEN_PAUSES) {
                (self.progress)(self.report.tally);
                self.storage.pause().await?;
            }
            if let Some(puzzle) = step.puzzle {
                return Ok(Some((puzzle, step.ungraded)));
            }
        }
        Ok(None)
    }
}

/// Turns puzzles into stored entries. Only the last few chunks are in memory.
pub(super) struct Chunker<'a> {
    import: &'a ImportId,
    puzzles: String,
    rows: Vec<Row>,
    /// Of the chunks in the block that is being filled.
    counts: Vec<Counts>,
    chunks: u32,
    tag_counts: HashMap<String, u32>,
    /// Entries that are waiting to be written, and their size.
    batch: (Vec<Write>, usize),
}

impl<'a> Chunker<'a> {
    pub fn new(import: &'a ImportId) -> Self {
        Self {
            import,
            puzzles: String::new(),
            rows: Vec::new(),
            counts: Vec::new(),
            chunks: 0,
            tag_counts: HashMap::new(),
            batch: Default::default(),
        }
    }

    /// Gives back a batch when there is enough to write.
    pub fn add(&mut self, puzzle: &PuzzleDefinition, ungraded: bool) -> Option<Vec<Write>> {
        self.puzzles += &stored::encode(puzzle);
        self.puzzles.push('\n');
        self.rows.push(Row::of(puzzle, ungraded));
        if self.rows.len() == CHUNK_PUZZLES as usize {
            self.close_chunk();
        }
        (self.batch.1 >= BATCH_BYTES).then(|| take(&mut self.batch).0)
    }

    pub fn finish(mut self) -> Vec<Write> {
        if !self.rows.is_empty() {
            self.close_chunk();
        }
        if !self.counts.is_empty() && self.chunks >= FEWEST_COUNTED_CHUNKS {
            self.close_block();
        }
        let mut counts: Vec<_> = take(&mut self.tag_counts).into_iter().collect();
        counts.sort_by(|a, b| (Reverse(a.1), &a.0).cmp(&(Reverse(b.1), &b.0)));
        let tags: Vec<_> = counts.iter().take(OFFERED_TAGS).map(|it| &it.0).collect();
        self.put(self.import.tags_key(), stored::encode(&tags));
        self.batch.0
    }

    fn close_chunk(&mut self) {
        let (rows, puzzles) = (take(&mut self.rows), take(&mut self.puzzles));
        let part = match rows.iter().any(Row::is_bare) {
            true => Part::BareRows,
            false => Part::Rows,
        };
        self.put(self.import.key(Part::Puzzles, self.chunks), puzzles);
        self.put(self.import.key(part, self.chunks), stored::encode(&rows));
        self.chunks += 1;

        let counts = Counts::of(&rows, part);
        for (tag, count) in counts.tags() {
            if self.tag_counts.len() < COUNTED_TAGS || self.tag_counts.contains_key(tag) {
                *self.tag_counts.entry(tag.clone()).or_default() += count;
            }
        }
        self.counts.push(counts);
        if self.counts.len() == BLOCK_CHUNKS as usize {
            self.close_block();
        }
    }

    fn close_block(&mut self) {
        let (block, counts) = ((self.chunks - 1) / BLOCK_CHUNKS, take(&mut self.counts));
        self.put(
            self.import.key(Part::Counts, block),
            stored::encode(&counts),
        );
    }

    fn put(&mut self, key: String, text: String) {
        self.batch.1 += text.len();
        self.batch.0.push(Write::Put(key, text));
    }
}

impl<S: Storage> Imported<S> {
    /// The first few puzzles of a file. It does not touch the database.
    pub async fn preview(
        &self,
        importer: Importer<'_>,
        progress: &dyn Fn(Tally),
    ) -> Result<Preview, ImportFailure> {
        let mut reading = self.reading(importer, progress);
        let (mut puzzles, mut until) = (Vec::new(), u64::MAX);
        while puzzles.len() < PREVIEWED_PUZZLES
            && let Some((puzzle, _)) = reading.next(until).await?
        {
            puzzles.push(puzzle);
            until = until.min(reading.entries + PREVIEWED_ENTRIES);
        }
        let report = Report {
            title: reading.importer.collection().title,
            ..reading.report
        };
        Ok(Preview { puzzles, report })
    }

    /// Adds the collection, or on any failure leaves the library as it was. `taken_ids` are those
    /// of the bundled collections, and other apps' keys in `localStorage`.
    pub async fn import(
        &self,
        importer: Importer<'_>,
        import: &ImportId,
        taken_ids: &[String],
        progress: &dyn Fn(Tally),
    ) -> Result<Report, ImportFailure> {
        let reading = self.reading(importer, progress);
        let outcome = self.store(reading, import, taken_ids).await;
        // If this fails too, what is left has no head, and a later sweep removes it.
        if outcome.is_err()
            && let Ok(removal) = self.release("", import).await
        {
            let _ = self.storage.write(Vec::from_iter(removal)).await;
        }
        outcome
    }

    fn reading<'a, 'f>(
        &'a self,
        importer: Importer<'f>,
        progress: &'a dyn Fn(Tally),
    ) -> Reading<'a, 'f, S> {
        Reading {
            importer,
            storage: &self.storage,
            progress,
            entries: 0,
            report: Report::default(),
        }
    }

    async fn store(
        &self,
        mut reading: Reading<'_, '_, S>,
        import: &ImportId,
        taken_ids: &[String],
    ) -> Result<Report, ImportFailure> {
        let (mut chunker, mut positions) = (Chunker::new(import), Positions::default());
        while let Some((puzzle, ungraded)) = reading.next(u64::MAX).await? {
            positions.add(&puzzle);
            if let Some(batch) = chunker.add(&puzzle, ungraded) {
                self.storage.write(batch).await?;
            }
        }
        let (file, report) = (reading.importer.collection(), reading.report);
        if report.tally.imported == 0 {
            return Ok(report);
        }

        let (id, earlier) = self.place(&file, &positions, taken_ids).await?;
        let mut head = Head {
            version: Version::default(),
            title: file.title,
            own_title: None,
            description: file.description,
            count: report.tally.imported,
            import: import.clone(),
            first_fen: positions.first.clone(),
            file_id: Some(file.id).filter(|file_id| *file_id != id),
            first_import: None,
            previous_import: None,
            dropped_ids: Vec::new(),
            extra: Default::default(),
        };
        let mut changes = chunker.finish();
        // A job that is tried again, after its worker died, may find its own head.
        let earlier = earlier.filter(|earlier| earlier.import != *import);
        let replaced = earlier.is_some();
        if let Some(earlier) = earlier {
            changes.extend(self.release(&id, &earlier.import).await?);
            let edition = Collection::new(self, id.clone(), earlier.clone());
            head.dropped_ids = edition.ids_not_among(&positions).await?;
            head.own_title = earlier.own_title;
            head.file_id = head.file_id.or(earlier.file_id);
            head.first_import = earlier.first_import.or(Some(earlier.import));
        }
        changes.push(Write::Put(Head::key(&id), head.encode()));
        self.storage.pause().await?;
        self.storage.write(changes).await?;
        Ok(Report {
            collection_id: Some(id),
            title: head.shown_title().into(),
            replaced,
            ..report
        })
    }
}

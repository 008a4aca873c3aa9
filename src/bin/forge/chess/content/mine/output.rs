//! The file that puzzles gather in, and beside it the record of how far each source has got.
//!
//! A game is stored under a lock on the file, first its puzzles and then the progress. So two
//! processes can share the file, and a kill at any moment costs only the game in hand.

use std::collections::BTreeMap;
use std::fs::{self, File, OpenOptions};
use std::io::{ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::record::{Record, Source};
use super::stock::Stock;

/// The last game of a source that is done, in each of the two parts that can be mined apart.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    /// A fingerprint, which tells two files of one name apart.
    first_game: String,
    odd: u64,
    even: u64,
}

impl Progress {
    pub fn covers(&self, game: u64) -> bool {
        game <= if game.is_multiple_of(2) {
            self.even
        } else {
            self.odd
        }
    }

    fn advance(&mut self, game: u64) {
        let last = if game.is_multiple_of(2) {
            &mut self.even
        } else {
            &mut self.odd
        };
        *last = game.max(*last);
    }
}

type AllProgress = BTreeMap<String, Progress>;

fn key(source: &Source) -> String {
    match source {
        Source::Games(name) => name.clone(),
        Source::Seed(seed) => format!("seed {seed}"),
    }
}

pub struct Output {
    file: File,
    progress_path: PathBuf,
    source: Source,
    /// The bytes and the lines of the file that the stock already holds.
    bytes: u64,
    lines: usize,
}

impl Output {
    /// Adds the file's puzzles to `stock`, and says how far `source` has got.
    pub fn open(
        path: &Path,
        source: &Source,
        first_game: &str,
        stock: &mut Stock,
    ) -> Result<(Self, Progress)> {
        let mut options = OpenOptions::new();
        let mut output = Self {
            file: options.read(true).append(true).create(true).open(path)?,
            progress_path: path.with_added_extension("progress"),
            source: source.clone(),
            bytes: 0,
            lines: 0,
        };
        output.file.lock()?;
        let mut all = output.read_progress()?;
        let records = output.catch_up(&all, stock)?;
        let progress = all.entry(key(source)).or_insert_with(|| {
            // Without a record of progress, the puzzles still show which games were reached.
            let mut progress = Progress {
                first_game: first_game.into(),
                ..Progress::default()
            };
            let ours = records.iter().filter(|record| record.source == *source);
            ours.for_each(|record| progress.advance(record.game));
            progress
        });
        if progress.odd == 0 && progress.even == 0 {
            progress.first_game = first_game.into();
        }
        ensure!(
            progress.first_game == first_game,
            "it was mined from other games named “{}”, so give these another name",
            key(source)
        );
        let progress = progress.clone();
        output.write_progress(&all)?;
        output.file.unlock()?;
        Ok((output, progress))
    }

    /// Stores a game's puzzles while there are fewer than `most`, and marks the game as done.
    pub fn store(
        &mut self,
        game: u64,
        records: &[Record],
        most: usize,
        stock: &mut Stock,
    ) -> Result<()> {
        self.file.lock()?;
        let mut all = self.read_progress()?;
        self.catch_up(&all, stock)?;
        let mut text = String::new();
        for record in records {
            // The other process may have found its twin meanwhile.
            if stock.mined < most && !stock.has_one_like(&record.line()?) {
                stock.add_mined(record)?;
                text += &(serde_json::to_string(record)? + "\n");
                self.lines += 1;
            }
        }
        if !text.is_empty() {
            self.file.write_all(text.as_bytes())?;
            self.file.sync_data()?;
            self.bytes += text.len() as u64;
        }
        all.entry(key(&self.source)).or_default().advance(game);
        self.write_progress(&all)?;
        Ok(self.file.unlock()?)
    }

    /// Reads what is new in the file, and cuts off a last game that a kill left half stored.
    fn catch_up(&mut self, all: &AllProgress, stock: &mut Stock) -> Result<Vec<Record>> {
        let mut text = Vec::new();
        self.file.seek(SeekFrom::Start(self.bytes))?;
        self.file.read_to_end(&mut text)?;
        let mut lines: Vec<&[u8]> = text.split_inclusive(|byte| *byte == b'\n').collect();
        if let Some(torn) = lines.pop_if(|last| !last.ends_with(b"\n")) {
            ensure!(
                Record::could_begin_with(torn),
                "it does not hold mined puzzles"
            );
        }
        let mut records = (lines.iter().zip(self.lines + 1..))
            .map(|(line, number)| Record::parse(line, number))
            .collect::<Result<Vec<_>>>()?;
        if let Some(last) = records.last().cloned()
            && all
                .get(&key(&last.source))
                .is_some_and(|done| !done.covers(last.game))
        {
            while records
                .pop_if(|it| it.source == last.source && it.game == last.game)
                .is_some()
            {}
        }
        for record in &records {
            stock.add_mined(record)?;
        }
        let kept: usize = lines[..records.len()].iter().map(|line| line.len()).sum();
        self.bytes += kept as u64;
        self.lines += records.len();
        if kept < text.len() {
            self.file.set_len(self.bytes)?;
        }
        Ok(records)
    }

    fn read_progress(&self) -> Result<AllProgress> {
        let all = match fs::read(&self.progress_path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(AllProgress::new()),
            text => text.and_then(|text| Ok(serde_json::from_slice(&text)?)),
        };
        all.with_context(|| format!("cannot read {}", self.progress_path.display()))
    }

    fn write_progress(&self, all: &AllProgress) -> Result<()> {
        let draft = self.progress_path.with_added_extension("new");
        let mut file = File::create(&draft)?;
        file.write_all((serde_json::to_string_pretty(all)? + "\n").as_bytes())?;
        file.sync_data()?;
        Ok(fs::rename(draft, &self.progress_path)?)
    }
}

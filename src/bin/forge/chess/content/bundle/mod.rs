//! `forge chess bundle`: adds mined puzzles to the bundled collections.
//!
//! A puzzle that is already bundled keeps its id, its collection and its rating, because progress
//! is saved by collection and the dailies are picked by position.

mod collections;
mod description;
mod table;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Serialize;
use serde_json::json;
use triptych::chess::{Puzzle, PuzzleCollection, PuzzleDefinition, notation};

use self::collections::{COLLECTIONS, Collection};
use self::description::described;
use self::table::Table;
use super::annotate::annotated;
use super::line::{Line, Task};
use super::mine::dull::is_dull;
use super::mine::record::Record;
use super::soundness::flaw_on_sight;

#[derive(clap::Args)]
pub struct Options {
    /// Output of `mine`. With none, the index is rewritten and the puzzles are counted
    mined: Vec<PathBuf>,
    /// The folder that holds chess/ and chess-index.json
    #[arg(long, default_value = "puzzles", value_name = "FOLDER")]
    into: PathBuf,
}

pub fn run(options: &Options) -> Result<()> {
    let folder = options.into.join("chess");
    let path = |collection: &Collection| folder.join(format!("{}.json", collection.id));
    let mut contents: Vec<(&Collection, Vec<PuzzleDefinition>)> = Vec::new();
    let mut lines = Vec::new();
    for collection in &COLLECTIONS {
        let path = path(collection);
        let read = bundled(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let mut puzzles = Vec::new();
        for definition in read {
            let puzzle = Puzzle::try_from(definition)?;
            lines.push(Line::from(&puzzle));
            puzzles.push(described(puzzle));
        }
        contents.push((collection, puzzles));
    }

    for file in &options.mined {
        let (wins, defences): (Vec<_>, Vec<_>) = Record::read_file(file)?
            .into_iter()
            .partition(|record| record.task == Task::Win);
        if !defences.is_empty() {
            // Every collection's wording promises a win.
            eprintln!(
                "No collection takes defences, so {} were left out",
                defences.len()
            );
        }
        for record in wins {
            let line = record.line()?;
            if flaw_on_sight(&line).is_some()
                || is_dull(&line)
                || lines.iter().any(|other| other.resembles(&line))
            {
                continue;
            }
            let puzzle = define(record, &line)?;
            let fits = |(collection, puzzles): &&mut (&Collection, Vec<_>)| {
                puzzles.len() < collection.capacity && (collection.takes)(&puzzle)
            };
            contents
                .iter_mut()
                .find(fits)
                .context("every collection is full")?
                .1
                .push(puzzle);
            lines.push(line);
        }
    }

    contents.retain(|(_, puzzles)| !puzzles.is_empty());
    contents.sort_by_key(|(collection, _)| collection.place);
    fs::create_dir_all(&folder)?;
    for (collection, puzzles) in &mut contents {
        puzzles.sort_by(|a, b| (a.rating, &a.id).cmp(&(b.rating, &b.id)));
        write(&path(collection), collection, puzzles)?;
    }
    let index: Vec<_> = contents
        .iter()
        .map(|(collection, puzzles)| index_entry(collection, puzzles))
        .collect();
    fs::write(
        options.into.join("chess-index.json"),
        one_a_line(&index)? + "\n",
    )?;
    let table = Table::of(contents.into_iter().flat_map(|(_, puzzles)| puzzles))?;
    eprint!("{table}");
    println!("{}", serde_json::to_string(&table)?);
    Ok(())
}

fn bundled(path: &Path) -> Result<Vec<PuzzleDefinition>> {
    if !path.exists() {
        return Ok(Vec::new());
    }
    Ok(serde_json::from_slice::<PuzzleCollection>(&fs::read(path)?)?.puzzles)
}

fn define(record: Record, line: &Line) -> Result<PuzzleDefinition> {
    let puzzle = Puzzle::try_from(PuzzleDefinition {
        id: PuzzleDefinition::bundled_id(&record.fen),
        fen: record.fen,
        solution: notation::san_line(&line.start, &line.moves),
        author: "Triptych".into(),
        last_move: Some(record.last_move),
        ..PuzzleDefinition::default()
    })?;
    Ok(described(Puzzle::try_from(annotated(puzzle))?))
}

fn write(path: &Path, collection: &Collection, puzzles: &[PuzzleDefinition]) -> Result<()> {
    let [id, title, description] =
        [collection.id, collection.title, collection.description].map(|text| json!(text));
    let puzzles = one_a_line(puzzles)?;
    let text =
        format!(r#"{{"id":{id},"title":{title},"description":{description},"puzzles":{puzzles}}}"#);
    fs::write(path, text + "\n").with_context(|| format!("cannot write {}", path.display()))
}

/// A JSON array that is compact, and yet gives a readable diff.
fn one_a_line(items: &[impl Serialize]) -> Result<String> {
    let lines: Vec<String> = items
        .iter()
        .map(serde_json::to_string)
        .collect::<Result<_, _>>()?;
    Ok(format!("[\n{}\n]", lines.join(",\n")))
}

fn index_entry(collection: &Collection, puzzles: &[PuzzleDefinition]) -> serde_json::Value {
    let mut themes: BTreeMap<&str, usize> = BTreeMap::new();
    for tag in puzzles.iter().flat_map(|puzzle| &puzzle.tags) {
        *themes.entry(tag).or_default() += 1;
    }
    let ratings = || puzzles.iter().filter_map(|puzzle| puzzle.rating);
    json!({
        "id": collection.id,
        "title": collection.title,
        "description": collection.description,
        "count": puzzles.len(),
        "minRating": ratings().min(),
        "maxRating": ratings().max(),
        "themes": themes,
    })
}

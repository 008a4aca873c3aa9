//! `forge chess bundle`: adds mined puzzles to the bundled collections.
//!
//! A puzzle that is already bundled keeps its id, its collection and its rating, because progress
//! is saved by collection.

mod collections;
mod description;
mod weeks;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Serialize;
use serde_json::json;
use triptych::chess::trainer::daily;
use triptych::chess::{Puzzle, PuzzleCollection, PuzzleDefinition, notation};

use self::collections::{COLLECTIONS, Collection, Intake, THEME_CAPACITY};
use self::description::described;
use super::annotate::annotated;
use super::line::{Line, Task};
use super::mine::dull::{is_dull, is_overrated};
use super::mine::record::Record;
use super::soundness::flaw_on_sight;
use super::table::Table;
use super::zugzwang;

#[derive(clap::Args)]
pub struct Options {
    /// Output of `mine`. With none, the index is rewritten and the puzzles are counted
    mined: Vec<PathBuf>,
    /// The folder that holds chess/ and chess-index.json
    #[arg(long, default_value = "puzzles", value_name = "FOLDER")]
    into: PathBuf,
    /// A new collection waits until there are this many puzzles for it
    #[arg(long, default_value_t = 12, value_name = "N")]
    fewest: usize,
}

struct Contents {
    collection: &'static Collection,
    puzzles: Vec<Puzzle>,
    is_new: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let folder = options.into.join("chess");
    let path = |collection: &Collection| folder.join(format!("{}.json", collection.id));
    let mut contents = Vec::new();
    for collection in &COLLECTIONS {
        let path = path(collection);
        let puzzles = bundled(&path).with_context(|| format!("cannot read {}", path.display()))?;
        contents.push(Contents {
            collection,
            is_new: puzzles.is_empty(),
            puzzles,
        });
    }

    let mut lines: Vec<Line> =
        (contents.iter().flat_map(|it| &it.puzzles).map(Line::from)).collect();
    let mut new = Vec::new();
    for file in &options.mined {
        for record in Record::read_file(file)? {
            let line = record.line()?;
            let is_like_it = |other: &Line| other.start == line.start || other.resembles(&line);
            if flaw_on_sight(&line).is_none() && !is_dull(&line) && !lines.iter().any(is_like_it) {
                let puzzle = define(record, &line)?;
                if !is_overrated(&line, || puzzle.rating()) {
                    new.push(puzzle);
                    lines.push(line);
                }
            }
        }
    }

    if let Some(year) =
        (contents.iter_mut()).find(|it| it.is_new && it.collection.id == daily::WEEKS)
    {
        year.puzzles = weeks::take(&mut new);
    }
    for puzzle in new {
        place(puzzle, &mut contents)?;
    }

    let is_waiting = |it: &mut Contents| it.is_new && it.puzzles.len() < options.fewest.max(1);
    let waiting: usize = (contents
        .extract_if(.., is_waiting)
        .map(|it| it.puzzles.len()))
    .sum();
    if waiting > 0 {
        eprintln!("{waiting} puzzles wait until their collections have enough");
    }
    fs::create_dir_all(&folder)?;
    let (mut index, mut table) = (Vec::new(), Table::default());
    for Contents {
        collection,
        mut puzzles,
        ..
    } in contents
    {
        // The dailies are picked by position.
        if !daily::is_reserved(collection.id) {
            puzzles.sort_by(|a, b| (a.rating(), a.id()).cmp(&(b.rating(), b.id())));
        }
        for puzzle in &puzzles {
            table.add(&puzzle.into(), puzzle.rating(), &puzzle.definition().tags);
        }
        let definitions = Vec::from_iter(puzzles.into_iter().map(Puzzle::into_definition));
        write(&path(collection), collection, &definitions)?;
        index.push(index_entry(collection, &definitions));
    }
    fs::write(
        options.into.join("chess-index.json"),
        one_a_line(&index)? + "\n",
    )?;
    eprint!("{table}");
    println!("{}", serde_json::to_string(&table)?);
    Ok(())
}

fn bundled(path: &Path) -> Result<Vec<Puzzle>> {
    if !path.exists() {
        return Ok(Vec::new());
    }
    let collection: PuzzleCollection = serde_json::from_slice(&fs::read(path)?)?;
    (collection.puzzles.into_iter())
        .map(|definition| described(Puzzle::try_from(definition)?))
        .collect()
}

fn place(puzzle: Puzzle, contents: &mut [Contents]) -> Result<()> {
    let preference = |it: &Contents| match it.collection.intake {
        Intake::Theme(takes) if takes(&puzzle) && it.puzzles.len() < THEME_CAPACITY => Some(0),
        Intake::Ratings(takes) if takes(&puzzle) => Some(1),
        _ => None,
    };
    let takers = contents.iter_mut().filter(|it| preference(it).is_some());
    let taker = takers.min_by_key(|it| (preference(it), it.puzzles.len()));
    let taker = taker.with_context(|| format!("no collection takes {}", puzzle.id()))?;
    taker.puzzles.push(puzzle);
    Ok(())
}

fn define(record: Record, line: &Line) -> Result<Puzzle> {
    let defence = (line.task == Task::Defend).then_some(PuzzleDefinition::DEFENCE_TAG);
    let known = [defence, record.zugzwang.then_some(zugzwang::TAG)];
    let tags: Vec<String> = known.into_iter().flatten().map(String::from).collect();
    let rated = annotated(Puzzle::try_from(PuzzleDefinition {
        id: PuzzleDefinition::bundled_id(&record.fen),
        fen: record.fen,
        solution: notation::san_line(&line.start, &line.moves),
        author: "Triptych".into(),
        last_move: Some(record.last_move),
        tags: tags.clone(),
        ..PuzzleDefinition::default()
    })?);
    described(Puzzle::try_from(PuzzleDefinition { tags, ..rated })?)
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

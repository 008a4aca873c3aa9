//! `forge chess bundle`: adds mined puzzles to the bundled collections.
//!
//! A puzzle that is already bundled is never moved or changed, because progress is saved by
//! collection and the dailies are picked by position.

mod shelves;
mod wording;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Serialize;
use serde_json::json;
use triptych::chess::{Difficulty, Puzzle, PuzzleCollection, PuzzleDefinition, notation};

use self::shelves::{SHELVES, Shelf};
use super::annotate::annotated;
use super::mine::record::Record;
use super::soundness::{Line, flaw_on_sight};
use crate::io;

const MOST_MINED_BYTES: usize = 64 << 20;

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
    let path = |shelf: &Shelf| folder.join(format!("{}.json", shelf.id));
    let mut stock: Vec<(&Shelf, Vec<PuzzleDefinition>)> = Vec::new();
    let mut lines = Vec::new();
    for shelf in &SHELVES {
        let path = path(shelf);
        let puzzles = bundled(&path).with_context(|| format!("cannot read {}", path.display()))?;
        for definition in &puzzles {
            lines.push(Line::from(&Puzzle::try_from(definition.clone())?));
        }
        stock.push((shelf, puzzles));
    }

    for file in &options.mined {
        let text = String::from_utf8(io::read(file, MOST_MINED_BYTES)?)?;
        for record in Record::read_all(&text).with_context(|| file.display().to_string())? {
            let line = record.line()?;
            if flaw_on_sight(&line).is_some()
                || line.is_padded()
                || lines.iter().any(|other| other.resembles(&line))
            {
                continue;
            }
            let puzzle = define(record, &line)?;
            let fits = |(shelf, puzzles): &&mut (&Shelf, Vec<_>)| {
                puzzles.len() < shelf.room && (shelf.takes)(&puzzle)
            };
            stock
                .iter_mut()
                .find(fits)
                .context("every collection is full")?
                .1
                .push(puzzle);
            lines.push(line);
        }
    }

    stock.retain(|(_, puzzles)| !puzzles.is_empty());
    stock.sort_by_key(|(shelf, _)| shelf.place);
    fs::create_dir_all(&folder)?;
    for (shelf, puzzles) in &mut stock {
        puzzles.sort_by(|a, b| (a.rating, &a.id).cmp(&(b.rating, &b.id)));
        write(&path(shelf), shelf, puzzles)?;
    }
    let index: Vec<_> = stock
        .iter()
        .map(|(shelf, puzzles)| index_entry(shelf, puzzles))
        .collect();
    fs::write(
        options.into.join("chess-index.json"),
        one_a_line(&index)? + "\n",
    )?;
    let all: Vec<&PuzzleDefinition> = stock.iter().flat_map(|(_, puzzles)| puzzles).collect();
    println!("{}", census(&all));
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
    let definition = annotated(puzzle.clone());
    Ok(PuzzleDefinition {
        title: wording::title(puzzle.start(), &definition.tags),
        hint: Some(wording::hint(&puzzle, &definition.tags)),
        ..definition
    })
}

fn write(path: &Path, shelf: &Shelf, puzzles: &[PuzzleDefinition]) -> Result<()> {
    let [id, title, description] =
        [shelf.id, shelf.title, shelf.description].map(|text| json!(text));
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

fn index_entry(shelf: &Shelf, puzzles: &[PuzzleDefinition]) -> serde_json::Value {
    let mut themes: BTreeMap<&str, usize> = BTreeMap::new();
    for tag in puzzles.iter().flat_map(|puzzle| &puzzle.tags) {
        *themes.entry(tag).or_default() += 1;
    }
    let ratings = || puzzles.iter().filter_map(|puzzle| puzzle.rating);
    json!({
        "id": shelf.id,
        "title": shelf.title,
        "description": shelf.description,
        "count": puzzles.len(),
        "minRating": ratings().min(),
        "maxRating": ratings().max(),
        "themes": themes,
    })
}

fn census(puzzles: &[&PuzzleDefinition]) -> String {
    let count = |test: &dyn Fn(&PuzzleDefinition) -> bool| {
        puzzles.iter().filter(|puzzle| test(puzzle)).count()
    };
    let tagged =
        |prefix: &str| count(&|puzzle| puzzle.tags.iter().any(|tag| tag.starts_with(prefix)));
    let [beginner, intermediate, advanced] =
        Difficulty::ALL.map(|level| count(&|puzzle| puzzle.difficulty == level));
    json!({
        "puzzles": puzzles.len(),
        "twoMovesOrMore": count(&|puzzle| puzzle.solution.len() >= 3),
        "threeMovesOrMore": count(&|puzzle| puzzle.solution.len() >= 5),
        "mates": tagged("mateIn"),
        "endgames": tagged("endgame"),
        "beginner": beginner,
        "intermediate": intermediate,
        "advanced": advanced,
    })
    .to_string()
}

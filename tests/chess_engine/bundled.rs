//! What every bundled collection promises.

use std::collections::HashSet;
use std::fs;

use serde_json::Value;
use triptych::chess::engine::{annotate, mate};
use triptych::chess::{Difficulty, Puzzle, PuzzleCollection, Theme};

use crate::in_repository;

fn collections() -> Vec<PuzzleCollection> {
    let read = |entry: std::io::Result<fs::DirEntry>| {
        let path = entry.unwrap().path();
        let collection: PuzzleCollection =
            serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
        assert_eq!(
            path.file_name().unwrap(),
            format!("{}.json", collection.id).as_str()
        );
        collection
    };
    fs::read_dir(in_repository("puzzles/chess"))
        .unwrap()
        .map(read)
        .collect()
}

fn puzzles() -> Vec<Puzzle> {
    let definitions = collections()
        .into_iter()
        .flat_map(|collection| collection.puzzles);
    definitions
        .map(|definition| Puzzle::try_from(definition).unwrap())
        .collect()
}

#[test]
fn every_puzzle_is_legal_complete_and_unique() {
    let (mut ids, mut positions) = (HashSet::new(), HashSet::new());
    for puzzle in puzzles() {
        let (id, definition) = (puzzle.id(), puzzle.definition());
        assert!(
            ids.insert(id.to_owned()) && positions.insert(puzzle.start().clone()),
            "{id}"
        );
        assert_eq!(puzzle.solution().len() % 2, 1, "{id} ends on a reply");
        assert!(puzzle.last_move().is_some(), "{id}");
        assert!(
            definition
                .hint
                .as_ref()
                .is_some_and(|hint| !hint.is_empty()),
            "{id}"
        );
        assert!(
            !definition.title.is_empty() && !definition.author.is_empty(),
            "{id}"
        );
        assert!(
            definition
                .tags
                .iter()
                .all(|tag| Theme::from_tag(tag).is_some()),
            "{id}"
        );
        assert_eq!(
            definition.rating.map(Difficulty::of_rating),
            Some(definition.difficulty)
        );
    }
}

#[test]
fn most_puzzles_take_two_moves_or_more() {
    let puzzles = puzzles();
    let longer = puzzles
        .iter()
        .filter(|puzzle| puzzle.solution().len() > 1)
        .count();
    assert!(
        longer > 0 && longer * 100 >= puzzles.len() * 65,
        "{longer} of {}",
        puzzles.len()
    );
}

#[test]
fn collections_rise_in_rating_and_match_the_index() {
    let index = fs::read(in_repository("puzzles/chess-index.json")).unwrap();
    let index: Vec<Value> = serde_json::from_slice(&index).unwrap();
    let collections = collections();
    assert_eq!(index.len(), collections.len());
    for PuzzleCollection {
        id, title, puzzles, ..
    } in collections
    {
        assert!(puzzles.is_sorted_by_key(|puzzle| puzzle.rating), "{id}");
        let entry = index.iter().find(|entry| entry["id"] == id).unwrap();
        assert_eq!(entry["title"], title);
        assert_eq!(entry["count"], puzzles.len());
        assert_eq!(entry["minRating"], puzzles[0].rating.unwrap());
    }
}

#[test]
fn the_prover_agrees_with_stockfish_on_every_short_mate() {
    for puzzle in puzzles() {
        let Some(moves @ 2..=3) = puzzle.mate_in() else {
            continue;
        };
        let prove =
            |moves| mate::prove(puzzle.start(), puzzle.solution()[0], moves as u8, &|_| true);
        assert!(prove(moves).is_some(), "{}", puzzle.id());
        assert!(
            prove(moves - 1).is_none(),
            "{} has a faster mate",
            puzzle.id()
        );
    }
}

#[test]
fn bundled_tags_and_ratings_are_the_annotators() {
    for puzzle in puzzles().iter().step_by(20) {
        let (annotation, definition) = (annotate(puzzle), puzzle.definition());
        assert_eq!(annotation.tags, definition.tags, "{}", puzzle.id());
        // Another platform's logarithm may tip a rating over to the next ten.
        assert!(
            annotation.rating.abs_diff(puzzle.rating()) <= 10,
            "{}",
            puzzle.id()
        );
    }
}

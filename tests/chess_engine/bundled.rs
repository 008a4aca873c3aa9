//! What every bundled collection promises.

use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;

use serde_json::Value;
use shakmaty::{Position, Role};
use triptych::chess::engine::material::after;
use triptych::chess::engine::{explain, mate};
use triptych::chess::trainer::daily;
use triptych::chess::verdict::Proof;
use triptych::chess::{Difficulty, Puzzle, PuzzleCollection, PuzzleDefinition, Theme, notation};
use triptych::i18n::Words;

use crate::in_repository;

fn collections() -> Vec<PuzzleCollection> {
    let read = |path: PathBuf| {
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
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|it| it == "json"))
        .map(read)
        .collect()
}

pub fn puzzles() -> Vec<Puzzle> {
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
        // The site's copy has no ids, and the app works them out again.
        assert_eq!(id, PuzzleDefinition::bundled_id(&definition.fen));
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
                .all(|tag| Theme::from_tag(tag).is_some() || tag == PuzzleDefinition::DEFENCE_TAG),
            "{id}"
        );
        assert_eq!(
            definition.rating.map(Difficulty::of_rating),
            Some(definition.difficulty)
        );
    }
}

#[test]
fn there_are_enough_puzzles_of_every_kind() {
    let puzzles = puzzles();
    let count = |test: &dyn Fn(&Puzzle) -> bool| puzzles.iter().filter(|it| test(it)).count();
    assert!(puzzles.len() >= 2000, "{}", puzzles.len());
    assert!(count(&|puzzle| puzzle.solution().len() >= 3) * 100 >= puzzles.len() * 65);
    assert!(count(&|puzzle| puzzle.solution().len() >= 5) >= 200);
    assert!(count(&|puzzle| puzzle.mate_in().is_some()) >= 300);
    for level in Difficulty::ALL {
        let is_at_level = |puzzle: &Puzzle| puzzle.definition().difficulty == level;
        let is_endgame = |puzzle: &Puzzle| puzzle.definition().tags.contains(&"endgame".into());
        assert!(count(&is_at_level) >= 300, "{level:?}");
        assert!(
            count(&|it| is_at_level(it) && is_endgame(it)) > 0,
            "{level:?}"
        );
    }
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
        // Its order is that of its dates, whatever becomes of its ratings.
        let is_in_order = id == daily::MIX || puzzles.is_sorted_by_key(|puzzle| puzzle.rating);
        assert!(is_in_order, "{id}");
        let entry = index.iter().find(|entry| entry["id"] == id).unwrap();
        assert_eq!(entry["title"], title);
        assert_eq!(entry["count"], puzzles.len());
        let least = puzzles.iter().filter_map(|puzzle| puzzle.rating).min();
        assert_eq!(entry["minRating"], least.unwrap());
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
        assert!(matches!(prove(moves), Proof::Mate(_)), "{}", puzzle.id());
        assert!(
            prove(moves - 1) == Proof::NoMate,
            "{} has a faster mate",
            puzzle.id()
        );
    }
}

#[test]
fn a_refutation_never_names_a_piece_that_it_does_not_take() {
    for (index, puzzle) in puzzles().iter().enumerate().step_by(6).take(100) {
        let mut moves = puzzle.start().legal_moves();
        moves.retain(|mv| *mv != puzzle.solution()[0]);
        let Some(&wrong) = moves.get(index % moves.len().max(1)) else {
            continue;
        };
        let found = explain::why_not(puzzle.start(), wrong, puzzle.solution(), &|nodes| {
            nodes < 10_000
        });
        let next = after(puzzle.start(), wrong);
        let line = notation::parse_line(&next, &found.line).unwrap();
        for role in [Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
            if found
                .comment
                .words()
                .contains(&format!("s the {}", role.words()))
            {
                let mut replies = line.iter().step_by(2);
                assert!(
                    replies.any(|mv| mv.capture() == Some(role)),
                    "{}",
                    puzzle.id()
                );
            }
        }
        if found.comment.words().starts_with("That allows mate") {
            assert!(
                notation::position_after(&next, &line).is_checkmate(),
                "{}",
                puzzle.id()
            );
        }
    }
}

#[test]
fn why_not_names_a_reason_for_most_wrong_moves() {
    let (mut asked, mut reasons) = (0, 0);
    let puzzles = puzzles();
    for (index, puzzle) in puzzles.iter().enumerate().step_by(puzzles.len() / 100) {
        let mut moves = puzzle.start().legal_moves();
        moves.retain(|mv| *mv != puzzle.solution()[0]);
        if let Some(&wrong) = moves.get(index % moves.len().max(1)) {
            let thinking = |nodes| nodes < 10_000;
            let found = explain::why_not(puzzle.start(), wrong, puzzle.solution(), &thinking);
            asked += 1;
            reasons += usize::from(found.comment.reason.is_some());
        }
    }
    println!("{reasons} of {asked}");
    assert!(reasons * 3 >= asked * 2, "{reasons} of {asked}");
}

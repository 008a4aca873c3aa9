//! The queue of games, and the collection that grows from it.

use std::collections::BTreeMap;

use triptych::chess::{
    PuzzleDefinition,
    library::{
        imported::{games, stored},
        own::MISTAKES,
        query::{ExportFormat, Filter, Pick},
    },
    mistakes::Queue,
};

use crate::{
    SAMPLE, edition,
    memory::{Memory, now},
    player,
};

fn puzzle(id: &str) -> PuzzleDefinition {
    PuzzleDefinition {
        id: id.into(),
        fen: "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1".into(),
        solution: vec!["Ra8#".into()],
        ..PuzzleDefinition::default()
    }
}

fn queue(memory: &Memory) -> Queue {
    now(memory.library().queue()).unwrap()
}

fn with_sample() -> Memory {
    let memory = Memory::default();
    now(memory.library().add_games(SAMPLE.as_bytes(), &player())).unwrap();
    memory
}

fn finish_next(memory: &Memory, id: &str) {
    let Queue { next, examined, .. } = queue(memory);
    let (library, key) = (memory.library(), next.unwrap());
    now(library.finish_game(&key, vec![puzzle(id)], edition(examined))).unwrap();
}

#[test]
fn games_come_newest_first_and_a_later_export_adds_only_the_new() {
    let memory = with_sample();
    let next = now(memory.library().waiting_game(&queue(&memory).next.unwrap()));
    assert_eq!(next.unwrap().unwrap().opponent, "Opponent 2");
    finish_next(&memory, "a");

    let later = format!("[White \"Player\"]\n[Date \"2026.04.01\"]\n\n1. d4 *\n\n{SAMPLE}");
    let intake = now(memory.library().add_games(later.as_bytes(), &player())).unwrap();
    assert_eq!((intake.added, intake.known), (1, 3));
    assert_eq!((queue(&memory).waiting, queue(&memory).examined), (3, 1));
}

#[test]
fn a_puzzle_keeps_its_place_and_a_repeated_position_is_kept_once() {
    let memory = with_sample();
    ["a", "b", "a"]
        .into_iter()
        .for_each(|id| finish_next(&memory, id));
    let second = memory
        .find(MISTAKES, Pick::At(1), &Filter::default())
        .unwrap();
    assert_eq!((&*second.definition.id, second.count), ("b", 2));
    for (key, value) in memory.snapshot() {
        assert!(
            games::is_sound(&key, &value) || stored::validate(&key, &value).is_ok(),
            "{key}"
        );
    }
}

#[test]
fn a_board_that_is_reading_the_collection_survives_its_growing() {
    let memory = with_sample();
    finish_next(&memory, "a");
    let library = memory.library();
    let opened = now(library.collection(MISTAKES)).unwrap().unwrap();
    finish_next(&memory, "b");
    assert!(
        now(opened.find(&Pick::At(0), &Filter::default()))
            .unwrap()
            .is_some()
    );
    finish_next(&memory, "c");
    let chunks = memory
        .snapshot()
        .into_keys()
        .filter(|key| key.contains("/puzzles/"));
    assert_eq!(chunks.count(), 2);
}

#[test]
fn a_game_whose_puzzles_could_not_be_stored_still_waits() {
    let memory = with_sample();
    let (before, library) = (queue(&memory), memory.library());
    memory.most_entries.set(Some(memory.snapshot().len()));
    let key = before.next.as_ref().unwrap();
    assert!(now(library.finish_game(key, vec![puzzle("a")], edition(1))).is_err());
    assert_eq!(queue(&memory), before);
}

#[test]
fn deleting_the_collection_forgets_the_games_and_a_late_result_brings_nothing_back() {
    let memory = with_sample();
    finish_next(&memory, "a");
    let (key, library) = (queue(&memory).next.unwrap(), memory.library());
    now(library.delete(MISTAKES)).unwrap();
    now(library.finish_game(&key, vec![puzzle("b")], edition(9))).unwrap();
    assert_eq!(memory.snapshot(), BTreeMap::new());
}

#[test]
fn importing_an_older_export_does_not_replace_the_collection() {
    let memory = with_sample();
    finish_next(&memory, "a");
    let export = memory.export(MISTAKES, ExportFormat::Json);
    finish_next(&memory, "b");
    assert_ne!(memory.import(&export), MISTAKES);
    assert_eq!(queue(&memory).puzzles, 2);
}

#[test]
fn the_stored_sample_opens_and_a_damaged_game_holds_up_no_other() {
    let memory = Memory::default();
    let sample = include_str!("../fixtures/chess/games/stored-v1.json");
    memory
        .entries
        .replace(serde_json::from_str(sample).unwrap());
    (memory.entries.borrow_mut()).insert("chess/games/waiting/0-0".into(), "{".into());
    let Queue {
        waiting,
        examined,
        next,
        ..
    } = queue(&memory);
    let game = now(memory.library().waiting_game(&next.unwrap()))
        .unwrap()
        .unwrap();
    assert_eq!((waiting, examined, game.evals.len()), (1, 1, 4));
}

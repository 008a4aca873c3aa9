//! A fuzz target for each reader of outside input. `FUZZ_TARGET` picks one; see `scripts/fuzz`.

#![no_main]

use std::sync::LazyLock;

use triptych::{
    chess::{self, library::import},
    common::{document::Document, settings::Settings, streak::DailyLog, text},
    one_line::{self, level::{self, link}},
    store::backup,
    sudoku,
};

static TARGET: LazyLock<fn(&[u8])> =
    LazyLock::new(|| match std::env::var("FUZZ_TARGET").as_deref() {
        Ok("saves") => saves,
        Ok("backup") => backup,
        Ok("link") => link,
        Ok("sudoku_text") => sudoku_text,
        Ok("chess_import") => chess_import,
        Ok("level") => levels,
        other => panic!("FUZZ_TARGET names no target: {other:?}"),
    });

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| TARGET(bytes));

fn saves(bytes: &[u8]) {
    let text = &text::decode(bytes);
    save::<Settings>(text);
    save::<DailyLog>(text);
    save::<sudoku::play::Session>(text);
    save::<sudoku::play::History>(text);
    save::<sudoku::play::Preferences>(text);
    save::<sudoku::play::Archive>(text);
    save::<chess::play::Progress>(text);
    save::<chess::play::Preferences>(text);
    save::<chess::trainer::Trainer>(text);
    save::<chess::trainer::Unfinished>(text);
    save::<one_line::play::Progress>(text);
    save::<one_line::play::Preferences>(text);
    save::<one_line::play::Endless>(text);
    save::<one_line::editor::SavedDraft>(text);
    save::<one_line::my_levels::MyLevels>(text);
}

/// Whatever was read, even in part, is written so that it reads back whole, and can be merged.
fn save<D: Document>(text: &str) {
    let Ok(mut read) = D::decode(text) else {
        return;
    };
    let again =
        D::decode(&read.value.encode()).unwrap_or_else(|error| panic!("{}: {error}", D::NAME));
    assert_eq!(again.damage, None, "{}", D::NAME);
    read.value.merge(again.value);
}

fn backup(bytes: &[u8]) {
    let Ok(mut reader) = backup::Reader::open(bytes) else {
        return;
    };
    while let Ok(Some(entry)) = reader.next_entry() {
        drop(chess::library::imported::stored::validate(
            &entry.key,
            &entry.value,
        ));
    }
}

fn link(bytes: &[u8]) {
    if let Ok(level) = link::decode(&text::decode(bytes)) {
        assert!(link::decode(&link::encode(&level)).is_ok());
    }
}

fn sudoku_text(bytes: &[u8]) {
    for entry in sudoku::import::read(bytes).unwrap_or_default() {
        drop(
            entry
                .clues
                .and_then(|clues| sudoku::import::only_solution(&clues)),
        );
    }
}

/// Every puzzle that comes in is legal.
fn chess_import(bytes: &[u8]) {
    if let Ok((collection, _)) = import::read_all(bytes, "fuzzed", Default::default()) {
        for puzzle in collection.puzzles {
            chess::Puzzle::try_from(puzzle).unwrap();
        }
    }
}

fn levels(bytes: &[u8]) {
    if let Ok(levels) = level::read_levels(&text::decode(bytes)) {
        assert_eq!(
            level::read_levels(&level::write_levels(&levels))
                .unwrap()
                .len(),
            levels.len()
        );
    }
}

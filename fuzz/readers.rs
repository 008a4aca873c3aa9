//! A fuzz target for each reader of outside input. `FUZZ_TARGET` picks one; see `scripts/fuzz`.

#![no_main]

use std::sync::LazyLock;

use triptych::{
    app::{backup, daily::DailyLog},
    chess::{
        self,
        library::{export, import, query::ExportFormat},
    },
    common::{document::Document, settings::Settings, text},
    one_line::{
        self,
        level::{self, link},
    },
    sudoku,
};

static TARGET: LazyLock<fn(&[u8])> =
    LazyLock::new(|| match std::env::var("FUZZ_TARGET").as_deref() {
        Ok("saves") => saves,
        Ok("backup") => backup,
        Ok("link") => link,
        Ok("sudoku_text") => sudoku_text,
        Ok("sudoku_variant") => sudoku_variant,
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
    save::<sudoku::play::SavedGames>(text);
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
    let name = std::any::type_name::<D>();
    let again = D::decode(&read.value.encode()).unwrap_or_else(|error| panic!("{name}: {error:?}"));
    assert!(again.damage.is_none(), "{name}");
    read.value.merge(again.value);
}

fn backup(bytes: &[u8]) {
    let Ok((_, mut reader)) = backup::file::Reader::open(bytes) else {
        return;
    };
    while let Ok(Some(entry)) = reader.next_entry() {
        let _ = chess::library::imported::stored::validate(&entry.key, &entry.value);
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

/// A variant that comes in comes back from our own link with all its rules, and any solution that
/// the solver finds keeps them.
fn sudoku_variant(bytes: &[u8]) {
    use sudoku::variant::{Solver, fpuzzles::link};
    drop(link::unpack(&text::decode(bytes)));
    let entries = sudoku::import::read(bytes).unwrap_or_default();
    for setting in entries.into_iter().filter_map(|entry| entry.variant) {
        let (rules, again) = (&setting.variant.rules, link::unpack(&link::pack_safely(&setting)));
        let kept = again.unwrap().variant.rules;
        assert_eq!(kept.regions(), rules.regions());
        assert!((rules.constraints().iter()).all(|it| kept.constraints().contains(it)));
        if let Ok(sudoku::Solutions::One(found) | sudoku::Solutions::Multiple(found, _)) =
            Solver::new(rules, 20_000).solve(&setting.clues)
        {
            assert!(rules.is_solved(&found));
        }
    }
}

/// Every puzzle that comes in is legal, and comes back from an export as it was.
fn chess_import(bytes: &[u8]) {
    let Ok((collection, _)) = import::read_all(bytes, "fuzzed", Default::default()) else {
        return;
    };
    for puzzle in &collection.puzzles {
        chess::Puzzle::try_from(puzzle.clone()).unwrap();
    }
    for format in [ExportFormat::Json, ExportFormat::Pgn] {
        let file = export::write(format, &collection);
        let again = import::read_all(file.as_bytes(), "fuzzed", Default::default());
        assert_eq!(
            again.map(|it| it.0.puzzles).unwrap_or_default(),
            collection.puzzles
        );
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

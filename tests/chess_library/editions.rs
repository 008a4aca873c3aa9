//! When a file is the same collection as one that is here.

use triptych::chess::library::query::{ExportFormat, Filter, Pick};

use super::{
    memory::{Memory, now},
    *,
};

/// A Lichess study, each of whose chapters has the rook on the file that names it.
fn study(chapters: &str) -> String {
    let chapter = |file: char| {
        let rank = match file {
            'a' => "R3K3",
            'b' => "1R2K3",
            'c' => "2R1K3",
            _ => "3RK3",
        };
        format!(
            "[Event \"Back ranks: Rook on {file}\"]\n\
             [Site \"https://lichess.org/study/AbCd1234/chapter{file}\"]\n\
             [FEN \"6k1/5ppp/8/8/8/8/8/{rank} w - - 0 1\"]\n\n1. R{file}8# *\n\n"
        )
    };
    chapters.chars().map(chapter).collect()
}

fn puzzle_id(memory: &Memory, id: &str, index: u32) -> String {
    let found = memory.find(id, Pick::At(index), &Filter::default());
    found.unwrap().definition.id
}

fn counts(memory: &Memory) -> Vec<u32> {
    memory.summaries().iter().map(|it| it.count).collect()
}

#[test]
fn a_study_with_one_more_chapter_updates_its_card_and_keeps_its_ids() {
    let memory = Memory::default();
    let id = memory.import(&study("bc"));
    let (first, added) = (puzzle_id(&memory, &id, 0), memory.summaries()[0].origin);
    let again = memory.try_import("", &study("abc")).unwrap();
    assert_eq!(
        (again.collection_id.as_ref(), again.replaced),
        (Some(&id), true)
    );
    assert_eq!(
        (counts(&memory), puzzle_id(&memory, &id, 1)),
        (vec![3], first)
    );
    assert_eq!(memory.summaries()[0].origin, added);
}

#[test]
fn a_study_that_the_first_release_kept_under_a_digest_is_updated_too() {
    let memory = Memory::default();
    let id = memory.import(&study("ab"));
    let head = memory
        .entries
        .borrow_mut()
        .remove(&format!("chess/head/{id}"));
    let key = "chess/head/chess-0123456789ab".into();
    memory.entries.borrow_mut().insert(key, head.unwrap());
    for chapters in ["abc", "abcd"] {
        assert_eq!(memory.import(&study(chapters)), "chess-0123456789ab");
    }
    assert_eq!(counts(&memory), [4]);
}

#[test]
fn one_chapter_saved_alone_does_not_replace_its_study() {
    let memory = Memory::default();
    let id = memory.import(&study("abc"));
    assert_ne!(memory.import(&study("b")), id);
    assert_eq!(memory.import(&study("abcd")), id);
    assert_eq!(counts(&memory), [4, 1]);
}

#[test]
fn a_chapter_that_was_dropped_is_noted_until_it_comes_back() {
    let memory = Memory::default();
    let id = memory.import(&study("abc"));
    let dropped = puzzle_id(&memory, &id, 0);
    memory.import(&study("bcd"));
    assert_eq!(memory.summaries()[0].dropped_ids, [dropped]);
    memory.import(&study("abcd"));
    assert!(memory.summaries()[0].dropped_ids.is_empty());
}

#[test]
fn a_file_of_the_same_name_replaces_a_collection_only_if_nothing_is_lost() {
    let memory = Memory::default();
    let import = |name, ranks: &[(&str, char)]| {
        let line = |(rank, file): &(&str, char)| {
            format!("6k1/5ppp/8/8/8/8/8/{rank} w - - bm R{file}8#;\n")
        };
        let file: String = ranks.iter().map(line).collect();
        memory.try_import(name, &file).unwrap().replaced
    };
    assert!(!import("mates.epd", &[("R3K3", 'a')]));
    assert!(import("mates (1).epd", &[("R3K3", 'a'), ("1R2K3", 'b')]));
    assert!(!import("mates.epd", &[("R3K3", 'a'), ("2R1K3", 'c')]));
    assert_eq!(counts(&memory), [2, 2]);
}

#[test]
fn files_that_state_different_ids_stay_apart() {
    let memory = Memory::default();
    for id in ["set-a", "set-b"] {
        let puzzle = r#"{"fen": "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "solution": ["Ra8#"]}"#;
        let file = format!(r#"{{"id": "{id}", "title": "Mates", "puzzles": [{puzzle}]}}"#);
        assert!(!memory.try_import("mates.json", &file).unwrap().replaced);
    }
    assert_eq!(counts(&memory), [1, 1]);
}

#[test]
fn our_own_exports_come_back_as_the_same_collection() {
    for format in [ExportFormat::Pgn, ExportFormat::Json] {
        let memory = Memory::default();
        let id = memory.import(&many(600));
        now(memory.library().rename(&id, "Mine")).unwrap();
        let (file, before) = (
            memory.export(&id, format),
            memory.export(&id, ExportFormat::Json),
        );
        assert_eq!(memory.import(&file), id);
        assert_eq!(counts(&memory), [600]);

        let elsewhere = Memory::default();
        assert_eq!(elsewhere.import(&file), id);
        assert!(
            elsewhere.export(&id, ExportFormat::Json) == before,
            "{format:?}"
        );
    }
}

#[test]
fn importing_again_keeps_the_id_and_the_players_title() {
    let memory = Memory::default();
    let id = memory.import(SAMPLE_PGN);
    now(memory.library().rename(&id, " Mine ")).unwrap();
    let entries = memory.snapshot().len();
    let again = memory
        .try_import("", &SAMPLE_PGN.replace('\n', "\r\n"))
        .unwrap();
    assert_eq!(
        (again.collection_id.as_ref(), again.replaced),
        (Some(&id), true)
    );
    assert_eq!(
        (again.title.as_str(), memory.snapshot().len()),
        ("Mine", entries)
    );
    now(memory.library().delete(&id)).unwrap();
    assert!(memory.snapshot().is_empty());
}

#[test]
fn an_id_that_is_taken_is_never_used() {
    let memory = Memory::default();
    for (wanted, given) in [
        ("theme", "theme-2"),
        ("starter", "starter-2"),
        ("free", "free"),
    ] {
        let file = SAMPLE_JSON
            .replace("club-night", wanted)
            .replace("Club night", wanted);
        assert_eq!([memory.import(&file), memory.import(&file)], [given, given]);
    }
    let other =
        format!(r#"{{"id": "free", "puzzles": [{{"fen": "{BACK_RANK}", "solution": "Ra8"}}]}}"#);
    assert_eq!(memory.import(&other), "free-2");
}

use std::sync::atomic::{AtomicU32, Ordering};

use triptych::{
    chess::{
        Difficulty,
        library::{
            import::Importer,
            query::{Draw, ExportFormat, Filter, Pick, Window, puzzle_key},
            report::Report,
            shelf::{Arrival, ShelfError, stored},
        },
    },
    common::time::Timestamp,
};

use super::{
    memory::{Memory, now},
    *,
};

const DAY: i64 = 86_400_000;

/// Puzzle `p<n>` is rated 600 + n, and every seventh is a fork.
fn many(count: u32) -> String {
    let row = |n| {
        let theme = if n % 7 == 0 { "fork" } else { "pin" };
        format!("p{n},{BEFORE_BACK_RANK},g8h8 a1a8,{},{theme}\n", 600 + n)
    };
    (0..count).map(row).collect()
}

fn try_import(memory: &Memory, file: &str) -> Result<Report, ShelfError> {
    static NONCE: AtomicU32 = AtomicU32::new(0);
    let arrival = Arrival {
        time: Timestamp(DAY),
        nonce: NONCE.fetch_add(1, Ordering::Relaxed),
        foreign_keys: vec!["theme".into()],
    };
    let importer = Importer::open(file.as_bytes(), "", Options::default())?;
    now(memory.shelf().import(importer, &arrival, &|_| {}))
}

fn import(memory: &Memory, file: &str) -> String {
    try_import(memory, file).unwrap().collection_id.unwrap()
}

fn titles(memory: &Memory) -> Vec<String> {
    let collections = now(memory.shelf().collections()).unwrap();
    collections
        .into_iter()
        .map(|summary| summary.title)
        .collect()
}

fn exported(memory: &Memory, id: &str) -> String {
    let piece = |chunk| now(memory.shelf().export(id, ExportFormat::Json, chunk)).unwrap();
    (0..).map_while(piece).collect()
}

fn forks() -> Filter {
    Filter {
        tag: Some("fork".into()),
        ..Filter::default()
    }
}

#[test]
fn picks_cross_chunks_and_obey_the_filter() {
    let memory = Memory::default();
    let (id, shelf) = (import(&memory, &many(1200)), memory.shelf());
    let unsolved = |after: &str, solved: &[&str]| Pick::Unsolved {
        after: Some(after.into()),
        solved: solved.iter().map(|&id| id.into()).collect(),
    };
    for (pick, expected) in [
        (Pick::Id("p1199".into()), Some(1199)),
        (Pick::Id("nobody".into()), None),
        (Pick::At(500), Some(500)),
        (Pick::At(1200), None),
        (Pick::After("p497".into()), Some(504)),
        (Pick::After("p1197".into()), None),
        (Pick::Before("p504".into()), Some(497)),
        (Pick::Before("p0".into()), None),
        (unsolved("p1190", &["p1197", "p0"]), Some(7)),
    ] {
        let found = now(shelf.find(&id, &pick, &forks())).unwrap();
        let found = found.map(|found| (found.index, found.definition.id));
        assert_eq!(found, expected.map(|n| (n, format!("p{n}"))), "{pick:?}");
    }
}

#[test]
fn a_listing_is_a_window_on_the_filtered_puzzles() {
    let memory = Memory::default();
    let (id, shelf) = (import(&memory, &many(2100)), memory.shelf());
    let around = now(shelf.list(&id, &forks(), &Window::Around("p700".into()))).unwrap();
    assert_eq!(
        (around.total, around.start, around.focus),
        (300, 70, Some(100))
    );
    let indices: Vec<u32> = around.rows.iter().map(|row| row.index).collect();
    assert_eq!(indices, (70..130).map(|n| n * 7).collect::<Vec<_>>());
    let end = now(shelf.list(&id, &Filter::default(), &Window::From(u32::MAX))).unwrap();
    assert_eq!(end.rows.last().unwrap().id, "p2099");
}

#[test]
fn a_draw_is_unseen_on_theme_and_near_the_rating() {
    let memory = Memory::default();
    let (id, shelf) = (import(&memory, &many(1200)), memory.shelf());
    let mut draw = Draw {
        rating: 1400,
        theme: Some("fork".into()),
        imported: true,
        ..Draw::default()
    };
    while let Some(found) = now(shelf.draw(&draw)).unwrap() {
        let key = puzzle_key(&id, &found.definition.id);
        assert!(found.index % 7 == 0 && !draw.seen.contains(&key));
        assert!(draw.seen.len() > 10 || found.definition.rating.unwrap().abs_diff(1400) < 150);
        draw.seen.push(key);
    }
    assert_eq!(draw.seen.len(), 172);
    assert_eq!(
        now(shelf.draw(&Draw::default()))
            .unwrap()
            .unwrap()
            .collection_id,
        "starter"
    );
}

#[test]
fn a_cancelled_or_failed_import_leaves_storage_as_it_was() {
    let memory = Memory::default();
    import(&memory, &many(8000));
    let before = memory.snapshot();
    for pauses in [0, 45, 80] {
        memory.pauses_before_cancel.set(Some(pauses));
        assert_eq!(try_import(&memory, &many(8000)), Err(ShelfError::Cancelled));
        assert!(memory.snapshot() == before);
    }
    memory.most_entries.set(Some(before.len() + 20));
    assert_eq!(
        try_import(&memory, &many(7900)),
        Err(ShelfError::Storage("full".into()))
    );
    assert!(memory.snapshot() == before);
}

#[test]
fn importing_again_keeps_the_id_and_the_players_title() {
    let memory = Memory::default();
    let id = import(&memory, SAMPLE_PGN);
    now(memory.shelf().rename(&id, " Mine ")).unwrap();
    let entries = memory.snapshot().len();
    let again = try_import(&memory, &SAMPLE_PGN.replace('\n', "\r\n")).unwrap();
    assert_eq!(
        (again.collection_id, again.replaced),
        (Some(id.clone()), true)
    );
    assert_eq!(titles(&memory), ["Starter", "Mine"]);
    assert_eq!(memory.snapshot().len(), entries);
    now(memory.shelf().delete(&id)).unwrap();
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
        let file = SAMPLE_JSON.replace("club-night", wanted);
        assert_eq!(
            [import(&memory, &file), import(&memory, &file)],
            [given, given]
        );
    }
    let other =
        format!(r#"{{"id": "free", "puzzles": [{{"fen": "{BACK_RANK}", "solution": "Ra8"}}]}}"#);
    assert_eq!(import(&memory, &other), "free-2");
}

#[test]
fn annotation_fills_gaps_and_leaves_the_export_alone() {
    let memory = Memory::default();
    let (json, epd) = (import(&memory, SAMPLE_JSON), import(&memory, SAMPLE_EPD));
    let shelf = memory.shelf();
    let puzzle = |id, index| {
        now(shelf.find(id, &Pick::At(index), &Filter::default()))
            .unwrap()
            .unwrap()
            .definition
    };
    assert_eq!(puzzle(&epd, 0).rating, None);
    while now(shelf.annotate_some()).unwrap() {}
    assert!(puzzle(&epd, 0).rating.is_some() && puzzle(&epd, 0).tags.contains(&"mateIn1".into()));
    assert!(
        now(shelf.collection(&epd))
            .unwrap()
            .unwrap()
            .tags
            .contains(&"mateIn1".into())
    );
    assert_eq!(puzzle(&json, 0).tags, ["two rooks"]);
    assert_eq!(puzzle(&json, 1).difficulty, Difficulty::Advanced);
    assert_eq!(read(exported(&memory, &json)), read(SAMPLE_JSON));
}

#[test]
fn an_export_of_several_chunks_is_the_file_that_came_in() {
    let memory = Memory::default();
    let id = import(&memory, &many(1000));
    assert!(read(exported(&memory, &id)) == read(many(1000)));
}

#[test]
fn a_sweep_takes_only_old_data_without_a_head() {
    let memory = Memory::default();
    import(&memory, SAMPLE_CSV);
    let kept = memory.snapshot();
    memory
        .entries
        .borrow_mut()
        .insert(format!("chess/data/{DAY}-ff000000/tags"), "[]".into());
    now(memory.shelf().sweep(Timestamp(DAY + 1000))).unwrap();
    assert_ne!(memory.snapshot(), kept);
    now(memory.shelf().sweep(Timestamp(2 * DAY))).unwrap();
    assert_eq!(memory.snapshot(), kept);
}

#[test]
fn a_collection_from_a_newer_version_is_listed_and_never_overwritten() {
    let memory = Memory::default();
    let (key, newer) = ("chess/head/club-night", r#"{"version": 2}"#);
    memory.entries.borrow_mut().insert(key.into(), newer.into());
    assert_eq!(import(&memory, SAMPLE_JSON), "club-night-2");
    assert_eq!(titles(&memory), ["Starter", "Club night", "club-night"]);
    assert_eq!(memory.snapshot()[key], newer);
}

#[test]
fn the_first_stored_format_validates_and_opens() {
    let memory = Memory::default();
    let saved = include_str!("../fixtures/chess/library/stored-v1.json");
    memory.entries.replace(serde_json::from_str(saved).unwrap());
    while now(memory.shelf().annotate_some()).unwrap() {}
    import(&memory, SAMPLE_CSV);
    for (key, value) in memory.snapshot() {
        assert_eq!(stored::validate(&key, &value), Ok(()), "{key}");
        assert!(stored::validate(&key, &value[1..]).is_err(), "{key}");
    }
    let found = now(memory
        .shelf()
        .find("mates", &Pick::At(0), &Filter::default()));
    assert_eq!(found.unwrap().unwrap().definition.fen, BACK_RANK);
    assert!(
        stored::validate(
            "chess/head/sudoku:history",
            &memory.snapshot()["chess/head/mates"]
        )
        .is_err()
    );
}

#[test]
fn a_bundled_collection_opens_as_its_file_has_it() {
    let memory = Memory::default();
    let file: PuzzleCollection = serde_json::from_str(SAMPLE_JSON).unwrap();
    assert_eq!(read(exported(&memory, "starter")).0.puzzles, file.puzzles);
    let mut tags: Vec<String> = file.puzzles.into_iter().flat_map(|one| one.tags).collect();
    tags.sort();
    tags.dedup();
    let summary = now(memory.shelf().collection("starter")).unwrap().unwrap();
    assert_eq!(summary.tags, tags);
}

#[test]
fn a_rename_keeps_fields_of_the_head_that_it_does_not_know() {
    let memory = Memory::default();
    let id = import(&memory, SAMPLE_JSON);
    let key = format!("chess/head/{id}");
    let head = memory.snapshot()[&key].replacen('{', r#"{"later":[1],"#, 1);
    memory.entries.borrow_mut().insert(key.clone(), head);
    now(memory.shelf().rename(&id, "Mine")).unwrap();
    let head = &memory.snapshot()[&key];
    assert!(head.contains(r#""later":[1]"#) && head.contains(r#""ownTitle":"Mine""#));
}

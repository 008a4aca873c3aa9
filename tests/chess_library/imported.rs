use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use triptych::{
    chess::{
        Difficulty,
        library::{
            LibraryError,
            import::Importer,
            imported::{Sweep, stored},
            query::{Draw, ExportFormat, Origin, Pick, Window, puzzle_key},
        },
    },
    common::{database::DatabaseError, time::Timestamp},
};

use super::{
    memory::{DAY, Memory, now},
    *,
};

const STORED_V1: &str = include_str!("../fixtures/chess/library/stored-v1.json");

#[test]
fn picks_cross_chunks_and_obey_the_filter() {
    let memory = Memory::default();
    let id = memory.import(&many(1200));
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
        let found = memory.find(&id, pick.clone(), &forks());
        let found = found.map(|found| (found.index, found.definition.id));
        assert_eq!(found, expected.map(|n| (n, format!("p{n}"))), "{pick:?}");
    }
}

#[test]
fn a_listing_is_a_window_on_the_filtered_puzzles() {
    let memory = Memory::default();
    let id = memory.import(&many(2100));
    let around = memory.list(&id, &forks(), Window::Around("p700".into()));
    assert_eq!(
        (around.total, around.start, around.focus),
        (300, 70, Some(100))
    );
    let indices: Vec<u32> = around.rows.iter().map(|row| row.index).collect();
    assert_eq!(indices, (70..130).map(|n| n * 7).collect::<Vec<_>>());
    let end = memory.list(&id, &Filter::default(), Window::From(u32::MAX));
    assert_eq!(end.rows.last().unwrap().id, "p2099");
}

#[test]
fn a_filter_reads_only_what_it_shows_even_of_a_collection_stored_without_counts() {
    let memory = Memory::default();
    let id = memory.import(&many(10_000));
    let filter = Filter {
        difficulty: Some(Difficulty::Advanced),
        ..forks()
    };
    let is_match = |n: &u32| {
        n.is_multiple_of(7)
            && Difficulty::of_rating(600 + (n % 2000) as u16) == Difficulty::Advanced
    };
    let reads = || {
        memory.reads.set(0);
        let listing = memory.list(&id, &filter, Window::From(0));
        assert_eq!(listing.total as usize, (0..10_000).filter(is_match).count());
        memory.reads.get()
    };
    assert!(reads() <= 5);
    (memory.entries.borrow_mut()).retain(|key, _| !key.contains("/counts/"));
    assert!(reads() > 20);
    assert!(reads() <= 5);
}

#[test]
fn a_draw_is_unseen_on_theme_and_near_the_rating() {
    let memory = Memory::default();
    let (id, library) = (memory.import(&many(1200)), memory.library());
    let mut draw = Draw {
        rating: 1400,
        theme: Some("fork".into()),
        ..Draw::default()
    };
    while let Some(found) = now(library.draw(&draw)).unwrap().map(|it| it.found) {
        let key = puzzle_key(&id, &found.definition.id);
        assert!(found.index % 7 == 0);
        assert!(draw.seen.len() > 10 || found.definition.rating.unwrap().abs_diff(1400) < 150);
        draw.seen
            .insert(draw.seen.binary_search(&key).unwrap_err(), key);
    }
    assert_eq!(draw.seen.len(), 172);
}

#[test]
fn a_database_that_will_not_open_is_not_an_empty_one() {
    let memory = Memory::default();
    let (id, library) = (memory.import(SAMPLE_CSV), memory.library());
    let unavailable = Some(LibraryError::Database(DatabaseError::Unavailable));
    memory.is_unavailable.set(true);
    assert_eq!(now(library.summaries()).err(), unavailable);
    assert_eq!(now(library.collection(&id)).err(), unavailable);
    assert_eq!(now(library.draw(&Draw::default())).err(), unavailable);
    assert_eq!(now(library.delete(&id)).err(), unavailable);
    memory.is_unavailable.set(false);
    assert!(now(library.collection(&id)).unwrap().is_some());
}

#[test]
fn a_preview_gives_the_first_puzzles_and_stores_nothing() {
    let (memory, file) = (Memory::default(), many(1000));
    let importer = Importer::open(file.as_bytes(), "club.csv", Options::default()).unwrap();
    let preview = now(memory.library().preview(importer, &|_| {})).unwrap();
    assert_eq!(preview.puzzles, read(&many(4)).puzzles);
    assert!(memory.snapshot().is_empty());
}

#[test]
fn a_cancelled_or_failed_import_leaves_storage_as_it_was() {
    let (memory, file) = (Memory::default(), many(8000));
    memory.import(&file);
    let before = memory.snapshot();
    for pauses in [0, 45, 80] {
        memory.pauses_before_cancel.set(Some(pauses));
        assert_eq!(
            memory.try_import("", &file),
            Err(LibraryError::Cancelled.into())
        );
        assert!(memory.snapshot() == before);
    }
    memory.most_entries.set(Some(before.len() + 20));
    assert_eq!(
        memory.try_import("other", &many(7900)),
        Err(DatabaseError::Full.into())
    );
    assert!(memory.snapshot() == before);
}

#[test]
fn a_killed_first_import_is_swept() {
    let memory = Memory::default();
    memory.writes_before_death.set(Some(1));
    assert!(memory.try_import("", &many(8000)).is_err());
    assert!(memory.summaries().is_empty() && !memory.snapshot().is_empty());
    memory.writes_before_death.set(None);
    now(memory.library().sweep(Sweep::All)).unwrap();
    assert!(memory.snapshot().is_empty());
}

#[test]
fn a_sweep_that_may_have_company_takes_only_old_data_without_a_head() {
    let memory = Memory::default();
    memory.import(SAMPLE_CSV);
    let kept = memory.snapshot();
    let stray = format!("chess/data/{DAY}-ff000000/tags");
    memory.entries.borrow_mut().insert(stray, "[]".into());
    now(memory.library().sweep(Sweep::Old(Timestamp(DAY + 1000)))).unwrap();
    assert_ne!(memory.snapshot(), kept);
    now(memory.library().sweep(Sweep::Old(Timestamp(2 * DAY)))).unwrap();
    assert_eq!(memory.snapshot(), kept);
}

#[test]
fn a_collection_from_a_newer_version_is_listed_and_never_overwritten_or_swept() {
    let memory = Memory::default();
    memory.import(SAMPLE_JSON);
    let (key, newer) = ("chess/head/club-night", r#"{"version": 2}"#);
    memory.entries.borrow_mut().insert(key.into(), newer.into());
    let before = memory.snapshot();
    assert_eq!(memory.import(SAMPLE_JSON), "club-night-2");
    assert_eq!(
        memory.summaries()[1].origin,
        Origin::Unreadable(LibraryError::Newer)
    );
    now(memory.library().sweep(Sweep::All)).unwrap();
    let after = memory.snapshot();
    assert!(
        before
            .iter()
            .all(|(key, text)| after.get(key) == Some(text))
    );
}

#[test]
fn annotation_fills_gaps_and_leaves_the_export_alone() {
    let memory = Memory::default();
    let (json, epd) = (memory.import(SAMPLE_JSON), memory.import(SAMPLE_EPD));
    let puzzle = |id, index| {
        let found = memory.find(id, Pick::At(index), &Filter::default());
        found.unwrap().definition
    };
    assert_eq!(puzzle(&epd, 0).rating, None);
    let library = memory.library();
    while now(library.annotate_some()).unwrap() {}
    assert!(puzzle(&epd, 0).rating.is_some() && puzzle(&epd, 0).tags.contains(&"mateIn1".into()));
    let collection = now(library.collection(&epd)).unwrap().unwrap();
    let summary = now(collection.summary_with_tags()).unwrap();
    assert!(summary.tags.contains(&"mateIn1".into()));
    assert_eq!(puzzle(&json, 0).tags, ["two rooks"]);
    assert_eq!(puzzle(&json, 1).difficulty, Difficulty::Advanced);
    assert_eq!(
        read(&memory.export(&json, ExportFormat::Json)),
        read(SAMPLE_JSON)
    );
}

#[test]
fn an_export_of_several_chunks_is_the_file_that_came_in() {
    let memory = Memory::default();
    let id = memory.import(&many(1000));
    assert!(read(&memory.export(&id, ExportFormat::Json)) == read(&many(1000)));
}

#[test]
fn the_first_stored_format_validates_and_opens() {
    let memory = Memory::default();
    memory
        .entries
        .replace(serde_json::from_str(STORED_V1).unwrap());
    while now(memory.library().annotate_some()).unwrap() {}
    memory.import(&many(2500));
    for (key, value) in memory.snapshot() {
        assert_eq!(stored::validate(&key, &value), Ok(()), "{key}");
        assert!(stored::validate(&key, &value[1..]).is_err(), "{key}");
    }
    let found = memory.find("mates", Pick::At(0), &Filter::default());
    assert_eq!(found.unwrap().definition.fen, BACK_RANK);
    let head = &memory.snapshot()["chess/head/mates"];
    assert!(stored::validate("chess/head/sudoku:history", head).is_err());
}

#[test]
fn a_rename_keeps_fields_of_the_head_that_it_does_not_know() {
    let memory = Memory::default();
    let id = memory.import(SAMPLE_JSON);
    let key = format!("chess/head/{id}");
    let head = memory.snapshot()[&key].replacen('{', r#"{"later":[1],"#, 1);
    memory.entries.borrow_mut().insert(key.clone(), head);
    now(memory.library().rename(&id, "Mine")).unwrap();
    let head = &memory.snapshot()[&key];
    assert!(head.contains(r#""later":[1]"#) && head.contains(r#""ownTitle":"Mine""#));
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn a_damaged_entry_never_makes_a_puzzle_seem_absent(entry in 0..4_usize, cut in 0..200_usize) {
        let memory = Memory::default();
        memory.entries.replace(serde_json::from_str(STORED_V1).unwrap());
        memory.entries.borrow_mut().values_mut().nth(entry).unwrap().truncate(cut);
        let library = memory.library();
        let found = now(async {
            let collection = library.collection("mates").await?.unwrap();
            collection.find(&Pick::Id("a".into()), &Filter::default()).await
        });
        prop_assert!(matches!(found, Ok(Some(_)) | Err(LibraryError::Damaged)));
    }
}

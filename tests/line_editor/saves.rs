use proptest::prelude::*;
use triptych::{
    common::{
        document::{DecodeError, Document},
        time::Timestamp,
    },
    one_line::{
        Point,
        making::{Action, Draft, Editor, Import, LevelKey, SavedDraft, Shelf, ShelfFull},
    },
};

use crate::{NOW, dot_level, mangled, seeded};

const DRAFT: &str = include_str!("../fixtures/one-line/draft-v1.json");
const SHELF: &str = include_str!("../fixtures/one-line/my-levels-v1.json");
const KEY: LevelKey = LevelKey(1);
const EARLIER: Timestamp = Timestamp(5);

fn shelf_of_one() -> Shelf {
    let mut shelf = Shelf::default();
    shelf.save(KEY, dot_level("One", 50.), NOW).unwrap();
    shelf
}

fn names(shelf: &Shelf) -> Vec<&str> {
    shelf
        .levels()
        .iter()
        .map(|each| each.level.name.as_str())
        .collect()
}

#[test]
fn the_first_formats_still_open() {
    let saved = SavedDraft::decode(DRAFT).unwrap().value;
    assert_eq!(saved.draft().unwrap().puzzle.elements.len(), 2);
    assert_eq!(SavedDraft::decode(&saved.encode()).unwrap().value, saved);
    let shelf = Shelf::decode(SHELF).unwrap().value;
    assert_eq!(names(&shelf), ["Porch"]);
    assert!(shelf.is_solved(&shelf.levels()[0].level));
    assert_eq!(Shelf::decode(&shelf.encode()).unwrap().value, shelf);
}

#[test]
fn newer_formats_are_refused_and_unknown_fields_survive() {
    assert_eq!(
        Shelf::decode(r#"{"version":2}"#),
        Err(DecodeError::Newer(2))
    );
    assert_eq!(
        SavedDraft::decode(r#"{"version":2}"#),
        Err(DecodeError::Newer(2))
    );
    let text = SHELF
        .replace("\"key\"", "\"star\":1,\"key\"")
        .replace("\"version\"", "\"later\"");
    let mut shelf = Shelf::decode(&text).unwrap().value;
    shelf.rename(shelf.levels()[0].key, "Renamed", NOW);
    assert!(shelf.encode().contains("\"star\":1") && shelf.encode().contains("\"later\":1"));
}

#[test]
fn one_damaged_level_does_not_take_the_others() {
    let decoded = Shelf::decode(&SHELF.replace("\"levels\": [", "\"levels\": [{},")).unwrap();
    assert_eq!(names(&decoded.value), ["Porch"]);
    assert!(decoded.damage.is_some());
}

#[test]
fn one_damaged_mark_or_deletion_does_not_take_the_others() {
    let text = SHELF
        .replace("\"solved\": [", "\"solved\": [\"x\",")
        .replace("\"deleted\": [", "\"deleted\": [[1], 2,");
    let decoded = Shelf::decode(&text).unwrap();
    assert_eq!(decoded.value, Shelf::decode(SHELF).unwrap().value);
    assert!(decoded.damage.is_some());
}

#[test]
fn tabs_that_solved_and_deleted_different_levels_come_to_save_the_same_text() {
    let [mut ours, mut theirs] = [shelf_of_one(), shelf_of_one()];
    for (shelf, key, x) in [(&mut ours, 9, 60.), (&mut theirs, 8, 70.)] {
        shelf.mark_solved(&dot_level("Both", 50.));
        shelf.mark_solved(&dot_level("Own", x));
        shelf.delete(LevelKey(key), NOW);
    }
    let before = ours.clone();
    ours.merge(theirs.clone());
    theirs.merge(before);
    assert_eq!(ours.encode(), theirs.encode());
    assert!(
        [50., 60., 70.]
            .iter()
            .all(|&x| ours.is_solved(&dot_level("Any", x)))
    );
}

#[test]
fn saving_again_replaces_the_level_and_a_new_one_gets_its_own_id() {
    let mut shelf = shelf_of_one();
    shelf.save(KEY, dot_level("Again", 60.), EARLIER).unwrap();
    shelf
        .save(LevelKey(2), dot_level("Two", 70.), EARLIER)
        .unwrap();
    assert_eq!(names(&shelf), ["Again", "Two"]);
    assert_ne!(shelf.levels()[0].level.id, shelf.levels()[1].level.id);
}

#[test]
fn a_solved_mark_outlasts_a_new_name_but_not_a_new_layout() {
    let mut shelf = shelf_of_one();
    shelf.mark_solved(&dot_level("One", 50.));
    shelf.rename(KEY, "Renamed", NOW);
    assert!(shelf.is_solved(&shelf.levels()[0].level));
    assert!(!shelf.is_solved(&dot_level("Renamed", 60.)));
}

#[test]
fn a_stale_tab_cannot_undo_a_deletion_even_if_the_clock_went_back() {
    let (mut shelf, mut stale) = (shelf_of_one(), shelf_of_one());
    shelf.delete(KEY, EARLIER);
    shelf.merge(stale.clone());
    stale.merge(shelf.clone());
    assert!(shelf.levels().is_empty() && stale.levels().is_empty());
    shelf.save(KEY, dot_level("Back", 50.), EARLIER).unwrap();
    stale.merge(shelf);
    assert_eq!(names(&stale), ["Back"]);
}

#[test]
fn a_backup_brings_back_a_deleted_level_in_every_tab_and_deletes_none() {
    let mut emptied = shelf_of_one();
    emptied.delete(KEY, Timestamp(NOW.0 + 1000));
    let mut restored = emptied.clone();
    restored.restore(shelf_of_one());
    restored.merge(emptied.clone());
    assert_eq!(names(&restored), ["One"]);

    let mut kept = shelf_of_one();
    kept.restore(emptied.clone());
    assert_eq!(names(&kept), ["One"]);
    emptied.merge(restored);
    assert_eq!(names(&emptied), ["One"]);
}

#[test]
fn an_import_keeps_the_order_of_the_file_and_skips_what_is_there() {
    let mut shelf = shelf_of_one();
    let file = ["A", "One", "B"].map(|name| dot_level(name, 50.));
    let report = shelf.import(file.into(), Timestamp(NOW.0 + 1000));
    assert_eq!((report.added, report.already_there), (2, 1));
    assert_eq!(names(&shelf), ["A", "B", "One"]);
}

#[test]
fn a_full_shelf_takes_no_more_but_still_saves_changes() {
    let mut shelf = shelf_of_one();
    let file = (0..Shelf::MAX_LEVELS).map(|x| dot_level(&x.to_string(), 50.));
    let expected = Import {
        added: Shelf::MAX_LEVELS - 1,
        already_there: 0,
        no_room: 1,
    };
    assert_eq!(shelf.import(file.collect(), NOW), expected);
    assert_eq!(
        shelf.save(LevelKey(2), dot_level("New", 50.), NOW),
        Err(ShelfFull)
    );
    assert_eq!(shelf.save(KEY, dot_level("Changed", 50.), NOW), Ok(()));
}

#[test]
fn only_a_draft_with_unsaved_work_needs_asking_about() {
    let mut shelf = Shelf::default();
    let mut editor = Editor::new(Draft::copy_of(&dot_level("Copy", 50.), NOW));
    assert!(!shelf.lacks(editor.draft()));
    editor.apply(Action::Rename("Mine".into()));
    assert!(shelf.lacks(editor.draft()));
    let level = editor.puzzle().clone().try_into().unwrap();
    shelf.save(editor.draft().key, level, NOW).unwrap();
    assert!(!shelf.lacks(editor.draft()));
}

#[test]
fn the_newer_draft_wins_a_merge() {
    let older = SavedDraft::decode(DRAFT).unwrap().value;
    let mut newer = older.clone();
    newer.set(Draft::blank(NOW), EARLIER);
    for (mut ours, theirs) in [(older.clone(), newer.clone()), (newer.clone(), older)] {
        ours.merge(theirs);
        assert_eq!(ours, newer);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whatever_is_read_from_a_mangled_shelf_can_be_saved_again(text in mangled(SHELF)) {
        if let Ok(decoded) = Shelf::decode(&text) {
            let again = Shelf::decode(&decoded.value.encode()).unwrap();
            prop_assert_eq!((names(&again.value), again.damage), (names(&decoded.value), None));
        }
    }

    #[test]
    fn whatever_is_read_from_a_mangled_draft_can_be_edited(text in mangled(DRAFT)) {
        let mut saved = SavedDraft::decode(&text).map(|read| read.value).unwrap_or_default();
        let mut editor = Editor::new(saved.draft().cloned().unwrap_or(Draft::blank(NOW)));
        for action in [Action::Cycle(-1), Action::Duplicate, Action::Grow(Point::new(1., 0.))] {
            editor.apply(action);
        }
        saved.set(editor.draft().clone(), NOW);
        prop_assert!(SavedDraft::decode(&saved.encode()).is_ok());
    }
}

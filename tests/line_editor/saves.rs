use proptest::prelude::*;
use triptych::{
    common::{
        document::{DecodeError, Document},
        time::Timestamp,
    },
    one_line::{
        Point,
        editor::{Action, Draft, Editor, SavedDraft},
        my_levels::{Full, Import, LevelKey, MyLevels, SavedLevel},
    },
};

use crate::{NOW, dot_level, mangled, names, seeded};

const DRAFT: &str = include_str!("../fixtures/one-line/draft-v1.json");
const LEVELS: &str = include_str!("../fixtures/one-line/my-levels-v1.json");
const KEY: LevelKey = LevelKey(1);
const EARLIER: Timestamp = Timestamp(5);

fn one_level() -> MyLevels {
    let mut levels = MyLevels::default();
    levels
        .save(Some(KEY), dot_level("One", 50.), None, NOW)
        .unwrap();
    levels
}

fn entry(name: &str) -> SavedLevel {
    SavedLevel::new(dot_level(name, 50.).into())
}

#[test]
fn the_first_formats_still_open() {
    let saved = SavedDraft::decode(DRAFT).unwrap().value;
    assert_eq!(saved.draft().unwrap().puzzle.elements.len(), 2);
    assert_eq!(SavedDraft::decode(&saved.encode()).unwrap().value, saved);
    let levels = MyLevels::decode(LEVELS).unwrap().value;
    assert_eq!(names(&levels), ["Porch"]);
    assert!(levels.is_solved(&levels.levels()[0].level));
    assert_eq!(MyLevels::decode(&levels.encode()).unwrap().value, levels);
}

#[test]
fn newer_formats_are_refused_and_unknown_fields_survive() {
    assert_eq!(
        MyLevels::decode(r#"{"version":3}"#),
        Err(DecodeError::Newer(3))
    );
    assert_eq!(
        SavedDraft::decode(r#"{"version":3}"#),
        Err(DecodeError::Newer(3))
    );
    let text = LEVELS
        .replace("\"key\"", "\"star\":1,\"key\"")
        .replace("\"version\"", "\"later\"");
    let mut levels = MyLevels::decode(&text).unwrap().value;
    levels.rename(levels.levels()[0].key, "Renamed", NOW);
    assert!(levels.encode().contains("\"star\":1") && levels.encode().contains("\"later\":1"));
}

#[test]
fn one_damaged_level_does_not_take_the_others() {
    let decoded = MyLevels::decode(&LEVELS.replace("\"levels\": [", "\"levels\": [{},")).unwrap();
    assert_eq!(names(&decoded.value), ["Porch"]);
    assert!(decoded.damage.is_some());
}

#[test]
fn one_damaged_mark_or_deletion_does_not_take_the_others() {
    let text = LEVELS
        .replace("\"solved\": [", "\"solved\": [\"x\",")
        .replace("\"deleted\": [", "\"deleted\": [[1], 2,");
    let decoded = MyLevels::decode(&text).unwrap();
    assert_eq!(decoded.value, MyLevels::decode(LEVELS).unwrap().value);
    assert!(decoded.damage.is_some());
}

#[test]
fn tabs_that_solved_and_deleted_different_levels_come_to_save_the_same_text() {
    let [mut ours, mut theirs] = [one_level(), one_level()];
    for (levels, key, x) in [(&mut ours, 9, 60.), (&mut theirs, 8, 70.)] {
        levels.mark_solved(&dot_level("Both", 50.));
        levels.mark_solved(&dot_level("Own", x));
        levels.delete(LevelKey(key), NOW);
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
    let mut levels = one_level();
    levels
        .save(Some(KEY), dot_level("Again", 60.), None, EARLIER)
        .unwrap();
    levels
        .save(None, dot_level("Two", 70.), None, EARLIER)
        .unwrap();
    assert_eq!(names(&levels), ["Two", "Again"]);
    assert_ne!(levels.levels()[0].level.id, levels.levels()[1].level.id);
}

#[test]
fn a_solved_mark_outlasts_a_new_name_but_not_a_new_layout() {
    let mut levels = one_level();
    levels.mark_solved(&dot_level("One", 50.));
    levels.rename(KEY, "Renamed", NOW);
    assert!(levels.is_solved(&levels.levels()[0].level));
    assert!(!levels.is_solved(&dot_level("Renamed", 60.)));
}

#[test]
fn a_stale_tab_cannot_undo_a_deletion_even_if_the_clock_went_back() {
    let (mut levels, mut stale) = (one_level(), one_level());
    levels.delete(KEY, EARLIER);
    levels.merge(stale.clone());
    stale.merge(levels.clone());
    assert!(levels.levels().is_empty() && stale.levels().is_empty());
    levels
        .save(Some(KEY), dot_level("Back", 50.), None, EARLIER)
        .unwrap();
    stale.merge(levels);
    assert_eq!(names(&stale), ["Back"]);
}

#[test]
fn an_import_keeps_the_order_of_the_file_and_skips_what_is_there() {
    let mut levels = one_level();
    let file = ["A", "One", "B"].map(entry);
    let report = levels.import(file.into(), Timestamp(NOW.0 + 1000));
    assert_eq!((report.added, report.already_there), (2, 1));
    assert_eq!(names(&levels), ["A", "B", "One"]);
}

#[test]
fn a_full_list_takes_no_more_but_still_saves_changes() {
    let mut levels = one_level();
    let file = (0..MyLevels::MAX_LEVELS).map(|x| entry(&x.to_string()));
    let expected = Import {
        added: MyLevels::MAX_LEVELS - 1,
        already_there: 0,
        no_room: 1,
    };
    assert_eq!(levels.import(file.collect(), NOW), expected);
    assert_eq!(
        levels.save(None, dot_level("New", 50.), None, NOW),
        Err(Full)
    );
    assert!(
        levels
            .save(Some(KEY), dot_level("Changed", 50.), None, NOW)
            .is_ok()
    );
}

#[test]
fn the_newer_draft_wins_a_merge() {
    let older = SavedDraft::decode(DRAFT).unwrap().value;
    let mut newer = older.clone();
    newer.set(Draft::blank("Untitled"), EARLIER);
    for (mut ours, theirs) in [(older.clone(), newer.clone()), (newer.clone(), older)] {
        ours.merge(theirs);
        assert_eq!(ours, newer);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whatever_is_read_from_a_mangled_list_can_be_saved_again(text in mangled(LEVELS)) {
        if let Ok(decoded) = MyLevels::decode(&text) {
            let again = MyLevels::decode(&decoded.value.encode()).unwrap();
            prop_assert_eq!((names(&again.value), again.damage), (names(&decoded.value), None));
        }
    }

    #[test]
    fn whatever_is_read_from_a_mangled_draft_can_be_edited(text in mangled(DRAFT)) {
        let mut saved = SavedDraft::decode(&text).map(|read| read.value).unwrap_or_default();
        let mut editor = Editor::new(saved.draft().cloned().unwrap_or(Draft::blank("Untitled")));
        for action in [Action::Cycle(-1), Action::Duplicate, Action::Grow(Point::new(1., 0.))] {
            editor.apply(action);
        }
        saved.set(editor.draft().clone(), NOW);
        prop_assert!(SavedDraft::decode(&saved.encode()).is_ok());
    }
}

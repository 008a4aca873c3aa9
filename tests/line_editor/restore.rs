//! Merging one device's backup into another.

use std::{collections::BTreeSet, sync::Arc};

use proptest::prelude::*;
use triptych::{
    app::{
        backup::Item,
        one_line::{
            editing::{Intent, Source},
            restore,
        },
        saves::Saves,
    },
    common::document::Document,
    one_line::{
        editor::SavedDraft,
        my_levels::{MyLevels, SavedLevel},
        play::{Endless, Lines, Preferences, Progress, RunId, SideProgress},
    },
};

use crate::{
    NOW, dot_level, names,
    saving::Author,
    seeded,
    tab::{Memory, Tab},
};

const ENDLESS: &str = include_str!("../fixtures/one-line/endless-v1.json");
const CROSSED_DRAFT: &str = include_str!("../fixtures/one-line/draft-v1.json");

/// Merges twice, to see that the second time changes nothing, and gives the first report.
fn merge(here: &Memory, backup: &Memory) -> Vec<(Item, usize)> {
    let once =
        || Tab::open(here).run(|cx| restore::merge(cx.saves, &mut Saves::new(backup.values())));
    let (report, merged) = (once(), here.values());
    assert_eq!((once(), here.values()), (Vec::new(), merged));
    report.iter().map(|it| (it.item, it.count)).collect()
}

fn read<D: Document + Default>(memory: &Memory, key: &str) -> D {
    D::clone(&Tab::open(memory).saves.get_or_default::<D>(key))
}

fn edit<D: Document + Default>(memory: &Memory, key: &str, change: impl FnOnce(&mut D)) {
    Tab::open(memory).run(|cx| change(cx.saves.edit_or_default(key)));
}

fn win_endless(memory: &Memory, run: u64) {
    let level = Arc::new(dot_level("Endless", 50.));
    edit(memory, Endless::KEY, |endless: &mut Endless| {
        endless.begin(1, level.clone(), NOW);
        endless.record_win(1, &level, RunId::new(run), NOW);
    });
}

fn wins(memory: &Memory) -> u64 {
    read::<Endless>(memory, Endless::KEY).wins(1)
}

fn with_draft(name: &str) -> Memory {
    let memory = Memory::default();
    let mut author = Author::open(&memory);
    author.add_dot(50., 50.);
    author.rename(name);
    memory
}

fn with_levels(names: impl Iterator<Item = usize>) -> Memory {
    let memory = Memory::default();
    let entries = names.map(|name| SavedLevel::new(dot_level(&name.to_string(), 50.).into()));
    edit(&memory, MyLevels::KEY, |levels: &mut MyLevels| {
        _ = levels.import(entries.collect(), NOW)
    });
    memory
}

/// Every level and every draft that the device has.
fn work(memory: &Memory) -> BTreeSet<u64> {
    let (levels, drafts): (MyLevels, SavedDraft) =
        (read(memory, MyLevels::KEY), read(memory, SavedDraft::KEY));
    let drafts = drafts
        .draft()
        .into_iter()
        .chain(drafts.others())
        .filter(|it| !it.is_blank());
    let levels = levels.levels().iter().map(|it| it.level.identity());
    levels
        .chain(drafts.map(|it| it.puzzle.identity()))
        .collect()
}

#[test]
fn endless_wins_add_up_and_a_shared_past_counts_once() {
    let [phone, laptop] = [(); 2].map(|()| Memory::holding(&[(Endless::KEY, ENDLESS)]));
    win_endless(&phone, 1);
    (0..2).for_each(|_| win_endless(&laptop, 2));
    assert_eq!(merge(&phone, &laptop), [(Item::LineEndlessWins, 2)]);
    assert_eq!(merge(&laptop, &phone), [(Item::LineEndlessWins, 1)]);
    assert_eq!((wins(&phone), wins(&laptop)), (7, 7));
}

#[test]
fn endless_wins_that_the_first_release_saved_on_two_devices_add_up() {
    let phone = Memory::holding(&[(Endless::KEY, ENDLESS)]);
    // Fewer wins at a later date cannot be the same device's.
    let other = r#"{"version":1,"tiers":[{"difficulty":1,"wins":3,"changed":1798190000000}]}"#;
    merge(&phone, &Memory::holding(&[(Endless::KEY, other)]));
    assert_eq!(wins(&phone), 7);
}

#[test]
fn a_backup_of_the_first_release_does_not_count_its_endless_wins_again() {
    let saved = |wins: u64, changed: u64| {
        let tier = format!(r#"{{"difficulty":1,"wins":{wins},"changed":{changed}}}"#);
        Memory::holding(&[(Endless::KEY, &format!(r#"{{"tiers":[{tier}]}}"#))])
    };
    for (earlier, later) in [(4, 4), (4, 6)] {
        let (phone, backup) = (saved(later, 2000), saved(earlier, 1000));
        win_endless(&phone, 1);
        assert_eq!(merge(&phone, &backup), []);
        merge(&backup, &phone);
        assert_eq!((wins(&phone), wins(&backup)), (later + 1, later + 1));
    }
}

#[test]
fn our_draft_stays_in_the_editor_and_theirs_becomes_a_level() {
    let (here, backup) = (with_draft("Ours"), with_draft("Theirs"));
    assert_eq!(merge(&here, &backup), [(Item::LineOwnLevels, 1)]);
    let mut author = Author::open(&here);
    assert_eq!(author.editing.editor().puzzle().name, "Ours");
    assert_eq!(names(&author.levels()), ["Theirs"]);
}

#[test]
fn a_draft_that_is_not_yet_a_level_is_kept_and_can_be_opened() {
    let (here, backup) = (
        with_draft("Ours"),
        Memory::holding(&[(SavedDraft::KEY, CROSSED_DRAFT)]),
    );
    assert_eq!(merge(&here, &backup), [(Item::LineDrafts, 1)]);
    let identity = read::<SavedDraft>(&here, SavedDraft::KEY).others()[0]
        .puzzle
        .identity();
    let mut author = Author::open(&here);
    author.send(Intent::Start(Source::Other(identity)));
    author.send(Intent::SaveOrAsk);
    assert_eq!(author.editing.editor().puzzle().name, "Bow tie");
    assert_eq!(names(&author.levels()), ["Ours"]);
    assert!(
        read::<SavedDraft>(&here, SavedDraft::KEY)
            .others()
            .is_empty()
    );
}

#[test]
fn past_the_limit_every_level_is_kept_and_the_excess_is_reported() {
    let (here, backup) = (with_levels(0..300), with_levels(290..520));
    let report = merge(&here, &backup);
    assert_eq!(
        report,
        [(Item::LineOwnLevels, 220), (Item::LineLevelsOverLimit, 20)]
    );
    assert_eq!(work(&here).len(), 520);
}

#[test]
fn a_backup_brings_back_a_deleted_level_in_every_tab_and_deletes_none() {
    let (here, backup) = (with_levels(0..1), with_levels(0..1));
    edit(&here, MyLevels::KEY, |it: &mut MyLevels| {
        it.delete(it.levels()[0].key, NOW)
    });
    let mut stale: MyLevels = read(&here, MyLevels::KEY);
    merge(&backup, &here);
    merge(&here, &backup);
    stale.merge(read(&here, MyLevels::KEY));
    assert_eq!(names(&stale), ["0"]);
}

#[test]
fn this_device_keeps_its_settings_and_gains_the_levels_won() {
    let here = Memory::holding(&[(Preferences::KEY, r#"{"relaxed":false}"#)]);
    let backup = Memory::holding(&[
        (Preferences::KEY, r#"{"relaxed":true}"#),
        (Progress::KEY, r#"{"completedLevels":[1,2]}"#),
    ]);
    assert_eq!(merge(&here, &backup), [(Item::LineLevelsWon, 2)]);
    assert!(!read::<Preferences>(&here, Preferences::KEY).relaxed);
}

#[test]
fn a_backup_brings_side_chapters_and_pictures() {
    let here = Memory::holding(&[(SideProgress::KEY, r#"{"completedLevels":[121,122]}"#)]);
    let backup = Memory::holding(&[
        (
            SideProgress::KEY,
            include_str!("../fixtures/one-line/side-chapters-v1.json"),
        ),
        (
            Lines::PICTURES_KEY,
            include_str!("../fixtures/one-line/pictures-v1.json"),
        ),
    ]);
    assert_eq!(merge(&here, &backup), [(Item::LineLevelsWon, 2)]);
    assert!(read::<SideProgress>(&here, SideProgress::KEY).is_completed(122));
    assert!(read::<Lines>(&here, Lines::PICTURES_KEY).has(1));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, ..seeded() })]

    #[test]
    fn two_devices_that_play_and_merge_at_random_lose_nothing(
        steps in prop::collection::vec((0..2_usize, 0..7_u8, 1..15_u8), 0..24),
    ) {
        let devices = [Memory::default(), Memory::default()];
        let mut won = 0;
        let merge_losing_nothing = |side: usize| {
            let (here, there) = (&devices[side], &devices[1 - side]);
            let both = &work(here) | &work(there);
            merge(here, there);
            assert_eq!(work(here), both);
        };
        for (side, step, number) in steps {
            let mut author = Author::open(&devices[side]);
            match step {
                0 | 1 => author.add_dot(20. * f64::from(number), 50. + 100. * side as f64),
                2 => author.rename(&number.to_string()),
                3 => drop((author.send(Intent::Save), author.send(Intent::Confirm))),
                4 => drop((author.send(Intent::Start(Source::Blank)), author.send(Intent::SaveAsNew))),
                5 => {
                    win_endless(&devices[side], 2 * u64::from(number % 2) + side as u64);
                    won += 1;
                }
                _ => merge_losing_nothing(side),
            }
        }
        (0..2).for_each(merge_losing_nothing);
        prop_assert_eq!(devices.each_ref().map(wins), [won, won]);
    }
}

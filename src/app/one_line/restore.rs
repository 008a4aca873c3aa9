//! Merging a backup's One Line saves into this device's.

use crate::{
    app::{
        backup::{Arrival, Item},
        saves::Saves,
    },
    common::{document::Document, time::Timestamp},
    one_line::{
        Level,
        campaign::{LAST_LEVEL, LEVEL_COUNT},
        editor::{Draft, SavedDraft},
        my_levels::{LevelKey, MyLevels, SavedLevel},
        play::{Endless, Lines, Preferences, Progress, Results, SideProgress},
    },
};

/// Each change is dated just after the last one here, so neither device's clock matters.
const NO_CLOCK: Timestamp = Timestamp(0);

/// Everything from both sides survives, even if that takes My levels past its limit, which is then
/// reported. This device keeps its settings, its draft and its Endless levels in play.
pub fn merge(here: &mut Saves, backup: &mut Saves) -> Vec<Arrival> {
    let won = |it: &Progress| it.completed_among(1..=LAST_LEVEL);
    let wins = |it: &Endless| (1..=5).fold(0, |sum: u64, at| sum.saturating_add(it.wins(at)));
    let won_beside = |it: &SideProgress| {
        let levels = LAST_LEVEL + 1..=LEVEL_COUNT;
        levels.filter(|&level| it.is_completed(level)).count()
    };
    let levels_won = unite(Progress::KEY, won, here, backup)
        + unite(SideProgress::KEY, won_beside, here, backup);
    for key in [Lines::PICTURES_KEY, Lines::RESTING_KEY] {
        unite(key, |_: &Lines| 0, here, backup);
    }
    unite(Results::KEY, |_: &Results| 0, here, backup);
    let mut counts = vec![
        (Item::LineLevelsWon, levels_won),
        (
            Item::LineEndlessWins,
            unite(Endless::KEY, |it| wins(it) as usize, here, backup),
        ),
    ];
    counts.extend(merge_own_work(here, backup));
    if latest::<Preferences>(Preferences::KEY, here).is_none() {
        here.restore::<Preferences>(Preferences::KEY, backup);
    }
    let arrival = |(item, count)| Arrival::between(item, 0, count);
    counts.into_iter().filter_map(arrival).collect()
}

/// Restores one document, and gives the growth in what `count` counts.
fn unite<D: Document + Default + PartialEq>(
    key: &str,
    count: impl Fn(&D) -> usize,
    here: &mut Saves,
    backup: &mut Saves,
) -> usize {
    let mut ours: D = latest(key, here).unwrap_or_default();
    let before = count(&ours);
    ours.restore(latest(key, backup).unwrap_or_default());
    let growth = count(&ours).saturating_sub(before);
    store(key, ours, here);
    growth
}

/// No level replaces another: one that the two sides have changed apart is kept twice.
fn merge_own_work(here: &mut Saves, backup: &mut Saves) -> [(Item, usize); 3] {
    let (mut levels, mut drafts) = own_work(here);
    let (their_levels, their_drafts) = own_work(backup);
    let our_draft = drafts.draft().map(|draft| named_as_in(draft, &levels));

    // Our own draft comes back as a level if the other device has merged a backup of this one.
    let is_our_draft = |entry: &SavedLevel| {
        (our_draft.as_ref()).is_some_and(|it| it.edited && entry.key == key_for(it))
            && entry.key.0 == entry.level.identity()
    };
    let incoming = their_levels.levels().iter().filter(|it| !is_our_draft(it));
    let mut new_levels = levels.add_all(incoming.cloned().collect(), NO_CLOCK);
    levels.add_marks_of(&their_levels);

    let mut new_drafts = 0;
    for theirs in their_drafts
        .draft()
        .into_iter()
        .chain(their_drafts.others())
    {
        let theirs = named_as_in(theirs, &their_levels);
        let is_same = |ours: &Draft| ours.puzzle.identity() == theirs.puzzle.identity();
        let mut ours = (our_draft.iter().chain(drafts.draft())).chain(drafts.others());
        if theirs.is_blank() || ours.any(is_same) {
            continue;
        }
        if drafts.draft().is_none_or(Draft::is_blank) {
            drafts.set(theirs, NO_CLOCK);
            new_drafts += 1;
        } else if levels.holds(&theirs.puzzle) {
            continue;
        } else if let Ok(level) = Level::try_from(theirs.puzzle.clone()) {
            let mut entry = SavedLevel::new(level.into());
            entry.key = key_for(&theirs);
            new_levels += levels.add_all(vec![entry], NO_CLOCK);
        } else {
            drafts.add_other(theirs, NO_CLOCK);
            new_drafts += 1;
        }
    }
    let excess = if new_levels > 0 { levels.excess() } else { 0 };
    store(MyLevels::KEY, levels, here);
    store(SavedDraft::KEY, drafts, here);
    [
        (Item::LineOwnLevels, new_levels),
        (Item::LineDrafts, new_drafts),
        (Item::LineLevelsOverLimit, excess),
    ]
}

fn own_work(saves: &mut Saves) -> (MyLevels, SavedDraft) {
    (
        latest(MyLevels::KEY, saves).unwrap_or_default(),
        latest(SavedDraft::KEY, saves).unwrap_or_default(),
    )
}

/// The draft as the editor would show it, after any rename in My levels.
fn named_as_in(draft: &Draft, levels: &MyLevels) -> Draft {
    let mut named = draft.clone();
    if let Some(saved) = draft.saved_in(levels) {
        named.follow_rename(saved);
    }
    named
}

/// The key of the level that a draft becomes, on any device.
fn key_for(draft: &Draft) -> LevelKey {
    LevelKey(draft.puzzle.identity())
}

fn latest<D: Document>(key: &str, saves: &mut Saves) -> Option<D> {
    saves.sync(key);
    saves.get::<D>(key).as_deref().cloned()
}

/// Writes nothing if nothing has changed.
fn store<D: Document + Default + PartialEq>(key: &str, document: D, here: &mut Saves) {
    if *here.get_or_default::<D>(key) != document {
        here.set(key, document);
    }
}

//! The side chapters: when they open, their progress, and what they add to Endless.

use std::collections::BTreeSet;

use triptych::{
    app::{
        flow::Effect,
        one_line::{
            campaign::{Access, Campaign, CampaignLevel, Lock, Onward},
            endless::{Intent, Run},
        },
    },
    one_line::{
        LevelId, Rule,
        campaign::{LAST_LEVEL, LEVEL_COUNT},
        play::{Lines, Progress, SideProgress},
    },
};

use crate::{
    boards::points,
    screen::{Screen, two_dots},
    tab::{Memory, Tab},
};

pub fn campaign(tab: &mut Tab) -> Campaign {
    Campaign {
        main: Progress::clone(&tab.saves.get_or_default(Progress::KEY)),
        side: SideProgress::clone(&tab.saves.get_or_default(SideProgress::KEY)),
    }
}

fn win(memory: &Memory, level: LevelId) -> Campaign {
    let mut screen = Screen::open(memory, two_dots(50.).into(), CampaignLevel(level));
    screen.win();
    campaign(&mut Tab::open(memory))
}

fn open_beside(campaign: &Campaign) -> Vec<LevelId> {
    let beside = LAST_LEVEL + 1..=LEVEL_COUNT;
    beside
        .filter(|&id| campaign.access(id) == Access::Open)
        .collect()
}

#[test]
fn a_side_chapter_opens_with_three_levels_and_keeps_three_open() {
    let memory = Memory::default();
    assert_eq!(
        win(&memory, 11).access(121),
        Access::Locked(Lock::Until(12))
    );
    let campaign = win(&memory, 12);
    assert_eq!(open_beside(&campaign), [121, 122, 123]);
    assert_eq!(campaign.branch_after(12).map(|it| it.slug), Some("numbers"));
    assert_eq!(campaign.access(124), Access::Locked(Lock::Behind(121)));

    let campaign = win(&memory, 122);
    assert_eq!(open_beside(&campaign), [121, 123, 124]);
    assert_eq!(campaign.onward(122), Onward::Level(123));
    assert_eq!(campaign.branch_after(12), None);
}

#[test]
fn a_side_win_unlocks_nothing_on_the_main_path() {
    let memory = Memory::default();
    win(&memory, 12);
    let campaign = win(&memory, 121);
    assert!(!campaign.main.is_completed(121) && !campaign.main.is_unlocked(14));
}

#[test]
fn a_skipped_side_level_is_offered_last_and_then_the_map() {
    let memory = Memory::default();
    win(&memory, 12);
    (122..132).for_each(|id| drop(win(&memory, id)));
    assert_eq!(win(&memory, 132).onward(132), Onward::Level(121));
    assert_eq!(win(&memory, 121).onward(121), Onward::Map);
}

#[test]
fn once_the_main_path_is_won_a_side_level_is_offered() {
    let won = Vec::from_iter(1..LAST_LEVEL);
    let memory = Memory::holding(&[(Progress::KEY, &format!(r#"{{"completedLevels":{won:?}}}"#))]);
    let campaign = win(&memory, LAST_LEVEL);
    assert_eq!(
        (campaign.next_level(), open_beside(&campaign).len()),
        (Some(121), 21)
    );
}

#[test]
fn a_win_leaves_its_line_as_the_levels_picture() {
    let memory = Memory::default();
    win(&memory, 3);
    let pictures = Tab::open(&memory)
        .saves
        .get_or_default::<Lines>(Lines::PICTURES_KEY);
    assert_eq!(pictures.get(3), points(&[(50., 50.), (250., 50.)]));
}

#[test]
fn endless_uses_only_the_rules_that_have_been_met() {
    let rules_asked = |memory: &Memory| {
        let mut tab = Tab::open(memory);
        let ask = |_| match &tab.send(&mut Run::new(2), Intent::Next)[..] {
            [Effect::Ask((), request)] => request.rule,
            _ => panic!("no level was asked for"),
        };
        BTreeSet::from_iter((0..40).map(ask))
    };
    let memory = Memory::default();
    win(&memory, 48);
    assert_eq!(rules_asked(&memory), [None].into());
    win(&memory, 134);
    win(&memory, 157);
    assert_eq!(
        rules_asked(&memory),
        [None, Some(Rule::Gate), Some(Rule::Twice)].into()
    );
}

//! Levels that come from a file or a link.

use std::sync::Arc;

use triptych::{
    app::{
        failure::WorkerFailure,
        flow::Effect,
        one_line::{
            custom::{self, Review, Warning},
            my_levels::{Intent, LevelList, Request},
        },
    },
    one_line::{
        Level,
        advice::Rating,
        level::{LevelFile, link},
        my_levels::MyLevels,
        solver::solve,
    },
};

use crate::{
    dot_level,
    tab::{Memory, Tab},
};

fn claiming_five(x: f64) -> Level {
    let mut level = dot_level("Boast", x);
    level.set_difficulty(5);
    level
}

fn ratings(tab: &mut Tab) -> Vec<Option<Rating>> {
    let saved = tab.saves.get_or_default::<MyLevels>(MyLevels::KEY);
    saved.levels().iter().map(|each| each.rating()).collect()
}

#[test]
fn an_imported_level_has_no_difficulty_but_the_solvers() {
    let (mut tab, mut list) = (Tab::open(&Memory::default()), LevelList::default());
    let file = LevelFile {
        levels: vec![claiming_five(50.), claiming_five(-50.)],
        refused: Vec::new(),
    };
    tab.send(&mut list, Intent::FileRead(Ok(file)));
    assert!(
        tab.send(&mut list, Intent::Rated(Err(WorkerFailure::Crashed)))
            .is_empty()
    );
    assert_eq!(ratings(&mut tab), [None, None]);

    let [Effect::Ask(_, Request::Rate(levels))] = &tab.send(&mut list, Intent::Refresh)[..] else {
        panic!("the solver was not asked again");
    };
    let rate = |level: &Arc<Level>| (level.board_hash(), solve(level).rating());
    tab.send(
        &mut list,
        Intent::Rated(Ok(levels.iter().map(rate).collect())),
    );
    assert_eq!(
        ratings(&mut tab),
        [Some(Rating::Difficulty(1)), Some(Rating::Unsolvable)]
    );
    assert!(!list.is_rating());
}

#[test]
fn a_shared_level_shows_and_keeps_the_solvers_difficulty() {
    let mut tab = Tab::open(&Memory::default());
    let level = custom::from_link(&link::encode(&claiming_five(50.))).unwrap();
    let mut review = Review::new(level.clone());
    tab.send(&mut review, custom::Intent::Keep);
    assert_eq!((review.difficulty(), ratings(&mut tab)), (None, vec![None]));
    tab.send(&mut review, custom::Intent::Judged(Ok(solve(&level))));
    assert_eq!(review.difficulty(), Some(1));
    assert_eq!(ratings(&mut tab), [Some(Rating::Difficulty(1))]);
}

#[test]
fn a_shared_level_that_cannot_be_solved_warns_and_has_no_difficulty() {
    let level = Arc::new(claiming_five(-50.));
    let mut review = Review::new(level.clone());
    Tab::open(&Memory::default()).send(&mut review, custom::Intent::Judged(Ok(solve(&level))));
    assert_eq!(
        (review.difficulty(), review.warning()),
        (None, Some(Warning::Unsolvable))
    );
}

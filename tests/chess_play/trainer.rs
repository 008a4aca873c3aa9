//! Ratings, reviews, themes and the daily puzzle.

use std::sync::LazyLock;

use triptych::{
    app::chess::Halt,
    chess::{
        Theme,
        trainer::{FirstTry, History, Rating, ThemeScore, Trainer},
    },
    common::{document::Document, time::Timestamp},
    i18n::Words,
};

use crate::support::tried;

const MINUTE: i64 = 60_000;
/// Nothing has been archived.
static NONE: LazyLock<History> = LazyLock::new(History::default);

fn after(tries: impl IntoIterator<Item = FirstTry>) -> Trainer {
    let mut trainer = Trainer::default();
    tries
        .into_iter()
        .for_each(|first| trainer.record(first, &NONE));
    trainer
}

fn rating(trainer: &Trainer) -> Rating {
    trainer.totals(&NONE).rating()
}

/// Until the trainer's one review is due.
fn wait(trainer: &Trainer, minutes: i64) -> Option<i64> {
    trainer
        .reviews(&NONE)
        .next()?
        .wait(Timestamp(minutes * MINUTE))
}

#[test]
fn a_win_and_a_miss_against_an_equal_move_the_rating_equally() {
    let change = |won| {
        after([tried("a", won, 0)])
            .totals(&NONE)
            .change_by(&tried("a", won, 0).puzzle)
            .unwrap()
    };
    assert!(change(true) > 100 && rating(&after([tried("a", true, 0)])).provisional);
    assert_eq!(change(true), -change(false));
}

#[test]
fn the_rating_settles_where_the_player_wins_half() {
    let even = (0..200).map(|n| FirstTry {
        puzzle_rating: 1800,
        ..tried(n, n % 2 == 0, n)
    });
    let rating = rating(&after(even));
    assert!(
        rating.value.abs_diff(1800) < 30 && !rating.provisional,
        "{rating:?}"
    );
}

#[test]
fn only_a_first_try_in_rated_play_counts() {
    let casual = FirstTry {
        rated: false,
        ..tried("b", true, 2)
    };
    let trainer = after([
        tried("a", false, 0),
        tried("a", true, 1),
        casual,
        tried("b", true, 3),
    ]);
    assert_eq!(rating(&trainer), rating(&after([tried("a", false, 0)])));
}

#[test]
fn two_copies_merge_to_the_same_record_in_either_order() {
    let one = after([tried("a", false, 0), tried("b", true, 2)]);
    let other = after([tried("a", true, 1), tried("c", true, 3)]);
    let whole = after([
        tried("a", false, 0),
        tried("b", true, 2),
        tried("c", true, 3),
    ]);
    for (mut mine, theirs) in [(one.clone(), other.clone()), (other, one)] {
        mine.merge(theirs);
        assert_eq!(mine, whole);
    }
}

#[test]
fn a_missed_puzzle_returns_at_growing_intervals_until_it_is_learnt() {
    let mut trainer = after([tried("a", false, 0)]);
    let stale = trainer.clone();
    let (mut minutes, mut waits) = (0, Vec::new());
    while let Some(wait_millis) = wait(&trainer, minutes) {
        let sentence = Halt::NothingDue { wait_millis }.words();
        waits.push(sentence.rsplit_once(" in ").unwrap().1.replace('.', ""));
        minutes += wait_millis / MINUTE;
        trainer.record(tried("a", true, minutes), &NONE);
    }
    assert_eq!(
        waits,
        [
            "10 minutes",
            "1 day",
            "3 days",
            "7 days",
            "21 days",
            "60 days"
        ]
    );
    trainer.merge(stale);
    assert_eq!(wait(&trainer, minutes), None);
}

#[test]
fn an_early_solve_leaves_the_schedule_and_a_miss_restarts_it() {
    let mut trainer = after([tried("a", false, 0), tried("a", true, 1)]);
    assert_eq!(wait(&trainer, 1), Some(9 * MINUTE));
    trainer.record(tried("a", true, 10), &NONE);
    trainer.record(tried("a", false, 5000), &NONE);
    assert_eq!(wait(&trainer, 5000), Some(10 * MINUTE));
}

#[test]
fn themes_are_ranked_once_they_have_been_tried_enough() {
    let results = [
        ("fork", 3, 3),
        ("pin", 0, 3),
        ("skewer", 3, 4),
        ("sacrifice", 1, 4),
        ("promotion", 0, 2),
    ];
    let trainer = after(results.into_iter().flat_map(|(tag, won, count)| {
        let themes = vec![Theme::from_tag(tag).unwrap()];
        (0..count).map(move |n| FirstTry {
            themes: themes.clone(),
            ..tried(format!("{tag}{n}"), n < won, 0)
        })
    }));
    let tags = |scores: Vec<ThemeScore>| Vec::from_iter(scores.iter().map(|score| score.theme.tag));
    let (strongest, weakest) = trainer.totals(&NONE).strongest_and_weakest(3);
    assert_eq!(
        (tags(strongest), tags(weakest)),
        (vec!["fork", "skewer"], vec!["pin", "sacrifice"])
    );
}

#[test]
fn skipped_reviews_come_round_again_but_an_early_round_ends() {
    let trainer = after([
        tried("a", false, 0),
        tried("b", false, 1),
        tried("c", false, 60),
    ]);
    let queue = |early| {
        let puzzles = trainer.review_queue(
            &NONE,
            Some(&tried("a", false, 0).puzzle),
            early,
            Timestamp(61 * MINUTE),
        );
        Vec::from_iter(puzzles.into_iter().map(|puzzle| puzzle.id))
    };
    assert_eq!(queue(false), ["b", "a"]);
    assert_eq!(queue(true), ["b", "c"]);
}

#[test]
fn the_save_is_compact_and_keeps_odd_ids_and_unknown_fields() {
    let mut trainer = Trainer::decode(r#"{"la\"ter": [1]}"#).unwrap().value;
    trainer.record(
        FirstTry {
            themes: ["fork", "pin"]
                .map(|tag| Theme::from_tag(tag).unwrap())
                .into(),
            ..tried("a\"b", false, 1)
        },
        &NONE,
    );
    let expected = concat!(
        r#"{"version":1,"tries":[["rulings","a\"b",60000,false,true,1200,["fork","pin"]]],"#,
        r#""reviews":[["rulings","a\"b",60000,0]],"la\"ter":[1]}"#
    );
    assert_eq!(trainer.encode(), expected);
    let due = |minutes| trainer.due_count(&NONE, Timestamp(minutes * MINUTE));
    assert_eq!((due(10), due(11)), (0, 1));
}

//! How hard Rated's puzzles are, what it keeps to itself, and the early round of Review.

use triptych::{
    app::chess::{
        Halt, Query,
        play::{Intent, Request},
    },
    chess::play::{Action, Preferences},
};

use crate::device::Device;

#[test]
fn the_level_moves_the_rating_that_rated_asks_for_and_not_that_of_a_theme() {
    for (level, route, rating) in [
        ("easiest", "rated", 600),
        ("easier", "rated", 900),
        ("normal", "rated", 1200),
        ("harder", "rated", 1500),
        ("hardest", "rated", 1800),
        ("hardest", "themes/fork", 1200),
    ] {
        let mut device = Device::new();
        (device.memory).put(Preferences::KEY, &format!(r#"{{"ratedLevel":"{level}"}}"#));
        let asked = &device.open(route).requests[0];
        assert!(
            matches!(asked, Request::LookUp(Query::Draw(it)) if it.rating == rating),
            "{level}"
        );
    }
}

#[test]
fn rated_says_where_a_puzzle_is_from_only_once_it_is_over() {
    let mut device = Device::new();
    device.open("rated").plays("e4");
    assert!(!device.play.shows_origin() && !device.play.is_over());
    device.solve();
    assert!(device.play.shows_origin() && device.play.is_over());
    assert!(device.open("rulings/ladder").play.shows_origin());
}

#[test]
fn the_best_rating_outlasts_a_loss() {
    let mut device = Device::new();
    let peak = device
        .open("rated")
        .solve()
        .dashboard()
        .totals
        .rating()
        .value;
    let after = device.send(Intent::Next).act(Action::Hint).dashboard();
    assert!(after.totals.rating().value < peak);
    assert_eq!(after.best_rating, Some(peak));
}

#[test]
fn an_early_round_goes_on_after_a_miss_and_offers_each_puzzle_once() {
    let mut device = Device::new();
    for id in ["ladder", "castling", "fork"] {
        device.open(&format!("rulings/{id}")).act(Action::Hint);
    }
    let mut offered = Vec::new();
    device.open("review/early");
    while device.play.halt.is_none() && offered.len() < 9 {
        offered.push(device.puzzle_id().to_owned());
        device.act(Action::Hint).send(Intent::Next);
    }
    assert_eq!(offered, ["castling", "fork", "ladder"]);
    assert_eq!(device.play.halt, Some(Halt::EarlyRoundOver));
}

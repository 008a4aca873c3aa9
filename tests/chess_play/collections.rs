//! A collection's filter and solved marks, and what goes when it is deleted.

use serde_json::json;
use triptych::{
    app::chess::{
        forget_collection,
        play::{Completion, Intent},
    },
    chess::{library::query::Filter, play::Preferences, trainer::Unfinished},
};

use crate::device::Device;

fn tagged(tag: &str) -> Intent {
    Intent::SetFilter(Filter {
        tag: Some(tag.into()),
        ..Filter::default()
    })
}

#[test]
fn a_filter_that_lets_nothing_through_is_not_all_solved() {
    for step in [Intent::Next, Intent::Previous] {
        let mut device = Device::new();
        device.open("rulings/ladder").send(tagged("pin")).send(step);
        assert_eq!(device.play.completion, Some(Completion::NoMatch));
        device.send(Intent::SetFilter(Filter::default()));
        assert_eq!(device.play.completion, None);
    }
}

#[test]
fn a_filter_is_kept_across_a_reload_and_followed_by_another_tab() {
    let mut device = Device::new();
    let mut second = device.open("rulings").second_tab();
    second.open("rulings");
    device.send(tagged("promotion")).open("rulings");
    assert_eq!(device.play.filter().tag.as_deref(), Some("promotion"));
    assert_eq!(second.sync().play.filter(), device.play.filter());
    assert_eq!(device.send(Intent::Next).puzzle_id(), "underpromotion");
}

#[test]
fn a_rated_solve_shows_in_its_collection_and_leaves_the_place_there_alone() {
    let mut device = Device::new();
    device.open("rated").solve();
    assert_eq!(device.stored("rulings")["solvedPuzzles"], json!(["fork"]));
    assert_eq!(device.open("rulings").puzzle_id(), "ladder");

    device.open("rulings/castling").open("rated").solve();
    assert_eq!(device.open("rulings").puzzle_id(), "castling");
    assert_eq!(
        device.stored("rulings")["solvedPuzzles"],
        json!(["fork", "ladder"])
    );
}

#[test]
fn a_deleted_collection_leaves_no_place_in_the_trainer_or_on_home() {
    let mut device = Device::new();
    let mut stale = device.open("rated").second_tab();
    stale.open("rated");
    device.tab.run(|cx| forget_collection(cx, "rulings"));
    stale.sync();
    device.sync();
    assert!(
        !device
            .stored(Unfinished::KEY)
            .to_string()
            .contains("rulings")
    );
    assert_eq!(device.stored(Preferences::KEY)["lastPlayed"], json!(null));
}

#[test]
fn a_move_leaves_homes_picture_for_when_the_screen_is_left() {
    let mut device = Device::new();
    let dealt = device.open("rulings").stored(Preferences::KEY);
    assert_eq!(device.plays("Nc7").stored(Preferences::KEY), dealt);
    let left = device.send(Intent::Hidden(true)).stored(Preferences::KEY);
    assert!(
        left["lastPlayed"]["fen"]
            .as_str()
            .unwrap()
            .starts_with("r7/2Nk4/")
    );
}

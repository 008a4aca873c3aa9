//! The board screen: what each mode deals, what is saved, and what scripts are told.

use serde_json::json;
use triptych::{
    app::{
        chess::{
            Halt, forget_collection,
            play::{Completion, Intent, Message, Request, Standing},
        },
        failure::WorkerFailure,
        saves::Fault,
    },
    chess::{
        Feedback,
        library::{LibraryError, query::Filter},
        play::{Action, Note, Outcome, Prompt},
        verdict::Proof,
    },
    common::database::DatabaseError,
    i18n::Words,
};

use crate::{
    device::{DAY, Device, MINUTE},
    support::rulings,
};

#[test]
fn a_first_board_asks_nothing_of_the_worker() {
    for route in ["rulings", "rated", "themes/fork", "daily"] {
        let mut device = Device::new();
        assert!(device.open(route).play.session().is_some());
        assert!(
            device
                .requests
                .iter()
                .all(|it| matches!(it, Request::LookUp(_)))
        );
        assert_eq!(device.settle().requests.last(), Some(&Request::WarmUp));
    }
}

#[test]
fn scripts_hear_of_the_load_each_move_each_hint_and_the_solve() {
    let mut device = Device::new();
    device.open("rulings").plays("e4").act(Action::Hint).solve();
    let load = device.details("puzzle:load")[0];
    assert_eq!(load["puzzle"], json!(rulings()[0]));
    assert_eq!(
        (&load["collectionId"], &load["session"]["solvedPuzzles"]),
        (&json!("rulings"), &json!([]))
    );
    assert_eq!(
        device.details("puzzle:move")[0],
        &json!({ "puzzleId": "fork", "move": "e4", "result": "incorrect", "cursor": 0 })
    );
    assert_eq!(device.details("puzzle:hint")[0]["hintType"], "text");
    assert_eq!(device.details("puzzle:complete")[0]["attempts"], 1);
    assert!(
        device
            .messages
            .last()
            .unwrap()
            .words()
            .starts_with("White knight c7 takes rook on a8. Solved.")
    );
}

#[test]
fn time_spent_hidden_or_away_is_no_part_of_a_solve() {
    let mut device = Device::new();
    device.open("rulings/two-mates").tab.wait(2000);
    device.send(Intent::Hidden(true)).tab.wait(MINUTE);
    device.send(Intent::Hidden(false)).tab.wait(3000);
    device.send(Intent::Hidden(true)).tab.wait(DAY);
    device.open("rulings").tab.wait(4000);
    assert_eq!(
        device.plays("Ra8").details("puzzle:complete")[0]["durationMs"],
        9000
    );
}

#[test]
fn a_move_that_could_not_be_checked_costs_nothing_and_can_be_played_again() {
    for reply in [
        Intent::Act(Action::Proved(Proof::Unknown)),
        Intent::SearchFailed(WorkerFailure::Crashed),
    ] {
        let mut device = Device::new();
        device
            .library
            .insert("rulings".into(), Ok(rulings()[1..].into()));
        device.open("rated").plays("Rb7").send(reply);
        assert!(matches!(
            device.play.prompt(),
            Some(Prompt::Turn(_, Note::Unproved(_)))
        ));
        assert!(device.trainer().rows().is_empty() && device.details("puzzle:move").is_empty());

        let proof = Proof::Mate(vec!["h8g8".into(), "a2a8".into()]);
        device.plays("Rb7").act(Action::Proved(proof)).plays("Ra8");
        assert!(matches!(
            device.play.standing(),
            Some(Standing::Rating(_, Some(1..)))
        ));
    }
}

#[test]
fn a_rated_puzzle_cannot_be_skipped_and_counts_once() {
    let mut device = Device::new();
    assert_eq!(
        device
            .open("rated")
            .send(Intent::Next)
            .open("rated")
            .puzzle_id(),
        "fork"
    );
    let after_miss = device.act(Action::Hint).play.standing();
    assert!(matches!(after_miss, Some(Standing::Rating(_, Some(..0)))));
    assert!(device.open("rated").send(Intent::Retry).play.has_next());
    assert_eq!(device.solve().play.standing(), after_miss);
    assert_eq!(device.open("rated").puzzle_id(), "ladder");
}

#[test]
fn a_theme_repeats_once_it_has_run_out() {
    let mut device = Device::new();
    device.open("themes/fork");
    let mut dealt = Vec::new();
    while !dealt.contains(&device.puzzle_id().to_owned()) {
        dealt.push(device.puzzle_id().to_owned());
        device.solve().send(Intent::Next);
    }
    assert_eq!(dealt[..2], ["fork", "underpromotion"]);
    assert_eq!(
        device.open("themes/pin").play.halt,
        Some(Halt::ThemeExhausted)
    );
}

#[test]
fn a_collection_follows_the_filter_and_is_finished_by_its_last_solve() {
    let mut device = Device::new();
    let filter = Filter {
        tag: Some("promotion".into()),
        ..Filter::default()
    };
    device
        .open("rulings")
        .send(Intent::SetFilter(filter))
        .send(Intent::Next);
    assert_eq!(device.puzzle_id(), "underpromotion");
    assert_eq!(
        device.send(Intent::Previous).messages.last(),
        Some(&Message::FirstOfFilter)
    );
    assert_eq!(
        device.solve().send(Intent::Next).play.completion,
        Some(Completion::Filter)
    );
    for puzzle in rulings().iter().filter(|it| it.id != "underpromotion") {
        assert_eq!(
            device.send(Intent::Pick(puzzle.id.clone())).play.completion,
            None
        );
        device.solve();
    }
    assert_eq!(device.play.completion, Some(Completion::Collection));
    assert_eq!(device.send(Intent::Retry).solve().play.completion, None);
}

#[test]
fn auto_advance_waits_for_a_player_who_looks_back() {
    let mut device = Device::new();
    device
        .open("rulings/either-capture")
        .send(Intent::SetAutoAdvance(true));
    device
        .send(Intent::Type("cxd5".into()))
        .act(Action::StepBack);
    assert_eq!(device.puzzle_id(), "either-capture");
    assert_eq!(
        device.send(Intent::Retry).solve().puzzle_id(),
        "underpromotion"
    );
}

#[test]
fn a_failure_to_deal_leaves_the_board_as_it_is() {
    let mut device = Device::new();
    device
        .open("rulings")
        .library
        .insert("rulings".into(), Err(LibraryError::Download));
    let halt = Halt::Unreadable(LibraryError::Download);
    assert_eq!(
        device.send(Intent::Next).messages.last(),
        Some(&Message::Halted(halt.clone()))
    );
    assert_eq!((device.puzzle_id(), &device.play.halt), ("fork", &None));
    assert_eq!(device.open("rulings").play.halt, Some(halt));
}

#[test]
fn an_unknown_collection_leaves_a_key_of_that_name_alone() {
    let mut device = Device::new();
    device.memory.put("other-app", "not ours");
    assert_eq!(
        device.open("other-app").sync().play.halt,
        Some(Halt::NoCollection)
    );
    assert_eq!(device.memory.values().len(), 1);
}

#[test]
fn a_full_store_is_reported_and_play_goes_on() {
    let mut device = Device::new();
    device.memory.set_quota(Some(0));
    assert_eq!(
        device
            .open("rulings")
            .solve()
            .details("puzzle:complete")
            .len(),
        1
    );
    assert!(
        device
            .requests
            .contains(&Request::ReportUnsaved(Fault::Full))
    );
}

#[test]
fn a_second_tab_follows_the_first_and_takes_over_if_that_is_closed() {
    let mut first = Device::new();
    let mut second = first.open("rulings").second_tab();
    second.open("rulings");
    first
        .solve()
        .send(Intent::Next)
        .send(Intent::Next)
        .send(Intent::Type("cxd5".into()));
    assert_eq!(second.sync().puzzle_id(), "either-capture");
    first.send(Intent::Retry).send(Intent::Type("exd5".into()));
    assert_eq!(second.sync().play.session().unwrap().outcome(), None);
    assert_eq!(
        second.settle().play.session().unwrap().outcome(),
        Some(Outcome::Solved)
    );
}

/// With reviews of `mine/ladder` and then of `rulings/fork`, which are both due.
fn with_two_reviews() -> Device {
    let mut device = Device::new();
    device.library.insert("mine".into(), Ok(rulings()));
    device
        .open("mine/ladder")
        .act(Action::Hint)
        .open("rulings/fork")
        .act(Action::Hint);
    device.tab.wait(11 * MINUTE);
    device
}

#[test]
fn no_review_is_retired_while_its_collection_cannot_be_read() {
    let mut device = with_two_reviews();
    let error = LibraryError::Database(DatabaseError::Unavailable);
    device.library.insert("mine".into(), Err(error));
    assert_eq!(device.open("review").puzzle_id(), "fork");
    assert_eq!(
        device.solve().open("review").play.halt,
        Some(Halt::Unreadable(error))
    );
    device.library.insert("mine".into(), Ok(rulings()));
    assert_eq!(device.open("review").puzzle_id(), "ladder");
}

#[test]
fn a_review_of_a_puzzle_that_has_gone_is_retired() {
    let (mut edited, mut missing, mut deleted) =
        (with_two_reviews(), with_two_reviews(), with_two_reviews());
    edited.library.insert("mine".into(), Ok(Vec::new()));
    missing.library.remove("mine");
    deleted
        .open("review")
        .tab
        .run(|cx| forget_collection(cx, "mine"));
    assert_eq!(deleted.memory.value("mine"), None);
    for mut device in [edited, missing, deleted] {
        assert_eq!(
            device.open("review").play.standing(),
            Some(Standing::Due(1))
        );
        assert_eq!(device.dashboard().totals.tries, 2);
        let halt = device.solve().send(Intent::Next).play.halt.clone().unwrap();
        assert_eq!(
            halt.words(),
            "Nothing is due. Your next review is in 1 day."
        );
    }
}

#[test]
fn a_clock_that_was_once_ahead_does_not_freeze_reviews() {
    let mut device = Device::new();
    let today = device.tab.now.wall;
    device.tab.wait(3650 * DAY);
    let mut stale = device
        .open("rulings/two-mates")
        .act(Action::Hint)
        .second_tab();
    stale.trainer();
    device.tab.now.wall = today;
    assert_eq!(device.open("review").puzzle_id(), "two-mates");
    device.solve();
    stale.sync();
    assert!(matches!(
        device.open("review").play.halt,
        Some(Halt::NothingDue { .. })
    ));
    device.tab.wait(DAY);
    assert_eq!(device.open("review").puzzle_id(), "two-mates");
}

#[test]
fn an_authors_feedback_follows_the_wrong_move_that_it_is_about() {
    let (mut device, mut puzzles) = (Device::new(), rulings());
    let moves = ["Nc7+", "Kd7", "Nb5"].map(String::from).into();
    puzzles[0].feedback.push(Feedback {
        moves,
        text: "Take the rook.".into(),
    });
    device.library.insert("rulings".into(), Ok(puzzles));
    let prompt = device
        .open("rulings")
        .plays("Nc7")
        .plays("Nb5")
        .play
        .prompt();
    assert!(
        matches!(prompt, Some(Prompt::Turn(_, Note::Feedback(text))) if text == "Take the rook.")
    );
    assert!(matches!(
        device.plays("Nd5").play.prompt(),
        Some(Prompt::Turn(_, Note::Missed(_)))
    ));
}

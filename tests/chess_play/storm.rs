//! Storm: its clock, its pace, and what it keeps.

use serde_json::json;
use triptych::{
    app::chess::{
        Halt,
        play::{self, Play},
        runs::{Cause, Intent, News, Stop, played::look_through},
    },
    chess::{
        library::LibraryError,
        play::{Action, Outcome, Preferences},
        runs::{InProgress, RunKind::Storm, Verdict},
        verdict::Proof,
    },
};

use crate::{
    device::{Device, MINUTE},
    runner::{Runner, copies},
};

fn storm(id: &str) -> Runner {
    Runner::new(Storm, copies(id, 60))
}

#[test]
fn the_clock_waits_for_the_first_move_and_then_gives_three_minutes() {
    let mut storm = storm("two-mates");
    assert_eq!(storm.wait(10 * MINUTE).run.seconds_left(), 180);
    assert_eq!(storm.solve().wait(179_999).run.seconds_left(), 1);
    assert_eq!(storm.run.ending, None);
    let ending = storm.wait(1).run.ending.unwrap();
    assert_eq!((ending.cause, ending.score.solved), (Cause::TimeUp, 1));
    assert!(storm.run.scene().legal.is_empty());
}

#[test]
fn a_move_after_the_time_is_up_does_not_count_though_the_timer_is_late() {
    let mut storm = storm("two-mates");
    storm.solve().device.tab.wait(181_000);
    assert_eq!(storm.plays("Ra8").scores()[0].solved, 1);
}

#[test]
fn combos_of_5_12_20_and_30_right_moves_add_3_5_7_and_10_seconds() {
    let mut storm = storm("two-mates");
    let mut gains = Vec::new();
    for combo in 1..=45 {
        let before = storm.run.seconds_left();
        let gain = storm.solve().run.seconds_left() - before;
        gains.extend((gain > 0).then_some((combo, gain)));
    }
    assert_eq!(gains, [(5, 3), (12, 5), (20, 7), (30, 10)]);
}

#[test]
fn a_miss_costs_ten_seconds_and_the_combo_and_goes_to_review() {
    let mut storm = storm("fork");
    storm.solve().solve().plays("e4");
    assert_eq!((storm.run.seconds_left(), storm.run.run.combo), (170, 0));
    assert_eq!(
        (storm.puzzle_id(), storm.run.news),
        ("p3", Some(News::Missed))
    );
    assert_eq!(storm.reviews(), ["p2"]);
    // The fifth move of the new combo is the first of a puzzle.
    assert_eq!(storm.solve().solve().plays("Nc7").run.seconds_left(), 173);
    assert_eq!(storm.device.dashboard().totals.rated_between(), None);
    assert_eq!(
        storm.device.stored("rulings")["solvedPuzzles"],
        json!(["p0", "p1", "p3", "p4"])
    );
}

#[test]
fn a_miss_with_under_ten_seconds_left_ends_the_run() {
    let mut storm = storm("fork");
    storm.solve().wait(172_000).plays("e4");
    assert_eq!(storm.run.ending.unwrap().cause, Cause::TimeUp);
    assert_eq!(storm.verdicts(), [Verdict::Solved, Verdict::Missed]);
}

#[test]
fn the_next_puzzle_is_up_with_the_last_move_and_a_wait_for_the_library_is_free() {
    let mut storm = storm("two-mates");
    storm.is_library_slow = true;
    for next in ["p1", "p2", "p3"] {
        assert_eq!(storm.solve().puzzle_id(), next);
    }
    assert!(!storm.solve().wait(MINUTE).run.is_in_play());
    let lookup = storm.device.look_up(storm.unanswered.take().unwrap());
    assert_eq!(storm.send(Intent::LookedUp(lookup)).puzzle_id(), "p4");
    assert_eq!(storm.run.seconds_left(), 180);
}

#[test]
fn a_move_can_be_made_during_the_reply() {
    let mut storm = storm("fork");
    assert!(storm.plays("Nc7").run.scene().astray);
    assert_eq!(storm.plays("Nxa8").puzzle_id(), "p1");
    assert!(!storm.plays("Nc7").wait(200).run.scene().legal.is_empty());
}

#[test]
fn a_line_that_ends_on_a_reply_is_solved_by_the_players_move() {
    assert_eq!(storm("either-capture").plays("exd5").puzzle_id(), "p1");
}

#[test]
fn another_mate_counts_and_the_clock_stops_while_it_is_checked() {
    let mut storm = storm("ladder");
    storm.solve().plays("Rb7").wait(3000);
    let proof = Proof::Mate(vec!["h8g8".into(), "a2a8".into()]);
    storm.send(Intent::Act(Action::Proved(proof))).plays("Ra8");
    assert_eq!((storm.puzzle_id(), storm.run.seconds_left()), ("p2", 180));
}

#[test]
fn no_help_is_given() {
    let mut storm = storm("fork");
    storm
        .send(Intent::Act(Action::Hint))
        .send(Intent::Act(Action::ShowSolution))
        .send(Intent::Skip);
    assert_eq!((storm.puzzle_id(), storm.run.scene().hinted), ("p0", None));
    assert_eq!(storm.run.session().unwrap().first_try(), None);
}

#[test]
fn each_draw_is_harder_and_never_below_the_puzzle_before() {
    let mut storm = storm("two-mates");
    storm.solve_many(20);
    for (index, pair) in storm.draws.windows(2).enumerate() {
        assert!(pair[1].rating > pair[0].rating && !pair[1].imported);
        assert_eq!(usize::from(pair[1].floor), 500 + 10 * index);
    }
}

#[test]
fn imported_puzzles_take_part_from_when_the_player_asks() {
    let mut storm = storm("fork");
    (storm.device.memory).put(Preferences::KEY, r#"{"trainOnImported":true}"#);
    storm.sync().draws.clear();
    storm.send(Intent::SourcesChanged);
    assert_eq!(
        (storm.draws[0].rating, storm.draws[0].imported),
        (500, true)
    );
}

#[test]
fn the_puzzle_that_waits_in_rated_is_not_dealt() {
    let mut device = Device::new();
    assert_eq!(device.open("rated").puzzle_id(), "fork");
    assert_eq!(Runner::on(device, Storm).puzzle_id(), "ladder");
}

#[test]
fn a_restart_carries_on_mid_puzzle_with_the_clock_where_it_was_left() {
    let mut storm = storm("fork");
    storm.solve().plays("e4").plays("Nc7").wait(20_000);
    storm.send(Intent::Hidden(true)).wait(60 * MINUTE).restart();
    assert_eq!((storm.puzzle_id(), storm.run.seconds_left()), ("p2", 150));
    assert_eq!(storm.plays("Nxa8").run.run.count(Verdict::Solved), 2);
}

#[test]
fn a_page_killed_at_any_write_of_the_end_scores_the_run_once() {
    for writes in 0..3 {
        let mut storm = storm("two-mates");
        storm.solve().device.memory.kill_after(writes);
        storm.wait(3 * MINUTE).restart().wait(3 * MINUTE);
        assert_eq!(storm.scores().len(), 1, "after {writes} writes");
    }
}

#[test]
fn a_second_tab_shares_the_run_and_its_end() {
    let mut first = storm("fork");
    let mut second = first.second_tab();
    first
        .solve()
        .plays("Nc7")
        .wait(5000)
        .send(Intent::Hidden(true));
    // It has not heard yet, so this move was meant for another board.
    assert_eq!(second.plays("e4").run.run.count(Verdict::Missed), 0);
    assert_eq!((second.puzzle_id(), second.run.seconds_left()), ("p1", 175));
    second.plays("Nxa8").send(Intent::End);
    assert_eq!(first.sync().run.ending.unwrap().score.solved, 2);
    assert_eq!(first.wait(5 * MINUTE).scores().len(), 1);
    assert_eq!(
        first.device.stored(InProgress::KEY)["runs"][0]["run"],
        json!(null)
    );
}

#[test]
fn a_best_has_to_be_beaten_and_the_next_run_has_other_puzzles() {
    let mut storm = storm("two-mates");
    let mut bests = Vec::new();
    for (solves, first) in [(2, "p0"), (2, "p3"), (3, "p0"), (1, "p3")] {
        assert_eq!(storm.puzzle_id(), first);
        storm.solve_many(solves);
        bests.push(storm.send(Intent::End).run.ending.unwrap().is_best);
        storm.send(Intent::Open);
    }
    assert_eq!(bests, [false, false, true, false]);
    assert_eq!(storm.restart().run.best.unwrap().solved, 3);
}

#[test]
fn a_library_that_cannot_be_read_holds_the_run_and_one_that_runs_out_ends_it() {
    let mut storm = Runner::new(Storm, copies("two-mates", 6));
    let puzzles = (storm.device.library).insert("rulings".into(), Err(LibraryError::Download));
    storm.solve_many(4);
    assert_eq!(
        storm.wait(10 * MINUTE).run.stop,
        Some(Stop::Unreadable(LibraryError::Download))
    );
    storm
        .device
        .library
        .insert("rulings".into(), puzzles.unwrap());
    let ending = storm.send(Intent::Open).solve().solve().run.ending.unwrap();
    assert_eq!(
        (ending.cause, ending.score.solved),
        (Cause::OutOfPuzzles, 6)
    );
    assert_eq!(storm.send(Intent::Open).puzzle_id(), "p0");
    assert_eq!(
        Runner::new(Storm, Vec::new()).run.stop,
        Some(Stop::NoPuzzles)
    );
}

#[test]
fn scripts_hear_of_each_puzzle() {
    let mut storm = storm("two-mates");
    storm.solve().plays("Ra2");
    let count = |name| storm.device.details(name).len();
    assert_eq!(
        ["puzzle:load", "puzzle:move", "puzzle:complete"].map(count),
        [3, 2, 1]
    );
}

#[test]
fn the_look_through_opens_a_solved_puzzle_at_its_end_and_a_missed_one_to_try_again() {
    let mut storm = storm("fork");
    let played = storm
        .solve()
        .plays("e4")
        .solve()
        .solve()
        .send(Intent::End)
        .played();
    let device = &mut storm.device;
    device
        .library
        .get_mut("rulings")
        .unwrap()
        .as_mut()
        .unwrap()
        .remove(2);
    device.play = Play::new(look_through(
        played,
        "play/storm/puzzles".into(),
        String::new(),
        String::new(),
    ));
    let outcome = |device: &Device| device.play.session().unwrap().outcome();
    assert_eq!(
        outcome(device.send(play::Intent::Open(Some("2".into())))),
        None
    );
    assert_eq!(
        outcome(device.send(play::Intent::Previous)),
        Some(Outcome::Solved)
    );
    assert_eq!(
        device
            .send(play::Intent::Next)
            .send(play::Intent::Next)
            .puzzle_id(),
        "p3"
    );
    assert!(!device.play.has_next());
    device.send(play::Intent::Open(Some("3".into())));
    assert_eq!(
        device.messages.last(),
        Some(&play::Message::Halted(Halt::PuzzleGone))
    );
}

//! Records, bests and the archive.

use serde_json::json;
use triptych::{
    common::document::Document,
    sudoku::{
        Level,
        play::{
            Action, Archive, Bests, Comparison, History, Mark, Order, Origin, Record, SortBy,
            Totals,
        },
    },
};

use crate::player::{Player, SESSION, altered, json, whole};

pub const HISTORY: &str = include_str!("../fixtures/sudoku/history.json");
pub const ARCHIVE: &str = include_str!("../fixtures/sudoku/archive.json");

fn finish(mut player: Player, millis: u64, history: &History, archive: &Archive) -> Record {
    player.wait(millis);
    player.solve_from(0);
    history.record_due(&player.game, archive).unwrap()
}

fn flags(record: &Record) -> (bool, bool) {
    (record.best.fastest_time, record.best.fewest_errors)
}

#[test]
fn a_finished_game_is_due_exactly_one_record() {
    let (mut player, mut history, archive) =
        (Player::new(), History::default(), Archive::default());
    assert_eq!(history.record_due(&player.game, &archive), None);
    player.enter(0, 3);
    player.select(1);
    player.wait(7000);
    player.solve_from(0);
    let record = history.record_due(&player.game, &archive).unwrap();
    assert_eq!(
        (record.time, record.errors, record.completed_at),
        (7000, 1, player.now.wall)
    );
    assert_eq!(
        (flags(&record), record.clues()),
        ((true, true), Some(player.game.puzzle().clues))
    );
    history.add(vec![record]);
    player.reload();
    assert_eq!(
        whole::<History>(&history.encode()).record_due(&player.game, &archive),
        None
    );
}

#[test]
fn each_best_is_judged_alone_within_its_level_and_the_archive_counts() {
    let (history, none) = (whole(HISTORY), Archive::default());
    assert_eq!(
        flags(&finish(Player::new(), 200_000, &history, &none)),
        (false, true)
    );
    assert_eq!(
        flags(&finish(Player::new(), 100_000, &history, &none)),
        (true, true)
    );
    assert_eq!(
        flags(&finish(Player::new(), 100_000, &history, &whole(ARCHIVE))),
        (false, false)
    );
}

#[test]
fn a_replay_or_a_helped_game_is_marked_and_sets_no_best() {
    let helped = |action| {
        let mut player = Player::new();
        player.act(action);
        player.reload();
        player
    };
    let replay = Player::starting(
        Origin {
            replay: true,
            ..Origin::default()
        },
        0,
    );
    let games = [
        (replay, Mark::Replay),
        (helped(Action::Check), Mark::Check),
        (helped(Action::SeeHint(vec![])), Mark::Hints),
    ];
    for (player, mark) in games {
        let (mut history, archive) = (History::default(), Archive::default());
        let record = finish(player, 1000, &history, &archive);
        assert_eq!(
            (flags(&record), record.mark()),
            ((false, false), Some(mark))
        );
        history.add(vec![record]);
        assert_eq!(
            whole::<History>(&history.encode()).bests(Level::EASIEST, &archive),
            None
        );
    }
}

#[test]
fn records_sort_filter_and_sum_up() {
    let history: History = whole(HISTORY);
    let times = |level, by, order| -> Vec<_> {
        history
            .sorted(level, by, order)
            .iter()
            .map(|record| record.time / 100_000)
            .collect()
    };
    assert_eq!(times(None, SortBy::Date, Order::Descending), [7, 2, 3]);
    assert_eq!(times(None, SortBy::Time, Order::Ascending), [2, 3, 7]);
    assert_eq!(times(None, SortBy::Errors, Order::Descending), [2, 3, 7]);
    assert_eq!(times(None, SortBy::Difficulty, Order::Ascending), [3, 2, 7]);
    assert_eq!(times(Level::new(5), SortBy::Date, Order::Ascending), [7]);
    let stats = history.statistics(Level::new(1), &Archive::default(), Totals::default());
    assert_eq!((stats.games, stats.best_time), (2, Some(200_000)));
    assert_eq!(
        (stats.average_time, stats.average_errors),
        (Some(250_000), Some(2.0))
    );
}

#[test]
fn archiving_the_oldest_keeps_their_bests() {
    let (mut history, mut archive) = (whole::<History>(HISTORY), Archive::default());
    let before = history.bests(Level::EASIEST, &archive);
    let oldest = history.older_than_newest(1);
    archive.queue(&oldest);
    history.remove(&oldest.ids());
    let mut archive: Archive = whole(&archive.encode());
    assert_eq!((history.records().len(), archive.waiting()), (1, &oldest));
    let other_tab = archive.clone();
    archive.stored(&oldest);
    archive.merge(other_tab);
    assert_eq!(archive.waiting(), &History::default());
    assert_eq!(history.bests(Level::EASIEST, &archive), before);
}

#[test]
fn archiving_leaves_the_statistics_as_they_were() {
    let (mut history, mut archive) = (whole::<History>(HISTORY), Archive::default());
    let before = history.statistics(None, &archive, Totals::default());
    let oldest = history.older_than_newest(1);
    archive.stored(&oldest);
    history.remove(&oldest.ids());
    let archived = oldest.at(None).fold(Totals::default(), Totals::with);
    assert_eq!(history.statistics(None, &archive, archived), before);
}

#[test]
fn a_record_keeps_the_id_that_its_puzzle_came_with_and_can_still_be_replayed() {
    let game = whole(&altered(SESSION, "/puzzle/puzzleId", json!("puzzle-7")));
    let player = Player {
        game,
        ..Player::new()
    };
    let (clues, mut history) = (player.game.puzzle().clues, History::default());
    history.add(vec![finish(player, 0, &history, &Archive::default())]);
    let history: History = whole(&history.encode());
    let record = &history.records()[0];
    assert_eq!(
        (record.puzzle_id.as_str(), record.clues()),
        ("puzzle-7", Some(clues))
    );
}

#[test]
fn an_earlier_game_with_the_same_puzzle_and_time_is_not_taken_for_this_one() {
    let (mut history, archive) = (History::default(), Archive::default());
    let mut earlier = finish(
        Player::starting(Origin::default(), 1),
        5000,
        &history,
        &archive,
    );
    earlier.completed_at.0 -= 86_400_000;
    history.add(vec![earlier]);
    let tie = finish(Player::new(), 5000, &history, &archive);
    assert_eq!(flags(&tie), (false, false));
}

#[test]
fn unknown_fields_of_a_record_survive_a_save() {
    let mut documented = json(HISTORY);
    documented[0]["later"] = json!(1);
    documented[0]["isPersonalBest"]["longestStreak"] = json!(true);
    let saved = json(&whole::<History>(&documented.to_string()).encode());
    assert_eq!(saved[0], documented[0]);
}

#[test]
fn a_bad_record_does_not_cost_the_others() {
    for (field, value) in [
        ("recordId", json!("record-1")),
        ("completedAt", json!("yesterday")),
        ("totalTime", json!(-1)),
        ("errorCount", json!(0.5)),
        ("difficultyLevel", json!(11)),
        ("puzzleId", json!("")),
        ("isPersonalBest", json!(true)),
    ] {
        let decoded = History::decode(&altered(HISTORY, &format!("/1/{field}"), value)).unwrap();
        assert_eq!(decoded.value.records().len(), 2, "{field}");
        assert!(decoded.damage.unwrap().contains(field));
    }
}

#[test]
fn a_bad_queue_does_not_cost_the_archived_bests() {
    let decoded = Archive::decode(&altered(ARCHIVE, "/waiting", json!(3))).unwrap();
    assert!(decoded.damage.is_some());
    assert_eq!(decoded.value, whole(ARCHIVE));
}

#[test]
fn of_two_records_with_one_id_the_first_stays_and_all_are_in_order_of_date() {
    let sample = whole::<History>(HISTORY).records()[0].clone();
    let record = |number: i64, errors| {
        let mut record = sample.clone();
        (record.id, record.errors) = (format!("game-{number}"), errors);
        record.completed_at.0 = number;
        record
    };
    let mut history = History::default();
    history.add((0..40).rev().map(|number| record(number, 0)).collect());
    history.add(
        (20..60)
            .chain(50..60)
            .map(|number| record(number, 1))
            .collect(),
    );
    history.remove(&["game-59".into(), "absent".into(), "game-0".into()]);
    let expected: Vec<_> = (1..59)
        .map(|number| record(number, u32::from(number >= 40)))
        .collect();
    assert_eq!(history.records(), expected);
}

#[test]
fn a_solved_puzzle_is_known_by_its_clues_however_blanks_are_written() {
    let clues = Player::new().game.puzzle().clues;
    let (dots, zeros) = (clues.to_string(), clues.to_string().replace('.', "0"));
    for (id, level) in [
        (dots.as_str(), Level::new(5)),
        (zeros.as_str(), Level::new(5)),
        (&zeros[..80], None),
        (zeros.replace('3', ".").as_str(), None),
    ] {
        let history: History = whole(&altered(HISTORY, "/2/puzzleId", json!(id)));
        assert_eq!(
            history.first_solve(&clues).map(|it| it.level),
            level,
            "{id}"
        );
    }
}

#[test]
fn histories_merge_without_repeats() {
    let all: History = whole(HISTORY);
    let mut some = all.older_than_newest(1);
    some.merge(all.clone());
    assert_eq!(some, all);
}

#[test]
fn a_win_is_compared_with_the_earlier_ones_at_its_level() {
    let (mut history, archive) = (History::default(), Archive::default());
    let mut win = |number: u32, seconds: u64, is_helped: bool| {
        let mut player = Player::starting(Origin::default(), number);
        player.now.wall.0 += i64::from(number) * 1_000_000;
        if is_helped {
            player.act(Action::Check);
        }
        let record = finish(player, seconds * 1000, &history, &archive);
        history.add(vec![record.clone()]);
        (history.compare(&record, None).unwrap(), record)
    };
    let (comparison, first) = win(1, 100, false);
    assert_eq!(comparison, Comparison::First);
    assert_eq!(win(2, 140, false).0, Comparison::TrailsAverage(40_000));
    assert_eq!(win(3, 120, false).0, Comparison::MatchesAverage);
    assert_eq!(win(4, 50, true).0, Comparison::BeatsAverage(70_000));
    assert_eq!(win(5, 90, false).0, Comparison::BeatsBest(10_000));
    assert_eq!(history.compare(&first, None), Some(Comparison::First));
    let archived = Bests {
        level: first.level,
        time: 60_000,
        errors: 0,
    };
    assert_eq!(history.compare(&first, Some(archived)), None);
}

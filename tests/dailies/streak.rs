use proptest::{prelude::*, test_runner::RngSeed};
use triptych::{
    app::daily::{DailyLog, Event, Game, LocalTime, Rescue, Stage, Streak},
    common::document::{DecodeError, Document},
};

use crate::{WON, day, local, note};

const SAMPLE: &str = include_str!("../fixtures/common/daily-v1.json");

/// A log in which that day's puzzle was won at each moment, by each game in turn.
fn wins(moments: &[LocalTime]) -> DailyLog {
    let mut log = DailyLog::default();
    for (&now, &game) in moments.iter().zip(Game::ALL.iter().cycle()) {
        note(&mut log, game, now.day(), WON, now);
    }
    log
}

#[test]
fn any_game_keeps_the_streak_and_a_day_counts_once() {
    let clocks = ["01T09:00", "02T09:00", "02T10:00", "03T09:00"];
    let log = wins(&clocks.map(|clock| local(&format!("2026-03-{clock}"), 0)));
    let expected = Streak {
        current: 3,
        best: 3,
        kept_today: true,
        rescue: None,
    };
    assert_eq!(log.streak(local("2026-03-03T12:00", 0)), expected);
}

#[test]
fn a_streak_lasts_through_the_next_day_and_no_longer() {
    let log = wins(&[local("2026-03-01T00:01", 0)]);
    let next_night = log.streak(local("2026-03-02T23:59", 0));
    assert_eq!((next_night.current, next_night.kept_today), (1, false));
    let after = log.streak(local("2026-03-03T00:00", 0));
    assert_eq!((after.current, after.best), (0, 1));
}

#[test]
fn daylight_saving_breaks_no_streak() {
    let spring = wins(&[local("2026-03-28T23:59", 1), local("2026-03-29T23:59", 2)]);
    assert_eq!(spring.streak(local("2026-03-30T00:01", 2)).current, 2);
    let autumn = wins(&[local("2026-10-24T00:01", 2), local("2026-10-25T23:59", 1)]);
    assert_eq!(autumn.streak(local("2026-10-26T23:59", 1)).current, 2);
}

#[test]
fn daylight_saving_forgives_no_missed_day() {
    let (saturday, monday) = (local("2026-03-28T12:00", 1), local("2026-03-30T00:30", 2));
    assert_eq!(wins(&[saturday]).streak(monday).current, 0);
    assert_eq!(wins(&[saturday, monday]).streak(monday).current, 1);
}

#[test]
fn a_win_under_a_clock_set_far_ahead_freezes_nothing() {
    let mut log = wins(&[local("2026-03-01T09:00", 0), local("2036-03-01T09:00", 0)]);
    let next_day = local("2026-03-02T09:00", 0);
    note(&mut log, Game::Chess, next_day.day(), WON, next_day);
    assert_eq!(log.streak(next_day).current, 2);
    assert_eq!(log.streak(local("2026-03-04T09:00", 0)).current, 0);
}

#[test]
fn todays_puzzle_won_under_a_wrong_clock_counts_once_it_is_opened_under_the_right_one() {
    let (mut log, now) = (DailyLog::default(), local("2026-03-01T09:00", 0));
    note(
        &mut log,
        Game::Chess,
        now.day(),
        WON,
        local("2036-03-01T09:00", 0),
    );
    note(&mut log, Game::Chess, now.day(), Event::Started, now);
    assert_eq!(log.streak(now).current, 1);
}

#[test]
fn after_midnight_a_streak_that_yesterdays_daily_can_save_is_shown() {
    let mut log = wins(&[local("2026-03-01T09:00", 0), local("2026-03-02T09:00", 0)]);
    let (game, day) = (Game::OneLine, day("2026-03-03"));
    note(
        &mut log,
        game,
        day,
        Event::Started,
        local("2026-03-03T23:50", 0),
    );
    let now = local("2026-03-04T00:10", 0);
    let rescue = Some(Rescue { game, day, days: 2 });
    assert_eq!(log.streak(now).rescue, rescue);
    assert_eq!(log.streak(local("2026-03-05T00:10", 0)).rescue, None);

    note(&mut log, Game::Chess, now.day(), WON, now);
    assert_eq!(log.streak(now).rescue, rescue);
    note(&mut log, game, day, WON, now);
    assert_eq!((log.streak(now).current, log.streak(now).rescue), (4, None));
}

#[test]
fn a_daily_begun_after_its_day_saves_no_streak() {
    let (mut log, now) = (
        wins(&[local("2026-03-01T09:00", 0)]),
        local("2026-03-03T00:10", 0),
    );
    note(
        &mut log,
        Game::Chess,
        day("2026-03-02"),
        Event::Started,
        now,
    );
    assert_eq!(log.streak(now).rescue, None);
}

#[test]
fn a_date_lost_to_the_date_line_breaks_no_streak() {
    let los_angeles = local("2026-12-01T21:00", -8);
    let sydney = local("2026-12-03T09:00", 11);
    assert_eq!(wins(&[los_angeles]).streak(sydney).current, 1);
    assert_eq!(wins(&[los_angeles, sydney]).streak(sydney).current, 2);
}

#[test]
fn flying_back_into_yesterday_breaks_no_streak() {
    let log = wins(&[local("2026-12-02T09:00", 13), local("2026-12-03T09:00", 13)]);
    assert_eq!(log.streak(local("2026-12-02T20:00", -10)).current, 2);
}

#[test]
fn travel_does_not_excuse_a_day_that_was_really_missed() {
    let paris = local("2026-12-03T12:00", 1);
    let log = wins(&[local("2026-12-01T12:00", 0), paris]);
    assert_eq!(log.streak(paris).current, 1);
}

#[test]
fn a_puzzle_begun_on_its_day_may_be_won_after_midnight() {
    let (mut log, first) = (DailyLog::default(), day("2026-03-01"));
    let after_midnight = local("2026-03-02T00:20", 0);
    note(
        &mut log,
        Game::Sudoku,
        first,
        Event::Started,
        local("2026-03-01T23:50", 0),
    );
    note(&mut log, Game::Sudoku, first, WON, after_midnight);
    assert_eq!(log.streak(after_midnight).current, 1);
}

#[test]
fn an_earlier_day_is_marked_won_but_mends_no_streak() {
    let now = local("2026-03-03T09:00", 0);
    let mut log = wins(&[local("2026-03-01T09:00", 0), now]);
    note(&mut log, Game::Chess, day("2026-03-02"), WON, now);
    assert_eq!(
        log.record(Game::Chess, day("2026-03-02")).unwrap().stage,
        Stage::Won
    );
    assert_eq!(log.streak(now).current, 1);
}

#[test]
fn playing_a_won_daily_again_changes_nothing() {
    let mut log = wins(&[local("2026-03-01T09:00", 0)]);
    let before = log.clone();
    for stage in [Event::Started, WON] {
        note(
            &mut log,
            Game::Sudoku,
            day("2026-03-01"),
            stage,
            local("2026-03-09T09:00", 0),
        );
    }
    assert_eq!(log, before);
}

#[test]
fn two_tabs_merge_into_one_streak_in_either_order() {
    let (first, second) = (local("2026-03-01T09:00", 0), local("2026-03-02T09:00", 0));
    let (mut one, mut other) = (wins(&[first]), wins(&[second]));
    note(&mut other, Game::Sudoku, first.day(), Event::Started, first);
    let unmerged = one.clone();
    one.merge(other.clone());
    other.merge(unmerged);
    assert_eq!(one, other);
    assert_eq!(one.streak(second).current, 2);
}

#[test]
fn the_first_format_still_opens() {
    let log = DailyLog::decode(SAMPLE).unwrap().value;
    assert_eq!(log.streak(local("2026-12-25T09:00", 1)).current, 2);
    assert_eq!(
        log.record(Game::Sudoku, day("2026-12-25")).unwrap().stage,
        Stage::Started
    );
    assert_eq!(DailyLog::decode(&log.encode()).unwrap().value, log);
}

#[test]
fn a_bad_entry_is_left_out_and_unknown_fields_survive() {
    let text = SAMPLE
        .replace("\"chess\"", "\"draughts\"")
        .replace("\"sudoku\"", "\"sudoku\", \"mood\": 3")
        .replace("\"version\": 1", "\"later\": true");
    let decoded = DailyLog::decode(&text).unwrap();
    assert!(decoded.damage.unwrap().contains("game"));
    let saved = decoded.value.encode();
    assert!(saved.contains("\"mood\":3") && saved.contains("\"later\":true"));
}

#[test]
fn a_newer_log_is_refused() {
    assert_eq!(
        DailyLog::decode(r#"{"version":2}"#),
        Err(DecodeError::Newer(2))
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(8), ..Default::default() })]

    #[test]
    fn whatever_is_read_from_a_mangled_log_can_be_saved_again(
        at in 0..SAMPLE.len(),
        patch in "[0-9e\"{},:-]{0,12}",
    ) {
        let text = [&SAMPLE[..at], &patch, &SAMPLE[at + 1..]].concat();
        if let Ok(decoded) = DailyLog::decode(&text) {
            prop_assert!(decoded.value.streak(local("2026-12-25T09:00", 1)).best <= 3);
            let again = DailyLog::decode(&decoded.value.encode()).unwrap();
            prop_assert_eq!((again.value, again.damage), (decoded.value, None));
        }
    }
}

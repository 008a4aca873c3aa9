//! What a win is compared with, and a newcomer's first steps.

use triptych::{
    app::one_line::{
        campaign::CampaignLevel,
        first_steps::FirstStep,
        play::{Intent, Scoring},
    },
    common::{document::Document, time::Timestamp},
    i18n::Words,
    one_line::{
        Point,
        campaign::CHAPTERS,
        play::{Action, Comparison, Results, Tally},
    },
};

use crate::{
    branches::campaign,
    screen::{Screen, levels_of, two_dots},
    tab::{Memory, Tab},
};

/// Wins the level whose dots are at `y`, after so many misses, and says how that compares.
fn win(memory: &Memory, y: f64, misses: usize, scoring: impl Scoring + 'static) -> String {
    let mut screen = Screen::open(memory, two_dots(y).into(), scoring);
    (0..misses).for_each(|_| screen.draw(50.));
    screen.win();
    screen.play.comparison().unwrap().words()
}

#[test]
fn a_new_level_is_compared_with_earlier_ones_and_a_replay_with_its_own_best() {
    let memory = Memory::default();
    let said = [
        (10., 3),
        (20., 0),
        (30., 0),
        (10., 1),
        (10., 1),
        (10., 2),
        (40., 0),
        (50., 4),
    ]
    .map(|(y, misses)| win(&memory, y, misses, CampaignLevel(1)));
    assert_eq!(
        said,
        [
            "That is the result to beat on this level.",
            "Under your average of 4 tries at this difficulty.",
            "2 levels in a row at the first try, with no hints.",
            "A new best here. It was 4 tries, no hints.",
            "That equals your best here.",
            "Your best here is 2 tries, no hints.",
            "3 levels in a row at the first try, with no hints.",
            "You average 1.8 tries at this difficulty.",
        ]
    );
}

#[test]
fn a_daily_is_compared_once_and_by_the_tries_of_all_its_visits() {
    let memory = Memory::default();
    win(&memory, 10., 0, CampaignLevel(1));
    Screen::daily(&memory).draw(50.);
    let mut screen = Screen::daily(&memory);
    screen.win();
    assert_eq!(
        screen.play.comparison(),
        Some(Comparison::Average(1.0, false))
    );
    screen.send(Intent::Act(vec![Action::Restart]));
    screen.win();
    assert_eq!(screen.play.comparison(), None);
}

#[test]
fn results_unite_without_repeats_and_keep_only_the_latest() {
    let sample = include_str!("../fixtures/one-line/results-v1.json");
    let saved = Results::decode(sample).unwrap().value;
    let json = |text: &str| text.parse::<serde_json::Value>().unwrap();
    assert_eq!(json(&saved.encode()), json(sample));
    let mut later = saved.clone();
    for level in 0..400 {
        later.record(level, Some(1), Tally::default(), Timestamp(0));
    }
    let expected = later.clone();
    later.merge(saved);
    later.merge(expected.clone());
    assert_eq!(later, expected);
    assert_eq!(json(&later.encode())["wins"].as_array().unwrap().len(), 300);
}

#[test]
fn a_newcomer_is_led_through_the_first_level_once() {
    let memory = Memory::default();
    let is_due = || FirstStep::is_due(1, &campaign(&mut Tab::open(&memory)).main);
    let level = levels_of(&CHAPTERS[0]).swap_remove(0);
    let mut screen = Screen::open(&memory, level.into(), CampaignLevel(1));
    assert!(is_due());
    let [start, square, end] =
        [(50., 50.), (150., 200.), (250., 350.)].map(|(x, y)| Point::new(x, y));
    for (step, action) in [
        (FirstStep::Press(start), Action::Press(1, start)),
        (FirstStep::Shape(square), Action::Drag(1, square)),
        (FirstStep::Dot(end), Action::Drag(1, end)),
        (FirstStep::Lift, Action::Lift(1)),
    ] {
        assert_eq!(FirstStep::of(screen.play.game()), Some(step));
        screen.send(Intent::Act(vec![action]));
    }
    assert!(screen.play.shows_result() && !is_due());
}

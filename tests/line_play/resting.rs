//! A line of Relaxed play, across restarts.

use triptych::{
    app::one_line::play::Intent,
    one_line::{
        Point,
        play::{Action, Lines, Phase},
    },
};

use crate::{
    boards::*,
    screen::{Screen, two_dots},
    tab::Memory,
};

fn rested(memory: &Memory) -> Screen {
    let mut screen = Screen::of(memory, &two_dots(50.));
    screen.send(Intent::ToggleRelaxed);
    screen.stroke(&resampled(
        &points(&[(50., 50.), (100., 150.), (150., 50.)]),
        0.5,
    ));
    screen
}

#[test]
fn a_resting_line_is_there_after_the_page_is_killed_and_can_be_finished() {
    let memory = Memory::default();
    rested(&memory);
    assert!(memory.value(Lines::RESTING_KEY).unwrap().len() < 300);
    assert_eq!(Screen::of(&memory, &two_dots(90.)).phase(), &Phase::Ready);

    let mut again = Screen::of(&memory, &two_dots(50.));
    assert_eq!(
        (again.phase(), again.play.game().tip()),
        (&Phase::Resting, Point::new(150., 50.))
    );
    again.stroke(&points(&[(150., 50.), (250., 50.)]));
    assert!(again.play.shows_result());
    assert_eq!(Screen::of(&memory, &two_dots(50.)).phase(), &Phase::Ready);
}

#[test]
fn restarting_and_stepping_back_are_saved_too() {
    let memory = Memory::default();
    let mut screen = rested(&memory);
    screen.send(Intent::Act(vec![Action::StepBack]));
    assert_eq!(
        Screen::of(&memory, &two_dots(50.)).line(),
        points(&[(50., 50.)])
    );
    screen.send(Intent::Act(vec![Action::Restart]));
    assert_eq!(Screen::of(&memory, &two_dots(50.)).line(), []);
}

#[test]
fn a_saved_line_that_breaks_a_rule_is_not_put_on_the_board() {
    let (memory, level) = (Memory::default(), two_dots(50.));
    let entry = format!(
        r#"{{"level":{},"changed":1,"points":"50 50 900 50"}}"#,
        level.layout_hash()
    );
    memory.put(Lines::RESTING_KEY, &format!(r#"{{"lines":[{entry}]}}"#));
    assert_eq!(Screen::of(&memory, &level).phase(), &Phase::Ready);
}

#[test]
fn only_the_latest_resting_lines_are_kept() {
    let memory = Memory::default();
    rested(&memory);
    for row in 0..Lines::MOST_RESTING {
        Screen::of(&memory, &two_dots(100. + row as f64)).draw(20.);
    }
    assert_eq!(Screen::of(&memory, &two_dots(50.)).phase(), &Phase::Ready);
    assert_eq!(
        Screen::of(&memory, &two_dots(100.)).phase(),
        &Phase::Resting
    );
}

#[test]
fn a_resting_line_outlasts_any_number_of_lines_that_are_gone() {
    let memory = Memory::default();
    rested(&memory);
    for row in 0..3 * Lines::MOST_RESTING {
        let mut screen = Screen::of(&memory, &two_dots(100. + row as f64));
        screen.draw(20.);
        screen.send(Intent::Act(vec![Action::Restart]));
    }
    assert_eq!(Screen::of(&memory, &two_dots(50.)).phase(), &Phase::Resting);
    let saved = memory.value(Lines::RESTING_KEY).unwrap();
    assert_eq!(saved.matches("points").count(), Lines::MOST_RESTING + 1);
}

#[test]
fn a_resting_line_keeps_a_second_visit_that_it_only_just_made() {
    let memory = Memory::default();
    let hub = shape(rectangle(0., 0., 300., 100.)).twice();
    let level = level([hub, dot(150., 300.)]);
    let mut screen = Screen::of(&memory, &level);
    screen.send(Intent::ToggleRelaxed);
    let out_and_in = [
        (20., 50.),
        (50., 102.6),
        (100., 103.3),
        (150., 102.6),
        (200., 50.),
    ];
    screen.stroke(&points(&out_and_in));
    let visits = |screen: &Screen| screen.play.game().judge().visits(0);
    assert_eq!(visits(&screen), 2);
    assert_eq!(visits(&Screen::of(&memory, &level)), 2);
}

#[test]
fn nothing_is_saved_of_a_line_outside_relaxed_play() {
    let memory = Memory::default();
    let mut screen = Screen::of(&memory, &two_dots(50.));
    screen.draw(50.);
    screen.send(Intent::Leave);
    assert_eq!(memory.value(Lines::RESTING_KEY), None);
}

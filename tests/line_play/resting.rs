//! A line of Relaxed play, across restarts.

use triptych::{
    app::one_line::play::Intent,
    one_line::{
        Point,
        play::{Action, Lines, Phase},
    },
};

use crate::{
    boards::{points, resampled},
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
fn nothing_is_saved_of_a_line_outside_relaxed_play() {
    let memory = Memory::default();
    let mut screen = Screen::of(&memory, &two_dots(50.));
    screen.draw(50.);
    screen.send(Intent::Leave);
    assert_eq!(memory.value(Lines::RESTING_KEY), None);
}

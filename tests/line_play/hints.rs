//! Hints give a true reason, and following one always works.

use rand::RngExt;
use triptych::{
    app::one_line::play::{HintButton, Intent},
    common::random::seeded,
    one_line::{
        Level, Point,
        advice::ReasonKind,
        campaign::Chapter,
        play::{Action, HintStage, Phase},
        solver,
    },
};

use crate::{
    boards::*,
    screen::{Screen, levels_of, rule_samples},
    tab::Memory,
};

/// A river across the board, with two dots above it and one below.
fn river() -> Level {
    let river = shape(rectangle(0., 130., 300., 190.));
    level([dot(50., 50.), dot(250., 50.), dot(150., 260.), river])
}

const ACROSS_TOO_SOON: [(f64, f64); 3] = [(50., 50.), (50., 260.), (150., 260.)];

fn screen(level: &Level, is_relaxed: bool) -> Screen {
    let mut screen = Screen::of(&Memory::default(), level);
    if is_relaxed {
        screen.send(Intent::ToggleRelaxed);
    }
    screen
}

fn trace(screen: &mut Screen) {
    let route = screen.play.hint().unwrap().route.clone();
    screen.stroke(&resampled(&route, 6.0));
}

#[test]
fn the_first_hint_says_why_the_line_starts_where_it_does() {
    let mut screen = screen(&river(), false);
    screen.take_hint();
    assert_eq!(
        screen.caption(),
        "This room has one door, so the line must start or end here. Start at the ring."
    );
    assert!(
        screen
            .play
            .hint()
            .unwrap()
            .reason
            .as_ref()
            .unwrap()
            .elements
            .contains(&3)
    );
}

#[test]
fn the_first_hint_on_a_rule_is_about_that_rule() {
    use ReasonKind::{KeyBeforeGate, LeaveAndReturn, LowestNumberFirst, NoWayBack};
    let kinds = rule_samples()
        .into_iter()
        .map(|it| solver::hints(&it, &[]).unwrap().insight.kind);
    assert_eq!(
        Vec::from_iter(kinds),
        [LowestNumberFirst, KeyBeforeGate, LeaveAndReturn, NoWayBack]
    );
}

#[test]
fn a_lost_line_is_told_what_it_cut_off() {
    let why = |level: &Level, line: &[(f64, f64)]| {
        let why = solver::hints(level, &points(line)).unwrap().why;
        (why.kind, why.elements)
    };
    let row = level([0., 100., 200.].map(|x| shape(rectangle(x, 0., x + 100., 400.))));
    assert_eq!(
        why(&row, &[(150., 50.), (250., 50.)]),
        (ReasonKind::TwoEnds, vec![0, 2])
    );
    let goal = level([
        dot(50., 50.),
        final_shape(rectangle(200., 200., 300., 300.)),
    ]);
    assert_eq!(
        why(&goal, &[(150., 250.), (250., 250.)]),
        (ReasonKind::FinalTooSoon, vec![1])
    );
    let gate = &rule_samples()[1];
    assert_eq!(
        why(gate, &[(150., 340.), (160., 340.)]),
        (ReasonKind::KeyOutOfReach, vec![2])
    );
}

#[test]
fn a_line_that_can_still_win_is_told_of_the_trap_ahead() {
    let mut screen = screen(&river(), true);
    screen.stroke(&points(&[(50., 50.), (120., 60.)]));
    screen.take_hint();
    assert!(screen.caption().ends_with("So do not go there yet."));
    assert_eq!(screen.play.reason().unwrap().mark.unwrap().y, 130.);
}

#[test]
fn a_hint_takes_a_lost_line_back_to_where_it_can_still_win() {
    for is_relaxed in [false, true] {
        let mut screen = screen(&river(), is_relaxed);
        screen.stroke(&points(&ACROSS_TOO_SOON));
        screen.take_hint();
        assert_eq!(screen.line(), points(&ACROSS_TOO_SOON));
        screen.take_hint();
        assert!(screen.caption().ends_with("Go this way instead."));
        assert!(*screen.phase() == Phase::Resting && screen.play.game().tip().y < 130.);
        assert_eq!(
            screen.play.hint_button(),
            HintButton::Gives(HintStage::WholeLine)
        );
        trace(&mut screen);
        assert_eq!(screen.phase(), &Phase::Resting);
        assert_eq!(
            screen.play.hint_button(),
            HintButton::Gives(HintStage::Route)
        );
    }
}

#[test]
fn a_hint_never_speaks_of_a_line_that_is_gone() {
    let mut screen = screen(&river(), false);
    screen.stroke(&points(&ACROSS_TOO_SOON));
    (0..2).for_each(|_| screen.take_hint());
    screen.send(Intent::Act(vec![Action::Restart]));
    let hint = screen.play.hint().unwrap();
    assert_eq!(
        (screen.play.reason(), hint.route[0]),
        (None, Point::new(50., 50.))
    );
    assert_eq!(screen.caption(), "");
    screen.take_hint();
    assert!(screen.caption().ends_with("Set off this way."));
}

#[test]
fn the_whole_line_keeps_a_resting_line_and_wins_from_its_tip_or_its_start() {
    for from_start in [false, true] {
        let mut screen = screen(&river(), true);
        let begun = points(&[(250., 50.), (150., 60.)]);
        screen.stroke(&begun);
        (0..3).for_each(|_| screen.take_hint());
        assert_eq!(screen.line(), begun);
        match from_start {
            true => drop(screen.stroke(&screen.play.hint().unwrap().guide())),
            false => trace(&mut screen),
        }
        assert!(screen.play.shows_result());
    }
}

#[test]
fn a_hint_that_leads_back_along_the_line_erases_none_of_it() {
    let level = level([dot(100., 50.), dot(200., 50.), dot(20., 50.)]);
    let mut screen = screen(&level, true);
    screen.stroke(&points(&[(100., 50.), (270., 50.)]));
    (0..2).for_each(|_| screen.take_hint());
    trace(&mut screen);
    assert!(screen.play.game().tip().x < 150.);
    assert_eq!(screen.play.game().remaining().dots, 1);
}

#[test]
fn after_any_try_tracing_each_hint_wins() {
    let bundled = Chapter::all().map(|chapter| levels_of(chapter).swap_remove(4));
    for (level, seed) in bundled.chain(rule_samples()).zip(0_u64..) {
        let mut random = seeded(seed);
        let mut screen = screen(&level, seed.is_multiple_of(2));
        let mut line = level.solution_path[..level.solution_path.len().div_ceil(2)].to_vec();
        line.push(Point::new(
            random.random_range(0.0..300.0),
            random.random_range(0.0..400.0),
        ));
        screen.stroke(&line);
        for _ in 0..30 {
            if !screen.play.shows_result() {
                screen.take_hint();
            }
            if screen
                .play
                .hint()
                .is_some_and(|it| it.stage != HintStage::Start)
                && !screen.play.shows_result()
            {
                trace(&mut screen);
                assert!(
                    screen.play.shows_result() || *screen.phase() == Phase::Resting,
                    "{}",
                    level.name
                );
            }
        }
        assert!(screen.play.shows_result(), "{}", level.name);
    }
}

#[test]
fn a_start_that_cannot_win_is_pointed_out_after_the_try_and_is_no_hint() {
    let mut screen = screen(&river(), false);
    let effects = screen.stroke(&points(&[(150., 160.), (150., 50.)]));
    screen.answer(effects);
    assert_eq!(
        screen.caption(),
        "That line missed 3 dots.\nNo line can win from that start."
    );
    assert_eq!(
        screen.play.hopeless_start().unwrap().mark,
        Some(Point::new(150., 160.))
    );
    assert_eq!(screen.play.tally().hints, 0);

    let effects = screen.stroke(&points(&ACROSS_TOO_SOON));
    assert_eq!(screen.play.hopeless_start(), None);
    screen.answer(effects);
    assert_eq!(screen.play.hopeless_start(), None);
}

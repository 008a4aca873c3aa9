//! What playing counts towards: the campaign, Endless and the daily.

use triptych::{
    app::{
        failure::WorkerFailure,
        flow::{Cue, Effect},
        one_line::{
            NoLevel,
            campaign::{CampaignLevel, Onward, Standing},
            daily::{Daily, Intent as DailyIntent},
            endless::{Intent as RunIntent, Run},
            play::{Caption, HintButton, Intent},
        },
    },
    common::daily::Day,
    i18n::Words,
    one_line::{
        campaign::LAST_LEVEL,
        play::{Action, Endless, HintStage},
    },
};

use crate::{
    boards::{level, points, rectangle, shape},
    branches::campaign,
    screen::{Screen, two_dots},
    tab::{Memory, START, Tab},
};

#[test]
fn a_clean_daily_is_a_first_try_with_no_hints() {
    let mut screen = Screen::daily(&Memory::default());
    screen.win();
    assert_eq!(screen.shared_text(), "Solved · first try, no hints");
}

#[test]
fn a_daily_remembers_misses_and_hints_across_restarts() {
    let memory = Memory::default();
    let mut first = Screen::daily(&memory);
    first.draw(50.);
    first.take_hint();
    let mut second = Screen::daily(&memory);
    second.win();
    assert_eq!(second.shared_text(), "Solved · 2 tries, 1 hint");
}

#[test]
fn a_resting_line_that_is_restarted_is_a_try_and_one_that_is_left_goes_on() {
    let memory = Memory::default();
    let mut first = Screen::daily(&memory);
    first.send(Intent::ToggleRelaxed);
    first.draw(50.);
    first.send(Intent::Act(vec![Action::Restart]));
    first.draw(50.);
    first.send(Intent::Leave);
    first.send(Intent::Leave);
    let mut second = Screen::daily(&memory);
    second.stroke(&points(&[(100., 50.), (250., 50.)]));
    assert_eq!(second.shared_text(), "Solved · 2 tries, no hints");
}

#[test]
fn a_daily_says_that_its_solution_was_shown() {
    let memory = Memory::default();
    let mut first = Screen::daily(&memory);
    (0..3).for_each(|_| first.take_hint());
    let mut second = Screen::daily(&memory);
    second.win();
    assert_eq!(second.shared_text(), "Solved · solution shown");
}

#[test]
fn a_solved_daily_opens_on_its_result_which_no_replay_changes() {
    let memory = Memory::default();
    let mut first = Screen::daily(&memory);
    first.draw(50.);
    first.win();
    let mut again = Screen::daily(&memory);
    assert!(again.play.shows_result());
    again.send(Intent::Act(vec![Action::Restart]));
    assert!(!again.play.shows_result());
    again.take_hint();
    again.win();
    assert_eq!(again.shared_text(), "Solved · 2 tries, no hints");
}

#[test]
fn a_hint_that_never_came_is_not_counted() {
    let mut screen = Screen::daily(&Memory::default());
    screen.send(Intent::AskForHint);
    assert_eq!(screen.play.hint_button(), HintButton::Waiting);
    let effects = screen.send(Intent::HintsFound(Err(WorkerFailure::Crashed)));
    assert!(matches!(effects[..], [Effect::Warn(_)]));
    assert_eq!(
        screen.play.hint_button(),
        HintButton::Gives(HintStage::Start)
    );
    screen.send(Intent::AskForHint);
    screen.send(Intent::HintsFound(Ok(None)));
    assert_eq!(screen.play.caption(), Some(Caption::NoHint));
    screen.win();
    assert_eq!(screen.shared_text(), "Solved · first try, no hints");
}

#[test]
fn a_daily_from_the_future_is_not_made() {
    let (mut tab, mut daily) = (Tab::open(&Memory::default()), Daily::Making);
    let effects = tab.send(
        &mut daily,
        DailyIntent::Open(Day::at(START, 0).plus_days(1)),
    );
    assert!(effects.is_empty() && daily == Daily::TooEarly);
}

#[test]
fn a_campaign_win_opens_the_next_level() {
    let mut screen = Screen::open(&Memory::default(), two_dots(50.).into(), CampaignLevel(1));
    let standing = |it: &mut Screen| Standing::of(&campaign(&mut it.tab));
    assert_eq!(standing(&mut screen), Standing::New);
    screen.draw(50.);
    assert_eq!(standing(&mut screen), Standing::At(1));
    screen.win();
    assert_eq!(standing(&mut screen), Standing::At(2));
    assert_eq!(screen.play.tally().words(), "2 tries, no hints");
    let onward = [1, 12, LAST_LEVEL].map(|id| campaign(&mut screen.tab).onward(id));
    assert_eq!(
        onward,
        [Onward::Level(2), Onward::Chapter(13), Onward::Ending]
    );
}

#[test]
fn endless_keeps_a_won_level_on_screen_and_the_next_for_a_later_visit() {
    let memory = Memory::default();
    let (mut tab, mut run) = (Tab::open(&memory), Run::new(2));
    tab.send(&mut run, RunIntent::Next);
    assert_eq!(
        tab.send(&mut run, RunIntent::Generated(Ok(two_dots(50.))))
            .len(),
        1
    );
    assert_eq!(
        tab.send(&mut run, RunIntent::Generated(Ok(two_dots(90.))))
            .len(),
        0
    );
    let shown = run.shown().unwrap().unwrap();
    Screen::open(&memory, shown.level.clone(), shown.clone()).win();
    tab.send(&mut run, RunIntent::Won);
    assert_eq!(run.shown(), Some(Ok(shown)));

    let (mut tab, mut later) = (Tab::open(&memory), Run::new(2));
    tab.send(&mut later, RunIntent::Next);
    assert_eq!(*later.shown().unwrap().unwrap().level, two_dots(90.));
    tab.send(&mut later, RunIntent::Skip);
    assert_eq!(later.shown(), None);
    assert_eq!(tab.saves.get_or_default::<Endless>(Endless::KEY).wins(2), 1);
}

#[test]
fn endless_tries_three_seeds_before_it_gives_up() {
    let (mut tab, mut run) = (Tab::open(&Memory::default()), Run::new(5));
    tab.send(&mut run, RunIntent::Next);
    let mut fail = || {
        tab.send(&mut run, RunIntent::Generated(Err(NoLevel::NoneFound)))
            .len()
    };
    assert_eq!([fail(), fail(), fail()], [1, 1, 0]);
    assert_eq!(run.shown(), Some(Err(NoLevel::NoneFound)));
    assert_eq!(tab.send(&mut run, RunIntent::Next).len(), 1);
}

#[test]
fn play_again_starts_a_fresh_tally() {
    let mut screen = Screen::of(&Memory::default(), &two_dots(50.));
    screen.draw(50.);
    screen.take_hint();
    screen.win();
    screen.send(Intent::Act(vec![Action::Restart]));
    assert_eq!(screen.play.hint(), None);
    screen.win();
    assert_eq!(screen.play.tally().words(), "first try, no hints");
}

#[test]
fn each_shape_sounds_a_step_higher_than_the_last() {
    let row = [0., 100., 200.].map(|x| shape(rectangle(x, 0., x + 100., 100.)));
    let mut screen = Screen::of(&Memory::default(), &level(row));
    let effects = screen.stroke(&points(&[(50., 50.), (150., 50.), (250., 50.)]));
    let cues = effects.into_iter().filter_map(|effect| match effect {
        Effect::Cue(cue) => Some(cue),
        _ => None,
    });
    let rising = [Cue::Rise(0, 3), Cue::Rise(1, 3), Cue::Rise(2, 3), Cue::Win];
    assert_eq!(Vec::from_iter(cues), rising);
}

//! A newcomer's first steps, and what a solve or a run is compared with.

use triptych::{
    app::chess::{
        play::{FirstStep, Intent},
        runs::{self, Comparison},
    },
    chess::{
        PuzzleDefinition,
        play::Action,
        runs::RunKind,
        trainer::{Form, History, Trainer},
    },
};

use crate::{
    device::Device,
    runner::{Runner, copies},
    support::{definition, tried},
};

/// Its collection `first` starts with a bundled puzzle of one move.
fn newcomer() -> Device {
    let mut first = definition("fork");
    first.id = PuzzleDefinition::bundled_id(&first.fen);
    first.solution.truncate(1);
    first.variants.clear();
    let mut device = Device::new();
    (device.library).insert("first".into(), Ok(vec![first, definition("ladder")]));
    device
}

#[test]
fn each_first_step_waits_for_the_player_and_none_comes_back() {
    let mut device = newcomer();
    let step = device.open("first").plays("e4").play.first_step;
    assert!(matches!(step, Some(FirstStep::Move(m)) if m.to().to_string() == "c7"));
    assert_eq!(device.plays("Nc7").play.first_step, Some(FirstStep::Next));
    let step = device.send(Intent::Next).play.first_step;
    assert_eq!(step, Some(FirstStep::Alone));
    assert_eq!(device.act(Action::Hint).play.first_step, None);
    let again = device.open("first").send(Intent::Previous);
    assert_eq!(again.play.first_step, None);
}

#[test]
fn first_steps_outlast_a_reload_but_not_a_skip() {
    let mut device = newcomer();
    assert!(device.open("first").open("first").play.first_step.is_some());
    assert_eq!(device.send(Intent::SkipFirstSteps).play.first_step, None);
    assert_eq!(device.open("first").play.first_step, None);
}

#[test]
fn no_answer_is_given_away_in_the_trainer_or_to_someone_who_has_played() {
    let mut device = newcomer();
    let only = device.library["first"].clone().unwrap()[..1].to_vec();
    device.library.insert("rulings".into(), Ok(only));
    assert!(device.open("rated").play.session().is_some());
    assert_eq!(device.play.first_step, None);
    assert_eq!(device.act(Action::Hint).open("first").play.first_step, None);
}

#[test]
fn a_solve_is_set_beside_earlier_first_tries_only_when_it_is_made() {
    let mut device = Device::new();
    assert_eq!(device.open("rulings/fork").play.form(), None);
    assert_eq!(device.solve().play.form(), Some(Form::FirstPuzzle));
    assert!(device.play.celebrates());
    assert!(!device.open("rulings").play.celebrates() && device.play.form().is_none());
    let second = device.open("rulings/ladder").solve().play.form();
    assert_eq!(second, Some(Form::InARow(2)));
    let helped = device.open("rulings/castling").act(Action::Hint).solve();
    assert_eq!(helped.play.form(), Some(Form::Overall { won: 2, tried: 3 }));
}

#[test]
fn wins_in_a_row_are_not_counted_where_the_archive_may_hold_more() {
    let mut record: Trainer = serde_json::from_str(r#"{"archived":{"tries":9,"won":7}}"#).unwrap();
    let (history, last) = (History::default(), tried(2, true, 2));
    record.record(tried(1, true, 1), &history);
    record.record(last.clone(), &history);
    let form = record.form(&last.puzzle, &history);
    assert_eq!(form, Form::Overall { won: 9, tried: 11 });
}

#[test]
fn a_run_is_compared_with_the_best_before_it() {
    let mut streak = Runner::new(RunKind::Streak, copies("fork", 20));
    for (solved, comparison) in [
        (2, Comparison::First),
        (3, Comparison::WithBest { ahead: 1, best: 2 }),
        (1, Comparison::WithBest { ahead: -2, best: 3 }),
    ] {
        streak.solve_many(solved).plays("e4");
        assert_eq!(streak.run.comparison(), Some(comparison));
        assert!(!streak.run.celebrates());
        streak.send(runs::Intent::Open);
    }
}

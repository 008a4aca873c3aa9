//! The saved forms of runs, between tabs and from a backup.

use std::collections::BTreeMap;

use proptest::{prelude::*, test_runner::RngSeed};
use triptych::{
    app::{
        backup::Item,
        chess::{forget_collection, restore, runs::Intent},
        saves::Saves,
    },
    chess::{
        play::Action,
        runs::{InProgress, Mark, Results, Run, RunKind, Verdict},
    },
    common::{document::Document, time::Timestamp},
};

use crate::{
    cycles::cycle,
    device::{DAY, Device},
    runner::{Runner, copies},
    saves::assert_kept_whole,
};

const RUNS: &str = include_str!("../fixtures/chess/runs-v1.json");
const RESULTS: &str = include_str!("../fixtures/chess/results-v1.json");

/// `rulings` comes in under `id`.
fn merge(here: &mut Runner, backup: BTreeMap<String, String>, id: &str) -> Vec<(Item, usize)> {
    let (ids, mut backup) = ([("rulings".into(), id.into())].into(), Saves::new(backup));
    let merged = (here.device.tab).run(|cx| restore::merge(cx.saves, &mut backup, &ids, &[], &[]));
    let arrivals = merged.arrivals.into_iter().map(|it| (it.item, it.count));
    arrivals
        .filter(|(item, _)| matches!(item, Item::ChessSets | Item::ChessRuns))
        .collect()
}

fn with_samples(runs: &str, results: &str, kind: RunKind) -> Runner {
    let device = Device::new();
    device.memory.put(InProgress::KEY, runs);
    device.memory.put(Results::KEY, results);
    Runner::on(device, kind)
}

#[test]
fn the_saved_samples_open_whole() {
    assert_kept_whole::<InProgress>(RUNS);
    assert_kept_whole::<Results>(RESULTS);
    let mut storm = with_samples(RUNS, RESULTS, RunKind::Storm);
    assert_eq!((storm.puzzle_id(), storm.run.seconds_left()), ("fork", 172));
    assert_eq!(storm.verdicts(), [Verdict::Solved, Verdict::Missed]);
}

#[test]
fn the_scores_are_bounded_and_the_best_is_never_the_one_to_go() {
    let mut results = Results::default();
    for at in 0..300 {
        let run = Run {
            started_at: Timestamp(at),
            marks: vec![Mark(Verdict::Solved, 0); if at == 7 { 9 } else { 1 }],
            ..Run::default()
        };
        results.record(RunKind::Storm, &run, Timestamp(at));
    }
    let scores = results.scores(RunKind::Storm).unwrap();
    assert_eq!(
        (
            scores.scores.len(),
            scores.best(RunKind::Storm).unwrap().solved
        ),
        (100, 9)
    );
    assert_eq!(scores.scores[99].started_at, Timestamp(299));
}

#[test]
fn a_backup_adds_its_scores_once_and_this_device_keeps_the_run_that_it_has_begun() {
    let [mut here, mut there] = [(); 2].map(|()| Runner::new(RunKind::Streak, copies("fork", 20)));
    here.solve().plays("e4").send(Intent::Open).solve();
    there
        .wait(DAY)
        .plays("e4")
        .send(Intent::Open)
        .solve_many(3)
        .plays("e4");
    there.send(Intent::Open).solve_many(2);
    let backup = there.device.memory.values();
    // Both devices dealt their first run at the same instant, so it counts as one.
    assert_eq!(
        merge(&mut here, backup.clone(), "rulings"),
        [(Item::ChessRuns, 1)]
    );
    assert_eq!(merge(&mut here, backup, "rulings"), []);
    assert_eq!(here.restart().run.run.count(Verdict::Solved), 1);
    assert_eq!(here.run.best.unwrap().solved, 3);
}

#[test]
fn a_backup_does_not_reopen_a_run_that_has_ended_since() {
    let mut streak = Runner::new(RunKind::Streak, copies("fork", 20));
    let backup = streak.solve().device.memory.values();
    merge(streak.plays("e4"), backup, "rulings");
    assert!(!streak.restart().run.run.has_begun());
}

#[test]
fn a_backup_brings_back_a_deleted_set_and_its_cycle_under_the_collections_new_id() {
    let mut cycle = cycle();
    let backup = cycle
        .solve_many(3)
        .send(Intent::Open)
        .solve()
        .device
        .memory
        .values();
    cycle
        .wait(DAY)
        .device
        .tab
        .run(|cx| forget_collection(cx, "rulings"));
    let mut stale = cycle.second_tab();
    let puzzles = cycle.device.library.remove("rulings").unwrap();
    cycle.device.library.insert("rulings-2".into(), puzzles);
    assert_eq!(
        merge(&mut cycle, backup, "rulings-2"),
        [(Item::ChessSets, 1), (Item::ChessRuns, 1)]
    );
    stale.sync();
    assert_eq!(cycle.restart().puzzle_id(), "p1");
}

fn step(runner: &mut Runner, choice: u8) {
    match choice {
        0 | 1 if runner.run.is_in_play() => runner.solve(),
        2 => runner.plays("Nc7"),
        3 => runner.plays("e4"),
        4 => runner.wait(40_000),
        5 => runner.restart(),
        6 => runner.sync(),
        7 => runner
            .send(Intent::Skip)
            .send(Intent::Act(Action::ShowSolution)),
        8 => runner
            .send(Intent::Hidden(true))
            .send(Intent::Hidden(false)),
        _ => runner.send(Intent::Next).send(Intent::Open),
    };
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(48)
    })]

    #[test]
    fn two_tabs_come_to_agree_and_lose_no_score(
        kind in 0..3usize,
        steps in prop::collection::vec((0..2usize, 0..10u8), 0..24),
    ) {
        let drawn = |kind| Runner::new(kind, copies("fork", 30));
        let first = [RunKind::Storm, RunKind::Streak].get(kind).map_or_else(cycle, |&it| drawn(it));
        let mut tabs = [first.second_tab(), first];
        let mut ended = Vec::new();
        for (tab, choice) in steps {
            step(&mut tabs[tab], choice);
            ended.extend(tabs[tab].run.ending.map(|it| it.score));
        }
        let [a, b] = &mut tabs;
        prop_assert_eq!(a.sync().scores(), b.sync().scores());
        prop_assert!(ended.iter().all(|score| a.scores().contains(score)));
        prop_assert_eq!(&a.restart().run.run.marks, &b.restart().run.run.marks);
        prop_assert_eq!(a.puzzle_id(), b.puzzle_id());
    }

    #[test]
    fn no_number_in_a_save_makes_a_run_panic(
        place in 0..60usize,
        number in prop::sample::select(&["0", "-1", "3", "4294967295", "9223372036854775807", "18446744073709551615", "null"][..]),
    ) {
        let mangled = |text: &str| {
            let starts = text.match_indices([':', ',', '[']).map(|(at, _)| at + 1);
            let starts = Vec::from_iter(starts.filter(|&at| text[at..].starts_with(|c: char| c.is_ascii_digit())));
            let at = starts[1 + place % (starts.len() - 1)];
            format!("{}{number}{}", &text[..at], text[at..].trim_start_matches(|c: char| c.is_ascii_digit()))
        };
        for kind in [RunKind::Storm, RunKind::Cycle(1_796_119_500_000)] {
            let mut runner = with_samples(&mangled(RUNS), &mangled(RESULTS), kind);
            runner.plays("Nxa8").wait(2000).plays("e4").send(Intent::End).played();
            prop_assert_eq!(Results::decode(&runner.results().encode()).unwrap().damage, None);
        }
    }
}

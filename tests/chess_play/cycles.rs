//! Cycles: fixing a set, and going through it again and again.

use triptych::{
    app::{
        chess::{
            forget_collection,
            runs::{
                Intent, Stop,
                sets::{self, Request, SetEditor},
            },
        },
        flow::Effect,
    },
    chess::{
        Difficulty,
        library::{
            LibraryError,
            query::{Filter, ListedPuzzle, Listing, Summary},
        },
        play::Action,
        runs::{Results, RunKind, Verdict},
        trainer::daily,
    },
};

use crate::{
    device::Device,
    runner::{Runner, copies},
};

/// Answers as a library whose collections have `p0` to `p149`, of which any filter passes the odd ones.
fn edit(device: &mut Device, editor: &mut SetEditor, intent: sets::Intent) {
    let summary = |id: &str| Summary {
        id: id.into(),
        title: id.to_uppercase(),
        ..Summary::default()
    };
    let answer = match device.tab.send(editor, intent).pop() {
        Some(Effect::Ask((), Request::Collections)) => {
            sets::Intent::Loaded([daily::MIX, "rulings", "other"].map(summary).into(), None)
        }
        Some(Effect::Ask((), Request::Summary(id))) => sets::Intent::Chosen(Ok(Some(summary(&id)))),
        Some(Effect::Ask((), Request::List(_, filter, start))) => {
            let passing = Vec::from_iter((0..150).filter(|n| filter.is_empty() || n % 2 == 1));
            let total = passing.len() as u32;
            let start = start.min(total - Listing::ROWS);
            let row = |&index: &u32| ListedPuzzle {
                fen: None,
                index,
                id: format!("p{index}"),
                title: String::new(),
                difficulty: Difficulty::Beginner,
                rating: None,
            };
            let rows = passing[start as usize..][..Listing::ROWS as usize]
                .iter()
                .map(row)
                .collect();
            sets::Intent::Listed(Ok(Listing {
                total,
                start,
                focus: None,
                rows,
            }))
        }
        _ => return,
    };
    edit(device, editor, answer);
}

/// The newest set, after the form has been filled in so and sent.
fn make_set(device: &mut Device, steps: impl IntoIterator<Item = sets::Intent>) -> Option<RunKind> {
    let mut editor = SetEditor::default();
    for intent in [sets::Intent::Load(None)]
        .into_iter()
        .chain(steps)
        .chain([sets::Intent::Create])
    {
        edit(device, &mut editor, intent);
    }
    Some(results(device).sets().last()?.kind())
}

fn results(device: &mut Device) -> std::rc::Rc<Results> {
    device.tab.saves.get_or_default(Results::KEY)
}

/// On a new set of the first three puzzles.
pub fn cycle() -> Runner {
    let mut device = Device::new();
    device
        .library
        .insert("rulings".into(), Ok(copies("fork", 9)));
    let kind = make_set(&mut device, [sets::Intent::SetSize(3)]).unwrap();
    Runner::on(device, kind)
}

#[test]
fn a_set_takes_the_matches_in_order_from_where_the_player_says() {
    let filter = Filter {
        tag: Some("fork".into()),
        ..Filter::default()
    };
    for (filter, size, offset, expected) in [
        (Filter::default(), 1200, 0, Vec::from_iter(0..150)),
        (Filter::default(), 100, 20, Vec::from_iter(20..120)),
        (filter, 50, 70, vec![141, 143, 145, 147, 149]),
    ] {
        let mut device = Device::new();
        make_set(
            &mut device,
            [
                sets::Intent::SetFilter(filter),
                sets::Intent::SetSize(size),
                sets::Intent::SetOffset(offset),
            ],
        );
        let ids = Vec::from_iter(expected.iter().map(|n| format!("p{n}")));
        assert_eq!(results(&mut device).sets()[0].puzzles, ids);
    }
}

#[test]
fn no_set_is_empty_or_of_the_dailies_or_past_the_limit() {
    let mut device = Device::new();
    assert_eq!(make_set(&mut device, [sets::Intent::SetOffset(150)]), None);
    for _ in 0..Results::MOST_SETS + 1 {
        make_set(&mut device, [sets::Intent::Load(Some(daily::MIX.into()))]);
    }
    let results = results(&mut device);
    assert_eq!(results.sets().len(), Results::MOST_SETS);
    assert!(results.sets().iter().all(|set| set.collection == "rulings"));
}

#[test]
fn each_cycle_has_the_same_puzzles_and_keeps_its_time_and_accuracy() {
    let mut cycle = cycle();
    cycle.wait(4000).solve().wait(5000).plays("e4").solve();
    cycle.wait(6000).send(Intent::Act(Action::ShowSolution));
    assert_eq!(
        cycle.verdicts(),
        [Verdict::Solved, Verdict::Missed, Verdict::Missed]
    );
    assert!(cycle.wait(5000).run.session().unwrap().is_finished());
    assert_eq!(cycle.reviews(), ["p1", "p2"]);

    for millis in [2000, 1000, 3000] {
        cycle.send(Intent::Open);
        for id in ["p0", "p1", "p2"] {
            assert_eq!(cycle.puzzle_id(), id);
            cycle.wait(millis).solve();
        }
        assert_eq!(cycle.run.ending.unwrap().is_best, millis < 3000);
    }
    let figures = Vec::from_iter(cycle.scores().iter().map(|it| (it.millis, it.percent())));
    assert_eq!(
        figures,
        [(15_000, 33), (6000, 100), (3000, 100), (9000, 100)]
    );
}

#[test]
fn a_shown_solution_waits_for_next_and_a_restart_forgives_no_miss() {
    let mut cycle = cycle();
    cycle.send(Intent::Act(Action::ShowSolution)).wait(60_000);
    assert_eq!(cycle.puzzle_id(), "p0");
    cycle
        .send(Intent::Next)
        .wait(1000)
        .plays("e4")
        .restart()
        .solve()
        .solve();
    assert_eq!(
        cycle.verdicts(),
        [Verdict::Missed, Verdict::Missed, Verdict::Solved]
    );
    assert_eq!(cycle.scores()[0].millis, 1000);
}

#[test]
fn a_puzzle_that_a_new_edition_dropped_is_left_out_of_the_accuracy() {
    let mut cycle = cycle();
    cycle
        .device
        .library
        .get_mut("rulings")
        .unwrap()
        .as_mut()
        .unwrap()
        .remove(1);
    let score = cycle.restart().solve().solve().run.ending.unwrap().score;
    assert_eq!((score.solved, score.percent()), (2, 100));
}

#[test]
fn a_collection_that_is_missing_or_unreadable_leaves_the_cycle_waiting() {
    let mut cycle = cycle();
    let puzzles = cycle.solve().device.library.remove("rulings").unwrap();
    assert_eq!(cycle.restart().run.stop, Some(Stop::NoCollection));
    cycle
        .device
        .library
        .insert("rulings".into(), Err(LibraryError::Download));
    assert_eq!(
        cycle.restart().run.stop,
        Some(Stop::Unreadable(LibraryError::Download))
    );
    cycle.device.library.insert("rulings".into(), puzzles);
    assert_eq!(cycle.send(Intent::Open).puzzle_id(), "p1");
}

#[test]
fn a_set_goes_with_its_collection_or_by_itself_and_no_other_tab_brings_it_back() {
    for with_collection in [true, false] {
        let mut cycle = cycle();
        let mut stale = cycle.solve().second_tab();
        match with_collection {
            true => cycle.device.tab.run(|cx| forget_collection(cx, "rulings")),
            false => edit(
                &mut cycle.device,
                &mut SetEditor::default(),
                sets::Intent::Delete(cycle.run.kind),
            ),
        }
        assert_eq!(stale.sync().run.stop, Some(Stop::NoSet));
        assert!(cycle.restart().results().sets().is_empty());
    }
}

//! Two devices play through the games' flows and merge each other's backups. Nothing is lost.

use std::collections::BTreeSet;

use proptest::{prelude::*, test_runner::RngSeed};
use triptych::{
    app::{
        one_line::{
            campaign::CampaignLevel,
            editing::{self, Editing, Judge},
            endless::{self, Run},
            play::{Intent, Play, Scoring},
        },
        sudoku::games,
    },
    chess::{self, PuzzleDefinition, trainer::Trainer},
    common::document::Document,
    one_line::{
        self, Element, Level, Point,
        editor::{self, Draft, SavedDraft, Tool},
        my_levels::MyLevels,
        play::Action,
        solver::solve,
    },
    sudoku::{Grid, play::History},
};

use crate::{chess_device, device::Device, screen::Screen, tab::Tab};

/// Each device has imported its own of these, under one and the same id.
const IMPORTS: [[&str; 3]; 2] = [["a", "b", "shared"], ["shared", "x", "y"]];

#[derive(Clone, Copy, Debug)]
enum Step {
    NewSudoku,
    SudokuMoves(usize),
    Chess {
        import: usize,
        puzzle: usize,
        solves: bool,
    },
    CampaignLevel(u64),
    EndlessLevel,
    OwnLevel {
        saves: bool,
    },
    MergeTheOther,
}

fn step() -> impl Strategy<Value = Step> {
    let chess = |(import, puzzle, solves)| Step::Chess {
        import,
        puzzle,
        solves,
    };
    prop_oneof![
        Just(Step::NewSudoku),
        prop_oneof![1..4_usize, Just(81)].prop_map(Step::SudokuMoves),
        (0..2_usize, 0..3_usize, any::<bool>()).prop_map(chess),
        (1..6_u64).prop_map(Step::CampaignLevel),
        Just(Step::EndlessLevel),
        any::<bool>().prop_map(|saves| Step::OwnLevel { saves }),
        Just(Step::MergeTheOther),
    ]
}

/// All that was done on either device.
#[derive(Default)]
struct Done {
    /// The solution of each game that was played in, and how many of its cells were filled.
    sudokus: Vec<(Grid, usize)>,
    finished_sudokus: Vec<Grid>,
    chess_solved: [BTreeSet<String>; 2],
    chess_tried: BTreeSet<(usize, String)>,
    chess_missed: BTreeSet<(usize, String)>,
    campaign: BTreeSet<u64>,
    endless_wins: u64,
    own_levels: BTreeSet<String>,
}

/// The id under which a device keeps one of [`IMPORTS`], if it has that yet.
fn id_of(device: &Device, import: usize) -> Option<String> {
    let mut collections = device.collections().into_iter();
    Some(
        collections
            .find(|(_, (puzzles, _))| *puzzles == IMPORTS[import])?
            .0,
    )
}

fn two_dots(y: f64) -> Level {
    let mut level = Draft::blank("Two dots").puzzle;
    level.elements =
        Vec::from([1, 2].map(|id| Element::dot(id, Point::new(id as f64 * 100., y), 15.)));
    level.try_into().unwrap()
}

fn win(tab: &mut Tab, level: Level, scoring: impl Scoring + 'static) {
    let [from, to] = [0, 1].map(|index| level.elements[index].position);
    let play = &mut Play::new(level.into(), Box::new(scoring));
    tab.send(play, Intent::Open);
    tab.send(
        play,
        Intent::Act(vec![Action::Press(1, from), Action::Drag(1, to)]),
    );
    tab.send(play, Intent::Act(vec![Action::Lift(1)]));
    assert!(play.shows_result());
}

impl Done {
    fn play(&mut self, step: Step, number: u64, device: &mut Device, other: &mut Device) {
        device.tab.wait(60_000);
        match step {
            Step::NewSudoku => self.sudoku(device, number, true, 1),
            Step::SudokuMoves(count) => self.sudoku(device, number, false, count),
            Step::Chess {
                import,
                puzzle,
                solves,
            } => self.chess(device, import, IMPORTS[import][puzzle], solves),
            Step::CampaignLevel(level) => {
                win(&mut device.tab, two_dots(50.), CampaignLevel(level));
                self.campaign.insert(level);
            }
            Step::EndlessLevel => {
                let run = &mut Run::new(2);
                device.tab.send(run, endless::Intent::Next);
                let made = two_dots(50. + number as f64);
                device.tab.send(run, endless::Intent::Generated(Ok(made)));
                let shown = run.shown().unwrap().unwrap();
                win(&mut device.tab, (*shown.level).clone(), shown);
                self.endless_wins += 1;
            }
            Step::OwnLevel { saves } => self.own_level(device, number, saves),
            Step::MergeTheOther => drop(device.merge(&other.backup())),
        }
        device.restart();
    }

    fn sudoku(&mut self, device: &Device, number: u64, is_new: bool, moves: usize) {
        let mut screen = Screen::open(&device.local, number);
        screen.tab.now = device.tab.now;
        if is_new || screen.game().is_completed() {
            screen.new_game();
        }
        screen.play(moves);
        let solution = screen.game().puzzle().solution;
        match screen.game().is_completed() {
            true => self.finished_sudokus.push(solution),
            false => self
                .sudokus
                .push((solution, screen.digits().filled().len())),
        }
    }

    fn chess(&mut self, device: &Device, import: usize, puzzle: &str, solves: bool) {
        let Some(id) = id_of(device, import) else {
            return;
        };
        let definition = |id: &str| PuzzleDefinition {
            id: id.into(),
            title: id.into(),
            fen: "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1".into(),
            solution: vec!["Ra8#".into()],
            ..PuzzleDefinition::default()
        };
        let mut board = chess_device::Device::on(device.local.clone(), Default::default());
        board.tab.now = device.tab.now;
        (board.library).insert(id.clone(), Ok(IMPORTS[import].map(definition).into()));
        let mut tries = board.trainer().rows().tries.into_iter();
        let was_tried = tries.any(|it| it.puzzle.collection == id && it.puzzle.id == puzzle);
        if device.collections()[&id].1.contains(&puzzle.into()) || (was_tried && !solves) {
            return;
        }
        board.open(&format!("{id}/{puzzle}"));
        self.chess_tried.insert((import, puzzle.into()));
        if solves {
            board.solve();
            self.chess_solved[import].insert(puzzle.into());
        } else {
            board.act(chess::play::Action::Hint);
            self.chess_missed.insert((import, puzzle.into()));
        }
    }

    /// Whatever draft is in the editor is saved first, as a player who keeps their work would.
    fn own_level(&mut self, device: &mut Device, number: u64, saves: bool) {
        use editing::Intent::{Edit, Judged, SaveAsNew, ScreenOpened};
        use editor::Action::{PickTool, Press, Release, Rename};
        let name = format!("Level {number}.");
        let at = Point::new(
            20. + 40. * (number % 7) as f64,
            20. + 40. * (number / 7) as f64,
        );
        let edits = [
            PickTool(Tool::Dot),
            Press { at, pixel: 1. },
            Release,
            Rename(name.clone()),
        ];
        let intents = [ScreenOpened, SaveAsNew].into_iter().chain(edits.map(Edit));
        let flow = &mut Editing::new("Untitled".into(), &mut device.tab.saves);
        for intent in intents.chain(saves.then_some(SaveAsNew)) {
            device.drive(flow, intent, |_, Judge(task, level)| {
                Judged(task, Ok(solve(&level)))
            });
        }
        self.own_levels.insert(name);
    }

    fn assert_is_on(&self, device: &mut Device) {
        let ids = [0, 1].map(|import| id_of(device, import).unwrap());
        let collections = device.collections();
        assert_eq!(collections.len(), 2);
        let saves = &mut device.tab.saves;

        let in_progress = games::in_progress(saves);
        for (solution, filled) in &self.sudokus {
            let mut games = in_progress
                .iter()
                .filter(|it| it.puzzle().solution == *solution);
            let is_here = games.any(|game| game.board().filled().len() >= *filled);
            assert!(is_here || self.finished_sudokus.contains(solution));
        }
        let history = saves.get_or_default::<History>(History::KEY);
        assert_eq!(history.records().len(), self.finished_sudokus.len());

        for (id, solved) in ids.iter().zip(&self.chess_solved) {
            assert_eq!(BTreeSet::from_iter(collections[id].1.clone()), *solved);
        }
        let rows = saves.get_or_default::<Trainer>(Trainer::KEY).rows();
        let named = |it: &chess::trainer::PuzzleRef| {
            let import = ids.iter().position(|id| *id == it.collection).unwrap();
            (import, it.id.clone())
        };
        assert_eq!(
            BTreeSet::from_iter(rows.tries.iter().map(|it| named(&it.puzzle))),
            self.chess_tried
        );
        assert_eq!(
            BTreeSet::from_iter(rows.reviews.iter().map(|it| named(&it.puzzle))),
            self.chess_missed
        );

        use one_line::play::{Endless, Progress};
        let progress = saves.get_or_default::<Progress>(Progress::KEY);
        let won = (1..6).filter(|&level| progress.completed_among(level..=level) == 1);
        assert_eq!(BTreeSet::from_iter(won), self.campaign);
        assert_eq!(
            saves.get_or_default::<Endless>(Endless::KEY).wins(2),
            self.endless_wins
        );
        let own_work = saves.get_or_default::<MyLevels>(MyLevels::KEY).encode()
            + &saves.get_or_default::<SavedDraft>(SavedDraft::KEY).encode();
        for name in &self.own_levels {
            assert!(own_work.contains(name), "{name} is not in {own_work}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        max_shrink_iters: 60,
        rng_seed: RngSeed::Fixed(14),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn everything_from_both_devices_is_on_both_after_merging_both_ways(
        steps in prop::collection::vec((any::<bool>(), step()), 1..30),
        hours_apart in 0..48_u64,
    ) {
        let [mut first, mut second] = [0, 1].map(|it| Device::new().with_collection("mates", it as u32, &IMPORTS[it]));
        second.tab.seed = 1 << 60;
        second.tab.wait(hours_apart * 3_600_000 + 500);
        let mut done = Done::default();
        for (number, (is_first, step)) in (1..).zip(steps) {
            match is_first {
                true => done.play(step, number, &mut first, &mut second),
                false => done.play(step, number, &mut second, &mut first),
            }
        }

        let files = [second.backup(), first.backup()];
        for (device, file) in [&mut first, &mut second].into_iter().zip(&files) {
            device.merge(file);
            done.assert_is_on(device);
            let merged = device.state();
            prop_assert_eq!(device.merge(file), [].into());
            prop_assert_eq!(device.state(), merged);
        }
        first.merge(&second.backup());
        done.assert_is_on(&mut first);
    }
}

//! The analysis board.

use proptest::prelude::*;
use shakmaty::{Chess, Color, Position};
use triptych::{
    app::{
        analysis::{Analysis, Assessment, Composing, EngineState, Goal, Intent, Request, Task},
        failure::{EngineFailure, JobError, WorkerFailure},
        flow::Effect,
    },
    chess::{
        Puzzle, PuzzleDefinition,
        analysis::{self, OpenError, ROOT, SavedAnalysis, SavedTree, Tree},
        fen, notation, soundness,
        soundness::Flaw,
        uci::{Replay, Score, Step},
    },
    i18n::Words,
};

use crate::{
    oracle,
    tab::{Memory, Tab},
};

const BACK_RANK: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";

struct Board {
    tab: Tab,
    flow: Analysis,
    /// What the engine is busy with.
    request: Option<Request>,
}

impl Board {
    fn open(memory: &Memory, address: &str) -> Self {
        let (tab, flow) = (Tab::open(memory), Analysis::default());
        let mut board = Self {
            tab,
            flow,
            request: None,
        };
        let segments = address.split('/').skip(4).filter(|it| !it.is_empty());
        board.send(Intent::Open(segments.map(String::from).collect()));
        board.send(Intent::EngineReady(true));
        board
    }

    fn with(text: &str) -> Self {
        let mut board = Self::open(&Memory::default(), "");
        board.send(Intent::Paste(text.into()));
        board
    }

    fn send(&mut self, intent: Intent) {
        for effect in self.tab.send(&mut self.flow, intent) {
            match effect {
                Effect::Ask(_, Request::Read(text)) => {
                    self.send(Intent::Pasted(
                        analysis::read_game(&text).map_err(JobError::Refused),
                    ));
                }
                Effect::Ask(_, request) => self.request = Some(request),
                Effect::Cancel(Task::Engine) => self.request = None,
                _ => {}
            }
        }
    }

    fn play(&mut self, moves: &str) {
        moves
            .split(' ')
            .for_each(|it| self.send(Intent::Type(it.into())));
    }

    fn moves(&self) -> String {
        Vec::from_iter(self.flow.tree.entries().into_iter().map(|it| it.text)).join(" ")
    }

    /// Lets the engine finish, and gives any puzzle that was kept.
    fn settle(&mut self) -> Option<PuzzleDefinition> {
        let mut kept = None;
        while let Some(request) = self.request.take() {
            self.send(match request {
                Request::Evaluate(question) => Intent::Evaluated(Ok(oracle::answer(&question))),
                Request::Search(question) => Intent::Answered(Ok(oracle::answer(&question))),
                Request::Check {
                    puzzle, answers, ..
                } => {
                    let puzzle = Puzzle::try_from(*puzzle).unwrap();
                    Intent::Checked(Ok(
                        match Replay::run(&answers, |it| soundness::compose(it, puzzle)) {
                            Step::Ask(questions) => Step::Ask(questions),
                            Step::Done(verdict) => {
                                Step::Done(verdict.map(|it| kept.insert(it).id.clone()))
                            }
                        },
                    ))
                }
                Request::Read(_) => unreachable!(),
            });
        }
        kept
    }

    fn compose(&mut self) -> Option<PuzzleDefinition> {
        let (moves, first) = self.flow.puzzle_moves();
        let (first, last, title) = (moves[first].0, moves.last().unwrap().0, String::new());
        self.send(Intent::Compose { first, last, title });
        self.settle()
    }
}

#[test]
fn a_move_that_leaves_the_line_starts_a_variation_to_promote_or_delete() {
    let mut board = Board::with("1. e4 e5 2. Nf3");
    board.play("e4 c5 Nf3");
    assert_eq!(board.moves(), "1. e4 e5 (1... c5 2. Nf3) 2. Nf3");
    board.send(Intent::Promote);
    assert_eq!(board.moves(), "1. e4 c5 (1... e5 2. Nf3) 2. Nf3");
    board.send(Intent::Go(Goal::Back));
    board.send(Intent::Go(Goal::NextAlternative));
    board.send(Intent::Delete);
    assert_eq!(board.moves(), "1. e4 c5 2. Nf3");
    assert_eq!(board.flow.tree.label(board.flow.at), "1. e4");
}

#[test]
fn a_fen_opens_however_it_was_copied() {
    for text in [
        format!(" {BACK_RANK}\r\n"),
        format!("FEN: \"{BACK_RANK}\""),
        format!("[FEN \"{BACK_RANK}\"]"),
        format!("[FEN \"{BACK_RANK}\"] 1. Ra8#"),
        analysis::lichess_address(&fen::parse(BACK_RANK).unwrap(), Color::White),
    ] {
        assert_eq!(
            fen::write(Board::with(&text).flow.position()),
            BACK_RANK,
            "{text}"
        );
    }
}

#[test]
fn what_cannot_be_opened_names_its_cause_and_changes_nothing() {
    let mut board = Board::with("e4 e5");
    for (text, cause) in [
        ("8/8/8/8/8/8/8/KQ6 w", "king"),
        ("1. e4 e5 2. Ke3", "2. Ke3"),
        ("hello there", "neither a FEN nor PGN"),
        ("[Variant \"Atomic\"]\n\n1. e4", "Atomic"),
    ] {
        board.send(Intent::Paste(text.into()));
        let refusal = board.flow.refusal.as_ref().unwrap().words();
        assert!(refusal.contains(cause), "{refusal}");
        assert_eq!(board.moves(), "1. e4 e5");
    }
    let endless = "1. e4 ".to_owned() + &"(1. Nf3 Nf6 2. Ng1 Ng8) ".repeat(200_000);
    assert_eq!(analysis::read_game(&endless), Err(OpenError::TooLong));
}

#[test]
fn a_variation_ends_before_a_move_that_cannot_be_played() {
    let opened = analysis::read_game("1. e4 (1. d4 -- 2. c4) e5 *\n\n1. c4 *").unwrap();
    assert_eq!(
        (
            opened.cut_variations,
            opened.has_more_games,
            opened.tree.moves.len()
        ),
        (1, true, 3)
    );
}

#[test]
fn a_puzzle_opens_at_the_move_on_its_board_and_a_reload_keeps_what_was_tried() {
    let start = fen::parse(BACK_RANK).unwrap();
    let line = |text| vec![notation::parse_move(&start, text).unwrap()];
    let address = analysis::address(&start, &[line("Ra8#"), line("Ra7")], "themes/fork");
    let memory = Memory::default();
    let mut board = Board::open(&memory, &address);
    assert_eq!(board.flow.back, "themes/fork");
    board.play("h6");
    let reloaded = Board::open(&memory, analysis::ROUTE);
    assert_eq!(reloaded.moves(), "1. Ra8# (1. Ra7 h6)");
    assert_eq!(reloaded.flow.at, board.flow.at);
    assert_eq!(
        Board::open(&memory, &(address + "x").replace("a1a7", "a1b7")).moves(),
        reloaded.moves()
    );
}

#[test]
fn the_saved_sample_opens() {
    let sample = include_str!("../fixtures/chess/analysis-v1.json");
    let board = Board::open(&Memory::holding(&[(SavedAnalysis::KEY, sample)]), "");
    assert_eq!(
        (&*board.moves(), board.flow.bottom()),
        ("1. e4 e5 (1... c5 2. Nf3)", Color::Black)
    );
    assert_eq!(board.flow.tree.label(board.flow.at), "1... c5");
}

#[test]
fn evaluations_are_for_white_and_never_of_an_earlier_position() {
    let mut board = Board::with("r3k3/8/8/8/8/8/5PPP/6K1 b - - 0 1");
    board.settle();
    assert_eq!(
        board.flow.assessment(),
        Assessment::Scored(Score::Mate(-1), 9)
    );
    assert_eq!((board.flow.lines().len(), board.flow.white_share()), (3, 0));
    assert_eq!(board.flow.lines()[0].moves, "1... Ra1#");
    board.send(Intent::PlayLine(0));
    assert_eq!(board.flow.assessment(), Assessment::Mated(Color::White));
    assert_eq!((board.flow.best_move(), &board.request), (None, &None));
    assert_eq!(
        [-135, 4, 200].map(|it| Score::Centipawns(it).words()),
        ["−1.4", "0.0", "+2.0"]
    );
}

#[test]
fn the_engine_stops_while_hidden_or_off_and_can_be_tried_again() {
    let mut board = Board::with(BACK_RANK);
    let crash = Intent::Evaluated(Err(EngineFailure(WorkerFailure::Crashed)));
    for (stop, go_on) in [
        (Intent::Hidden(true), Intent::Hidden(false)),
        (Intent::SetEngine(false), Intent::SetEngine(true)),
        (crash, Intent::Retry),
    ] {
        board
            .request
            .take_if(|_| matches!(stop, Intent::Evaluated(_)));
        board.send(stop);
        assert_eq!(board.request, None);
        board.send(go_on);
        assert!(matches!(board.request, Some(Request::Evaluate(_))));
    }
    let crowded = Board::with("7k/8/8/8/8/P7/PPPPPPPP/K7 w");
    assert_eq!(
        (crowded.flow.engine_state(), crowded.request),
        (EngineState::Unable, None)
    );
}

#[test]
fn only_a_sound_line_becomes_a_puzzle() {
    let verdict = |start: &str, moves: &str| {
        let mut board = Board::with(start);
        board.play(moves);
        (
            board.compose().map(|it| it.solution.join(" ")),
            board.flow.composing,
        )
    };
    assert_eq!(verdict(BACK_RANK, "Ra8#").0.unwrap(), "Ra8#");
    assert_eq!(
        verdict(BACK_RANK, "Ra7 Kh8 Ra8#"),
        (None, Composing::Unsound(Flaw::NotBest(1)))
    );
    let airy = "6k1/5ppp/8/8/8/8/R7/N3K2r w - - 0 1";
    assert_eq!(
        verdict(airy, "Kd2 Rh2+ Kc3 Kh8 Ra8#").1,
        Composing::Unsound(Flaw::MateNotForced)
    );
    let hanging = "6k1/5pp1/7p/3q4/8/7P/5PP1/3R2K1 w - - 0 30";
    assert_eq!(verdict(hanging, "Rxd5").0.unwrap(), "Rxd5");
    assert_eq!(
        verdict(hanging, "Re1"),
        (None, Composing::Unsound(Flaw::NotBest(1)))
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_tree_comes_back_from_its_pgn_and_from_its_save(steps in prop::collection::vec((0..12_u8, 0..99_usize), 1..60)) {
        let (mut tree, mut at) = (Tree::new(Chess::default()), ROOT);
        tree.tags.push(("White".into(), "A \"B\" \\ C".into()));
        for (kind, choice) in steps {
            let moves = tree.position(at).legal_moves();
            at = match kind {
                0 => tree.delete(at),
                1 => tree.promote(at),
                2..5 => tree.parent(at).unwrap_or(ROOT),
                _ if moves.is_empty() => ROOT,
                _ => tree.play(at, moves[choice % moves.len()]).unwrap(),
            };
        }
        prop_assert_eq!(&SavedTree::from(&tree).tree(), &tree);
        prop_assert_eq!(analysis::read_game(&tree.pgn()).unwrap().tree.tree().pgn(), tree.pgn());
    }
}

//! What counts as a mistake, the puzzle that it gives, and how that plays.

use std::sync::Arc;

use triptych::{
    chess::{
        Puzzle, PuzzleCollection, PuzzleDefinition,
        library::{export, import, query::ExportFormat, report::Options},
        mistakes::{self, Costs, Who},
        notation,
        play::{Action, Bookmark, Outcome, Session},
        uci::Question,
    },
    common::time::{Now, Timestamp},
    i18n::chess::{detail, heading},
};

use crate::{SAMPLE, oracle, player, read};

const NOW: Now = Now {
    wall: Timestamp(0),
    monotonic: 0,
};

fn examine(file: &str, who: Who) -> (Vec<PuzzleDefinition>, Vec<Question>) {
    let game = read(file, &who).0.remove(0);
    oracle::run(|engine| mistakes::examine(engine, &game))
}

/// Black has allowed mate, where several moves would have held.
fn allowed_mate() -> PuzzleDefinition {
    let game = read(SAMPLE, &player()).0.remove(1);
    oracle::run(|engine| mistakes::examine(engine, &game))
        .0
        .pop()
        .unwrap()
}

#[test]
fn a_missed_win_has_one_answer_and_carries_its_game() {
    let [puzzle] = &examine(SAMPLE, player()).0[..] else {
        panic!()
    };
    assert_eq!((&*puzzle.solution[0], puzzle.variants.len()), ("Nxh4", 0));
    assert_eq!(puzzle.title, "3. Nc3? · Opponent 1 · 2026-03-01");
    assert_eq!(
        puzzle.source_pgn.as_deref(),
        Some("https://example.org/game/01")
    );
    assert!(puzzle.rating.is_some() && puzzle.tags.contains(&"hangingPiece".into()));
}

#[test]
fn only_the_players_own_moves_count() {
    let [puzzle] = &examine(SAMPLE, Who::Black).0[..] else {
        panic!()
    };
    assert_eq!(puzzle.mistake.as_ref().unwrap().played, "d8h4");
}

#[test]
fn a_game_that_is_lost_already_or_still_easily_won_has_no_mistake() {
    let drops_a_rook = |board| format!("[FEN \"{board} w - - 0 30\"]\n\n30. Rb6 axb6 *");
    let count = |board| examine(&drops_a_rook(board), Who::White).0.len();
    assert_eq!(count("r5k1/p4ppp/8/8/8/7P/P4PPK/1R6"), 1);
    assert_eq!(count("r3r1k1/p4ppp/8/8/8/7P/P4PPK/1R6"), 0);
    assert_eq!(count("6k1/p4pp1/7p/8/8/2N4P/P1P2PPK/1R6"), 0);
}

#[test]
fn a_files_evaluations_spare_the_screening_but_not_the_deep_search() {
    let file =
        |last| format!("1. e4 {{[%eval 0.2]}} e5 {{[%eval 0.2]}} 2. Nf3 {{[%eval {last}]}} *");
    let (_, calm) = examine(&file("0.2"), Who::White);
    assert_eq!(calm.len(), 1, "only the first position has no evaluation");
    assert!(calm[0].afresh);
    let (puzzles, checked) = examine(&file("-5"), Who::White);
    assert!(puzzles.is_empty() && checked.len() > 1);
    assert!(!checked[1].afresh);
}

#[test]
fn an_equally_good_move_solves_it_and_the_punishment_is_then_shown() {
    let puzzle = Arc::new(Puzzle::try_from(allowed_mate()).unwrap());
    assert!(
        puzzle.lines().len() > 3,
        "more moves than the first search compares"
    );
    for line in puzzle.lines() {
        let mut session = Session::resume(puzzle.clone(), &Bookmark::default());
        assert_eq!(
            detail(&session.prompt()),
            "You played Nf6 here. Find a better move."
        );
        assert!(!session.can_show_punishment());
        session.apply(Action::Play(line[0]), NOW);
        assert_eq!(session.outcome(), Some(Outcome::Solved));
        assert!(!session.may_advance());

        session.apply(Action::ShowPunishment, NOW);
        while session.pending().is_some() {
            session.apply(Action::Continue, NOW);
        }
        let mated = notation::position_after(puzzle.start(), &puzzle.game_line().unwrap());
        assert_eq!(session.scene().position, mated);
        assert_eq!(heading(&session.prompt()), "Your game: Nf6?");
        assert_eq!(detail(&session.prompt()), "It allows Qxf7#.");
    }
}

#[test]
fn an_export_keeps_the_game() {
    let collection = PuzzleCollection {
        id: "mine".into(),
        puzzles: vec![allowed_mate()],
        ..PuzzleCollection::default()
    };
    for format in [ExportFormat::Json, ExportFormat::Pgn] {
        let file = export::write(format, &collection);
        let (read, _) = import::read_all(file.as_bytes(), "", Options::default()).unwrap();
        assert_eq!(read.puzzles, collection.puzzles);
    }
}

#[test]
fn the_summary_counts_what_was_missed_and_what_was_allowed() {
    let mut puzzles = examine(SAMPLE, player()).0;
    puzzles.push(allowed_mate());
    let costs = Costs::of(&puzzles);
    let count = |tag| {
        costs
            .themes
            .iter()
            .find(|it| it.tag == tag)
            .map(|it| it.mistakes)
    };
    assert_eq!(
        (count("hangingPiece"), count("mateIn1")),
        (Some(1), Some(1))
    );
    assert!(costs.themes.is_sorted_by(|a, b| a.loss >= b.loss));
    assert_eq!(
        costs.phases.iter().map(|it| it.loss).sum::<u32>(),
        costs.loss
    );
}

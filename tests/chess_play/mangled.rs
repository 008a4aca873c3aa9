//! Every reader, and the session, on input that makes no sense.

use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use shakmaty::{Color, Position};
use triptych::{
    chess::{
        fen, notation,
        play::{Action, Preferences, Progress},
        trainer::{History, Trainer, Unfinished},
        verdict::{Comment, Explanation, Finding, Proof},
    },
    common::document::Document,
};

use crate::{saves, support::Player};

const FEN: &str = "r3k2r/1P6/8/3pP3/8/2N3N1/1P3B2/R3K2R w KQkq d6 0 1";

/// `text` with a few characters replaced by short runs of others.
fn mangled(text: &'static str) -> impl Strategy<Value = String> {
    let edit = (
        any::<Index>(),
        "[-0-9a-hKQRNOx=.\"\\[\\]{}, /♘é]{0,3}|9{19}",
    );
    prop::collection::vec(edit, 1..4).prop_map(move |edits| {
        let mut pieces: Vec<String> = text.chars().map(String::from).collect();
        for (place, replacement) in edits {
            *place.get_mut(&mut pieces) = replacement;
        }
        pieces.concat()
    })
}

/// Whatever can be read is saved in a form that reads back whole.
fn reopen<D: Document>(text: &str) -> Option<D> {
    let value = D::decode(text).ok()?.value;
    let again = D::decode(&value.encode()).unwrap();
    assert_eq!(again.damage, None);
    // serde_json may read the last digit of a huge float differently, and only unknown fields
    // can hold one.
    if !value.encode().contains("e+") {
        assert_eq!(again.value.encode(), value.encode());
    }
    Some(value)
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(1000)
    })]

    #[test]
    fn a_position_that_is_read_can_be_written_and_its_moves_read_back(text in mangled(FEN)) {
        if let Ok(position) = fen::parse(&text) {
            prop_assert_eq!(&fen::parse(&fen::write(&position)).unwrap(), &position);
            for m in position.legal_moves() {
                prop_assert_eq!(notation::parse_move(&position, &notation::san(&position, m)), Ok(m));
                prop_assert_eq!(notation::parse_move(&position, &notation::uci(m)), Ok(m));
            }
        }
    }

    #[test]
    fn a_move_that_is_read_is_legal(text in mangled("b7xa8=N+")) {
        let position = fen::parse(FEN).unwrap();
        if let Ok(m) = notation::parse_move(&position, &text) {
            prop_assert!(position.is_legal(m));
        }
    }

    #[test]
    fn mangled_progress_resumes_within_the_line(text in mangled(saves::SESSION)) {
        if let Some(progress) = reopen::<Progress>(&text) {
            prop_assert!(Player::resuming("fork", &progress.bookmark).wait().session.viewed() <= 3);
        }
    }

    #[test]
    fn a_mangled_record_gives_a_sane_rating(text in prop_oneof![mangled(saves::TRAINER), mangled(saves::TRAINER_WITH_ARCHIVE)]) {
        if let Some(trainer) = reopen::<Trainer>(&text) {
            prop_assert!((300..=3500).contains(&trainer.totals(&History::default()).rating().value));
        }
    }

    #[test]
    fn other_mangled_saves_are_salvaged_or_refused(
        preferences in mangled(saves::PREFERENCES),
        unfinished in mangled(saves::UNFINISHED),
    ) {
        reopen::<Preferences>(&preferences);
        reopen::<Unfinished>(&unfinished);
    }

    #[test]
    fn any_actions_solve_at_most_once_and_can_be_resumed(
        id in prop::sample::select(&["fork", "ladder", "either-capture", "castling"][..]),
        steps in prop::collection::vec(any::<(Index, Index)>(), 0..40),
    ) {
        let mut player = Player::on(id);
        for (kind, which) in steps {
            let legal = player.session.scene().position.legal_moves();
            let any_move = (!legal.is_empty()).then(|| *which.get(&legal));
            let line = Vec::from_iter(any_move.map(notation::uci));
            let comment = Comment { side: Color::Black, finding: Finding::Level, reason: None };
            let mut actions = vec![
                Action::Hint, Action::WhyNot, Action::Resume, Action::AnotherDefence, Action::StepBack,
                Action::StepForward, Action::View(which.index(5)), Action::Continue, Action::Continue,
                Action::Proved(Proof::Mate(line.clone())), Action::Proved(Proof::NoMate),
                Action::Explained(Some(Explanation { line, comment })), Action::Explained(None),
            ];
            actions.extend(any_move.map(Action::Play));
            actions.extend(player.session.puzzle().solution().iter().copied().map(Action::Play));
            actions.extend((which.index(8) == 0).then_some(Action::ShowSolution));
            player.apply(kind.get(&actions).clone());
            prop_assert!(!player.heading().is_empty());
            prop_assert_eq!(player.reloaded().session.bookmark(), player.session.bookmark());
        }
        prop_assert!(player.solves() <= 1 && player.first_tries().len() <= 1);
    }
}

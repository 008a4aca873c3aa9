//! What holds after any run of actions, and for any mangled save.

use proptest::{prelude::*, test_runner::RngSeed};
use triptych::{
    common::document::Document,
    sudoku::{
        Candidate,
        hint::Change,
        play::{Action, Archive, History, Pause, Pen, Preferences, SavedGames, Session},
    },
};

use crate::{
    marking::MARKED,
    player::{Player, SESSION, cell, digit, whole},
    preferences::PREFERENCES,
    records::{ARCHIVE, HISTORY},
    saves::GAMES,
};

fn action() -> impl Strategy<Value = Action> {
    (0..36, 0..81usize, 1..=9u8).prop_map(|(kind, index, value)| {
        let (cell, digit) = (cell(index), digit(value));
        match kind {
            0 => Action::Select(Some(cell)),
            1 => Action::Move {
                rows: 1,
                columns: -1,
            },
            2 => Action::Enter(digit),
            3 => Action::Erase,
            4 => Action::FillNotes,
            5 | 6 => Action::Undo,
            7 => Action::Redo,
            8 => Action::Restart,
            9 => Action::GoBack,
            10 => Action::Check,
            11 => Action::ShowAutoCandidates(value % 2 == 0),
            12 => Action::Pause(Pause::Away),
            13 => Action::ApplyHint(vec![Change::Place(Candidate { cell, digit })]),
            14 | 15 => Action::SelectCells(cell.peers(), None),
            16 | 17 => Action::Mark(Pen::Corner, digit),
            18 => Action::Mark(Pen::Colour, digit),
            19 | 20 => Action::Mark(Pen::Tint(crate::player::digit(index as u8 % 2 + 1)), digit),
            21 => Action::Mark(Pen::Strike, digit),
            22 => Action::Clear(Pen::Colour),
            23 => Action::Note(digit),
            _ => Action::Paint {
                cell,
                digit,
                as_note: kind % 2 == 0,
            },
        }
    })
}

/// Whatever can be read of `text` must save and load again with nothing wrong.
fn reads_or_refuses<D: Document>(text: &str, edits: &[(usize, u8)]) {
    let mut bytes = text.as_bytes().to_vec();
    for &(at, symbol) in edits {
        let at = at % bytes.len();
        bytes[at] = b"0123456789-e.\"[]{},: "[usize::from(symbol) % 21];
    }
    if let Ok(decoded) = D::decode(&String::from_utf8(bytes).unwrap()) {
        let saved = decoded.value.encode();
        assert_eq!(whole::<D>(&saved).encode(), saved);
    }
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(81),
        failure_persistence: None,
        ..Default::default()
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn undo_then_redo_restores_every_layer(actions in prop::collection::vec(action(), 0..200)) {
        let mut player = Player::new();
        actions.into_iter().for_each(|action| drop(player.act(action)));
        let sheet = |player: &Player| (*player.game.board(), *player.game.notes(), *player.game.markings());
        let mut seen = Vec::new();
        while player.game.can_undo() {
            seen.push(sheet(&player));
            player.act(Action::Undo);
        }
        player.reload();
        while let Some(expected) = seen.pop() {
            player.act(Action::Redo);
            prop_assert_eq!(sheet(&player), expected);
        }
    }

    #[test]
    fn saving_then_loading_changes_nothing(
        before in prop::collection::vec(action(), 0..150),
        after in prop::collection::vec(action(), 0..20),
    ) {
        let mut player = Player::new();
        for action in before {
            player.wait(1700);
            player.act(action);
        }
        let mut loaded = Player { game: whole(&player.game.encode()), now: player.now };
        prop_assert_eq!(loaded.game.encode(), player.game.encode());
        let mut set_aside = SavedGames::default();
        set_aside.keep(player.game.clone());
        prop_assert_eq!(whole::<SavedGames>(&set_aside.encode()).games()[0].encode(), player.game.encode());
        for action in after {
            prop_assert_eq!(loaded.act(action.clone()), player.act(action));
        }
        prop_assert_eq!(loaded.game.encode(), player.game.encode());
    }

    #[test]
    fn going_back_always_leaves_a_right_board(actions in prop::collection::vec(action(), 0..150)) {
        let mut player = Player::new();
        actions.into_iter().chain([Action::GoBack]).for_each(|action| drop(player.act(action)));
        prop_assert!(player.game.wrong_cells().is_empty());
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_mangled_save_is_read_or_refused(edits in prop::collection::vec(any::<(usize, u8)>(), 1..3)) {
        reads_or_refuses::<Session>(SESSION, &edits);
        reads_or_refuses::<Session>(MARKED, &edits);
        reads_or_refuses::<History>(HISTORY, &edits);
        reads_or_refuses::<Preferences>(PREFERENCES, &edits);
        reads_or_refuses::<Archive>(ARCHIVE, &edits);
        reads_or_refuses::<SavedGames>(GAMES, &edits);
    }
}

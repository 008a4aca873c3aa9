//! Entries, notes, errors, undo, Check and hints.

use serde_json::json;
use triptych::sudoku::{
    Candidate,
    hint::Change,
    play::{Action, Event},
};

use crate::player::{Player, cell, digit, list};

#[test]
fn a_clue_never_changes() {
    let mut player = Player::new();
    player.enter(3, 9);
    player.act(Action::Erase);
    player.note(3, 1);
    assert_eq!((player.value(3), player.game.can_undo()), (3, false));
}

#[test]
fn both_cells_of_a_conflict_are_marked_until_it_is_erased() {
    // A 9 in the first cell meets its row and its column; an 8 meets its box too.
    let mut player = Player::new();
    player.enter(0, 8);
    let flags = |player: &Player| {
        let saved = player.saved();
        [(0, 0), (0, 8), (8, 0), (2, 1), (0, 7)]
            .map(|(row, col)| saved["cells"][row][col]["isError"] == true)
    };
    assert_eq!(flags(&player), [true, true, true, true, false]);
    player.act(Action::Erase);
    assert_eq!(flags(&player), [false; 5]);
}

#[test]
fn an_error_counts_once_on_leaving_and_undo_does_not_lower_it() {
    let mut player = Player::new();
    player.enter(0, 3);
    player.reload();
    assert_eq!(player.game.error_count(), 0);
    player.select(1);
    player.select(0);
    player.reload();
    player.act(Action::Undo);
    player.act(Action::Redo);
    player.select(1);
    player.act(Action::Undo);
    assert_eq!(player.game.error_count(), 1);
}

#[test]
fn a_slip_corrected_before_leaving_costs_nothing_but_each_new_conflict_counts() {
    let mut player = Player::new();
    player.enter(0, 3);
    player.enter(0, 2);
    player.enter(1, 6);
    assert_eq!(player.game.error_count(), 0);
    player.select(2);
    player.enter(1, 7);
    player.act(Action::Select(None));
    assert_eq!(player.game.error_count(), 2);
}

#[test]
fn a_conflict_entered_again_after_undo_or_restart_is_a_new_error() {
    for (clearing, selected) in [(Action::Undo, 1), (Action::Restart, 0)] {
        let mut player = Player::new();
        player.enter(0, 3);
        player.select(1);
        player.select(selected);
        player.act(clearing);
        player.enter(0, 3);
        player.select(1);
        assert_eq!(player.game.error_count(), 2);
    }
}

#[test]
fn conflicting_digit_keeps_peer_notes_and_a_legal_one_prunes_them() {
    let mut player = Player::new();
    player.note(1, 3);
    player.note(1, 2);
    player.note(40, 2);
    player.enter(0, 3);
    assert_eq!(player.notes(1), [2, 3]);
    player.enter(0, 2);
    assert_eq!((player.notes(1), player.notes(40)), (vec![3], vec![2]));
    player.act(Action::Undo);
    assert_eq!(player.notes(1), [2, 3]);
}

#[test]
fn erasing_a_digit_brings_back_its_notes_and_the_auto_candidates() {
    let mut player = Player::new();
    let auto = |player: &Player| player.saved()["cells"][0][1]["autoCandidates"].clone();
    assert_eq!(auto(&player), json!(null));
    player.act(Action::ShowAutoCandidates(true));
    player.note(0, 7);
    player.enter(0, 2);
    assert_eq!(auto(&player), json!([5]));
    player.act(Action::Erase);
    assert_eq!(
        (auto(&player), player.notes(0), player.notes(1)),
        (json!([2, 5]), vec![7], vec![])
    );
}

#[test]
fn steps_are_saved_with_the_four_documented_types() {
    let mut player = Player::new();
    player.note(0, 7);
    player.enter(0, 2);
    player.act(Action::Erase);
    player.act(Action::Erase);
    let actions = &player.saved()["history"]["actions"];
    let types = [0, 1, 2, 3].map(|index| actions[index]["type"].as_str().unwrap());
    assert_eq!(
        types,
        [
            "SET_CANDIDATES",
            "SET_VALUE",
            "CLEAR_VALUE",
            "CLEAR_CANDIDATES"
        ]
    );
    assert_eq!(actions[1]["snapshot"]["candidates"], json!([["0,0", [7]]]));
    assert_eq!(actions[1].get("after"), None);
}

#[test]
fn filling_in_notes_is_one_step_that_redo_restores_after_a_reload() {
    let mut player = Player::new();
    player.act(Action::FillNotes);
    let filled = *player.game.notes();
    player.act(Action::Undo);
    assert!(!player.game.has_writing());
    player.reload();
    player.act(Action::Redo);
    assert_eq!(
        (player.game.notes(), player.notes(1)),
        (&filled, vec![2, 5])
    );
}

#[test]
fn an_input_that_changes_nothing_adds_no_step() {
    let mut player = Player::new();
    player.act(Action::Enter(digit(1)));
    player.select(1);
    player.act(Action::Erase);
    player.enter(0, 2);
    player.enter(0, 2);
    player.note(0, 5);
    assert_eq!(player.saved()["history"]["currentIndex"], 1);
}

#[test]
fn only_the_last_fifty_steps_can_be_undone() {
    let mut player = Player::new();
    player.enter(0, 2);
    (0..50).for_each(|_| player.note(1, 5));
    let undone = (0..60)
        .filter(|_| !player.act(Action::Undo).is_empty())
        .count();
    assert_eq!((undone, player.value(0)), (50, 2));
}

#[test]
fn digit_first_entry_puts_a_digit_in_and_takes_it_out() {
    let mut player = Player::new();
    let paint = Action::Paint {
        cell: cell(0),
        digit: digit(2),
        as_note: false,
    };
    let needed = player.game.remaining(digit(2));
    player.act(paint.clone());
    assert_eq!(
        (player.value(0), player.game.remaining(digit(2))),
        (2, needed - 1)
    );
    player.act(paint);
    assert_eq!(player.value(0), 0);
}

#[test]
fn arrows_wrap_round_the_board() {
    let mut player = Player::new();
    player.select(0);
    player.act(Action::Move {
        rows: -1,
        columns: -1,
    });
    assert_eq!(player.game.selected(), Some(cell(80)));
}

#[test]
fn check_goes_back_to_before_the_first_mistake_from_beyond_undo() {
    let mut player = Player::new();
    player.enter(80, 6);
    player.note(40, 9);
    assert_eq!(player.act(Action::Check), [Event::Checked { wrong: 0 }]);
    player.enter(1, 2);
    player.enter(2, 4);
    (0..61).for_each(|_| player.note(40, 8));
    player.reload();
    assert_eq!(player.act(Action::Check), [Event::Checked { wrong: 1 }]);
    player.act(Action::GoBack);
    assert_eq!(
        ([80, 1, 2].map(|at| player.value(at)), player.notes(40)),
        ([6, 0, 0], vec![9])
    );
}

#[test]
fn going_back_skips_a_mistake_that_was_put_right() {
    let mut player = Player::new();
    player.enter(1, 2);
    player.enter(80, 6);
    player.enter(40, 8);
    player.enter(1, 5);
    player.act(Action::GoBack);
    assert_eq!([1, 80, 40].map(|at| player.value(at)), [5, 6, 0]);
}

#[test]
fn a_full_board_completes_only_when_it_is_right_and_then_takes_no_input() {
    let mut player = Player::new();
    player.solve_from(1);
    assert!(player.enter(0, 5).contains(&Event::FullButWrong));
    assert_eq!(player.saved()["isCompleted"], false);
    assert!(player.enter(0, 2).contains(&Event::Completed));
    player.act(Action::Undo);
    player.act(Action::Erase);
    assert_eq!(player.saved()["isCompleted"], true);
}

#[test]
fn restart_clears_the_board_but_not_the_error_count() {
    let mut player = Player::new();
    player.enter(0, 3);
    player.note(1, 5);
    player.act(Action::Restart);
    assert_eq!(
        (player.game.has_writing(), player.game.error_count()),
        (false, 1)
    );
}

#[test]
fn an_applied_elimination_shows_and_is_remembered() {
    let mut player = Player::new();
    let false_two = Candidate {
        cell: cell(1),
        digit: digit(2),
    };
    player.act(Action::ApplyHint(vec![Change::RuleOut(false_two)]));
    assert_eq!(player.notes(1), [5]);
    player.act(Action::Undo);
    player.reload();
    assert_eq!(list(player.game.position(true).ruled_out[cell(1)]), [2]);
}

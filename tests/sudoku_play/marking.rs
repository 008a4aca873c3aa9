//! Selections, layers, highlights, and the notes that a digit prunes.

use serde_json::json;
use triptych::{
    common::document::Document,
    sudoku::{
        CellSet,
        play::{Action, Highlight, Marking, Pen, SavedGames, Session},
    },
};

use crate::player::{Player, altered, cell, digit, json, list, whole};

pub const MARKED: &str = include_str!("../fixtures/sudoku/session-marked.json");

pub fn cells(indices: &[usize]) -> CellSet {
    indices.iter().map(|&index| cell(index)).collect()
}

impl Player {
    fn mark(&mut self, indices: &[usize], pen: Pen, value: u8) {
        self.act(Action::SelectCells(cells(indices), None));
        self.act(Action::Mark(pen, digit(value)));
    }

    fn marking(&self, index: usize) -> Marking {
        self.game.markings()[cell(index)]
    }
}

#[test]
fn a_digit_with_several_cells_selected_toggles_their_note_as_one_step() {
    let mut player = Player::new();
    player.note(1, 5);
    player.mark(&[0, 1, 2, 3], Pen::Digit, 5);
    let notes = |player: &Player| [0, 1, 2, 3].map(|at| player.notes(at).len());
    assert_eq!((notes(&player), player.value(0)), ([1, 1, 1, 0], 0));
    player.act(Action::Note(digit(5)));
    assert_eq!(notes(&player), [0; 4]);
    player.reload();
    assert_eq!(player.game.selection(), cells(&[0, 1, 2, 3]));
    player.act(Action::Undo);
    player.act(Action::Undo);
    assert_eq!(notes(&player), [0, 1, 0, 0]);
}

#[test]
fn a_clue_takes_several_colours_but_no_marks() {
    let mut player = Player::new();
    for pen in [Pen::Colour, Pen::Corner, Pen::Tint(digit(1)), Pen::Strike] {
        player.mark(&[3], pen, 2);
    }
    player.mark(&[3], Pen::Colour, 7);
    let colours = player.marking(3).colours;
    assert_eq!(list(colours), [2, 7]);
    assert_eq!(
        player.marking(3),
        Marking {
            colours,
            ..Marking::default()
        }
    );
}

#[test]
fn erase_takes_one_layer_at_a_time_and_the_pens_own_first() {
    let mut player = Player::new();
    for pen in [Pen::Note, Pen::Corner, Pen::Colour, Pen::Digit] {
        player.mark(&[1], pen, 5);
    }
    let left = |player: &Player| {
        let Marking {
            corners, colours, ..
        } = player.marking(1);
        [
            player.value(1).into(),
            player.notes(1).len(),
            corners.len(),
            colours.len(),
        ]
    };
    player.act(Action::Clear(Pen::Colour));
    assert_eq!(left(&player), [5, 1, 1, 0]);
    player.act(Action::Undo);
    for expected in [[0, 1, 1, 1], [0, 0, 1, 1], [0, 0, 0, 1], [0; 4]] {
        player.act(Action::Erase);
        assert_eq!(left(&player), expected);
    }
}

#[test]
fn erasing_or_correcting_a_digit_brings_back_what_it_pruned_and_no_more() {
    for action in [Action::Erase, Action::Enter(digit(5)), Action::GoBack] {
        let mut player = Player::new();
        player.mark(&[0], Pen::Note, 2);
        player.mark(&[55], Pen::Corner, 2);
        player.enter(1, 2);
        assert!(player.notes(0).is_empty() && player.marking(55).corners.is_empty());
        player.reload();
        player.act(action);
        assert_eq!((player.notes(0), player.notes(2)), (vec![2], vec![]));
        assert_eq!(list(player.marking(55).corners), [2]);
    }
}

#[test]
fn a_pruned_note_stays_away_until_no_entry_sees_it() {
    let mut player = Player::new();
    player.note(20, 3);
    player.enter(9, 3);
    player.enter(56, 3);
    for (erased, notes) in [(9, vec![]), (56, vec![3])] {
        player.select(erased);
        player.act(Action::Erase);
        assert_eq!(player.notes(20), notes);
    }
}

#[test]
fn notes_that_the_player_has_cleared_do_not_come_back() {
    let mut player = Player::new();
    player.note(1, 2);
    player.note(1, 5);
    player.enter(0, 2);
    for index in [1, 0] {
        player.select(index);
        player.act(Action::Erase);
    }
    assert!(player.notes(1).is_empty());
}

#[test]
fn a_right_digit_that_meets_a_wrong_one_is_no_error() {
    let mut player = Player::new();
    player.enter(1, 2);
    player.enter(0, 2);
    player.select(2);
    assert_eq!(player.game.conflicts(), cells(&[0, 1]));
    assert_eq!(player.game.error_count(), 0);
}

#[test]
fn a_tint_goes_on_the_candidates_that_show_and_leaves_with_them() {
    let (mut player, red) = (Player::new(), digit(1));
    let tint = |player: &Player, at| player.marking(at).tints.get(digit(5));
    player.note(1, 5);
    player.mark(&[1, 2], Pen::Tint(red), 5);
    assert_eq!((tint(&player, 1), tint(&player, 2)), (Some(red), None));
    player.mark(&[2], Pen::Tint(red), 5);
    assert_eq!((tint(&player, 2), player.notes(2)), (Some(red), vec![5]));
    player.mark(&[2], Pen::Tint(red), 5);
    player.note(1, 5);
    assert_eq!((tint(&player, 1), tint(&player, 2)), (None, None));
}

#[test]
fn a_struck_candidate_leaves_the_auto_candidates_but_is_never_taken_as_proved() {
    let mut player = Player::new();
    player.act(Action::ShowAutoCandidates(true));
    player.mark(&[0, 1], Pen::Strike, 5);
    player.reload();
    assert_eq!(player.saved()["cells"][0][1]["autoCandidates"], json!([2]));
    assert_eq!(player.marking(0), Marking::default());
    assert!(player.game.position(true).ruled_out[cell(1)].is_empty());
    player.act(Action::Undo);
    assert_eq!(list(player.game.candidates()[cell(1)]), [2, 5]);
}

#[test]
fn a_hint_is_told_of_the_marks_that_show() {
    let mut player = Player::new();
    player.note(0, 2);
    player.mark(&[1], Pen::Corner, 5);
    player.mark(&[1], Pen::Strike, 2);
    let told = |player: &Player, with_notes| {
        let it = player.game.position(with_notes);
        [it.notes[cell(0)], it.corners[cell(1)], it.struck[cell(1)]].map(list)
    };
    assert_eq!(told(&player, true), [vec![2], vec![5], vec![]]);
    player.act(Action::ShowAutoCandidates(true));
    assert_eq!(told(&player, true), [vec![], vec![5], vec![2]]);
    assert!(told(&player, false).iter().all(Vec::is_empty));
}

#[test]
fn a_highlight_goes_by_a_cells_notes_or_else_by_the_rules() {
    let mut player = Player::new();
    let lit = |player: &Player| player.game.highlighted_cells() & cells(&[0, 1, 2, 3]);
    player.act(Action::Highlight(Some(Highlight::Digit(digit(2)))));
    assert_eq!(lit(&player), cells(&[0, 1]));
    player.act(Action::Highlight(Some(Highlight::Pairs)));
    player.reload();
    assert_eq!(lit(&player), cells(&[1]));
    player.note(1, 5);
    assert_eq!(lit(&player), cells(&[]));
}

#[test]
fn cells_match_in_the_pens_layer_or_else_in_the_first_that_shows() {
    let mut player = Player::new();
    player.mark(&[0, 3], Pen::Colour, 4);
    player.mark(&[0, 1], Pen::Corner, 2);
    let matching = |at, pen| player.game.cells_matching(cell(at), pen);
    assert_eq!(matching(0, Pen::Digit), cells(&[0, 1]));
    assert_eq!(matching(0, Pen::Colour), cells(&[0, 3]));
    assert_eq!(matching(2, Pen::Digit), cells(&[2]));
    assert_eq!(matching(3, Pen::Corner), cells(&[3, 42, 46, 70]));
}

#[test]
fn marks_that_miss_the_answer_are_found_and_snyder_pairs_are_not() {
    let wrong = |marks: &[(&[usize], Pen, u8)]| {
        let mut player = Player::new();
        marks
            .iter()
            .for_each(|&(at, pen, value)| player.mark(at, pen, value));
        player.game.wrongly_marked_cells()
    };
    assert_eq!(wrong(&[(&[1], Pen::Note, 2)]), cells(&[1]));
    assert_eq!(wrong(&[(&[1], Pen::Strike, 5)]), cells(&[1]));
    assert_eq!(
        wrong(&[(&[1], Pen::Strike, 5), (&[1], Pen::Note, 5)]),
        cells(&[])
    );
    assert_eq!(wrong(&[(&[1], Pen::Corner, 2)]), cells(&[1]));
    assert_eq!(
        wrong(&[(&[0, 1], Pen::Corner, 2), (&[1], Pen::Strike, 2)]),
        cells(&[])
    );
    assert_eq!(wrong(&[(&[11, 20], Pen::Note, 9)]), cells(&[]));
}

#[test]
fn going_back_takes_the_marks_back_too_after_a_reload() {
    let mut player = Player::new();
    player.mark(&[9], Pen::Colour, 1);
    player.enter(1, 2);
    player.mark(&[9, 11], Pen::Colour, 6);
    player.reload();
    player.act(Action::GoBack);
    assert_eq!(
        [9, 11].map(|at| list(player.marking(at).colours)),
        [vec![1], vec![]]
    );
}

#[test]
fn a_copy_with_other_marks_is_not_included_and_branches_apart() {
    let (mut ours, mut theirs) = (Player::new(), Player::new());
    ours.mark(&[0], Pen::Colour, 1);
    theirs.mark(&[0], Pen::Corner, 2);
    assert!(!ours.game.includes(&theirs.game) && !theirs.game.includes(&ours.game));
    ours.game.branch();
    theirs.game.branch();
    assert_ne!(ours.game.id(), theirs.game.id());
}

#[test]
fn a_saved_game_with_every_layer_opens_whole() {
    let mut player = Player {
        game: whole(MARKED),
        ..Player::new()
    };
    assert_eq!(player.saved()["markings"], json(MARKED)["markings"]);
    assert_eq!(player.saved()["history"], json(MARKED)["history"]);
    let marking = player.marking(1);
    assert_eq!(
        [
            marking.corners,
            marking.colours,
            marking.pruned_notes,
            marking.pruned_corners
        ]
        .map(list),
        [vec![5], vec![1, 6], vec![2], vec![2]]
    );
    assert_eq!(marking.tints.get(digit(5)), Some(digit(4)));
    assert_eq!(list(player.marking(11).struck), [1]);
    assert_eq!(player.game.selection(), cells(&[9, 18]));
    assert_eq!(player.game.highlight(), Some(Highlight::Digit(digit(3))));
    let mut set_aside = SavedGames::default();
    set_aside.keep(player.game.clone());
    player.game = whole::<SavedGames>(&set_aside.encode()).games()[0].clone();
    (0..50).for_each(|_| drop(player.act(Action::Undo)));
    assert!(!player.game.has_writing());
}

#[test]
fn a_damaged_mark_is_reported_and_costs_nothing_else() {
    for (pointer, value) in [
        ("/markings/0/1/corners", json!([0])),
        ("/markings/0/1/tints/0/1", json!(10)),
        ("/markings/0/0", json!("9,9")),
        ("/alsoSelected/0/row", json!(9)),
        ("/highlightedDigit", json!(0)),
    ] {
        let decoded = Session::decode(&altered(MARKED, pointer, value)).unwrap();
        assert!(decoded.damage.is_some(), "{pointer}");
        assert_eq!(list(decoded.value.markings()[cell(11)].struck), [1]);
    }
}

//! Playing under other rules than the classic ones.
//!
//! The Killer's first cage is r1c1 and r2c1, which make 9 as 5 and 4. Its second is r1c2, r2c2,
//! r2c3 and r2c4.

use serde_json::{Value, json};
use triptych::{
    app::sudoku::{
        board::{Intent, Message, Panel},
        games,
    },
    sudoku::{
        Cell, CellSet, Level,
        hint::HintKind,
        play::{Action, Command, Mark, Origin, Session, Sum},
        variant::{Judge, Kind, VariantPuzzle, fpuzzles},
    },
};

use crate::{
    player::{Player, cell, digit, json, list},
    screen::Screen,
    tab::Memory,
};

pub const KILLER: &str = include_str!("../fixtures/sudoku/variants/killer.json");
pub const THERMOMETERS: &str = include_str!("../fixtures/sudoku/variants/thermometers.json");

pub fn admitted(text: &str) -> VariantPuzzle {
    fpuzzles::read(text).unwrap().admit().unwrap().puzzle
}

/// The Killer, with its cages stated only in prose.
pub fn in_prose(with_solution: bool) -> Value {
    let mut file = json(KILLER);
    let fields = file.as_object_mut().unwrap();
    let cages = fields.remove("killercage").unwrap();
    fields.insert("cage".into(), cages);
    fields.insert("ruleset".into(), json!("Cages add up."));
    fields.retain(|name, _| with_solution || name != "solution");
    file
}

impl Screen {
    pub fn open_variant(&mut self, text: &str) {
        self.send(Intent::Leave);
        let puzzle = admitted(text);
        (self.tab).run(|cx| games::open(cx, puzzle, Origin::default()));
        self.reopen();
    }
}

fn playing(text: &str) -> Player {
    let mut player = Player::new();
    player.game = Session::start(admitted(text), Origin::default(), 0, player.now);
    player
}

fn cells(indices: &[usize]) -> CellSet {
    indices.iter().copied().map(cell).collect()
}

fn combinations(player: &Player) -> Vec<(Vec<u8>, bool)> {
    let options = player.game.selected_cage().unwrap().combinations;
    Vec::from_iter(
        options
            .iter()
            .map(|(it, struck)| (list(it.digits), *struck)),
    )
}

#[test]
fn a_cage_that_misses_its_sum_is_a_conflict_and_an_error() {
    let mut player = playing(KILLER);
    player.enter(0, 5);
    assert_eq!(player.game.conflicts(), CellSet::EMPTY);
    player.enter(9, 3);
    assert_eq!(player.game.conflicts(), cells(&[0, 9]));
    player.select(40);
    assert_eq!(player.game.error_count(), 1);
}

#[test]
fn a_digit_prunes_the_notes_of_its_cage_and_undo_brings_them_back_after_a_reload() {
    let mut player = playing(KILLER);
    // r2c4 shares nothing with r1c2 but their cage.
    player.note(12, 1);
    player.enter(1, 1);
    assert!(player.notes(12).is_empty());
    player.reload();
    assert!(player.notes(12).is_empty());
    player.act(Action::Undo);
    assert_eq!(player.notes(12), [1]);
    player.act(Action::Redo);
    assert!(player.notes(12).is_empty());
}

#[test]
fn auto_candidates_follow_the_rules() {
    let mut player = playing(KILLER);
    // r6c5 is in a cage of 3.
    assert_eq!(list(player.game.candidates()[cell(49)]), [1, 2]);
    player.enter(0, 5);
    assert_eq!(list(player.game.candidates()[cell(9)]), [4]);
}

#[test]
fn a_cage_shows_the_combinations_that_the_digits_leave_it() {
    let mut player = playing(KILLER);
    player.select(0);
    let all = [[1, 8], [2, 7], [3, 6], [4, 5]].map(|it| (it.to_vec(), false));
    assert_eq!(combinations(&player), all);
    player.enter(27, 1);
    player.select(9);
    assert_eq!(combinations(&player), all[1..]);
    player.act(Action::SelectCells(cells(&[0, 1]), None));
    assert_eq!(player.game.selected_cage(), None);
}

#[test]
fn a_struck_combination_is_saved_until_it_is_brought_back_or_the_game_restarts() {
    let mut player = playing(KILLER);
    player.select(0);
    let strike = Action::StrikeCombination(player.game.selected_cage().unwrap().combinations[1].0);
    player.act(strike.clone());
    player.reload();
    assert_eq!(combinations(&player)[1], (vec![2, 7], true));
    player.act(strike.clone());
    assert_eq!(combinations(&player)[1], (vec![2, 7], false));
    player.act(strike);
    player.act(Action::Restart);
    assert_eq!(combinations(&player)[1], (vec![2, 7], false));
}

#[test]
fn undo_takes_back_a_strike_and_the_restart_that_cleared_it() {
    let mut player = playing(KILLER);
    player.enter(80, 5);
    player.select(0);
    let combination = player.game.selected_cage().unwrap().combinations[1].0;
    for (action, is_struck, empty_cells) in [
        (Action::StrikeCombination(combination), true, 80),
        (Action::Undo, false, 80),
        (Action::Redo, true, 80),
        (Action::Restart, false, 81),
        (Action::Undo, true, 80),
    ] {
        player.act(action);
        player.reload();
        assert_eq!(combinations(&player)[1], (vec![2, 7], is_struck));
        assert_eq!(player.game.empty_cells(), empty_cells);
    }
}

#[test]
fn check_finds_a_true_combination_that_is_struck_out() {
    let mut player = playing(KILLER);
    player.select(0);
    let options = player.game.selected_cage().unwrap().combinations;
    player.act(Action::StrikeCombination(options[0].0));
    assert_eq!(player.game.wrongly_marked_cells(), CellSet::EMPTY);
    player.act(Action::StrikeCombination(options[3].0));
    assert_eq!(player.game.wrongly_marked_cells(), cells(&[0, 9]));
}

#[test]
fn a_selection_adds_up_whole_cages_and_other_digits() {
    let mut player = playing(KILLER);
    player.enter(0, 5);
    player.enter(1, 1);
    assert_eq!(player.game.selection_sum(), None);
    player.act(Action::SelectCells(cells(&[0, 9, 1, 2]), None));
    assert_eq!(
        player.game.selection_sum(),
        Some(Sum { known: 10, open: 1 })
    );
}

#[test]
fn every_kind_is_solved_by_hints_alone() {
    for kind in Kind::GENERATED {
        let mut screen = Screen::open(&Memory::default(), 1);
        screen.send(Intent::NewVariant(kind, Level::EASIEST));
        assert_eq!(screen.game().kind(), Some(kind));
        for _ in 0..2000 {
            if screen.game().is_completed() {
                break;
            }
            screen.send(Intent::Command(Command::Hint));
            if let Some(Panel::Hint(hint, _)) = screen.board.panel() {
                assert!(matches!(hint.kind, HintKind::Step(_)), "{kind:?}: {hint:?}");
            }
        }
        assert_eq!(screen.board.outcome().unwrap().mark, Some(Mark::Hints));
    }
}

#[test]
fn a_rule_in_prose_turns_off_all_that_rests_on_the_rules() {
    let mut screen = Screen::open(&Memory::default(), 1);
    screen.open_variant(&in_prose(true).to_string());
    assert_eq!(screen.game().judge(), Judge::Solution);
    for command in [Command::Hint, Command::FillNotes, Command::ToggleCandidates] {
        screen.send(Intent::Command(command));
        assert_eq!(screen.told.pop(), Some(Message::RulesUnknown));
    }
    screen.send(Intent::GoOn);
    assert_eq!(screen.board.panel(), None);
    for index in [0, 1] {
        screen.send(Intent::PressCell(cell(index)));
        screen.send(Intent::Write(digit(5)));
    }
    assert_eq!(screen.board.picture().errors, CellSet::EMPTY);
    screen.send(Intent::Command(Command::Check));
    assert_eq!(screen.board.panel(), Some(&Panel::Mistakes(1)));
    screen.play(81);
    let outcome = screen.board.outcome().unwrap();
    assert_eq!((outcome.mark, outcome.bests), (Some(Mark::Unrated), None));
}

#[test]
fn another_grid_that_keeps_the_known_rules_does_not_solve_a_puzzle_in_prose() {
    let mut player = playing(&in_prose(true).to_string());
    let other = Player::new().game.puzzle().solution;
    player.act(Action::EnterAll(other));
    player.act(Action::Finish);
    assert!(player.game.is_full_but_wrong());
}

#[test]
fn without_a_solution_only_the_player_ends_the_game() {
    let mut player = playing(&in_prose(false).to_string());
    player.act(Action::Finish);
    player.reload();
    assert!(!player.game.is_completed());
    assert_eq!(player.act(Action::Check), []);
    Cell::all().for_each(|it| drop(player.enter(it.index(), 1)));
    assert!(player.game.awaits_finish() && !player.game.is_full_but_wrong());
    assert_eq!(player.game.error_count(), 0);
    player.act(Action::Finish);
    player.reload();
    assert!(player.game.is_completed());
}

//! What a first visit teaches.

use triptych::{
    app::sudoku::board::{FirstStep, Intent},
    sudoku::play::{Action, Command, Session},
};

use crate::{player::SESSION, screen::Screen, tab::Memory};

#[test]
fn a_first_visit_is_led_to_a_right_digit_and_a_note_and_then_left_alone() {
    for number in 1..=20 {
        let mut screen = Screen::open(&Memory::default(), number);
        let solution = screen.game().puzzle().solution;
        let Some(FirstStep::Choose(cell)) = screen.board.first_step() else {
            panic!("game {number} has no first step");
        };
        assert_eq!(screen.board.picture().pointed, Some(cell));
        screen.send(Intent::PressCell(cell));
        assert_eq!(
            screen.board.first_step(),
            solution[cell].map(FirstStep::Enter)
        );
        screen.send(Intent::PressPad(solution[cell]));
        let Some(FirstStep::Note(cell, pair)) = screen.board.first_step() else {
            panic!("game {number} teaches no note");
        };
        assert!(pair.contains(&solution[cell].unwrap()));
        screen.send(Intent::Command(Command::ToggleNotes));
        screen.send(Intent::PressCell(cell));
        screen.send(Intent::PressPad(Some(pair[0])));
        assert_eq!(screen.board.first_step(), Some(FirstStep::LeaveNotes));
        screen.send(Intent::Command(Command::ToggleNotes));
        screen.send(Intent::Act(Action::Undo));
        assert_eq!(screen.board.first_step(), None);
        assert!(!screen.game().was_helped());
    }
}

#[test]
fn the_steps_end_for_good_when_they_are_skipped_or_outrun() {
    let skip = |screen: &mut Screen| drop(screen.send(Intent::SkipFirstSteps));
    for leave in [skip, |it: &mut Screen| it.play(4), Screen::new_game] {
        let mut screen = Screen::open(&Memory::default(), 1);
        assert!(screen.board.first_step().is_some());
        leave(&mut screen);
        assert_eq!(screen.board.first_step(), None);
        screen.reopen();
        assert_eq!(screen.board.first_step(), None);
    }
}

#[test]
fn a_player_with_a_saved_game_is_not_taught() {
    let screen = Screen::open(&Memory::holding(&[(Session::KEY, SESSION)]), 1);
    assert_eq!(screen.board.first_step(), None);
}

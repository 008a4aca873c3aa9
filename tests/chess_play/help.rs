//! What hints and the solution cost, and what they leave alone.

use shakmaty::Square;
use triptych::chess::play::{Action, Event, Outcome};

use crate::{device::Device, support::Player};

fn in_another_defence() -> Player {
    let mut player = Player::on("fork");
    player
        .play("Nc7")
        .play("Nxa8")
        .apply(Action::AnotherDefence);
    player.events.clear();
    player
}

#[test]
fn the_solution_of_another_defence_plays_to_its_end() {
    let mut player = in_another_defence();
    player.apply(Action::ShowSolution).wait();
    assert_eq!(player.sheet(), "1. Nc7+ Kf7 2. Nxa8");
    assert!(player.session.is_finished() && !player.events.contains(&Event::SolutionShown));
    assert_eq!(player.session.outcome(), Some(Outcome::Solved));
}

#[test]
fn a_wrong_move_or_a_hint_in_another_defence_leaves_the_solve_clean() {
    let mut player = in_another_defence();
    player.wait().play("e4").apply(Action::Hint);
    assert_eq!(player.session.scene().hinted, Some(Square::C7));
    assert!(
        player
            .play("Nxa8")
            .detail()
            .ends_with("no wrong moves, no hints")
    );
    assert_eq!(player.reloaded().session.first_try(), Some(true));
}

#[test]
fn a_hint_that_is_asked_for_again_is_not_counted_again() {
    let mut device = Device::new();
    device.open("rulings/fork");
    for _ in 0..4 {
        device.act(Action::Hint);
    }
    device.open("rulings").act(Action::Hint);
    assert_eq!(device.stored("rulings")["hintUsage"], 2);
    assert_eq!(device.details("puzzle:hint").len(), 2);
    device.plays("Nc7").act(Action::Hint);
    assert_eq!(device.stored("rulings")["hintUsage"], 3);
}

#[test]
fn a_hints_highlight_survives_a_restart_until_the_move_is_found() {
    let mut player = Player::on("ladder");
    let mut player = player.play("Ra7").apply(Action::Hint).reloaded();
    assert_eq!(player.session.scene().hinted, Some(Square::B1));
    assert_eq!(player.detail(), "Move the rook on b1.");
    assert_eq!(player.play("Rb8").reloaded().session.scene().hinted, None);
}

#[test]
fn a_first_hint_in_the_middle_of_a_line_is_about_the_move_that_is_due() {
    let mut player = Player::on("fork");
    player.play("Nc7").apply(Action::Hint);
    let text = "You can win a rook. The rook on a8 has no defender.";
    assert_eq!(player.detail(), text);
    assert_eq!(player.reloaded().detail(), text);
    assert_eq!(
        player.apply(Action::Hint).detail(),
        "Move the knight on c7."
    );
}

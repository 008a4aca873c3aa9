//! Playing time and pauses.

use triptych::sudoku::play::{Action, Pause};

use crate::player::{MINUTE, Player};

#[test]
fn time_survives_a_reload_and_ignores_a_clock_change() {
    let mut player = Player::new();
    player.wait(4000);
    player.now.wall.0 -= 86_400_000;
    player.select(0);
    player.wait(30 * MINUTE);
    player.reload();
    player.wait(1000);
    assert_eq!(player.elapsed(), 5000);
}

#[test]
fn an_idle_pause_is_dated_from_when_it_fell_due() {
    let mut player = Player::new();
    player.game.set_idle_minutes(2);
    let started = player.now.wall.0;
    player.wait(600 * MINUTE);
    assert_eq!(player.elapsed(), 2 * MINUTE);
    player.act(Action::Wait);
    assert_eq!(player.game.pause(), Some(Pause::Idle));
    assert_eq!(player.saved()["pausedAt"], started + 120_000);
    player.act(Action::Activity);
    player.wait(1000);
    assert_eq!(player.elapsed(), 2 * MINUTE + 1000);
    assert!(player.saved()["pausedAt"].is_null());
}

#[test]
fn any_activity_puts_off_the_idle_pause() {
    let mut player = Player::new();
    for _ in 0..3 {
        player.wait(4 * MINUTE);
        player.act(Action::Activity);
    }
    assert_eq!((player.elapsed(), player.game.pause()), (12 * MINUTE, None));
}

#[test]
fn time_away_does_not_count_and_coming_back_resumes() {
    let mut player = Player::new();
    player.wait(3000);
    player.act(Action::Pause(Pause::Away));
    player.wait(MINUTE);
    player.reload();
    player.wait(1000);
    assert_eq!((player.elapsed(), player.game.pause()), (4000, None));
}

#[test]
fn a_manual_pause_lasts_until_the_player_ends_it() {
    let mut player = Player::new();
    player.act(Action::Pause(Pause::Manual));
    player.act(Action::Pause(Pause::Away));
    player.reload();
    player.act(Action::Activity);
    player.enter(0, 2);
    player.wait(MINUTE);
    assert_eq!((player.elapsed(), player.value(0)), (0, 0));
    player.act(Action::Resume);
    player.wait(10);
    assert_eq!(player.elapsed(), 10);
}

#[test]
fn the_timer_stops_for_good_at_the_last_digit() {
    let mut player = Player::new();
    player.wait(9000);
    player.solve_from(0);
    player.wait(MINUTE);
    player.act(Action::Resume);
    player.reload();
    player.wait(MINUTE);
    assert_eq!(player.elapsed(), 9000);
}

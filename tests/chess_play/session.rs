//! The rules of play.

use shakmaty::{Move, Role, Square};
use triptych::{
    chess::{
        play::{Action, Choice, Event, Hint, Mark, Outcome, Pending, Search},
        verdict::{Finding, Proof},
    },
    i18n::Words,
};

use crate::support::Player;

#[test]
fn the_cursor_counts_replies_and_the_last_move_solves() {
    let mut player = Player::on("fork");
    assert_eq!(player.touch("Nc7").session.bookmark().cursor, 1);
    assert!(player.session.scene().legal.is_empty());
    assert_eq!(player.wait().session.bookmark().cursor, 2);
    player.play("Nxa8");
    assert_eq!(player.sheet(), "1. Nc7+ Kd7 2. Nxa8");
    assert_eq!(
        player.events.last(),
        Some(&Event::Solved {
            attempts: 0,
            duration_ms: 3000
        })
    );
    assert_eq!(player.first_tries(), [true]);
}

#[test]
fn a_wrong_move_is_shown_counted_and_taken_back() {
    let mut player = Player::on("fork");
    let start = player.session.scene();
    assert_eq!(player.touch("Nf6").session.scene().mark, Some(Mark::Wrong));
    assert_eq!(player.wait().session.scene(), start);
    player.play("e4").play("Nc7").play("Nxa8");
    assert_eq!(player.session.bookmark().attempts, 2);
    assert_eq!(player.first_tries(), [false]);
}

#[test]
fn an_illegal_move_is_not_an_attempt() {
    let (from, to) = (Square::D5, Square::D8);
    let leap = Move::Normal {
        role: Role::Knight,
        from,
        to,
        capture: None,
        promotion: None,
    };
    let mut player = Player::on("fork");
    assert_eq!(
        player.apply(Action::Play(leap)).session.bookmark().attempts,
        0
    );
    assert_eq!(player.events, []);
}

#[test]
fn a_variant_that_ends_on_a_reply_is_solved_once_that_is_played() {
    let mut player = Player::on("either-capture");
    assert_eq!(player.touch("exd5").solves(), 0);
    assert_eq!(player.wait().solves(), 1);
    assert_eq!(player.sheet(), "1. exd5 h5");
    assert!(!player.session.has_another_defence());
}

#[test]
fn any_mate_is_correct() {
    let mut player = Player::on("two-mates");
    assert_eq!(player.play("Rd8").solves(), 1);
    assert_eq!(player.reloaded().sheet(), "1. Rd8#");
}

#[test]
fn another_defence_replays_from_the_branch_and_is_not_a_second_solve() {
    let mut player = Player::on("fork");
    player.play("Nc7").play("Nxa8");
    assert!(player.session.has_another_defence() && !player.session.may_advance());
    assert_eq!(player.apply(Action::AnotherDefence).sheet(), "1. Nc7+");
    assert_eq!(player.reloaded().wait().sheet(), "1. Nc7+ Kf7");
    assert!(player.wait().detail().contains("King to f7"));
    assert_eq!(player.play("Nxa8").solves(), 1);
    assert!(!player.session.has_another_defence() && player.session.may_advance());
}

#[test]
fn a_move_proven_to_mate_as_fast_is_accepted_and_survives_a_reload() {
    let mut player = Player::on("ladder");
    player.touch("Rb7");
    assert!(matches!(
        player.session.pending(),
        Some(Pending::Search(_, Search::MateProof { moves_left: 2, .. }))
    ));
    player.search_proves(&["h8g8", "a2a8"]);
    let mut player = player.reloaded();
    assert_eq!(player.play("Ra8").sheet(), "1. Rb7 Kg8 2. Ra8#");
    assert_eq!(player.first_tries(), [true]);
}

#[test]
fn a_move_that_is_proven_not_to_mate_in_time_is_wrong() {
    let mut player = Player::on("ladder");
    let bookmark = player
        .touch("Kd1")
        .apply(Action::Proved(Proof::NoMate))
        .session
        .bookmark();
    assert_eq!((bookmark.cursor, bookmark.attempts), (0, 1));
}

#[test]
fn a_proof_that_does_not_hold_leaves_the_move_neither_right_nor_wrong() {
    let slower = ["h8g8", "e1e2", "g8h8", "a2a8"];
    for proof in [&[][..], &["h8g8", "a2a3"], &slower] {
        let mut player = Player::on("ladder");
        let bookmark = player.touch("Rb7").search_proves(proof).session.bookmark();
        assert_eq!((bookmark.cursor, bookmark.attempts), (0, 0));
        assert_eq!(player.first_tries(), [false; 0]);
    }
}

#[test]
fn the_first_hint_is_the_text_and_the_next_points_at_the_piece() {
    let mut player = Player::on("fork");
    player.apply(Action::Hint).apply(Action::Hint);
    let text = Hint::Text("Attack two pieces at once.".into());
    assert_eq!(
        player.events[1..],
        [Event::Hinted(text), Event::Hinted(Hint::Origin(Square::D5))]
    );
    assert_eq!(player.session.bookmark().hints, 2);
    assert_eq!(player.play("Nc7").session.scene().hinted, None);
    assert_eq!(player.first_tries(), [false]);
}

#[test]
fn without_a_text_the_first_hint_points_at_the_piece() {
    assert_eq!(
        Player::on("ladder")
            .apply(Action::Hint)
            .session
            .scene()
            .hinted,
        Some(Square::A2)
    );
}

#[test]
fn showing_the_solution_plays_it_and_solves_nothing_even_across_a_reload() {
    let mut player = Player::on("fork");
    assert_eq!(
        player
            .apply(Action::ShowSolution)
            .apply(Action::Continue)
            .first_tries(),
        [false]
    );
    let mut player = player.reloaded();
    assert_eq!(player.wait().sheet(), "1. Nc7+ Kd7 2. Nxa8");
    assert_eq!(player.solves(), 0);
    assert_eq!(player.reloaded().session.outcome(), Some(Outcome::Shown));
}

#[test]
fn a_reload_does_not_give_a_second_first_try() {
    let mut player = Player::on("fork").play("e4").reloaded();
    assert_eq!(player.play("Nc7").play("Nxa8").first_tries(), [false; 0]);
}

#[test]
fn a_refutation_plays_out_and_leaves_the_puzzle_as_it_was() {
    let mut player = Player::on("fork");
    let start = player.session.scene();
    player
        .play("Nc3")
        .apply(Action::WhyNot)
        .search_finds(&["a8a1", "e1f2"], Finding::NotTheMove);
    assert_eq!(player.session.scene().last_move.unwrap().to, Square::F2);
    assert_eq!(player.detail(), "That is not the puzzle's move.");
    assert_eq!(player.apply(Action::Resume).session.scene(), start);
    assert_eq!(player.session.bookmark().attempts, 1);
}

#[test]
fn a_wrong_move_can_be_cut_short_but_a_reply_cannot() {
    let mut player = Player::on("fork");
    assert!(player.touch("e4").session.scene().astray);
    assert_eq!(player.apply(Action::Resume).session.pending(), None);
    assert!(player.session.can_ask_why_not());
    assert!(!player.touch("Nc7").session.scene().astray);
    let bookmark = player.apply(Action::Resume).session.bookmark();
    assert_eq!((bookmark.cursor, bookmark.attempts), (1, 1));
}

#[test]
fn a_finished_line_can_be_stepped_through_and_left() {
    let mut player = Player::on("fork");
    let saved = player.play("Nc7").play("Nxa8").session.bookmark();
    player
        .apply(Action::View(0))
        .apply(Action::StepBack)
        .touch("e4");
    assert!(matches!(
        player.session.pending(),
        Some(Pending::Search(_, Search::Answer))
    ));
    assert_eq!(
        player.search_finds(&["a8a1"], Finding::Level).heading(),
        "Trying e4 Ra1+"
    );
    player.apply(Action::StepBack).apply(Action::StepForward);
    assert_eq!(player.session.scene().last_move.unwrap().to, Square::C7);
    assert_eq!(player.session.bookmark(), saved);
}

#[test]
fn tags_that_spoil_wait_for_the_end() {
    let mut player = Player::on("fork");
    assert_eq!(player.session.tags(), ["endgame"]);
    assert_eq!(
        player.play("Nc7").play("Nxa8").session.tags(),
        ["fork", "endgame"]
    );
}

#[test]
fn a_promotion_offers_all_four_pieces() {
    let scene = Player::on("underpromotion").session.scene();
    let Choice::Promotion(moves) = scene.choose(Square::E7, Square::E8) else {
        panic!("no choice was offered");
    };
    assert_eq!(
        moves
            .iter()
            .map(|m| m.promotion().unwrap().char())
            .collect::<String>(),
        "qnrb"
    );
}

#[test]
fn a_king_castles_by_two_squares_or_onto_its_rook() {
    let mut player = Player::on("castling");
    let scene = player.session.scene();
    assert_eq!(
        scene.choose(Square::E8, Square::C8),
        scene.choose(Square::E8, Square::A8)
    );
    assert_eq!(player.touch("e8c8").sheet(), "1… O-O-O+");
    assert!(
        matches!(player.events[0], Event::Moved(it) if it.words() == "Black castles queenside, check.")
    );
}

#[test]
fn the_prompt_speaks_of_whichever_came_last_a_hint_or_a_wrong_move() {
    let mut player = Player::on("fork");
    assert_eq!(
        player.play("e4").apply(Action::Hint).detail(),
        "Attack two pieces at once."
    );
    assert!(player.session.can_ask_why_not());
    assert_eq!(player.play("e3").detail(), "e3 is not the move. Try again.");
}

//! Loading a game: the documented form, its versions, and what is wrong with a bad one.

use serde_json::{Value, json};
use triptych::{
    common::document::{DecodeError, Document},
    sudoku::{
        Candidate,
        hint::Change,
        play::{Action, History, Origin, Pause, Preferences, SavedGames, SchemaVersion, Session},
    },
};

use crate::{
    player::{Player, SESSION, altered, cell, digit, json, whole},
    preferences::PREFERENCES,
    records::HISTORY,
};

pub const GAMES: &str = include_str!("../fixtures/sudoku/games.json");

fn loaded(text: &str) -> Player {
    Player {
        game: whole(text),
        ..Player::new()
    }
}

#[test]
fn a_documented_save_is_written_back_field_for_field() {
    let mut documented = json(SESSION);
    documented["later"] = json!([1]);
    documented["puzzle"]["author"] = json!("nobody");
    documented["cells"][2][7]["colour"] = json!("green");
    documented["history"]["bookmark"] = json!(1);
    let saved = loaded(&documented.to_string()).saved();
    for (name, value) in documented.as_object().unwrap() {
        assert_eq!(&saved[name], value, "{name}");
    }
}

/// A game that uses every field of the saved form, and every kind of step.
pub fn eventful_game() -> Player {
    let origin = Origin {
        daily: "2027-01-15".parse().ok(),
        replay: true,
        ..Origin::default()
    };
    let mut player = Player::starting(origin, 7);
    player.note(1, 5);
    player.act(Action::Erase);
    player.enter(0, 2);
    player.act(Action::Erase);
    player.wait(61_500);
    player.act(Action::FillNotes);
    player.act(Action::SeeHint(vec![Change::RuleOut(Candidate {
        cell: cell(2),
        digit: digit(9),
    })]));
    player.enter(1, 3);
    player.note(2, 1);
    for action in [
        Action::Undo,
        Action::Check,
        Action::ShowAutoCandidates(true),
        Action::Pause(Pause::Manual),
    ] {
        player.act(action);
    }
    player
}

#[test]
fn our_own_fields_are_written_as_they_were_released() {
    let released = include_str!("../fixtures/sudoku/session-played.json");
    let mut played = eventful_game().saved();
    // That release took revisions from the clock.
    played["revision"] = json(released)["revision"].clone();
    // The log has come since, and is optional.
    assert!(played.as_object_mut().unwrap().remove("log").is_some());
    assert_eq!(played, json(released));
    assert_eq!(loaded(released).saved(), json(released));
}

#[test]
fn text_that_needs_escaping_survives_a_save() {
    let awkward = "a \"quote\", \\ \n\u{1} é 🧩 [{:";
    let mut documented = json(&altered(SESSION, "/sessionId", json!(awkward)));
    documented[awkward] = json!({ awkward: [awkward, null, 1.5] });
    let saved = loaded(&documented.to_string()).saved();
    assert_eq!(saved["sessionId"], awkward);
    assert_eq!(saved[awkward], documented[awkward]);
}

#[test]
fn wrapped_values_of_versions_one_and_two_load_and_later_ones_are_left_alone() {
    fn check<D: Document>(text: &str) {
        let wrapped = |version| format!(r#"{{"version": {version}, "data": {text}}}"#);
        for version in [1, 2] {
            assert_eq!(
                whole::<D>(&wrapped(version)).encode(),
                whole::<D>(text).encode()
            );
        }
        assert_eq!(D::decode(&wrapped(3)).err(), Some(DecodeError::Newer(3)));
    }
    check::<Session>(SESSION);
    check::<History>(HISTORY);
    check::<Preferences>(PREFERENCES);
    assert_eq!(whole::<SchemaVersion>("2").encode(), "1");
    assert_eq!(SchemaVersion::decode("3"), Err(DecodeError::Newer(3)));
}

#[test]
fn sets_and_maps_saved_as_objects_are_migrated() {
    let text = altered(SESSION, "/cells/0/0/manualCandidates", json!({}));
    let text = altered(
        &text,
        "/history/actions/0/snapshot/candidates",
        json!({"0,1": [2, 5]}),
    );
    let mut player = loaded(&text);
    player.act(Action::Undo);
    assert_eq!((player.notes(1), player.value(80)), (vec![2, 5], 0));
}

#[test]
fn a_save_that_breaks_a_rule_is_refused_by_the_name_of_the_field() {
    for (pointer, value, field) in [
        ("/sessionId", json!(""), "sessionId"),
        ("/puzzle/grid/0/0", json!(10), "grid"),
        ("/puzzle/grid/8", json!([1, 2]), "grid"),
        ("/puzzle/solution/0/0", json!(0), "solution"),
        ("/puzzle/solution/0/0", json!(5), "solution"),
        ("/puzzle/clues/0/0", json!(true), "clues"),
        ("/puzzle/difficultyRating", json!(16), "difficultyRating"),
        ("/puzzle/difficultyRating", json!(51), "difficultyRating"),
        ("/board/0/3", json!(9), "board"),
        ("/board", json!([]), "board"),
        ("/elapsedTime", json!(-5), "elapsedTime"),
        ("/difficultyLevel", json!(11), "difficultyLevel"),
        ("/errorCount", json!(-1), "errorCount"),
    ] {
        let error = Session::decode(&altered(SESSION, pointer, value)).unwrap_err();
        assert!(
            matches!(&error, DecodeError::Damaged(path) if path.contains(field)),
            "{pointer}: {error:?}"
        );
    }
}

#[test]
fn a_puzzle_with_several_solutions_is_refused() {
    let text = altered(SESSION, "/puzzle/grid", Value::from(vec![vec![0; 9]; 9]));
    let text = altered(&text, "/puzzle/clues", Value::from(vec![vec![false; 9]; 9]));
    assert_eq!(
        Session::decode(&text).err(),
        Some(DecodeError::Damaged("puzzle.grid".into()))
    );
}

#[test]
fn an_import_with_over_fifty_clues_loads() {
    let player = Player::new();
    let mut puzzle = *player.game.puzzle();
    puzzle.clues = puzzle.solution;
    puzzle.clues[cell(0)] = None;
    let game = Session::start(puzzle, Origin::default(), 0, player.now);
    assert_eq!(
        loaded(&game.encode()).saved()["puzzle"]["difficultyRating"],
        80
    );
}

#[test]
fn a_lesser_fault_is_reported_and_the_board_is_kept() {
    let step = json(SESSION)["history"]["actions"][0].clone();
    for (pointer, value) in [
        ("/cells/0/0/row", json!(9)),
        ("/cells/0/0/value", json!(10)),
        ("/cells/0/0/isClue", json!(true)),
        ("/cells/0/0/manualCandidates", json!([0])),
        ("/selectedCell", json!({"row": 0, "col": 9})),
        ("/pausedAt", json!(5)),
        ("/isCompleted", json!(true)),
        ("/history/currentIndex", json!(2)),
        ("/history/maxSize", json!(10)),
        ("/history/actions", Value::from(vec![step; 51])),
        ("/history/actions/0/type", json!("GUESS")),
        ("/history/actions/0/cell/row", json!(0)),
    ] {
        let decoded = Session::decode(&altered(SESSION, pointer, value)).unwrap();
        assert!(decoded.damage.is_some(), "{pointer}");
        assert_eq!(decoded.value.board(), whole::<Session>(SESSION).board());
    }
}

#[test]
fn derived_fields_are_recomputed() {
    let text = altered(SESSION, "/cells/0/0/isError", json!(true));
    let text = altered(&text, "/cells/0/0/autoCandidates", json!([9]));
    assert_eq!(loaded(&text).saved()["cells"], json(SESSION)["cells"]);
}

#[test]
fn a_documented_pause_holds_until_the_next_input() {
    let mut player = loaded(&altered(SESSION, "/isPaused", json!(true)));
    player.act(Action::Open);
    assert_eq!(player.game.pause(), Some(Pause::Idle));
    player.act(Action::Activity);
    assert_eq!(player.game.pause(), None);
}

#[test]
fn the_later_copy_of_a_game_wins_whatever_the_clock_has_done() {
    let mut player = Player::new();
    player.now.wall.0 += 3650 * 86_400_000;
    player.enter(0, 2);
    let (stale, mut other_tab) = (player.game.clone(), player.clone());
    other_tab.select(40);
    player.now = Player::new().now;
    player.enter(1, 5);
    player.enter(2, 4);
    for older in [stale, other_tab.game] {
        for (mut held, incoming) in [(older.clone(), &player.game), (player.game.clone(), &older)] {
            held.merge(incoming.clone());
            assert_eq!(held.encode(), player.game.encode());
        }
    }
}

#[test]
fn a_game_that_is_set_aside_comes_back_whole_from_far_less_text() {
    let mut player = eventful_game();
    player.act(Action::Resume);
    (0..50).for_each(|step| player.note(2, step % 9 + 1));
    let mut saved = SavedGames::default();
    saved.keep(player.game.clone());
    let text = saved.encode();
    assert_eq!(
        whole::<SavedGames>(&text).games()[0].encode(),
        player.game.encode()
    );
    assert!(
        text.len() * 4 < player.game.encode().len(),
        "{}",
        text.len()
    );
}

#[test]
fn the_first_format_of_the_games_set_aside_opens_whole() {
    let saved: SavedGames = whole(GAMES);
    let played = include_str!("../fixtures/sudoku/session-played.json");
    assert_eq!(json(&saved.games()[0].encode()), json(played));
    assert_eq!(json(&saved.encode()), json(GAMES));
}

#[test]
fn a_damaged_game_does_not_cost_the_others_that_are_set_aside() {
    for (pointer, value) in [
        ("/games/0/board", json!(7)),
        ("/games/0/puzzle/solution/0/0", json!(5)),
    ] {
        let decoded = SavedGames::decode(&altered(GAMES, pointer, value)).unwrap();
        assert!(decoded.damage.unwrap().starts_with("games[0]"));
        assert_eq!(decoded.value.games()[0].id(), "documented-session");
    }
}

//! `mine` from its command line to its file, with a scripted engine.

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs, process};

use clap::Parser;
use serde_json::{Value, json};
use triptych::chess::fen;
use triptych::chess::library::import::WholeGames;

use super::{Options, candidates, detours, games, mine};
use crate::chess::content::scripted::{Scripted, moves, position};
use crate::chess::content::soundness::SOUND;

/// `Qc8` allows a fork.
const FORK: &str = "1q2k3/pp3ppp/8/1N6/8/8/PP3PPP/3R2K1 b - - 2 29";
/// `Bh2` allows a quiet move that traps the bishop.
const TRAP: &str = "6k1/pp3ppp/3b4/8/8/8/PPP2PP1/2B2K2 b - - 2 29";
/// `Ra7` allows mate.
const MATE: &str = "r5k1/5ppp/8/8/8/8/5PPP/2R3K1 b - - 2 29";
/// `Re8` threatens mate.
const THREAT: &str = "r5k1/5ppp/8/8/8/8/1B3PPP/1N4K1 b - - 2 29";

fn engine() -> Scripted {
    Scripted::default()
        .says(
            position(FORK, "Qc8"),
            &[(600, "Nd6+ Ke7 Nxc8+"), (-300, "h3")],
        )
        .says(
            position(FORK, "Qc8 Nd6+ Ke7"),
            &[(600, "Nxc8+ Ke6"), (-300, "h3")],
        )
        .says(
            position(TRAP, "Bh2"),
            &[(500, "g3 Kf8 Kg2 Ke7 Kxh2 Ke6"), (0, "a3")],
        )
        .says(position(TRAP, "Bh2 g3 Kf8"), &[(500, "Kg2 Ke7"), (0, "a3")])
        .says(
            position(TRAP, "Bh2 g3 Kf8 Kg2 Ke7"),
            &[(500, "Kxh2 Ke6"), (0, "a3")],
        )
        .says(position(MATE, "Ra7"), &[(9000, "Rc8#"), (0, "h3")])
        .says(position(THREAT, "Re8"), &[(0, "Kf1 Kf8"), (-500, "h3")])
        .says(
            position(THREAT, "Re8 Kf1 Kf8"),
            &[(0, "Nd2 h6"), (-500, "h3")],
        )
        .says(position(THREAT, "Re8 Na3"), &[(9000, "Re1#"), (0, "h6")])
}

fn game(start: &str, moves: &str) -> String {
    format!("[FEN \"{start}\"]\n[WhiteElo \"2100\"]\n\n{moves} *\n\n")
}

fn three_games() -> String {
    game(FORK, "Qc8 h3") + &game(TRAP, "Bh2") + &game(MATE, "Ra7")
}

#[derive(Parser)]
struct CommandLine {
    #[command(flatten)]
    options: Options,
}

struct Folder(PathBuf);

impl Drop for Folder {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.0).unwrap();
    }
}

impl Folder {
    fn with_games(games: &str) -> Self {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let number = MADE.fetch_add(1, Ordering::Relaxed);
        let folder = Self(env::temp_dir().join(format!("forge-mine-{}-{number}", process::id())));
        fs::create_dir_all(folder.0.join("bundled")).unwrap();
        folder.write("club.pgn", games);
        folder
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.join(name)).unwrap()
    }

    fn run(&self, engine: &mut Scripted, flags: &str) -> anyhow::Result<()> {
        let path = |name| self.0.join(name).display().to_string();
        let [games, out, bundled] = ["club.pgn", "out", "bundled"].map(path);
        let words = [
            "mine",
            "--games",
            &games,
            "--out",
            &out,
            "--bundled",
            &bundled,
        ];
        let line = CommandLine::parse_from(words.into_iter().chain(flags.split_whitespace()));
        mine(&line.options, engine)
    }

    fn mine(&self, engine: &mut Scripted, flags: &str) -> anyhow::Result<Vec<Value>> {
        self.run(engine, flags)?;
        let parse = |line| serde_json::from_str(line).unwrap();
        Ok(self.read("out").lines().map(parse).collect())
    }
}

fn mined(games: &str, engine: &mut Scripted, flags: &str) -> Vec<Value> {
    Folder::with_games(games).mine(engine, flags).unwrap()
}

fn numbers(records: &[Value]) -> Vec<u64> {
    records
        .iter()
        .map(|it| it["game"].as_u64().unwrap())
        .collect()
}

#[test]
fn a_played_blunder_is_kept_with_where_it_came_from() {
    let mut records = mined(&game(FORK, "Qc8 h3"), &mut engine(), "");
    assert!(
        records[0]
            .as_object_mut()
            .unwrap()
            .remove("rating")
            .unwrap()
            .is_u64()
    );
    let expected = json!({
        "games": "club", "game": 1, "ply": 1, "played": true, "task": "win",
        "fenBefore": FORK, "lastMove": "b8c8", "fen": fen::write(&position(FORK, "Qc8")),
        "moves": ["b5d6", "e8e7", "d6c8"], "gameMove": "h2h3", "scoreBefore": { "cp": 0 },
        "whiteElo": 2100, "blackElo": null,
        "analysis": [
            [{ "cp": 600, "line": "b5d6 e8e7 d6c8" }, { "cp": -300, "line": "h2h3" }],
            [{ "cp": 600, "line": "d6c8 e7e6" }, { "cp": -300, "line": "h2h3" }],
        ],
    });
    assert_eq!(records, [expected]);
}

#[test]
fn a_games_link_is_kept_only_if_it_is_a_web_address() {
    let link = |tags: &str| {
        let games = format!("{tags}\n{}", game(FORK, "Qc8"));
        mined(&games, &mut engine(), "")[0]["link"].clone()
    };
    let address = "https://lichess.org/abcd1234";
    assert_eq!(link(&format!("[Site \"{address}\"]")), address);
    assert_eq!(
        link(&format!("[Site \"Chess.com\"]\n[Link \"{address}\"]")),
        address
    );
    assert_eq!(link("[Site \"lichess.org\"]"), Value::Null);
}

#[test]
fn a_move_liked_at_a_glance_is_tried_though_its_refutation_is_quiet() {
    let liking = |worth| engine().says(position(TRAP, ""), &[(0, "Kf8"), (worth, "Bh2")]);
    let records = mined(&game(TRAP, "Kf8"), &mut liking(-20), "");
    assert_eq!(
        records[0]["moves"],
        json!(["g2g3", "g8f8", "f1g2", "f8e7", "g2h2"])
    );
    assert_eq!(records[0]["played"], false);
    assert!(mined(&game(TRAP, "Kf8"), &mut liking(-400), "").is_empty());
}

#[test]
fn games_mined_as_played_can_still_be_mined_for_tempting_moves() {
    let folder = Folder::with_games(&(game(TRAP, "Kf8") + &game(FORK, "Qc8")));
    let mut engine = engine().says(position(TRAP, ""), &[(0, "Kf8"), (-20, "Bh2")]);
    assert_eq!(
        numbers(&folder.mine(&mut engine, "--only-played").unwrap()),
        [2]
    );
    assert_eq!(numbers(&folder.mine(&mut engine, "").unwrap()), [2, 1]);
}

#[test]
fn a_capture_that_seems_free_is_tempting() {
    let start = "r5k1/5ppp/8/8/8/8/P4PPP/2R3K1 b - - 2 29";
    let mut engine = Scripted::default()
        .says(position(start, ""), &[(0, "h6")])
        .says(position(start, "Rxa2"), &[(9000, "Rc8#"), (0, "h3")]);
    assert_eq!(
        mined(&game(start, "h6"), &mut engine, "")[0]["lastMove"],
        "a8a2"
    );
}

#[test]
fn the_files_evaluations_say_where_the_blunders_are() {
    let found = |eval: &str| {
        let mut engine = engine().says(position(FORK, ""), &[(0, "h6")]);
        let moves = format!("Qc8 {{ [%clk 0:01:00] [%eval {eval}] }}");
        mined(&game(FORK, &moves), &mut engine, "").len()
    };
    assert_eq!(["5.2", "#4", "6.1,22", "nonsense"].map(found), [1; 4]);
    assert_eq!(["0.3", "-5.2", "#-4"].map(found), [0; 3]);
}

#[test]
fn a_missed_defence_is_a_puzzle() {
    let records = mined(&game(THREAT, "Re8 Na3"), &mut engine(), "--goal defence");
    assert_eq!(records.len(), 1);
    assert_eq!(records[0]["task"], "defend");
    assert_eq!(records[0]["moves"], json!(["g1f1", "g8f8", "b1d2"]));
    assert_eq!(records[0]["gameMove"], "b1a3");
}

#[test]
fn a_single_quiet_move_that_the_model_calls_hard_is_dropped() {
    let a_choice = [(0, "Nd2 h6"), (0, "h3")];
    let mut engine = engine().says(position(THREAT, "Re8 Kf1 Kf8"), &a_choice);
    assert!(mined(&game(THREAT, "Re8 Na3"), &mut engine, "--goal defence").is_empty());
}

#[test]
fn a_side_line_is_mined_apart_from_its_game_and_says_how_it_left_it() {
    // White's queen and rook bear down on a king with no room, which makes each position sharp.
    let start = "r5k1/5ppp/1q6/8/8/7Q/5PPP/2R3K1 b - - 2 29";
    let mut engine = Scripted::default()
        .says(position(start, ""), &[(0, "h6"), (0, "Qa5")])
        .says(position(start, "Qa5"), &[(0, "Qg3")])
        .says(position(start, "Qa5 Qg3"), &[(0, "Ra7"), (0, "Qa6")])
        .says(
            position(start, "Qa5 Qg3 Ra7"),
            &[(9000, "Rc8+ Qd8 Rxd8#"), (0, "h3")],
        )
        .says(
            position(start, "Qa5 Qg3 Ra7 Rc8+ Qd8"),
            &[(9000, "Rxd8#"), (0, "h3")],
        );
    let folder = Folder::with_games(&game(start, "h6"));
    assert!(folder.mine(&mut engine, "").unwrap().is_empty());
    let records = folder.mine(&mut engine, "--side-lines").unwrap();
    let told = ["ply", "detour", "lastMove", "played"].map(|field| &records[0][field]);
    assert_eq!(json!(told), json!([3, ["b6a5", "h3g3"], "a8a7", false]));
}

#[test]
fn a_threat_gives_its_defence_or_its_win_but_not_both() {
    assert_eq!(mined(&game(THREAT, "Re8 Na3"), &mut engine(), "").len(), 1);
}

#[test]
fn a_second_win_that_only_the_full_search_sees_drops_the_puzzle() {
    let two_wins = [(600, "Nd6+ Ke7 Nxc8+"), (500, "h3")];
    let mut engine = engine().says_from(SOUND.nodes, position(FORK, "Qc8"), &two_wins);
    assert!(mined(&game(FORK, "Qc8"), &mut engine, "").is_empty());
    assert_eq!(engine.searches_of(SOUND.nodes), 1);
}

#[test]
fn a_screened_reply_stays_if_it_is_as_good_as_the_full_searchs() {
    let other_reply = [(600, "Nd6+ Kd8 Nxc8+"), (-300, "h3")];
    let mut engine = engine().says_from(SOUND.nodes, position(FORK, "Qc8"), &other_reply);
    let records = mined(&game(FORK, "Qc8"), &mut engine, "");
    assert_eq!(records[0]["moves"], json!(["b5d6", "e8e7", "d6c8"]));
    assert_eq!(engine.searches_of(SOUND.nodes), 2);
}

#[test]
fn a_reply_that_leaves_two_wins_gives_way_to_one_that_is_as_good() {
    let mined_with = |other_reply| {
        let mut engine = engine()
            .says(
                position(FORK, "Qc8 Nd6+"),
                &[(-600, "Ke7"), (other_reply, "Kd8")],
            )
            .says(
                position(FORK, "Qc8 Nd6+ Ke7"),
                &[(600, "Nxc8+ Ke6"), (590, "h3")],
            )
            .says(
                position(FORK, "Qc8 Nd6+ Kd8"),
                &[(610, "Nxc8+ Kxc8"), (-300, "h3")],
            );
        mined(&game(FORK, "Qc8"), &mut engine, "")
    };
    assert_eq!(
        mined_with(-610)[0]["moves"],
        json!(["b5d6", "e8d8", "d6c8"])
    );
    assert!(mined_with(-900).is_empty());
}

#[test]
fn a_detour_keeps_the_blunder_and_its_answer_and_only_tempting_moves() {
    let text = game(TRAP, "Bh2");
    let text = WholeGames::open(text.as_bytes())
        .ok()
        .unwrap()
        .read()
        .ok()
        .flatten();
    let game = games::play(&text.unwrap()).unwrap();
    let blunder = candidates::find(&mut engine(), &game, true)
        .unwrap()
        .remove(0);
    let mut idea = blunder.line(&game);
    idea.moves = moves(&idea.start, "g3");
    let detours = |bh2_at_a_glance| {
        let mut engine = Scripted::default()
            .says(position(TRAP, ""), &[(0, "a6"), (0, "b6"), (-400, "h5")])
            .says(position(TRAP, "a6"), &[(0, "a3")])
            .says(position(TRAP, "b6"), &[(0, "a3")])
            .says(
                position(TRAP, "a6 a3"),
                &[(0, "Kf8"), (bh2_at_a_glance, "Bh2")],
            )
            .says(position(TRAP, "b6 a3"), &[(0, "Bh2")])
            .says(position(TRAP, "h5 a3"), &[(0, "Bh2")])
            .says(position(TRAP, "a6 a3 Bh2"), &[(500, "g3"), (0, "b3")])
            .says(position(TRAP, "b6 a3 Bh2"), &[(500, "g3"), (400, "b3")])
            .says(position(TRAP, "h5 a3 Bh2"), &[(500, "g3"), (0, "b3")]);
        let found = detours::find(&mut engine, &game, &blunder, &idea).unwrap();
        Vec::from_iter(found.iter().map(|it| it.line(&game).start))
    };
    assert_eq!(detours(-20), [position(TRAP, "a6 a3 Bh2")]);
    assert!(detours(-400).is_empty());
}

#[test]
fn what_a_screen_rejects_never_gets_the_full_search() {
    let two_wins = [(600, "Nd6+ Ke7 Nxc8+"), (500, "h3")];
    let mut engine = engine().says_from(10_000, position(FORK, "Qc8"), &two_wins);
    assert!(mined(&game(FORK, "Qc8"), &mut engine, "").is_empty());
    assert_eq!(engine.searches_of(SOUND.nodes), 0);
}

#[test]
fn a_kind_that_is_over_its_share_is_not_paid_for_unless_its_theme_is_short() {
    let fork = |pawns: u8| {
        let [a, b, c, d, g, h] =
            [0, 1, 2, 3, 4, 5].map(|bit| ["1", "P"][usize::from(pawns >> bit & 1)]);
        let fen = format!("3k1q2/ppp3pp/8/6N1/8/8/{a}{b}{c}{d}11{g}{h}/1K2R3 w - - 3 30");
        format!(
            r#"{{"seed":1,"game":1,"fen":"{fen}","lastMove":"g8f8","moves":["g5e6","d8e7","e6f8"],"rating":900}}"#
        ) + "\n"
    };
    for (forks, games, searches) in [(40, vec![2], 3), (39, vec![1, 2], 5)] {
        let folder = Folder::with_games(&(game(FORK, "Qc8") + &game(TRAP, "Bh2")));
        folder.write("out", &(0..forks).map(fork).collect::<String>());
        let mut engine = engine();
        let mined = folder.mine(&mut engine, "").unwrap();
        assert_eq!(numbers(&mined[forks.into()..]), games);
        assert_eq!(engine.searches_of(SOUND.nodes), searches);
    }
}

#[test]
fn a_goal_keeps_only_its_kind() {
    let found = |flags| numbers(&mined(&three_games(), &mut engine(), flags));
    assert_eq!(found("--goal mate"), [3]);
    assert_eq!(found("--goal material"), [1, 2]);
    assert_eq!(found("--count 1"), [1]);
    assert!(!found("--only-advanced").contains(&3));
}

#[test]
fn no_puzzle_repeats_a_mined_or_a_bundled_one() {
    let folder =
        Folder::with_games(&(three_games() + &game(&FORK.replace("PP3PPP", "P4PPP"), "Qc8")));
    let puzzle =
        json!({ "id": "a", "fen": fen::write(&position(MATE, "Ra7")), "solution": ["Rc8#"] });
    let collection = json!({ "id": "mates", "title": "Mates", "puzzles": [puzzle] });
    folder.write("bundled/mates.json", &collection.to_string());
    assert_eq!(numbers(&folder.mine(&mut engine(), "").unwrap()), [1, 2]);
}

#[test]
fn variants_and_illegal_games_are_skipped_and_keep_their_numbers() {
    let variant = "[Variant \"Atomic\"]\n".to_owned() + &game(FORK, "Qc8");
    let games = variant + &game(TRAP, "Bh2 Qh8") + &game(MATE, "Ra7");
    assert_eq!(numbers(&mined(&games, &mut engine(), "")), [3]);
}

#[test]
fn a_file_with_no_games_is_an_error() {
    for text in ["", "These are my notes."] {
        let error = Folder::with_games(text)
            .mine(&mut engine(), "")
            .unwrap_err();
        assert!(error.to_string().contains("no game"), "{error}");
    }
}

#[test]
fn a_run_cut_off_at_any_search_carries_on_to_the_same_file() {
    let (whole, mut counted) = (Folder::with_games(&three_games()), engine());
    assert_eq!(whole.mine(&mut counted, "").unwrap().len(), 3);
    for searches in 0..counted.asked.len() {
        let (folder, mut dying) = (Folder::with_games(&three_games()), engine());
        dying.lifetime = Some(searches);
        assert!(folder.mine(&mut dying, "").is_err());
        folder.mine(&mut engine(), "").unwrap();
        assert_eq!(folder.read("out"), whole.read("out"));
    }
}

#[test]
fn a_game_cut_off_while_it_was_stored_is_mined_again() {
    let folder = Folder::with_games(&three_games());
    folder.mine(&mut engine(), "--count 2").unwrap();
    let (stored, progress) = (folder.read("out").len(), folder.read("out.progress"));
    folder.mine(&mut engine(), "").unwrap();
    let whole = folder.read("out");
    for length in [stored + 4, stored + 40, whole.len()] {
        folder.write("out", &whole[..length]);
        folder.write("out.progress", &progress);
        folder.mine(&mut engine(), "").unwrap();
        assert_eq!(folder.read("out"), whole);
    }
}

#[test]
fn finished_games_are_not_searched_again_even_in_another_folder() {
    let games = three_games() + &game(FORK, "h6");
    let (here, there) = (Folder::with_games(&games), Folder::with_games(&games));
    here.mine(&mut engine(), "").unwrap();
    for name in ["out", "out.progress"] {
        there.write(name, &here.read(name));
    }
    let mut engine = engine();
    assert_eq!(there.mine(&mut engine, "").unwrap().len(), 3);
    assert!(engine.asked.is_empty());
}

#[test]
fn other_games_of_the_same_name_are_refused() {
    let folder = Folder::with_games(&three_games());
    folder.mine(&mut engine(), "").unwrap();
    folder.write("club.pgn", &game(THREAT, "Re8"));
    let error = folder.mine(&mut engine(), "").unwrap_err();
    assert!(format!("{error:#}").contains("other games named “club”"));
}

#[test]
fn a_file_that_is_not_the_miners_is_left_alone() {
    let folder = Folder::with_games(&three_games());
    for notes in ["my notes", "my notes\n"] {
        folder.write("out", notes);
        assert!(folder.mine(&mut engine(), "").is_err());
        assert_eq!(folder.read("out"), notes);
    }
}

#[test]
fn a_part_takes_every_other_game_and_a_whole_run_takes_the_rest() {
    let folder = Folder::with_games(&three_games());
    assert_eq!(
        numbers(&folder.mine(&mut engine(), "--part odd").unwrap()),
        [1, 3]
    );
    assert_eq!(numbers(&folder.mine(&mut engine(), "").unwrap()), [1, 3, 2]);
}

#[test]
fn two_runs_at_once_share_a_file_and_store_nothing_twice() {
    let twice = [game(FORK, "Qc8"), game(TRAP, "Bh2"), game(MATE, "Ra7")].map(|it| it.repeat(2));
    let folder = Folder::with_games(&twice.concat());
    std::thread::scope(|scope| {
        for part in ["--part odd", "--part even"] {
            let folder = &folder;
            scope.spawn(move || folder.run(&mut engine(), part).unwrap());
        }
    });
    let mut engine = engine();
    assert_eq!(folder.mine(&mut engine, "").unwrap().len(), 3);
    assert!(engine.asked.is_empty());
}

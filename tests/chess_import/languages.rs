//! Piece letters in other languages.

use super::*;

/// The king and the rook can both go to d1.
const KING_OR_ROOK: &str = "[FEN \"7k/8/8/8/8/8/8/R3K3 w - - 0 1\"]\n\n";

#[test]
fn every_language_gives_the_same_line() {
    let fen = "7k/1P6/8/8/8/8/8/RNBQK3 w - - 0 1";
    for moves in [
        "Dd2 Kg8 Ta2 Kh8 Lb2+ Kg8 Sc3 Kh8 b8=D+",
        "Dd2 Kg8 Ta2 Kh8 Lb2+ Kg8 Pc3 Kh8 b8D+",
        "Dd2 Rg8 Ta2 Rh8 Fb2+ Rg8 Cc3 Rh8 b8=D+",
        "Dd1-d2 Rh8-g8 Ta2 Rh8 Ab2+ Rg8 Cc3 Rh8 b8=Q+",
    ] {
        for file in [
            format!("[FEN \"{fen}\"]\n{moves} *"),
            format!("FEN,Solution\n{fen},{moves}"),
            format!("{fen} pv {moves};"),
            format!("{fen}|Label|{moves}"),
            format!(r#"{{"fen": "{fen}", "solution": "{moves}"}}"#),
        ] {
            assert_eq!(
                lines(&puzzles(&file)[0]),
                ["Qd2 Kg8 Ra2 Kh8 Bb2+ Kg8 Nc3 Kh8 b8=Q+"],
                "{file}"
            );
        }
    }
}

#[test]
fn two_languages_that_fit_and_differ_are_put_to_the_player() {
    let file = format!("{KING_OR_ROOK}1. Rd1 *");
    let fitting = vec![Language::English, Language::French, Language::Spanish];
    assert_eq!(refusal(file.as_bytes()), ImportError::Languages(fitting));
    for (language, solution) in [(Language::English, "Rd1"), (Language::French, "Kd1")] {
        let options = Options {
            language: Some(language),
            ..Options::default()
        };
        assert_eq!(read_with(&file, options).0.puzzles[0].solution, [solution]);
    }
}

#[test]
fn a_later_game_settles_the_language_of_an_earlier_one() {
    for (later, solution) in [("Ra7", "Rd1"), ("Ta7", "Kd1")] {
        let read = puzzles(format!(
            "{KING_OR_ROOK}1. Rd1 *\n\n{KING_OR_ROOK}1. {later} *"
        ));
        assert_eq!(read[0].solution, [solution]);
    }
}

#[test]
fn a_check_tells_a_rook_from_a_king() {
    let read = puzzles("[FEN \"3k4/8/8/8/8/8/8/R3K3 w - - 0 1\"]\n1. Rd1+ *");
    assert_eq!(read[0].solution, ["Rd1+"]);
}

#[test]
fn a_queens_capture_in_an_english_file_is_never_taken_for_a_pawns() {
    let stray = "[FEN \"4k3/8/8/8/4r3/3P4/8/K6Q w - - 0 1\"]\n1. Dxe4+ *";
    let (collection, problems) = read(format!("{LADDER}1. Ra7 *\n{LADDER}1. Rb7 *\n{stray}"));
    assert_eq!(collection.puzzles.len(), 2);
    assert!(
        problems[0].contains("“1. Dxe4+” could be played by more than one"),
        "{problems:?}"
    );
}

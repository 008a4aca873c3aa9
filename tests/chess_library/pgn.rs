use triptych::chess::library::{export, query::ExportFormat};

use super::*;

const LADDER: &str = "[FEN \"7k/8/8/8/8/8/R7/1R2K3 w - - 0 1\"]\n\n";

fn ladder_lines(movetext: &str) -> Vec<String> {
    lines(&puzzles(format!("{LADDER}{movetext}"))[0])
}

#[test]
fn tags_and_the_opening_comment_describe_the_puzzle() {
    let read = puzzles(SAMPLE_PGN);
    assert_eq!(
        read[0].task.as_deref(),
        Some("Mate in two, s’il vous plaît.")
    );
    assert_eq!(
        read[0].source_pgn.as_deref(),
        Some("Club night, Zürich, 2020")
    );
    assert_eq!([&read[0].title, &read[1].title], ["Ladder", "Castle"]);
    assert_eq!(lines(&read[1]), ["O-O-O+ Ke2 Re8+", "O-O-O+ Kc2 Rd7"]);
}

#[test]
fn a_players_variation_needs_a_sign_that_it_works() {
    for (variation, accepted) in [
        ("1. Rb7", false),
        ("1. Rb7!", true),
        ("1. Rb7 $3 Kg8", true),
        ("1. Rb7!?", false),
        ("1. Rb7 Kg8 2. Ra8#", true),
        ("1. Rb7? Kg8 2. Ra8#", false),
        ("1. Rb7 $6 Kg8 $18", false),
        ("1. Rb7 Kg8 $18", true),
        ("1. Rb7 Kg8 +-", true),
        ("1. Rb7 Kg8+–", true),
        ("1. Rb7 Kg8 {+-}", true),
        ("1. Rb7 Kg8 {+- and mate follows}", true),
        ("1. Rb7 Kg8 {White wins (+-).}", true),
        ("1. Rb7 Kg8 {Not +- at all}", false),
        ("1. Rb7 Kg8 +/-", false),
        ("1. Rb7 $18 Kg8", false),
        ("1. Rb7 Kg8 $19", false),
        ("1. Rb7 {[%eval #2]}", true),
        ("1. Rb7 {[%eval #-2]}", false),
        ("1. Rb7 {[%eval 5.1]}", true),
        ("1. Rb7 {[%eval 45,20]}", false),
    ] {
        let lines = ladder_lines(&format!("1. Ra7 ({variation}) Kg8 2. Rb8#"));
        assert_eq!(lines.len() == 2, accepted, "{variation}");
    }
}

#[test]
fn the_rule_holds_at_any_depth() {
    let movetext =
        "1. Ra6 (1. Ra3? (1. Ra7!) Kg8 (Kg7)) Kg8 (Kg7 2. Rb7+ (2. Rbb6!) (2. Rb5) Kf8 (Kg8))";
    let expected = [
        "Ra6 Kg8",
        "Ra7",
        "Ra6 Kg7 Rb7+ Kf8",
        "Ra6 Kg7 Rbb6",
        "Ra6 Kg7 Rb7+ Kg8",
    ];
    assert_eq!(ladder_lines(movetext), expected);
}

#[test]
fn sloppy_movetext_gives_the_same_line() {
    for movetext in [
        "1.Ra7 Kg8 2.Rb8#",
        "1.Ra7!...Kg8 2.Rb8#1-0",
        "1.Ra7 1....Kg8 2.Rb8# 1:0",
        "1 Ra7 1 ... Kg8 2 Rb8++ 1–0",
        "7. Ra2-a7! N 7…Kh8-g8\n\n\n8. b1b8*",
        "♖a7 ; to the end of the line (\n♚g8, ♖b8 mate",
        "1. Ra7$1{a\n\n[%cal Ga1a2] b}Kg8 ∞ 2. Rb8# 1-0 {after the result}",
    ] {
        assert_eq!(ladder_lines(movetext), ["Ra7 Kg8 Rb8#"], "{movetext}");
    }
}

#[test]
fn a_fault_skips_only_its_own_game() {
    let deep = format!("1. Ra7 {}{}", "(1. Rb7 ".repeat(65), ")".repeat(65));
    for (movetext, reason) in [
        ("1. Ra7 Kh7", "“1... Kh7” is not a legal move"),
        ("1. Ra7 Kg8 2. Tb8", "“2. Tb8” is not a move"),
        ("1. Ra7 -- 2. Rb8#", "passes its turn"),
        ("1. Ra7 0000 2. Rb8#", "passes its turn"),
        ("1. Ra7 { open", "never closed"),
        ("1. Ra7 (1. Rb7 Kg8 *", "never closed"),
        ("", "no moves"),
        (&deep, "nested more than 64"),
    ] {
        let (collection, problems) = read(format!("{LADDER}{movetext}\n\n{LADDER}1. Rb7 *"));
        assert_eq!(
            (collection.puzzles.len(), problems.len()),
            (1, 1),
            "{movetext}"
        );
        assert!(
            problems[0].starts_with("Skipped game 1 at line 1: "),
            "{problems:?}"
        );
        assert!(problems[0].contains(reason), "{problems:?}");
    }
}

#[test]
fn a_game_with_no_fen_comes_in_only_on_request() {
    let game = "[Event \"Casual\"]\n\n1. f3 e5 2. g4 Qh4# 0-1";
    assert!(read(game).1[0].contains("no FEN"));
    let (collection, _) = read_with(
        game,
        Options {
            whole_games: true,
            ..Options::default()
        },
    );
    assert_eq!(lines(&collection.puzzles[0]), ["f3 e5 g4 Qh4#"]);
}

#[test]
fn the_first_move_can_be_the_opponents() {
    let game = format!(
        "[FEN \"{BEFORE_BACK_RANK}\"]\n1... Kh8 {{Punish it}} (1... h6) 2. Ra8# (2. Ra7) *"
    );
    let (collection, _) = read_with(
        game,
        Options {
            opponent_first: true,
            ..Options::default()
        },
    );
    let puzzle = &collection.puzzles[0];
    assert_eq!(lines(puzzle), ["Ra8#"]);
    assert_eq!(
        (puzzle.last_move.as_deref(), puzzle.task.as_deref()),
        (Some("g8h8"), Some("Punish it"))
    );
}

#[test]
fn a_long_title_is_trimmed() {
    let read = puzzles(format!("[Event \"{}\"]\n{LADDER}1. Ra7", "é".repeat(300)));
    assert_eq!(read[0].title.chars().count(), 120);
}

#[test]
fn a_variant_that_outlasts_the_solution_survives_export() {
    let (collection, _) = read(format!("{LADDER}1. Ra7 (1. Ra7 Kg8 2. Rb8#)"));
    let again = puzzles(export::write(ExportFormat::Pgn, &collection));
    assert_eq!(lines(&again[0]), ["Ra7", "Ra7 Kg8 Rb8#"]);
}

#[test]
fn standard_chess_is_known_however_its_name_is_spelt() {
    for name in ["Standard", "From Position", "fromPosition"] {
        let game = format!("[Variant \"{name}\"]\n{LADDER}1. Ra7");
        assert_eq!(puzzles(game).len(), 1, "{name}");
    }
}

#[test]
fn a_command_with_quoted_brackets_is_left_out_of_the_task() {
    let comment = r#"{[%tqu "En","[#] Find it","","","a2a7","",10] Mate in two}"#;
    let read = puzzles(format!("{LADDER}{comment} 1. Ra7"));
    assert_eq!(read[0].task.as_deref(), Some("Mate in two"));
}

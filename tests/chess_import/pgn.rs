use super::*;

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
        ("1. Rb8+ Kg7 2. Ra7++-", true),
        ("1. Rb8+-+", false),
        ("1. Rb8+!?-+", false),
        ("1. Rb8+−+", false),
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
        "1.Ra7D Kg8[#] 2.Rb8#D",
        "1.Ra7!N Kg8 (D) 2.Rb8#\u{e005}",
        "1.\u{200b}Ra7\u{200e} \u{200b}Kg8 \u{2060}2.R\u{ad}b8#",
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
        (&"Ra7 ".repeat(60_000), "moves or values"),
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
    assert_eq!(lines(&collection.puzzles[0]), ["e5 g4 Qh4#"]);
}

#[test]
fn the_first_move_can_be_the_opponents() {
    let game = format!(
        "[FEN \"{BEFORE_BACK_RANK}\"]\n1... Kh8 {{Punish it}} (1... h6) 2. Ra8# (2. Ra7) *"
    );
    let (collection, _) = read_with(
        game,
        Options {
            first_move: Some(FirstMove::Opponent),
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
    let again = puzzles(write(ExportFormat::Pgn, &collection));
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
    let comment = r#"{[%anno "[#] Find it"] Mate in two}"#;
    let read = puzzles(format!("{LADDER}{comment} 1. Ra7"));
    assert_eq!(read[0].task.as_deref(), Some("Mate in two"));
}

#[test]
fn in_a_gamebook_a_side_line_is_feedback_and_never_a_solution() {
    let movetext = "1. Ra7 (1. Rb7! {Good, but not the idea} Kg8 2. Ra8#) Kg8 2. Rb8# (2. Rb2) *";
    let puzzle = puzzles(format!("[ChapterMode \"gamebook\"]\n{LADDER}{movetext}")).remove(0);
    assert_eq!(lines(&puzzle), ["Ra7 Kg8 Rb8#"]);
    let puzzle = triptych::chess::Puzzle::try_from(puzzle).unwrap();
    let feedback = |text| {
        let played = triptych::chess::notation::parse_move(puzzle.start(), text).unwrap();
        puzzle.feedback(&[played])
    };
    assert_eq!(
        [feedback("Rb7"), feedback("Rb6")],
        [Some("Good, but not the idea"), None]
    );
}

fn study(id: &str, events: &[&str]) -> String {
    let chapter = |(event, rank)| {
        let site = format!("https://lichess.org/study/{id}/chapter{rank}");
        format!("[Event \"{event}\"]\n[Site \"{site}\"]\n{LADDER}1. Ra{rank} *\n\n")
    };
    events.iter().zip(3..).map(chapter).collect()
}

#[test]
fn a_colon_may_stand_in_the_name_of_a_chapter_or_of_its_study() {
    for (events, name, chapter) in [
        (
            &["Rooks: Lesson 1: the ladder"][..],
            "Rooks",
            "Lesson 1: the ladder",
        ),
        (
            &["Rooks: Part 1: ladder", "Rooks: Part 2: box"],
            "Rooks",
            "Part 1: ladder",
        ),
        (
            &["Mates: rooks: Ladder", "Mates: rooks: Box"],
            "Mates: rooks",
            "Ladder",
        ),
    ] {
        let (collection, _) = read(study("AbCd1234", events));
        assert_eq!(
            [&collection.title, &collection.puzzles[0].title],
            [name, chapter]
        );
    }
}

#[test]
fn a_study_with_one_more_chapter_is_the_same_collection() {
    let (before, after) = (
        study("AbCd1234", &["S: a"]),
        study("AbCd1234", &["S: a", "S: b"]),
    );
    let (first, second) = (read(&before).0, read(after).0);
    assert_eq!([&first.id, &second.id], ["lichess-study-AbCd1234"; 2]);
    assert_eq!(first.puzzles[0], second.puzzles[0]);
    let joined = read(before + &study("WxYz5678", &["T: a"])).0;
    assert!(joined.id.starts_with("chess-"), "{}", joined.id);
}

#[test]
fn the_ids_of_the_first_release_keep_their_meaning() {
    let ids = [SAMPLE_PGN, SAMPLE_CSV, SAMPLE_EPD].map(|file| {
        let (collection, _) = read(file);
        format!("{} {}", collection.id, collection.puzzles[1].id)
    });
    assert_eq!(
        ids,
        [
            "chess-f0c4c4b3c8c9 0cb646a6c3f3",
            "chess-4a9f364743cb aaa02",
            "chess-df5a56127c75 Two rooks"
        ]
    );
}

//! Whose move is it?

use super::*;

fn game(tags: &str, movetext: &str) -> String {
    format!("{tags}\n[FEN \"{BEFORE_BACK_RANK}\"]\n\n{movetext} *")
}

fn solution_with(file: &str, options: Options) -> String {
    let (collection, problems) = read_with(file, options);
    assert_eq!(problems, [""; 0], "{file}");
    collection.puzzles[0].solution.join(" ")
}

fn solution(file: &str) -> String {
    solution_with(file, Options::default())
}

#[test]
fn what_a_game_says_comes_before_its_mate_and_the_side_to_move() {
    for (tags, movetext, expected) in [
        ("", "h6 Ra7", "h6 Ra7"),
        ("", "Kh8 Ra8#", "Ra8#"),
        ("[Orientation \"black\"]", "Kh8 Ra8#", "Kh8 Ra8#"),
        ("[Orientation \"White\"]", "h6 Ra7 Kh7", "Ra7 Kh7"),
        (
            "[Site \"https://chesstempo.com/chess-tactics/1\"]",
            "h6 Ra7",
            "Ra7",
        ),
        (
            "[Site \"Chesstempo.com opening repertoire\"]",
            "h6 Ra7",
            "h6 Ra7",
        ),
        (
            "[FirstMove \"1b\"]\n[FULL \"1... h6 2. Ra7\"]",
            "h6 Ra7",
            "Ra7",
        ),
        ("[Tactic_line \"Ra7\"]", "h6 Ra7 Kh7", "Ra7"),
        ("[Tactic_line \"h6 Ra7 Kh7\"]", "h6 Ra7 Kh7", "h6 Ra7 Kh7"),
        (
            "",
            "h6 {A slip @@StartBracket@@as ever@@EndBracket@@} Ra7",
            "h6 Ra7",
        ),
    ] {
        assert_eq!(
            solution(&game(tags, movetext)),
            expected,
            "{tags} {movetext}"
        );
    }
}

#[test]
fn a_training_mark_starts_the_puzzle_inside_a_whole_game_and_gives_its_task() {
    let tqu =
        r#"{[%tqu "De","Matt","","","d8h4","",10,"En","End it [#]","The queen","","d8h4","",10]}"#;
    for (movetext, hint) in [
        (format!("1. f3 e5 2. g4 {tqu} Qh4#"), Some("The queen")),
        (format!("1. f3 e5 2. g4 Qh4# {tqu}"), Some("The queen")),
        (
            "1. f3 e5 2. g4 {@@StartBracket@@End it@@EndBracket@@} Qh4#".into(),
            None,
        ),
    ] {
        let puzzle = puzzles(format!("[Event \"Lesson\"]\n\n{{Welcome}} {movetext} 0-1")).remove(0);
        assert_eq!(
            (lines(&puzzle), puzzle.last_move.as_deref()),
            (vec!["Qh4#".into()], Some("g2g4"))
        );
        assert_eq!(
            (puzzle.task.as_deref(), puzzle.hint.as_deref()),
            (Some("End it"), hint)
        );
    }
}

#[test]
fn a_row_goes_by_its_source_then_its_length_then_its_mate() {
    for (header, id, moves, expected) in [
        ("PuzzleId,FEN,Moves", "Ab123", "h7h6 a1a7", "Ra7"),
        ("PuzzleId,FEN,Moves", "Ab123", "h7h6 a1a7 g8h7", "Ra7 Kh7"),
        ("id,fen,moves", "1", "h7h6 a1a7", "Ra7"),
        ("id,fen,moves", "p0001", "h7h6 a1a7 g8h7", "h6 Ra7 Kh7"),
        ("id,fen,moves", "1", "h7h6", "h6"),
        ("id,fen,moves", "1", "1... h6 2. Ra7 *", "h6 Ra7"),
        ("id,fen,solution", "1", "h7h6 a1a7", "h6 Ra7"),
        ("id,fen,solution", "1", "g8h8 a1a8", "Ra8#"),
        (
            "id,fen,solution",
            "1",
            "1... h6 {air} (1... Kh8? 2. Ra8#) 2. Ra7 Kh7",
            "h6 Ra7 Kh7",
        ),
        ("orientation,fen,solution", "white", "h6 Ra7", "Ra7"),
    ] {
        let file = format!("{header}\n{id},{BEFORE_BACK_RANK},{moves}");
        assert_eq!(solution(&file), expected, "{file}");
    }
}

#[test]
fn a_lucas_chess_line_has_a_title_a_task_and_variations() {
    let line = "Club night, 2020<br><b>Hold on</b>|1... h6 2. Ra7 (2. Ra8+ Kh7) Kh7 0-1|[Site \"?\"] 1. e4";
    let puzzle = puzzles(format!("{BEFORE_BACK_RANK}|{line}")).remove(0);
    assert_eq!(lines(&puzzle), ["h6 Ra7 Kh7", "h6 Ra8+ Kh7"]);
    assert_eq!(
        (puzzle.title.as_str(), puzzle.task.as_deref()),
        ("Club night, 2020", Some("Hold on"))
    );
}

#[test]
fn the_player_can_say_who_moves_first() {
    let first = |first_move| Options {
        first_move: Some(first_move),
        ..Options::default()
    };
    let row = format!("Ab123,{BEFORE_BACK_RANK},g8h8 a1a8");
    for file in [
        game("", "Kh8 Ra8#"),
        game("[Orientation \"black\"]", "Kh8 Ra8#"),
        row,
    ] {
        assert_eq!(solution_with(&file, first(FirstMove::Player)), "Kh8 Ra8#");
        assert_eq!(solution_with(&file, first(FirstMove::Opponent)), "Ra8#");
    }
}

#[test]
fn flipping_gives_the_other_side_in_every_format() {
    let flip = || Options {
        flip: true,
        ..Options::default()
    };
    for (file, expected) in [
        (game("", "Kh8 Ra8#"), "Kh8 Ra8#"),
        (game("", "h6 Ra7"), "Ra7"),
        (format!("{BEFORE_BACK_RANK},h7h6 a1a7"), "h6 Ra7"),
        (format!("{BEFORE_BACK_RANK} pv h6 Ra7;"), "Ra7"),
        (
            format!(r#"{{"fen": "{BEFORE_BACK_RANK}", "solution": ["h6", "Ra7"]}}"#),
            "Ra7",
        ),
    ] {
        assert_eq!(solution_with(&file, flip()), expected, "{file}");
    }
    assert!(read_with(game("", "h6"), flip()).1[0].contains("its only move is the opponent’s"));
}

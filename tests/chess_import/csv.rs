use super::*;

#[test]
fn the_first_move_is_played_and_kept_as_the_last_move() {
    let read = puzzles(SAMPLE_CSV);
    assert_eq!(read[0].fen, "7k/5ppp/8/8/8/8/8/R3K3 w - - 1 2");
    assert_eq!(read[0].last_move.as_deref(), Some("g8h8"));
    assert_eq!((read[0].id.as_str(), read[0].rating), ("aaa01", Some(650)));
    assert_eq!(read[0].tags, ["backRankMate", "mateIn1"]);
    assert_eq!(read[0].source_pgn.as_deref(), Some("https://example.org/1"));
    assert_eq!(lines(&read[2]), ["b1=N"]);
}

#[test]
fn separators_titles_quotes_and_a_missing_header_change_nothing() {
    let (header, rows) = SAMPLE_CSV.split_once('\n').unwrap();
    let quoted = SAMPLE_CSV
        .lines()
        .map(|row| format!("\"{}\"\n", row.replace(',', "\",\"")));
    let reversed = SAMPLE_CSV
        .lines()
        .map(|row| row.rsplit(',').collect::<Vec<_>>().join(",") + "\n");
    for file in [
        rows.to_owned(),
        SAMPLE_CSV.replace(',', ";"),
        SAMPLE_CSV.replace(',', "\t"),
        rows.replace(',', " | "),
        format!("sep=,\nMy puzzles, 2026\n\n{SAMPLE_CSV},,,,\n{header}\n"),
        SAMPLE_CSV
            .replace("PuzzleId", "puzzle_id")
            .replace(",1450,", ",\"1,450\","),
        SAMPLE_CSV.replace("Kings_Pawn_Game", "\"a note\nof two lines\""),
        SAMPLE_CSV.replace("Moves", "UCI"),
        format!("\"{}\"", SAMPLE_CSV.trim().replace('\n', "\"\n\"")),
        quoted.collect(),
        reversed.collect(),
    ] {
        assert_eq!(puzzles(&file), puzzles(SAMPLE_CSV), "{file}");
    }
}

#[test]
fn a_position_and_moves_are_enough() {
    let read = puzzles(format!("{BEFORE_BACK_RANK},g8h8 a1a8"));
    assert_eq!((read[0].title.as_str(), read[0].rating), ("Puzzle 1", None));
    assert_eq!(lines(&read[0]), ["Ra8#"]);
}

#[test]
fn bad_rows_are_named_and_the_rest_come_in() {
    let row = |id, moves| format!("{id},{BEFORE_BACK_RANK},{moves}\n");
    let (collection, problems) = read(
        [
            row("a", "g8h8 a1a8"),
            "\n".into(),
            row("b", "g8h8 a1b8"),
            row("c", ""),
            row("a", "g8h8 a1a8"),
            row("d", "g8h8 a1a8,\"never closed"),
            "e,8/8/8/8/8/8/8/8 w,e2e4 e7e5\n".into(),
            row("f", "g8h8 a1a8"),
        ]
        .concat(),
    );
    let ids: Vec<&str> = collection
        .puzzles
        .iter()
        .map(|puzzle| puzzle.id.as_str())
        .collect();
    assert_eq!(ids, ["a", "d", "f"]);
    assert_eq!(
        problems,
        [
            "Skipped line 3 (“b”): “2. a1b8” is not a legal move in that position",
            "Skipped line 4 (“c”): it has no moves",
            "Skipped line 5 (“a”): an earlier puzzle has the id “a”",
            "Skipped line 7 (“e”): the position is impossible: the board is empty",
        ]
    );
}

#[test]
fn filters_and_the_cap_apply_while_reading() {
    let ids = |options| {
        let puzzles = read_with(SAMPLE_CSV, options).0.puzzles;
        puzzles
            .into_iter()
            .map(|puzzle| puzzle.id)
            .collect::<Vec<_>>()
    };
    let all = Options::default;
    assert_eq!(
        ids(Options {
            min_rating: Some(651),
            max_rating: Some(1450),
            ..all()
        }),
        ["aaa02"]
    );
    assert_eq!(
        ids(Options {
            themes: vec!["Mate in 1".into(), "promotion".into()],
            ..all()
        }),
        ["aaa01", "aaa03"]
    );
    assert_eq!(
        ids(Options {
            min_rating: Some(700),
            limit: Some(1),
            ..all()
        }),
        ["aaa02"]
    );
}

#[test]
fn an_eleventh_theme_is_trimmed() {
    let read = puzzles(format!(
        "x,{BEFORE_BACK_RANK},g8h8 a1a8,900,a b c d e f g h i j k"
    ));
    assert_eq!(read[0].tags.concat(), "abcdefghij");
}

#[test]
fn a_header_alone_is_a_file_of_no_puzzles() {
    assert_eq!(puzzles(SAMPLE_CSV.lines().next().unwrap()), []);
}

#[test]
fn a_header_without_moves_is_refused() {
    let file = format!("FEN,Rating\n{BACK_RANK},900");
    assert_eq!(refusal(file.as_bytes()), ImportError::NoMovesColumn(1));
}

use super::*;

fn mate(fields: &str) -> String {
    format!(r#"{{"fen": "{BACK_RANK}", "solution": ["Ra8#"]{fields}}}"#)
}

#[test]
fn a_collection_comes_in_as_it_stands() {
    let expected: PuzzleCollection = serde_json::from_str(SAMPLE_JSON).unwrap();
    assert_eq!(read(SAMPLE_JSON), (expected, Vec::new()));
}

#[test]
fn missing_fields_get_defaults_that_are_the_same_each_time() {
    let file = format!(
        "[{}, {},]",
        mate(""),
        mate(r#", "tags": null, "title": null"#)
    );
    let (collection, _) = read(&file);
    let [first, second] = &collection.puzzles[..] else {
        panic!("two puzzles")
    };
    assert_ne!(first.id, second.id);
    assert_eq!([&first.title, &second.title], ["Puzzle 1", "Puzzle 2"]);
    assert_eq!(collection.title, "Imported puzzles");
    assert_eq!(read(&file).0, collection);
    assert_ne!(read(mate("")).0.id, collection.id);
}

#[test]
fn each_broken_rule_skips_only_its_own_puzzle() {
    let deep = format!(r#", "x": {}{}"#, "[".repeat(64), "]".repeat(64));
    for (entry, reason) in [
        (
            mate(&format!(r#", "title": "{}""#, "é".repeat(121))),
            "longer than 120",
        ),
        (
            mate(r#", "tags": "a b c d e f g h i j k""#),
            "more than 10 tags",
        ),
        (mate(r#", "difficulty": "brutal""#), "“brutal”"),
        (mate(r#", "hint": []"#), "“hint” is not text"),
        (mate(r#", "id": "good""#), "an earlier puzzle has the id"),
        (mate(" oops"), "not valid JSON"),
        (mate(&deep), "nested more than 64"),
        (
            mate(&format!(r#", "hint": "{}""#, "x".repeat(128 << 10))),
            "128 KB",
        ),
        (
            mate("").replace("Ra8#", "Rb8"),
            "“Rb8”, is not a legal move",
        ),
        (mate("").replace("\"Ra8#\"", ""), "has no moves"),
        (
            mate(&format!(r#", "x": [{}1]"#, "1,".repeat(60_000))),
            "moves or values",
        ),
        ("7".into(), "not a JSON object"),
    ] {
        let (collection, problems) = read(format!(
            "[{},\n{entry}, {}]",
            mate(r#", "id": "good""#),
            mate("")
        ));
        assert_eq!(
            (collection.puzzles.len(), problems.len()),
            (2, 1),
            "{reason}"
        );
        assert!(
            problems[0].starts_with("Skipped puzzle 2 at line 2"),
            "{problems:?}"
        );
        assert!(problems[0].contains(reason), "{problems:?}");
    }
}

#[test]
fn an_illegal_or_repeated_variant_is_left_out_and_named() {
    let variants = r#", "variants": [{"moves": ["a1a8"]}, {"moves": ["Qd4"]}, {"moves": ["Ra7"]}]"#;
    let (collection, problems) = read(mate(variants));
    assert_eq!(lines(&collection.puzzles[0]), ["Ra8#", "Ra7"]);
    assert!(problems[0].contains("“line-b” is the same as the solution"));
    assert!(problems[1].contains("“Qd4”"));
}

#[test]
fn a_file_that_is_cut_short_or_not_puzzles_is_refused() {
    let cut = &SAMPLE_JSON.as_bytes()[..SAMPLE_JSON.len() - 40];
    assert!(matches!(refusal(cut), ImportError::Json { .. }));
    assert_eq!(refusal(&br#"{"levels": []}"#[..]), ImportError::NotPuzzles);
}

#[test]
fn a_cap_still_finds_an_id_that_follows_the_puzzles() {
    let exported = write(ExportFormat::Json, &read(SAMPLE_JSON).0);
    let (collection, _) = read_with(
        exported,
        Options {
            limit: Some(1),
            ..Options::default()
        },
    );
    assert_eq!(
        (collection.id.as_str(), collection.puzzles.len()),
        ("club-night", 1)
    );
}

#[test]
fn lichess_rows_as_json_are_read_as_the_csv_is() {
    let expected = puzzles(format!("aaa01,{BEFORE_BACK_RANK},g8h8 a1a8,650,mate short"));
    let row = |themes| {
        let start = format!(r#""PuzzleId": "aaa01", "FEN": "{BEFORE_BACK_RANK}""#);
        format!(r#"{{{start}, "Moves": "g8h8 a1a8", "Rating": 650, "Themes": {themes}}}"#)
    };
    assert_eq!(puzzles(row(r#""mate short""#)), expected);
    assert_eq!(
        puzzles(format!("[{}]", row(r#"["mate", "short"]"#))),
        expected
    );
}

#[test]
fn lichess_puzzles_come_in_alone_in_a_batch_and_from_a_players_history() {
    let about = r#""id": "Ab123", "rating": 700, "solution": ["d8h4"], "themes": ["mateIn1"]"#;
    let one =
        format!(r#"{{"game": {{"pgn": "f3 e5 g4"}}, "puzzle": {{{about}, "initialPly": 2}}}}"#);
    let expected = puzzles(&one);
    assert_eq!(lines(&expected[0]), ["Qh4#"]);
    assert_eq!(
        (expected[0].id.as_str(), expected[0].rating),
        ("Ab123", Some(700))
    );
    assert_eq!(expected[0].last_move.as_deref(), Some("g2g4"));
    assert_eq!(puzzles(format!(r#"{{"puzzles": [{one}]}}"#)), expected);
    let fen = &expected[0].fen;
    let played =
        format!(r#"{{"win": true, "puzzle": {{{about}, "fen": "{fen}", "lastMove": "g2g4"}}}}"#);
    assert_eq!(puzzles(played), expected);
}

#[test]
fn a_daily_puzzle_keeps_its_title_and_address() {
    let about = r#""title": "Rank and file", "url": "https://example.org/daily""#;
    let read = puzzles(format!(
        r#"{{{about}, "fen": "{BACK_RANK}", "pgn": "1. Ra8# 1-0"}}"#
    ));
    assert_eq!(
        (read[0].title.as_str(), lines(&read[0])),
        ("Rank and file", vec!["Ra8#".into()])
    );
    assert_eq!(
        read[0].source_pgn.as_deref(),
        Some("https://example.org/daily")
    );
}

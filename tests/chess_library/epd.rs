use super::*;

#[test]
fn further_best_moves_are_variants() {
    let read = puzzles(SAMPLE_EPD);
    assert_eq!(
        (read[0].title.as_str(), read[0].fen.as_str()),
        ("Back rank", BACK_RANK)
    );
    assert_eq!(lines(&read[1]), ["Ra8#", "Rb8#"]);
    assert!(read[1].fen.ends_with(" 3 40"));
}

#[test]
fn counters_commas_and_repeated_ids_are_forgiven() {
    let read = puzzles(format!(
        "# suite\n{BACK_RANK} bm Ra8, Ra7; id \"x\"\n{BACK_RANK}; bm a1a8; id x;"
    ));
    assert_eq!(lines(&read[0]), ["Ra8#", "Ra7"]);
    assert_eq!([&read[0].id, &read[1].id], ["x", "x-2"]);
}

#[test]
fn a_position_with_no_best_move_is_skipped() {
    let (_, problems) = read(format!("{BACK_RANK} am Ra2;"));
    assert_eq!(problems, ["Skipped line 1: it gives no best move (bm)"]);
}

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

#[test]
fn the_principal_variation_is_the_solution_and_keeps_the_id_of_its_best_move() {
    let record =
        |operations| puzzles(format!("7k/8/8/8/8/8/R7/1R2K3 w - - {operations}")).remove(0);
    let whole = record("bm Ra7 Rb7; pv Ra7 Kg8 Rb8#; dm 2;");
    assert_eq!(lines(&whole), ["Ra7 Kg8 Rb8#", "Rb7"]);
    assert_eq!(whole.task.as_deref(), Some("Mate in 2"));
    assert_eq!(whole.id, record("bm Ra7;").id);
    assert_eq!(lines(&record("pv Ra7 Kg8 Rb8#;")), ["Ra7 Kg8 Rb8#"]);
    assert_eq!(lines(&record("bm Ra7; pv Rb3 Kg8;")), ["Ra7"]);
}

#[test]
fn a_comment_is_the_task_unless_it_gives_the_answer_away() {
    let record = |comment| puzzles(format!("{BACK_RANK} bm Ra8#; c0 \"{comment}\";")).remove(0);
    assert_eq!(record("Win; at once").task.as_deref(), Some("Win; at once"));
    let telling = record("Only Ra8 wins");
    assert_eq!(
        (telling.task, telling.hint.as_deref()),
        (None, Some("Only Ra8 wins"))
    );
}

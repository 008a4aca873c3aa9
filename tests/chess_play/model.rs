//! The rules that a definition must meet.

use triptych::chess::{LineName, Puzzle, PuzzleDefinition, PuzzleError};

use crate::support::{definition, puzzle};

fn refusal(change: impl FnOnce(&mut PuzzleDefinition)) -> Option<PuzzleError> {
    let mut definition = definition("fork");
    change(&mut definition);
    Puzzle::try_from(definition).err()
}

#[test]
fn limits_allow_their_edge_and_refuse_one_more() {
    assert_eq!(refusal(|d| d.title = "é".repeat(120)), None);
    assert_eq!(
        refusal(|d| d.title = "é".repeat(121)),
        Some(PuzzleError::LongTitle)
    );
    assert_eq!(refusal(|d| d.tags = vec!["pin".into(); 10]), None);
    assert_eq!(
        refusal(|d| d.tags = vec!["pin".into(); 11]),
        Some(PuzzleError::TooManyTags)
    );
    assert_eq!(
        refusal(|d| d.solution = vec!["e4".into(); 1001]),
        Some(PuzzleError::LongLine(LineName::Solution))
    );
    assert_eq!(
        refusal(|d| d.variants = vec![d.variants[0].clone(); 1001]),
        Some(PuzzleError::TooManyVariants)
    );
}

#[test]
fn a_puzzle_needs_an_id_and_a_move() {
    assert_eq!(refusal(|d| d.id.clear()), Some(PuzzleError::NoId));
    assert_eq!(
        refusal(|d| d.solution.clear()),
        Some(PuzzleError::EmptyLine(LineName::Solution))
    );
}

#[test]
fn a_variant_may_not_repeat_the_solution_in_other_notation() {
    let error = refusal(|d| d.variants[0].moves[1] = "Ke8-d7".into());
    assert_eq!(
        error,
        Some(PuzzleError::VariantRepeatsSolution("line-b".into()))
    );
}

#[test]
fn variant_ids_are_unique_within_a_puzzle() {
    let error = refusal(|d| d.variants.push(d.variants[0].clone()));
    assert_eq!(error, Some(PuzzleError::RepeatedVariantId("line-b".into())));
}

#[test]
fn an_illegal_move_is_named_with_its_line_and_place() {
    let error = refusal(|d| d.variants[0].moves[1] = "Ra1".into()).unwrap();
    let expected = "in variant “line-b”, move 2, “Ra1”, is not a legal move in that position";
    assert_eq!(error.to_string(), expected);
}

#[test]
fn absent_fields_are_left_out_of_json() {
    let json = serde_json::to_value(definition("ladder")).unwrap();
    let names: Vec<_> = json.as_object().unwrap().keys().collect();
    assert_eq!(
        names,
        [
            "author",
            "difficulty",
            "fen",
            "id",
            "solution",
            "tags",
            "title",
            "variants"
        ]
    );
}

#[test]
fn a_last_move_that_does_not_fit_is_ignored() {
    assert_eq!(puzzle("fork").last_move().unwrap().to.to_string(), "a8");
    let misfit = PuzzleDefinition {
        last_move: Some("h7h5".into()),
        ..definition("fork")
    };
    assert_eq!(Puzzle::try_from(misfit).unwrap().last_move(), None);
}

//! Reading levels: what is accepted, and what is refused with which words.

use proptest::{collection::vec, prelude::*, sample::Index};
use serde_json::{Value, json};
use triptych::i18n::Words;
use triptych::one_line::{
    Element, Level, Point, Rule,
    level::{Fault, FormatError, ReadError, limits, read_each, read_levels, write_levels},
    solver::solve,
};

use crate::support::*;

fn sample() -> Level {
    let elements = [
        dot(50.5, 50.),
        final_shape([100., 100., 200., 200.]),
        red([0., 250., 80., 260.]),
    ];
    starting_at(50., 50., level(elements))
}

fn with(pointer: &str, value: Value) -> String {
    let mut json = json!(sample());
    *json.pointer_mut(pointer).unwrap() = value;
    json.to_string()
}

fn corners(pairs: &[(f64, f64)]) -> Value {
    json!(points(pairs))
}

#[test]
fn one_level_or_an_array_reads_back_as_written() {
    let alone = format!("\u{feff}{:#}\r\n", json!(sample()));
    assert_eq!(read_levels(&alone), Ok(vec![sample()]));
    assert_eq!(
        read_levels(&write_levels(&[sample(), sample()])),
        Ok(vec![sample(), sample()])
    );
}

#[test]
fn a_polygon_may_repeat_its_first_vertex_and_an_id_may_have_a_decimal_point() {
    let closed = corners(&[
        (100., 100.),
        (200., 100.),
        (200., 200.),
        (100., 200.),
        (100., 100.),
    ]);
    assert_eq!(
        read_levels(&with("/elements/1/vertices", closed)),
        Ok(vec![sample()])
    );
    assert_eq!(read_levels(&with("/id", json!(1.0))), Ok(vec![sample()]));
}

#[test]
fn a_refusal_names_the_level_the_element_and_the_cause() {
    let bow_tie = corners(&[(0., 0.), (9., 9.), (9., 0.), (0., 9.)]);
    let flat = corners(&[(0., 0.), (5., 5.), (9., 9.)]);
    #[rustfmt::skip]
    let cases = [
        ("/elements/1/vertices", bow_tie, "level 1: element 2: its outline crosses itself"),
        ("/elements/2/vertices", flat, "level 1: element 3: its vertices are all in line"),
        ("/elements/2/vertices", json!([]), "level 1: element 3: it needs at least 3"),
        ("/elements/2/vertices/0/x", json!("4"), "level 1: element 3: “vertices” needs numbers"),
        ("/elements/2/vertices/0/x", json!(1e300), "level 1: element 3: a coordinate is beyond"),
        ("/elements/0/radius", json!(0), "level 1: element 1: its radius must be positive"),
        ("/elements/0/type", json!("star"), "level 1: element 1: “type” must be dot, shape"),
        ("/elements/0/position", json!(null), "level 1: element 1: “position” is missing"),
        ("/elements/1/final", json!("yes"), "level 1: element 2: “final” must be true or false"),
        ("/elements/1/id", json!(1), "level 1: element 1: another element has the same id"),
        ("/elements/1/id", json!(null), "level 1: entry 2 of “elements” needs a whole number"),
        ("/elements", json!([]), "level 1: it has no elements"),
        ("/id", json!(-1), "entry 1: “id” must be a positive whole number"),
        ("/name", json!("n".repeat(51)), "level 1: the name must have 1 to 50 characters"),
        ("/id", json!("1"), "entry 1: “id” must be a number, with no quotation marks"),
        ("/name", json!(7), "level 1: “name” must be text"),
        ("/boardWidth", json!("300"), "level 1: “boardWidth” must be a number"),
        ("/elements", json!({}), "level 1: “elements” must be a list"),
        ("/startHint", json!([5, 5]), "level 1: “startHint” needs numbers for “x” and “y”"),
        ("", json!("level"), "entry 1: it is not a level"),
        ("/difficulty", json!(6), "level 1: “difficulty” must be from 1 to 5"),
        ("/boardWidth", json!(0), "level 1: “boardWidth” and “boardHeight” must be positive"),
    ];
    for (pointer, value, expected) in cases {
        let message = read_levels(&with(pointer, value)).unwrap_err().words();
        assert!(message.starts_with(expected), "{message}");
    }
}

/// The sample with one more field on an element.
fn with_field(element: usize, field: &str, value: Value) -> String {
    let mut json = json!(sample());
    json["elements"][element][field] = value;
    json.to_string()
}

#[test]
fn each_rule_reads_back_as_written() {
    const FILE: &str = "tests/fixtures/one-line/rules.json";
    let levels = levels_in(FILE);
    let rules: Vec<_> = levels.iter().flat_map(|level| level.rules()).collect();
    assert_eq!(rules, Rule::ALL);
    assert_eq!(read_levels(&write_levels(&levels)), Ok(levels));
}

#[test]
fn a_rule_that_is_unknown_misplaced_or_wrong_is_refused_by_name() {
    #[rustfmt::skip]
    let cases = [
        (0, "type", json!("portal"), "and not “portal”"),
        (0, "teleport", json!(3), "“teleport” is not a rule that this version knows"),
        (1, "order", json!(1), "“order” is a rule for another type"),
        (1, "gate", json!("a"), "“gate” is a rule for another type"),
        (0, "visits", json!(2), "“visits” is a rule for another type"),
        (1, "visits", json!(3), "“visits” must be 1 or 2"),
        (0, "order", json!(0), "“order” must be a whole number from 1"),
        (0, "order", json!(1.5), "“order” must be a whole number from 1"),
        (0, "key", json!(""), "the name of a key must have"),
        (2, "gate", json!("b"), "no dot has the key “b”"),
    ];
    for (element, field, value, expected) in cases {
        let message = read_levels(&with_field(element, field, value))
            .unwrap_err()
            .words();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn a_remark_or_a_null_on_an_element_is_no_rule() {
    for (field, value) in [
        ("label", json!("start")),
        ("_cache", json!([1])),
        ("order", json!(null)),
        ("teleport", json!(null)),
    ] {
        assert_eq!(
            read_levels(&with_field(0, field, value)),
            Ok(vec![sample()])
        );
    }
}

#[test]
fn text_that_is_not_json_is_refused_with_its_place() {
    for (text, expected) in [
        (" \n", "it holds no levels"),
        (
            "[{\"id\": 1",
            "it is not valid JSON, because its end is missing",
        ),
        ("[\n{id: 1}]", "it is not valid JSON at line 2, column 2"),
    ] {
        assert_eq!(read_levels(text).unwrap_err().words(), expected);
    }
}

#[test]
fn each_limit_holds_at_its_edge_and_refuses_just_past_it() {
    let fault = |elements: Vec<Element>| Level::try_from(puzzle(elements)).err().map(|e| e.fault);
    let bowl = |count: usize| {
        let curve = (0..count).map(|x| Point::new(x as f64, (x * x) as f64));
        Element::red(0, curve.collect())
    };
    assert_eq!(fault(vec![dot(1., 1.); 250]), None);
    assert_eq!(
        fault(vec![dot(1., 1.); 251]),
        Some(Fault::TooManyElements(251))
    );
    assert_eq!(fault(vec![bowl(256)]), None);
    assert_eq!(fault(vec![bowl(257)]), Some(Fault::TooManyVertices(257)));
    assert_eq!(fault(vec![bowl(200); 20]), None);
    let over = [vec![bowl(200); 19], vec![bowl(201)]].concat();
    assert_eq!(fault(over), Some(Fault::TooManyVerticesInAll(4001)));
    assert_eq!(
        read_levels(&" ".repeat(limits::FILE_BYTES + 1)),
        Err(ReadError::File(FormatError::TooLarge))
    );
    assert_eq!(
        read_levels(&json!(vec![0; 5001]).to_string()),
        Err(ReadError::File(FormatError::TooManyLevels(5001)))
    );
}

#[test]
fn a_bad_level_in_an_array_can_fall_alone() {
    let entries = read_each(&format!("[7, {}]", json!(sample()))).unwrap();
    assert!(entries[0].is_err());
    assert_eq!(entries[1], Ok(sample()));
}

proptest! {
    #![proptest_config(seeded_cases(600))]

    #[test]
    fn mangled_text_is_refused_or_gives_a_level_that_is_safe_to_solve_and_save(
        edits in vec((any::<Index>(), 0..3_usize, "[-0-9]{1,3}|e-?[0-9]{1,3}|[\\[\\]{}\",:.]|"), 1..3),
    ) {
        let mut text = json!(sample()).to_string();
        for (place, removed, inserted) in edits {
            let digits: Vec<usize> = text.match_indices(char::is_numeric).map(|at| at.0).collect();
            let at = *place.get(&digits);
            text.replace_range(at..(at + removed).min(text.len()), &inserted);
        }
        if let Ok(levels) = read_levels(&text) {
            solve(&levels[0]);
            prop_assert_eq!(read_levels(&write_levels(&levels)).map(|again| again.len()), Ok(1));
        }
    }
}

//! The tools for the four rules, and the links and saves of levels that use them.

use triptych::{
    common::document::Document,
    one_line::{
        Element, Level, Point,
        editor::{Action, Editor, RuleTool, SavedDraft, Tool},
        level::{link, read_levels},
        my_levels::MyLevels,
    },
};

use crate::{
    NOW, dot_level,
    editing::{blank, drag, tap},
};

const LINK: &str = include_str!("../fixtures/one-line/link-v2.txt");
const DRAFT: &str = include_str!("../fixtures/one-line/draft-v2.json");
const LEVELS: &str = include_str!("../fixtures/one-line/my-levels-v2.json");

fn samples() -> Vec<Level> {
    read_levels(include_str!("../fixtures/one-line/rules.json")).unwrap()
}

fn pick(editor: &mut Editor, tool: RuleTool) {
    editor.apply(Action::PickTool(Tool::Rule(tool)));
}

fn numbers(editor: &Editor) -> Vec<Option<u16>> {
    editor
        .puzzle()
        .elements
        .iter()
        .map(Element::order)
        .collect()
}

#[test]
fn taps_number_dots_in_turn_and_the_numbers_close_up_when_one_goes() {
    let mut editor = blank();
    pick(&mut editor, RuleTool::Number);
    for x in [50., 150., 250.] {
        tap(&mut editor, x, 50.);
    }
    assert_eq!(numbers(&editor), [Some(1), Some(2), Some(3)]);
    tap(&mut editor, 50., 50.);
    assert_eq!(numbers(&editor), [None, Some(1), Some(2)]);
    editor.apply(Action::Cycle(1));
    editor.apply(Action::Delete);
    assert_eq!(numbers(&editor), [None, Some(1)]);
}

#[test]
fn a_gate_and_a_key_find_each_other_whichever_comes_first() {
    let mut editor = blank();
    let taps = [
        (RuleTool::Gate, 50.),
        (RuleTool::Key, 150.),
        (RuleTool::Key, 250.),
        (RuleTool::Gate, 350.),
    ];
    for (tool, y) in taps {
        pick(&mut editor, tool);
        tap(&mut editor, 150., y);
    }
    let elements = editor.puzzle().elements.iter();
    let names: Vec<_> = elements.filter_map(|it| it.gate().or(it.key())).collect();
    assert_eq!(names, ["a", "a", "b", "b"]);
}

#[test]
fn a_one_way_is_drawn_out_and_a_tap_turns_it_round() {
    let mut editor = blank();
    let (left, right) = (Point::new(50., 200.), Point::new(250., 200.));
    pick(&mut editor, RuleTool::OneWay);
    drag(&mut editor, (50., 200.), (250., 200.));
    assert_eq!(
        editor.puzzle().elements,
        [Element::new_one_way(1, left, right)]
    );
    tap(&mut editor, 150., 200.);
    assert_eq!(
        editor.puzzle().elements,
        [Element::new_one_way(1, right, left)]
    );
}

#[test]
fn only_a_level_with_a_rule_is_shared_as_the_second_format() {
    assert!(link::encode(&dot_level("Plain", 50.)).starts_with("1."));
    for level in samples() {
        let code = link::encode(&level);
        assert!(code.starts_with("2."));
        assert_eq!(link::decode(&code).unwrap().elements, level.elements);
    }
}

#[test]
fn only_a_save_that_holds_a_rule_is_the_second_version() {
    let mut levels = MyLevels::default();
    levels
        .save(None, dot_level("Plain", 50.), None, NOW)
        .unwrap();
    assert!(levels.encode().contains(r#""version":1"#));
    levels.save(None, samples().remove(0), None, NOW).unwrap();
    assert!(levels.encode().contains(r#""version":2"#));
}

#[test]
fn the_second_formats_still_open() {
    let gate = samples().remove(1).into_puzzle().elements;
    assert_eq!(link::decode(LINK).unwrap().elements, gate);
    let draft = SavedDraft::decode(DRAFT).unwrap().value;
    assert_eq!(draft.draft().unwrap().puzzle.elements, gate);
    assert!(draft.encode().contains(r#""version":2"#));
    let levels = MyLevels::decode(LEVELS).unwrap().value;
    assert_eq!(levels.levels()[0].level.elements, gate);
}

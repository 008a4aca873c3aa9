use proptest::prelude::*;
use triptych::{
    common::text,
    i18n::Words,
    one_line::level::{LevelFile, file_name, write_levels},
};

use crate::{dot_level, mangled, seeded};

const FILE: &str = r#"[
{"id": 1, "name": "One", "difficulty": 1, "boardWidth": 300, "boardHeight": 400,
 "elements": [{"id": 1, "type": "dot", "position": {"x": 50, "y": 50}, "radius": 15}]},
{"id": 2, "name": "Bare", "difficulty": 1, "boardWidth": 300, "boardHeight": 400, "elements": []}
]"#;

#[test]
fn a_bad_level_is_named_and_the_others_are_read() {
    let file = LevelFile::read(FILE).unwrap();
    assert_eq!(file.levels, [dot_level("One", 50.)]);
    let refused: Vec<_> = file.refused.iter().map(Words::words).collect();
    assert_eq!(refused, ["level 2: it has no elements"]);
}

#[test]
fn an_export_saved_again_on_windows_reads_the_same() {
    let levels = [dot_level("Café", 50.), dot_level("Two", 60.)];
    let text = write_levels(&levels).replace('\n', "\r\n");
    let utf16 = format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let ansi: Vec<u8> = text.chars().map(|letter| letter as u8).collect();
    for bytes in [utf16, ansi] {
        assert_eq!(
            LevelFile::read(&text::decode(&bytes)).unwrap().levels,
            levels
        );
    }
}

#[test]
fn a_file_name_holds_no_path() {
    assert_eq!(file_name("../Café: <2>"), "one-line-Café-2.json");
    assert_eq!(file_name("???"), "one-line.json");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whatever_is_read_from_a_mangled_file_can_be_exported_and_read_again(text in mangled(FILE)) {
        let levels = LevelFile::read(&text).unwrap_or_default().levels;
        let again = LevelFile::read(&write_levels(&levels)).unwrap_or_default();
        prop_assert_eq!((again.levels.len(), again.refused), (levels.len(), Vec::new()));
    }
}

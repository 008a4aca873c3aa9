use serde::{Deserialize, Serialize};
use triptych::common::document::{self, DecodeError, Decoded, Extra};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Album {
    name: String,
    #[serde(default)]
    stars: u8,
    #[serde(default)]
    pages: Vec<Page>,
    #[serde(flatten)]
    extra: Extra,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Page {
    size: (u8, u8),
}

fn read(fields: &str) -> Result<Decoded<Album>, DecodeError> {
    document::read(&format!("{{{fields}}}"), 1)
}

#[test]
fn a_bad_field_falls_back_alone_and_unknown_fields_are_kept() {
    let read = read(r#""name": "a", "stars": "two", "later": true"#).unwrap();
    assert_eq!(read.damage.as_deref(), Some("stars"));
    assert_eq!(
        document::write(&read.value, 1),
        r#"{"version":1,"name":"a","stars":0,"pages":[],"later":true}"#
    );
}

#[test]
fn a_bad_item_leaves_its_list_and_the_others_stay() {
    let pages = r#"{"size": [1, 2]}, {"size": [1, "x"]}, 7, {"size": [3, 4]}"#;
    let read = read(&format!(r#""name": "a", "pages": [{pages}]"#)).unwrap();
    assert_eq!(read.value.pages, [(1, 2), (3, 4)].map(|size| Page { size }));
    assert_eq!(read.damage.as_deref(), Some("pages[1].size[1]"));
}

#[test]
fn a_null_is_absent_and_no_damage() {
    assert_eq!(read(r#""name": "a", "stars": null"#).unwrap().damage, None);
}

#[test]
fn a_bad_required_field_is_named() {
    assert_eq!(
        read(r#""name": 4"#),
        Err(DecodeError::Damaged("name".into()))
    );
}

#[test]
fn a_list_with_endless_damage_keeps_every_sound_item() {
    let pages = format!(
        r#"{{"size": [1, 2]}}{}"#,
        r#",0,{"size": [3, 4]}"#.repeat(20_000)
    );
    let read = read(&format!(r#""name": "a", "pages": [{pages}]"#)).unwrap();
    assert_eq!(read.value.pages.len(), 20_001);
}

#[test]
fn a_newer_version_is_told_apart_from_damage() {
    assert_eq!(read(r#""version": 3"#), Err(DecodeError::Newer(3)));
}

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::deflate::compress_to_vec_zlib;
use proptest::prelude::*;
use triptych::i18n::Words;
use triptych::one_line::{
    Element, Level, Point,
    level::{
        limits,
        link::{LinkError, MAX_CHARS, MAX_JSON_BYTES, decode, encode},
        write_level,
    },
};

use crate::{dot_level, level, points, seeded};

const FIRST_FORMAT: &str = include_str!("../fixtures/one-line/link-v1.txt");

fn link_of(json: &str) -> String {
    let packed = compress_to_vec_zlib(json.as_bytes(), 6);
    format!("1.{}.end", URL_SAFE_NO_PAD.encode(packed))
}

#[test]
fn the_first_format_still_opens() {
    assert_eq!(decode(FIRST_FORMAT), Ok(dot_level("Pinned", 50.)));
}

#[test]
fn a_link_cut_anywhere_says_that_it_is_incomplete() {
    let link = encode(&dot_level("Cut", 50.));
    for length in 0..link.len() {
        assert_eq!(
            decode(&link[..length]),
            Err(LinkError::Incomplete),
            "{length}"
        );
    }
}

#[test]
fn line_breaks_and_trailing_punctuation_are_forgiven() {
    let level = dot_level("Mailed", 50.);
    let link = encode(&level);
    assert_eq!(
        decode(&format!("{}%0D%0A{}).", &link[..40], &link[40..])),
        Ok(level)
    );
}

#[test]
fn a_later_format_asks_for_an_update() {
    assert_eq!(decode("3.anything"), Err(LinkError::Newer));
}

#[test]
fn size_is_checked_before_and_after_decompression() {
    assert_eq!(decode(&"A".repeat(MAX_CHARS + 1)), Err(LinkError::TooLarge));
    let json = write_level(&dot_level("Padded", 50.));
    let padded = |bytes: usize| link_of(&(" ".repeat(bytes - json.len()) + &json));
    assert!(decode(&padded(MAX_JSON_BYTES - 1)).is_ok());
    assert_eq!(
        decode(&padded(MAX_JSON_BYTES + 1)),
        Err(LinkError::TooLarge)
    );
}

#[test]
fn the_largest_level_fits_in_a_link() {
    let sides = limits::LEVEL_VERTICES / limits::ELEMENTS;
    let polygon = |id: i64| {
        let corner = |index| {
            let angle = (index as f64 + (id as f64).sin()) / sides as f64 * std::f64::consts::TAU;
            Point::new(angle.cos(), angle.sin()) * (id as f64).sqrt()
        };
        Element::shape(id, (0..sides).map(corner).collect(), true)
    };
    let largest = level(
        "Large",
        (1..=limits::ELEMENTS as i64).map(polygon).collect(),
    );
    assert_eq!(
        decode(&encode(&largest)).unwrap().elements.len(),
        limits::ELEMENTS
    );
}

#[test]
fn a_level_in_a_link_is_checked_like_any_other() {
    let json = write_level(&dot_level("Bad", 50.));
    let error = decode(&link_of(&json.replace("15", "-15"))).unwrap_err();
    assert!(error.words().contains("element 1: its radius"), "{error:?}");
}

#[test]
fn a_link_does_not_carry_the_solution() {
    let mut puzzle = dot_level("Secret", 50.).into_puzzle();
    puzzle.solution_path = points(&[(0., 0.), (50., 50.)]);
    let link = encode(&puzzle.try_into().unwrap());
    assert_eq!(decode(&link), Ok(dot_level("Secret", 50.)));
}

fn any_level() -> impl Strategy<Value = Level> {
    let at = || {
        (-9999..99_999, -9999..99_999)
            .prop_map(|(x, y): (i32, i32)| Point::new(f64::from(x) / 100., f64::from(y) / 100.))
    };
    let parts = prop::collection::vec((0..4, [at(), at(), at()]), 1..40);
    ("\\PC{1,50}", 1..1u64 << 53, parts, prop::option::of(at())).prop_filter_map(
        "a flat triangle",
        |(name, id, parts, start_hint)| {
            let element = |((kind, corners), id): ((i32, [Point; 3]), i64)| match kind {
                0 => Element::dot(id, corners[0], 12.5),
                1 => Element::red(id, corners.into()),
                _ => Element::shape(id, corners.into(), kind == 2),
            };
            let mut puzzle = dot_level(&name, 0.).into_puzzle();
            puzzle.elements = parts.into_iter().zip(1..).map(element).collect();
            (puzzle.id, puzzle.start_hint) = (id, start_hint);
            puzzle.try_into().ok()
        },
    )
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_level_comes_back_from_its_link(level in any_level()) {
        let link = encode(&level);
        prop_assert!(link.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c)));
        prop_assert_eq!(decode(&link), Ok(level));
    }

    #[test]
    fn a_mangled_link_never_gives_another_level(
        level in any_level(),
        at in any::<prop::sample::Index>(),
        scrap in "[A-Za-z0-9._%é-]{0,3}",
    ) {
        let link = encode(&level);
        let at = at.index(link.len());
        if let Ok(read) = decode(&[&link[..at], &scrap, &link[at + 1..]].concat()) {
            prop_assert_eq!(read, level);
        }
    }
}

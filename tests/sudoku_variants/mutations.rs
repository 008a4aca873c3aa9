//! The reader, on seeded damage to good files and links.

use rand::{RngExt, seq::IndexedRandom};
use serde_json::{Value, json};
use triptych::{
    common::random::{Random, seeded},
    i18n::Words,
    sudoku::{
        Solutions, import,
        variant::{Solver, fpuzzles::link},
    },
};

use crate::support::{KILLER, THERMOMETERS, read};

const EVERY_RULE: &str = include_str!("../fixtures/sudoku/variants/every-rule.json");
const FILES: [&str; 3] = [EVERY_RULE, KILLER, THERMOMETERS];
const CASES: usize = 600;

/// What is refused has words. What is read keeps its rules through our own link, and any solution
/// that the solver finds keeps them too. Returns how many variants were read.
fn check(bytes: &[u8]) -> usize {
    let (entries, mut count) = (import::read(bytes).unwrap_or_default(), 0);
    for entry in entries {
        assert!(entry.clues.err().is_none_or(|it| !it.words().is_empty()));
        let Some(setting) = entry.variant else {
            continue;
        };
        let (rules, text) = (&setting.variant.rules, String::from_utf8_lossy(bytes));
        let again = link::unpack(&link::pack_safely(&setting));
        let kept = again
            .unwrap_or_else(|it| panic!("{it:?}: {text}"))
            .variant
            .rules;
        assert_eq!(kept.regions(), rules.regions(), "{text}");
        for (a, b) in [(rules, &kept), (&kept, rules)] {
            assert!(
                a.constraints()
                    .iter()
                    .all(|it| b.constraints().contains(it)),
                "{text}"
            );
        }
        if let Ok(Solutions::One(found) | Solutions::Multiple(found, _)) =
            Solver::new(rules, 10_000).solve(&setting.clues)
        {
            assert!(rules.is_solved(&found), "{text}");
        }
        count += 1;
    }
    count
}

/// Puts a value of some other kind or size somewhere in `value`.
fn alter(value: &mut Value, random: &mut Random) {
    let mut parts: Vec<&mut Value> = match value {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        _ => Vec::new(),
    };
    if !parts.is_empty() && random.random_ratio(9, 10) {
        return alter(
            parts.swap_remove(random.random_range(0..parts.len())),
            random,
        );
    }
    let cell = format!(
        "R{}C{}",
        random.random_range(0..=10),
        random.random_range(0..=10)
    );
    let others = json!([
        null,
        true,
        -1,
        0,
        3,
        9,
        45,
        255,
        1e300,
        0.5,
        "",
        "X",
        "é",
        "ratio",
        "title: x",
        "#fff",
        cell,
        cell,
        cell,
        [],
        {},
        [value],
        [value, value],
        [cell, cell],
        vec![&cell; 90],
    ]);
    *value = others.as_array().unwrap().choose(random).unwrap().clone();
}

#[test]
fn a_file_with_odd_values_is_read_whole_or_refused() {
    let (random, mut read) = (&mut seeded(1), 0);
    for case in 0..CASES {
        let mut file: Value = serde_json::from_str(FILES[case % 5 % 3]).unwrap();
        (0..=case % 3).for_each(|_| alter(&mut file, random));
        read += check(file.to_string().as_bytes());
    }
    assert!((CASES / 10..CASES * 9 / 10).contains(&read), "{read}");
}

#[test]
fn a_file_or_link_with_damaged_bytes_is_read_whole_or_refused() {
    let links = FILES.map(|it| format!("{}{}", link::F_PUZZLES, link::pack(&read(it).unwrap())));
    let texts: Vec<&str> = links.iter().map(String::as_str).chain(FILES).collect();
    let (random, mut read) = (&mut seeded(2), 0);
    for case in 0..CASES {
        let mut bytes = texts[case % texts.len()].as_bytes().to_vec();
        let [at, other] = [(); 2].map(|()| random.random_range(0..bytes.len()));
        match random.random_range(0..5) {
            0 => bytes.truncate(at),
            1 => drop(bytes.drain(at.min(other)..at.max(other))),
            2 => bytes.extend_from_within(at..),
            3 => bytes[at] = bytes[other],
            _ => bytes.insert(at, *b"{}[]\"\\\n\r %+\xff\xc3".choose(random).unwrap()),
        }
        read += check(&bytes);
    }
    assert!((CASES / 10..CASES * 9 / 10).contains(&read), "{read}");
}

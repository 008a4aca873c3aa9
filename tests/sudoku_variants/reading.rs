//! f-puzzles JSON and links, as people really pass them on.

use serde_json::{Value, json};
use triptych::sudoku::{
    Solutions, import,
    rules::MOST_CONSTRAINTS,
    variant::{Judge, LONGEST_TEXT, VariantFault, fpuzzles, fpuzzles::link},
};

use crate::support::{KILLER, THERMOMETERS, file_with, read, read_all};

fn killer() -> Value {
    serde_json::from_str(KILLER).unwrap()
}

#[test]
fn a_link_survives_what_chat_programs_do_to_it() {
    let setting = read(KILLER).unwrap();
    let packed = link::pack(&setting);
    assert!(packed.contains('+') && packed.contains('/'));
    let lines: Vec<_> = packed
        .as_bytes()
        .chunks(76)
        .map(|it| str::from_utf8(it).unwrap())
        .collect();
    for damaged in [
        packed.clone(),
        packed.replace('+', " "),
        packed.replace('+', "%20"),
        packed
            .replace('+', "%2B")
            .replace('/', "%2f")
            .replace('=', "%3D"),
        packed.replace('+', "%252B"),
        packed.replace('/', "\\/"),
        packed.replace('/', "-"),
        link::pack_safely(&setting),
        lines.join("\r\n"),
        lines.join("\r\n> "),
        lines.join("\n>> > "),
    ] {
        for start in [
            link::F_PUZZLES,
            "https://sudokupad.app/fpuz",
            "https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles",
            "https://example.org/#/sudoku/variant/",
            "",
        ] {
            assert_eq!(
                read(format!("{start}{damaged}")).as_ref(),
                Ok(&setting),
                "{start}{damaged}"
            );
        }
    }
    let in_a_sentence = format!(
        "Try [this]({}{packed}&setting-nogrid=1), it is fun.",
        link::F_PUZZLES
    );
    assert_eq!(read(in_a_sentence), Ok(setting));
}

#[test]
fn a_cut_link_and_one_that_needs_a_server_say_so() {
    let packed = link::pack(&read(KILLER).unwrap());
    assert_eq!(
        read(format!("{}{}", link::F_PUZZLES, &packed[..300])),
        Err(VariantFault::DamagedLink)
    );
    for (address, host) in [
        ("https://sudokupad.app/4kq2m9x7ab", "sudokupad.app"),
        ("https://f-puzzles.com/?id=y4b2abcd", "f-puzzles.com"),
        ("https://tinyurl.com/y4b2abcd", "tinyurl.com"),
    ] {
        assert_eq!(read(address), Err(VariantFault::NeedsServer(host.into())));
    }
    assert_eq!(
        read(format!("https://sudokupad.app/scl{packed}")),
        Err(VariantFault::DrawingOnly)
    );
}

#[test]
fn a_short_link_that_expands_past_the_limit_is_refused() {
    let json = file_with(json!({ "title": "a".repeat(LONGEST_TEXT) })).to_string();
    let packed = lz_str::compress_to_base64(json.as_str());
    assert!(packed.len() < 4000);
    assert_eq!(link::unpack(&packed), Err(VariantFault::TooLong));
    assert_eq!(read(json), Err(VariantFault::TooLong));
    let odd = vec![json!({ "cell": "R1C1" }); MOST_CONSTRAINTS + 1];
    assert_eq!(
        read(file_with(json!({ "odd": odd }))),
        Err(VariantFault::TooManyConstraints)
    );
}

#[test]
fn a_file_reads_alike_however_it_is_laid_out() {
    let (setting, pretty) = (
        read(KILLER),
        serde_json::to_string_pretty(&killer()).unwrap(),
    );
    for text in [
        pretty.replace('\n', "\r\n"),
        format!("\u{feff}```json\n{pretty}\n```"),
        json!({ "puzzles": [killer()] }).to_string(),
        pretty.replace("\"\n      ]", "\",\n      ]"),
        pretty
            .replace("\"R", "\"r")
            .replace("killercage", "killerCage"),
    ] {
        assert_eq!(read(&text), setting, "{text}");
    }
}

#[test]
fn a_line_that_is_cut_short_keeps_its_place() {
    let whole = killer().to_string();
    let all = read_all(&[&whole, &whole[..400], &whole].join("\n"));
    assert!(matches!(
        all[..],
        [Ok(_), Err(VariantFault::BrokenJson(..)), Ok(_)]
    ));
}

#[test]
fn a_rule_that_we_do_not_know_is_named_wherever_it_stands() {
    let mut pencilled = file_with(json!({}));
    pencilled["grid"][0][0] = json!({ "givenPencilMarks": [1, 2] });
    for (file, name) in [
        (
            file_with(json!({ "renban": [{ "lines": [["R1C1", "R1C2"]] }] })),
            "renban",
        ),
        (
            file_with(json!({ "disjointgroups": true })),
            "disjointgroups",
        ),
        (
            file_with(json!({ "negative": ["entropy"] })),
            "negative.entropy",
        ),
        (
            file_with(json!({ "killercage": [{ "cells": ["R1C1"], "unique": false }] })),
            "killercage.unique",
        ),
        (
            file_with(json!({ "cage": [{ "cells": ["R1C1"], "value": "FOW" }] })),
            "fogofwar",
        ),
        (
            file_with(json!({ "killercage": [{ "cells": ["R1C1", "R1C2"], "value": "FOW" }] })),
            "fogofwar",
        ),
        (pencilled, "givenpencilmarks"),
    ] {
        assert_eq!(
            read(file),
            Err(VariantFault::UnknownRules(vec![name.into()]))
        );
    }
    assert!(
        read(file_with(
            json!({ "antiking": true, "renban": [], "disjointgroups": false })
        ))
        .is_ok()
    );
    let small = json!({ "size": 6, "grid": vec![vec![json!({}); 6]; 6] });
    assert_eq!(read(small), Err(VariantFault::Size(6)));
}

#[test]
fn a_constraint_that_makes_no_sense_is_refused_and_not_dropped() {
    for fields in [
        json!({ "killercage": [{ "cells": ["R1C1", "R0C1"], "value": "5" }] }),
        json!({ "killercage": [{ "cells": ["R1C1", "R1C1"], "value": "5" }] }),
        json!({ "killercage": [{ "cells": ["R1C1", "R1C2"], "value": "5.5" }] }),
        json!({ "thermometer": [{ "cells": ["R1C1", "R1C2"] }] }),
        json!({ "xv": [{ "cells": ["R1C1", "R1C2"] }] }),
        json!({ "ratio": [{ "cells": ["R1C1"] }] }),
        json!({ "antiknight": "perhaps" }),
    ] {
        assert!(
            matches!(
                read(file_with(fields.clone())),
                Err(VariantFault::BadValue(..))
            ),
            "{fields}"
        );
    }
    let mut uneven = file_with(json!({}));
    uneven["grid"][0][0] = json!({ "region": 1 });
    assert_eq!(read(uneven), Err(VariantFault::BadRegions));
}

#[test]
fn only_given_digits_are_clues_and_a_plain_file_is_a_classic_puzzle() {
    let mut file = file_with(json!({ "title": "Plain" }));
    file["grid"][0][0] = json!({ "value": 4, "given": true });
    file["grid"][0][1] = json!({ "value": 5 });
    let entry = import::read(file.to_string().as_bytes()).unwrap().remove(0);
    assert!(entry.variant.is_none() && entry.title == "Plain");
    assert!(entry.clues.unwrap().to_string().starts_with("4.."));
}

#[test]
fn a_rule_in_prose_turns_hints_off_and_leaves_the_judging_to_the_setter() {
    let mut file: Value = serde_json::from_str(THERMOMETERS).unwrap();
    let judge = |file: &Value| {
        read(file)
            .unwrap()
            .admit()
            .map(|it| it.puzzle.variant.judge)
    };
    assert_eq!(judge(&file), Ok(Judge::Rules));
    file["line"] = file["thermometer"].take();
    assert!(matches!(
        read(&file).unwrap().solutions(),
        Ok(Solutions::Multiple(..))
    ));
    assert_eq!(judge(&file), Ok(Judge::Solution));
    file["solution"].take();
    assert_eq!(judge(&file), Ok(Judge::Nobody));
    (file["line"], file["ruleset"]) = (Value::Null, Value::Null);
    assert_eq!(judge(&file), Err(VariantFault::SeveralSolutions));
}

#[test]
fn rules_that_the_setters_solution_breaks_are_not_trusted() {
    let mut file = killer();
    file["ruleset"] = "Each cage's number is off by one.".into();
    file["killercage"][0]["value"] = "44".into();
    let setting = read(file).unwrap();
    assert_eq!(setting.solutions(), Err(VariantFault::Overruled));
    assert_eq!(
        setting.admit().unwrap().puzzle.puzzle.solution,
        setting.solution.unwrap()
    );
}

#[test]
fn every_rule_and_decoration_comes_back_from_an_export() {
    let setting = read(include_str!("../fixtures/sudoku/variants/every-rule.json")).unwrap();
    assert_eq!(
        (
            setting.variant.rules.constraints().len(),
            setting.variant.decorations.len()
        ),
        (18, 6)
    );
    assert_eq!(read(fpuzzles::write(&setting)), Ok(setting));
}

#[test]
fn json_that_is_copied_from_a_web_page_reads_the_same() {
    let indented = format!("{:#}", killer()).replace("  ", "\u{a0}\u{a0}");
    assert_eq!(read(indented).unwrap(), read(KILLER).unwrap());
}

#[test]
fn a_cell_in_no_region_is_not_put_back_in_its_box() {
    let mut file = killer();
    file["grid"][4][4]["region"] = Value::Null;
    assert_eq!(read(file), Err(VariantFault::BadRegions));
}

#[test]
fn a_note_among_the_killer_cages_is_no_cage() {
    let file = file_with(json!({ "killercage": [{ "value": "rules: No 9 is beside a 1." }] }));
    assert_eq!(read(file).unwrap().variant.prose, "No 9 is beside a 1.");
}

#[test]
fn a_rule_in_a_format_for_classic_puzzles_is_refused_by_name() {
    let clues = "...8.7..3.6...47...9.........9.2....3......1......64..7...........5..2.8...96..4.";
    let read = |text: String| {
        let mut entries = Vec::new();
        import::read_each(text.as_bytes(), &mut |entry| entries.push(entry.clues)).unwrap();
        entries
    };
    let refused = |name: &str| {
        let fault = VariantFault::UnknownRules(vec![name.into()]);
        [Err(import::Refusal::Variant(fault))]
    };
    let link = |page| {
        format!(
            "https://www.sudokuwiki.org/{page}?bd={}",
            clues.replace('.', "0")
        )
    };
    let cages = json!({ "puzzle": clues, "cages": [{ "sum": 3, "cells": [0, 1] }] });
    assert_eq!(read(cages.to_string()), refused("cages"));
    assert_eq!(read(link("SudokuX.aspx")), refused("SudokuX"));

    let plain = json!({ "puzzle": clues, "cages": [], "diagonal": false, "region": "EU" });
    for text in [plain.to_string(), link("sudoku.htm")] {
        assert_eq!(read(text), [Ok(clues.parse().unwrap())]);
    }
}

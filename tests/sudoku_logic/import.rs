//! Puzzles as people type, paste and save them.

use std::sync::LazyLock;

use proptest::prelude::*;
use serde_json::{Map, Value};
use triptych::{
    i18n::Words,
    sudoku::{
        Cell, Grid,
        import::{SIZE_LIMIT, admit, read},
    },
};

use crate::{
    forge::runner::run_forge,
    support::{AS_SAVED, PUZZLE, grid, saved_file, seeded_cases},
};

/// The name of each file that another program might save, with its clues.
fn saved_files() -> Map<String, Value> {
    let expected: Value = serde_json::from_slice(&saved_file("../expected.json")).unwrap();
    expected["sudoku"].as_object().unwrap().clone()
}

fn clues(text: &str) -> Vec<Result<Grid, String>> {
    let entries = read(text.as_bytes()).unwrap_or_else(|refusal| panic!("{refusal:?}\n{text}"));
    entries
        .into_iter()
        .map(|it| it.clues.map_err(|refusal| refusal.words()))
        .collect()
}

/// Writes each row through `layout`, in which `c` is the next cell and `#` the row's number.
fn rows(puzzle: &str, layout: &str, blank: &str) -> Vec<String> {
    let mut cells = puzzle.chars().map(|it| it.to_string().replace('.', blank));
    let mut row = |number: usize| -> String {
        let symbol = |it| match it {
            'c' => cells.next().unwrap(),
            '#' => number.to_string(),
            _ => it.to_string(),
        };
        layout.chars().map(symbol).collect()
    };
    (1..=9).map(&mut row).collect()
}

/// The rows, with `rule` between the bands.
fn banded(rows: &[String], rule: &str) -> String {
    let bands: Vec<_> = rows.chunks(3).map(|band| band.join("\n")).collect();
    bands.join(&format!("\n{rule}\n"))
}

fn forms(puzzle: &str) -> Vec<String> {
    let plain = |layout, blank| rows(puzzle, layout, blank).join("\n");
    let framed = |layout, blank, rule| {
        format!(
            "{rule}\n{}\n{rule}",
            banded(&rows(puzzle, layout, blank), rule)
        )
    };
    let (zeros, csv) = (puzzle.replace('.', "0"), plain("c,c,c,c,c,c,c,c,c", ""));
    let solution = "123456789".repeat(9);
    let mut forms = vec![
        format!("# a comment\n\nMy favourite, 2026\n  {puzzle}  # hard\n"),
        format!("id,puzzle,solution,rating\n000694f16758,\"{zeros}\",{solution},2.5"),
        format!("{solution}\t{puzzle}"),
        format!("{puzzle}{solution}"),
        format!("#12 {puzzle}"),
        format!("Try **{puzzle}**"),
        format!("https://example.org/app/#/sudoku/shared/{zeros}"),
        format!("{}\n{}", &puzzle[..72], &puzzle[72..]),
        format!("{}\n{}\n{}", &puzzle[..27], &puzzle[27..54], &puzzle[54..]),
        puzzle.replace("...", "…"),
        rows(puzzle, "ccccccccc", ".").join(" "),
        rows(puzzle, "c,c,c,c,c,c,c,c,c", "").join(","),
        format!(
            "[{}]",
            rows(puzzle, "[c, c, c, c, c, c, c, c, c]", "0").join(", ")
        ),
        format!("[\n{}\n]", plain("  [c, c, c, c, c, c, c, c, c],", "0")),
        format!("Grid 01\n{}", plain("ccccccccc", "0")),
        format!("25.12.2026\n{}", plain("ccccccccc", "x")),
        format!(
            "[Puzzle]\n{}\n[State]\n{}",
            plain("ccccccccc", "."),
            rows(&solution, "ccccccccc", "").join("\n")
        ),
        format!(
            "[code]\n{}\n[/code]",
            framed(
                "| c c c | c c c | c c c |",
                ".",
                "+-------+-------+-------+"
            )
        ),
        format!(
            "    1 2 3   4 5 6   7 8 9\n{}",
            framed(
                "# | c c c | c c c | c c c |",
                ".",
                "  +-------+-------+-------+"
            )
        ),
        framed(
            "| c c c | c c c | c c c |",
            " ",
            ".-------.-------.-------.",
        ),
        framed(" |ccc|ccc|ccc|", ".", " *-----------*"),
        framed(
            "║ c │ c │ c ║ c │ c │ c ║ c │ c │ c ║",
            " ",
            "╠═══╪═══╪═══╬═══╣",
        ),
        framed(
            "| c  c  c | c  c  c | c  c  c |",
            "1479",
            ":---------+---------+---------:",
        ),
        banded(&rows(puzzle, "ccc|ccc|ccc", "."), "---------"),
        banded(&rows(puzzle, "ccc ccc ccc", "_"), ""),
        rows(puzzle, "c c c c c c c c c", "-").join("\n\n"),
        plain("r#: c c c  c c c  c c c  (row #)", "."),
        plain("c\tc\tc\tc\tc\tc\tc\tc\tc", ""),
        plain("\"c\";\"c\";\"c\";\"c\";\"c\";\"c\";\"c\";\"c\";\"c\"", ""),
        plain("c.0,c.0,c.0,c.0,c.0,c.0,c.0,c.0,c.0", "0"),
        plain("Row #,c,c,c,c,c,c,c,c,c,\"a, b\"", ""),
        plain("c,c,c,c,c,c,c,c,c,", ""),
        plain("c,c,c,c,c,c,c,c,c,7", "0"),
        plain("c,c,c,,c,c,c,,c,c,c", "."),
        format!("Sunday,,,,,,,,\nA,B,C,D,E,F,G,H,I\n{csv}\n\n"),
        format!(",0,1,2,3,4,5,6,7,8\n{}", plain("#,c,c,c,c,c,c,c,c,c", "")),
        format!(
            "| A | B | C | D | E | F | G | H | I |\n|---|---|---|---|---|---|---|---|---|\n{}",
            plain("| c | c | c | c | c | c | c | c | c |", "")
        ),
        format!(
            "<?xml version='1.0'?><opensudoku><!-- <game data='1'/> --><game note='x' data=\"{zeros}\"/></opensudoku>"
        ),
        format!("Stuck on {puzzle}."),
        format!("Can you solve {zeros}?"),
        format!("See https://example.org/#/sudoku/play/{zeros}. It is hard!"),
        format!("https://example.org/#/sudoku/play/{zeros}?utm_source=chat"),
        format!(":0100:1:{puzzle}::123:"),
        format!(
            r#"{{"id": 7, "data": {{"grid": [{}]}}}}"#,
            rows(puzzle, "[c,c,c,c,c,c,c,c,c]", "null").join(",")
        ),
        format!(r#"{{"solution": "{solution}", "mission": "{zeros}"}}"#),
        format!(
            "```json\n// Mine\n{{\"grid\": [{},],}}\n```",
            rows(puzzle, "[c,\nc,c,c,c,c,c,c,c]", "0").join(",")
        ),
        format!(
            "grid = [{}];",
            rows(puzzle, "[c, c, c, c, c, c, c, c, c]", "0").join(", ")
        ),
        format!(
            "grid = [{}]",
            rows(puzzle, "[c, c, c, c, c, c, c, c, c]", "None").join(",\n")
        ),
        plain("c c c | c c c | c c c", "*147"),
        plain("c c c | c c c | c c c", "28#"),
        plain("c c c c c c c c c", "#28"),
        csv,
    ];
    forms.extend(["0", ".", "x", "X", "_", "-", "*", "·"].map(|blank| puzzle.replace('.', blank)));
    forms
}

#[test]
fn every_form_gives_the_same_clues() {
    // The second has its first and fifth rows empty, and its first and last columns.
    let mut gappy = grid(PUZZLE);
    for cell in gappy
        .filled()
        .iter()
        .filter(|it| it.row() % 4 == 0 && it.row() < 8 || it.column() % 8 == 0)
    {
        gappy[cell] = None;
    }
    let mut misread = Vec::new();
    for puzzle in [grid(PUZZLE), gappy] {
        for form in forms(&puzzle.to_string()) {
            for newline in ["\n", "\r\n", "\r"] {
                let found = clues(&form.replace('\n', newline));
                if found != [Ok(puzzle)] && newline == "\n" || found != clues(&form) {
                    misread.push(format!(
                        "{form}\n{:?}",
                        found
                            .iter()
                            .map(|it| it.as_ref().map(Grid::to_string))
                            .collect::<Vec<_>>()
                    ));
                }
            }
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n\n"));
}

#[test]
fn a_spreadsheets_margins_and_trimmed_rows_change_nothing() {
    let csv = rows(PUZZLE, "c,c,c,c,c,c,c,c,c", "");
    let trimmed: Vec<_> = csv.iter().map(|row| row.trim_end_matches(',')).collect();
    let margins = format!(
        ",,,,,,,,,,\n{}\n,,,,,,,,,,",
        rows(PUZZLE, ",c,c,c,c,c,c,c,c,c,", "").join("\n")
    );
    for form in [trimmed.join("\n"), margins, banded(&csv, ",,,,,,,,")] {
        assert_eq!(clues(&form), [Ok(grid(PUZZLE))], "{form}");
    }
}

#[test]
fn utf_16_is_read_like_utf_8() {
    let bytes: Vec<u8> = format!("\u{feff}Été\r\n{PUZZLE}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let entry = read(&bytes).unwrap().remove(0);
    assert_eq!(
        (entry.line, entry.title.as_str(), entry.clues),
        (2, "Été", Ok(grid(PUZZLE)))
    );
}

#[test]
fn many_puzzles_are_listed_in_order_with_their_repeats() {
    let other: String = PUZZLE.chars().rev().collect();
    let expected = [PUZZLE, &other, PUZZLE].map(|it| Ok(grid(it)));
    for (layout, blank) in [("ccccccccc", "."), ("c,c,c,c,c,c,c,c,c", "")] {
        for between in ["\n", "\n\n", "\nNext one\n"] {
            let grids = [PUZZLE, &other, PUZZLE].map(|it| rows(it, layout, blank).join("\n"));
            assert_eq!(
                clues(&grids.join(between)),
                expected,
                "{layout} {between:?}"
            );
        }
    }
    assert_eq!(clues(&[PUZZLE, &other, PUZZLE].join(" ")), expected);
}

#[test]
fn a_broken_grid_is_refused_with_the_cause_and_the_place() {
    let lines = rows(PUZZLE, "ccccccccc", ".");
    let csv = rows(PUZZLE, "c,c,c,c,c,c,c,c,c", "0").join("\n");
    for (text, fault) in [
        (PUZZLE[..80].to_owned(), "is too short: it has 80 cells"),
        (PUZZLE[..20].to_owned(), "is too short: it has 20 cells"),
        (format!("{PUZZLE}1"), "is too long: it has 82 cells"),
        (PUZZLE.replacen('5', "S", 1), "has “S” in row 1, column 5"),
        (lines[..8].join("\n"), "has eight rows instead of nine"),
        (csv[..17].to_owned(), "has one row instead of nine"),
        (
            lines.join("\n").replacen(".4..", ".4.", 1),
            "has eight cells instead of nine in row 2 (line 4)",
        ),
        (
            lines.join("\n").replacen('4', "A", 1),
            "has “A” in row 2, column 2",
        ),
        (
            csv.replacen("0,4,", "4,", 1),
            "has eight cells instead of nine in row 2 (line 4)",
        ),
        (
            csv.replacen("0,4,", "0,0,4,", 1),
            "has 10 cells instead of nine in row 2 (line 4)",
        ),
        (csv.replacen('4', "44", 1), "has “44” in row 2, column 2"),
    ] {
        let found = clues(&format!("{PUZZLE}\n\n{text}\n{PUZZLE}"));
        let [Ok(_), Err(message), Ok(_)] = &found[..] else {
            panic!("{text}\n{found:?}");
        };
        assert!(
            message.starts_with(&format!("The puzzle at line 3 {fault}")),
            "{message}"
        );
    }
}

#[test]
fn an_improper_puzzle_is_refused_with_the_cause_and_the_place() {
    let padded = |start: &str| format!("{start:.<81}");
    for (text, cause) in [
        (
            PUZZLE.replacen('.', "9", 1),
            "9 appears twice in row 1, at r1c1 and r1c3",
        ),
        (
            padded("12345678.........9"),
            "no digit fits in row 1, column 9",
        ),
        (padded("...234567.......1.1"), "has no solution"),
        (PUZZLE.replacen('.', "7", 1), "has no solution"),
        (padded("123"), "more than one solution"),
        (padded(&PUZZLE[..60]), "A clue may be missing"),
    ] {
        let refusal = admit(&grid(&text)).unwrap_err();
        assert!(
            refusal.words().contains(cause) && !refusal.cells().is_empty(),
            "{refusal:?}"
        );
    }
}

#[test]
fn an_import_may_have_any_number_of_clues_but_not_all() {
    let mut clues = admit(&grid(PUZZLE)).unwrap().puzzle.solution;
    assert!(admit(&clues).unwrap_err().words().contains("already full"));
    clues[Cell::FIRST] = None;
    assert_eq!(admit(&clues).unwrap().puzzle.level.get(), 1);
}

#[test]
fn what_is_not_a_puzzle_or_is_too_large_is_refused() {
    let message = |bytes: &[u8]| read(bytes).unwrap_err().words();
    assert!(message(b"").starts_with("No puzzle was found"));
    assert!(message(b"Dear diary").starts_with("No puzzle was found"));
    assert!(message(b"123456").contains("it has six cells instead of 81"));
    assert!(message(b"PK\x03\x04").contains("CSV"));
    assert!(message(&vec![b'.'; SIZE_LIMIT + 1]).contains("32 MB"));
}

#[test]
fn forge_gives_every_saved_file_its_expected_reading() {
    for (name, expected) in saved_files() {
        let outcome = run_forge(AS_SAVED, &format!("sudoku grade sudoku/{name}"), "");
        let answer: Value = serde_json::from_str(&outcome.printed).expect(&name);
        assert!(
            outcome.succeeded && answer["puzzle"] == expected,
            "{name}: {answer}"
        );
    }
}

#[test]
fn a_saved_games_entries_are_kept_apart_from_its_clues() {
    let entered = grid(&format!("{:.<81}", "5.8.12"));
    for (name, _) in saved_files() {
        let is_saved_game =
            name.ends_with(".opensudoku") || name.ends_with(".sdx") || name.starts_with("hodoku");
        let found = read(&saved_file(&name)).unwrap().remove(0).entered;
        assert_eq!(
            found,
            if is_saved_game { entered } else { Grid::EMPTY },
            "{name}"
        );
    }
}

#[test]
fn a_puzzle_and_its_solution_are_one_puzzle_in_any_layout() {
    let solution = admit(&grid(PUZZLE)).unwrap().puzzle.solution.to_string();
    for layout in ["ccccccccc", "c,c,c,c,c,c,c,c,c", "c c c | c c c | c c c"] {
        for between in ["\n", "\n\n", "\n\nSolution:\n"] {
            let pair = [PUZZLE, &solution]
                .map(|it| rows(it, layout, "0").join("\n"))
                .join(between);
            assert_eq!(clues(&pair), [Ok(grid(PUZZLE))], "{pair}");
        }
    }
    assert_eq!(clues(&format!("{PUZZLE}\n{solution}\n").repeat(2)).len(), 2);
}

#[test]
fn packed_links_are_read_or_refused_by_name() {
    let clues_of = |start: &str| grid(&format!("{start:.<81}"));
    // A 6 and four blanks, a 7, and then blanks by the six and by the three.
    let exchange = format!(
        "https://sudokuexchange.com/play/?s=k7{}K&d=1",
        "o".repeat(12)
    );
    assert_eq!(clues(&exchange), [Ok(clues_of("6....7"))]);
    // A clue, an entry, and then candidates.
    let wiki = format!(
        "https://www.sudokuwiki.org/sudoku.htm?bd=S9B050b{}",
        "5y".repeat(79)
    );
    let entry = read(wiki.as_bytes()).unwrap().remove(0);
    assert_eq!(
        (entry.clues, entry.entered),
        (Ok(clues_of("5")), clues_of(".2"))
    );
    for (link, source) in [
        (&exchange[..45], "SudokuExchange"),
        (&wiki[..150], "SudokuWiki"),
    ] {
        assert!(
            clues(link)[0].as_ref().unwrap_err().contains(source),
            "{link}"
        );
    }
}

#[test]
fn grids_far_down_a_long_file_are_read_as_the_first_are() {
    for (layout, blank) in [
        ("ccccccccc", "."),
        ("c,c,c,c,c,c,c,c,c", ""),
        ("c;c;c;c;c;c;c;c;c", "0"),
    ] {
        for between in ["\n", "\n\n", "\nNext one\n"] {
            let found = clues(&vec![rows(PUZZLE, layout, blank).join("\n"); 500].join(between));
            assert!(found == vec![Ok(grid(PUZZLE)); 500], "{layout} {between:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded_cases(1500))]

    #[test]
    fn mangled_input_gives_puzzles_or_reasons(
        form: prop::sample::Index,
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..12_usize, "[0-9.,;|\t\n x#<>'\"é…─\\[-]{0,6}"), 1..8),
    ) {
        static FORMS: LazyLock<Vec<String>> = LazyLock::new(|| {
 let saved = saved_files().into_iter().map(|(name, _)| String::from_utf8(saved_file(&name)).unwrap());
 saved.chain(forms(PUZZLE)).collect() });
        let mut bytes = form.get(&FORMS).clone().into_bytes();
        for (at, cut, insert) in edits {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + cut), insert.bytes());
        }
        let refusals = match read(&bytes) {
            Ok(entries) => {
                prop_assert!(!entries.is_empty());
                entries.into_iter().filter_map(|it| it.clues.err()).collect()
            }
            Err(refusal) => vec![refusal],
        };
        prop_assert!(refusals.iter().all(|it| it.words().ends_with('.') && it.words().len() < 200));
    }
}

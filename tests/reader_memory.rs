//! A file of many tiny parts must not take many times its size. `forge` reads each under a cap.
#![cfg(target_os = "linux")]

use std::{
    io::Write,
    process::{Command, Stdio},
};

/// For the program itself, and for the start of the file that tells its encoding.
const FIXED_BYTES: usize = 8 << 20;
const FEN: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";

fn assert_fits(command: &str, bytes: usize, start: &str, part: &str, end: &str) {
    let cap = FIXED_BYTES + 6 * bytes;
    let script = format!("ulimit -d {} && exec \"$0\" {command} -", cap >> 10);
    let mut forge = Command::new("sh")
        .args(["-c", &script, env!("CARGO_BIN_EXE_forge")])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let file = [start, &part.repeat(bytes / part.len()), end].concat();
    let written = forge.stdin.take().unwrap().write_all(file.as_bytes());
    // Running out of memory ends it with a signal, and so with no code.
    let code = forge.wait().unwrap().code();
    assert!(
        written.is_ok() && matches!(code, Some(0 | 1)),
        "{start}{part}…: {code:?}"
    );
}

#[test]
fn the_sudoku_reader_stays_within_a_few_times_the_file() {
    for (start, part, end) in [
        ("", "1,\n", ""),
        ("", "12345\n", ""),
        ("", "1,", ""),
        ("[", "[1],", "1]"),
        ("<game data='version: 4 ", "1|", "'/>"),
    ] {
        assert_fits("sudoku solve", 1 << 20, start, part, end);
    }
}

#[test]
fn the_chess_reader_stays_within_a_few_times_the_file() {
    for (start, part, end) in [
        ("[FEN \"{fen}\"]\n", "a ", ""),
        ("[FEN \"{fen}\"]\n{", "a ", "} Ra8#"),
        ("{fen},Ra8#", ",", ""),
        ("{fen} bm Ra8#;", "a b;", ""),
        ("[{\"fen\": \"{fen}\", \"x\": [", "{\"a\":1},", "1]}]"),
        ("[{\"fen\": \"{fen}\", \"solution\": \"", "a ", "\"}]"),
    ] {
        assert_fits(
            "chess import",
            3 << 20,
            &start.replace("{fen}", FEN),
            part,
            end,
        );
    }
}

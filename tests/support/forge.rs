//! Runs `forge` as a script would. The tests of each game include this file.

use std::{
    io::Write,
    path::Path,
    process::{Command, Stdio},
};

pub struct Outcome {
    pub succeeded: bool,
    pub printed: String,
    pub problems: String,
}

/// `arguments` are parted by spaces, and `input` is the command's standard input.
pub fn run_forge(folder: impl AsRef<Path>, arguments: &str, input: &str) -> Outcome {
    let mut child = Command::new(env!("CARGO_BIN_EXE_forge"))
        .current_dir(folder)
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(input.as_bytes()).unwrap();
    drop(stdin);
    let output = child.wait_with_output().unwrap();
    Outcome {
        succeeded: output.status.success(),
        printed: String::from_utf8(output.stdout).unwrap(),
        problems: String::from_utf8(output.stderr).unwrap(),
    }
}

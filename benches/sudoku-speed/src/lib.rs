//! Work to be timed, natively and as WebAssembly.

use std::{hint::black_box, sync::Mutex};

use triptych::{
    common::random::seeded,
    sudoku::{
        Level,
        generate::generate,
        hint::{self, Change, Position},
    },
};

const PUZZLES: &str = include_str!(env!("PUZZLES"));

static GAME: Mutex<Option<Position>> = Mutex::new(None);

/// How many of the puzzles our solver proves to have exactly one solution.
#[unsafe(no_mangle)]
pub extern "C" fn ours() -> usize {
    count(|line| triptych::sudoku::solve(&line.parse().ok()?).unique())
}

/// As [`ours`], by the `sudoku` crate.
#[unsafe(no_mangle)]
pub extern "C" fn theirs() -> usize {
    count(|line| sudoku::Sudoku::from_str_line(line).ok()?.solution())
}

fn count<T>(solve: impl Fn(&str) -> Option<T>) -> usize {
    let solutions = black_box(PUZZLES).lines().filter_map(solve);
    solutions.map(black_box).count()
}

#[unsafe(no_mangle)]
pub extern "C" fn new_game(level: u8, seed: u32) {
    let puzzle = generate(Level::new(level).unwrap(), &mut seeded(seed.into()));
    *GAME.lock().unwrap() = Some(Position::start(puzzle));
}

/// Finds a hint and applies it. Returns false once the game is over.
#[unsafe(no_mangle)]
pub extern "C" fn take_hint() -> bool {
    let mut game = GAME.lock().unwrap();
    let position = game.as_mut().unwrap();
    let Some(hint) = hint::find(position) else {
        return false;
    };
    for change in hint.changes {
        match change {
            Change::Place(it) => position.digits[it.cell] = Some(it.digit),
            Change::RuleOut(it) => position.ruled_out[it.cell].insert(it.digit),
            Change::Erase(_) => unreachable!("this player makes no mistakes"),
        }
    }
    true
}

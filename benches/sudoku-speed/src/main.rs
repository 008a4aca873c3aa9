//! Runs one solver over the puzzles some number of times, to be timed from outside.

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let (solve, rounds): (extern "C" fn() -> usize, _) = match arguments.as_slice() {
        [solver, rounds] if solver == "ours" => (sudoku_speed::ours, rounds),
        [solver, rounds] if solver == "theirs" => (sudoku_speed::theirs, rounds),
        _ => panic!("usage: sudoku-speed ours|theirs ROUNDS"),
    };
    for _ in 0..rounds.parse().expect("a number of rounds") {
        println!("{}", solve());
    }
}

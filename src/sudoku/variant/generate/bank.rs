//! Puzzles that were found ahead of time, one to a line, and their disguises.
//!
//! A line is a letter for the rules, the solution, and a symbol for each cell that says which cage,
//! region or thermometer it is in. In the solution a clue is a digit, and 1 to 9 are otherwise
//! `a` to `i`.

use rand::RngExt;

use super::{Draft, killer::caged, x_rules};
use crate::{
    common::random::Random,
    sudoku::{
        Cell, CellSet, Digit, Grid, Level, PerCell, Rules,
        rules::{Constraint, Regions, Thermometer},
        variant::Kind,
    },
};

const LABELS: &[u8] = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// The bank of a level whose puzzles take too long to find on demand. Other levels have none.
pub fn banked(kind: Kind, level: Level) -> Vec<&'static str> {
    let bank = match (kind, level.get()) {
        (Kind::Killer, 3) => include_str!("../../../../puzzles/sudoku/variants/killer-3.txt"),
        (Kind::Killer, 4) => include_str!("../../../../puzzles/sudoku/variants/killer-4.txt"),
        (Kind::Killer, 5) => include_str!("../../../../puzzles/sudoku/variants/killer-5.txt"),
        _ => "",
    };
    bank.lines().collect()
}

/// The line for a draft of one of our own generators.
pub fn pack(draft: &Draft) -> String {
    let (mut letter, mut groups) = ('j', Vec::<CellSet>::new());
    groups.extend(
        draft
            .rules
            .regions()
            .iter()
            .flat_map(|it| (0..9).map(|number| it.cells(number))),
    );
    for constraint in draft.rules.constraints() {
        let (kind, cells) = match constraint {
            Constraint::Cage(cage) => ('k', &cage.cells[..]),
            Constraint::Thermometer(thermometer) => ('t', &thermometer.cells[..]),
            _ => ('x', &[][..]),
        };
        letter = kind;
        groups.push(cells.iter().copied().collect());
    }
    let digit = |(cell, digit): (Cell, Digit)| match draft.clues[cell] {
        Some(_) => digit.to_char(),
        None => char::from(b'a' + digit.index() as u8),
    };
    let label = |cell| {
        let label = groups
            .iter()
            .zip(LABELS)
            .find(|(group, _)| group.contains(cell));
        label.map_or('.', |(_, &label)| char::from(label))
    };
    let digits: String = draft.solution.digits().map(digit).collect();
    let labels: String = Cell::all().map(label).collect();
    format!("{letter} {digits} {}", labels.trim_end_matches('.'))
        .trim_end()
        .to_owned()
}

pub fn unpack(line: &str) -> Option<Draft> {
    let mut fields = line.split(' ').map(str::as_bytes);
    let (letter, digits) = (fields.next()?, fields.next().filter(|it| it.len() == 81)?);
    let labels = fields.next().unwrap_or_default();
    let read = |zero: u8| Grid::from_fn(|cell| Digit::new(digits[cell.index()].wrapping_sub(zero)));
    let (clues, hidden) = (read(b'0'), read(b'a' - 1));
    let solution = Grid::from_fn(|cell| clues[cell].or(hidden[cell]));
    let label = |cell: Cell| labels.get(cell.index());
    let groups = LABELS.iter().map(|it| {
        Cell::all()
            .filter(|&cell| label(cell) == Some(it))
            .collect()
    });
    let groups: Vec<CellSet> = groups.filter(|it: &CellSet| !it.is_empty()).collect();
    let rules = match letter {
        b"k" => caged(&groups, &solution)?.rules,
        b"x" => x_rules()?,
        b"j" => {
            let number = |cell| label(cell).map_or(9, |it| it.wrapping_sub(b'0'));
            Rules::new(Some(Regions(PerCell::from_fn(number))), Vec::new()).ok()?
        }
        b"t" => {
            let rising = groups.iter().map(|group| {
                let mut cells: Vec<Cell> = group.iter().collect();
                cells.sort_by_key(|&cell| solution[cell]);
                Thermometer { cells }.into()
            });
            Rules::new(None, rising.collect()).ok()?
        }
        _ => return None,
    };
    Some(Draft {
        rules,
        clues,
        solution,
    })
}

/// One of a Killer's 16 forms: turned or mirrored, and with each digit taken from 10 or not.
/// Dailies rest on it, so a number must always give the same one.
pub fn disguise(killer: &Draft, form: u8) -> Draft {
    let moved = |cell: Cell| {
        let flip = |at: usize, bit: u8| if form & bit == 0 { at } else { 8 - at };
        let (row, column) = (flip(cell.row(), 1), flip(cell.column(), 2));
        let moved = if form & 4 == 0 {
            Cell::at(row, column)
        } else {
            Cell::at(column, row)
        };
        moved.unwrap_or(cell)
    };
    let changed = |grid: &Grid| {
        let mut changed = Grid::EMPTY;
        for (cell, digit) in grid.digits() {
            changed[moved(cell)] = Digit::new(if form & 8 == 0 {
                digit.get()
            } else {
                10 - digit.get()
            });
        }
        changed
    };
    let cages = killer
        .rules
        .cages()
        .map(|cage| cage.area().iter().map(moved).collect());
    match caged(&cages.collect::<Vec<CellSet>>(), &changed(&killer.solution)) {
        Some(draft) => Draft {
            clues: changed(&killer.clues),
            ..draft
        },
        None => killer.clone(),
    }
}

pub(super) fn any_disguise(killer: &Draft, random: &mut Random) -> Draft {
    disguise(killer, random.random_range(0..16))
}

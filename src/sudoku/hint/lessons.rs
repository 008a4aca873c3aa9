//! Every technique, explained on an example that the solver works out.

use super::{Lesson, find::teach};
use crate::sudoku::{
    Grid,
    logic::{BEYOND_REACH, Board, Technique, Technique::*, easiest_of, easiest_step},
};

/// A line for each technique: its id, a puzzle, and how many steps come before the example.
const EXAMPLES: &str = include_str!("../../../puzzles/sudoku/lessons.txt");

#[rustfmt::skip]
const COURSE: &[(&str, &[(Technique, &str)])] = &[
    ("Singles", &[
        (FullHouse, "Each row, column and box holds every digit once. When it has one empty cell left, that cell takes the missing digit."),
        (HiddenSingle, "Pick a digit and a box, row or column. Cross out the cells that already see that digit. If one cell is left, the digit goes there."),
        (NakedSingle, "Pick a cell, and cross out every digit in its row, column and box. If one digit is left, it goes there."),
    ]),
    ("Intersections", &[
        (Pointing, "When all the places for a digit in a box lie in one row or column, the box supplies that line's digit. It can go from the rest of the line."),
        (Claiming, "When all the places for a digit in a row or column lie in one box, the line supplies that box's digit. It can go from the rest of the box."),
    ]),
    ("Subsets", &[
        (NakedPair, "Two cells of a row, column or box that have the same two candidates will use up both. No other cell there can take either."),
        (HiddenPair, "Two digits that fit only in the same two cells of a row, column or box will fill both. Any other candidates in those cells can go."),
        (NakedTriple, "Three cells of a row, column or box that have only three candidates between them will use up all three. A cell need not have every one."),
        (HiddenTriple, "Three digits that fit only in the same three cells of a row, column or box will fill them. Any other candidates in those cells can go."),
        (NakedQuad, "Four cells of a row, column or box that have only four candidates between them will use up all four."),
        (HiddenQuad, "Four digits that fit only in the same four cells of a row, column or box will fill them. It is rare, and only worth seeking where all nine cells are empty."),
    ]),
    ("Fish", &[
        (XWing, "When a digit's places in two rows lie in the same two columns, those rows supply both columns. It can go from the rest of the columns. Rows and columns can swap roles."),
        (Swordfish, "An X-Wing grown to three: a digit's places in three rows lie in just three columns. A row need not use all three."),
        (Jellyfish, "The same again with four rows and four columns."),
        (FinnedXWing, "An X-Wing spoiled by a spare place or two in one box, called the fin. Either the fin is true or the X-Wing is, so remove only what both would remove."),
        (FinnedSwordfish, "A Swordfish with a fin. Remove only what both the fin and the Swordfish would remove."),
        (FinnedJellyfish, "A Jellyfish with a fin. Remove only what both the fin and the Jellyfish would remove."),
    ]),
    ("One digit", &[
        (Skyscraper, "Two parallel lines each have two places for a digit, and one end of each is level. Those ends cannot both be true, so one of the other two is."),
        (TwoStringKite, "A row and a column each have two places for a digit, and one end of each lies in the same box. Those ends cannot both be true, so one of the other two is."),
        (EmptyRectangle, "A digit's places in a box all lie on one row and one column. Shut one of those arms and the digit must be on the other, so the box passes a chain round a corner."),
        (Colouring, "Wherever a digit has just two places in a row, column or box, give them opposite colours, and carry on from each. One colour is true throughout. A colour that sees itself is false, and so is a candidate that sees both."),
    ]),
    ("Wings", &[
        (XyWing, "A pivot cell with two candidates sees two wings with two each. Whichever digit the pivot takes, one wing is forced to the digit that the wings share."),
        (XyzWing, "An XY-Wing whose pivot also has the wings' shared digit. One of the three cells holds it, so it can go only from cells that see all three."),
        (WWing, "Two cells have the same two candidates. If both taking one digit would leave it no place in some row, column or box, then one of them takes the other digit."),
        (AlsXz, "An almost locked set is a group of cells in one row, column or box with one digit too many. When two such sets cannot both hold some digit, one of them needs all its others, so any other digit they share is in one of the two."),
    ]),
    ("Uniqueness", &[
        (UniqueRectangle, "Four cells in two rows, two columns and two boxes cannot all end up with the same two digits unless one is a clue: the digits could swap, and there is only one solution. Whatever would force that is false."),
        (HiddenRectangle, "A unique rectangle buried under other candidates. Start from a corner with only the two digits. If one of them is confined to the rectangle in the far corner's row and column, the far corner cannot take the other."),
        (UniqueLoop, "A unique rectangle with six or more cells. They form a ring that meets each of its rows, columns and boxes twice."),
        (BugPlusOne, "When every empty cell has two candidates but one, which has three, look for the digit that appears three times in its row, column and box. Without that digit the puzzle could not have a single solution."),
    ]),
    ("Chains", &[
        (XChain, "A solid link says that if one end is false, the other is true. A dashed link says that if one end is true, the other is false. Take them by turns on one digit, starting and ending solid, and one end of the chain must be true."),
        (XyChain, "A chain through cells with two candidates each. If the first cell is not a certain digit, each cell forces the next, until the last takes that digit."),
        (Aic, "A chain that mixes both kinds of solid link: two candidates in a cell, and two places in a row, column or box. One of its ends is true, so whatever clashes with both is false."),
        (GroupedAic, "A chain in which the two or three cells that a line shares with a box count as one: the digit is somewhere among them, or in none."),
    ]),
    ("Last resorts", &[
        (Nishio, "Try a digit in a cell, and follow that digit alone. If it runs out of room somewhere, the try was wrong. Only imported puzzles need the last resorts."),
        (ForcingChain, "Follow a chain from every candidate of a cell, or from every place for a digit. If they all agree on something, it is true."),
        (ForcingNet, "Suppose a candidate true or false, and let the consequences combine. If they contradict each other, the opposite holds."),
    ]),
];

pub fn lessons() -> Vec<Lesson> {
    let mut lessons = Vec::new();
    for (family, members) in COURSE {
        lessons.extend(
            members
                .iter()
                .filter_map(|&(technique, idea)| lesson(family, technique, idea)),
        );
    }
    lessons
}

fn lesson(family: &str, technique: Technique, idea: &str) -> Option<Lesson> {
    let id = technique.id();
    let line = EXAMPLES
        .lines()
        .find_map(|line| line.strip_prefix(&id)?.strip_prefix(' '))?;
    let (clues, steps_before) = line.split_once(' ')?;
    let clues: Grid = clues.parse().ok()?;
    let mut board = Board::new(&clues);
    for _ in 0..steps_before.parse().ok()? {
        board.apply(&easiest_step(&board)?);
    }
    let step = easiest_of(&board, [technique], BEYOND_REACH)?;
    Some(Lesson {
        id,
        family: family.to_owned(),
        idea: idea.to_owned(),
        clues,
        digits: *board.digits(),
        example: teach(&board, &step),
    })
}

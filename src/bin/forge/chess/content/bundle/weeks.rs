//! Choosing a year of dailies that rise from Monday to Sunday.

use std::ops::Range;

use triptych::chess::Puzzle;
use triptych::chess::trainer::daily::WEEK_COUNT;

/// The ratings of each weekday's puzzles.
const WEEKDAYS: [Range<u16>; 7] = [
    800..1100,
    1100..1250,
    1250..1400,
    1400..1550,
    1550..1700,
    1700..1850,
    1850..2100,
];

/// Takes the year out of `puzzles`, easiest first. It takes nothing unless it can take it all.
pub fn take(puzzles: &mut Vec<Puzzle>) -> Vec<Puzzle> {
    let mut chosen = Vec::new();
    for ratings in WEEKDAYS {
        let mut ids: Vec<String> = (puzzles.iter())
            .filter(|it| ratings.contains(&it.rating()) && is_a_combination(it))
            .map(|it| it.id().to_owned())
            .collect();
        if ids.len() < WEEK_COUNT as usize {
            return Vec::new();
        }
        // An id is a hash, so the lowest are a fair sample.
        ids.sort();
        chosen.extend(ids.into_iter().take(WEEK_COUNT as usize));
    }
    let is_chosen = |it: &mut Puzzle| chosen.iter().any(|id| id == it.id());
    let mut year: Vec<Puzzle> = puzzles.extract_if(.., is_chosen).collect();
    year.sort_by_key(Puzzle::rating);
    year
}

fn is_a_combination(puzzle: &Puzzle) -> bool {
    puzzle.solution().len() > 1 && !puzzle.definition().is_a_defence()
}

//! Each technique against its cases in HoDoKu's regression library.

use std::collections::BTreeMap;

use triptych::sudoku::{
    Candidate, Cell, Digit, Grid, Rules, Technique,
    Technique::*,
    logic::{Board, CandidateSet, Step, all_steps},
    solve,
};

use crate::support::{assert_sound, corpus, grid};

/// How our steps must compare with a case's result.
#[derive(Clone, Copy, PartialEq)]
enum Match {
    /// One step gives exactly that.
    Exact,
    /// The steps give at least that between them, where HoDoKu joins several or stops short.
    Covered,
    /// HoDoKu's step goes on to a single, which for us is the next step.
    AfterSingles,
    /// As `Covered`, with the help of a technique that makes the same removals by a shorter way.
    Alongside(Technique),
}

/// Left out: what we do not teach, and rectangles that have lost one of their candidates.
fn ours(code: &str) -> Option<(Technique, Match)> {
    use Match::{AfterSingles, Alongside, Covered, Exact};
    Some(match code {
        "0000" => (FullHouse, Exact),
        "0002" => (HiddenSingle, Exact),
        "0003" => (NakedSingle, Exact),
        "0100" => (Pointing, Exact),
        "0101" => (Claiming, Exact),
        "0110-1" => (NakedPair, Exact),
        "0111-1" => (NakedTriple, Covered),
        "0200" => (NakedPair, Exact),
        "0201" => (NakedTriple, Exact),
        "0202" => (NakedQuad, Exact),
        "0210" => (HiddenPair, Exact),
        "0211" => (HiddenTriple, Exact),
        "0212" => (HiddenQuad, Exact),
        "0300" => (XWing, Exact),
        "0301" => (Swordfish, Exact),
        "0302" => (Jellyfish, Exact),
        "0310" | "0320" => (FinnedXWing, Exact),
        "0311" | "0321" => (FinnedSwordfish, Exact),
        "0312" | "0322" => (FinnedJellyfish, Exact),
        "03111" | "03211" => (FinnedSwordfish, Covered),
        "03121" | "03221" => (FinnedJellyfish, Covered),
        "0331" | "0332" | "0340" | "0341" | "03411" | "0342" | "03421" => (FrankenFish, Covered),
        "0400" => (Skyscraper, Exact),
        "0401" => (TwoStringKite, Exact),
        "0402" | "0402-1" => (EmptyRectangle, Exact),
        "0403" | "0502" | "0503" | "0701" => (XChain, Covered),
        "0404" => (TwoStringKite, Covered),
        "0405" => (EmptyRectangle, Covered),
        "0500" | "0501" => (Colouring, Exact),
        "0600-1" | "0601-1" | "0602-1" | "0603-1" | "0604-1" => (UniqueRectangle, Exact),
        "0605-1" => (RectangleSix, Exact),
        "0607-1" | "0608-1" => (AvoidableRectangle, Exact),
        "0606-1" | "0606-x" => (HiddenRectangle, Exact),
        "0610" | "0610-x" => (BugPlusOne, AfterSingles),
        "0707-1" => (Aic, AfterSingles),
        "0710-1" => (GroupedAic, AfterSingles),
        "0710-3" => (AlsAic, AfterSingles),
        "0702" => (XyChain, Covered),
        "0703" => (RemotePair, Covered),
        "0706" | "0707-2" | "0708-1" | "0708-2" => (Aic, Covered),
        "0709-1" | "0710-2" | "0711-1" | "0711-2" => (GroupedAic, Covered),
        "0800" => (XyWing, Exact),
        "0801" => (XyzWing, Exact),
        "0803" => (WWing, Exact),
        "0901-1" => (AlsXz, Exact),
        "0901-2" => (AlsXz, Covered),
        "0902-1" | "0902-2" => (AlsXyWing, Covered),
        "0903" | "0903-1" => (AlsChain, Alongside(AlsXz)),
        "0904-1" | "0904-2" => (DeathBlossom, Covered),
        "0709-2" => (AlsAic, Alongside(AlsChain)),
        "0710-4" | "0711-3" | "0711-4" => (AlsAic, Covered),
        "1101" => (SueDeCoq, Exact),
        _ => return None,
    })
}

/// The code and the removals of the cases that we find only in part. Of the loop, no named step
/// makes the first removal. Of the ALS chain, a chain through sets makes the first.
const FOUND_IN_PART: [(&str, &str); 2] = [("0709-2", "291 314 649"), ("0903-1", "568 668")];

/// Reads a list such as `436 257`: digit, row, column.
fn candidates(list: &str) -> CandidateSet {
    let mut set = CandidateSet::default();
    for code in list.split_whitespace() {
        let number = |at: usize| code.as_bytes()[at] - b'0';
        let cell = Cell::at(usize::from(number(1)) - 1, usize::from(number(2)) - 1).unwrap();
        set.insert(Candidate {
            cell,
            digit: Digit::new(number(0)).unwrap(),
        });
    }
    set
}

/// A digit after a plus sign was placed, and is no clue.
fn clues(position: &str) -> Grid {
    let mut parts = position.split('+');
    let first = parts.next().unwrap().to_owned();
    grid(&parts.fold(first, |text, part| text + "." + &part[1..]))
}

/// The candidates left by `steps`, and by the singles that they directly uncover.
fn left_after(board: &Board, steps: &[Step]) -> CandidateSet {
    let singles = |board: &Board| {
        [HiddenSingle, NakedSingle]
            .map(|it| all_steps(board, it))
            .concat()
    };
    let already: Vec<_> = singles(board).iter().map(|step| step.placed).collect();
    let mut after = board.clone();
    steps.iter().for_each(|step| after.apply(step));
    for single in singles(&after)
        .iter()
        .filter(|it| !already.contains(&it.placed))
    {
        after.apply(single);
    }
    after.candidates()
}

#[test]
#[ignore = "needs the corpus"]
fn each_technique_finds_its_cases_in_the_corpus() {
    let library = corpus("hodoku_reglib-1.3.txt");
    let mut missed = Vec::new();
    let mut checked = BTreeMap::new();
    for line in library.lines().filter(|line| line.starts_with(':')) {
        let mut fields: Vec<_> = line.split(':').collect();
        fields.resize(8, "");
        let Some((technique, how)) = ours(fields[1]) else {
            continue;
        };
        let digits = grid(&fields[3].replace('+', ""));
        let mut board = Board::resumed(Rules::classic(), &clues(fields[3]), &digits);
        candidates(fields[4]).iter().for_each(|it| board.remove(it));
        let (removed, placed) = (candidates(fields[5]), candidates(fields[6]).iter().next());
        let steps = all_steps(&board, technique);
        if let Some(solution) = solve(&digits).unique() {
            steps.iter().for_each(|step| assert_sound(step, &solution));
        }
        let covers = |steps: &[Step]| {
            let left = steps.iter().fold(removed, |left, step| left - step.removed);
            left.is_empty()
        };
        let passes = match how {
            _ if fields[1].ends_with('x') => steps.is_empty(),
            _ if placed.is_some() => steps.iter().any(|step| step.placed == placed),
            Match::Exact => steps.iter().any(|step| step.removed == removed),
            Match::Covered => covers(&steps),
            Match::Alongside(other) => covers(&[steps, all_steps(&board, other)].concat()),
            Match::AfterSingles => !left_after(&board, &steps).intersects(&removed),
        };
        *checked.entry(technique).or_insert(0) += 1;
        if !passes {
            missed.push((fields[1], fields[5]));
        }
    }
    println!("{} cases: {checked:?}", checked.values().sum::<usize>());
    assert_eq!(missed, FOUND_IN_PART);
}

//! Hints, as a player meets them.

use rand::RngExt;
use triptych::{
    common::random::{Random, seeded},
    i18n::{Words, sudoku::skipped_steps},
    sudoku::{
        Candidate, Cell, Digit, DigitSet, Level, Notes, Puzzle, Role, Technique,
        generate::generate,
        hint::{Change, Hint, HintKind, LESSONS, Position, Specimen, example, find},
        import::admit,
        logic::{Board, all_steps},
        solve,
    },
};

use crate::support::{PUZZLE, corpus, grid};

fn sample() -> Position {
    Position::start(admit(&grid(PUZZLE)).unwrap().puzzle)
}

fn apply(position: &mut Position, hint: &Hint) {
    for &change in &hint.changes {
        match change {
            Change::Place(it) => position.digits[it.cell] = Some(it.digit),
            Change::Erase(it) => position.digits[it.cell] = None,
            Change::RuleOut(it) => {
                position.notes[it.cell].remove(it.digit);
                position.ruled_out[it.cell].insert(it.digit);
            }
        }
    }
}

/// Applies hints to the end, and returns them.
fn follow(mut position: Position) -> Vec<Hint> {
    let mut given: Vec<Hint> = Vec::new();
    while let Some(hint) = find(&position) {
        assert!(
            given.iter().all(|it| it.changes != hint.changes),
            "{:?} came twice",
            hint.kind
        );
        apply(&mut position, &hint);
        given.push(hint);
    }
    assert_eq!(position.digits, position.puzzle.solution);
    given
}

/// A candidate of the first cell that breaks no rule, but is not its digit.
fn plausible_mistake(position: &Position) -> Candidate {
    let (cell, truth) = (Cell::FIRST, position.puzzle.solution[Cell::FIRST].unwrap());
    let digit = (position.digits.allowed(cell) - truth.into())
        .first()
        .unwrap();
    Candidate { cell, digit }
}

#[test]
fn hints_alone_finish_the_hardest_level_with_or_without_notes() {
    let bare = Position::start(generate(Level::HARDEST, &mut seeded(4)));
    let notes = Notes::from_fn(|cell| bare.digits.allowed(cell));
    for position in [
        Position {
            notes,
            ..bare.clone()
        },
        bare,
    ] {
        let hints = follow(position);
        assert!(
            hints
                .iter()
                .all(|hint| matches!(hint.kind, HintKind::Step(_)))
        );
        assert!(
            hints
                .iter()
                .any(|hint| hint.stages[1].marks.links.len() >= 5)
        );
    }
}

#[test]
fn a_wrong_digit_comes_before_any_step() {
    let mut position = sample();
    let mistake = plausible_mistake(&position);
    position.digits[mistake.cell] = Some(mistake.digit);
    let hints = follow(position);
    assert_eq!(hints[0].changes, [Change::Erase(mistake)]);
    assert!(matches!(hints[1].kind, HintKind::Step(_)));
}

#[test]
fn notes_that_leave_out_the_true_digit_do_not_show_in_a_hint() {
    let mut position = sample();
    let Candidate { cell, digit } = plausible_mistake(&position);
    position.notes[cell] = digit.into();
    assert_eq!(find(&position), find(&sample()));
}

/// A position whose next hint is by `technique`, and only removes.
fn about_to_use(technique: Technique) -> (Position, Hint) {
    let positions = Specimen::all(technique).map(|Specimen { clues, board, .. }| Position {
        digits: *board.digits(),
        ruled_out: Notes::from_fn(|cell| DigitSet::ALL - board.notes()[cell]),
        ..Position::start(Puzzle {
            clues,
            solution: solve(&clues).unique().unwrap(),
            level: Level::HARDEST,
        })
    });
    let mut hints = positions.map(|it| (it.clone(), find(&it).unwrap()));
    let only_removes = |hint: &Hint| matches!(hint.changes.last(), Some(Change::RuleOut(_)));
    let found = hints.find(|(_, hint)| only_removes(hint)).unwrap();
    assert_eq!(found.1.kind, HintKind::Step(technique));
    found
}

#[test]
fn a_step_is_skipped_once_notes_strikes_or_corner_marks_show_it() {
    let (bare, hint) = about_to_use(Technique::Claiming);
    let mut after = bare.clone();
    apply(&mut after, &hint);
    let left = Notes::from_fn(|cell| bare.digits.allowed(cell) - after.ruled_out[cell]);
    let mut marked = [(); 3].map(|()| bare.clone());
    (marked[0].notes, marked[1].struck, marked[2].corners) = (left, after.ruled_out, left);
    for position in marked {
        let next = find(&position).unwrap();
        assert_eq!(next.changes, find(&after).unwrap().changes);
        assert_eq!(next.skipped[0].changes, hint.changes);
        assert!(skipped_steps(&next).unwrap().contains("Claiming"));
    }
}

#[test]
fn a_few_reminders_are_not_taken_for_a_step() {
    let (mut position, hint) = about_to_use(Technique::XWing);
    position.notes = Notes::from_fn(|cell| position.puzzle.solution[cell].unwrap().into());
    assert_eq!(find(&position), Some(hint));
}

#[test]
fn an_avoidable_rectangle_needs_digits_that_are_not_clues() {
    let technique = Technique::AvoidableRectangle;
    let (mut position, _) = about_to_use(technique);
    position.puzzle.clues = position.digits;
    assert_ne!(find(&position).unwrap().kind, HintKind::Step(technique));
}

/// Marks with no regard for the truth, from a few to nearly all.
fn sprinkled(random: &mut Random, most: u32) -> Notes {
    let share = random.random_range(0..=most);
    Notes::from_fn(|_| {
        let digits = Digit::all();
        digits.filter(|_| random.random_ratio(share, 10)).collect()
    })
}

#[test]
fn whatever_the_marks_each_step_follows_from_the_digits_and_the_steps_before_it() {
    let random = &mut seeded(17);
    let mut skipped = 0;
    for number in [5, 6, 7, 7, 8, 8, 9, 10] {
        let mut position = Position::start(generate(Level::new(number).unwrap(), random));
        loop {
            position.notes = sprinkled(random, 10);
            position.corners = sprinkled(random, 6);
            position.struck = sprinkled(random, 6);
            let Some(hint) = find(&position) else {
                break;
            };
            let HintKind::Step(technique) = hint.kind else {
                panic!("{hint:?}");
            };
            // The premises are worked out afresh, with no look at the marks or the solution.
            let mut board =
                Board::resumed(&position.rules, &position.puzzle.clues, &position.digits);
            for it in board.candidates().iter() {
                if hint.candidates.is_some() && position.ruled_out[it.cell].contains(it.digit) {
                    board.remove(it);
                }
            }
            let justify = |board: &Board, technique, changes: &[Change]| {
                let mut steps = all_steps(board, technique).into_iter();
                let step = steps.find(|it| it.changes() == changes);
                step.unwrap_or_else(|| panic!("{technique:?} does not give {changes:?}"))
            };
            for earlier in &hint.skipped {
                board.apply(&justify(&board, earlier.technique, &earlier.changes));
                skipped += 1;
            }
            justify(&board, technique, &hint.changes);
            assert!(hint.candidates.is_none_or(|it| it == *board.notes()));
            apply(&mut position, &hint);
        }
        assert_eq!(position.digits, position.puzzle.solution);
    }
    assert!(skipped >= 10, "{skipped}");
}

#[test]
fn a_save_that_rules_out_true_digits_cannot_mislead_the_hints() {
    let mut position = sample();
    position.ruled_out = Notes::from_fn(|cell| position.puzzle.solution[cell].unwrap().into());
    assert!(
        follow(position)
            .iter()
            .all(|hint| matches!(hint.kind, HintKind::Step(_)))
    );
}

#[test]
fn a_plain_single_needs_no_candidates_and_keeps_its_answer_for_the_last_stage() {
    let hint = find(&sample()).unwrap();
    let [Change::Place(placed)] = hint.changes[..] else {
        panic!("{hint:?}");
    };
    assert_eq!(hint.candidates, None);
    assert!(
        hint.stages[..2]
            .iter()
            .all(|stage| stage.marks.candidates.is_empty())
    );
    assert_eq!(hint.stages[2].marks.candidates, [(placed, Role::Placed)]);
    assert_eq!(
        hint.stages[2].statement.words(),
        format!("Put {} in {}.", placed.digit, placed.cell)
    );
}

#[test]
#[ignore = "needs the corpus"]
fn the_hardest_of_the_corpus_is_offered_a_revealed_cell() {
    let hardest = corpus("hardest_1106.txt");
    let imported = admit(&grid(hardest.lines().next().unwrap())).unwrap();
    assert_eq!(
        (imported.puzzle.level, &imported.hardest),
        (Level::HARDEST, &None)
    );
    assert!(
        follow(Position::start(imported.puzzle))
            .iter()
            .any(|hint| hint.kind == HintKind::Reveal)
    );
}

#[test]
fn every_technique_has_a_lesson_whose_example_is_true() {
    for &technique in Technique::ALL {
        let taught = LESSONS.iter().flat_map(|family| family.1);
        assert_eq!(taught.filter(|&&it| it == technique).count(), 1);
        let lesson = example(technique).unwrap_or_else(|| panic!("no example of {technique:?}"));
        let solution = solve(&lesson.clues).unique().unwrap();
        assert_eq!(lesson.step.kind, HintKind::Step(technique));
        for text in lesson.step.stages.iter().map(|it| it.statement.words()) {
            assert!(
                text.ends_with(['.', '?']) && !text.contains(['{', '\n']),
                "{text}"
            );
        }
        assert!(!lesson.step.changes.is_empty());
        for &change in &lesson.step.changes {
            let is_true = |it: Candidate| solution[it.cell] == Some(it.digit);
            assert!(
                matches!(change, Change::Place(it) if is_true(it))
                    || matches!(change, Change::RuleOut(it) if !is_true(it))
            );
        }
    }
}

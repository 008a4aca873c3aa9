//! Hints, as a player meets them.

use triptych::{
    common::random::seeded,
    i18n::Words,
    sudoku::{
        Candidate, Cell, Digit, Level, Notes, Puzzle, Role, Technique,
        generate::generate,
        hint::{Change, Hint, HintKind, LESSONS, Position, example, find},
        import::admit,
        solve,
    },
};

use crate::support::{PUZZLE, corpus, grid};

fn start(puzzle: Puzzle) -> Position {
    Position {
        puzzle,
        digits: puzzle.clues,
        notes: Notes::default(),
        ruled_out: Notes::default(),
    }
}

fn sample() -> Position {
    start(admit(&grid(PUZZLE)).unwrap().puzzle)
}

fn apply(position: &mut Position, hint: &Hint) {
    for &change in &hint.changes {
        match change {
            Change::Place(it) => position.digits[it.cell] = Some(it.digit),
            Change::Erase(it) => position.digits[it.cell] = None,
            Change::AddNote(it) => position.notes[it.cell].insert(it.digit),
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
    let bare = start(generate(Level::HARDEST, &mut seeded(4)));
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
fn a_wrong_digit_comes_before_a_missing_note() {
    let mut position = sample();
    let mistake = plausible_mistake(&position);
    let last = Cell::new(80).unwrap();
    position.digits[mistake.cell] = Some(mistake.digit);
    position.notes[last] = Digit::new(1).unwrap().into();
    let hints = follow(position);
    assert_eq!(hints[0].changes, [Change::Erase(mistake)]);
    assert_eq!(hints[1].kind, HintKind::MissingNote);
    assert!(matches!(hints[2].kind, HintKind::Step(_)));
}

#[test]
fn a_missing_note_is_put_back_with_the_others_that_are_possible() {
    let mut position = sample();
    let Candidate { cell, digit } = plausible_mistake(&position);
    position.notes[cell] = digit.into();
    let hint = find(&position).unwrap();
    apply(&mut position, &hint);
    assert_eq!(position.notes[cell], position.digits.allowed(cell));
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
        follow(start(imported.puzzle))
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

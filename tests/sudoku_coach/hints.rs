//! Reading a hint on the board, a page at a time.

use triptych::{
    app::sudoku::board::{Intent, Panel},
    i18n::Words,
    sudoku::{
        Candidate, CellSet, Digit, Level, Puzzle, Role, Technique,
        coach::Page,
        hint::{Change, Hint, example},
        play::{Action, Command, EntryKind, Marking, Pen},
        solve,
    },
};

use crate::{screen::Screen, tab::Memory};

/// A game of the lesson's puzzle, with its chain as the open hint.
fn with_a_chain() -> (Screen, Hint) {
    let example = example(Technique::XyChain).unwrap();
    let mut screen = Screen::open(&Memory::default(), 1);
    screen.send(Intent::Generated(Ok(Puzzle {
        clues: example.digits,
        solution: solve(&example.clues).unique().unwrap(),
        level: Level::HARDEST,
    })));
    screen.send(Intent::HintFound(Ok(Some(example.step.clone()))));
    (screen, example.step)
}

fn page(screen: &Screen) -> Option<Page> {
    match screen.board.panel()? {
        Panel::Hint(hint, number) => Some(Page::at(hint, *number)),
        _ => None,
    }
}

#[test]
fn a_chain_is_walked_one_link_at_a_time_and_keeps_its_conclusion_for_last() {
    let (mut screen, hint) = with_a_chain();
    let (links, candidates) = (Page::links(&hint), screen.game().candidates());
    assert!(links.len() >= 3);
    screen.send(Intent::GoOn);
    for (index, link) in links.iter().enumerate() {
        screen.send(Intent::GoOn);
        assert_eq!(page(&screen), Some(Page::Link(index)));
        let marks = screen.board.picture().marks.unwrap();
        assert!(marks.is_walking && marks.links.len() == index + 1);
        assert_eq!(marks.links[index].strong, link.is_strong());
        assert_eq!(marks.cells, link.from.cells | link.to.cells);
        let role = if link.is_strong() {
            Role::Primary
        } else {
            Role::Secondary
        };
        assert!(marks.candidates.contains(&(link.to.anchor(), role)));
        assert!(link.words().starts_with("If "), "{}", link.words());
        assert_eq!(screen.game().candidates(), candidates);
    }
    screen.send(Intent::GoOn);
    assert_eq!(page(&screen), Some(Page::Conclusion));
    assert_ne!(screen.game().candidates(), candidates);
    screen.send(Intent::TurnBack);
    assert_eq!(page(&screen), Some(Page::Link(links.len() - 1)));
    screen.send(Intent::GoOn);
    screen.send(Intent::GoOn);
    assert!(page(&screen).is_none() && screen.game().can_undo());
}

#[test]
fn the_hint_key_passes_over_the_links() {
    let (mut screen, _) = with_a_chain();
    screen.send(Intent::GoOn);
    screen.send(Intent::TurnBack);
    assert_eq!(page(&screen), Some(Page::Pattern));
    screen.send(Intent::GoOn);
    screen.send(Intent::Command(Command::Hint));
    assert_eq!(page(&screen), Some(Page::Conclusion));
}

#[test]
fn a_lesson_comes_back_to_the_same_hint_which_counts_once() {
    let (mut screen, _) = with_a_chain();
    screen.send(Intent::GoOn);
    screen.send(Intent::Command(Command::Hint));
    let panel = screen.board.panel().cloned();
    screen.send(Intent::Leave);
    let bookmark = screen.board.bookmark().unwrap();
    assert_eq!(bookmark.technique(), Some(Technique::XyChain));
    screen.reopen();
    screen.send(Intent::ReopenHint(bookmark));
    assert_eq!(screen.board.panel().cloned(), panel);
    let entries = screen.game().log().entries();
    assert_eq!(
        entries
            .iter()
            .filter(|it| matches!(it.kind, EntryKind::Hint(_)))
            .count(),
        1
    );
}

#[test]
fn a_hint_does_not_come_back_to_another_position_or_another_game() {
    for change in [|it: &mut Screen| it.play(1), Screen::new_game] {
        let (mut screen, _) = with_a_chain();
        let bookmark = screen.board.bookmark().unwrap();
        change(&mut screen);
        screen.reopen();
        screen.send(Intent::ReopenHint(bookmark));
        assert_eq!(screen.board.panel(), None);
    }
}

/// The same, with a corner mark, a tint and a colour on the candidate that the chain rules out.
fn with_a_marked_target() -> (Screen, Candidate) {
    let (mut screen, hint) = with_a_chain();
    let Change::RuleOut(target) = hint.changes[0] else {
        panic!("the chain rules nothing out");
    };
    screen.send(Intent::PressCell(target.cell));
    for pen in [Pen::Corner, Pen::Tint(Digit::ONE), Pen::Colour] {
        screen.send(Intent::Act(Action::Mark(pen, target.digit)));
    }
    screen.send(Intent::HintFound(Ok(Some(hint))));
    (screen, target)
}

#[test]
fn a_player_looks_with_their_own_marks_which_then_make_way_for_the_pattern() {
    let (mut screen, Candidate { cell, digit }) = with_a_marked_target();
    let looking = screen.board.picture();
    assert_eq!(looking.markings[cell].corners, digit.into());
    assert!(looking.centres_notes && looking.markings[cell].colours.is_empty());
    screen.send(Intent::GoOn);
    let pattern = screen.board.picture();
    assert_eq!(pattern.markings[cell], Marking::default());
    assert!(!pattern.centres_notes && pattern.lit == CellSet::EMPTY);
    screen.send(Intent::Dismiss);
    assert_eq!(screen.board.picture().markings, *screen.game().markings());
}

#[test]
fn applying_a_hint_takes_out_the_corner_mark_that_it_disproves() {
    let (mut screen, Candidate { cell, digit }) = with_a_marked_target();
    (0..3).for_each(|_| drop(screen.send(Intent::Command(Command::Hint))));
    let only_the_colour = Marking {
        colours: digit.into(),
        ..Marking::default()
    };
    assert_eq!(screen.game().markings()[cell], only_the_colour);
}

#[test]
fn a_mark_that_a_hint_would_hide_closes_it() {
    let (mut screen, _) = with_a_marked_target();
    screen.send(Intent::GoOn);
    screen.send(Intent::Act(Action::Mark(Pen::Corner, Digit::ONE)));
    assert_eq!(screen.board.panel(), None);
}

//! Drills, and puzzles that need a technique.

use std::collections::BTreeSet;

use triptych::{
    app::{
        failure::{JobError, WorkerFailure},
        flow::Effect,
        sudoku::{
            drill::{Drills, Intent, Message, State},
            needing::{self, PuzzleNeeding},
        },
    },
    sudoku::{
        Candidate, Cell, Notes, Role, Technique,
        coach::{Page, Rank, Standing, Standings},
        hint::{self, Change, DRILLS_EACH, Drill},
        logic::Grade,
        solve,
    },
};

use crate::{
    screen::Screen,
    tab::{Memory, Tab},
};

struct Pupil {
    tab: Tab,
    drills: Drills,
    told: Vec<Message>,
    positions: Vec<usize>,
}

impl Pupil {
    fn start(memory: &Memory, technique: Option<Technique>) -> Self {
        let mut pupil = Self {
            tab: Tab::open(memory),
            drills: Drills::new(technique),
            told: Vec::new(),
            positions: Vec::new(),
        };
        pupil.send(Intent::Next);
        pupil
    }

    fn send(&mut self, intent: Intent) {
        self.tab.wait(1000);
        for effect in self.tab.send(&mut self.drills, intent) {
            match effect {
                Effect::Ask((), (technique, position, seed)) => {
                    self.positions.push(position);
                    self.send(Intent::Arrived(Ok(hint::drill(technique, position, seed))));
                }
                Effect::Notify(message) => self.told.push(message),
                _ => {}
            }
        }
    }

    fn drill(&self) -> Drill {
        self.drills.exercise().unwrap().drill().clone()
    }

    /// Goes on to the first drill that is wanted.
    fn find(&mut self, is_wanted: impl Fn(&Drill) -> bool) -> Drill {
        for _ in 0..100 {
            if is_wanted(&self.drill()) {
                return self.drill();
            }
            self.send(Intent::Next);
        }
        panic!("no drill is of the kind wanted");
    }

    fn mark(&mut self, Candidate { cell, digit }: Candidate) {
        self.send(Intent::Select(Some(cell)));
        self.send(Intent::Press(Some(digit)));
    }

    fn answer_with(&mut self, instance: usize) {
        let drill = self.drill();
        for change in &drill.instances[instance].changes {
            match *change {
                Change::Place(it) if drill.asks_for_digit() => self.mark(it),
                Change::RuleOut(it) => self.mark(it),
                _ => {}
            }
        }
        self.send(Intent::Check);
    }

    fn was_right(&self) -> Option<bool> {
        Some(self.drills.answer()?.was_right)
    }
}

fn standing(memory: &Memory, technique: Technique) -> Standing {
    let mut tab = Tab::open(memory);
    (tab.saves.get_or_default::<Standings>(Standings::KEY)).of(technique, tab.now.wall)
}

#[test]
fn every_technique_has_a_drill_that_can_be_answered_on_the_board() {
    for &technique in Technique::ALL {
        let memory = Memory::default();
        let mut pupil = Pupil::start(&memory, Some(technique));
        pupil.answer_with(0);
        assert_eq!(pupil.was_right(), Some(true), "{technique:?}");
        assert_eq!(standing(&memory, technique).right, 1);
    }
}

#[test]
fn any_instance_counts_and_is_the_one_that_is_shown() {
    let mut pupil = Pupil::start(&Memory::default(), Some(Technique::HiddenSingle));
    let drill = pupil.find(|it| it.instances.len() > 1);
    assert_eq!(
        pupil.drills.exercise().unwrap().picture().candidates,
        Notes::default()
    );
    pupil.answer_with(1);
    let answer = pupil.drills.answer().unwrap();
    assert!(answer.was_right && answer.instance.changes == drill.instances[1].changes);
}

#[test]
fn half_an_answer_or_none_is_not_a_miss() {
    let memory = Memory::default();
    let mut pupil = Pupil::start(&memory, Some(Technique::NakedPair));
    let drill = pupil.find(|it| it.instances.iter().all(|hint| hint.changes.len() > 1));
    pupil.send(Intent::Check);
    let Change::RuleOut(first) = drill.instances[0].changes[0] else {
        panic!("a pair removes")
    };
    pupil.mark(first);
    pupil.send(Intent::Check);
    assert_eq!(pupil.told, [Message::MarkSomething, Message::Incomplete]);
    assert_eq!(standing(&memory, Technique::NakedPair).rank, Rank::New);
    pupil.mark(first);
    pupil.answer_with(0);
    assert_eq!(pupil.was_right(), Some(true));
}

#[test]
fn a_miss_shows_the_pattern_and_is_recorded_once() {
    let memory = Memory::default();
    let mut pupil = Pupil::start(&memory, Some(Technique::XWing));
    let drill = pupil.drill();
    let cell = Cell::all()
        .find(|&cell| drill.digits[cell].is_none())
        .unwrap();
    let digit = solve(&drill.clues).unique().unwrap()[cell].unwrap();
    pupil.mark(Candidate { cell, digit });
    for intent in [Intent::Check, Intent::Check, Intent::GiveUp] {
        pupil.send(intent);
    }
    assert_eq!(pupil.drills.answer().unwrap().page, Page::PATTERN);
    let marks = pupil.drills.exercise().unwrap().picture().marks.unwrap();
    assert_eq!(
        marks
            .candidates
            .iter()
            .filter(|it| it.1 == Role::Primary)
            .count(),
        4
    );
    let Standing { rank, tries, right } = standing(&memory, Technique::XWing);
    assert_eq!((rank, tries, right), (Rank::Missed, 1, 0));
    pupil.send(Intent::GoOn);
    pupil.send(Intent::GoOn);
    assert!(pupil.was_right().is_none() && pupil.positions[0] != pupil.positions[1]);
}

#[test]
fn mixed_practice_brings_a_miss_back_after_three_others() {
    let mut pupil = Pupil::start(&Memory::default(), None);
    let missed = pupil.drills.technique();
    pupil.send(Intent::GiveUp);
    for _ in 0..3 {
        pupil.send(Intent::Next);
        assert_ne!(pupil.drills.technique(), missed);
        pupil.answer_with(0);
    }
    pupil.send(Intent::Next);
    assert_eq!(pupil.drills.technique(), missed);
}

#[test]
fn all_positions_come_before_one_comes_again() {
    let mut pupil = Pupil::start(&Memory::default(), Some(Technique::FullHouse));
    for _ in 0..DRILLS_EACH + 2 {
        pupil.send(Intent::GiveUp);
        pupil.send(Intent::Next);
    }
    let (first, second) = pupil.positions.split_at(DRILLS_EACH);
    assert_eq!(BTreeSet::from_iter(first).len(), DRILLS_EACH);
    assert_eq!(second, &first[..3]);
}

#[test]
fn a_worker_that_fails_costs_no_miss_and_can_be_tried_again() {
    let memory = Memory::default();
    let mut pupil = Pupil::start(&memory, Some(Technique::XWing));
    pupil.send(Intent::Arrived(Err(JobError::Stopped(
        WorkerFailure::Crashed,
    ))));
    pupil.send(Intent::GiveUp);
    assert!(matches!(pupil.drills.state(), State::Failed(_)));
    assert_eq!(memory.value(Standings::KEY), None);
    pupil.send(Intent::Next);
    assert!(pupil.drills.exercise().is_some());
}

#[test]
fn a_puzzle_that_needs_a_technique_takes_the_board_and_keeps_the_other_game() {
    let mut screen = Screen::open(&Memory::default(), 1);
    screen.play(2);
    let flow = &mut PuzzleNeeding::default();
    let effects = screen
        .tab
        .send(flow, needing::Intent::Play(Technique::XWing));
    let [Effect::Ask((), (technique, seed))] = effects[..] else {
        panic!("it asks the worker")
    };
    let found = needing::Intent::Found(Ok(hint::game_needing(technique, seed)));
    assert!(matches!(
        screen.tab.send(flow, found)[..],
        [Effect::Navigate(_), Effect::Notify(_)]
    ));
    screen.reopen();
    let steps = Grade::of(&screen.game().puzzle().clues).steps;
    assert!(steps.iter().any(|it| it.technique == Technique::XWing));
    screen.play(1);
    assert_eq!(screen.in_progress().len(), 2);
}

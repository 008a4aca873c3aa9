//! Drills: the player marks what a technique removes or places, and a miss shows the pattern.

use std::sync::Arc;

use rand::seq::IndexedRandom;

use super::{Picture, board::Failure};
use crate::{
    app::flow::{Context, Cue, Effect, Flow},
    common::random::seeded,
    sudoku::{
        Candidate, Cell, Digit, Marks, Notes, Role, Technique,
        coach::{Page, Standings},
        hint::{Change, DRILLS_EACH, Drill, Hint, Verdict},
        play::neighbour,
    },
};

pub struct Drills {
    /// Nothing in mixed practice, where the standings choose.
    chosen: Option<Technique>,
    /// The technique and the number of the position that is set or on its way.
    asked: Option<(Technique, usize)>,
    state: State,
}

pub enum State {
    Loading,
    Failed(Failure),
    /// The technique has no positions.
    Missing,
    Set(Box<Exercise>),
}

pub struct Exercise {
    drill: Drill,
    selected: Option<Cell>,
    marked: Vec<Candidate>,
    /// The digit whose candidates are picked out.
    lit: Option<Digit>,
    answer: Option<Answer>,
}

/// What is shown once the player has answered.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub was_right: bool,
    pub instance: Arc<Hint>,
    /// The number of its [`Page`].
    pub page: usize,
}

#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "an intent is never stored")]
pub enum Intent {
    Next,
    Arrived(Result<Option<Drill>, Failure>),
    Select(Option<Cell>),
    Move {
        rows: i8,
        columns: i8,
    },
    /// No digit unmarks the whole cell.
    Press(Option<Digit>),
    /// The place of a candidate on the board, which marks it if it shows there.
    Aim(Candidate),
    Check,
    GiveUp,
    /// To the answer's next page or, from its last, to the next drill.
    GoOn,
    TurnBack,
    SkipToConclusion,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Message {
    ChooseACell,
    MarkSomething,
    Incomplete,
    NotACandidate(Candidate),
    Marked(Candidate),
    Unmarked(Candidate),
}

type Effects = Vec<Effect<Drills>>;

impl Flow for Drills {
    type Intent = Intent;
    /// The number of a position, and a seed for its disguise.
    type Request = (Technique, usize, u64);
    type Task = ();
    type Message = Message;

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Effects {
        let is_read = |it: &Answer| it.page == Page::last(&it.instance);
        match intent {
            Intent::Next => self.ask(cx),
            Intent::GoOn if self.answer().is_some_and(is_read) => self.ask(cx),
            Intent::Arrived(drill) => {
                self.state = match drill.map(|drill| drill.and_then(Exercise::new)) {
                    Ok(Some(exercise)) => State::Set(Box::new(exercise)),
                    Ok(None) => State::Missing,
                    Err(failure) => State::Failed(failure),
                };
                Vec::new()
            }
            intent => {
                let (State::Set(exercise), Some((technique, position))) =
                    (&mut self.state, self.asked)
                else {
                    return Vec::new();
                };
                if let Some(answer) = &mut exercise.answer {
                    answer.turn(&intent);
                    return Vec::new();
                }
                let effects = exercise.work(&intent);
                if let Some(answer) = &exercise.answer {
                    let standings = cx.saves.edit_or_default::<Standings>(Standings::KEY);
                    standings.record(technique, position, answer.was_right, cx.now.wall);
                }
                effects
            }
        }
    }
}

impl Drills {
    pub fn new(chosen: Option<Technique>) -> Self {
        Self {
            chosen,
            asked: None,
            state: State::Loading,
        }
    }

    pub fn technique(&self) -> Option<Technique> {
        Some(self.asked?.0)
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        match &self.state {
            State::Set(exercise) => Some(exercise),
            _ => None,
        }
    }

    pub fn answer(&self) -> Option<&Answer> {
        self.exercise()?.answer.as_ref()
    }

    fn ask(&mut self, cx: &mut Context) -> Effects {
        cx.saves.sync(Standings::KEY);
        let standings = cx.saves.get_or_default::<Standings>(Standings::KEY);
        let technique = (self.chosen).unwrap_or_else(|| standings.next_to_practise(cx.now.wall));
        let position = fresh_position(&standings.positions_seen(technique), cx.seed);
        (self.asked, self.state) = (Some((technique, position)), State::Loading);
        vec![Effect::Ask((), (technique, position, cx.seed))]
    }
}

/// One that is not among those `seen` or, if all are, the one seen longest ago.
fn fresh_position(seen: &[usize], seed: u64) -> usize {
    let unseen: Vec<usize> = (0..DRILLS_EACH).filter(|it| !seen.contains(it)).collect();
    let fresh = unseen.choose(&mut seeded(seed)).or(seen.first());
    fresh.copied().unwrap_or_default()
}

impl Answer {
    fn turn(&mut self, intent: &Intent) {
        self.page = match intent {
            Intent::GoOn => self.page + 1,
            Intent::TurnBack => (self.page - 1).max(Page::PATTERN),
            Intent::SkipToConclusion => Page::last(&self.instance),
            _ => self.page,
        };
    }
}

impl Exercise {
    fn new(drill: Drill) -> Option<Self> {
        (!drill.instances.is_empty()).then_some(Self {
            drill,
            selected: None,
            marked: Vec::new(),
            lit: None,
            answer: None,
        })
    }

    pub fn drill(&self) -> &Drill {
        &self.drill
    }

    pub fn selected(&self) -> Option<Cell> {
        self.selected
    }

    pub fn picture(&self) -> Picture {
        let mut picture = Picture {
            digits: self.drill.digits,
            candidates: self.candidates().unwrap_or_default(),
            ..Picture::under(self.drill.clues, &self.drill.rules)
        };
        if let Some(answer) = &self.answer {
            picture.show_hint(&answer.instance, answer.page);
            return picture;
        }
        let role = match self.drill.asks_for_digit() {
            true => Role::Placed,
            false => Role::Removed,
        };
        let mut marks = Marks {
            candidates: self.marked.iter().map(|&it| (it, role)).collect(),
            ..Marks::default()
        };
        for candidate in
            Cell::all().flat_map(|cell| self.lit.map(|digit| Candidate { cell, digit }))
        {
            let Candidate { cell, digit } = candidate;
            if picture.digits[cell] == Some(digit) {
                marks.cells.insert(cell);
            } else if picture.candidates[cell].contains(digit) && !self.marked.contains(&candidate)
            {
                marks.candidates.push((candidate, Role::Primary));
            }
        }
        Picture {
            selected: self.selected,
            marks: Some(marks),
            ..picture
        }
    }

    /// Nothing where the digits are enough, since candidates would give a single away.
    fn candidates(&self) -> Option<Notes> {
        let are_needed = self.drill.instances[0].candidates.is_some();
        are_needed.then_some(self.drill.candidates)
    }

    fn work(&mut self, intent: &Intent) -> Effects {
        match *intent {
            Intent::Select(cell) => {
                self.selected = cell;
                self.lit = cell.and_then(|cell| self.drill.digits[cell].or(self.lit));
            }
            Intent::Move { rows, columns } => {
                let next = self.selected.map(|cell| neighbour(cell, rows, columns));
                self.selected = next.or(Some(Cell::FIRST));
            }
            Intent::Press(Some(digit)) => return self.press(digit),
            Intent::Press(None) if self.selected.is_none() => {
                return vec![Effect::Notify(Message::ChooseACell)];
            }
            Intent::Press(None) => self.marked.retain(|it| Some(it.cell) != self.selected),
            Intent::Aim(Candidate { cell, digit })
                if self.candidates().is_some_and(|it| it[cell].contains(digit)) =>
            {
                self.selected = Some(cell);
                return self.press(digit);
            }
            Intent::Check => return self.check(),
            Intent::GiveUp => return self.conclude(false, 0),
            _ => {}
        }
        Vec::new()
    }

    fn press(&mut self, digit: Digit) -> Effects {
        let Some(cell) = self
            .selected
            .filter(|&cell| self.drill.digits[cell].is_none())
        else {
            self.lit = Some(digit).filter(|_| self.lit != Some(digit));
            return Vec::new();
        };
        let candidate = Candidate { cell, digit };
        if self
            .candidates()
            .is_some_and(|it| !it[cell].contains(digit))
        {
            return vec![Effect::Notify(Message::NotACandidate(candidate))];
        }
        if self.marked.contains(&candidate) {
            self.marked.retain(|&it| it != candidate);
            return vec![Effect::Announce(Message::Unmarked(candidate))];
        }
        if self.drill.asks_for_digit() {
            self.marked.clear();
        }
        self.marked.push(candidate);
        vec![
            Effect::Cue(Cue::Tap),
            Effect::Announce(Message::Marked(candidate)),
        ]
    }

    fn check(&mut self) -> Effects {
        if self.marked.is_empty() {
            return vec![Effect::Notify(Message::MarkSomething)];
        }
        let change = match self.drill.asks_for_digit() {
            true => Change::Place,
            false => Change::RuleOut,
        };
        let changes: Vec<Change> = self.marked.iter().copied().map(change).collect();
        match self.drill.judge(&changes) {
            Verdict::Right(instance) => self.conclude(true, instance),
            Verdict::Wrong(instance) => self.conclude(false, instance),
            Verdict::Incomplete(_) => vec![Effect::Notify(Message::Incomplete)],
        }
    }

    /// A player who was right has seen the pattern, and starts at its conclusion.
    fn conclude(&mut self, was_right: bool, instance: usize) -> Effects {
        let instance = Arc::new(self.drill.instances[instance].clone());
        let (page, cue) = match was_right {
            true => (Page::last(&instance), Cue::Win),
            false => (Page::PATTERN, Cue::Wrong),
        };
        self.answer = Some(Answer {
            was_right,
            instance,
            page,
        });
        vec![Effect::Cue(cue)]
    }
}

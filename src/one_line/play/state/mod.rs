//! One level in play.

mod drawing;

use std::sync::Arc;

use super::{Judge, Mark, Outcome, Violation, pull::Pull, trail::Trail};
use crate::one_line::{Kind, Level, Point};

/// How close to the tip, in standard units, a finger must come to carry on a resting line.
const PICK_UP: f64 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// A finger, pen or mouse button goes down. The number tells pointers apart.
    Press(i32, Point),
    Drag(i32, Point),
    /// A drag after the board has moved under the pointer, as when a phone is turned.
    Regrip(i32, Point),
    Lift(i32),
    /// The browser has taken the pointer away.
    Cancel(i32),
    /// The pointer turns out to be a resting hand, so what it drew is taken back.
    Withdraw(i32),
    /// Moves the keyboard's pen by -1, 0 or 1 strides along each axis.
    Step(Point, Stride),
    /// Puts the keyboard's pen down, or lifts it.
    TogglePen,
    /// Moves the keyboard's pen, unless it is drawing.
    Aim(Point),
    StepBack,
    Restart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    Full,
    Fine,
}

impl Stride {
    /// In standard units.
    pub fn length(self) -> f64 {
        match self {
            Self::Full => 10.0,
            Self::Fine => 2.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The line lost points, or was replaced by a new one.
    Erased,
    /// The line that was just started was no try.
    Withdrawn,
    /// The line is gone.
    Cleared,
    Started,
    TouchedDot,
    /// With the number of visits to shapes so far, this one included.
    EnteredShape(usize),
    /// A finger is too far from the tip of the line to carry it on.
    AwayFromTip,
    Failed,
    Won,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    Ready,
    Drawing(Input),
    /// In Relaxed play, or after a hint, the line waits to be carried on.
    Resting,
    Over(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Pointer(i32),
    Keys,
}

/// How many dots and how many shapes the line has yet to visit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Remaining {
    pub dots: usize,
    pub shapes: usize,
}

impl Remaining {
    pub fn is_nothing(self) -> bool {
        self == Self::default()
    }
}

#[derive(Clone, Debug)]
pub struct GameState {
    level: Arc<Level>,
    trail: Trail,
    phase: Phase,
    relaxed: bool,
    /// Where the pointer is, on the board or off it, once it has hold of the line.
    finger: Option<Point>,
    /// Where the keyboard's pen is while there is no line.
    aim: Point,
    by_keys: bool,
    /// The lengths, in points, that stepping back returns the line to.
    stops: Vec<usize>,
    /// How many points the line had when the pointer took it.
    held_from: usize,
    pull: Option<Pull>,
    /// The line as it would be had a pull been meant as drawing, for each pull that could have been.
    unerased: Vec<Trail>,
    /// The line that a hint shows, from its very start.
    guide: Vec<Point>,
}

impl GameState {
    pub fn new(level: Arc<Level>) -> Self {
        let board = level.board();
        Self {
            trail: Trail::new(&level),
            phase: Phase::Ready,
            relaxed: false,
            finger: None,
            aim: board.clamp(level.start_hint.unwrap_or(board.centre())),
            by_keys: false,
            stops: Vec::new(),
            held_from: 0,
            pull: None,
            unerased: Vec::new(),
            guide: Vec::new(),
            level,
        }
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    /// The line, with the dots and shapes that it has visited.
    pub fn judge(&self) -> &Judge {
        self.trail.judge()
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    /// The end of the line, or where the keyboard would start one.
    pub fn tip(&self) -> Point {
        self.trail.line().last().copied().unwrap_or(self.aim)
    }

    /// Where the keyboard's next line will start, unless it carries on the one in progress.
    pub(super) fn pen(&self) -> Point {
        match self.phase {
            Phase::Over(_) => self.aim,
            _ => self.tip(),
        }
    }

    pub fn remaining(&self) -> Remaining {
        let mut left = Remaining::default();
        for (index, element) in self.level.elements.iter().enumerate() {
            match element.kind {
                Kind::Dot { .. } if self.judge().marks()[index] == Mark::Untouched => {
                    left.dots += 1
                }
                Kind::Shape { .. }
                    if self.judge().visits(index) <= u8::from(element.is_twice()) =>
                {
                    left.shapes += 1;
                }
                _ => {}
            }
        }
        left
    }

    /// The dots and shapes that the line has reached, in that order.
    pub fn reached(&self) -> impl Iterator<Item = usize> {
        let changes = self.trail.changes().iter();
        let firsts = changes.filter(|change| change.from == Mark::Untouched);
        firsts.map(|change| change.element)
    }

    /// The pointer that is drawing.
    pub fn holder(&self) -> Option<i32> {
        match self.phase {
            Phase::Drawing(Input::Pointer(pointer)) => Some(pointer),
            _ => None,
        }
    }

    /// Whether a pointer is down, but has yet to reach the tip.
    pub fn is_adrift(&self) -> bool {
        matches!(self.phase, Phase::Drawing(Input::Pointer(_))) && self.finger.is_none()
    }

    pub fn can_step_back(&self) -> bool {
        let is_open = match self.phase {
            Phase::Ready | Phase::Over(Outcome::Won) | Phase::Drawing(Input::Pointer(_)) => false,
            Phase::Resting | Phase::Over(_) | Phase::Drawing(Input::Keys) => true,
        };
        is_open && (self.relaxed || self.by_keys)
    }

    /// In Relaxed play, lifting the finger rests an unfinished line instead of submitting it.
    pub fn set_relaxed(&mut self, relaxed: bool) {
        self.relaxed = relaxed;
    }

    pub fn is_relaxed(&self) -> bool {
        self.relaxed
    }

    /// Makes sure that `guide` can be traced: from its start, round its sharpest turns, and with a
    /// rest at its end.
    pub fn set_guide(&mut self, guide: Vec<Point>) {
        self.guide = guide;
    }

    /// Puts `line` on the board to be carried on. One that breaks a rule leaves the board empty.
    pub fn rest_on(&mut self, line: &[Point]) {
        let unheard = &mut Vec::new();
        self.clear(unheard);
        (self.phase, self.by_keys) = (Phase::Drawing(Input::Pointer(0)), false);
        line.iter().for_each(|&point| self.draw_to(point, unheard));
        match line.first().filter(|_| self.holder().is_some()) {
            Some(&start) => {
                self.aim = start;
                self.rest();
            }
            None => self.clear(unheard),
        }
    }

    pub fn apply(&mut self, action: Action) -> Vec<Event> {
        let mut events = Vec::new();
        let holds = |pointer| self.phase == Phase::Drawing(Input::Pointer(pointer));
        match action {
            Action::Restart => self.clear(&mut events),
            _ if self.phase == Phase::Over(Outcome::Won) => {}
            Action::Press(_, at) | Action::Drag(_, at) | Action::Regrip(_, at)
                if !(at.x + at.y).is_finite() => {}
            Action::Press(pointer, at) => self.press(pointer, at, &mut events),
            Action::Drag(pointer, at) if holds(pointer) => self.drag(at, &mut events),
            Action::Regrip(pointer, at) if holds(pointer) => self.regrip(at, &mut events),
            Action::Lift(pointer) if holds(pointer) => self.lift(&mut events),
            Action::Cancel(pointer) if holds(pointer) && self.relaxed => self.rest(),
            Action::Cancel(pointer) if holds(pointer) => self.clear(&mut events),
            Action::Withdraw(pointer) if holds(pointer) => self.withdraw(&mut events),
            Action::Drag(..) | Action::Regrip(..) => {}
            Action::Lift(_) | Action::Cancel(_) | Action::Withdraw(_) => {}
            _ if matches!(self.phase, Phase::Drawing(Input::Pointer(_))) => {}
            Action::Step(heading, stride) => self.step(heading * stride.length(), &mut events),
            Action::TogglePen => self.toggle_pen(&mut events),
            Action::Aim(at) => self.aim = self.level.board().clamp(at),
            Action::StepBack => self.step_back(&mut events),
        }
        events
    }

    fn start(&mut self, input: Input, at: Point, events: &mut Vec<Event>) {
        (self.phase, self.by_keys, self.aim) = (Phase::Drawing(input), input == Input::Keys, at);
        events.push(Event::Started);
        self.draw_to(at, events);
    }

    fn draw_to(&mut self, point: Point, events: &mut Vec<Event>) {
        if matches!(self.phase, Phase::Drawing(_)) {
            let known = self.trail.changes().len();
            self.trail.extend(point);
            self.note_growth(known, events);
        }
    }

    /// Reports what the line has done since it had made so many changes.
    fn note_growth(&mut self, known: usize, events: &mut Vec<Event>) {
        if let Some(violation) = self.judge().violation() {
            return self.break_off(violation, events);
        }
        let (mut is_dot_new, mut is_shape_new) = (false, false);
        for change in self.trail.changes().iter().skip(known) {
            match self.level.elements[change.element].kind {
                Kind::Dot { .. } => is_dot_new = true,
                _ => is_shape_new |= change.from != Mark::Current,
            }
        }
        let visits =
            || (0..self.level.elements.len()).map(|at| usize::from(self.judge().visits(at)));
        events.extend(is_dot_new.then_some(Event::TouchedDot));
        events.extend(is_shape_new.then(|| Event::EnteredShape(visits().sum())));
        if self.by_keys || is_dot_new || is_shape_new {
            self.stops.push(self.trail.line().len());
        }
    }

    fn break_off(&mut self, violation: Violation, events: &mut Vec<Event>) {
        self.phase = Phase::Over(Outcome::Broke(violation));
        events.extend([Event::Erased, Event::Failed]);
    }

    fn lift(&mut self, events: &mut Vec<Event>) {
        let wins = self.trail.would_win() || self.unerase(Trail::would_win, events);
        let has_traced_guide =
            (self.guide.last()).is_some_and(|&end| self.is_near(end, self.tip()));
        if !wins && (self.relaxed || has_traced_guide) {
            return self.rest();
        }
        match self.trail.finish() {
            Outcome::Broke(violation) => self.break_off(violation, events),
            outcome => {
                events.push(if wins { Event::Won } else { Event::Failed });
                self.phase = Phase::Over(outcome);
            }
        }
    }

    fn rest(&mut self) {
        self.stops.push(self.trail.line().len());
        self.phase = Phase::Resting;
    }

    fn is_near(&self, one: Point, other: Point) -> bool {
        one.distance(other) <= PICK_UP * self.level.unit()
    }

    fn step(&mut self, step: Point, events: &mut Vec<Event>) {
        match self.phase {
            // A key that is still held must not wipe a line that one step back would save.
            Phase::Over(_) if self.by_keys => return,
            Phase::Over(_) => self.clear(events),
            Phase::Resting => self.take_up_keys(),
            Phase::Ready | Phase::Drawing(_) => {}
        }
        let to = self.tip() + step * self.level.unit();
        let to = self.level.board().clamp(to);
        match self.phase {
            Phase::Ready => self.aim = to,
            _ => self.draw_to(to, events),
        }
    }

    fn toggle_pen(&mut self, events: &mut Vec<Event>) {
        match self.phase {
            Phase::Ready => self.start(Input::Keys, self.aim, events),
            Phase::Drawing(_) => self.lift(events),
            Phase::Resting => self.take_up_keys(),
            Phase::Over(_) => self.clear(events),
        }
    }

    fn take_up_keys(&mut self) {
        (self.phase, self.by_keys) = (Phase::Drawing(Input::Keys), true);
        self.unerased.clear();
    }

    fn step_back(&mut self, events: &mut Vec<Event>) {
        if !self.can_step_back() {
            return;
        }
        let length = self.trail.line().len();
        self.stops.retain(|&stop| stop < length);
        let Some(&stop) = self.stops.last() else {
            return self.clear(events);
        };
        self.trail.truncate(stop);
        self.unerased.clear();
        self.phase = if self.by_keys {
            Phase::Drawing(Input::Keys)
        } else {
            Phase::Resting
        };
        events.push(Event::Erased);
    }

    fn clear(&mut self, events: &mut Vec<Event>) {
        self.trail.truncate(0);
        self.unerased.clear();
        (self.pull, self.held_from) = (None, 0);
        self.stops.clear();
        self.phase = Phase::Ready;
        events.extend([Event::Erased, Event::Cleared]);
    }
}

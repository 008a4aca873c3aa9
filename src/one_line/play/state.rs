//! One level in play. Nothing here is saved: a line lasts only as long as its screen.

use std::sync::Arc;

use super::{Judge, Mark, Outcome, Tolerance, Violation, stroke::slide};
use crate::one_line::{Kind, Level, Point, geometry::Segment};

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
    Started,
    TouchedDot,
    EnteredShape,
    /// A finger is too far from the tip of the line to carry it on.
    AwayFromTip,
    Failed,
    Won,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    Ready,
    Drawing(Input),
    /// In Relaxed play, the line waits to be carried on.
    Resting,
    Over(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Pointer(i32),
    Keys,
}

/// How many dots and how many shapes are still untouched.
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
    judge: Judge,
    phase: Phase,
    relaxed: bool,
    /// Where the pointer is, on the board or off it, once it has hold of the line.
    finger: Option<Point>,
    /// Where the keyboard's pen is while there is no line.
    aim: Point,
    by_keys: bool,
    /// The lengths, in points, that stepping back returns the line to.
    stops: Vec<usize>,
    earlier_try: Vec<Point>,
}

impl GameState {
    pub fn new(level: Arc<Level>) -> Self {
        let board = level.board();
        Self {
            judge: Judge::new(&level, Tolerance::Forgiving),
            phase: Phase::Ready,
            relaxed: false,
            finger: None,
            aim: board.clamp(level.start_hint.unwrap_or(board.centre())),
            by_keys: false,
            stops: Vec::new(),
            earlier_try: Vec::new(),
            level,
        }
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    /// The line, with the dots and shapes that it has visited.
    pub fn judge(&self) -> &Judge {
        &self.judge
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    /// The end of the line, or where the keyboard would start one.
    pub fn tip(&self) -> Point {
        self.judge.line().last().copied().unwrap_or(self.aim)
    }

    /// Where the keyboard's next line will start, unless it carries on the one in progress.
    pub(super) fn pen(&self) -> Point {
        match self.phase {
            Phase::Over(_) => self.aim,
            _ => self.tip(),
        }
    }

    /// The line on the board, or else the one before it.
    pub fn last_try(&self) -> &[Point] {
        match self.judge.line() {
            [] | [_] => &self.earlier_try,
            line => line,
        }
    }

    pub fn remaining(&self) -> Remaining {
        let marked = self.level.elements.iter().zip(self.judge.marks());
        let untouched = marked.filter(|(_, mark)| **mark == Mark::Untouched);
        let mut left = Remaining::default();
        for (element, _) in untouched {
            match element.kind {
                Kind::Dot { .. } => left.dots += 1,
                Kind::Shape { .. } => left.shapes += 1,
                Kind::Red { .. } | Kind::OneWay { .. } => {}
            }
        }
        left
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
            Action::Drag(..) | Action::Regrip(..) | Action::Lift(_) | Action::Cancel(_) => {}
            _ if matches!(self.phase, Phase::Drawing(Input::Pointer(_))) => {}
            Action::Step(heading, stride) => self.step(heading * stride.length(), &mut events),
            Action::TogglePen => self.toggle_pen(&mut events),
            Action::Aim(at) => self.aim = self.level.board().clamp(at),
            Action::StepBack => self.step_back(&mut events),
        }
        events
    }

    fn press(&mut self, pointer: i32, at: Point, events: &mut Vec<Event>) {
        let input = Input::Pointer(pointer);
        match self.phase {
            Phase::Drawing(other @ Input::Pointer(_)) if other != input => {}
            Phase::Resting | Phase::Drawing(_) if self.relaxed => {
                (self.phase, self.by_keys) = (Phase::Drawing(input), false);
                self.regrip(at, events);
            }
            _ => {
                self.clear(events);
                self.finger = Some(at);
                self.start(input, self.level.board().clamp(at), events);
            }
        }
    }

    /// The pointer draws nothing until it is at the tip again.
    fn regrip(&mut self, at: Point, events: &mut Vec<Event>) {
        self.finger = None;
        self.drag(at, events);
        events.extend(self.finger.is_none().then_some(Event::AwayFromTip));
    }

    fn start(&mut self, input: Input, at: Point, events: &mut Vec<Event>) {
        (self.phase, self.by_keys, self.aim) = (Phase::Drawing(input), input == Input::Keys, at);
        events.push(Event::Started);
        self.draw_to(at, events);
    }

    fn drag(&mut self, at: Point, events: &mut Vec<Event>) {
        let from = match self.finger {
            Some(finger) => finger,
            None if self.can_pick_up(at) => self.tip(),
            None => return,
        };
        self.finger = Some(at);
        for point in slide(self.level.board(), Segment::new(from, at)) {
            self.draw_to(point, events);
        }
    }

    /// A finger never lands exactly on the tip, and closing the gap must not lose the game.
    fn can_pick_up(&self, at: Point) -> bool {
        at.distance(self.tip()) <= PICK_UP * self.level.unit() && {
            let mut trial = self.judge.clone();
            trial.extend(self.level.board().clamp(at));
            trial.violation().is_none()
        }
    }

    fn draw_to(&mut self, point: Point, events: &mut Vec<Event>) {
        if !matches!(self.phase, Phase::Drawing(_)) {
            return;
        }
        let before = self.remaining();
        self.judge.extend(point);
        if let Some(violation) = self.judge.violation() {
            return self.break_off(violation, events);
        }
        let left = self.remaining();
        events.extend((left.dots < before.dots).then_some(Event::TouchedDot));
        events.extend((left.shapes < before.shapes).then_some(Event::EnteredShape));
        if self.by_keys || left != before {
            self.stops.push(self.judge.line().len());
        }
    }

    fn break_off(&mut self, violation: Violation, events: &mut Vec<Event>) {
        self.phase = Phase::Over(Outcome::Broke(violation));
        events.extend([Event::Erased, Event::Failed]);
    }

    fn lift(&mut self, events: &mut Vec<Event>) {
        if self.relaxed && self.judge.clone().finish() != Outcome::Won {
            return self.rest();
        }
        match self.judge.finish() {
            Outcome::Broke(violation) => self.break_off(violation, events),
            outcome => {
                let won = outcome == Outcome::Won;
                events.push(if won { Event::Won } else { Event::Failed });
                self.phase = Phase::Over(outcome);
            }
        }
    }

    fn rest(&mut self) {
        self.stops.push(self.judge.line().len());
        self.phase = Phase::Resting;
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
    }

    fn step_back(&mut self, events: &mut Vec<Event>) {
        if !self.can_step_back() {
            return;
        }
        let length = self.judge.line().len();
        self.stops.retain(|&stop| stop < length);
        let Some(&stop) = self.stops.last() else {
            return self.clear(events);
        };
        self.judge.truncate(stop);
        self.phase = if self.by_keys {
            Phase::Drawing(Input::Keys)
        } else {
            Phase::Resting
        };
        events.push(Event::Erased);
    }

    fn clear(&mut self, events: &mut Vec<Event>) {
        self.earlier_try = self.last_try().to_vec();
        self.judge.truncate(0);
        self.stops.clear();
        self.phase = Phase::Ready;
        events.push(Event::Erased);
    }
}

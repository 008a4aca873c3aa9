//! What a pointer does to the line: taking it up, drawing on, and pulling back to erase.
//!
//! Going back along the line can also be part of a winning route, into a dead end and out again.
//! So a pull is drawn where the line has just fetched something, until drawing it would break a
//! rule. And what a pull erased comes back if the line would win, or survive, only with it.

use super::{Event, GameState, Input, Phase};
use crate::one_line::{
    Kind, Point,
    geometry::Segment,
    play::{Mark, ViolationKind, pull::Pull, stroke::slide, trail::Trail},
};

/// In standard units, how far past a dot, or from a hint's corner, a turn still belongs to it.
const OVERSHOOT: f64 = 14.0;
/// Nearer points of a guide show no direction: they repeat a point, or are a finger's tremble.
const LEAST_LEG: f64 = 4.0;
const MOST_UNERASED: usize = 4;

impl GameState {
    pub(super) fn press(&mut self, pointer: i32, at: Point, events: &mut Vec<Event>) {
        let input = Input::Pointer(pointer);
        let is_at_guide = (self.guide.first()).is_some_and(|&start| {
            self.is_near(start, at) && start.distance(at) < self.tip().distance(at)
        });
        let carries_on = match self.phase {
            Phase::Drawing(other @ Input::Pointer(_)) if other != input => return,
            Phase::Resting | Phase::Drawing(_) if self.relaxed => !is_at_guide,
            Phase::Resting => !is_at_guide && self.is_near(self.tip(), at),
            _ => false,
        };
        if carries_on {
            (self.phase, self.by_keys) = (Phase::Drawing(input), false);
            self.held_from = self.trail.line().len();
            self.regrip(at, events);
        } else {
            self.clear(events);
            self.finger = Some(at);
            self.start(input, self.level.board().clamp(at), events);
        }
    }

    /// The pointer draws nothing until it is at the tip again.
    pub(super) fn regrip(&mut self, at: Point, events: &mut Vec<Event>) {
        (self.finger, self.pull) = (None, None);
        self.drag(at, events);
        events.extend(self.finger.is_none().then_some(Event::AwayFromTip));
    }

    pub(super) fn drag(&mut self, at: Point, events: &mut Vec<Event>) {
        let board = self.level.board();
        let (from, may_pull) = match self.finger {
            Some(finger) => (finger, true),
            None if self.can_pick_up(at) => (self.tip(), false),
            None => return,
        };
        self.finger = Some(at);
        let mut last = board.clamp(from);
        for point in slide(board, Segment::new(from, at)) {
            if self.holder().is_none() {
                return;
            }
            if may_pull {
                let (line, step) = (self.trail.line(), Segment::new(last, point));
                self.pull = Pull::follow(self.pull, line, step, self.level.unit());
            }
            self.move_to(point, events);
            last = point;
        }
    }

    pub(super) fn withdraw(&mut self, events: &mut Vec<Event>) {
        if self.held_from == 0 {
            events.push(Event::Withdrawn);
            return self.clear(events);
        }
        self.unerased.clear();
        self.shorten(self.held_from, events);
        self.rest();
    }

    /// Takes for the line the latest unerased one that is `wanted`, and says whether there was one.
    pub(super) fn unerase(&mut self, wanted: fn(&Trail) -> bool, events: &mut Vec<Event>) -> bool {
        let Some(place) = self.unerased.iter().rposition(wanted) else {
            return false;
        };
        self.trail = self.unerased.remove(place);
        self.stops = self.trail.changes().iter().map(|it| it.points).collect();
        self.pull = None;
        events.push(Event::Erased);
        true
    }

    /// A finger never lands exactly on the tip, and closing the gap must not lose the game.
    fn can_pick_up(&self, at: Point) -> bool {
        self.is_near(at, self.tip()) && {
            let mut trial = self.judge().clone();
            trial.extend(self.level.board().clamp(at));
            trial.violation().is_none()
        }
    }

    fn move_to(&mut self, point: Point, events: &mut Vec<Event>) {
        let erases =
            |pull: &Pull| pull.is_erasing || (pull.is_plain() && !self.fetched_at(pull.turn));
        let erasing = self.pull.filter(erases);
        if erasing.is_some_and(|pull| !pull.is_erasing) {
            if self.unerased.len() == MOST_UNERASED {
                // The oldest is the line with nothing erased at all.
                self.unerased.remove(1);
            }
            self.unerased.push(self.trail.clone());
        }
        self.unerased.retain_mut(|trail| {
            trail.extend(point);
            trail.judge().violation().is_none()
        });
        if let Some(pull) = erasing {
            return self.erase(pull, events);
        }
        let known = self.trail.changes().len();
        self.trail.extend(point);
        let Some(violation) = self.judge().violation() else {
            return self.note_growth(known, events);
        };
        let is_slip = matches!(violation.kind, ViolationKind::RedArea);
        match self.pull.filter(|pull| pull.is_likely() && !is_slip) {
            Some(pull) => self.erase(pull, events),
            None if self.unerase(|_| true, events) => {}
            None => self.break_off(violation, events),
        }
    }

    fn erase(&mut self, pull: Pull, events: &mut Vec<Event>) {
        self.pull = Some(pull.erasing());
        if !pull.is_erasing || self.tip() != pull.cut.at {
            self.shorten(pull.cut.points, events);
            self.trail.extend(pull.cut.at);
        }
        if let Some(violation) = self.judge().violation() {
            self.break_off(violation, events);
        }
    }

    fn shorten(&mut self, points: usize, events: &mut Vec<Event>) {
        self.trail.truncate(points);
        self.stops.retain(|&stop| stop <= points);
        self.held_from = self.held_from.min(points);
        events.push(Event::Erased);
    }

    /// Whether a line that turns round at `turn` most likely came there on purpose: for a dot, from
    /// a shape that it must return to, or because a hint does.
    fn fetched_at(&self, turn: Point) -> bool {
        let (reach, judge) = (OVERSHOOT * self.level.unit(), self.judge());
        let is_at_dot = self.reached().any(|index| {
            let dot = &self.level.elements[index];
            matches!(dot.kind, Kind::Dot { radius, .. } if dot.position.distance(turn) <= radius + reach)
        });
        let changes = self.trail.changes().iter().rev();
        let mut last_left = changes
            .filter(|change| change.from == Mark::Current)
            .take(2);
        let is_on_errand = last_left.any(|change| {
            change.to == Mark::Between && judge.marks()[change.element] != Mark::Spent
        });
        is_at_dot || is_on_errand || self.guide_turns_back(turn, reach)
    }

    fn guide_turns_back(&self, turn: Point, reach: f64) -> bool {
        self.guide.iter().enumerate().any(|(index, &corner)| {
            let is_apart = |it: &&Point| it.distance(corner) > LEAST_LEG * self.level.unit();
            let is_sharp = || {
                let before = self.guide[..index].iter().rfind(is_apart)?;
                let after = self.guide[index..].iter().find(is_apart)?;
                Some((*before - corner).dot(*after - corner) > 0.0)
            };
            corner.distance(turn) <= reach && is_sharp() == Some(true)
        })
    }
}

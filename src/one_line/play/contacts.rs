//! Which of the fingers, wrists and pens on the board has the line.
//!
//! Size does not tell a flat finger from a wrist, so no touch is ignored for it. A broad touch only
//! has to move before it draws, and gives way to whatever moves while it rests.

use super::Action;
use crate::one_line::Point;

/// In CSS pixels, the least width of a touch that may be a wrist.
const BROAD: i32 = 36;
/// In standard units, how far a touch moves to begin a line, and how far a resting hand may drift.
const SLOP: f64 = 5.0;
const DRIFT: f64 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Mouse,
    Pen,
    /// With its width in CSS pixels.
    Touch(i32),
}

/// What the browser reports of one pointer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Report {
    Down(Tool, Point),
    Moved(Point),
    /// A move after the board itself has moved.
    Shifted(Point),
    Up,
    Lost,
}

#[derive(Clone, Debug, Default)]
pub struct Contacts(Vec<Contact>);

#[derive(Clone, Copy, Debug)]
struct Contact {
    pointer: i32,
    tool: Tool,
    /// Where a line of its own would begin.
    origin: Point,
    latest: Point,
    /// The furthest that it has been from `origin`, in standard units.
    travel: f64,
    /// How far it must move to get the line. `None` once it has had it.
    wait: Option<f64>,
}

impl Contact {
    fn is_broad(&self) -> bool {
        matches!(self.tool, Tool::Touch(BROAD..))
    }

    /// While another draws, this is most likely the rest of the hand.
    fn stand_by(&mut self) {
        (self.origin, self.travel, self.wait) = (self.latest, 0.0, Some(DRIFT));
    }

    fn is_resting(&self) -> bool {
        let drift = if self.is_broad() { DRIFT } else { SLOP };
        matches!(self.tool, Tool::Touch(_)) && self.travel < drift
    }
}

impl Contacts {
    pub fn is_down(&self, pointer: i32) -> bool {
        self.0.iter().any(|it| it.pointer == pointer)
    }

    /// What `report` does to a game whose line `holder` is drawing, on a board with that `unit`.
    pub fn hear(
        &mut self,
        pointer: i32,
        report: Report,
        holder: Option<i32>,
        unit: f64,
    ) -> Vec<Action> {
        let holder = holder.and_then(|held| self.0.iter().find(|it| it.pointer == held).copied());
        let holds = holder.is_some_and(|it| it.pointer == pointer);
        match report {
            Report::Down(tool, at) => self.land(pointer, tool, at, holder.filter(|_| !holds)),
            Report::Moved(at) | Report::Shifted(at) if !holds => {
                self.move_without_line(pointer, at, holder, unit)
            }
            Report::Moved(at) => {
                self.travel(pointer, at, unit);
                vec![Action::Drag(pointer, at)]
            }
            Report::Shifted(at) => vec![Action::Regrip(pointer, at)],
            Report::Up | Report::Lost => {
                self.0.retain(|it| it.pointer != pointer);
                vec![match report {
                    Report::Up => Action::Lift(pointer),
                    _ => Action::Cancel(pointer),
                }]
            }
        }
    }

    fn land(
        &mut self,
        pointer: i32,
        tool: Tool,
        at: Point,
        holder: Option<Contact>,
    ) -> Vec<Action> {
        self.0.retain(|it| it.pointer != pointer);
        let contact = Contact {
            pointer,
            tool,
            origin: at,
            latest: at,
            travel: 0.0,
            wait: Some(SLOP),
        };
        let draws_at_once = match tool {
            Tool::Pen => true,
            Tool::Mouse => holder.is_none_or(|it| it.is_resting()),
            Tool::Touch(_) => holder.is_none() && !contact.is_broad() && !self.has_pen(),
        };
        self.0.push(contact);
        match draws_at_once {
            true => self.hand_over(contact, holder),
            false => Vec::new(),
        }
    }

    /// A move of a pointer that does not have the line.
    fn move_without_line(
        &mut self,
        pointer: i32,
        at: Point,
        holder: Option<Contact>,
        unit: f64,
    ) -> Vec<Action> {
        let is_free = holder.is_none_or(|it| it.is_resting()) && !self.has_pen();
        let Some(contact) = self.travel(pointer, at, unit) else {
            return Vec::new();
        };
        let Some(mut wait) = contact.wait else {
            return Vec::new();
        };
        if holder.is_some() && contact.is_broad() {
            wait = DRIFT;
        }
        if !is_free {
            contact.stand_by();
        }
        if contact.travel < wait {
            return Vec::new();
        }
        let contact = *contact;
        let mut actions = self.hand_over(contact, holder);
        actions.push(Action::Drag(pointer, at));
        actions
    }

    fn hand_over(&mut self, to: Contact, holder: Option<Contact>) -> Vec<Action> {
        for contact in &mut self.0 {
            if contact.pointer == to.pointer {
                contact.wait = None;
            } else {
                contact.stand_by();
            }
        }
        let withdrawn = holder.map(|it| Action::Withdraw(it.pointer));
        let pressed = Action::Press(to.pointer, to.origin);
        withdrawn.into_iter().chain([pressed]).collect()
    }

    fn travel(&mut self, pointer: i32, to: Point, unit: f64) -> Option<&mut Contact> {
        let contact = self.0.iter_mut().find(|it| it.pointer == pointer)?;
        contact.latest = to;
        contact.travel = contact.travel.max(contact.origin.distance(to) / unit);
        Some(contact)
    }

    fn has_pen(&self) -> bool {
        self.0.iter().any(|it| it.tool == Tool::Pen)
    }
}

//! The rules of a line, checked as it grows.
//!
//! Each segment is cut into legs at the edges of shapes, so the verdict depends on the line alone
//! and not on where its points happen to fall. A leg that leaves the line's region begins a
//! *stray*, whose crossings are held back until it either returns or gets too far away.

mod bookmark;
mod course;
mod regions;
mod rules;
mod sight;
mod tolerance;

use std::{
    collections::{BTreeMap, VecDeque},
    sync::Arc,
};

pub use bookmark::Bookmark;
use course::{Course, Index};
use regions::Outline;
pub use sight::Sight;

use crate::one_line::{Level, Point, geometry::Segment};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tolerance {
    /// Every crossing of an edge counts.
    Strict,
    /// A graze is ignored, as it is for a player.
    Forgiving,
}

/// What the line has done with one element.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Untouched,
    /// The line is in this shape.
    Current,
    /// The line has left this shape, which wants a second visit.
    Between,
    /// The line has touched this dot, or has left this shape for good.
    Spent,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Violation {
    pub kind: ViolationKind,
    /// Where it happened, which is where the line now ends.
    pub at: Point,
    /// The place in the level's list of the element concerned.
    pub element: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViolationKind {
    RedArea,
    ShapeReentry,
    /// The line left a shape that it must end in, and so can never end there.
    LeftFinal,
    OffBoard,
    /// It touched a numbered dot before a lower one.
    OutOfOrder,
    ClosedGate,
    /// It crossed a one-way against its direction.
    WrongWay,
    /// It went into a shape that had had both its visits.
    ThirdVisit,
}

/// The verdict on a finished line.
#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Won,
    Broke(Violation),
    /// The places in the level's list of the dots and shapes that were left out.
    Missed(Vec<usize>),
}

/// Judges a whole line.
///
/// ```
/// use triptych::one_line::{Point, level::read_levels, play::{Outcome, Tolerance, replay}};
///
/// let level = &read_levels(r#"{
///     "id": 1, "name": "One dot", "difficulty": 1, "boardWidth": 300, "boardHeight": 300,
///     "elements": [{"id": 1, "type": "dot", "position": {"x": 150, "y": 150}, "radius": 10}]
/// }"#)?[0];
/// let swipe = [Point::new(0.0, 0.0), Point::new(300.0, 300.0)];
/// assert_eq!(replay(level, &swipe, Tolerance::Strict), Outcome::Won);
/// # Ok::<(), triptych::one_line::level::ReadError>(())
/// ```
pub fn replay(level: &Level, line: &[Point], tolerance: Tolerance) -> Outcome {
    let mut judge = Judge::new(level, tolerance);
    line.iter().for_each(|&point| judge.extend(point));
    judge.finish()
}

/// A line in progress on one level. A clone shares the level's geometry.
#[derive(Clone, Debug)]
pub struct Judge {
    course: Arc<Course>,
    /// Empty when there is no tolerance: a stray then has no region to return to.
    outlines: Arc<Vec<Outline>>,
    tolerance: Tolerance,
    line: Vec<Point>,
    marks: Vec<Mark>,
    visits: Vec<u8>,
    /// The one-ways that it has just crossed and may yet come back over, and whether it went forwards.
    grazes: BTreeMap<Index, bool>,
    touches: Vec<(Moment, Index)>,
    stray: Option<Stray>,
    violation: Option<Violation>,
}

/// A place on the line: the index of a point, and a fraction of the segment that follows it.
type Moment = (usize, f64);

/// A piece of a segment that lies in one region.
#[derive(Clone, Debug)]
struct Leg {
    path: Segment,
    start: Moment,
    /// The shapes whose edges it crosses as it starts.
    crossed: Vec<usize>,
    /// The least tolerance of those crossings.
    reach: f64,
}

#[derive(Clone, Debug)]
struct Stray {
    /// The outline that it left through.
    home: usize,
    legs: Vec<Leg>,
    /// The shapes whose edges it has crossed an odd number of times.
    flipped: Vec<usize>,
    reach: f64,
}

impl Judge {
    pub fn new(level: &Level, tolerance: Tolerance) -> Self {
        let course = Course::new(level);
        let outlines = match tolerance {
            Tolerance::Strict => Vec::new(),
            Tolerance::Forgiving => regions::outlines(&course),
        };
        Self {
            course: Arc::new(course),
            outlines: Arc::new(outlines),
            line: Vec::new(),
            marks: vec![Mark::Untouched; level.elements.len()],
            visits: vec![0; level.elements.len()],
            grazes: BTreeMap::new(),
            tolerance,
            touches: Vec::new(),
            stray: None,
            violation: None,
        }
    }

    pub fn line(&self) -> &[Point] {
        &self.line
    }

    /// A mark for each element, in the level's order. A stray shows only once it counts.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    pub fn violation(&self) -> Option<Violation> {
        self.violation
    }

    /// Starts the line at `point`, or draws on to it. A line that broke a rule grows no further.
    pub fn extend(&mut self, point: Point) {
        if self.violation.is_some() || self.line.last() == Some(&point) {
            return;
        }
        if !self.course.board.contains(point) {
            self.settle();
            self.violation.get_or_insert(Violation {
                kind: ViolationKind::OffBoard,
                at: self.course.board.clamp(point),
                element: None,
            });
            return;
        }
        let tip = self.line.last().copied();
        self.line.push(point);
        match tip {
            Some(tip) => self.draw(Segment::new(tip, point)),
            None => self.begin(point),
        }
    }

    /// Takes the line back to its first `points` points.
    pub fn truncate(&mut self, points: usize) {
        let line = std::mem::take(&mut self.line);
        self.marks.fill(Mark::Untouched);
        self.visits.fill(0);
        self.grazes.clear();
        self.touches.clear();
        (self.stray, self.violation) = (None, None);
        (line.iter().take(points)).for_each(|&point| self.extend(point));
    }

    /// Ends the line. A stray that has not come back by now never will, so it counts.
    pub fn finish(&mut self) -> Outcome {
        self.settle();
        if let Some(violation) = self.violation {
            return Outcome::Broke(violation);
        }
        let dots = self.course.dots.iter().map(|dot| dot.element);
        let wanted = dots.chain(self.course.shapes.iter().map(|shape| shape.element));
        let missed: Vec<Index> = wanted.filter(|&element| self.is_owed(element)).collect();
        if missed.is_empty() {
            Outcome::Won
        } else {
            Outcome::Missed(missed)
        }
    }

    fn begin(&mut self, point: Point) {
        if let Some(red) = self.course.red_at(point) {
            return self.stop(ViolationKind::RedArea, red, (0, 0.0), point);
        }
        for shape in &self.course.shapes {
            if self.course.holds(shape, point) {
                self.marks[shape.element] = Mark::Current;
                self.visits[shape.element] = 1;
            }
        }
        let spot = Segment::new(point, point);
        self.touch_dots(spot, 0);
        if let Some((_, kind, element)) = self.first_breach(spot, 0) {
            self.stop(kind, element, (0, 0.0), point);
        }
    }

    fn draw(&mut self, path: Segment) {
        let index = self.line.len() - 2;
        self.touch_dots(path, index);
        let breach = self.first_breach(path, index);
        self.follow(self.legs(path, index, breach.map_or(1.0, |breach| breach.0)));
        if let (Some((fraction, kind, element)), None) = (breach, self.violation) {
            self.stop(kind, element, (index, fraction), path.at(fraction));
        }
    }

    fn touch_dots(&mut self, path: Segment, index: usize) {
        for dot in &self.course.dots {
            if self.marks[dot.element] == Mark::Untouched
                && let Some(fraction) = dot.first_touch(path)
            {
                self.marks[dot.element] = Mark::Spent;
                self.touches.push(((index, fraction), dot.element));
            }
        }
    }

    /// Cuts `path`, as far as the fraction `end`, wherever it crosses into another region.
    fn legs(&self, path: Segment, index: usize, end: f64) -> VecDeque<Leg> {
        let leg_from = |fraction| Leg {
            path: Segment::new(path.at(fraction), path.at(end)),
            start: (index, fraction),
            crossed: Vec::new(),
            reach: f64::INFINITY,
        };
        let mut legs = VecDeque::new();
        let mut leg = leg_from(0.0);
        let crossings = self.course.crossings(path).into_iter();
        for crossing in crossings.take_while(|crossing| crossing.fraction <= end) {
            // The two edges of a seam are crossed at once, with no region between them.
            let at = path.at(crossing.fraction);
            if at.distance(leg.path.from) > self.course.epsilon() {
                leg.path.to = at;
                legs.push_back(std::mem::replace(&mut leg, leg_from(crossing.fraction)));
            }
            leg.crossed.push(crossing.shape);
            if !self.outlines.is_empty() {
                let shape = &self.course.shapes[crossing.shape];
                let reach = tolerance::reach(shape, crossing, path, self.course.unit);
                leg.reach = leg.reach.min(reach);
            }
        }
        legs.push_back(leg);
        legs
    }

    fn follow(&mut self, mut legs: VecDeque<Leg>) {
        while let (Some(leg), None) = (legs.pop_front(), self.violation) {
            let Some(mut stray) = self.stray.take().or_else(|| self.stray_from(&leg)) else {
                self.count(&leg);
                continue;
            };
            let home = &self.outlines[stray.home];
            stray.cross(&leg);
            if stray.flipped.is_empty() && home.passes(leg.path.from, self.course.epsilon()) {
                continue;
            }
            let is_near = tolerance::stays_near(leg.path, &home.sides, stray.reach);
            stray.legs.push(leg);
            if is_near {
                self.stray = Some(stray);
            } else {
                self.count_stray(stray, &mut legs);
            }
        }
    }

    /// The stray that `leg` begins, if it leaves the line's region and could come back to it.
    fn stray_from(&self, leg: &Leg) -> Option<Stray> {
        leg.crossed.first()?;
        let course = &self.course;
        let is_home = |outline: &Outline| {
            outline.passes(leg.path.from, course.epsilon())
                && course.shapes.iter().all(|shape| {
                    course.holds(shape, outline.inside)
                        == (self.marks[shape.element] == Mark::Current)
                })
        };
        let mut homes = (0..self.outlines.len()).filter(|&i| is_home(&self.outlines[i]));
        // Exactly at a corner that two such regions share, the line may be passing between them.
        let home = homes.next().filter(|_| homes.next().is_none())?;
        Some(Stray {
            home,
            legs: Vec::new(),
            flipped: Vec::new(),
            reach: f64::INFINITY,
        })
    }

    /// Counts the crossing that began `stray`, and puts the rest of it back before `legs`. That
    /// is judged afresh from the region it led to, from which the line may have strayed in turn.
    fn count_stray(&mut self, mut stray: Stray, legs: &mut VecDeque<Leg>) {
        (stray.legs.drain(1..).rev()).for_each(|leg| legs.push_front(leg));
        self.count(&stray.legs[0]);
    }

    fn settle(&mut self) {
        while let Some(stray) = self.stray.take() {
            let mut legs = VecDeque::new();
            self.count_stray(stray, &mut legs);
            self.follow(legs);
        }
        let against = self.grazes.iter().find(|(_, is_forwards)| !**is_forwards);
        if let (Some((&one_way, _)), Some(&tip), None) = (against, self.line.last(), self.violation)
        {
            self.stop(
                ViolationKind::WrongWay,
                one_way,
                (self.line.len() - 1, 0.0),
                tip,
            );
        }
    }

    fn count(&mut self, leg: &Leg) {
        for &shape in &leg.crossed {
            let shape = &self.course.shapes[shape];
            let element = shape.element;
            let is_last = self.visits[element] == shape.visits;
            let kind = match self.marks[element] {
                Mark::Spent if shape.visits > 1 => ViolationKind::ThirdVisit,
                Mark::Spent => ViolationKind::ShapeReentry,
                Mark::Current if is_last && shape.is_final => ViolationKind::LeftFinal,
                Mark::Current => {
                    self.marks[element] = if is_last { Mark::Spent } else { Mark::Between };
                    continue;
                }
                Mark::Untouched | Mark::Between => {
                    self.marks[element] = Mark::Current;
                    self.visits[element] += 1;
                    continue;
                }
            };
            return self.stop(kind, element, leg.start, leg.path.from);
        }
    }

    /// Ends the line at a violation, and takes back the dots that it touched beyond there.
    fn stop(&mut self, kind: ViolationKind, element: Index, moment: Moment, at: Point) {
        self.line.truncate(moment.0 + 1);
        if self.line.last() != Some(&at) {
            self.line.push(at);
        }
        let is_void = |&&(when, dot): &&(Moment, Index)| when > moment || dot == element;
        for &(_, dot) in self.touches.iter().filter(is_void) {
            self.marks[dot] = Mark::Untouched;
        }
        self.stray = None;
        let element = Some(element);
        self.violation = Some(Violation { kind, at, element });
    }
}

impl Stray {
    fn cross(&mut self, leg: &Leg) {
        self.reach = self.reach.min(leg.reach);
        for &shape in &leg.crossed {
            match self.flipped.iter().position(|&other| other == shape) {
                Some(place) => _ = self.flipped.swap_remove(place),
                None => self.flipped.push(shape),
            }
        }
    }
}

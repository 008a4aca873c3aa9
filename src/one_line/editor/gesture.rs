//! What a finger does between landing and lifting. A tap is a drag that went nowhere.

use super::{
    action::{Fill, Refusal, RuleTool, Tool},
    handles::{Grip, REACH, elements_at, handle_at, side_point},
    outline::Outline,
    rules::name_for_gate,
    snap::{Snapper, grid_step},
    state::Editor,
};
use crate::one_line::{
    Element, ElementId, Kind, Point,
    geometry::{Bounds, Segment, edges},
    level::limits,
};

/// How many pixels a finger may wander and still be tapping.
const SLOP: f64 = 5.0;
/// On a board of the standard width.
const DOT_RADIUS: f64 = 15.0;
/// In grid squares, half the length of a one-way that is put down with a tap.
const HALF_ONE_WAY: f64 = 3.0;

#[derive(Clone, Debug)]
pub(super) struct Gesture {
    hold: Hold,
    from: Point,
    pixel: f64,
    moved: bool,
}

#[derive(Clone, Debug)]
enum Hold {
    /// The selection, as it was when the finger landed.
    Element {
        original: Element,
        grip: Grip,
        /// What a tap selects instead, so that tapping again goes down through a pile.
        beneath: Option<ElementId>,
    },
    /// A ready outline that has just been put down. Dragging draws out its box.
    Stamp(Element),
    /// A one-way that a tap would leave as it now is. Dragging draws one from where it began.
    OneWay {
        is_new: bool,
    },
    /// An element whose rule has changed. A second finger takes that back.
    Rule,
    SketchCorner,
    Start,
}

impl Fill {
    fn element(self, vertices: Vec<Point>) -> Element {
        match self {
            Self::Shape => Element::shape(0, vertices, false),
            Self::Red => Element::red(0, vertices),
        }
    }
}

impl Editor {
    fn snapper(&self, pixel: f64) -> Snapper {
        Snapper::new(self.puzzle(), self.selected, self.snapping.then_some(pixel))
    }

    pub(super) fn press(&mut self, at: Point, pixel: f64) -> Result<(), Refusal> {
        self.cursor = None;
        let in_reach = self.puzzle().board().grown(REACH * pixel).contains(at);
        let hold = match self.tool {
            Tool::Select => self.take_hold(at, pixel)?,
            _ if !in_reach => None,
            Tool::Dot => self.put_dot(at, pixel)?,
            Tool::Area(fill) => self.put_area(fill, at, pixel)?,
            Tool::Rule(tool) => self.put_rule(tool, at, pixel)?,
            Tool::Start => {
                self.put_start(at, pixel);
                Some(Hold::Start)
            }
        };
        self.gesture = hold.map(|hold| Gesture {
            hold,
            from: at,
            pixel,
            moved: false,
        });
        Ok(())
    }

    fn hold_selection(&self, grip: Grip, beneath: Option<ElementId>) -> Option<Hold> {
        self.selection().map(|element| Hold::Element {
            original: element.clone(),
            grip,
            beneath,
        })
    }

    fn take_hold(&mut self, at: Point, pixel: f64) -> Result<Option<Hold>, Refusal> {
        let handle = |element| handle_at(element, self.is_reshaping(), at, pixel);
        match self.selection().and_then(handle) {
            Some(Grip::NewCorner(index)) => {
                self.add_corner(index)?;
                Ok(self.hold_selection(Grip::Corner(index), None))
            }
            Some(Grip::Corner(index)) => {
                self.corner = Some(index);
                Ok(self.hold_selection(Grip::Corner(index), None))
            }
            // A side handle may stand over a neighbour, which a tap should still select.
            Some(grip) => {
                let beneath = elements_at(self.puzzle(), at, pixel).first().copied();
                Ok(self.hold_selection(grip, beneath))
            }
            None => {
                let pile = elements_at(self.puzzle(), at, pixel);
                let place = pile.iter().position(|&id| Some(id) == self.selected);
                self.select(pile.get(place.unwrap_or(0)).copied());
                let beneath = place.map(|place| pile[(place + 1) % pile.len()]);
                Ok(self.hold_selection(Grip::Body, beneath))
            }
        }
    }

    fn dot_at(&self, at: Point) -> Option<(ElementId, Point)> {
        let mut dots = self.puzzle().dots();
        let dot = dots.find(|dot| dot.centre.distance(at) <= dot.radius)?;
        Some((dot.id, dot.centre))
    }

    /// A press on a dot that is already there picks it up.
    fn put_dot(&mut self, at: Point, pixel: f64) -> Result<Option<Hold>, Refusal> {
        match self.dot_at(at) {
            Some((id, _)) => self.select(Some(id)),
            None => {
                let dot = Element::dot(0, at, DOT_RADIUS * self.puzzle().unit());
                self.add(self.snapper(pixel).place(&dot))?;
            }
        }
        Ok(self.hold_selection(Grip::Body, None))
    }

    fn put_area(&mut self, fill: Fill, at: Point, pixel: f64) -> Result<Option<Hold>, Refusal> {
        let snapper = self.snapper(pixel);
        let Some(outline) = self.outline().filter(|&outline| outline != Outline::Free) else {
            self.sketch.push(snapper.point(at));
            return Ok(Some(Hold::SketchCorner));
        };
        self.stamp(
            &fill.element(outline.vertices(grid_step(self.puzzle()))),
            at,
            pixel,
        )
    }

    fn stamp(&mut self, stamp: &Element, at: Point, pixel: f64) -> Result<Option<Hold>, Refusal> {
        self.add(
            self.snapper(pixel)
                .place(&stamp.moved(at - stamp.extent().centre())),
        )?;
        Ok(self.selection().cloned().map(Hold::Stamp))
    }

    fn put_rule(&mut self, tool: RuleTool, at: Point, pixel: f64) -> Result<Option<Hold>, Refusal> {
        self.select(None);
        let puzzle = self.puzzle();
        let suits = |&id: &ElementId| puzzle.element(id).is_some_and(|it| tool.suits(it));
        let ready =
            |fill: Fill, outline: Outline| fill.element(outline.vertices(grid_step(puzzle)));
        match (elements_at(puzzle, at, pixel).into_iter().find(suits), tool) {
            (Some(id), _) => {
                self.select(Some(id));
                self.change_rule(tool)?;
                let is_new = false;
                Ok(Some(match tool {
                    RuleTool::OneWay => Hold::OneWay { is_new },
                    _ => Hold::Rule,
                }))
            }
            (None, RuleTool::Number | RuleTool::Key) => {
                self.put_dot(at, pixel)?;
                self.change_rule(tool)?;
                Ok(self.hold_selection(Grip::Body, None))
            }
            (None, RuleTool::Gate) => {
                let gate = ready(Fill::Red, Outline::Bar).gated(name_for_gate(puzzle));
                self.stamp(&gate, at, pixel)
            }
            (None, RuleTool::Twice) => {
                self.stamp(&ready(Fill::Shape, Outline::Square).twice(), at, pixel)
            }
            (None, RuleTool::OneWay) => {
                self.add(self.one_way_at(at, pixel))?;
                Ok(Some(Hold::OneWay { is_new: true }))
            }
        }
    }

    /// Along the edge of a shape if one is near, and otherwise level.
    fn one_way_at(&self, at: Point, pixel: f64) -> Element {
        let sides = self
            .puzzle()
            .shapes()
            .flat_map(|shape| edges(shape.vertices));
        let distance = |side: &Segment| side.distance_to(at);
        let near = sides.filter(|side| distance(side) <= REACH * pixel / 2.0);
        if let Some(side) = near.min_by(|a, b| distance(a).total_cmp(&distance(b))) {
            return Element::new_one_way(0, side.from, side.to);
        }
        let half = Point::new(HALF_ONE_WAY * grid_step(self.puzzle()), 0.0);
        self.snapper(pixel)
            .place(&Element::new_one_way(0, at - half, at + half))
    }

    /// A drag that began on another one-way leaves that as it was, so that they can meet end to end.
    fn draw_one_way(&mut self, is_new: bool, ends: [Point; 2], pixel: f64) {
        if !is_new {
            self.working = self.settled.clone();
            if self.add(Element::new_one_way(0, ends[0], ends[1])).is_err() {
                self.gesture = None;
                return;
            }
            if let Some(gesture) = &mut self.gesture {
                gesture.hold = Hold::OneWay { is_new: true };
            }
        }
        let [from, to] = ends.map(|end| self.snapper(pixel).point(end));
        if let Some(id) = self.selected.filter(|_| from != to) {
            self.replace_selection(Element::new_one_way(id, from, to));
        }
    }

    fn put_start(&mut self, at: Point, pixel: f64) {
        let at = self.puzzle().board().clamp(at);
        let snapper = self.snapper(pixel);
        let free = snapper.place(&Element::dot(0, at, 0.0)).position;
        self.working.puzzle.start_hint = Some(self.dot_at(at).map_or(free, |(_, centre)| centre));
    }

    pub(super) fn drag(&mut self, to: Point) {
        let Some(gesture) = &mut self.gesture else {
            return;
        };
        gesture.moved |= gesture.from.distance(to) > SLOP * gesture.pixel;
        let Gesture {
            hold,
            from,
            pixel,
            moved: true,
        } = gesture.clone()
        else {
            return;
        };
        let snapper = self.snapper(pixel);
        match hold {
            Hold::Element { original, grip, .. } => {
                self.replace_selection(dragged(original, grip, to - from, &snapper));
            }
            Hold::Stamp(stamp) if from.distance(to) < REACH * pixel => {
                self.replace_selection(stamp)
            }
            Hold::Stamp(stamp) => {
                let mut target = Bounds::of(&[snapper.point(from), snapper.point(to)]);
                let least = target.min + Point::new(1.0, 1.0) * snapper.least_size();
                target.max = Bounds::of(&[target.max, least]).max;
                self.replace_selection(snapper.tidy(&stamp.fitted(target)));
            }
            Hold::OneWay { is_new } if from.distance(to) >= REACH * pixel => {
                self.draw_one_way(is_new, [from, to], pixel)
            }
            Hold::OneWay { .. } | Hold::Rule => {}
            Hold::SketchCorner => {
                self.sketch.pop();
                self.sketch.push(snapper.point(to));
            }
            Hold::Start => self.put_start(to, pixel),
        }
    }

    pub(super) fn release(&mut self) -> Result<(), Refusal> {
        let Some(gesture) = self.gesture.take() else {
            return Ok(());
        };
        match gesture.hold {
            Hold::Element {
                beneath: Some(id), ..
            } if !gesture.moved => self.select(Some(id)),
            Hold::Element {
                grip: Grip::Corner(_),
                ..
            } => self.merge_corners(),
            Hold::Stamp(_) => self.tool = Tool::Select,
            Hold::SketchCorner => return self.keep_sketch_corner(gesture.pixel),
            Hold::Element { .. } | Hold::OneWay { .. } | Hold::Rule | Hold::Start => {}
        }
        Ok(())
    }

    pub(super) fn cancel_press(&mut self) {
        if let Some(gesture) = self.gesture.take() {
            if let Hold::SketchCorner = gesture.hold {
                self.sketch.pop();
            }
            self.working = self.settled.clone();
            self.corner = None;
        }
    }

    /// A corner that is dropped on its neighbour becomes one with it.
    fn merge_corners(&mut self) {
        let (Some(index), Some(element)) = (self.corner, self.selected_mut()) else {
            return;
        };
        let (all, count) = (element.vertices(), element.vertices().len());
        if count > 3
            && [1, count - 1]
                .iter()
                .any(|by| all[(index + by) % count] == all[index])
        {
            element.reshape(|vertices| _ = vertices.remove(index));
            self.corner = None;
        }
    }

    /// A corner put back on the first one closes the outline.
    fn keep_sketch_corner(&mut self, pixel: f64) -> Result<(), Refusal> {
        let Some(corner) = self.sketch.pop() else {
            return Ok(());
        };
        if self.sketch.len() >= 3 && self.sketch[0].distance(corner) < REACH * pixel * 0.75 {
            return self.finish_sketch();
        }
        if self.sketch.len() >= limits::POLYGON_VERTICES {
            return Err(Refusal::TooManyCorners);
        }
        if self.sketch.last() != Some(&corner) {
            self.sketch.push(corner);
        }
        Ok(())
    }

    pub(super) fn finish_sketch(&mut self) -> Result<(), Refusal> {
        let (Tool::Area(fill), 3..) = (self.tool, self.sketch.len()) else {
            return Err(Refusal::TooFewCorners);
        };
        self.add(fill.element(self.sketch.clone()))?;
        self.sketch.clear();
        (self.tool, self.reshaping) = (Tool::Select, true);
        Ok(())
    }
}

/// Works from how far the finger has gone, not from where it is, so nothing jumps under it.
fn dragged(mut element: Element, grip: Grip, by: Point, snapper: &Snapper) -> Element {
    match grip {
        Grip::Body => snapper.place(&element.moved(by)),
        Grip::Side(side) => stretched(&element, side, side_point(&element, side) + by, snapper),
        Grip::Corner(index) | Grip::NewCorner(index) => {
            element.reshape(|vertices| vertices[index] = snapper.point(vertices[index] + by));
            element
        }
    }
}

/// `element` with the sides that `side` points to brought to `to`. It cannot turn inside out.
pub(super) fn stretched(element: &Element, side: Point, to: Point, snapper: &Snapper) -> Element {
    let least = snapper.least_size();
    if let Kind::Dot { .. } = element.kind {
        let diameter = snapper.length(2.0 * side.x * (to.x - element.position.x));
        let dot = Element::dot(element.id, element.position, diameter / 2.0);
        return dot.numbered(element.order()).with_key(element.key());
    }
    let to = snapper.point(to);
    let span = |side: f64, low: f64, high: f64, to: f64| match side {
        0.0 => (low, high),
        ..0.0 => (to.min(high - least), high),
        _ => (low, to.max(low + least)),
    };
    let Bounds { min, max } = element.extent();
    let (left, right) = span(side.x, min.x, max.x, to.x);
    let (top, bottom) = span(side.y, min.y, max.y, to.y);
    let target = Bounds::of(&[Point::new(left, top), Point::new(right, bottom)]);
    snapper.tidy(&element.fitted(target))
}

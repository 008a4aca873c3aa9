//! What buttons and keys do to the selection.

use super::{
    action::{Refusal, Tool},
    gesture::stretched,
    handles::side_point,
    rules::next_number,
    snap::{Snapper, grid_step},
    state::Editor,
};
use crate::one_line::{Element, Kind, Point, geometry::edges};

impl Editor {
    /// How far an arrow key goes.
    pub(super) fn key_step(&self) -> f64 {
        grid_step(self.puzzle()) * if self.snapping { 1.0 } else { 0.1 }
    }

    /// Tidies numbers without pulling anything aside: a key says exactly how far to go.
    fn exact(&self) -> Snapper {
        Snapper::new(self.puzzle(), self.selected, None)
    }

    fn put_selection(&mut self, element: &Element) {
        self.replace_selection(self.exact().place(element));
    }

    fn cursor_or_centre(&self) -> Point {
        self.cursor.unwrap_or(self.puzzle().board().centre())
    }

    pub(super) fn cycle(&mut self, by: isize) {
        let next = |current: Option<usize>, count: usize| {
            let from = current.map_or(if by > 0 { -1 } else { 0 }, |index| index as isize);
            (from + by)
                .checked_rem_euclid(count as isize)
                .map(|index| index as usize)
        };
        self.tool = Tool::Select;
        self.sketch.clear();
        if let Some(element) = self.selection().filter(|_| self.is_reshaping()) {
            self.corner = next(self.corner, element.vertices().len());
        } else {
            let elements = &self.puzzle().elements;
            let current = elements.iter().position(|e| Some(e.id) == self.selected);
            self.select(next(current, elements.len()).map(|index| elements[index].id));
        }
    }

    pub(super) fn nudge(&mut self, by: Point) {
        if self.tool != Tool::Select {
            self.cursor = Some(self.exact().point(self.cursor_or_centre() + by));
        } else if let Some(mut element) = self.selection().cloned() {
            match self.corner {
                Some(index) => {
                    element.reshape(|all| all[index] = self.exact().point(all[index] + by))
                }
                None => element = element.moved(by),
            }
            self.put_selection(&element);
        }
    }

    pub(super) fn grow(&mut self, by: Point) {
        if let Some(mut arrow) = self
            .selection()
            .filter(|it| it.one_way().is_some())
            .cloned()
        {
            arrow.reshape(|ends| ends[1] = self.exact().point(ends[1] + by));
            self.replace_selection(arrow);
        } else if let Some(element) = self.selection() {
            let (side, by) = match element.kind {
                Kind::Dot { .. } => (Point::new(1.0, 0.0), Point::new((by.x + by.y) / 2.0, 0.0)),
                _ => (
                    Point::new(by.x.abs().min(1.0).ceil(), by.y.abs().min(1.0).ceil()),
                    by,
                ),
            };
            let to = side_point(element, side) + by;
            self.replace_selection(stretched(element, side, to, &self.exact()));
        }
    }

    pub(super) fn enter(&mut self) -> Result<(), Refusal> {
        if self.tool == Tool::Select {
            return self
                .corner
                .map_or(Ok(()), |index| self.add_corner(index + 1));
        }
        let at = self.cursor_or_centre();
        // So fine a pointer that nothing but what is right under the cursor is in its reach.
        self.press(at, self.key_step() / 50.0)?;
        self.cursor = Some(at);
        self.release()
    }

    /// Puts the copy beside the original, edge to edge, on the first side that has room.
    pub(super) fn duplicate(&mut self) -> Result<(), Refusal> {
        let Some(element) = self.selection() else {
            return Ok(());
        };
        let (puzzle, extent) = (self.puzzle(), element.extent());
        let step = grid_step(puzzle);
        let has_room = |by: &Point| {
            let taken = |other: &Element| {
                other.extent().centre().distance(extent.centre() + *by) < step / 2.0
            };
            let board = puzzle.board().grown(step / 100.0);
            board.contains(extent.min + *by)
                && board.contains(extent.max + *by)
                && !puzzle.elements.iter().any(taken)
        };
        let beside = neighbouring_places(element, step)
            .into_iter()
            .find(has_room);
        let copy = element.moved(beside.unwrap_or(Point::new(step, step)));
        let copy = copy.numbered(element.order().map(|_| next_number(puzzle)));
        self.add(copy.clone())?;
        let id = self.selected.unwrap_or_default();
        self.put_selection(&Element { id, ..copy });
        Ok(())
    }

    /// Turns about a point of the grid, so that what was on the grid stays on it.
    pub(super) fn turn(&mut self) {
        if let Some(element) = self.selection().filter(|e| !e.vertices().is_empty()) {
            let step = self.key_step();
            let pivot = (element.extent().centre() * (1.0 / step)).rounded(1.0) * step;
            self.put_selection(&element.turned(pivot));
        }
    }

    pub(super) fn delete(&mut self) -> Result<(), Refusal> {
        let freed = self.selection().and_then(Element::order);
        match (
            self.corner,
            self.selected_mut().filter(|it| it.one_way().is_none()),
        ) {
            (Some(_), Some(element)) if element.vertices().len() <= 3 => {
                return Err(Refusal::TooFewCorners);
            }
            (Some(index), Some(element)) => {
                element.reshape(|vertices| _ = vertices.remove(index));
                self.corner = None;
            }
            _ => {
                let doomed = self.selected;
                self.working
                    .puzzle
                    .elements
                    .retain(|e| Some(e.id) != doomed);
                self.select(None);
                self.close_up_numbers(freed);
            }
        }
        Ok(())
    }
}

/// Steps that put a copy beside `element`: first those that share a whole edge, as in a honeycomb.
fn neighbouring_places(element: &Element, step: f64) -> Vec<Point> {
    let sides = edges(element.vertices());
    let mut places = Vec::new();
    // From the second edge, which on a ready outline faces right.
    for ours in sides.clone().cycle().skip(1).take(element.vertices().len()) {
        let opposite = sides.clone().filter(|theirs| {
            (ours.to - ours.from).distance(theirs.from - theirs.to) < step / 1000.0
        });
        places.extend(opposite.map(|theirs| ours.from - theirs.to));
    }
    let gap = if element.vertices().is_empty() {
        step
    } else {
        0.0
    };
    let size = element.extent().max - element.extent().min + Point::new(gap, gap);
    let boxes = [(size.x, 0.0), (0.0, size.y), (-size.x, 0.0), (0.0, -size.y)];
    places.extend(boxes.map(|(x, y)| Point::new(x, y)));
    places
}

//! The editing session: a draft, the chosen tool, the selection and the undo history.

use std::mem;

use super::{
    action::{Action, Event, Refusal, Tool},
    draft::{BOARD_SIDES, Draft, free_id},
    gesture::Gesture,
    handles::{Handle, handles},
    outline::Outline,
};
use crate::{
    common::undo::UndoHistory,
    one_line::{
        Element, ElementId, Kind, Point, Puzzle,
        geometry::edges,
        level::{limits, tidy_name},
        my_levels::SavedLevel,
    },
};

const UNDO_STEPS: usize = 200;

/// The draft on the far side of one change, so that undo and redo are both a swap.
#[derive(Clone, Debug)]
struct Step {
    draft: Draft,
    opens: bool,
    renames: bool,
}

#[derive(Clone, Debug)]
pub struct Editor {
    pub(super) working: Draft,
    /// The draft as of the last finished step. `working` runs ahead of it during a drag.
    pub(super) settled: Draft,
    history: UndoHistory<Step>,
    pub(super) tool: Tool,
    outlines: [Outline; 2],
    pub(super) selected: Option<ElementId>,
    pub(super) corner: Option<usize>,
    pub(super) reshaping: bool,
    pub(super) snapping: bool,
    pub(super) sketch: Vec<Point>,
    pub(super) gesture: Option<Gesture>,
    /// Where the keyboard would use the tool. A finger hides it.
    pub(super) cursor: Option<Point>,
}

impl Editor {
    pub fn new(draft: Draft) -> Self {
        let is_blank = draft.puzzle.elements.is_empty();
        Self {
            settled: draft.clone(),
            working: draft,
            history: UndoHistory::new(UNDO_STEPS),
            tool: if is_blank { Tool::Dot } else { Tool::Select },
            outlines: [Outline::Square, Outline::Bar],
            selected: None,
            corner: None,
            reshaping: false,
            snapping: true,
            sketch: Vec::new(),
            gesture: None,
            cursor: None,
        }
    }

    /// The draft without any drag that is under way.
    pub fn draft(&self) -> &Draft {
        &self.settled
    }

    /// The board as it looks now.
    pub fn puzzle(&self) -> &Puzzle {
        &self.working.puzzle
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    /// The outline that the chosen tool makes, if it makes one.
    pub fn outline(&self) -> Option<Outline> {
        match self.tool {
            Tool::Area(fill) => Some(self.outlines[fill as usize]),
            _ => None,
        }
    }

    pub fn selection(&self) -> Option<&Element> {
        self.puzzle().element(self.selected?)
    }

    pub fn corner(&self) -> Option<usize> {
        self.corner
    }

    /// Whether the selection's handles are its corners, and not its sides.
    pub fn is_reshaping(&self) -> bool {
        self.reshaping && self.selection().is_some_and(|e| !e.vertices().is_empty())
    }

    pub fn is_snapping(&self) -> bool {
        self.snapping
    }

    /// Whether a finger has hold of something.
    pub fn is_holding(&self) -> bool {
        self.gesture.is_some()
    }

    pub fn sketch(&self) -> &[Point] {
        &self.sketch
    }

    pub fn cursor(&self) -> Option<Point> {
        self.cursor.filter(|_| self.tool != Tool::Select)
    }

    pub fn handles(&self, pixel: f64) -> Vec<Handle> {
        let shown = self.selection().filter(|_| self.tool == Tool::Select);
        shown.map_or_else(Vec::new, |each| handles(each, self.is_reshaping(), pixel))
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo() || !self.sketch.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo() && self.sketch.is_empty()
    }

    pub fn apply(&mut self, action: Action) -> Option<Event> {
        if !matches!(action, Action::Drag(_) | Action::Release) {
            self.cancel_press();
        }
        let (travels, opens) = (
            matches!(action, Action::Undo | Action::Redo),
            matches!(action, Action::Open(_)),
        );
        if let Err(refusal) = self.perform(action) {
            self.gesture = None;
            self.working = self.settled.clone();
            return Some(Event::Refused(refusal));
        }
        if self.gesture.is_some() || self.working == self.settled {
            return None;
        }
        self.working.edited |= !travels && !opens;
        let before = mem::replace(&mut self.settled, self.working.clone());
        if !travels {
            self.history.push(Step {
                renames: before.puzzle.name != self.settled.puzzle.name,
                draft: before,
                opens,
            });
        }
        Some(Event::Changed)
    }

    /// Notes that the draft was saved as `saved`. That is no step, so undo does not take it back.
    pub fn link_to(&mut self, saved: &SavedLevel) {
        self.working.link_to(saved);
        self.settled.link_to(saved);
    }

    /// Takes up a new name that the draft's level was given in My levels.
    pub fn follow_rename(&mut self, saved: &SavedLevel) {
        self.working.follow_rename(saved);
        self.settled.follow_rename(saved);
    }

    fn perform(&mut self, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Press { at, pixel } => self.press(at, pixel)?,
            Action::Drag(to) => self.drag(to),
            Action::Release => self.release()?,
            Action::CancelPress => {}
            Action::PickTool(tool) => self.pick_tool(tool),
            Action::PickOutline(outline) => {
                if let Tool::Area(fill) = self.tool {
                    self.outlines[fill as usize] = outline;
                    self.sketch.clear();
                }
            }
            Action::FinishSketch => self.finish_sketch()?,
            Action::Escape => self.escape(),
            Action::Cycle(by) => self.cycle(by),
            Action::Nudge(squares) => self.nudge(squares * self.key_step()),
            Action::Grow(squares) => self.grow(squares * self.key_step()),
            Action::Enter => self.enter()?,
            Action::Duplicate => self.duplicate()?,
            Action::Turn => self.turn(),
            Action::Delete => self.delete()?,
            Action::ToggleFinal => {
                if let Some(Kind::Shape { is_final, .. }) = self.selected_mut().map(|e| &mut e.kind)
                {
                    *is_final = !*is_final;
                }
            }
            Action::ChangeRule(tool) => self.change_rule(tool)?,
            Action::ToggleReshaping => (self.reshaping, self.corner) = (!self.reshaping, None),
            Action::ToggleSnapping => self.snapping = !self.snapping,
            Action::ClearStart => self.working.puzzle.start_hint = None,
            Action::Rename(typed) => {
                if let Some(name) = tidy_name(&typed) {
                    self.working.puzzle.name = name;
                }
            }
            Action::ResizeBoard { width, height } => self.resize_board(width, height)?,
            Action::Open(draft) => {
                let is_blank = draft.puzzle.elements.is_empty();
                self.working = draft;
                self.select(None);
                self.pick_tool(if is_blank { Tool::Dot } else { Tool::Select });
            }
            Action::Undo if self.sketch.pop().is_some() => {}
            Action::Undo => self.travel(UndoHistory::undo),
            Action::Redo if self.can_redo() => self.travel(UndoHistory::redo),
            Action::Redo => {}
        }
        Ok(())
    }

    /// What saving and My levels have done to the draft since the step stays done.
    fn travel(&mut self, take_step: fn(&mut UndoHistory<Step>) -> Option<&mut Step>) {
        let Some(step) = take_step(&mut self.history) else {
            return;
        };
        if !step.opens {
            step.draft.key = self.working.key;
            step.draft.origin.clone_from(&self.working.origin);
        }
        if !step.opens && !step.renames {
            step.draft.puzzle.name.clone_from(&self.working.puzzle.name);
        }
        mem::swap(&mut step.draft, &mut self.working);
        self.corner = None;
    }

    pub(super) fn select(&mut self, id: Option<ElementId>) {
        if self.selected != id {
            self.reshaping = false;
        }
        (self.selected, self.corner) = (id, None);
    }

    pub(super) fn selected_mut(&mut self) -> Option<&mut Element> {
        let mut elements = self.working.puzzle.elements.iter_mut();
        elements.find(|element| Some(element.id) == self.selected)
    }

    pub(super) fn replace_selection(&mut self, element: Element) {
        if let Some(selection) = self.selected_mut() {
            *selection = element;
        }
    }

    /// Adds `element` under a new id, and selects it.
    pub(super) fn add(&mut self, mut element: Element) -> Result<(), Refusal> {
        if self.puzzle().elements.len() >= limits::ELEMENTS {
            return Err(Refusal::TooManyElements);
        }
        element.id = free_id(self.puzzle());
        self.select(Some(element.id));
        self.working.puzzle.elements.push(element);
        Ok(())
    }

    /// Adds a corner in the middle of the edge that ends at `index`, and selects it.
    pub(super) fn add_corner(&mut self, index: usize) -> Result<(), Refusal> {
        let Some(element) = self.selected_mut().filter(|it| it.one_way().is_none()) else {
            return Ok(());
        };
        if element.vertices().len() >= limits::POLYGON_VERTICES {
            return Err(Refusal::TooManyCorners);
        }
        let edge = edges(element.vertices()).nth(index - 1);
        if let Some(edge) = edge {
            element.reshape(|vertices| vertices.insert(index, edge.at(0.5)));
            self.corner = Some(index);
        }
        Ok(())
    }

    fn pick_tool(&mut self, tool: Tool) {
        if tool != Tool::Select {
            self.select(None);
        }
        self.tool = tool;
        self.sketch.clear();
    }

    fn escape(&mut self) {
        if !self.sketch.is_empty() {
            self.sketch.clear();
        } else if self.tool != Tool::Select {
            self.tool = Tool::Select;
        } else if self.corner.take().is_none() {
            self.select(None);
        }
    }

    fn resize_board(&mut self, width: f64, height: f64) -> Result<(), Refusal> {
        let puzzle = &mut self.working.puzzle;
        let allowed = |new, old| new == old || BOARD_SIDES.contains(&new);
        if !allowed(width, puzzle.width) || !allowed(height, puzzle.height) {
            return Err(Refusal::BoardSize);
        }
        (puzzle.width, puzzle.height) = (width, height);
        let board = puzzle.board();
        for element in &mut puzzle.elements {
            *element = element.kept_on(board);
        }
        puzzle.start_hint = puzzle.start_hint.map(|at| board.clamp(at));
        Ok(())
    }
}

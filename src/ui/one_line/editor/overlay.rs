//! What the editor draws around a level: the grid, handles, and the marks of the verdict.

use crate::{
    app::one_line::editing::Status,
    one_line::{
        Point, Puzzle,
        editor::{Editor, Grip, grid_step},
        geometry::Bounds,
    },
    ui::one_line::art::{Marks, board_path, disc_path, line_path, outline},
};

/// More lines than this would be a blur, on a board of absurd proportions.
const MOST_GRID_LINES: usize = 600;

fn plus(at: Point, arm: f64) -> String {
    let stroke = |by: Point| line_path(&[at - by, at + by]);
    stroke(Point::new(arm, 0.0)) + &stroke(Point::new(0.0, arm))
}

pub fn grid(puzzle: &Puzzle, is_snapping: bool) -> Marks {
    let (mut fine, mut bold) = (String::new(), String::new());
    let count = if is_snapping { MOST_GRID_LINES } else { 0 };
    for index in 1..count {
        let at = index as f64 * grid_step(puzzle);
        let lines = if index % 5 == 0 { &mut bold } else { &mut fine };
        if at < puzzle.width {
            *lines += &line_path(&[Point::new(at, 0.0), Point::new(at, puzzle.height)]);
        }
        if at < puzzle.height {
            *lines += &line_path(&[Point::new(0.0, at), Point::new(puzzle.width, at)]);
        }
    }
    let rim = board_path(puzzle);
    vec![
        ("editor-grid fine", fine),
        ("editor-grid", bold),
        ("editor-rim", rim),
    ]
}

pub fn verdict(status: &Status, puzzle: &Puzzle, shows_line: bool, pixel: f64) -> Marks {
    let culprits = status
        .culprits()
        .iter()
        .filter_map(|&id| puzzle.element(id));
    let mut marks = Marks::new();
    for culprit in culprits {
        let at = culprit.position;
        let stroke =
            |from: f64, to: f64| line_path(&[from, to].map(|y| at + Point::new(0.0, y * pixel)));
        marks.push(("editor-culprit", outline(culprit)));
        marks.push((
            "editor-alarm",
            disc_path(at, 9.0 * pixel) + &stroke(-4.5, 0.5) + &stroke(4.5, 4.5),
        ));
    }
    marks.extend(
        status
            .pinch()
            .map(|at| ("editor-pinch", disc_path(at, 14.0 * pixel))),
    );
    if let Some(&start) = status.line().first().filter(|_| shows_line) {
        marks.push(("editor-line", line_path(status.line())));
        marks.push(("editor-handle held", disc_path(start, 4.0 * pixel)));
    }
    marks
}

pub fn selection(editor: &Editor, pixel: f64) -> Marks {
    let mut marks = Marks::new();
    marks.extend(
        editor
            .selection()
            .map(|each| ("editor-selection", outline(each))),
    );
    for handle in editor.handles(pixel) {
        let disc = disc_path(handle.at, 7.0 * pixel);
        marks.push(match handle.grip {
            Grip::Corner(index) if editor.corner() == Some(index) => ("editor-handle held", disc),
            Grip::Corner(_) => ("editor-handle", disc),
            Grip::NewCorner(_) => ("editor-handle new", disc + &plus(handle.at, 3.5 * pixel)),
            Grip::Side(_) | Grip::Body => {
                let square = Bounds::of(&[handle.at]).grown(4.5 * pixel);
                ("editor-handle", line_path(&square.corners()) + "z")
            }
        });
    }
    if let [first, others @ ..] = editor.sketch() {
        marks.push(("editor-selection", line_path(editor.sketch())));
        marks.push(("editor-handle", disc_path(*first, 9.0 * pixel)));
        marks.extend(
            others
                .iter()
                .map(|&at| ("editor-handle held", disc_path(at, 4.0 * pixel))),
        );
    }
    marks.extend(
        editor
            .cursor()
            .map(|at| ("editor-selection", plus(at, 12.0 * pixel))),
    );
    marks
}

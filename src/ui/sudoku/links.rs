//! A hint's links, drawn over the board.

use std::fmt::Write;

use leptos::prelude::*;
use wasm_split_helpers::wasm_split;

use crate::{
    app::sudoku::Picture,
    sudoku::{
        CellSet, Link, Notes,
        coach::arrows::{self, Arrow, Point},
    },
    ui::widgets::{Loaded, deferred},
};

/// All that the arrows depend on, so that moving the selection does not route them again.
#[derive(Default, PartialEq)]
struct Scene {
    links: Vec<Link>,
    candidates: Notes,
    filled: CellSet,
    is_walking: bool,
}

impl Scene {
    fn of(picture: &Picture) -> Option<Self> {
        let marks = picture.marks.as_ref().filter(|it| !it.links.is_empty())?;
        let mut candidates = Notes::from_fn(|cell| picture.notes[cell] | picture.candidates[cell]);
        for (candidate, _) in &marks.candidates {
            candidates[candidate.cell].insert(candidate.digit);
        }
        Some(Self {
            links: marks.links.clone(),
            candidates,
            filled: picture.digits.filled(),
            is_walking: marks.is_walking,
        })
    }
}

/// A hint's links, and the row and column numbers that its words refer to.
#[component]
pub fn Links(picture: Signal<Picture>) -> impl IntoView {
    let load = Box::pin(load_arrows(picture));
    deferred("visually-hidden", load, Callback::new(drop))
}

#[wasm_split(pages, fallible)]
fn load_arrows(picture: Signal<Picture>) -> Loaded {
    Ok(Box::new(move || view! { <Arrows picture /> }.into_any()))
}

#[component]
fn Arrows(picture: Signal<Picture>) -> impl IntoView {
    let scene = Memo::new(move |_| Scene::of(&picture.read()).unwrap_or_default());
    let drawn = move || {
        let scene = scene.read();
        let arrows = arrows::route(&scene.links, &scene.candidates, scene.filled);
        let draw = |(index, (link, arrow)): (usize, (&Link, Arrow))| {
            let is_behind = scene.is_walking && index + 1 < scene.links.len();
            let (line, head) = match link.strong {
                true => ("strong", "head solid"),
                false => ("weak", "head"),
            };
            view! {
                <g class=if is_behind { "behind" } else { "" }>
                    <path class=line d=path(&arrow.line) />
                    <path class=head d=path(&arrow.head) />
                </g>
            }
        };
        (scene.links.iter().zip(arrows).enumerate().map(draw)).collect_view()
    };
    let ruler = |class| {
        let numbers = (1..=9u8).map(|number| view! { <span>{number.to_string()}</span> });
        view! { <div class=class aria-hidden="true">{numbers.collect_view()}</div> }
    };
    view! {
        <svg class="sudoku-links" viewBox="0 0 2700 2700" aria-hidden="true">{drawn}</svg>
        {ruler("sudoku-ruler columns")}
        {ruler("sudoku-ruler rows")}
    }
}

fn path(points: &[Point]) -> String {
    points.iter().fold(String::from("M"), |mut text, point| {
        let _ = write!(text, "{},{} ", point.x as i32, point.y as i32);
        text
    })
}

//! The surface that takes the line: the level below, and the ink and its markers above.

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    hints::Hinter,
    pointer,
    session::{Outlook, Session},
};
use crate::{
    one_line::{
        Point,
        campaign::Chapter,
        level::Area,
        play::{Hand, Hint, Outcome, Phase},
    },
    ui::{
        one_line::{
            art::{
                Tile, board_path, elements, facing, line_path, path, placed, start_ring, view_box,
            },
            chapters::emblem,
        },
        widgets::live,
    },
};

/// Markers, in standard units about their centre.
const DISC: &str = "M-10 0a10 10 0 1 0 20 0a10 10 0 1 0-20 0";
const CROSS: &str = "M-4-4l8 8M4-4l-8 8";
const WARNING: &str = "M0-5v5.5M0 4.8v.1";
const PEN: &str = "M0-15v8M0 15v-8M-15 0h8M15 0h-8M0 0v.1";
const ARROWHEAD: &str = "M-7-6l7 6-7 6";

/// The style sheet fills a spent shape with it.
const RULING: Tile = Tile {
    class: "line-ruling",
    path: "M0 0h24v11H0z",
    margin: 0,
    size: 4.0,
};

pub fn surface(session: Session, hinter: Hinter, look: &'static Chapter) -> AnyView {
    let level = session.level();
    let (unit, window) = (level.unit(), view_box(&level));
    let outlook = session.outlook;
    pointer::listen(session);
    let state_of = Arc::new(move |index: usize| outlook.read().states[index]);
    let verdict = move || match &outlook.read().phase {
        Phase::Over(Outcome::Broke(violation)) => {
            Some(marker("line-violation", violation.at, unit, &[DISC, CROSS]))
        }
        Phase::Over(Outcome::Won) => {
            let line = session.read(|game| line_path(game.judge().line()));
            Some(view! { <path class="line-replay" pathLength="1" d=line /> }.into_any())
        }
        _ => None,
    };
    let motif = Tile {
        class: "line-motif",
        path: emblem(look).0,
        margin: 24,
        size: 37.5,
    };
    // The motif shows only on open ground, which tells it from a spent shape.
    let bare_patch = |shape: Area| path("line-ground", line_path(shape.vertices));
    let bare_patches: Vec<AnyView> = level.shapes().map(bare_patch).collect();
    view! {
        <div
            class="line-board"
            style=("--unit", format!("{unit}px"))
            data-board=""
            data-look=look.slug
            data-phase=move || phase_name(&outlook.read())
            role="application"
            tabindex="0"
            aria-label="Board. Arrow keys move the pen, Space puts it down and lifts it, and L looks around."
            node_ref=session.board
        >
            <svg class="line-art" viewBox=window.clone() aria-hidden="true">
                {RULING.pattern("line-spent".into(), unit)}
                {motif.cover(board_path(&level), unit)}
                {bare_patches}
                {elements(&level, Some(state_of))}
            </svg>
            <svg class="line-marks" viewBox=window aria-hidden="true">
                {start_ring(&level)}
                {session.ink.view()}
                {live(move || hinter.shown.read().as_ref().map(|shown| hint(shown, unit)))}
                {live(verdict)}
                <g transform=session.tip>
                    {path("line-tip", DISC.into())} {path("line-pen", PEN.into())}
                </g>
            </svg>
        </div>
    }
    .into_any()
}

fn phase_name(outlook: &Outlook) -> &'static str {
    match outlook.phase {
        Phase::Ready => "ready",
        Phase::Drawing(Hand::Pointer(_)) if outlook.is_adrift => "adrift",
        Phase::Drawing(Hand::Pointer(_)) => "drawing",
        Phase::Drawing(Hand::Keys) => "stepping",
        Phase::Resting => "resting",
        Phase::Over(Outcome::Won) => "won",
        Phase::Over(_) => "failed",
    }
}

fn marker(class: &'static str, at: Point, unit: f64, paths: &[&str]) -> AnyView {
    glyph(class, placed(at, unit), paths)
}

fn glyph(class: &'static str, transform: String, paths: &[&str]) -> AnyView {
    let paths: Vec<AnyView> = paths.iter().map(|&data| path("", data.into())).collect();
    view! { <g class=class transform=transform>{paths}</g> }.into_any()
}

fn hint(hint: &Hint, unit: f64) -> AnyView {
    let mut parts = Vec::new();
    if let [.., before, end] = hint.route[..] {
        let step = (end - before) * (unit / end.distance(before).max(f64::MIN_POSITIVE));
        parts.push(path("line-ghost", line_path(&hint.route)));
        parts.push(glyph("line-arrow", facing(end, step), &[ARROWHEAD]));
    }
    parts.extend(
        hint.route
            .first()
            .map(|&at| marker("line-from", at, unit, &[DISC])),
    );
    parts.extend(
        hint.mistake
            .map(|at| marker("line-mistake", at, unit, &[DISC, WARNING])),
    );
    view! { <g class="line-hint">{parts}</g> }.into_any()
}

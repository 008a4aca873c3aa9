//! The surface that takes the line: the level below, and the ink and its markers above.

use leptos::{html, prelude::*};

use super::{ink::Ink, pointer};
use crate::{
    app::one_line::play::Play,
    one_line::{
        Point,
        campaign::Chapter,
        level::Area,
        play::{GameState, Hint, Input, Mark, Outcome, Phase},
    },
    ui::{
        one_line::{
            art::{
                Elements, Paths, Pattern, Tile, Tiled, board_path, facing, line_path, placed,
                start_ring, view_box,
            },
            chapters::emblem,
        },
        runner::Runner,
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

#[component]
pub fn Board(
    play: Runner<Play>,
    look: &'static Chapter,
    surface: NodeRef<html::Div>,
) -> impl IntoView {
    let level = play.peek(|play| play.game().level().clone());
    let (unit, window) = (level.unit(), view_box(&level));
    Effect::new(move || {
        if let Some(board) = surface.get() {
            pointer::listen(play, &board);
        }
    });
    let phase = play.select(|play| phase_name(play.game()));
    let states = play.select(|play| element_states(play.game()));
    let tip = play.select(move |play| placed(play.game().tip(), unit));
    let hint = play.select(|play| play.hint().cloned());
    let violation = play.select(|play| match play.game().phase() {
        Phase::Over(Outcome::Broke(violation)) => Some(violation.at),
        _ => None,
    });
    let replay = move || {
        let line = || play.peek(|play| line_path(play.game().judge().line()));
        (phase.get() == "won")
            .then(|| view! { <path class="line-replay" pathLength="1" d=line() /> })
    };
    let motif = Tile {
        class: "line-motif",
        path: emblem(look).0,
        margin: 24,
        size: 37.5,
    };
    // The motif shows only on open ground, which tells it from a spent shape.
    let bare_patch = |shape: Area| ("line-ground", line_path(shape.vertices));
    view! {
        <div
            class="line-board"
            style=("--unit", format!("{unit}px"))
            data-board=""
            data-look=look.slug
            data-phase=move || phase.get()
            role="application"
            tabindex="0"
            aria-label=t!(line_board)
            node_ref=surface
        >
            <svg class="line-art" viewBox=window.clone() aria-hidden="true">
                <Pattern tile=RULING id="line-spent".into() unit />
                <Tiled tile=motif area=board_path(&level) unit />
                <Paths marks=level.shapes().map(bare_patch).collect() />
                <Elements elements=level.elements.clone() unit states />
            </svg>
            <svg class="line-marks" viewBox=window aria-hidden="true">
                <Paths marks=start_ring(&level) />
                <Ink play />
                {move || hint.get().map(|hint| view! { <HintMarks hint unit /> })}
                {move || violation.get().map(|at| view! { <Marker name="line-violation" transform=placed(at, unit) paths=&[DISC, CROSS] /> })}
                {replay}
                <g transform=move || tip.get()>
                    <path class="line-tip" d=DISC />
                    <path class="line-pen" d=PEN />
                </g>
            </svg>
        </div>
    }
}

fn phase_name(game: &GameState) -> &'static str {
    match game.phase() {
        Phase::Ready => "ready",
        Phase::Drawing(Input::Pointer(_)) if game.is_adrift() => "adrift",
        Phase::Drawing(Input::Pointer(_)) => "drawing",
        Phase::Drawing(Input::Keys) => "stepping",
        Phase::Resting => "resting",
        Phase::Over(Outcome::Won) => "won",
        Phase::Over(_) => "failed",
    }
}

fn element_states(game: &GameState) -> Vec<&'static str> {
    let state = |(index, mark): (usize, &Mark)| match (game.phase(), mark) {
        (Phase::Over(Outcome::Missed(missed)), _) if missed.contains(&index) => "missed",
        (Phase::Over(Outcome::Broke(violation)), _) if violation.element == Some(index) => "broken",
        (_, Mark::Untouched | Mark::Between) => "untouched",
        (_, Mark::Current) => "current",
        (_, Mark::Spent) => "spent",
    };
    game.judge().marks().iter().enumerate().map(state).collect()
}

#[component]
fn Marker(name: &'static str, transform: String, paths: &'static [&'static str]) -> impl IntoView {
    let marks = paths.iter().map(|&data| ("", data.into())).collect();
    view! { <g class=name transform=transform><Paths marks /></g> }
}

#[component]
fn HintMarks(hint: Hint, unit: f64) -> impl IntoView {
    let route = hint.route.last_chunk().map(|&[before, end]: &[Point; 2]| {
        let step = (end - before) * (unit / end.distance(before).max(f64::MIN_POSITIVE));
        view! {
            <path class="line-ghost" d=line_path(&hint.route) />
            <Marker name="line-arrow" transform=facing(end, step) paths=&[ARROWHEAD] />
        }
    });
    let start = (hint.route.first())
        .map(|&at| view! { <Marker name="line-from" transform=placed(at, unit) paths=&[DISC] /> });
    let mistake = (hint.mistake)
        .map(|at| view! { <Marker name="line-mistake" transform=placed(at, unit) paths=&[DISC, WARNING] /> });
    view! { <g class="line-hint">{route} {start} {mistake}</g> }
}

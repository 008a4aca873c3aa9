//! The surface that takes the line: the level below, and the ink and its markers above.

use leptos::{html, prelude::*};

use super::{ink::Ink, pointer};
use crate::{
    app::one_line::{first_steps::FirstStep, play::Play},
    one_line::{
        Element, Kind, Point,
        campaign::Chapter,
        play::{GameState, Hint, Input, Mark, Outcome, Phase},
    },
    ui::{
        one_line::art::{
            Elements, Marks, Paths, Pattern, Showing, Tile, board_path, disc_path, facing,
            line_path, placed, soft_outline, start_ring, view_box,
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

/// It tells open ground from the palest shape.
const STIPPLE: Tile = Tile {
    class: "line-stipple",
    path: "M6 6v.1M18 18v.1",
    margin: 0,
    size: 20.0,
};

#[component]
pub fn Board(
    play: Runner<Play>,
    look: &'static Chapter,
    surface: NodeRef<html::Div>,
    /// Its place is pointed out.
    step: Memo<Option<FirstStep>>,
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
    // Only a change to the hint wakes this, so a move never copies a hint's lines.
    let hint_changes = play.select(Play::hint_changes);
    let hint = move || {
        // A memo follows nothing until it has been read, so tracking it is not enough.
        hint_changes.with(|_| ());
        let hint = play.peek(|play| play.hint().cloned())?;
        Some(view! { <HintMarks hint unit /> })
    };
    let violation = play.select(|play| match play.game().phase() {
        Phase::Over(Outcome::Broke(violation)) => Some(violation.at),
        _ => None,
    });
    let mistake = play.select(|play| play.reason()?.mark);
    let replay = move || {
        let line = || play.peek(|play| line_path(play.game().judge().line()));
        (phase.get() == "won").then(|| {
            let line = line();
            view! {
                <path class="line-replay" pathLength="1" d=line.clone() />
                <path class="line-spark" pathLength="1" d=line />
            }
        })
    };
    // Outlines that must not be painted over by the next shape.
    let outlined = play.select(|play| play.reason().map_or(Vec::new(), |it| it.elements.clone()));
    let elements = level.clone();
    let emphasis = move || {
        let mut marks = Marks::new();
        for (index, showing) in states.read().iter().enumerate() {
            let class = match showing.state {
                _ if outlined.read().contains(&index) => "line-outlined",
                "missed" => "line-missed",
                "broken" => "line-broken",
                "current" => "line-current",
                _ => continue,
            };
            let element = &elements.elements[index];
            let path = match element.kind {
                Kind::Dot { radius, .. } => disc_path(element.position, radius + 4.0 * unit),
                _ => soft_outline(element, unit),
            };
            marks.extend((class != "line-current").then(|| ("line-casing", path.clone())));
            marks.push((class, path));
        }
        view! { <Paths marks /> }
    };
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
                <Pattern tile=STIPPLE id="line-stipple".into() unit />
                <Paths marks=vec![("line-open-ground", board_path(&level))] />
                <Elements elements=level.elements.clone() unit board=level.board() soft=true states>
                    <g class="line-emphasis">{emphasis}</g>
                </Elements>
            </svg>
            <svg class="line-marks" viewBox=window aria-hidden="true">
                <Paths marks=start_ring(&level) />
                {hint}
                {move || step.get()?.place().map(|at| view! { <Marker name="line-beacon" transform=placed(at, unit) paths=&[DISC] /> })}
                <Ink play />
                {move || mistake.get().map(|at| view! { <Marker name="line-mistake" transform=placed(at, unit) paths=&[DISC, WARNING] /> })}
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

fn element_states(game: &GameState) -> Vec<Showing> {
    let (judge, elements) = (game.judge(), &game.level().elements);
    let next_number = judge.next_number();
    let showing = |(index, element): (usize, &Element)| {
        let state = match (game.phase(), judge.marks()[index]) {
            (Phase::Over(Outcome::Missed(missed)), _) if missed.contains(&index) => "missed",
            (Phase::Over(Outcome::Broke(it)), _) if it.element == Some(index) => "broken",
            _ if element.gate().is_some() && judge.is_open(index) => "open",
            (_, Mark::Untouched) if next_number == Some(index) => "due",
            (_, Mark::Untouched) if element.order().is_some() => "early",
            (_, Mark::Untouched) => "untouched",
            (_, Mark::Current) => "current",
            (_, Mark::Between) => "between",
            (_, Mark::Spent) => "spent",
        };
        Showing {
            state,
            visits: judge.visits(index),
            step: 0.0,
        }
    };
    let mut all: Vec<Showing> = elements.iter().enumerate().map(showing).collect();
    let goals = elements.iter().filter(|it| it.is_goal()).count();
    for (step, index) in game.reached().enumerate() {
        all[index].step = step as f64 / goals as f64;
    }
    all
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
    let marks = vec![
        ("line-taken-back", line_path(&hint.taken_back)),
        ("line-lead", line_path(&hint.lead)),
        ("line-ghost-casing", line_path(&hint.route)),
    ];
    view! { <g class="line-hint"><Paths marks /> {route} {start}</g> }
}

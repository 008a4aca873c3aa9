//! The editor's screen, with the solver's verdict above the board.

use leptos::prelude::*;

use super::{
    HANDED_OVER, LEVELS,
    bench::{act, bench},
    controls::controls,
    keys,
    menu::menu,
    surface::Surface,
};
use crate::{
    one_line::making::{Action, Tone},
    ui::widgets::{Button, GameScreen, Help, Icon, Look, live},
};

const ZOOM: Icon =
    Icon("M10.5 4a6.5 6.5 0 1 0 0 13a6.5 6.5 0 1 0 0-13M15.3 15.3L20 20M8 10.5h5M10.5 8v5");

pub fn screen() -> AnyView {
    let bench = bench();
    if let Some(draft) = HANDED_OVER.take() {
        bench.offer(draft);
    }
    bench.attend();
    keys::listen();
    let editor = bench.editor;
    let surface = Surface::new();
    let name = Memo::new(move |_| editor.read().puzzle().name.clone());
    // A little wider than the usual board, which leaves room to zoom into.
    let aspect = Signal::derive(move || {
        let board = surface.board.get().max;
        (board.x / board.y).clamp(0.9, 1.4)
    });
    let actions = move || {
        view! {
            <Button look=Look::Icon icon=Icon::UNDO label="Undo" on_press=|| act(Action::Undo)
                disabled=Signal::derive(move || !editor.read().can_undo()) />
            <Button look=Look::Icon icon=Icon::REDO label="Redo" on_press=|| act(Action::Redo)
                disabled=Signal::derive(move || !editor.read().can_redo()) />
            <span class="editor-help"><Help shortcuts=keys::shortcuts()>{help()}</Help></span>
            {menu()}
        }
    };
    view! {
        <GameScreen title=move || name.get() back=LEVELS actions aspect state=String::from("line-editor")
            status=move || verdict(surface) board=move || surface.view()>
            {controls()}
        </GameScreen>
    }
    .into_any()
}

fn verdict(surface: Surface) -> AnyView {
    let bench = bench();
    let status = Memo::new(move |_| {
        let status = bench.status.read();
        (status.tone, status.headline, status.detail.clone())
    });
    let words = move || {
        let (tone, headline, detail) = status.get();
        let (class, icon) = match tone {
            Tone::Neutral => ("", Icon::EDIT),
            Tone::Good => ("good", Icon::CHECK),
            Tone::Caution => ("caution", Icon::WARNING),
            Tone::Bad => ("bad", Icon::CLOSE),
        };
        view! { <p class=class>{icon.view()} <span><strong>{headline}</strong> " " {detail}</span></p> }
    };
    let has_line = Memo::new(move |_| !bench.status.read().line.is_empty());
    let line_button = move || {
        has_line.get().then(|| {
            view! {
                <Button look=Look::Icon icon=Icon::EYE label="Show the line" pressed=surface.shows_line
                    on_press=move || surface.shows_line.update(|shown| *shown = !*shown) />
            }
        })
    };
    view! {
        <div class="editor-verdict" role="status" aria-label="Verdict" aria-busy=move || bench.is_judging.get().to_string()>
            {live(words)}
        </div>
        {live(line_button)}
        <Button look=Look::Icon icon=ZOOM label="Zoom" on_press=move || surface.toggle_zoom()
            pressed=Signal::derive(move || surface.is_zoomed()) />
    }
    .into_any()
}

fn help() -> AnyView {
    let paragraphs = [
        "Pick a tool and tap the board. With Shape or Red, drag to draw it out at any size.",
        "With Select, drag a thing to move it and its handles to resize it. Corners lets you drag \
         each corner, or add one at the middle of an edge. Tap again to reach what lies beneath.",
        "Things snap to the grid and to each other, so shapes can share an edge. Pinch or scroll to zoom.",
        "After each change the solver says whether the level can be won.",
    ];
    Vec::from(paragraphs.map(|text| view! { <p>{text}</p> })).into_any()
}

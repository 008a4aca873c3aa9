//! The editor's screen, with the solver's verdict above the board.

mod controls;
mod keys;
mod menu;
mod overlay;
mod question;
mod surface;

use leptos::prelude::*;
pub use question::SaveQuestion;

use self::{
    controls::Controls,
    menu::Menu,
    surface::{Surface, Viewport},
};
use super::{ask, play::TO_COPY};
use crate::{
    app::one_line::{
        editing::{Editing, Intent, Judge, Source, Status},
        routes,
    },
    i18n::{UNTITLED, Words, level_name},
    jobs::one_line::Solve,
    one_line::{
        advice::{Cause, Verdict},
        editor::Action,
    },
    ui::{
        runner::Runner,
        saved::with_saves,
        widgets::{Button, GameScreen, Help, Icon, Look},
    },
};

const ZOOM: Icon =
    Icon("M10.5 4a6.5 6.5 0 1 0 0 13a6.5 6.5 0 1 0 0-13M15.3 15.3L20 20M8 10.5h5M10.5 8v5");

pub fn editing() -> Runner<Editing> {
    thread_local! {
        static EDITING: Runner<Editing> = Runner::for_the_visit(
            with_saves(|saves| Editing::new(UNTITLED.into(), saves)),
            |Judge(task, level), _| async move { Intent::Judged(task, ask(Solve(level)).await) },
        );
    }
    EDITING.with(|editing| *editing)
}

fn act(action: Action) {
    editing().send(Intent::Edit(action));
}

#[component]
pub fn EditorScreen() -> impl IntoView {
    let editing = editing();
    editing.send(Intent::ScreenOpened);
    on_cleanup(move || editing.send(Intent::ScreenClosed));
    if let Some(level) = TO_COPY.take() {
        editing.send(Intent::Start(Source::Copy(level)));
    }
    keys::listen();
    let (viewport, shows_line) = (Viewport::new(), RwSignal::new(false));
    let name = editing.select(|it| level_name(&it.editor().puzzle().name));
    // A little wider than the usual board, which leaves room to zoom into.
    let aspect = Signal::derive(move || {
        let board = viewport.board.get().max;
        (board.x / board.y).clamp(0.9, 1.4)
    });
    let actions = move || {
        view! {
            <Button look=Look::Icon icon=Icon::UNDO label=t!(line_undo) on_press=|| act(Action::Undo)
                disabled=editing.select(|it| !it.editor().can_undo()) />
            <Button look=Look::Icon icon=Icon::REDO label=t!(line_redo) on_press=|| act(Action::Redo)
                disabled=editing.select(|it| !it.editor().can_redo()) />
            <span class="editor-help">
                <Help shortcuts=keys::shortcuts()>
                    <p>{t!(line_editor_help_tools)}</p>
                    <p>{t!(line_editor_help_select)}</p>
                    <p>{t!(line_editor_help_rules)}</p>
                    <p>{t!(line_editor_help_snap)}</p>
                    <p>{t!(line_editor_help_solver)}</p>
                </Help>
            </span>
            <Menu />
            <SaveQuestion />
        }
    };
    view! {
        <GameScreen title=move || name.get() back=routes::LEVELS actions aspect state=String::from("line-editor")
            status=move || view! { <VerdictBar viewport shows_line /> }
            board=move || view! { <Surface viewport shows_line /> }>
            <Controls />
        </GameScreen>
    }
}

#[component]
fn VerdictBar(viewport: Viewport, shows_line: RwSignal<bool>) -> impl IntoView {
    let status = editing().select(|it| it.status().clone());
    let is_judging = editing().select(Editing::is_judging);
    let has_line = editing().select(|it| !it.status().line().is_empty());
    let words = move || {
        let status = status.get();
        let (class, icon, headline) = match status {
            Status::Empty => ("", Icon::EDIT, t!(line_empty)),
            Status::Unjudged => ("", Icon::EDIT, t!(line_checking)),
            Status::Invalid(_) => ("bad", Icon::CLOSE, t!(line_needs_fix)),
            Status::Judged(Verdict::Solvable(_)) => ("good", Icon::CHECK, t!(line_solvable)),
            Status::Judged(Verdict::TooTight { .. }) => ("caution", Icon::WARNING, t!(line_tight)),
            Status::Judged(Verdict::Unsolvable(Cause::NothingToVisit)) => {
                ("", Icon::EDIT, t!(line_nothing_to_do))
            }
            Status::Judged(Verdict::Unsolvable(_)) => ("bad", Icon::CLOSE, t!(line_unsolvable)),
            Status::Judged(Verdict::Unknown) | Status::NoAnswer(_) => {
                ("caution", Icon::WARNING, t!(line_unknown))
            }
        };
        view! { <p class=class>{icon.view()} <span><strong>{headline}</strong> " " {status.words()}</span></p> }
    };
    view! {
        <div class="editor-verdict" role="status" aria-label=t!(line_verdict) aria-busy=move || is_judging.get().to_string()>
            {words}
        </div>
        <Show when=move || has_line.get()>
            <Button look=Look::Icon icon=Icon::EYE label=t!(line_show_line) pressed=shows_line
                on_press=move || shows_line.update(|shown| *shown = !*shown) />
        </Show>
        <Button look=Look::Icon icon=ZOOM label=t!(line_zoom) on_press=move || viewport.toggle_zoom()
            pressed=Signal::derive(move || viewport.is_zoomed()) />
    }
}

//! What is said of one puzzle, before it is played.

use leptos::{either::EitherOf3, prelude::*};

use crate::{
    app::{
        failure::JobError,
        sudoku::Picture,
        sudoku_import::{Failure, Intent, SudokuImport, Verdict},
    },
    i18n::Words,
    sudoku::{CellSet, Grid, import::Imported},
    ui::{
        runner::Runner,
        sudoku::{board::Board, variant},
        widgets::{Button, Dialog, Look, Problem},
    },
};

#[component]
pub fn VerdictDialog(import: Runner<SudokuImport>) -> impl IntoView {
    let verdict = import.select(|import| import.verdict().cloned());
    let open = RwSignal::new(false);
    Effect::new(move || open.set(verdict.read().is_some()));
    let dismiss_if_closed = move |&is_open: &bool, _: Option<&bool>, _: Option<()>| {
        if !is_open {
            import.send(Intent::Dismiss);
        }
    };
    Effect::watch(move || open.get(), dismiss_if_closed, false);
    let content = move || {
        verdict.get().map(|verdict| match verdict {
            Verdict::Playable { imported, entered } => {
                EitherOf3::A(view! { <Offer import imported entered /> })
            }
            Verdict::Variant(admitted) => {
                let on_play = Callback::new(move |()| import.send(Intent::Play));
                EitherOf3::B(view! { <variant::Offer admitted on_play /> })
            }
            Verdict::Refused { clues, failure } => {
                EitherOf3::C(view! { <Refused clues failure /> })
            }
        })
    };
    view! { <Dialog open title=t!(sudoku_import_verdict_title)>{content}</Dialog> }
}

#[component]
fn Offer(import: Runner<SudokuImport>, imported: Imported, entered: Option<Grid>) -> impl IntoView {
    let Imported {
        puzzle,
        rating,
        hardest,
    } = imported;
    let picture = Picture {
        digits: Grid::from_fn(|cell| puzzle.clues[cell].or(entered.and_then(|it| it[cell]))),
        ..Picture::of(puzzle.clues)
    };
    let count = puzzle.clues.filled().len();
    let detail = match hardest {
        Some(it) => t!(
            sudoku_import_rated,
            count = count,
            rating = rating.to_string(),
            technique = it.words()
        ),
        None => t!(sudoku_import_beyond_hints, count = count),
    };
    let saved_game = entered.map(|entered| {
        view! { <p>{t!(sudoku_import_saved_game, count = entered.filled().len())}</p> }
    });
    let start_afresh = entered.map(|_| {
        view! { <Button label=t!(sudoku_import_start_afresh) on_press=move || import.send(Intent::Play) /> }
    });
    let (label, intent): (_, fn() -> Intent) = match entered {
        Some(_) => (t!(sudoku_import_continue), || Intent::Continue),
        None => (t!(sudoku_import_play), || Intent::Play),
    };
    view! {
        <Figure picture />
        <div class="sudoku-caption">
            <h2>{puzzle.level.words()}</h2>
            <p class="muted">{detail}</p>
            {saved_game}
        </div>
        <div class="actions">
            {start_afresh}
            <Button look=Look::Primary label on_press=move || import.send(intent()) />
        </div>
    }
}

#[component]
fn Refused(clues: Option<Grid>, failure: Failure) -> impl IntoView {
    let errors = match &failure {
        JobError::Refused(refusal) => refusal.cells(),
        JobError::Stopped(_) => CellSet::EMPTY,
    };
    let picture = clues.map(|clues| Picture {
        errors,
        ..Picture::of(clues)
    });
    view! {
        {picture.map(|picture| view! { <Figure picture /> })}
        <Problem message=failure.words() />
        <p class="muted">{t!(sudoku_import_game_untouched)}</p>
    }
}

#[component]
fn Figure(picture: Picture) -> impl IntoView {
    view! {
        <div class="sudoku-figure small">
            <Board picture label=t!(sudoku_import_grid_as_read) />
        </div>
    }
}

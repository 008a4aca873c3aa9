//! Every technique that a hint can use, each on a worked example.

use leptos::prelude::*;

use super::{TECHNIQUES_HREF, board::Board};
use crate::{
    app::sudoku::{BOARD_HREF, Picture},
    i18n::{Words, sudoku::idea},
    jobs::{self, sudoku::WorkExample},
    platform::Task,
    sudoku::{
        Technique,
        hint::{Example, Family, LESSONS, next_lesson},
    },
    ui::widgets::{Button, Choice, Empty, Icon, Loading, Look, Page, Problem},
};

fn href(technique: Technique) -> String {
    format!("{TECHNIQUES_HREF}/{}", technique.id())
}

#[component]
pub fn TechniquesPage() -> impl IntoView {
    let link = |&it: &Technique| view! { <li><a class="button quiet" href=href(it)>{it.words()} {Icon::FORWARD.view()}</a></li> };
    let family = move |&(family, members): &(Family, &[Technique])| {
        view! {
            <section class="section">
                <h2>{family.words()}</h2>
                <ul class="card sudoku-list">{members.iter().map(link).collect_view()}</ul>
            </section>
        }
    };
    view! {
        <Page title=t!(sudoku_techniques) back=BOARD_HREF wide=true>
            <p>{t!(sudoku_techniques_introduction)}</p>
            <div class="sudoku-families">{LESSONS.iter().map(family).collect_view()}</div>
        </Page>
    }
}

#[component]
pub fn LessonPage(technique: Option<Technique>) -> impl IntoView {
    let (example, working) = (RwSignal::new(None), Task::new());
    let load = move || {
        if let Some(technique) = technique {
            working.run(async move { example.set(Some(jobs::run(WorkExample(technique)).await)) });
        }
    };
    load();
    let content = move || match (technique, example.get()) {
        (Some(_), None) => view! { <Loading label=t!(sudoku_working_example) /> }.into_any(),
        (_, Some(Err(error))) => {
            view! { <Problem message=error.words() on_retry=load /> }.into_any()
        }
        (Some(technique), Some(Ok(Some(example)))) => {
            view! { <Lesson technique example /> }.into_any()
        }
        _ => view! {
            <Empty icon=Icon::HELP message=t!(sudoku_no_such_technique)>
                <Button look=Look::Primary label=t!(sudoku_all_techniques) href=TECHNIQUES_HREF />
            </Empty>
        }
        .into_any(),
    };
    view! { <Page title=t!(sudoku_techniques) back=TECHNIQUES_HREF wide=true>{content}</Page> }
}

#[component]
fn Lesson(technique: Technique, example: Example) -> impl IntoView {
    let stage = RwSignal::new(1);
    let has_links = !example.step.stages[1].marks.links.is_empty();
    let texts = example
        .step
        .stages
        .each_ref()
        .map(|it| it.statement.words());
    let picture = Memo::new(move |_| {
        let mut picture = Picture {
            digits: example.digits,
            ..Picture::of(example.clues)
        };
        picture.show_hint(&example.step, stage.get());
        picture
    });
    let legend = [
        ("note primary", t!(sudoku_legend_primary)),
        ("note secondary", t!(sudoku_legend_secondary)),
        ("note removed", t!(sudoku_legend_removed)),
        ("note placed", t!(sudoku_legend_placed)),
    ];
    let key = |(class, meaning)| view! { <li><span class=class aria-hidden="true">"5"</span> {meaning}</li> };
    let stages = [
        t!(sudoku_stage_look),
        t!(sudoku_stage_pattern),
        t!(sudoku_stage_result),
    ];
    let next = next_lesson(technique).map(|next| view! { <Button label=t!(sudoku_next_lesson, technique = next.words()) href=href(next) /> });
    view! {
        <div class="sudoku-lesson">
            <div class="stack"><h2>{technique.words()}</h2><p>{idea(technique)}</p></div>
            <div class="sudoku-figure"><Board picture label=t!(sudoku_worked_example) /></div>
            <div class="stack">
                <Choice label=t!(sudoku_example) options=stages selected=stage on_change=move |index| stage.set(index) />
                <p class="card" aria-live="polite">{move || texts[stage.get()].clone()}</p>
                <ul class="sudoku-legend muted">{Vec::from(legend.map(key))}</ul>
                <p class="muted" hidden=!has_links>{t!(sudoku_legend_links)}</p>
                <div class="actions"><Button look=Look::Primary label=t!(sudoku_back_to_game) href=BOARD_HREF /> {next}</div>
            </div>
        </div>
    }
}

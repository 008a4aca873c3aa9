//! Every technique that a hint can use, each on a worked example.

use std::{cell::RefCell, sync::Arc};

use leptos::prelude::*;

use super::{BOARD_HREF, board, picture::Picture};
use crate::{
    jobs::{self, JobError, sudoku::Lessons},
    sudoku::hint::Lesson,
    ui::{
        platform::Task,
        widgets::{Button, Choice, Empty, Icon, Loading, Look, Page, Problem, live},
    },
};

const INDEX_HREF: &str = "#/sudoku/techniques";

const LEGEND: [(&str, &str); 4] = [
    ("primary", "The pattern, or supposed true"),
    ("secondary", "Its other part, or supposed false"),
    ("removed", "Ruled out"),
    ("placed", "Proved"),
];

type Course = Arc<Vec<Lesson>>;

thread_local! {
    static COURSE: RefCell<Option<Course>> = const { RefCell::new(None) };
}

async fn fetch_course() -> Result<Course, JobError> {
    let course = Arc::new(jobs::run(Lessons).await?);
    COURSE.set(Some(course.clone()));
    Ok(course)
}

/// The lesson with this id, or the list of them all.
pub fn screen(id: Option<String>) -> AnyView {
    let (course, task) = (
        RwSignal::new(COURSE.with_borrow(Clone::clone).map(Ok)),
        Task::new(),
    );
    let load = move || task.run(async move { course.set(Some(fetch_course().await)) });
    if course.read_untracked().is_none() {
        load();
    }
    let back = if id.is_some() { INDEX_HREF } else { BOARD_HREF };
    let content = move || match (course.get(), &id) {
        (None, _) => view! { <Loading label="Working out the examples…" /> }.into_any(),
        (Some(Err(error)), _) => {
            view! { <Problem message=error.to_string() on_retry=load /> }.into_any()
        }
        (Some(Ok(course)), None) => index(&course),
        (Some(Ok(course)), Some(id)) => match course.iter().position(|lesson| lesson.id == *id) {
            Some(place) => lesson(&course[place], course.get(place + 1)),
            None => view! {
                <Empty icon=Icon::HELP message="There is no technique by that name.">
                    <Button look=Look::Primary label="See all techniques" href=INDEX_HREF />
                </Empty>
            }
            .into_any(),
        },
    };
    view! { <Page title="Techniques" back wide=true>{live(content)}</Page> }.into_any()
}

fn href(lesson: &Lesson) -> String {
    format!("{INDEX_HREF}/{}", lesson.id)
}

fn index(course: &[Lesson]) -> AnyView {
    let link = |lesson: &Lesson| {
        view! { <li><a class="button quiet" href=href(lesson)>{lesson.example.title.clone()} {Icon::FORWARD.view()}</a></li> }
    };
    let family = |lessons: &[Lesson]| {
        view! {
            <section class="section">
                <h2>{lessons[0].family.clone()}</h2>
                <ul class="card sudoku-list">{lessons.iter().map(link).collect_view()}</ul>
            </section>
        }
    };
    view! {
        <p>"These are the steps that hints use, from the first you need to the last."</p>
        <div class="sudoku-families">{course.chunk_by(|a, b| a.family == b.family).map(family).collect_view()}</div>
    }
    .into_any()
}

fn lesson(lesson: &Lesson, next: Option<&Lesson>) -> AnyView {
    let stage = RwSignal::new(1);
    let (title, idea) = (lesson.example.title.clone(), lesson.idea.clone());
    let linked = !lesson.example.stages[1].marks.links.is_empty();
    let lesson = StoredValue::new(lesson.clone());
    let picture = Memo::new(move |_| {
        let lesson = lesson.read_value();
        let mut picture = Picture {
            digits: lesson.digits,
            ..Picture::of(lesson.clues)
        };
        picture.show_hint(&lesson.example, stage.get());
        picture
    });
    let key = |&(class, meaning): &(&str, &'static str)| {
        view! { <li><span class=format!("note {class}") aria-hidden="true">"5"</span> {meaning}</li> }
    };
    let next = next.map(
        |next| view! { <Button label=format!("Next: {}", next.example.title) href=href(next) /> },
    );
    view! {
        <div class="sudoku-lesson">
            <div class="stack"><h2>{title}</h2><p>{idea}</p></div>
            <div class="sudoku-figure">{board::still(picture.into(), "The worked example")}</div>
            <div class="stack">
                <Choice label="Example" options=&["Look", "Pattern", "Result"] selected=stage on_change=move |index| stage.set(index) />
                <p class="card" aria-live="polite">{live(move || lesson.read_value().example.stages[stage.get()].text.clone())}</p>
                <ul class="sudoku-legend muted">{LEGEND.iter().map(key).collect_view()}</ul>
                <p class="muted" hidden=!linked>"A solid arrow reads “if this is false, that is true”. A dashed one reads “if this is true, that is false”."</p>
                <div class="actions"><Button look=Look::Primary label="Back to my game" href=BOARD_HREF /> {next}</div>
            </div>
        </div>
    }
    .into_any()
}

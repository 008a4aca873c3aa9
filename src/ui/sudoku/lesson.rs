//! One technique on a worked example, with the ways to practise it.

use leptos::prelude::*;

use super::{
    TECHNIQUES_HREF,
    advice::{COPY, link_caption},
    board::Board,
    drill_href,
    game::open_hint,
    lesson_href,
    techniques::StandingLine,
};
use crate::{
    app::sudoku::{
        BOARD_HREF, Picture,
        needing::{Intent, PuzzleNeeding},
    },
    i18n::{Words, sudoku::idea},
    jobs::{self, sudoku::WorkExample, sudoku_drills::FindPuzzleNeeding},
    platform::Task,
    sudoku::{
        Technique,
        coach::Page as HintPage,
        hint::{Example, Hint, next_lesson},
    },
    ui::{
        runner::Runner,
        widgets::{Button, Choice, Empty, Icon, Loading, Look, Page, Problem, copy},
    },
};

#[component]
pub fn LessonPage(technique: Option<Technique>) -> impl IntoView {
    let (example, working) = (RwSignal::new(None), Task::new());
    let load = move || {
        if let Some(technique) = technique {
            working.run(async move { example.set(Some(jobs::run(WorkExample(technique)).await)) });
        }
    };
    load();
    let is_from_hint = technique.is_some() && open_hint() == technique;
    let content = move || match (technique, example.get()) {
        (Some(_), None) => view! { <Loading label=t!(sudoku_working_example) /> }.into_any(),
        (_, Some(Err(error))) => {
            view! { <Problem message=error.words() on_retry=load /> }.into_any()
        }
        (Some(technique), Some(Ok(Some(example)))) => {
            view! { <Lesson technique example is_from_hint /> }.into_any()
        }
        _ => view! {
            <Empty icon=Icon::HELP message=t!(sudoku_no_such_technique)>
                <Button look=Look::Primary label=t!(sudoku_all_techniques) href=TECHNIQUES_HREF />
            </Empty>
        }
        .into_any(),
    };
    let back = if is_from_hint {
        BOARD_HREF
    } else {
        TECHNIQUES_HREF
    };
    view! { <Page title=t!(sudoku_techniques) back wide=true>{content}</Page> }
}

#[component]
fn Lesson(technique: Technique, example: Example, is_from_hint: bool) -> impl IntoView {
    let (page, step) = (RwSignal::new(HintPage::PATTERN), example.step.clone());
    let has_links = !HintPage::Pattern.marks(&step).links.is_empty();
    let picture = Memo::new(move |_| {
        let mut picture = Picture {
            digits: example.digits,
            ..Picture::under(example.clues, &example.rules)
        };
        picture.show_hint(&example.step, page.get());
        picture
    });
    let legend = [
        ("note primary", t!(sudoku_legend_primary)),
        ("note secondary", t!(sudoku_legend_secondary)),
        ("note removed", t!(sudoku_legend_removed)),
        ("note placed", t!(sudoku_legend_placed)),
    ];
    let key = |(class, meaning)| view! { <li><span class=class aria-hidden="true">"5"</span> {meaning}</li> };
    view! {
        <div class="sudoku-lesson">
            <div class="stack">
                <div><h2>{technique.words()}</h2><StandingLine technique /></div>
                <p>{idea(technique)}</p>
            </div>
            <div class="sudoku-figure"><Board picture label=t!(sudoku_worked_example) /></div>
            <div class="stack">
                <Explanation step page />
                <Practice technique is_from_hint />
                <ul class="sudoku-legend muted">{Vec::from(legend.map(key))}</ul>
                <p class="muted" hidden=!has_links>{t!(sudoku_legend_links)}</p>
            </div>
        </div>
    }
}

#[component]
fn Explanation(step: Hint, page: RwSignal<usize>) -> impl IntoView {
    let (last, eureka) = (HintPage::last(&step), step.eureka());
    let is_chain = !HintPage::links(&step).is_empty();
    let stages = [
        t!(sudoku_stage_look),
        t!(sudoku_stage_pattern),
        t!(sudoku_stage_result),
    ];
    let stage = Signal::derive(move || {
        if page.get() == last {
            2
        } else {
            page.get().min(HintPage::PATTERN)
        }
    });
    let text = move || match HintPage::at(&step, page.get()) {
        HintPage::Link(index) => (
            HintPage::links(&step)[index].words(),
            link_caption(&step, index),
        ),
        _ => (step.stages[stage.get()].statement.words(), String::new()),
    };
    let text = Memo::new(move |_| text());
    let walk = is_chain.then(|| view! {
        <div class="actions">
            <Button icon=Icon::BACK label=t!(sudoku_previous)
                disabled=Signal::derive(move || page.get() <= HintPage::PATTERN) on_press=move || *page.write() -= 1 />
            <Button icon=Icon::FORWARD label=t!(sudoku_next_link)
                disabled=Signal::derive(move || page.get() == last) on_press=move || *page.write() += 1 />
        </div>
    });
    let eureka = eureka.map(|line| {
        let shown = line.clone();
        view! {
            <div class="row">
                <code class="sudoku-eureka">{shown}</code>
                <Button look=Look::Icon icon=COPY label=t!(sudoku_copy_eureka) on_press=move || copy(line.clone()) />
            </div>
        }
    });
    view! {
        <Choice label=t!(sudoku_example) options=stages selected=stage on_change=move |index| page.set(if index == 2 { last } else { index }) />
        {walk}
        <div class="card" aria-live="polite">
            <p>{move || text.get().0}</p>
            <p class="muted">{move || text.get().1}</p>
        </div>
        {eureka}
    }
}

#[component]
fn Practice(technique: Technique, is_from_hint: bool) -> impl IntoView {
    let needing = Runner::new(
        PuzzleNeeding::default(),
        |(technique, seed), _| async move {
            Intent::Found(jobs::run(FindPuzzleNeeding(technique, seed)).await)
        },
    );
    let (drill, back, label) = match is_from_hint {
        true => (Look::Plain, Look::Primary, t!(sudoku_back_to_hint)),
        false => (Look::Primary, Look::Plain, t!(sudoku_back_to_game)),
    };
    let next = next_lesson(technique).map(|next| view! { <Button label=t!(sudoku_next_lesson, technique = next.words()) href=lesson_href(next) /> });
    view! {
        <div class="actions">
            <Button look=drill label=t!(sudoku_drill_this) href=drill_href(technique) />
            <Button label=t!(sudoku_play_needing) disabled=needing.select(|it| it.is_waiting) on_press=move || needing.send(Intent::Play(technique)) />
            <Button look=back label href=BOARD_HREF />
            {next}
        </div>
    }
}

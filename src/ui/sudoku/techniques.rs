//! Every technique that a hint can use, each with a picture and the player's standing.

use std::{cell::RefCell, collections::BTreeMap};

use leptos::prelude::*;

use super::{DRILLS_HREF, lesson_href, sketch::Sketch};
use crate::{
    app::sudoku::BOARD_HREF,
    i18n::Words,
    jobs::{self, sudoku::WorkExample},
    platform::{Task, now},
    sudoku::{
        Marks, Rules, Technique,
        coach::{Page as HintPage, Rank, Standing, Standings},
        hint::{Family, LESSONS},
    },
    ui::{
        saved::Saved,
        widgets::{Button, Look, Meter, Page, Problem},
    },
};

thread_local! {
    /// The pictures that the worker has worked out during this visit.
    static PICTURES: RefCell<BTreeMap<Technique, (Marks, Rules)>> = RefCell::default();
}

/// Reactive.
pub fn due() -> Vec<Technique> {
    standings().with_or_default(|it| it.due(now().wall))
}

/// How many techniques the player is solid in, and of how many. Reactive.
pub fn solid_of_all() -> (usize, usize) {
    let solid = taught().filter(|&it| standing(it).rank == Rank::Solid);
    (solid.count(), taught().count())
}

fn standing(technique: Technique) -> Standing {
    standings().with_or_default(|it| it.of(technique, now().wall))
}

fn standings() -> Saved<Standings> {
    Saved::open(Standings::KEY)
}

fn taught() -> impl Iterator<Item = Technique> {
    LESSONS
        .iter()
        .flat_map(|(_, members)| members.iter().copied())
}

#[component]
pub fn TechniquesPage() -> impl IntoView {
    let known = |technique| PICTURES.with_borrow(|it| it.get(&technique).cloned());
    let pictures: BTreeMap<_, _> = taught().map(|it| (it, RwSignal::new(known(it)))).collect();
    let family = |&(family, members): &(Family, &[Technique])| {
        let entry =
            |&technique: &Technique| view! { <Entry technique picture=pictures[&technique] /> };
        view! {
            <section class="section">
                <h2>{family.words()}</h2>
                <ul class="card sudoku-list sudoku-techniques">{members.iter().map(entry).collect_view()}</ul>
            </section>
        }
    };
    let families = LESSONS.iter().map(family).collect_view();
    let (pictures, failure, drawing) =
        (StoredValue::new(pictures), RwSignal::new(None), Task::new());
    let draw = move || {
        failure.set(None);
        drawing.run(async move {
            for technique in taught().filter(|&it| known(it).is_none()) {
                match jobs::run(WorkExample(technique)).await {
                    Ok(Some(example)) => {
                        let picture = (HintPage::Conclusion.marks(&example.step), example.rules);
                        PICTURES.with_borrow_mut(|it| it.insert(technique, picture.clone()));
                        pictures.read_value()[&technique].set(Some(picture));
                    }
                    Ok(None) => {}
                    Err(error) => return failure.set(Some(error.words())),
                }
            }
        });
    };
    draw();
    view! {
        <Page title=t!(sudoku_techniques) back=BOARD_HREF wide=true>
            <Progress />
            {move || failure.get().map(|message| view! { <Problem message on_retry=draw /> })}
            <div class="sudoku-families">{families}</div>
        </Page>
    }
}

#[component]
fn Progress() -> impl IntoView {
    let count = taught().count();
    let solid = Memo::new(|_| solid_of_all().0);
    let label = || match due().len() {
        0 => t!(sudoku_mixed_practice),
        count => t!(sudoku_review, count = count),
    };
    view! {
        <div class="card sudoku-progress">
            <p>{t!(sudoku_techniques_introduction)}</p>
            <div>
                <p class="muted">{move || t!(sudoku_solid_count, solid = solid.get(), count = count)}</p>
                <Meter label=t!(sudoku_rank_solid) fraction=Signal::derive(move || solid.get() as f64 / count as f64) />
            </div>
            <Button look=Look::Primary label href=DRILLS_HREF />
        </div>
    }
}

#[component]
fn Entry(technique: Technique, picture: RwSignal<Option<(Marks, Rules)>>) -> impl IntoView {
    let id = format!("standing-{}", technique.id());
    view! {
        <li>
            <a class="button quiet" href=lesson_href(technique) aria-label=technique.words() aria-describedby=id.clone()>
                <Sketch picture />
                <div>
                    <strong>{technique.words()}</strong>
                    <div id=id.clone()><StandingLine technique /></div>
                </div>
            </a>
        </li>
    }
}

#[component]
pub fn StandingLine(technique: Technique) -> impl IntoView {
    let standing = Memo::new(move |_| standing(technique));
    let class = move || match standing.get().rank {
        Rank::Due => "sudoku-standing due",
        Rank::Solid => "sudoku-standing solid",
        _ => "sudoku-standing",
    };
    view! { <small class=class>{move || standing.get().words()}</small> }
}

//! Which themes and phases cost the player most, each as a link to its practice.

use leptos::prelude::*;

use crate::{
    chess::mistakes::{Cost, Costs},
    i18n::{self, Words},
    jobs::{self, chess_library::own::SumCosts},
    platform::Task,
    ui::{
        chess::{library::queries::plain, settings::ImportedSwitch},
        widgets::{Meter, Problem, Section},
    },
};

const SHOWN_THEMES: usize = 6;

#[component]
pub fn Summary(puzzles: Memo<u32>) -> impl IntoView {
    let (costs, task) = (RwSignal::new(Ok(Costs::default())), Task::new());
    let sum = move || task.run(async move { costs.set(jobs::run(SumCosts).await.map_err(plain)) });
    Effect::new(move || match puzzles.get() {
        0 => costs.set(Ok(Costs::default())),
        _ => sum(),
    });
    let known = Memo::new(move |_| costs.get().unwrap_or_default());
    let list = move |title: String, read: fn(&Costs) -> &Vec<Cost>| {
        let tags = move || {
            Vec::from_iter(
                read(&known.read())
                    .iter()
                    .take(SHOWN_THEMES)
                    .map(|it| it.tag.clone()),
            )
        };
        view! {
            <h3 hidden=move || tags().is_empty()>{title}</h3>
            <ul class="chess-themes mistakes-costs">
                <For each=tags key=String::clone let:tag><CostLink known tag /></For>
            </ul>
        }
    };
    view! {
        {move || costs.get().err().map(|error| view! { <Problem message=error.words() on_retry=sum /> })}
        <Show when=move || known.read().loss != 0>
            <Section title=t!(mistakes_costs)>
                {list(t!(mistakes_costs_themes), |it| &it.themes)}
                {list(t!(mistakes_costs_phases), |it| &it.phases)}
                <ImportedSwitch />
            </Section>
        </Show>
    }
}

/// It stays in place while its figures grow, so that it keeps the focus.
#[component]
fn CostLink(known: Memo<Costs>, tag: String) -> impl IntoView {
    let (href, name) = (format!("#/chess/themes/{tag}"), i18n::chess::tag(&tag));
    let figures = Memo::new(move |_| {
        let costs = known.read();
        let cost = costs
            .themes
            .iter()
            .chain(&costs.phases)
            .find(|it| it.tag == tag);
        cost.map_or((0, 0), |it| {
            (it.mistakes, it.loss * 100 / costs.loss.max(1))
        })
    });
    let fraction = Signal::derive(move || f64::from(figures.get().1) / 100.0);
    view! {
        <li>
            <a href=href>
                <strong>{name}</strong>
                <span>{move || t!(mistakes_cost_count, count = figures.get().0)}</span>
                <small>{move || t!(mistakes_cost_share, percent = figures.get().1)}</small>
                <div aria-hidden="true"><Meter label=t!(mistakes_costs) fraction /></div>
            </a>
        </li>
    }
}

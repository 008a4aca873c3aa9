//! Adding levels to My levels from a file or a link.

use leptos::prelude::*;
use web_sys::File;

use super::{bench::report_shelved, shelf};
use crate::{
    jobs::{self, one_line_sharing::ReadLevels},
    one_line::Level,
    ui::{
        platform::{Task, now},
        widgets::{FileDrop, Loading, Problem, live, warn},
    },
};

const REFUSALS_SHOWN: usize = 5;

pub fn keep(levels: Vec<Level>) {
    let report = shelf().update_or_default(|shelf| shelf.import(levels, now().wall));
    match report.no_room {
        0 => report_shelved(&report.to_string()),
        _ => warn(report.to_string()),
    }
}

pub fn importer() -> AnyView {
    let reading = Task::new();
    let problems = RwSignal::new(Vec::new());
    let read = move |file: File| {
        problems.set(Vec::new());
        reading.run(async move {
            let file = match jobs::run_with(ReadLevels, Some(file.into()), |_| ()).await {
                Ok(file) => file,
                Err(error) => return problems.set(vec![error.to_string()]),
            };
            let shown = file.refused.iter().take(REFUSALS_SHOWN);
            let mut lines: Vec<String> = shown.map(|cause| format!("Skipped {cause}.")).collect();
            if file.refused.len() > REFUSALS_SHOWN {
                lines.push(format!(
                    "Skipped {} more.",
                    file.refused.len() - REFUSALS_SHOWN
                ));
            }
            problems.set(lines);
            keep(file.levels);
        });
    };
    let outcome = move || -> Vec<AnyView> {
        if reading.is_running() {
            return vec![view! { <Loading label="Reading the file…" /> }.into_any()];
        }
        let problem = |message: String| view! { <Problem message /> }.into_any();
        problems.get().into_iter().map(problem).collect()
    };
    view! {
        <FileDrop label="Import levels" hint="A JSON file with one level or many" on_file=read />
        {live(outcome)}
    }
    .into_any()
}

//! What a wide screen has room for beside a run's board: its rules, and the puzzles so far.

use leptos::prelude::*;

use super::played::summary;
use crate::{
    app::chess::runs::{RunPlay, played},
    chess::runs::RunKind,
    i18n::chess::run_rules,
    ui::runner::Runner,
};

/// A cycle can have a thousand.
const MOST_SHOWN: usize = 60;

#[component]
pub fn Aside(run: Runner<RunPlay>, kind: RunKind) -> impl IntoView {
    let decided = run.select(|it| it.run.marks.len());
    let tiles = move || {
        decided.with(|_| ());
        let all = run.peek(|it| played::of_run(&it.run, it.set.as_ref()));
        let latest = all.iter().enumerate().rev().take(MOST_SHOWN);
        let tiles = Vec::from_iter(
            latest.map(|(index, it)| view! { <li><div>{summary(index, it)}</div></li> }),
        );
        (!tiles.is_empty())
            .then(|| view! { <h2>{t!(chess_run_so_far)}</h2><ol class="chess-tiles">{tiles}</ol> })
    };
    view! { <div class="chess-beside"><p class="muted">{run_rules(kind)}</p> {tiles}</div> }
}

//! The player's sets for Cycles.

use leptos::{either::Either, prelude::*};

use super::{CYCLES, address, begun, results, results_address};
use crate::{
    app::chess::runs::sets::TooManySets,
    chess::runs::{Results, Set},
    i18n::{Words, chess::collection_title, chess::cycle_score},
    ui::widgets::{Button, Empty, Icon, Look, Meter, Page},
};

const NEW_ADDRESS: &str = "#/chess/play/cycles/new";

#[component]
pub fn SetsPage() -> impl IntoView {
    let saved = results();
    let content = move || {
        let (sets, has_room) =
            saved.with_or_default(|it: &Results| (it.sets().to_vec(), it.has_room_for_set()));
        if sets.is_empty() {
            return Either::Left(view! {
                <Empty icon=CYCLES message=t!(chess_cycles_intro)>
                    <Button look=Look::Primary icon=Icon::PLUS label=t!(chess_new_set) href=NEW_ADDRESS />
                </Empty>
            });
        }
        let cards = sets
            .into_iter()
            .rev()
            .map(|set| view! { <SetCard set /> })
            .collect_view();
        Either::Right(view! {
            <ul class="library-cards fitted">{cards}</ul>
            {has_room.then(|| view! { <Button icon=Icon::PLUS label=t!(chess_new_set) href=NEW_ADDRESS /> })}
            <p class="muted library-invitation">{if has_room { t!(chess_cycles_intro) } else { TooManySets.words() }}</p>
        })
    };
    view! { <Page title=t!(chess_mode_cycles) back="#/chess">{content}</Page> }
}

#[component]
fn SetCard(set: Set) -> impl IntoView {
    let (kind, count, finished) = (set.kind(), set.puzzles.len(), set.cycles.scores.len());
    let done = Memo::new(move |_| begun(kind).map(|run| run.marks.len()));
    let last = set.cycles.scores.last().map(cycle_score);
    let standing = move || match (done.get(), &last) {
        (Some(done), _) => t!(
            chess_cycle_under_way,
            number = finished + 1,
            done = done,
            count = count
        ),
        (None, Some(score)) => t!(chess_cycle_last, number = finished, score = score),
        (None, None) => t!(chess_cycle_none),
    };
    let fraction = Signal::derive(move || done.get().unwrap_or(0) as f64 / count.max(1) as f64);
    let title = collection_title(&set.collection, &set.title);
    let (about, label) = (set.words(), t!(chess_results_of, title = &title));
    view! {
        <li class="card library-card">
            <h3><a href=address(kind)>{title}</a></h3>
            <Button look=Look::Icon icon=Icon::CHART label href=results_address(kind) />
            <p class="muted">{about}</p>
            <small>{standing}</small>
            <Meter label=t!(chess_cycle_progress) fraction />
        </li>
    }
}

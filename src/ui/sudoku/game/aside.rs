//! What a wide screen has room for beside the board: the moves so far or, under a hint, its chain.

use leptos::prelude::*;
use wasm_split_helpers::wasm_split;

use super::Game;
use crate::{
    app::sudoku::board::Panel,
    common::time::format_duration,
    i18n::{Words, sudoku::variant_play},
    sudoku::{
        coach::Page,
        hint::ChainLink,
        play::{Entry, EntryKind, Session},
    },
    ui::{
        sudoku::{DRILLS_HREF, TECHNIQUES_HREF, level::meaning, techniques::due},
        widgets::{Button, Icon, Loaded, Look, Meter},
    },
};

const MOVES_LISTED: usize = 12;

#[wasm_split(pages, fallible)]
pub fn load_aside(game: Game) -> Loaded {
    Ok(Box::new(move || view! { <Aside game /> }.into_any()))
}

#[component]
fn Aside(game: Game) -> impl IntoView {
    // The panel reads out the latest link, and these led to it.
    let walked = game.select(|it| match it.panel()? {
        Panel::Hint(hint, page) => {
            let links = Page::links(hint).iter();
            let walked = links.take(page.saturating_sub(Page::PATTERN + 1));
            Some(walked.cloned().collect::<Vec<_>>()).filter(|it| !it.is_empty())
        }
        Panel::Mistakes(_) => None,
    });
    let content = move || match walked.get() {
        Some(links) => chain(&links),
        None => view! { <Standing game /><Moves game /> }.into_any(),
    };
    view! { <div class="sudoku-beside">{content}</div> }
}

fn chain(links: &[ChainLink]) -> AnyView {
    let row = |(index, link): (usize, &ChainLink)| {
        view! { <li><small>{(index + 1).to_string()}</small><span>{link.words()}</span></li> }
    };
    view! {
        <h2>{t!(sudoku_chain_so_far)}</h2>
        <ol>{links.iter().enumerate().rev().map(row).collect_view()}</ol>
    }
    .into_any()
}

#[component]
fn Standing(game: Game) -> impl IntoView {
    let asks = game.select(|it| Some((it.game()?.variant().cloned(), it.game()?.puzzle().level)));
    let asks = move || {
        asks.get().map(|(variant, level)| match variant {
            Some(variant) => variant_play::rules(&variant).into_iter().next(),
            None => Some(meaning(level)),
        })
    };
    let cells = game.select(|it| {
        let count = |game: &Session| (game.empty_cells(), 81 - game.puzzle().clue_count());
        it.game().map(count).unwrap_or_default()
    });
    let left = move || t!(sudoku_games_progress, count = cells.get().0);
    let fraction = Signal::derive(move || 1.0 - cells.get().0 as f64 / cells.get().1.max(1) as f64);
    let (label, href) = match untrack(due).len() {
        0 => (t!(sudoku_techniques), TECHNIQUES_HREF),
        count => (t!(sudoku_review, count = count), DRILLS_HREF),
    };
    view! {
        <div class="row">
            <h2>{left}</h2>
            <Button look=Look::Quiet icon=Icon::HINT label href />
        </div>
        <Meter label=t!(sudoku_cells_filled) fraction />
        <p class="muted">{asks}</p>
    }
}

#[component]
fn Moves(game: Game) -> impl IntoView {
    // A paused game shows no digits.
    let log = game.select(|it| Some(it.game().filter(|it| it.pause().is_none())?.log().clone()));
    let is_timed = game.select(|it| it.preferences().show_timer);
    let lines = move || {
        let entries = log.get()?.entries();
        let lines: Vec<_> = (entries
            .iter()
            .rev()
            .filter_map(|it| line(it, is_timed.get())))
        .take(MOVES_LISTED)
        .collect();
        Some(match lines.is_empty() {
            true => view! { <p class="muted">{t!(sudoku_no_moves)}</p> }.into_any(),
            false => view! { <ol>{lines}</ol> }.into_any(),
        })
    };
    view! { <h3>{t!(sudoku_latest_moves)}</h3> {lines} }
}

/// It tells nothing that the board has kept back: no wrong digit, and no hint's technique.
fn line(entry: &Entry, is_timed: bool) -> Option<AnyView> {
    let text = match entry.kind {
        EntryKind::Put(it) => t!(
            sudoku_replay_put,
            digit = it.digit.to_string(),
            cell = it.cell.to_string()
        ),
        EntryKind::Cleared(cell) => t!(sudoku_replay_cleared, cell = cell.to_string()),
        EntryKind::Hint(_) => t!(sudoku_hint),
        EntryKind::Check(count) => t!(sudoku_debrief_check, count = count),
        EntryKind::Stood(_) | EntryKind::Counted(_) => return None,
    };
    let time = format_duration(entry.millis);
    Some(
        view! { <li><small class="time" hidden=!is_timed>{time}</small><span>{text}</span></li> }
            .into_any(),
    )
}

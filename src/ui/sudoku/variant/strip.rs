//! The line over a variant's board: its rules, the selection's sum, and a cage's combinations.

use leptos::prelude::*;
use wasm_split_helpers::wasm_split;

use super::about::About;
use crate::{
    app::sudoku::board::{GameBoard, Intent, Mode},
    i18n::sudoku::variants::combination,
    sudoku::play::{Action, Combination, Session},
    ui::{
        runner::Runner,
        widgets::{Button, Dialog, Icon, Loaded, Look, focus_heading},
    },
};

const RULES: Icon = Icon("M6 3.5h12v17H6zM9.5 8h5M9.5 12h5M9.5 16h3");

#[wasm_split(pages, fallible)]
pub fn load_strip(game: Runner<GameBoard>) -> Loaded {
    Ok(Box::new(move || view! { <Strip game /> }.into_any()))
}

fn in_play(board: &GameBoard) -> Option<&Session> {
    (board.game()).filter(|it| it.pause().is_none() && !it.is_completed())
}

#[component]
fn Strip(game: Runner<GameBoard>) -> impl IntoView {
    let variant = game.select(|it| it.game()?.variant().cloned());
    let can_finish = game.select(|it| in_play(it).is_some_and(Session::awaits_finish));
    // The status line has something more urgent to say.
    let is_wanted = game.select(|it| {
        it.game().is_some_and(Session::is_full_but_wrong) || !Mode::LAYERS.contains(&it.mode())
    });
    let cage = game.select(|it| in_play(it)?.selected_cage());
    let sum = game.select(|it| in_play(it)?.selection_sum());
    let summary = Memo::new(move |_| match (sum.get(), cage.get()) {
        _ if can_finish.get() => None,
        (Some(sum), None) if sum.open > 0 => {
            Some(t!(sudoku_sum_so_far, sum = sum.known, count = sum.open))
        }
        (Some(sum), _) if sum.open == 0 => Some(t!(sudoku_sum, sum = sum.known)),
        (_, cage) => cage.map(|it| t!(sudoku_cage_summary, sum = it.sum, count = it.size)),
    });
    let options = move || cage.get().map(|it| it.combinations).unwrap_or_default();
    let has_none = move || {
        cage.read()
            .as_ref()
            .is_some_and(|it| it.combinations.is_empty())
    };
    let chip = move |(it, _): (Combination, bool)| {
        let digits: String = it.digits.iter().map(|digit| digit.to_char()).collect();
        view! {
            <button type="button" aria-label=t!(sudoku_strike_combination, digits = combination(it.digits))
                aria-pressed=move || options().contains(&(it, true)).to_string()
                on:click=move |_| game.send(Intent::Act(Action::StrikeCombination(it)))
            >
                <span>{digits}</span>
            </button>
        }
    };
    let finish = move || {
        game.send(Intent::Act(Action::Finish));
        focus_heading();
    };
    let open = RwSignal::new(false);
    let about = move || variant.get().map(|variant| view! { <About variant /> });
    view! {
        <div class="sudoku-strip" class:busy=move || (summary.read().is_some() || can_finish.get()) && !is_wanted.get()>
            <Button look=Look::Icon icon=RULES label=t!(sudoku_rules) on_press=move || open.set(true) />
            <strong role="status">{summary}</strong>
            <small class="idle">{t!(sudoku_strip_idle)}</small>
            <div class="sudoku-combinations" role="group" aria-label=t!(sudoku_combinations) hidden=move || cage.read().is_none()>
                <For each=options key=|it| (it.0.cage, it.0.digits.bits()) children=chip />
                <small hidden=move || !has_none()>{t!(sudoku_no_combination)}</small>
            </div>
            {move || can_finish.get().then(|| view! { <Button look=Look::Primary label=t!(sudoku_finish) on_press=finish /> })}
            <Dialog open title=t!(sudoku_rules)>{about}</Dialog>
        </div>
        <div class="sudoku-printed">{about}</div>
    }
}

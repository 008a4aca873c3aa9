//! The buttons under the board, and the card for a finished collection.

use leptos::prelude::*;

use super::Screen;
use crate::{
    chess::{
        library::query::Filter,
        play::{Action, Session},
    },
    ui::{
        chess::{mode::Mode, solved_count},
        widgets::{Button, Icon, Look, ResultCard, live},
    },
};

const PREVIOUS: Icon = Icon("M6 5.5v13M18.5 5.5L9.5 12l9 6.5z");
const NEXT: Icon = Icon("M18 5.5v13M5.5 5.5l9 6.5-9 6.5z");
const FLIP: Icon = Icon("M8 19V5M4.5 8.5L8 5l3.5 3.5M16 5v14M12.5 15.5L16 19l3.5-3.5");

fn tool(
    screen: Screen,
    icon: Icon,
    label: &'static str,
    enabled: fn(Screen) -> bool,
    press: fn(Screen),
) -> AnyView {
    let disabled = Signal::derive(move || !enabled(screen));
    view! { <Button look=Look::Tool icon label disabled on_press=move || press(screen) /> }
        .into_any()
}

pub fn toolbar(screen: Screen) -> AnyView {
    let table = screen.table;
    let dealt = |screen: Screen| screen.table.read(|_| true);
    let finished = Memo::new(move |_| table.read(Session::is_finished));
    let middle = move || match finished.get() {
        false => vec![
            tool(screen, Icon::HINT, "Hint", dealt, |s| {
                s.table.act(Action::Hint)
            }),
            tool(screen, Icon::EYE, "Solution", dealt, |s| {
                s.table.act(Action::ShowSolution)
            }),
        ],
        true => vec![
            tool(
                screen,
                Icon::BACK,
                "Rewind",
                |s| s.table.read(Session::can_step_back),
                |s| s.table.act(Action::StepBack),
            ),
            tool(
                screen,
                Icon::FORWARD,
                "Forward",
                |s| s.table.read(Session::can_step_forward),
                |s| s.table.act(Action::StepForward),
            ),
        ],
    };
    let previous = matches!(table.mode(), Mode::Collection(_)).then(|| {
        tool(
            screen,
            PREVIOUS,
            "Previous",
            |s| s.table.has_previous(),
            |s| s.table.previous(),
        )
    });
    let next = (!matches!(table.mode(), Mode::Daily(_))).then(|| {
        tool(
            screen,
            NEXT,
            "Next",
            |s| s.table.has_next(),
            |s| s.table.next(),
        )
    });
    view! {
        <div class="toolbar chess-tools" class:onward=move || finished.get() && table.has_next()>
            {previous}
            {tool(screen, FLIP, "Flip", dealt, Screen::flip)}
            {live(middle)}
            {tool(screen, Icon::RETRY, "Retry", dealt, |s| s.table.retry())}
            {next}
        </div>
    }
    .into_any()
}

pub fn completion_card(screen: Screen) -> AnyView {
    let table = screen.table;
    let completed = Memo::new(move |_| table.completed.get());
    let card = move || {
        let place = table.place.get_untracked();
        let filtered = table.filter.get_untracked() != Filter::default()
            && solved_count(&place.collection_id) < place.count as usize;
        let (title, message) = match filtered {
            true => (
                "All solved",
                "You have solved every puzzle that matches the filter.".into(),
            ),
            false => (
                "Collection finished",
                format!(
                    "You have solved every puzzle in {}.",
                    place.collection_title
                ),
            ),
        };
        view! {
            <ResultCard title>
                <p>{message}</p>
                <div class="actions">
                    <Button label="Stay here" on_press=move || table.completed.set(false) />
                    <Button look=Look::Primary label="More puzzles" href="#/chess" />
                </div>
            </ResultCard>
        }
    };
    live(move || completed.get().then(card))
}

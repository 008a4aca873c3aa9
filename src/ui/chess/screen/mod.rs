//! The screen on which a puzzle is played, in any mode.

mod controls;
mod dialogs;
mod help;
mod keys;
mod panel;
mod typing;

use leptos::prelude::*;
use shakmaty::Color;

use super::{
    board::Board,
    documents::trainer,
    mode::{Halt, Mode, Request},
    search,
    table::Table,
};
use crate::{
    chess::play::Session,
    ui::{
        platform::{Task, rewrite},
        today::long_date,
        widgets::{Button, Empty, GameScreen, Icon, Look, Page, Problem, live, watch},
    },
};

/// The state of the view, which no save holds.
#[derive(Clone, Copy)]
struct Screen {
    table: Table,
    flipped: RwSignal<bool>,
    listing: RwSignal<bool>,
    entry: NodeRef<leptos::html::Input>,
}

impl Screen {
    fn flip(self) {
        self.flipped.update(|flipped| *flipped = !*flipped);
    }

    fn title(self) -> String {
        let collection = || self.table.place.read().collection_title.clone();
        let title = self
            .table
            .mode()
            .title()
            .map_or_else(collection, String::from);
        if title.is_empty() {
            "Chess Puzzles".into()
        } else {
            title
        }
    }

    fn back(self) -> &'static str {
        match self.table.mode() {
            Mode::Theme(_) => "#/chess/themes",
            _ => "#/chess",
        }
    }
}

pub fn puzzle_screen(mode: Mode, puzzle_id: Option<&str>) -> AnyView {
    if puzzle_id.is_some() {
        // The saved place takes over from here, so that a reload does not come back to this puzzle.
        rewrite(&format!("#/chess/{}", mode.route()));
    }
    let table = Table::new(mode);
    table.load(puzzle_id.map_or(Request::Resume, |id| Request::Puzzle(id.into())));
    let screen = Screen {
        table,
        flipped: RwSignal::default(),
        listing: RwSignal::default(),
        entry: NodeRef::new(),
    };
    let halt = Memo::new(move |_| table.halt.get());
    let content = move || {
        let halt = halt.get();
        untrack(|| halt.map_or_else(|| game(screen), |halt| halted(screen, halt)))
    };
    live(content)
}

fn halted(screen: Screen, halt: Halt) -> AnyView {
    let content = match halt {
        Halt::Empty { message, label, href } => {
            view! { <Empty icon=Icon::LIST message><Button look=Look::Primary label href /></Empty> }.into_any()
        }
        Halt::Failed(message) => {
            view! { <Problem message on_retry=move || screen.table.load(Request::Resume) /> }.into_any()
        }
        Halt::Finished | Halt::Edge => ().into_any(),
    };
    view! { <Page title=screen.title() back=screen.back()>{content}</Page> }.into_any()
}

fn game(screen: Screen) -> AnyView {
    keys::listen(screen);
    view! {
        <GameScreen
            title=move || screen.title()
            back=screen.back()
            actions=move || vec![dialogs::list(screen), help::help(), dialogs::about(screen)]
            status=move || status(screen.table)
            board=move || board(screen)
        >
            <div class="chess-controls">
                {panel::prompt(screen.table)}
                {panel::score_sheet(screen.table)}
                {typing::move_entry(screen)}
                {controls::toolbar(screen)}
            </div>
            {controls::completion_card(screen)}
        </GameScreen>
    }
    .into_any()
}

fn board(screen: Screen) -> AnyView {
    let table = screen.table;
    let scene = Memo::new(move |_| table.read(Session::scene));
    let black_plays = move || table.read(|session| session.puzzle().player().is_black());
    let bottom = Memo::new(move |_| Color::from_black(black_plays() != screen.flipped.get()));
    let dealt = Memo::new(move |_| table.deals.get() > 0);
    let warming = Task::new();
    watch(move || {
        if dealt.get() {
            warming.run(search::warm_up());
        }
    });
    let on_action = Callback::new(move |action| table.act(action));
    let board = move || match dealt.get() {
        true => view! { <Board scene bottom deal=table.deals on_action /> }.into_any(),
        false => view! { <div class="chess-board diagram" aria-busy="true" /> }.into_any(),
    };
    live(board)
}

/// The puzzle's title, and where the player stands.
fn status(table: Table) -> AnyView {
    let title = move || table.read(|session| session.puzzle().definition().title.clone());
    let standing = move || {
        let place = table.place.read();
        match table.mode() {
            _ if place.count == 0 => String::new(),
            Mode::Collection(_) => format!("{} of {}", place.index + 1, place.count),
            Mode::Rated => rating(table),
            Mode::Review { .. } => format!("{} due", super::trainer::due_count()),
            Mode::Theme(theme) => super::trainer::score_in_words(
                trainer().with_or_default(|record| record.theme_score(theme)),
            ),
            Mode::Daily(day) => long_date(day),
        }
    };
    view! { <p class="chess-status"><span>{live(title)}</span><strong>{live(standing)}</strong></p> }.into_any()
}

/// With the change that this puzzle made, once it has made one.
fn rating(table: Table) -> String {
    trainer().with_or_default(|record| {
        let rating = record.rating();
        let latest = record.tries().iter().rfind(|first| first.rated);
        match latest.is_some_and(|first| Some(&first.puzzle) == table.current().as_ref()) {
            true => format!("Your rating {rating} ({:+})", rating.change),
            false => format!("Your rating {rating}"),
        }
    })
}

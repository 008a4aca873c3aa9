//! Endless play: a choice of difficulty, and then one fresh level after another.

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    ENDLESS, LEVELS,
    chapters::look_for,
    play::{Arrival, NO_LEVEL, Play, difficulty_pips, on_arrival},
};
use crate::{
    jobs::{self, one_line::Generate},
    one_line::{
        Level,
        play::{Endless, words::counted},
    },
    ui::{
        platform::{Saved, Task, fresh_seed, now},
        widgets::{Button, Icon, Look, Page, live},
    },
};

pub const INFINITY: Icon =
    Icon("M12 12c-5-7.5-9.5-4-9.5 0s4.5 7.5 9.5 0 9.5-4 9.5 0-4.5 7.5-9.5 0z");

const DIFFICULTIES: [(&str, &str); 5] = [
    ("Gentle", "Most careful lines win."),
    ("Easy", "One wrong turn to spot."),
    ("Tricky", "Look before you draw."),
    ("Hard", "Plan the whole route."),
    ("Fiendish", "Hardly any line wins."),
];

/// How many seeds may fail in a row before the player is told.
const SEEDS: usize = 3;

fn saved() -> Saved<Endless> {
    Saved::open(Endless::KEY)
}

pub fn screen(path: &[&str]) -> Option<AnyView> {
    match path {
        [] => Some(choice()),
        [difficulty] => difficulty
            .parse()
            .ok()
            .filter(|n| (1..=5).contains(n))
            .map(run),
        _ => None,
    }
}

fn wins(difficulty: u8) -> String {
    counted(
        saved().with_or_default(|now| now.wins(difficulty)) as usize,
        "win",
    )
}

fn choice() -> AnyView {
    let row = |(&(name, promise), difficulty): (&(&'static str, &'static str), u8)| {
        view! {
            <a class="line-tier card" href=format!("{ENDLESS}/{difficulty}")>
                <h2>{name}</h2>
                {difficulty_pips(difficulty)}
                <span class="muted">{promise}</span>
                <span class="muted">{live(move || wins(difficulty))}</span>
            </a>
        }
    };
    view! {
        <Page title="Endless" back=LEVELS>
            <p>"Every level is made just for you, and proven to have a solution."</p>
            {DIFFICULTIES.iter().zip(1..).map(row).collect_view()}
        </Page>
    }
    .into_any()
}

/// Keeps one level in play and the next one ready.
#[derive(Clone, Copy)]
struct Supply {
    difficulty: u8,
    /// It stays on screen after it is won, when the saved level is already the next.
    shown: RwSignal<Arrival>,
    spare: StoredValue<Option<Arc<Level>>>,
    making: Task,
}

impl Supply {
    fn next(self) {
        self.shown.set(None);
        self.restock();
    }

    fn restock(self) {
        self.deal();
        if self.spare.read_value().is_none() && !untrack(|| self.making.is_running()) {
            self.making.run(async move {
                while self.spare.read_value().is_none() {
                    match generate(self.difficulty).await {
                        Ok(level) => self.spare.set_value(Some(Arc::new(level))),
                        Err(problem) => return self.offer(Some(Err(problem))),
                    }
                    self.deal();
                }
            });
        }
    }

    /// Moves the spare level into the save, and the saved one on screen, where there is room.
    fn deal(self) {
        let in_play = || saved().peek(|saved| saved?.level(self.difficulty));
        if in_play().is_none()
            && let Some(level) = self.spare.write_value().take()
        {
            saved().update_or_default(|saved| saved.begin(self.difficulty, level, now().wall));
        }
        self.offer(in_play().map(Ok));
    }

    /// A level on screen stays there until the player asks for the next.
    fn offer(self, arrival: Arrival) {
        if !matches!(*self.shown.read_untracked(), Some(Ok(_))) {
            self.shown.set(arrival);
        }
    }
}

async fn generate(difficulty: u8) -> Result<Level, String> {
    for _ in 0..SEEDS {
        let seed = fresh_seed();
        let reply = jobs::run(Generate { difficulty, seed }).await;
        if let Some(level) = reply.map_err(|error| error.to_string())? {
            return Ok(level);
        }
    }
    Err(NO_LEVEL.into())
}

fn run(difficulty: u8) -> AnyView {
    let supply = Supply {
        difficulty,
        shown: RwSignal::new(None),
        spare: StoredValue::new(None),
        making: Task::new(),
    };
    supply.restock();
    let next = Callback::new(move |()| supply.next());
    live(move || {
        let play = |level| playing(level, supply, next);
        on_arrival(supply.shown.get(), "Endless".into(), ENDLESS, next, &play)
    })
}

fn playing(level: Arc<Level>, supply: Supply, next: Callback<()>) -> AnyView {
    let (difficulty, won) = (supply.difficulty, level.clone());
    let on_won = move || {
        saved().update_or_default(|saved| saved.record_win(difficulty, &won, now().wall));
        supply.restock();
    };
    let on_skip = move || {
        saved().update_or_default(|saved| saved.skip(difficulty, now().wall));
        supply.next();
    };
    let actions = move || {
        view! {
            <Button look=Look::Primary label="Next level" on_press=next />
            <Button label=move || wins(difficulty) href=ENDLESS />
        }
    };
    view! { <Play look=look_for(&level) level back=ENDLESS on_won on_skip actions /> }.into_any()
}

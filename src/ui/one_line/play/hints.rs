//! Asks the worker for hints, and keeps the one that is on the board.

use leptos::prelude::*;

use super::session::Session;
use crate::{
    jobs::{self, one_line::FindHints},
    one_line::{
        Level,
        play::{Action, Hint, HintStage, Phase},
    },
    ui::{
        platform::Task,
        widgets::{announce, warn},
    },
};

#[derive(Clone, Copy)]
pub struct Hinter {
    session: Session,
    task: Task,
    pub shown: RwSignal<Option<Hint>>,
    pub used: StoredValue<usize>,
}

impl Hinter {
    pub fn new(session: Session) -> Self {
        Self {
            session,
            task: Task::new(),
            shown: RwSignal::new(None),
            used: StoredValue::new(0),
        }
    }

    /// What pressing the button will do. Reactive.
    pub fn label(self) -> &'static str {
        self.session.outlook.track();
        match self.next_stage() {
            _ if self.task.is_running() => "Thinking…",
            Some(HintStage::Start) => "Hint",
            Some(HintStage::Route) => "Next hint",
            Some(HintStage::WholeLine) => "Show line",
            None => "Hide hint",
        }
    }

    pub fn ask(self) {
        if untrack(|| self.task.is_running()) {
            return;
        }
        let Some(stage) = untrack(|| self.next_stage()) else {
            self.session.remark.set(None);
            return self.shown.set(None);
        };
        let last_try = self.session.read(|game| game.last_try().to_vec());
        let level = Level::clone(&self.session.level());
        let job = FindHints {
            level,
            last_try: last_try.clone(),
        };
        self.task.run(async move {
            match jobs::run(job).await {
                Ok(Some(hints)) => self.show(Hint::new(stage, hints, last_try)),
                Ok(None) => self
                    .session
                    .say("There is no hint: no winning line was found for this level."),
                Err(error) => warn(error.to_string()),
            }
        });
    }

    fn next_stage(self) -> Option<HintStage> {
        self.session
            .read(|game| HintStage::after(self.shown.read().as_ref(), game))
    }

    fn show(self, hint: Hint) {
        let session = self.session;
        if session.read(|game| hint.is_stale(game)) {
            return;
        }
        // A lost line would only clutter the winning one, unless it can still be stepped back.
        let outlook = session.outlook.get_untracked();
        let is_lost = matches!(outlook.phase, Phase::Over(_)) && !outlook.is_won();
        if hint.stage == HintStage::WholeLine && is_lost && !outlook.can_step_back {
            session.act(Action::Restart);
        }
        // The keyboard's pen goes to the start, so that the directions can be followed from there.
        if hint.stage != HintStage::Route || outlook.phase == Phase::Ready {
            hint.route
                .first()
                .inspect(|&&start| session.act(Action::Aim(start)));
        }
        session.remark.set(Some(hint.advice.into()));
        announce(session.read(|game| hint.spoken(game)));
        *self.used.write_value() += 1;
        self.shown.set(Some(hint));
    }
}

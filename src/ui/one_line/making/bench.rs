//! The editing session. It lasts for the visit, so a play-test keeps the undo history.

use leptos::prelude::*;

use super::{EDITOR, shelf};
use crate::{
    jobs::{self, one_line::Judge},
    one_line::{
        Level, Puzzle,
        making::{Action, Draft, Editor, Event, SavedDraft, Status, Tone},
    },
    ui::{
        platform::{Saved, Task, lasting_signal, navigate, now, sleep},
        widgets::{notify, warn, watch},
    },
};

/// Lets a run of key presses finish before the solver starts.
const SETTLE_MILLIS: u32 = 120;

#[derive(Clone, Copy)]
pub struct Bench {
    pub editor: RwSignal<Editor>,
    /// The latest verdict. While `is_judging`, it is about an earlier board.
    pub status: RwSignal<Status>,
    pub is_judging: RwSignal<bool>,
    /// A draft that would replace unsaved work, until the player decides.
    pub offered: RwSignal<Option<Draft>>,
}

pub fn bench() -> Bench {
    thread_local! {
        static BENCH: Bench = Bench {
            editor: lasting_signal(Editor::new(stored_draft().unwrap_or_else(blank))),
            status: lasting_signal(Status::default()),
            is_judging: lasting_signal(false),
            offered: lasting_signal(None),
        };
    }
    BENCH.with(|bench| *bench)
}

pub fn blank() -> Draft {
    Draft::blank(now().wall)
}

fn saved() -> Saved<SavedDraft> {
    Saved::open(SavedDraft::KEY)
}

fn stored_draft() -> Option<Draft> {
    saved().peek(|saved| saved?.draft().cloned())
}

pub fn act(action: Action) {
    let editor = bench().editor;
    let event = editor.write().apply(action);
    match event {
        Some(Event::Changed) => {
            let draft = editor.read_untracked().draft().clone();
            saved().update_or_default(|saved| saved.set(draft, now().wall));
        }
        Some(Event::Refused(refusal)) => notify(refusal.to_string()),
        None => {}
    }
}

pub async fn judge(puzzle: Puzzle) -> Status {
    match Level::try_from(puzzle) {
        Err(error) => error.into(),
        Ok(level) => match jobs::run(Judge { level }).await {
            Ok(verdict) => verdict.into(),
            Err(error) => Status::new(Tone::Caution, "Unknown", &error.to_string()),
        },
    }
}

impl Bench {
    /// Keeps the draft and its verdict current, for as long as the calling screen is open.
    pub fn attend(self) {
        self.catch_up();
        watch(move || {
            saved().with(|_| ());
            self.catch_up();
        });
        let board = Memo::new(move |_| Puzzle {
            name: "Draft".into(),
            ..self.editor.read().draft().puzzle.clone()
        });
        let judging = Task::new();
        watch(move || {
            let puzzle = board.get();
            self.is_judging.set(true);
            judging.run(async move {
                sleep(SETTLE_MILLIS).await;
                self.status.set(judge(puzzle).await);
                self.is_judging.set(false);
            });
        });
    }

    /// Takes up what another tab, a restore or a reset has done to the stored draft.
    fn catch_up(self) {
        let ours = self.editor.read_untracked().draft().clone();
        match stored_draft() {
            Some(stored) if stored != ours => _ = self.editor.write().apply(Action::Open(stored)),
            None if !ours.puzzle.elements.is_empty() => self.editor.set(Editor::new(blank())),
            _ => {}
        }
    }

    /// Opens the editor on `draft`, or on the question of what to do with unsaved work.
    pub fn offer(self, draft: Draft) {
        self.catch_up();
        if shelf()
            .peek_or_default()
            .lacks(self.editor.read_untracked().draft())
        {
            self.offered.set(Some(draft));
        } else {
            act(Action::Open(draft));
        }
        navigate(EDITOR);
    }

    /// The draft as a level with the solver's difficulty, or what is wrong with it.
    pub fn level(self) -> Result<Level, String> {
        let mut puzzle = self.editor.read().draft().puzzle.clone();
        let measured = self
            .status
            .read()
            .difficulty
            .filter(|_| !self.is_judging.get());
        puzzle.difficulty = measured.unwrap_or(puzzle.difficulty);
        Level::try_from(puzzle).map_err(|error| Status::from(error).detail)
    }

    /// Saves the draft in My levels, and says whether it is there.
    pub fn save(self) -> bool {
        let key = self.editor.read_untracked().draft().key;
        let outcome = untrack(|| self.level()).and_then(|level| {
            let stored = shelf().update_or_default(|shelf| shelf.save(key, level, now().wall));
            stored.map_err(|full| full.to_string())
        });
        match &outcome {
            Ok(()) => report_shelved("Saved in My levels."),
            Err(cause) => warn(format!("The level was not saved. {cause}")),
        }
        outcome.is_ok()
    }
}

/// Confirms a change to My levels, but only if it reached storage.
pub fn report_shelved(confirmation: &str) {
    if shelf().is_stored() {
        notify(confirmation);
    } else {
        warn(
            "My levels could not be stored, so this lasts only until you leave. Export to keep it.",
        );
    }
}

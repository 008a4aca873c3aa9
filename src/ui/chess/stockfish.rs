//! Stockfish in the browser: its download, and the one worker that every screen shares.

use std::cell::RefCell;

use leptos::prelude::*;

use crate::{
    app::{
        failure::{EngineFailure, WorkerFailure},
        packs::{Access, Intent, PackId, Status},
    },
    chess::uci::{Answer, Heard, Question, Uci},
    i18n::Words,
    platform::{Task, text_worker::TextWorker, with_app_owner},
    ui::{
        packs::{packs, size_in_words},
        widgets::{Button, Icon, Look, Problem},
    },
};

const PACK: PackId = PackId::ChessEngine;
const TRIES: u32 = 3;
/// Where the browser keeps no files, this includes the download.
const START_MILLIS: u32 = 60_000;
/// After such a silence it is asked whether it is alive, and after another it has hung.
const SILENCE_MILLIS: u32 = 5000;
/// It is then ended, which frees its memory.
const IDLE_MILLIS: u32 = 10_000;

thread_local! {
    static IDLE: RefCell<Option<Stockfish>> = const { RefCell::new(None) };
    static RELEASE: Task = with_app_owner(Task::new);
}

struct Stockfish {
    worker: TextWorker,
    uci: Uci,
    has_greeted: bool,
    /// Still true of a search that was given up, until the engine has said that it stopped.
    is_searching: bool,
}

impl Stockfish {
    fn start() -> Option<Self> {
        let worker = TextWorker::start(&packs().peek(|packs| packs.path(PACK, ".js"))?)?;
        worker.send(Uci::GREETING);
        Some(Self {
            worker,
            uci: Uci::default(),
            has_greeted: false,
            is_searching: false,
        })
    }

    async fn search(
        &mut self,
        question: &Question,
        on_variation: &impl Fn(&Answer, usize),
    ) -> Result<Answer, WorkerFailure> {
        while !self.has_greeted {
            let line = self.worker.receive(START_MILLIS).await;
            self.has_greeted = line.or(Err(WorkerFailure::NotLoaded))? == Uci::GREETED;
        }
        while self.is_searching {
            // A stop that comes before the search has begun is lost.
            self.worker.send(Uci::STOP);
            self.is_searching = Answer::default().hear(self.line().await?) != Heard::End;
        }
        self.worker.send(&self.uci.ask(question));
        self.is_searching = true;
        let mut answer = Answer::to(question);
        while self.is_searching {
            match answer.hear(self.line().await?) {
                Heard::Variation(rank) => on_variation(&answer, rank),
                Heard::End => self.is_searching = false,
                Heard::Other => {}
            }
        }
        Ok(answer)
    }

    async fn line(&mut self) -> Result<String, WorkerFailure> {
        match self.worker.receive(SILENCE_MILLIS).await {
            Err(WorkerFailure::TookTooLong) => {
                self.worker.send(Uci::PING);
                self.worker.receive(SILENCE_MILLIS).await
            }
            line => line,
        }
    }
}

/// Gives the engine back when its search ends or is dropped.
struct Loan(Option<Stockfish>);

impl Drop for Loan {
    fn drop(&mut self) {
        if let Some(engine) = self.0.take() {
            if engine.is_searching {
                engine.worker.send(Uci::STOP);
            }
            IDLE.set(Some(engine));
            RELEASE.with(|task| task.after(IDLE_MILLIS, || IDLE.set(None)));
        }
    }
}

/// Dropping the future stops the search. After a crash or a hang, a new engine searches again.
pub async fn search(
    question: Question,
    on_variation: impl Fn(&Answer, usize),
) -> Result<Answer, EngineFailure> {
    let mut failure = WorkerFailure::NotLoaded;
    for _ in 0..TRIES {
        let mut loan = Loan(IDLE.take().or_else(Stockfish::start));
        if let Some(engine) = &mut loan.0 {
            match engine.search(&question, &on_variation).await {
                Ok(answer) => return Ok(answer),
                Err(cause) => (failure, loan.0) = (cause, None),
            }
        }
    }
    Err(EngineFailure(failure))
}

pub fn access() -> Memo<Access> {
    if packs().peek(|packs| packs.access(PACK)) == Access::Unknown {
        packs().send(Intent::Check);
    }
    packs().select(|packs| packs.access(PACK))
}

pub fn download() {
    packs().send(Intent::Download(PACK));
}

/// Stands in for what needs the engine, until that is there.
#[component]
pub fn EngineDownload() -> impl IntoView {
    let access = access();
    let content = move || match access.get() {
        Access::Unknown | Access::Ready => None,
        Access::NotAskedFor(bytes) => {
            let label = t!(engine_download, size = size_in_words(bytes));
            Some(
                view! { <Button look=Look::Primary icon=Icon::DOWNLOAD label on_press=download /> }
                    .into_any(),
            )
        }
        Access::Downloading(bytes) => {
            let text = t!(engine_downloading, size = size_in_words(bytes));
            Some(view! { <p class="muted" role="status">{text}</p> }.into_any())
        }
        Access::Failed(error) => {
            let message = Status::Failed(error).words();
            Some(view! { <Problem message on_retry=download /> }.into_any())
        }
    };
    view! { <div class="engine-download">{content}</div> }
}

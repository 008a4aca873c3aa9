//! Waits out whatever a session is waiting for: a pause, or the search in the worker.

use crate::{
    app::failure::Never,
    chess::{
        fen,
        notation::uci,
        play::{Action, Pending},
        verdict::Proof,
    },
    i18n::Words,
    jobs::{
        self, JobError,
        chess_engine::{ProveMate, Reply, WhyNot},
    },
    ui::platform::sleep,
};

/// The action that ends the wait. A search that fails has found nothing, and says why.
pub async fn resolve(pending: Pending) -> Action {
    let found = match pending {
        Pending::Pause { millis } => {
            sleep(millis).await;
            return Action::Continue;
        }
        Pending::MateProof {
            position,
            m,
            moves_left,
        } => {
            let moves_left = u8::try_from(moves_left).unwrap_or(u8::MAX);
            let proof = jobs::run(ProveMate {
                fen: fen::write(&position),
                played: uci(m),
                moves_left,
            })
            .await;
            proof.map(|proof| match proof {
                Proof::Mate(moves) => Some((moves, String::new())),
                _ => None,
            })
        }
        Pending::Refutation {
            position,
            wrong,
            solution,
        } => {
            let solution = solution.into_iter().map(uci).collect();
            let refutation = jobs::run(WhyNot {
                fen: fen::write(&position),
                wrong: uci(wrong),
                solution,
            })
            .await;
            refutation.map(|found| found.map(|found| (found.line, found.comment.words())))
        }
        Pending::Answer { position } => {
            let answer = jobs::run(Reply {
                fen: fen::write(&position),
            })
            .await;
            answer.map(|found| found.map(|found| (found.line, found.comment.words())))
        }
    };
    let explain = |error: JobError<Never>| Some((Vec::new(), error.words()));
    let (moves, comment) = found.unwrap_or_else(explain).unwrap_or_default();
    Action::Searched { moves, comment }
}

/// Starts the worker with a question that takes no thought, so that the first real one is quick.
pub async fn warm_up() {
    drop(jobs::run(Reply { fen: String::new() }).await);
}

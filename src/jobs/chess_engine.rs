//! The chess search's work for the worker. Positions are FEN, and moves are by their squares.

use serde::{Deserialize, Serialize};

use super::{Job, Lane};
use crate::{
    app::failure::Never,
    chess::verdict::{Explanation, Proof},
};

/// Explains why a move fails.
#[derive(Serialize, Deserialize)]
pub struct WhyNot {
    /// The position before the wrong move.
    pub fen: String,
    pub wrong: String,
    /// How the puzzle goes on from `fen`.
    pub solution: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct ProveMate {
    /// The position before `played`.
    pub fen: String,
    pub played: String,
    /// The player's moves that the mate may take, `played` included.
    pub moves_left: u8,
}

/// Takes the engine's turn in free play.
#[derive(Serialize, Deserialize)]
pub struct Reply {
    pub fen: String,
}

impl Job for WhyNot {
    const NAME: &'static str = "chess/why-not";
    const LANE: Lane = Lane::Foreground;
    /// Nothing if the position or the moves make no sense.
    type Reply = Option<Explanation>;
    type Error = Never;
}

impl Job for ProveMate {
    const NAME: &'static str = "chess/prove-mate";
    const LANE: Lane = Lane::Foreground;
    type Reply = Proof;
    type Error = Never;
}

impl Job for Reply {
    const NAME: &'static str = "chess/reply";
    const LANE: Lane = Lane::Foreground;
    /// Nothing if the position makes no sense.
    type Reply = Option<Explanation>;
    type Error = Never;
}

#[cfg(feature = "worker")]
pub(super) use run::register;

#[cfg(feature = "worker")]
mod run {
    use super::{Explanation, Never, Proof, ProveMate, Reply, WhyNot};
    use crate::chess::engine::{explain, mate};
    use crate::chess::{fen, notation};
    use crate::jobs::{Context, Registry, Run};

    /// Half of the 500 ms in which the player has an answer. The rest is for starting the worker.
    const THINKING_MILLIS: f64 = 250.0;
    /// Only long mates need this much. After it, the player may try again at no cost.
    const PROVING_MILLIS: f64 = 3000.0;

    pub fn register(registry: &mut Registry) {
        registry.add::<WhyNot>();
        registry.add::<ProveMate>();
        registry.add::<Reply>();
    }

    fn for_millis(context: &Context, millis: f64) -> impl Fn(u64) -> bool {
        let deadline = context.millis() + millis;
        move |_| context.millis() < deadline
    }

    impl Run for WhyNot {
        async fn run(self, context: &Context) -> Result<Option<Explanation>, Never> {
            Ok(fen::parse(&self.fen).ok().and_then(|position| {
                let wrong = notation::parse_move(&position, &self.wrong).ok()?;
                let solution = notation::parse_line(&position, &self.solution).ok()?;
                let keep_going = for_millis(context, THINKING_MILLIS);
                Some(explain::why_not(&position, wrong, &solution, &keep_going))
            }))
        }
    }

    impl Run for ProveMate {
        async fn run(self, context: &Context) -> Result<Proof, Never> {
            let proof = fen::parse(&self.fen).ok().and_then(|position| {
                let played = notation::parse_move(&position, &self.played).ok()?;
                let keep_going = for_millis(context, PROVING_MILLIS);
                Some(mate::prove(&position, played, self.moves_left, &keep_going))
            });
            Ok(match proof {
                Some(Proof::Mate(line)) => {
                    Proof::Mate(line.into_iter().map(notation::uci).collect())
                }
                Some(Proof::NoMate) => Proof::NoMate,
                Some(Proof::Unknown) | None => Proof::Unknown,
            })
        }
    }

    impl Run for Reply {
        async fn run(self, context: &Context) -> Result<Option<Explanation>, Never> {
            let keep_going = for_millis(context, THINKING_MILLIS);
            let position = fen::parse(&self.fen).ok();
            Ok(position.map(|position| explain::answer(&position, &keep_going)))
        }
    }
}

//! Starts a game whose puzzle needs a given technique.

use super::{
    BOARD_HREF,
    board::{self, Failure},
    games,
};
use crate::{
    app::flow::{Context, Effect, Flow},
    sudoku::{
        Technique,
        play::{Origin, Playable},
    },
};

#[derive(Default)]
pub struct PuzzleNeeding {
    pub is_waiting: bool,
}

#[allow(clippy::large_enum_variant, reason = "an intent is never stored")]
pub enum Intent {
    Play(Technique),
    Found(Result<Option<Playable>, Failure>),
}

#[derive(Debug, PartialEq)]
pub enum Message {
    NoPuzzle,
    Board(board::Message),
}

impl Flow for PuzzleNeeding {
    type Intent = Intent;
    /// With a seed.
    type Request = (Technique, u64);
    type Task = ();
    type Message = Message;

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Vec<Effect<Self>> {
        self.is_waiting = matches!(intent, Intent::Play(_));
        match intent {
            Intent::Play(technique) => vec![Effect::Ask((), (technique, cx.seed))],
            Intent::Found(Ok(Some(puzzle))) => {
                let origin = Origin {
                    generated: true,
                    ..Origin::default()
                };
                let mut effects = vec![Effect::Navigate(BOARD_HREF.into())];
                if games::open(cx, puzzle, origin) {
                    effects.push(Effect::Notify(Message::Board(board::Message::SetAside)));
                }
                effects
            }
            Intent::Found(Ok(None)) => vec![Effect::Warn(Message::NoPuzzle)],
            Intent::Found(Err(failure)) => {
                vec![Effect::Warn(Message::Board(board::Message::Failed(
                    failure,
                )))]
            }
        }
    }
}

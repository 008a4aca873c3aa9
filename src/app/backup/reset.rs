//! Erasing one game's data.

use super::{Access, Failure, Holdings, SaveName, Survey, catalog};
use crate::{
    app::{
        daily::Game,
        flow::{Context, Effect, Flow},
    },
    common::database::Write,
};

#[derive(Default)]
pub struct Reset {
    game: Option<Game>,
    access: Option<Access>,
}

pub enum Intent {
    Confirm(Game),
    Locked(Result<Access, Failure>),
    Erased(Result<(), Failure>),
}

pub enum Request {
    Lock,
    Erase(Write),
}

#[derive(Debug, PartialEq)]
pub enum Message {
    Done(Game),
    /// What the game has in the database is still there.
    Partial(Game, Failure),
    NotDone(Game, Failure),
}

impl Reset {
    pub fn is_busy(&self) -> bool {
        self.game.is_some()
    }
}

impl Flow for Reset {
    type Intent = Intent;
    type Request = Request;
    type Task = ();
    type Message = Message;

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Vec<Effect<Self>> {
        let effect = match (self.game, intent) {
            // It has nothing in the database, and so need not wait for that.
            (None, Intent::Confirm(Game::OneLine)) => erase_saves(Game::OneLine, None, Ok(()), cx),
            (None, Intent::Confirm(game)) => {
                self.game = Some(game);
                return vec![Effect::Ask((), Request::Lock)];
            }
            (Some(game), Intent::Locked(Ok(access))) => {
                self.access = Some(access);
                let entries = Write::DeletePrefix(format!("{}/", game.slug()));
                return vec![Effect::Ask((), Request::Erase(entries))];
            }
            (Some(game), Intent::Locked(Err(cause))) => Effect::Warn(Message::NotDone(game, cause)),
            (Some(game), Intent::Erased(erased)) => {
                erase_saves(game, self.access.as_ref().map(|it| &it.survey), erased, cx)
            }
            _ => return Vec::new(),
        };
        *self = Self::default();
        vec![effect]
    }
}

fn erase_saves(
    game: Game,
    survey: Option<&Survey>,
    database: Result<(), Failure>,
    cx: &mut Context,
) -> Effect<Reset> {
    let nothing = Survey {
        bundled_ids: Vec::new(),
        holdings: Ok(Holdings::default()),
    };
    let (ours, _) = catalog::partition(cx.saves, survey.unwrap_or(&nothing));
    let is_of_game =
        |key: &String| catalog::document_at(key).and_then(SaveName::game) == Some(game);
    for key in ours.into_keys().filter(is_of_game) {
        cx.saves.remove(&key);
    }
    cx.saves.start_generation(&cx.seed.to_string());
    cx.saves.tell_every_flow();
    match database {
        Ok(()) => Effect::Notify(Message::Done(game)),
        Err(cause) => Effect::Warn(Message::Partial(game, cause)),
    }
}

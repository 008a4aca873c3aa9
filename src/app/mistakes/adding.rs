//! Adding a file of games: choosing it, saying who the player is, and what came of that.

use crate::{
    app::{
        failure::Never,
        flow::{Context, Effect, Flow},
    },
    chess::mistakes::{GamesError, Intake, Players, Who},
};

#[derive(Default)]
pub struct Adding {
    pub stage: Stage,
    /// `None` until the player has chosen, where the file leaves it open.
    pub who: Option<Who>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Stage {
    #[default]
    Choosing,
    /// Choosing again.
    Refused(GamesError),
    Reading,
    Confirming(Players),
    Done(Intake),
}

pub enum Intent {
    /// The page holds the file itself.
    Choose,
    Surveyed(Result<Players, GamesError>),
    Pick(Who),
    Confirm,
    Added(Result<Intake, GamesError>),
    StartOver,
}

#[derive(Debug, PartialEq)]
pub enum Request {
    FindPlayers,
    Add(Who),
}

impl Flow for Adding {
    type Intent = Intent;
    type Request = Request;
    type Task = ();
    type Message = Never;

    fn handle(&mut self, intent: Intent, _: &mut Context) -> Vec<Effect<Self>> {
        match (intent, &self.stage, &self.who) {
            (Intent::Choose, ..) => {
                self.stage = Stage::Reading;
                return vec![Effect::Ask((), Request::FindPlayers)];
            }
            (Intent::Surveyed(Ok(players)), ..) => {
                self.who = players.likeliest();
                self.stage = Stage::Confirming(players);
            }
            (Intent::Pick(who), ..) => self.who = Some(who),
            (Intent::Confirm, Stage::Confirming(_), Some(who)) => {
                let request = Request::Add(who.clone());
                self.stage = Stage::Reading;
                return vec![Effect::Ask((), request)];
            }
            (Intent::Confirm, ..) => {}
            (Intent::Added(Ok(intake)), ..) => self.stage = Stage::Done(intake),
            (Intent::Surveyed(Err(error)) | Intent::Added(Err(error)), ..) => {
                self.stage = Stage::Refused(error);
            }
            (Intent::StartOver, ..) => {
                *self = Self::default();
                return vec![Effect::Cancel(())];
            }
        }
        Vec::new()
    }
}

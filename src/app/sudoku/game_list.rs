//! The list of games in progress.

use std::sync::Arc;

use super::{BOARD_HREF, games};
use crate::{
    app::{
        failure::Never,
        flow::{Context, Effect, Flow},
    },
    common::daily::Day,
    sudoku::{Grid, Level, play::Session, variant::Variant},
};

#[derive(Default)]
pub struct GameList {
    pub games: Vec<Listed>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    pub id: String,
    pub clues: Grid,
    pub digits: Grid,
    pub variant: Option<Arc<Variant>>,
    pub level: Level,
    pub daily: Option<Day>,
    pub millis: u64,
    pub empty_cells: usize,
    pub is_on_board: bool,
}

pub enum Intent {
    Refresh,
    Continue(String),
    GiveUp(String),
}

impl Flow for GameList {
    type Intent = Intent;
    type Request = Never;
    type Task = ();
    type Message = Never;

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Vec<Effect<Self>> {
        match intent {
            Intent::Refresh => games::keep_displaced(cx),
            Intent::Continue(id) => {
                // Another tab may have ended it.
                if let Some(game) = games::find(cx, &|game| game.id() == id) {
                    games::put_on_board(cx, game);
                    return vec![Effect::Navigate(BOARD_HREF.into())];
                }
            }
            Intent::GiveUp(id) => games::give_up(cx, &id),
        }
        let on_board = games::current(cx.saves);
        let listed = |game: &Session| Listed {
            id: game.id().into(),
            clues: game.puzzle().clues,
            digits: *game.board(),
            variant: game.variant().cloned(),
            level: game.puzzle().level,
            daily: game.origin().daily,
            millis: game.elapsed(cx.now),
            empty_cells: game.empty_cells(),
            is_on_board: on_board.as_ref().is_some_and(|it| it.id() == game.id()),
        };
        self.games = games::in_progress(cx.saves).iter().map(listed).collect();
        Vec::new()
    }

    fn on_saves_changed() -> Option<Intent> {
        Some(Intent::Refresh)
    }
}

//! Puzzles from the player's own games, and the analysis board.

mod analysis;
mod command;
mod examining;
mod finding;
#[path = "../support/forge.rs"]
mod forge;
mod games;
#[allow(dead_code)]
#[path = "../chess_library/memory.rs"]
mod memory;
mod oracle;
mod storing;
#[path = "../support/tab.rs"]
mod tab;

use triptych::{
    chess::{
        library::{ImportId, own::Edition},
        mistakes::{Games, Intake, PlayedGame, Who},
    },
    common::time::Timestamp,
};

const SAMPLE: &str = include_str!("../fixtures/chess/games/sample.pgn");

fn player() -> Who {
    Who::Name("Player".into())
}

fn read(file: impl AsRef<[u8]>, who: &Who) -> (Vec<PlayedGame>, Intake) {
    let (mut games, mut taken) = (Games::open(file.as_ref()).unwrap(), Vec::new());
    while let Some(game) = games.read().unwrap() {
        taken.extend(games.take(&game, who));
    }
    (taken, games.intake)
}

fn edition(number: u32) -> Edition {
    Edition {
        import: ImportId::new(Timestamp(number.into()), number),
        title: "Mine".into(),
        description: String::new(),
    }
}

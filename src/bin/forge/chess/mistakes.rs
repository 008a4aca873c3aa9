//! `forge chess mistakes`.

use std::{collections::HashSet, io::Write, path::PathBuf};

use anyhow::{Result, anyhow, ensure};
use triptych::{
    chess::{
        PuzzleCollection, PuzzleDefinition,
        library::{export, query::ExportFormat},
        mistakes::{self, Games, GamesError, Intake, Names, PlayedGame, Players, Who, limits},
    },
    i18n::Words,
    t,
};

use super::content::uci::EngineOption;
use crate::io;

#[derive(clap::Args)]
pub struct Arguments {
    /// Games in PGN, plain or packed as .zst
    file: PathBuf,
    /// Whose mistakes to find [default: the name that most games share]
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Take this side in every game, whoever played it
    #[arg(long, conflicts_with = "player")]
    side: Option<Side>,
    /// Examine only this many of the newest games
    #[arg(long, value_name = "COUNT", value_parser = clap::value_parser!(u32).range(1..))]
    limit: Option<u32>,
    #[command(flatten)]
    engine: EngineOption,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Side {
    White,
    Black,
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        let file = io::read(&self.file, limits::FILE_BYTES)?;
        let refusal =
            |error: GamesError| anyhow!("cannot read {}: {}", self.file.display(), error.words());
        let players = players(&file).map_err(refusal)?;
        let who = self.who(&players)?;
        let (mut games, intake) = games(&file, &who).map_err(refusal)?;
        for problem in &intake.problems {
            eprintln!("{}", problem.words());
        }
        eprintln!("{}", intake.words());
        ensure!(
            intake.others < players.games,
            "no game has that player. Is it {}?",
            commonest(&players)
        );
        ensure!(!games.is_empty(), "there is no game to examine");
        games.sort_by_key(PlayedGame::rank);
        games.truncate(self.limit.map_or(usize::MAX, |limit| limit as usize));

        let mut engine = self.engine.start()?;
        let progress = io::progress(games.len(), "Examining");
        let (mut puzzles, mut ids) = (Vec::new(), HashSet::new());
        for game in progress.wrap_iter(games.iter()) {
            let found = mistakes::examine(&mut engine, game)?.into_iter();
            puzzles.extend(found.filter(|puzzle| ids.insert(puzzle.id.clone())));
        }
        progress.finish_and_clear();
        eprintln!(
            "{}",
            t!(mistakes_found, puzzles = puzzles.len(), games = games.len())
        );
        let name = match who {
            Who::Name(name) => name,
            Who::White => t!(chess_white),
            Who::Black => t!(chess_black),
        };
        let collection = PuzzleCollection {
            id: format!(
                "mistakes-{}",
                PuzzleDefinition::bundled_id(&name.to_lowercase())
            ),
            title: t!(mistakes_of, name = name),
            description: t!(mistakes_description),
            puzzles,
        };
        let mut output = io::output();
        output.write_all(export::write(ExportFormat::Json, &collection).as_bytes())?;
        Ok(output.flush()?)
    }

    fn who(&self, players: &Players) -> Result<Who> {
        let side = self.side.map(|side| match side {
            Side::White => Who::White,
            Side::Black => Who::Black,
        });
        let chosen = self.player.clone().map(Who::Name).or(side);
        chosen
            .or_else(|| players.likeliest())
            .ok_or_else(|| match players.names.len() {
                0 => anyhow!("the games name no player. Say which side with --side"),
                _ => anyhow!(
                    "the player could be {}. Say who with --player, or which side with --side",
                    commonest(players)
                ),
            })
    }
}

fn commonest(players: &Players) -> String {
    let names = players.names.iter().take(5);
    triptych::i18n::alternatives(names.map(|(name, _)| format!("“{name}”")).collect())
}

fn players(file: &[u8]) -> Result<Players, GamesError> {
    let (mut games, mut names) = (Games::open(file)?, Names::default());
    while let Some(game) = games.read()? {
        names.note(&game);
    }
    Ok(names.finish())
}

fn games(file: &[u8], who: &Who) -> Result<(Vec<PlayedGame>, Intake), GamesError> {
    let (mut games, mut taken) = (Games::open(file)?, Vec::new());
    while let Some(game) = games.read()? {
        taken.extend(games.take(&game, who));
    }
    Ok((taken, games.intake))
}

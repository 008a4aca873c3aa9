//! `forge chess import`.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Result, anyhow, ensure};
use triptych::{
    chess::{
        PuzzleCollection, PuzzleDefinition,
        library::{
            export::Stream,
            import::Importer,
            query::ExportFormat,
            report::{FirstMove, ImportError, Language, Options},
        },
    },
    i18n::Words,
    t,
};

use crate::io;

#[derive(clap::Args)]
pub struct Arguments {
    /// JSON, PGN, EPD, CSV or Lucas Chess .fns, plain or packed as .zst
    file: PathBuf,
    /// In PGN and in rows, take every first move as the opponent's
    #[arg(long, conflicts_with = "player_first")]
    opponent_first: bool,
    /// In PGN and in rows, take every first move as the player's
    #[arg(long)]
    player_first: bool,
    /// Give the player the other side in every puzzle
    #[arg(long)]
    flip: bool,
    /// The language of the piece letters, if the file leaves it open
    #[arg(long)]
    language: Option<LanguageCode>,
    /// In PGN, take games that have no FEN too
    #[arg(long)]
    whole_games: bool,
    /// Keep only puzzles of at least this rating
    #[arg(long, value_name = "RATING")]
    min_rating: Option<u16>,
    /// Keep only puzzles of at most this rating
    #[arg(long, value_name = "RATING")]
    max_rating: Option<u16>,
    /// Keep only puzzles with one of these themes, such as fork,pin
    #[arg(long = "theme", value_name = "THEMES", value_delimiter = ',')]
    themes: Vec<String>,
    /// Stop after this many puzzles
    #[arg(long, value_name = "COUNT", value_parser = clap::value_parser!(u32).range(1..))]
    limit: Option<u32>,
    /// Write PGN instead of JSON
    #[arg(long)]
    pgn: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum LanguageCode {
    En,
    De,
    Nl,
    Fr,
    Es,
    It,
}

impl LanguageCode {
    fn language(self) -> Language {
        match self {
            Self::En => Language::English,
            Self::De => Language::German,
            Self::Nl => Language::Dutch,
            Self::Fr => Language::French,
            Self::Es | Self::It => Language::Spanish,
        }
    }
}

impl Arguments {
    /// Each puzzle is written as it is read, so a file of any size takes little memory.
    pub fn run(self) -> Result<()> {
        let options = Options {
            first_move: (self.opponent_first.then_some(FirstMove::Opponent))
                .or(self.player_first.then_some(FirstMove::Player)),
            flip: self.flip,
            language: self.language.map(LanguageCode::language),
            whole_games: self.whole_games,
            min_rating: self.min_rating,
            max_rating: self.max_rating,
            themes: self.themes,
            limit: self.limit,
        };
        let format = if self.pgn {
            ExportFormat::Pgn
        } else {
            ExportFormat::Json
        };
        let (mut output, mut stream, mut found) = (io::output(), Stream::new(format), false);
        let collection = read_each(&self.file, options, |puzzle| {
            found = true;
            Ok(output.write_all(stream.push(puzzle).as_bytes())?)
        })?;
        output.write_all(stream.finish(&collection).as_bytes())?;
        output.flush()?;
        ensure_some(found, &self.file)
    }
}

/// Reads a whole file in any format, listing what is skipped on standard error.
pub fn read_collection(path: &Path) -> Result<PuzzleCollection> {
    let mut puzzles = Vec::new();
    let collection = read_each(path, Options::default(), |puzzle| {
        puzzles.push(puzzle);
        Ok(())
    })?;
    ensure_some(!puzzles.is_empty(), path)?;
    Ok(PuzzleCollection {
        puzzles,
        ..collection
    })
}

fn read_each(
    path: &Path,
    options: Options,
    mut take: impl FnMut(PuzzleDefinition) -> Result<()>,
) -> Result<PuzzleCollection> {
    let failure = |error: ImportError| {
        let (file, cause) = (path.display().to_string(), error.words());
        anyhow!(match error {
            ImportError::Languages(_) => t!(
                chess_import_forge_choose_language,
                file = file,
                cause = cause
            ),
            _ => t!(chess_import_forge_refused, file = file, cause = cause),
        })
    };
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let mut importer = Importer::open(io::open(path)?, &name, options).map_err(failure)?;
    let mut log = std::io::LineWriter::new(std::io::stderr());
    while let Some(step) = importer.step().map_err(failure)? {
        for problem in step.problems {
            writeln!(log, "{}", problem.words())?;
        }
        step.puzzle.map(&mut take).transpose()?;
    }
    writeln!(log, "{}", importer.tally().words())?;
    Ok(importer.collection())
}

fn ensure_some(found: bool, path: &Path) -> Result<()> {
    ensure!(
        found,
        t!(
            chess_import_forge_no_puzzle,
            file = path.display().to_string()
        )
    );
    Ok(())
}

//! Reading and writing files of chess puzzles.

mod as_saved;
mod corpus;
mod csv;
mod epd;
mod export;
mod json;
mod languages;
mod mangled;
mod pgn;
mod sides;
mod stream;

use triptych::{
    chess::{
        PuzzleCollection, PuzzleDefinition,
        library::{
            export::write,
            import,
            query::ExportFormat,
            report::{FirstMove, ImportError, Language, Options},
        },
    },
    i18n::Words,
};

/// White mates with Ra8.
const BACK_RANK: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";
/// Black's move comes first, as in a Lichess row: after Kh8, White mates with Ra8.
const BEFORE_BACK_RANK: &str = "6k1/5ppp/8/8/8/8/8/R3K3 b - - 0 1";

/// White mates with Ra7, Kg8 and Rb8.
const LADDER: &str = "[FEN \"7k/8/8/8/8/8/R7/1R2K3 w - - 0 1\"]\n\n";

const SAMPLE_JSON: &str = include_str!("../fixtures/chess/library/sample.json");
const SAMPLE_PGN: &str = include_str!("../fixtures/chess/library/sample.pgn");
const SAMPLE_CSV: &str = include_str!("../fixtures/chess/library/sample.csv");
const SAMPLE_EPD: &str = include_str!("../fixtures/chess/library/sample.epd");
const SAMPLE_ZST: &[u8] = include_bytes!("../fixtures/chess/library/sample.csv.zst");

fn read_with(file: impl AsRef<[u8]>, options: Options) -> (PuzzleCollection, Vec<String>) {
    let (collection, problems) = import::read_all(file.as_ref(), "", options).unwrap();
    (collection, problems.iter().map(Words::words).collect())
}

fn read(file: impl AsRef<[u8]>) -> (PuzzleCollection, Vec<String>) {
    read_with(file, Options::default())
}

/// The puzzles of a file that has no fault.
fn puzzles(file: impl AsRef<[u8]>) -> Vec<PuzzleDefinition> {
    let (collection, problems) = read(file);
    assert_eq!(problems, [""; 0]);
    collection.puzzles
}

fn refusal(file: impl std::io::Read) -> ImportError {
    import::read_all(file, "", Options::default()).unwrap_err()
}

/// The solution and then each variant, as text.
fn lines(puzzle: &PuzzleDefinition) -> Vec<String> {
    let variants = puzzle.variants.iter().map(|variant| &variant.moves);
    [&puzzle.solution]
        .into_iter()
        .chain(variants)
        .map(|moves| moves.join(" "))
        .collect()
}

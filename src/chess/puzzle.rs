//! A puzzle whose position and moves have been checked.

use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Color, Move, Position, Square, uci::UciMove};

use super::{
    PuzzleDefinition,
    fen::{self, FenError},
    notation::{self, MoveError},
};

/// A definition that meets every rule of the format, with its moves parsed.
///
/// ```
/// use triptych::chess::{Puzzle, PuzzleDefinition};
///
/// let puzzle = Puzzle::try_from(PuzzleDefinition {
///     id: "back-rank".into(),
///     fen: "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1".into(),
///     solution: vec!["Ra8#".into()],
///     ..PuzzleDefinition::default()
/// })?;
/// assert_eq!(puzzle.mate_in(), Some(1));
/// # Ok::<(), triptych::chess::PuzzleError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    definition: PuzzleDefinition,
    start: Chess,
    /// The solution, then each variant.
    lines: Vec<Line>,
}

/// The legal moves of both sides in turn, starting with the player's. Never empty.
pub type Line = Vec<Move>;

/// The squares of the opponent's move that led to the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LastMove {
    pub from: Square,
    pub to: Square,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LineName {
    Solution,
    Variant(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PuzzleError {
    NoId,
    LongTitle,
    TooManyTags,
    TooManyVariants,
    Fen(FenError),
    EmptyLine(LineName),
    LongLine(LineName),
    /// `number` counts the moves of both sides, from 1.
    Move {
        line: LineName,
        number: usize,
        text: String,
        error: MoveError,
    },
    VariantRepeatsSolution(String),
    RepeatedVariantId(String),
}

impl From<FenError> for PuzzleError {
    fn from(error: FenError) -> Self {
        Self::Fen(error)
    }
}

impl TryFrom<PuzzleDefinition> for Puzzle {
    type Error = PuzzleError;

    fn try_from(definition: PuzzleDefinition) -> Result<Self, PuzzleError> {
        check_metadata(&definition)?;
        let start = fen::parse(&definition.fen)?;
        let mut lines = vec![read_line(&start, &definition.solution, LineName::Solution)?];
        for (index, variant) in definition.variants.iter().enumerate() {
            let id = || variant.id.clone();
            let line = read_line(&start, &variant.moves, LineName::Variant(id()))?;
            if line == lines[0] {
                return Err(PuzzleError::VariantRepeatsSolution(id()));
            }
            if definition.variants[..index]
                .iter()
                .any(|other| other.id == variant.id)
            {
                return Err(PuzzleError::RepeatedVariantId(id()));
            }
            lines.push(line);
        }
        Ok(Self {
            definition,
            start,
            lines,
        })
    }
}

impl Puzzle {
    /// Every illegal line of a definition, where the conversion stops at the first.
    pub fn line_errors(definition: &PuzzleDefinition) -> Vec<PuzzleError> {
        let Ok(start) = fen::parse(&definition.fen) else {
            return Vec::new();
        };
        let variants = definition
            .variants
            .iter()
            .take(PuzzleDefinition::MAX_VARIANTS);
        std::iter::once((&definition.solution, LineName::Solution))
            .chain(variants.map(|variant| (&variant.moves, LineName::Variant(variant.id.clone()))))
            .filter_map(|(moves, name)| read_line(&start, moves, name).err())
            .collect()
    }

    pub fn definition(&self) -> &PuzzleDefinition {
        &self.definition
    }

    pub fn into_definition(self) -> PuzzleDefinition {
        self.definition
    }

    pub fn id(&self) -> &str {
        &self.definition.id
    }

    pub fn start(&self) -> &Chess {
        &self.start
    }

    pub fn player(&self) -> Color {
        self.start.turn()
    }

    pub fn solution(&self) -> &[Move] {
        &self.lines[0]
    }

    /// The solution, then each variant in the definition's order.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// How many moves the player makes, if the solution ends with the player giving mate.
    pub fn mate_in(&self) -> Option<usize> {
        let end = notation::position_after(&self.start, self.solution());
        (end.is_checkmate() && end.turn() != self.player())
            .then(|| self.solution().len().div_ceil(2))
    }

    /// What the author says about the wrong move that ends `played`.
    pub fn feedback(&self, played: &[Move]) -> Option<&str> {
        let is_played =
            |moves| notation::parse_line(&self.start, moves).is_ok_and(|it| it == played);
        let found = self
            .definition
            .feedback
            .iter()
            .find(|it| is_played(&it.moves));
        found.map(|it| it.text.as_str())
    }

    /// The move of the game that the puzzle comes from, and then its punishment, if they are legal.
    pub fn game_line(&self) -> Option<Line> {
        let mistake = self.definition.mistake.as_ref()?;
        let texts = [std::slice::from_ref(&mistake.played), &mistake.punishment].concat();
        notation::parse_line(&self.start, &texts).ok()
    }

    /// The given rating, or else one that is typical of the difficulty.
    pub fn rating(&self) -> u16 {
        let definition = &self.definition;
        definition
            .rating
            .unwrap_or(definition.difficulty.typical_rating())
    }

    /// `lastMove` is only decoration, so one that does not fit the position is ignored.
    pub fn last_move(&self) -> Option<LastMove> {
        let uci = UciMove::from_ascii(self.definition.last_move.as_ref()?.as_bytes()).ok()?;
        let (from, to) = (uci.from()?, uci.to()?);
        let board = self.start.board();
        (board.color_at(from).is_none() && board.color_at(to) == Some(!self.player()))
            .then_some(LastMove { from, to })
    }
}

fn check_metadata(definition: &PuzzleDefinition) -> Result<(), PuzzleError> {
    if definition.id.is_empty() {
        Err(PuzzleError::NoId)
    } else if definition.title.chars().count() > PuzzleDefinition::MAX_TITLE_CHARS {
        Err(PuzzleError::LongTitle)
    } else if definition.tags.len() > PuzzleDefinition::MAX_TAGS {
        Err(PuzzleError::TooManyTags)
    } else if definition.variants.len() > PuzzleDefinition::MAX_VARIANTS {
        Err(PuzzleError::TooManyVariants)
    } else {
        Ok(())
    }
}

fn read_line(start: &Chess, texts: &[String], name: LineName) -> Result<Line, PuzzleError> {
    if texts.is_empty() {
        return Err(PuzzleError::EmptyLine(name));
    }
    if texts.len() > PuzzleDefinition::MAX_LINE_MOVES {
        return Err(PuzzleError::LongLine(name));
    }
    notation::parse_line(start, texts).map_err(|(index, error)| PuzzleError::Move {
        line: name,
        number: index + 1,
        text: texts[index].chars().take(24).collect(),
        error,
    })
}

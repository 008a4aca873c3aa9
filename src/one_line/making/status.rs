//! What the editor says about a draft, and what it marks on the board to explain.

use crate::one_line::{
    ElementId, Point,
    advice::Verdict,
    level::{Fault, LevelError},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Neutral,
    Good,
    Caution,
    Bad,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Status {
    pub tone: Tone,
    pub headline: &'static str,
    pub detail: String,
    /// The elements that `detail` calls "this".
    pub culprits: Vec<ElementId>,
    /// Where the line has least room, if that is too little.
    pub pinch: Option<Point>,
    /// A winning line, or empty.
    pub line: Vec<Point>,
    pub difficulty: Option<u8>,
}

impl Status {
    pub fn new(tone: Tone, headline: &'static str, detail: &str) -> Self {
        Self {
            tone,
            headline,
            detail: detail.into(),
            ..Self::default()
        }
    }
}

impl From<Verdict> for Status {
    fn from(verdict: Verdict) -> Self {
        let mut status = match &verdict {
            Verdict::Solvable(solution) => {
                let detail = format!("Difficulty {} of 5", solution.difficulty());
                Self::new(Tone::Good, "Solvable", &detail)
            }
            Verdict::TooTight { pinch, .. } => Self {
                pinch: Some(*pinch),
                ..Self::new(
                    Tone::Caution,
                    "Too tight",
                    "It has a solution, but a finger needs more room.",
                )
            },
            Verdict::Unsolvable(cause) => Self {
                culprits: cause.elements().to_vec(),
                ..Self::new(Tone::Bad, "Unsolvable", &cause.to_string())
            },
            Verdict::Unknown => Self::new(
                Tone::Caution,
                "Unknown",
                "The solver could not try every route.",
            ),
        };
        if let Some(solution) = verdict.solution() {
            (status.line, status.difficulty) = (solution.path.clone(), Some(solution.difficulty()));
        }
        status
    }
}

impl From<LevelError> for Status {
    fn from(error: LevelError) -> Self {
        let detail = match error.fault {
            Fault::NoElements => {
                return Self::new(Tone::Neutral, "Empty board", "Add a dot or a shape.");
            }
            Fault::CrossesItself => "This outline crosses itself.".into(),
            Fault::Flat | Fault::TooFewVertices => "This outline has no inside.".into(),
            fault => format!("The level cannot be played: {fault}."),
        };
        Self {
            culprits: error.element.into_iter().collect(),
            ..Self::new(Tone::Bad, "Needs a fix", &detail)
        }
    }
}

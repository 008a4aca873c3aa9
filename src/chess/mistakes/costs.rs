//! Which themes and phases cost the player most.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::chess::{PuzzleDefinition, Theme};

const PHASES: [&str; 3] = ["opening", "middlegame", "endgame"];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cost {
    pub tag: String,
    pub mistakes: u32,
    /// In hundredths of winning chances.
    pub loss: u32,
}

/// Each list has the dearest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Costs {
    pub themes: Vec<Cost>,
    pub phases: Vec<Cost>,
    /// Of all the mistakes. One can have several themes, or none.
    pub loss: u32,
}

impl Costs {
    /// A theme counts whether the player missed it or allowed it.
    pub fn of(puzzles: &[PuzzleDefinition]) -> Self {
        let mistakes = || (puzzles.iter()).filter_map(|it| Some((&it.tags, it.mistake.as_ref()?)));
        let cost = |theme: &Theme| {
            let has = |tags: &[String]| tags.iter().any(|tag| tag == theme.tag);
            let losses = mistakes()
                .filter(|(tags, mistake)| has(tags) || has(&mistake.allowed))
                .map(|(_, mistake)| u32::from(mistake.loss));
            let (mistakes, loss) = losses.fold((0, 0), |(count, sum), it| (count + 1, sum + it));
            let tag = theme.tag.into();
            (mistakes > 0).then_some(Cost {
                tag,
                mistakes,
                loss,
            })
        };
        let mut costs: Vec<Cost> = Theme::ALL.iter().filter_map(cost).collect();
        costs.sort_by_key(|cost| Reverse(cost.loss));
        let (phases, themes) =
            (costs.into_iter()).partition(|it| PHASES.contains(&it.tag.as_str()));
        Self {
            themes,
            phases,
            loss: mistakes().map(|(_, it)| u32::from(it.loss)).sum(),
        }
    }
}

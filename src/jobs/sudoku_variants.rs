//! The variants' work for the worker: new puzzles, dailies, setters' puzzles and links.

use serde::{Deserialize, Serialize};

use super::{Job, Lane};
use crate::{
    app::failure::Never,
    common::daily::Day,
    sudoku::{
        Level,
        variant::{Admitted, Kind, Setting, VariantFault, VariantPuzzle},
    },
};

#[derive(Serialize, Deserialize)]
pub struct GenerateVariant(pub Kind, pub Level, pub u64);

/// Replies with nothing for a day before the first.
#[derive(Serialize, Deserialize)]
pub struct DailyKiller(pub Day);

#[derive(Serialize, Deserialize)]
pub struct AdmitVariant(pub Box<Setting>);

/// Reads and admits the packed part of one of our links.
#[derive(Serialize, Deserialize)]
pub struct OpenLink(pub String);

#[derive(Serialize, Deserialize)]
pub struct WriteLinks(pub VariantPuzzle);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Links {
    /// The packed part of our own link.
    pub packed: String,
    pub f_puzzles: String,
}

#[cfg(feature = "worker")]
use crate::{
    common::random::seeded,
    sudoku::variant::{Judge, daily, fpuzzles::link, generate::generate},
};

#[cfg(feature = "worker")]
fn links(puzzle: &VariantPuzzle) -> Links {
    let mut setting = puzzle.setting();
    let f_puzzles = [link::F_PUZZLES, &link::pack(&setting)].concat();
    // Where the rules prove the solution, our own link is shorter without it.
    setting
        .solution
        .take_if(|_| puzzle.variant.judge == Judge::Rules);
    let packed = link::pack_safely(&setting);
    Links { packed, f_puzzles }
}

super::sudoku::jobs! {
    GenerateVariant "sudoku/generate-variant", Foreground, (kind, level, seed) -> VariantPuzzle =
        generate(kind, level, &mut seeded(seed));
    DailyKiller "sudoku/daily-killer", Foreground, (day) -> Option<VariantPuzzle> = daily::killer(day);
    AdmitVariant "sudoku/admit-variant", Foreground, (setting) -> Result<Admitted, VariantFault> =
        setting.admit();
    OpenLink "sudoku/open-link", Foreground, (packed) -> Result<Admitted, VariantFault> =
        link::unpack(&packed).and_then(|setting| setting.admit());
    WriteLinks "sudoku/write-links", Foreground, (puzzle) -> Links = links(&puzzle);
}

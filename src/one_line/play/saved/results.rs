//! The latest wins and what each took, so that the next can be compared with them.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{
    common::{
        document::{self, DecodeError, Decoded, Document, Extra},
        time::Timestamp,
    },
    one_line::stamp,
};

const VERSION: u64 = 1;
const MOST_WINS: usize = 300;
/// How many wins of a difficulty make its average.
const AVERAGED: usize = 10;

/// How a level was won, with nothing that would spoil it. The lesser of two is the better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tally {
    pub hints: usize,
    pub tries: usize,
}

impl Tally {
    const CLEAN: Self = Self { hints: 0, tries: 1 };
}

/// What a win is beside the earlier ones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comparison {
    /// There is nothing to compare it with.
    First,
    /// With the best before it on this level.
    NewBest(Tally),
    EqualsBest,
    BehindBest(Tally),
    /// So many new levels in a row at the first try, with no hint.
    CleanRun(usize),
    /// The average tries at this difficulty, and whether this win took fewer without a hint.
    Average(f64, bool),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Results {
    wins: BTreeSet<Win>,
    #[serde(flatten)]
    extra: Extra,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Win {
    at: Timestamp,
    /// The hash of its layout.
    level: u64,
    /// Absent from a replay, and from a level whose difficulty is only claimed.
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<u8>,
    tries: u32,
    hints: u32,
}

impl Win {
    fn tally(&self) -> Tally {
        Tally {
            hints: self.hints as usize,
            tries: self.tries as usize,
        }
    }
}

impl Results {
    pub const KEY: &str = "triptych:one-line:results";

    pub fn record(
        &mut self,
        level: u64,
        difficulty: Option<u8>,
        tally: Tally,
        now: Timestamp,
    ) -> Comparison {
        let here = self.wins.iter().filter(|win| win.level == level);
        let best = here.map(Win::tally).min();
        let comparison = match (best, difficulty) {
            (Some(best), _) if tally < best => Comparison::NewBest(best),
            (Some(best), _) if tally == best => Comparison::EqualsBest,
            (Some(best), _) => Comparison::BehindBest(best),
            (None, Some(difficulty)) => self.among_new_levels(difficulty, tally),
            (None, None) => Comparison::First,
        };
        self.add(Win {
            at: self.wins.last().map_or(now, |last| stamp(last.at, now)),
            level,
            difficulty: difficulty.filter(|_| best.is_none()),
            tries: tally.tries as u32,
            hints: tally.hints as u32,
        });
        comparison
    }

    fn among_new_levels(&self, difficulty: u8, tally: Tally) -> Comparison {
        let latest = || self.wins.iter().rev().filter(|it| it.difficulty.is_some());
        let run = latest().take_while(|it| it.tally() == Tally::CLEAN).count();
        if run > 0 && tally == Tally::CLEAN {
            return Comparison::CleanRun(run + 1);
        }
        let alike = latest().filter(|win| win.difficulty == Some(difficulty));
        let add = |(count, sum), win: &Win| (count + 1.0, sum + f64::from(win.tries));
        let (count, sum): (f64, f64) = alike.take(AVERAGED).fold((0.0, 0.0), add);
        if count == 0.0 {
            return Comparison::First;
        }
        let average = (10.0 * sum / count).round() / 10.0;
        Comparison::Average(average, tally.hints == 0 && (tally.tries as f64) < average)
    }

    fn add(&mut self, win: Win) {
        self.wins.insert(win);
        while self.wins.len() > MOST_WINS {
            self.wins.pop_first();
        }
    }
}

impl Document for Results {
    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        document::read(text, VERSION)
    }

    fn encode(&self) -> String {
        document::write(self, VERSION)
    }

    fn merge(&mut self, incoming: Self) {
        incoming.wins.into_iter().for_each(|win| self.add(win));
        self.extra.extend(incoming.extra);
    }
}

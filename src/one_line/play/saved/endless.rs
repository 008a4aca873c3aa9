//! Endless play: for each difficulty, the count of wins and the level in play.
//!
//! Wins are counted by run, which is one stay on the Endless screen. Only that screen ever adds to
//! a run, so two copies unite by the greater count of each run, whatever devices they came through.
//!
//! The first release kept only a total. Two such totals may be one device's at two dates, so they
//! add up only where that is impossible: where the later is the smaller.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{
    common::{
        document::{self, DecodeError, Decoded, Document, Extra},
        random::stable_hash,
        time::Timestamp,
    },
    one_line::{
        Level,
        my_levels::{NEWEST_VERSION, version_for},
        stamp,
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RunId(u64);

impl RunId {
    /// Forty bits keep the save small, and two runs apart.
    pub fn new(seed: u64) -> Self {
        Self(stable_hash(&seed.to_le_bytes()) % (1 << 40))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Endless {
    /// In order of difficulty, each once.
    tiers: Vec<Tier>,
    #[serde(flatten)]
    extra: Extra,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Tier {
    difficulty: u8,
    /// What `runs` add up to.
    #[serde(default)]
    wins: u64,
    /// In order of id.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    runs: Vec<(RunId, u64)>,
    /// The runs that stand for totals of the first release, in order of their dates.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    totals: Vec<(Timestamp, RunId)>,
    /// When `level` last changed, so that the newer of two copies can be told.
    #[serde(default)]
    changed: Timestamp,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<Arc<Level>>,
    #[serde(flatten)]
    extra: Extra,
}

impl Endless {
    pub const KEY: &str = "triptych:one-line:endless";

    pub fn wins(&self, difficulty: u8) -> u64 {
        self.tier(difficulty).map_or(0, |tier| tier.wins)
    }

    pub fn level(&self, difficulty: u8) -> Option<Arc<Level>> {
        self.tier(difficulty)?.level.clone()
    }

    pub fn begin(&mut self, difficulty: u8, level: Arc<Level>, now: Timestamp) {
        self.tier_mut(difficulty).replace(Some(level), now);
    }

    /// Drops `level`, if it is still the one in play.
    pub fn skip(&mut self, difficulty: u8, level: &Level, now: Timestamp) {
        let tier = self.tier_mut(difficulty);
        if tier.is_playing(level) {
            tier.replace(None, now);
        }
    }

    /// Counts a win only for the level in play, and so only once, however often it is replayed.
    pub fn record_win(&mut self, difficulty: u8, level: &Level, run: RunId, now: Timestamp) {
        let tier = self.tier_mut(difficulty);
        if tier.is_playing(level) {
            tier.raise(run, tier.wins_of(run).saturating_add(1));
            tier.wins = tier.count();
            tier.replace(None, now);
        }
    }

    fn tier(&self, difficulty: u8) -> Option<&Tier> {
        self.tiers.iter().find(|tier| tier.difficulty == difficulty)
    }

    fn tier_mut(&mut self, difficulty: u8) -> &mut Tier {
        let place = (self.tiers).partition_point(|tier| tier.difficulty < difficulty);
        if self.tier(difficulty).is_none() {
            let tier = Tier {
                difficulty,
                ..Tier::default()
            };
            self.tiers.insert(place, tier);
        }
        &mut self.tiers[place]
    }
}

impl Tier {
    fn is_playing(&self, level: &Level) -> bool {
        (self.level.as_ref()).is_some_and(|in_play| in_play.layout_hash() == level.layout_hash())
    }

    fn replace(&mut self, level: Option<Arc<Level>>, now: Timestamp) {
        self.level = level;
        self.changed = stamp(self.changed, now);
    }

    fn place_of(&self, run: RunId) -> Result<usize, usize> {
        self.runs.binary_search_by_key(&run, |each| each.0)
    }

    fn wins_of(&self, run: RunId) -> u64 {
        self.place_of(run).map_or(0, |place| self.runs[place].1)
    }

    fn raise(&mut self, run: RunId, wins: u64) {
        match self.place_of(run) {
            Ok(place) => self.runs[place].1 = self.runs[place].1.max(wins),
            Err(place) => self.runs.insert(place, (run, wins)),
        }
    }

    fn add_wins_of(&mut self, other: &Self) {
        for &(run, wins) in &other.runs {
            self.raise(run, wins);
        }
        for total in &other.totals {
            if let Err(place) = self.totals.binary_search(total) {
                self.totals.insert(place, *total);
            }
        }
        self.wins = self.count();
    }

    /// The fewest wins that could have left these runs and totals.
    fn count(&self) -> u64 {
        // For each total: its wins, and the most that a falling series which ends in it adds up to.
        let mut series: Vec<(u64, u64)> = Vec::new();
        for &(_, run) in &self.totals {
            let wins = self.wins_of(run);
            let greater = series.iter().filter(|earlier| earlier.0 > wins);
            let before = greater.map(|earlier| earlier.1).max().unwrap_or(0);
            series.push((wins, before.saturating_add(wins)));
        }
        let of_totals = series.iter().map(|each| each.1).max().unwrap_or(0);
        let is_total = |run| self.totals.iter().any(|total| total.1 == run);
        let runs = self.runs.iter().filter(|run| !is_total(run.0));
        runs.fold(of_totals, |sum, run| sum.saturating_add(run.1))
    }

    /// Makes a run of the wins that no run accounts for. It is named after the save, so it is the
    /// same run in every copy.
    fn name_bare_wins(&mut self) {
        let mut named = Self::default();
        named.add_wins_of(self);
        if self.wins > named.wins {
            let save = [self.wins.to_le_bytes(), self.changed.0.to_le_bytes()];
            let run = RunId::new(stable_hash(save.as_flattened()));
            self.runs.push((run, self.wins - named.wins));
            self.totals.push((self.changed, run));
        }
    }
}

impl Document for Endless {
    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        // Merging puts the lists in order, and adds the runs up.
        Ok(document::read(text, NEWEST_VERSION)?.map(|mut read: Self| {
            read.tiers.iter_mut().for_each(Tier::name_bare_wins);
            let mut endless = Self::default();
            endless.merge(read);
            endless
        }))
    }

    fn encode(&self) -> String {
        let levels = self.tiers.iter().filter_map(|tier| tier.level.as_deref());
        document::write(self, version_for(levels.map(|level| &**level)))
    }

    fn merge(&mut self, incoming: Self) {
        for theirs in incoming.tiers {
            let ours = self.tier_mut(theirs.difficulty);
            ours.add_wins_of(&theirs);
            if theirs.changed >= ours.changed {
                (ours.level, ours.changed) = (theirs.level, theirs.changed);
            }
            ours.extra.extend(theirs.extra);
        }
        self.extra.extend(incoming.extra);
    }

    /// Wins add up, and a level in play here stays in play, whatever the other device's clock said.
    fn restore(&mut self, backup: Self) {
        for theirs in backup.tiers {
            let ours = self.tier_mut(theirs.difficulty);
            ours.add_wins_of(&theirs);
            // Once this device has played, that level may be one that it has already won.
            if ours.changed == Timestamp::default() && ours.level.is_none() {
                (ours.level, ours.changed) = (theirs.level, theirs.changed);
            }
        }
    }
}

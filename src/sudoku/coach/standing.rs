//! The player's tries at drills, and what follows from them: a standing, and what to practise next.

use serde::{Deserialize, Serialize};

use crate::{
    common::{
        document::{self, DecodeError, Decoded, Document, Extra},
        time::Timestamp,
    },
    sudoku::{Technique, hint::LESSONS},
};

const VERSION: u64 = 1;

/// For each technique. Enough to go round all its positions before one comes again.
const TRIES_KEPT: usize = 40;
/// How many tries a standing speaks of, and how many in a row make a technique solid.
const RECENT: usize = 10;
const SOLID_RUN: usize = 5;
/// Mixed practice goes round this many techniques.
const IN_ROTATION: usize = 4;

const MINUTE: u64 = 60_000;
const DAY: u64 = 24 * 60 * MINUTE;
/// A missed technique comes back after each of these in turn, as long as it is then answered right.
const REVIEW_MILLIS: [u64; 4] = [10 * MINUTE, DAY, 3 * DAY, 7 * DAY];
/// So many drills of other techniques also end the first wait.
const DRILLS_BETWEEN: usize = 3;

/// Only the tries are saved, so that two copies merge by keeping those of both.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Standings {
    /// In order of id.
    techniques: Vec<Practice>,
    #[serde(flatten)]
    extra: Extra,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Practice {
    /// As text, so that a later release's technique survives.
    id: String,
    /// Oldest first.
    tries: Vec<Try>,
    #[serde(flatten)]
    extra: Extra,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Try {
    at: Timestamp,
    position: usize,
    right: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    New,
    /// It was missed, and its time to come back has come.
    Due,
    /// The latest try was a miss.
    Missed,
    Learning,
    Solid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub rank: Rank,
    /// Of the latest few.
    pub tries: usize,
    pub right: usize,
}

impl Standings {
    pub const KEY: &str = "triptych:sudoku:drills";

    pub fn record(&mut self, technique: Technique, position: usize, right: bool, now: Timestamp) {
        // A clock that was set back must not put a try before an earlier one.
        let after_the_last = self
            .last_try(technique)
            .map(|it| Timestamp(it.0.saturating_add(1)));
        let at = after_the_last.map_or(now, |it| it.max(now));
        self.take_in(Practice {
            id: technique.id().into(),
            tries: vec![Try {
                at,
                position,
                right,
            }],
            extra: Extra::new(),
        });
    }

    pub fn of(&self, technique: Technique, now: Timestamp) -> Standing {
        let tries = self.tries(technique);
        let recent = &tries[tries.len().saturating_sub(RECENT)..];
        let rank = match tries.iter().rev().take_while(|it| it.right).count() {
            _ if tries.is_empty() => Rank::New,
            _ if self.is_due(technique, now) => Rank::Due,
            0 => Rank::Missed,
            run if run < SOLID_RUN => Rank::Learning,
            _ => Rank::Solid,
        };
        Standing {
            rank,
            tries: recent.len(),
            right: recent.iter().filter(|it| it.right).count(),
        }
    }

    /// The positions that were tried lately, oldest first.
    pub fn positions_seen(&self, technique: Technique) -> Vec<usize> {
        self.tries(technique).iter().map(|it| it.position).collect()
    }

    /// How many of these tries `other` lacks.
    pub fn tries_beyond(&self, other: &Self) -> usize {
        let new_tries = |practice: &Practice| {
            let known = other.tries_by_id(&practice.id);
            practice
                .tries
                .iter()
                .filter(|it| !known.contains(it))
                .count()
        };
        self.techniques.iter().map(new_tries).sum()
    }

    /// The one that has waited longest first.
    pub fn due(&self, now: Timestamp) -> Vec<Technique> {
        let mut due: Vec<_> = taught().filter(|&it| self.is_due(it, now)).collect();
        due.sort_by_key(|&it| self.last_try(it));
        due
    }

    /// For mixed practice: what is due, or else the next in a round of those still being learnt.
    /// New ones join the round from just past the hardest that the player has tried.
    pub fn next_to_practise(&self, now: Timestamp) -> Technique {
        let mut all: Vec<_> = taught().filter(|it| !it.is_for_variants()).collect();
        let reached = all.iter().rposition(|&it| self.last_try(it).is_some());
        all.rotate_left(reached.map_or(0, |place| place + 1));
        // A variant's techniques are only for a player who has chosen to try them.
        all.extend((Technique::VARIANT.iter()).filter(|&&it| self.last_try(it).is_some()));
        let ranked = |ranks: &[Rank]| {
            let has_rank = |it: &Technique| ranks.contains(&self.of(*it, now).rank);
            all.iter().copied().filter(has_rank).collect::<Vec<_>>()
        };
        let mut round = ranked(&[Rank::Missed, Rank::Learning]);
        let room = IN_ROTATION.saturating_sub(round.len());
        round.extend(ranked(&[Rank::New, Rank::Solid]).into_iter().take(room));
        let longest_left = round.into_iter().min_by_key(|&it| self.last_try(it));
        let next = self.due(now).first().copied().or(longest_left);
        next.unwrap_or(Technique::FullHouse)
    }

    fn is_due(&self, technique: Technique, now: Timestamp) -> bool {
        let tries = self.tries(technique);
        let Some(miss) = tries.iter().rposition(|it| !it.right) else {
            return false;
        };
        let has_waited = |reviews: usize, since: Timestamp, at: Timestamp| {
            let others = self.techniques.iter().filter(|it| it.id != technique.id());
            let between =
                (others.flat_map(|it| &it.tries)).filter(|it| since < it.at && it.at <= at);
            REVIEW_MILLIS
                .get(reviews)
                .is_some_and(|&wait| at.0.abs_diff(since.0) >= wait)
                || (reviews == 0 && between.count() >= DRILLS_BETWEEN)
        };
        // A right answer straight after the pattern was shown proves nothing, and is no review.
        let (mut reviews, mut since) = (0, tries[miss].at);
        for later in &tries[miss + 1..] {
            if has_waited(reviews, since, later.at) {
                (reviews, since) = (reviews + 1, later.at);
            }
        }
        has_waited(reviews, since, now)
    }

    fn tries(&self, technique: Technique) -> &[Try] {
        self.tries_by_id(technique.id())
    }

    fn tries_by_id(&self, id: &str) -> &[Try] {
        let practice = self.techniques.iter().find(|it| it.id == id);
        practice.map_or(&[], |it| &it.tries)
    }

    fn last_try(&self, technique: Technique) -> Option<Timestamp> {
        self.tries(technique).last().map(|it| it.at)
    }

    fn take_in(&mut self, incoming: Practice) {
        let found = (self.techniques).binary_search_by(|it| it.id.cmp(&incoming.id));
        let place = found.unwrap_or_else(|place| {
            self.techniques.insert(place, Practice::default());
            place
        });
        let Practice { id, tries, extra } = &mut self.techniques[place];
        *id = incoming.id;
        extra.extend(incoming.extra);
        tries.extend(incoming.tries);
        tries.sort();
        tries.dedup();
        tries.drain(..tries.len().saturating_sub(TRIES_KEPT));
    }
}

fn taught() -> impl Iterator<Item = Technique> {
    (LESSONS.iter()).flat_map(|(_, members)| members.iter().copied())
}

impl Document for Standings {
    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        let in_order = |mut read: Self| {
            read.techniques.sort_by(|a, b| a.id.cmp(&b.id));
            let mut standings = Self::default();
            standings.merge(read);
            standings
        };
        Ok(document::read(text, VERSION)?.map(in_order))
    }

    fn encode(&self) -> String {
        document::write(self, VERSION)
    }

    fn merge(&mut self, incoming: Self) {
        (incoming.techniques.into_iter()).for_each(|it| self.take_in(it));
        self.extra.extend(incoming.extra);
    }
}

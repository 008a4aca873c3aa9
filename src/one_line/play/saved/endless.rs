//! Endless play: for each difficulty, the count of wins and the level in play.

use std::sync::Arc;

use serde_json::Value;

use crate::{
    common::{
        document::{DecodeError, Decoded, Document},
        fields::{Extra, Fields},
        time::Timestamp,
    },
    one_line::{
        Level,
        saving::{after, object},
    },
};

const VERSION: u64 = 1;

/// A difficulty is from 1 to 5. One outside that range stands for the nearest within it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Endless {
    tiers: [Tier; 5],
    extra: Extra,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Tier {
    wins: u64,
    level: Option<Arc<Level>>,
    /// When `level` last changed, so that the newer of two copies can be told.
    changed: Timestamp,
    extra: Extra,
}

fn index(difficulty: u8) -> usize {
    usize::from(difficulty.clamp(1, 5) - 1)
}

impl Endless {
    pub const KEY: &str = "triptych:one-line:endless";

    pub fn wins(&self, difficulty: u8) -> u64 {
        self.tiers[index(difficulty)].wins
    }

    pub fn level(&self, difficulty: u8) -> Option<Arc<Level>> {
        self.tiers[index(difficulty)].level.clone()
    }

    pub fn begin(&mut self, difficulty: u8, level: Arc<Level>, now: Timestamp) {
        self.tiers[index(difficulty)].replace(Some(level), now);
    }

    pub fn skip(&mut self, difficulty: u8, now: Timestamp) {
        self.tiers[index(difficulty)].replace(None, now);
    }

    /// Counts a win only for the level in play, and so only once, however often it is replayed.
    pub fn record_win(&mut self, difficulty: u8, level: &Level, now: Timestamp) {
        let tier = &mut self.tiers[index(difficulty)];
        if (tier.level.as_ref()).is_some_and(|in_play| in_play.elements == level.elements) {
            tier.wins = tier.wins.saturating_add(1);
            tier.replace(None, now);
        }
    }
}

impl Tier {
    fn replace(&mut self, level: Option<Arc<Level>>, now: Timestamp) {
        self.level = level;
        self.changed = after(self.changed, now);
    }

    /// Notes any damage in `document`, and keeps the wins even if the level is lost.
    fn read(value: Value, document: &mut Fields) -> Result<(u8, Self), DecodeError> {
        let mut fields = Fields::of(value)?;
        let difficulty = fields.required("difficulty")?;
        let wins = fields.required("wins")?;
        let changed = Timestamp(fields.optional("changed")?.unwrap_or(0));
        let level = fields.take("level").map(Level::from_json).transpose();
        let level = level.unwrap_or_else(|error| {
            document.note_damage(format!("the level in play is not valid ({error})"));
            None
        });
        let tier = Self {
            wins,
            level: level.map(Arc::new),
            changed,
            extra: fields.into_extra(),
        };
        Ok((difficulty, tier))
    }

    fn write(&self, difficulty: u8) -> Value {
        let level = self.level.as_ref().map(|level| level.to_json());
        let fields = vec![
            ("difficulty", difficulty.into()),
            ("wins", self.wins.into()),
            ("changed", self.changed.0.into()),
            ("level", level.into()),
        ];
        object(&self.extra, fields)
    }
}

impl Document for Endless {
    const NAME: &'static str = "One Line Endless progress";

    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        let mut fields = Fields::parse(text)?;
        fields.version(VERSION)?;
        let mut tiers: [Tier; 5] = Default::default();
        for value in fields.salvage::<Vec<Value>>("tiers").unwrap_or_default() {
            match Tier::read(value, &mut fields) {
                Ok((difficulty @ 1..=5, tier)) => tiers[index(difficulty)] = tier,
                Ok(_) => fields.note_damage("a “difficulty” is not from 1 to 5".into()),
                Err(error) => fields.note_damage(format!("in “tiers”, {error}")),
            }
        }
        Ok(fields.finish(|extra| Self { tiers, extra }))
    }

    fn encode(&self) -> String {
        let tiers = self.tiers.iter().zip(1..);
        let tiers = tiers.map(|(tier, difficulty)| tier.write(difficulty));
        let fields = vec![("version", VERSION.into()), ("tiers", tiers.collect())];
        object(&self.extra, fields).to_string()
    }

    fn merge(&mut self, incoming: Self) {
        for (ours, theirs) in self.tiers.iter_mut().zip(incoming.tiers) {
            let wins = ours.wins.max(theirs.wins);
            if theirs.changed >= ours.changed {
                *ours = theirs;
            }
            ours.wins = wins;
        }
        self.extra.extend(incoming.extra);
    }
}

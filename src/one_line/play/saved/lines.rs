//! Lines that outlast their screen: those that rest, and those that won a bundled level.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use crate::{
    common::{
        document::{self, DecodeError, Decoded, Document, Extra},
        time::Timestamp,
    },
    one_line::{Point, stamp},
};

const VERSION: u64 = 1;
/// More than there are bundled levels.
const MOST_LINES: usize = 400;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Lines {
    /// From the oldest, each level once.
    lines: Vec<Entry>,
    #[serde(flatten)]
    extra: Extra,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Entry {
    level: u64,
    changed: Timestamp,
    /// `x y x y …`. Empty for a line that is gone, which another tab must not bring back.
    points: String,
}

impl Lines {
    /// Resting lines, by the hash of their level's layout.
    pub const RESTING_KEY: &str = "triptych:one-line:resting";
    /// Winning lines, by the id of their level.
    pub const PICTURES_KEY: &str = "triptych:one-line:pictures";
    pub const MOST_RESTING: usize = 20;
    pub const MOST_POINTS: usize = 2000;

    /// Empty if there is none. It is only a claim, until the judge has seen it.
    pub fn get(&self, level: u64) -> Vec<Point> {
        let entry = self.lines.iter().find(|entry| entry.level == level);
        let words = entry.map_or("", |entry| &entry.points).split(' ');
        let mut numbers =
            words.map_while(|word| word.parse().ok().filter(|it: &f64| it.is_finite()));
        let points = std::iter::from_fn(|| Some(Point::new(numbers.next()?, numbers.next()?)));
        points.take(Self::MOST_POINTS).collect()
    }

    pub fn has(&self, level: u64) -> bool {
        (self.lines.iter()).any(|entry| entry.level == level && !entry.points.is_empty())
    }

    pub fn set(&mut self, level: u64, line: &[Point], now: Timestamp) {
        let mut points = String::new();
        for point in line.iter().take(Self::MOST_POINTS) {
            _ = write!(points, "{} {} ", point.x, point.y);
        }
        points.pop();
        let changed = self.lines.last().map_or(now, |it| stamp(it.changed, now));
        self.take(Entry {
            level,
            changed,
            points,
        });
    }

    /// Lines that are gone are counted apart, so that they push out none that is still there.
    pub fn keep_newest(&mut self, count: usize) {
        let gone = self.lines.iter().filter(|it| it.points.is_empty()).count();
        let mut left = [self.lines.len() - gone, gone];
        self.lines.retain(|entry| {
            let newer = &mut left[usize::from(entry.points.is_empty())];
            *newer -= 1;
            *newer < count
        });
    }

    /// Keeps `entry`, unless there is a later one for its level.
    fn take(&mut self, entry: Entry) {
        (self.lines).retain(|ours| ours.level != entry.level || ours.changed > entry.changed);
        if self.lines.iter().all(|ours| ours.level != entry.level) {
            let order = |it: &Entry| (it.changed, it.level);
            let place = (self.lines).partition_point(|ours| order(ours) < order(&entry));
            self.lines.insert(place, entry);
            self.keep_newest(MOST_LINES);
        }
    }
}

impl Document for Lines {
    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        // Merging puts the list in order.
        Ok(document::read(text, VERSION)?.map(|read| {
            let mut lines = Self::default();
            lines.merge(read);
            lines
        }))
    }

    fn encode(&self) -> String {
        document::write(self, VERSION)
    }

    fn merge(&mut self, incoming: Self) {
        incoming.lines.into_iter().for_each(|it| self.take(it));
        self.extra.extend(incoming.extra);
    }

    /// A line that is here stays, whatever the other device's clock said.
    fn restore(&mut self, backup: Self) {
        for theirs in backup.lines {
            if self.lines.iter().all(|ours| ours.level != theirs.level) {
                self.take(theirs);
            }
        }
    }
}

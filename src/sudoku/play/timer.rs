//! A game's playing time, and its pauses.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use crate::common::{
    clock::Stopwatch,
    time::{Now, Timestamp},
};

pub const USUAL_IDLE_MINUTES: NonZeroU32 = NonZeroU32::new(5).unwrap();

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pause {
    /// Lasts until the player ends it.
    Manual,
    Idle,
    /// The page lost focus, was hidden, or went to another screen.
    Away,
}

#[derive(Clone, Debug)]
pub struct Timer {
    pub watch: Stopwatch,
    pub pause: Option<(Pause, Timestamp)>,
    pub last_activity: Timestamp,
    /// The last activity again, by the clock that cannot be changed.
    idle_since: u64,
    idle_limit: u64,
}

impl Timer {
    /// A timer that stands still until there is some activity.
    pub fn new(elapsed: u64, pause: Option<(Pause, Timestamp)>, last_activity: Timestamp) -> Self {
        Self {
            watch: Stopwatch::stopped_at(elapsed),
            pause,
            last_activity,
            idle_since: 0,
            idle_limit: u64::from(USUAL_IDLE_MINUTES.get()) * 60_000,
        }
    }

    pub fn set_idle_minutes(&mut self, minutes: u32) {
        self.idle_limit = u64::from(minutes) * 60_000;
    }

    pub fn reason(&self) -> Option<Pause> {
        self.pause.map(|(reason, _)| reason)
    }

    pub fn elapsed(&self, now: Now) -> u64 {
        self.watch.elapsed(now.monotonic.min(self.idle_deadline()))
    }

    pub fn has_idled(&self, now: Now) -> bool {
        self.watch.is_running() && now.monotonic >= self.idle_deadline()
    }

    /// Banks the time so far. An idle pause is dated from when it fell due, however late this is
    /// called, so that a device's sleep is not counted as play.
    pub fn catch_up(&mut self, now: Now) {
        if self.has_idled(now) {
            let overdue = now.monotonic - self.idle_deadline();
            let due = Timestamp(now.wall.0.saturating_sub_unsigned(overdue));
            self.watch.stop(self.idle_deadline());
            self.pause = Some((Pause::Idle, due));
        } else if self.watch.is_running() {
            self.watch.run(now.monotonic);
        }
    }

    pub fn pause(&mut self, reason: Pause, now: Now) {
        self.watch.stop(now.monotonic);
        if self.pause.is_none() || reason == Pause::Manual {
            self.pause = Some((reason, now.wall));
        }
    }

    pub fn resume(&mut self, now: Now) {
        self.pause = None;
        self.watch.run(now.monotonic);
        self.last_activity = now.wall;
        self.idle_since = now.monotonic;
    }

    fn idle_deadline(&self) -> u64 {
        self.idle_since.saturating_add(self.idle_limit)
    }
}

//! A stopwatch that adds up measured intervals.

/// Readings are [`Now::monotonic`](super::time::Now), so a late timer or a change of the device's
/// clock cannot bend the total.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stopwatch {
    banked: u64,
    running_since: Option<u64>,
}

impl Stopwatch {
    pub fn stopped_at(millis: u64) -> Self {
        Self {
            banked: millis,
            running_since: None,
        }
    }

    /// Runs from `reading` on. If it was running, the time so far is banked.
    pub fn run(&mut self, reading: u64) {
        self.stop(reading);
        self.running_since = Some(reading);
    }

    pub fn stop(&mut self, reading: u64) {
        *self = Self::stopped_at(self.elapsed(reading));
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub fn elapsed(&self, reading: u64) -> u64 {
        let since = self.running_since.unwrap_or(reading);
        self.banked.saturating_add(reading.saturating_sub(since))
    }

    /// The total when it was last started or stopped. Readings mean nothing after a reload, so
    /// this is what gets saved.
    pub fn banked(&self) -> u64 {
        self.banked
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_running_intervals_count() {
        let mut watch = Stopwatch::stopped_at(500);
        watch.run(1000);
        watch.run(1200);
        watch.stop(1300);
        watch.run(9000);
        assert_eq!((watch.banked(), watch.elapsed(9050)), (800, 850));
    }
}

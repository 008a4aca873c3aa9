//! The time and the randomness that get passed in to the games.

use js_sys::{Date, Math};
use leptos::prelude::window;

use crate::common::{
    daily::Day,
    time::{Now, Timestamp},
};

pub fn now() -> Now {
    let wall = Date::now();
    let monotonic = window()
        .performance()
        .map_or(wall, |performance| performance.now());
    Now {
        wall: Timestamp(wall as i64),
        monotonic: monotonic as u64,
    }
}

/// The player's local date.
pub fn today() -> Day {
    Day::at(now().wall, utc_offset())
}

/// Minutes ahead of UTC.
pub fn utc_offset() -> i32 {
    -Date::new_0().get_timezone_offset() as i32
}

pub fn fresh_seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| Math::random().to_bits())
}

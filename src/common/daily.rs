//! The calendar day that a daily puzzle belongs to.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use time::{Date, Month};

use super::{random::stable_hash, time::Timestamp};

const UNIX_EPOCH_JULIAN_DAY: i64 = 2_440_588;
const MILLIS_PER_DAY: i64 = 86_400_000;

/// A date with no time zone, written `2026-12-25`. Counting in days keeps clock changes out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Day(Date);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("YYYY-MM-DD")]
pub struct NotADay;

impl Day {
    pub fn new(year: i32, month: u8, day: u8) -> Result<Self, NotADay> {
        let month = Month::try_from(month).map_err(|_| NotADay)?;
        let date = Date::from_calendar_date(year, month, day).map_err(|_| NotADay)?;
        (year >= 1).then_some(Self(date)).ok_or(NotADay)
    }

    /// The day at `instant` for someone `offset_minutes` ahead of UTC.
    pub fn at(instant: Timestamp, offset_minutes: i32) -> Self {
        let local = instant.0.saturating_add(i64::from(offset_minutes) * 60_000);
        Self::from_number(local.div_euclid(MILLIS_PER_DAY))
    }

    /// Its first and last instants for someone `offset_minutes` ahead of UTC.
    pub fn bounds(self, offset_minutes: i32) -> (Timestamp, Timestamp) {
        let first = self.number() * MILLIS_PER_DAY - i64::from(offset_minutes) * 60_000;
        (Timestamp(first), Timestamp(first + MILLIS_PER_DAY - 1))
    }

    /// Days since 1 January 1970.
    pub fn number(self) -> i64 {
        i64::from(self.0.to_julian_day()) - UNIX_EPOCH_JULIAN_DAY
    }

    /// The inverse of [`Day::number`], held within the years 1 to 9999.
    pub fn from_number(number: i64) -> Self {
        let julian = number.clamp(-719_162, 2_932_896) + UNIX_EPOCH_JULIAN_DAY;
        Self(Date::from_julian_day(julian as i32).unwrap_or(Date::MAX))
    }

    pub fn plus_days(self, days: i64) -> Self {
        Self::from_number(self.number().saturating_add(days))
    }

    pub fn first_of_month(self) -> Self {
        self.plus_days(1 - i64::from(self.day_of_month()))
    }

    pub fn year(self) -> i32 {
        self.0.year()
    }

    /// From 1 for January.
    pub fn month(self) -> u8 {
        self.0.month().into()
    }

    pub fn day_of_month(self) -> u8 {
        self.0.day()
    }

    /// From 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> u8 {
        self.0.weekday().number_days_from_monday()
    }

    /// The seed of this day's puzzle. `purpose` keeps the games' seeds apart.
    pub fn seed(self, purpose: &str) -> u64 {
        stable_hash(format!("{purpose}:{self}").as_bytes())
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = (self.year(), self.month(), self.day_of_month());
        write!(f, "{year:04}-{month:02}-{day:02}")
    }
}

impl FromStr for Day {
    type Err = NotADay;

    fn from_str(text: &str) -> Result<Self, NotADay> {
        let (year, rest) = text.split_once('-').ok_or(NotADay)?;
        let (month, day) = rest.split_once('-').ok_or(NotADay)?;
        match (year.parse(), month.parse(), day.parse()) {
            (Ok(year), Ok(month), Ok(day)) => Self::new(year, month, day),
            _ => Err(NotADay),
        }
    }
}

impl TryFrom<String> for Day {
    type Error = NotADay;

    fn try_from(text: String) -> Result<Self, NotADay> {
        text.parse()
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_follows_the_local_offset() {
        let half_past_eleven_utc = Timestamp(1_798_241_400_000);
        assert_eq!(Day::at(half_past_eleven_utc, 0).to_string(), "2026-12-25");
        assert_eq!(Day::at(half_past_eleven_utc, 60).to_string(), "2026-12-26");
        assert_eq!(Day::at(half_past_eleven_utc, 0).weekday(), 4);
    }

    #[test]
    fn impossible_dates_are_refused() {
        for text in ["2026-02-29", "2026-13-01", "0000-01-01", "2026-12", "today"] {
            assert_eq!(text.parse::<Day>(), Err(NotADay), "{text}");
        }
    }

    #[test]
    fn extreme_instants_stay_in_the_calendar() {
        assert_eq!(Day::at(Timestamp(i64::MAX), 60).to_string(), "9999-12-31");
        assert_eq!(Day::at(Timestamp(i64::MIN), -60).to_string(), "0001-01-01");
    }
}

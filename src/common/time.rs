//! Moments in time, as they are passed in to the games.

use serde::{Deserialize, Serialize};
use time::{
    Date, Duration, OffsetDateTime, PrimitiveDateTime, Time,
    format_description::well_known::Iso8601,
};

use super::daily::Day;

/// Milliseconds since the Unix epoch, by the device's clock, which can be changed at any time.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Timestamp(pub i64);

/// The present, by both of a browser's clocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Now {
    /// For dates that are saved or shown.
    pub wall: Timestamp,
    /// Milliseconds since the page loaded, for measuring intervals. It never goes back.
    pub monotonic: u64,
}

impl Timestamp {
    /// As JavaScript's `toISOString` writes it.
    pub fn to_iso(self) -> String {
        let time = Time::MIDNIGHT + Duration::milliseconds(self.0);
        let (hour, minute, second, millis) = time.as_hms_milli();
        let day = Day::at(self, 0);
        format!("{day}T{hour:02}:{minute:02}:{second:02}.{millis:03}Z")
    }

    /// Reads an ISO 8601 date and time. One without an offset is taken as UTC.
    pub fn from_iso(text: &str) -> Option<Self> {
        let (text, iso) = (&text.replacen(' ', "T", 1), &Iso8601::PARSING);
        let instant = OffsetDateTime::parse(text, iso)
            .or_else(|_| PrimitiveDateTime::parse(text, iso).map(PrimitiveDateTime::assume_utc))
            .or_else(|_| Date::parse(text, iso).map(|date| date.midnight().assume_utc()))
            .ok()?;
        let millis = instant.unix_timestamp() * 1000 + i64::from(instant.millisecond());
        Some(Self(millis))
    }
}

/// A duration as a timer shows it: `4:07`, or `1:04:07` from an hour on.
pub fn format_duration(millis: u64) -> String {
    let (hours, minutes, seconds) = (millis / 3_600_000, millis / 60_000 % 60, millis / 1000 % 60);
    match hours {
        0 => format!("{minutes}:{seconds:02}"),
        _ => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn iso_text_round_trips() {
        let instant = Timestamp(1_765_121_400_042);
        assert_eq!(instant.to_iso(), "2025-12-07T15:30:00.042Z");
        assert_eq!(Timestamp::from_iso(&instant.to_iso()), Some(instant));
    }

    #[test]
    fn offsets_and_missing_fractions_are_read() {
        let instant = Some(Timestamp(1_765_121_400_000));
        assert_eq!(Timestamp::from_iso("2025-12-07T15:30:00Z"), instant);
        assert_eq!(Timestamp::from_iso("2025-12-07T10:30-05:00"), instant);
        assert_eq!(Timestamp::from_iso("2025-12-07 15:30:00"), instant);
        assert_eq!(
            Timestamp::from_iso("1970-01-02"),
            Some(Timestamp(86_400_000))
        );
        assert_eq!(Timestamp::from_iso("2025-12-07T25:00:00Z"), None);
    }

    #[test]
    fn hours_show_only_when_there_are_some() {
        assert_eq!(format_duration(247_999), "4:07");
        assert_eq!(format_duration(3_847_000), "1:04:07");
    }
}

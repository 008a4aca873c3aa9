//! Days in words, and the bounds of a month.

use crate::common::daily::Day;

pub const WEEKDAYS: [&str; 7] = [
    "Monday",
    "Tuesday",
    "Wednesday",
    "Thursday",
    "Friday",
    "Saturday",
    "Sunday",
];

#[rustfmt::skip]
const MONTHS: [&str; 12] = [
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
];

/// Such as "December 2026".
pub fn month_and_year(day: Day) -> String {
    format!("{} {}", MONTHS[usize::from(day.month() - 1)], day.year())
}

/// Such as "Friday 25 December".
pub fn long_date(day: Day) -> String {
    let weekday = WEEKDAYS[usize::from(day.weekday())];
    let month = MONTHS[usize::from(day.month() - 1)];
    format!("{weekday} {} {month}", day.day_of_month())
}

pub fn first_of_month(day: Day) -> Day {
    day.plus_days(1 - i64::from(day.day_of_month()))
}

pub fn count_of_days(count: u32) -> String {
    format!("{count} {}", if count == 1 { "day" } else { "days" })
}

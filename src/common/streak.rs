//! The log of daily puzzles, and the one streak that any of the three games keeps alive.

use serde_json::Value;

use super::{
    daily::Day,
    document::{DecodeError, Decoded, Document},
    fields::{Extra, Fields},
    json::Json,
    time::Timestamp,
};

const VERSION: u64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Game {
    Sudoku,
    Chess,
    OneLine,
}

impl Game {
    pub const ALL: [Self; 3] = [Self::Sudoku, Self::Chess, Self::OneLine];

    /// As routes and saves spell it.
    pub fn slug(self) -> &'static str {
        match self {
            Self::Sudoku => "sudoku",
            Self::Chess => "chess",
            Self::OneLine => "one-line",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Sudoku => "Sudoku",
            Self::Chess => "Chess",
            Self::OneLine => "One Line",
        }
    }

    /// The route of this game's puzzle for `day`.
    pub fn href(self, day: Day) -> String {
        format!("#/{}/daily/{day}", self.slug())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Started,
    Won,
}

/// An instant, with the time zone that the player was in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LocalTime {
    pub instant: Timestamp,
    /// Minutes ahead of UTC.
    pub offset: i32,
}

impl LocalTime {
    pub fn day(self) -> Day {
        Day::at(self.instant, self.offset)
    }

    /// Whether `later` is at most a day on from `self` by the clock of either place.
    ///
    /// A flight across the date line skips a date that the player never had the chance to play.
    fn is_a_day_from(self, later: Self) -> bool {
        let within_a_day =
            |offset| Day::at(later.instant, offset) <= Day::at(self.instant, offset).plus_days(1);
        self.offset != later.offset && (within_a_day(self.offset) || within_a_day(later.offset))
    }
}

/// One game's puzzle for one day.
#[derive(Clone, Debug, PartialEq)]
struct Entry {
    day: Day,
    game: Game,
    started_on: Day,
    won: Option<LocalTime>,
    extra: Extra,
}

/// A day that counts toward the streak, and the win that made it count.
#[derive(Clone, Copy)]
struct KeptDay {
    day: Day,
    won: LocalTime,
}

impl KeptDay {
    fn leads_to(self, day: Day, time: LocalTime) -> bool {
        day <= self.day.plus_days(1) || self.won.is_a_day_from(time)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// Days in the run that is still alive. It lasts through today, played or not.
    pub current: u32,
    pub best: u32,
    pub kept_today: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct DailyLog {
    /// In order of day and then of game, no two for the same puzzle.
    entries: Vec<Entry>,
    extra: Extra,
}

impl DailyLog {
    pub const KEY: &str = "triptych:daily";

    pub fn stage(&self, game: Game, day: Day) -> Option<Stage> {
        let entry = &self.entries[self.place(day, game).ok()?];
        Some(entry.won.map_or(Stage::Started, |_| Stage::Won))
    }

    /// Notes that the puzzle of `day` reached `stage`. The first start and the first win stand.
    pub fn record(&mut self, game: Game, day: Day, stage: Stage, now: LocalTime) {
        self.take_in(Entry {
            day,
            game,
            started_on: now.day(),
            won: (stage == Stage::Won).then_some(now),
            extra: Extra::new(),
        });
    }

    pub fn streak(&self, now: LocalTime) -> Streak {
        let mut streak = Streak::default();
        let mut last: Option<KeptDay> = None;
        for kept in self.kept_days() {
            streak.current = match last {
                Some(last) if last.day == kept.day => streak.current,
                Some(last) if last.leads_to(kept.day, kept.won) => streak.current + 1,
                _ => 1,
            };
            streak.best = streak.best.max(streak.current);
            streak.kept_today |= kept.day == now.day();
            last = Some(kept);
        }
        if !last.is_some_and(|last| last.leads_to(now.day(), now)) {
            streak.current = 0;
        }
        streak
    }

    /// Wins on the puzzle's own day, oldest first. One begun that day may end after midnight.
    fn kept_days(&self) -> Vec<KeptDay> {
        let mut days: Vec<KeptDay> = Vec::new();
        for entry in &self.entries {
            let day = entry.day;
            let deadline = day.plus_days(i64::from(entry.started_on <= day));
            if let Some(won) = entry.won.filter(|won| won.day() <= deadline) {
                // In order of time within a day, so that a gap is measured between its two ends.
                let place = days.partition_point(|kept| (kept.day, kept.won) < (day, won));
                days.insert(place, KeptDay { day, won });
            }
        }
        days
    }

    fn place(&self, day: Day, game: Game) -> Result<usize, usize> {
        self.entries
            .binary_search_by_key(&(day, game), |entry| (entry.day, entry.game))
    }

    fn take_in(&mut self, incoming: Entry) {
        let entry = match self.place(incoming.day, incoming.game) {
            Ok(place) => &mut self.entries[place],
            Err(place) => return self.entries.insert(place, incoming),
        };
        entry.started_on = entry.started_on.min(incoming.started_on);
        entry.won = entry.won.into_iter().chain(incoming.won).min();
        entry.extra.extend(incoming.extra);
    }
}

fn write_entry(json: &mut Json, entry: &Entry) {
    json.object(&entry.extra, |json| {
        json.field("day").text(&entry.day.to_string());
        json.field("game").text(entry.game.slug());
        json.field("startedOn").text(&entry.started_on.to_string());
        if let Some(won) = entry.won {
            json.field("wonAt").integer(&won.instant.0);
            json.field("utcOffset").integer(&won.offset);
        }
    });
}

fn read_entry(value: Value) -> Result<Entry, DecodeError> {
    let mut fields = Fields::of(value)?;
    let day = fields.required("day")?;
    let slug: String = fields.required("game")?;
    let game = Game::ALL.into_iter().find(|game| game.slug() == slug);
    let game = game.ok_or_else(|| DecodeError::Damaged("“game” is not one of ours".into()))?;
    let offset = fields.optional("utcOffset")?.unwrap_or(0);
    let won_at = fields.optional("wonAt")?;
    Ok(Entry {
        day,
        game,
        started_on: fields.optional("startedOn")?.unwrap_or(day),
        won: won_at.map(|instant| LocalTime { instant, offset }),
        extra: fields.into_extra(),
    })
}

impl Document for DailyLog {
    const NAME: &'static str = "daily streak";

    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        let mut fields = Fields::parse(text)?;
        fields.version(VERSION)?;
        let mut log = Self::default();
        for entry in fields.salvage_each("dailies", read_entry) {
            log.take_in(entry);
        }
        Ok(fields.finish(|extra| Self { extra, ..log }))
    }

    fn encode(&self) -> String {
        Json::of(|json| {
            json.object(&self.extra, |json| {
                json.field("version").integer(&VERSION);
                json.field("dailies").array(|json| {
                    self.entries
                        .iter()
                        .for_each(|entry| write_entry(json, entry))
                });
            })
        })
    }

    fn merge(&mut self, incoming: Self) {
        for entry in incoming.entries {
            self.take_in(entry);
        }
        self.extra.extend(incoming.extra);
    }
}

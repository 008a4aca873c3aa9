//! The games that are set aside, and what a game needs in order to be set aside and taken up again.

use std::mem;

use serde::{Deserialize, Serialize};

use super::{
    Markings, Pause, Session,
    saved::{Form, SavedSession, SavedStep, Toggles},
};
use crate::{
    common::{
        daily::Day,
        document::{self, DecodeError, Decoded, Document, Extra},
        random::stable_hash,
        time::Now,
    },
    sudoku::Cell,
};

const VERSION: u64 = 1;

/// After this long, a player has put thought into a puzzle even if nothing is written.
const THINKING_MILLIS: u64 = 60_000;

/// Follows a game's id in that of a copy which has gone its own way.
const BRANCH: char = '~';

#[derive(Clone, Debug, Default)]
pub struct SavedGames {
    games: Vec<Session>,
    ended: Vec<Ended>,
    extra: Extra,
}

/// A game that was finished or given up, so that another tab's copy does not bring it back.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Ended {
    id: String,
    revision: i64,
    /// The daily that it was, and the time spent on it.
    #[serde(skip_serializing_if = "Option::is_none")]
    daily: Option<(Day, u64)>,
    /// The same for a daily Killer.
    #[serde(skip_serializing_if = "Option::is_none")]
    killer: Option<(Day, u64)>,
}

#[derive(Serialize, Deserialize)]
struct Saved<S> {
    #[serde(default = "Vec::new")]
    games: Vec<SavedSession<S>>,
    /// Each with its place among all the games. Earlier releases keep this field and do not read it.
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    variants: Vec<(usize, SavedSession<S>)>,
    #[serde(default)]
    ended: Vec<Ended>,
    #[serde(flatten)]
    extra: Extra,
}

impl SavedGames {
    pub const KEY: &str = "triptych:sudoku:games";

    /// The latest first. A game that is taken up again stays here too, so that a page killed between
    /// two writes cannot lose it.
    pub fn games(&self) -> &[Session] {
        &self.games
    }

    pub fn get(&self, id: &str) -> Option<&Session> {
        self.games.iter().find(|game| game.id == id)
    }

    /// Whether this copy is later than anything known of its game.
    pub fn lacks(&self, game: &Session) -> bool {
        self.revision_of(&game.id)
            .is_none_or(|known| known < game.revision)
    }

    pub fn keep(&mut self, game: Session) {
        if self.lacks(&game) {
            self.games.retain(|held| held.id != game.id);
            self.games.insert(0, game);
        }
    }

    /// Makes a game from a backup later than anything known of it, even that it was given up.
    pub fn revive(&self, game: &mut Session) {
        if let Some(known) = self.revision_of(&game.id) {
            game.revision = game.revision.max(known.saturating_add(1));
        }
    }

    pub fn end(&mut self, game: &Session) {
        let listed = self.revision_of(&game.id).unwrap_or(i64::MIN);
        let daily = (game.origin.daily).map(|day| (day, game.timer.watch.banked()));
        self.note_end(Ended {
            id: game.id.clone(),
            revision: game.revision.max(listed),
            daily: daily.filter(|_| game.variant.is_none()),
            killer: daily.filter(|_| game.variant.is_some()),
        });
    }

    /// The time spent on tries at a daily that were given up. Each carried on from the one before.
    pub fn time_spent_on(&self, day: Day, is_killer: bool) -> u64 {
        let tries =
            (self.ended.iter()).filter_map(|it| if is_killer { it.killer } else { it.daily });
        tries
            .filter(|it| it.0 == day)
            .map(|it| it.1)
            .max()
            .unwrap_or(0)
    }

    fn note_end(&mut self, ended: Ended) {
        (self.games).retain(|game| game.id != ended.id || game.revision > ended.revision);
        match self.ended.iter_mut().find(|held| held.id == ended.id) {
            Some(held) if held.revision < ended.revision => *held = ended,
            Some(_) => {}
            None => self.ended.push(ended),
        }
    }

    fn revision_of(&self, id: &str) -> Option<i64> {
        let ended = self.ended.iter().find(|ended| ended.id == id);
        ended
            .map(|it| it.revision)
            .max(self.get(id).map(|it| it.revision))
    }
}

impl Document for SavedGames {
    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        let Decoded { value, mut damage } = document::read::<Saved<SavedStep>>(text, VERSION)?;
        let (mut games, mut listed) = (Vec::new(), value.games);
        for (place, variant) in value.variants {
            listed.insert(place.min(listed.len()), variant);
        }
        for (index, saved) in listed.into_iter().enumerate() {
            let mut fault = None;
            let game = saved.read(&mut fault);
            if game.is_err() || fault.is_some() {
                damage.get_or_insert_with(|| format!("games[{index}]"));
            }
            games.extend(game);
        }
        let value = Self {
            games,
            ended: value.ended,
            extra: value.extra,
        };
        Ok(Decoded { value, damage })
    }

    fn encode(&self) -> String {
        let short = |game| SavedSession::of(game, Form::Short);
        let variants = (self.games.iter().enumerate()).filter(|it| it.1.variant.is_some());
        let classic = self.games.iter().filter(|it| it.variant.is_none());
        let saved = Saved {
            games: classic.map(short).collect(),
            variants: variants.map(|(place, it)| (place, short(it))).collect(),
            ended: self.ended.clone(),
            extra: self.extra.clone(),
        };
        document::write(&saved, VERSION)
    }

    fn merge(&mut self, incoming: Self) {
        let own = mem::replace(self, incoming);
        own.ended.into_iter().for_each(|it| self.note_end(it));
        own.games.into_iter().rev().for_each(|it| self.keep(it));
    }
}

impl Session {
    /// Whether the player would miss it. Only a generated puzzle that was barely seen is not.
    pub fn is_worth_keeping(&self) -> bool {
        let is_barely_seen = self.origin.generated
            && self.history.steps().is_empty()
            && !(self.has_writing() || self.used_hints)
            && self.timer.watch.banked() < THINKING_MILLIS;
        !(self.is_completed() || self.given_up || is_barely_seen)
    }

    /// Stops the timer, as the game leaves the board.
    pub fn set_aside(&mut self, now: Now) {
        if !self.is_completed() {
            self.timer.catch_up(now);
            self.timer.pause(Pause::Away, now);
            self.revise();
        }
    }

    pub fn give_up(&mut self, now: Now) {
        self.set_aside(now);
        self.given_up = true;
    }

    /// The games that another tab's took the place of, and that are not yet set aside.
    pub fn take_displaced(&mut self) -> Vec<Self> {
        mem::take(&mut self.displaced)
    }

    /// Whether `other` is a copy of this game that has nothing which this one lacks.
    pub fn includes(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.sheet, &other.sheet);
        let has_been_there = || {
            let mut steps = self.history.steps().iter();
            steps.any(|step| step.before == *theirs || step.after == *theirs)
        };
        let has_notes =
            |cell| ours.board[cell].is_some() || theirs.notes[cell].is_subset(ours.notes[cell]);
        let has_marks = |cell| ours.markings[cell].includes(&theirs.markings[cell]);
        let is_struck = |it| self.struck_combinations.contains(it);
        let has_all_writing = ours.board.extends(&theirs.board)
            && other.struck_combinations.iter().all(is_struck)
            && Cell::all().all(|cell| has_notes(cell) && has_marks(cell));
        self.id.split(BRANCH).next() == other.id.split(BRANCH).next()
            && self.puzzle.clues == other.puzzle.clues
            && (self.is_completed() || has_all_writing || has_been_there())
    }

    /// Orders copies of one game. No clock has a say in it.
    pub fn rank(&self) -> impl Ord + use<> {
        (
            self.is_completed(),
            self.revision,
            self.timer.watch.banked(),
        )
    }

    /// Makes this copy rank above `earlier`, if they are of one game.
    pub fn supersede(&mut self, earlier: &Self) {
        if self.id == earlier.id {
            self.revision = self.revision.max(earlier.revision.saturating_add(1));
        }
    }

    /// Makes this copy a game of its own. The same board always gets the same id.
    pub fn branch(&mut self) {
        let Self { id, sheet, .. } = self;
        let cells = Cell::all().flat_map(|cell| sheet.notes[cell].bits().to_le_bytes());
        let mut written: Vec<u8> = sheet.board.to_string().bytes().chain(cells).collect();
        let markings = Toggles::between(&Markings::default(), &sheet.markings);
        if !markings.is_empty() {
            written.extend(serde_json::to_vec(&markings).unwrap_or_default());
        }
        *id = format!("{id}{BRANCH}{:08x}", stable_hash(&written) as u32);
    }
}

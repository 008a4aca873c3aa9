//! The trainer's figures, for the dashboard, the themes and the links to the modes.

use super::{ArchiveFailure, archive::Archive, place::trainer};
use crate::{
    app::{
        failure::Never,
        flow::{Context, Effect, Flow},
    },
    chess::trainer::{
        Totals,
        archive::{Update, Updated},
    },
    common::time::Timestamp,
};

/// More would not show on a screen.
const CHART_POINTS: usize = 400;

#[derive(Default)]
pub struct Overview {
    pub totals: Totals,
    /// Unknown while there are archived reviews that have not been read.
    pub due: Option<usize>,
    pub chart: Option<Chart>,
    /// The highest that a rated try has left the rating at.
    pub best_rating: Option<u16>,
    archive: Archive,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    /// How many rated puzzles had been played, and the rating then. It starts with none.
    pub points: Vec<(usize, u16)>,
    pub from: Timestamp,
    pub to: Timestamp,
}

pub enum Intent {
    Refresh,
    /// Reads the archive, even if the record knows of none.
    ReadArchive,
    Archived(Box<Result<Updated, ArchiveFailure>>),
}

impl Overview {
    pub fn failure(&self) -> Option<ArchiveFailure> {
        self.archive.failure.clone()
    }
}

impl Flow for Overview {
    type Intent = Intent;
    type Request = Update;
    type Task = ();
    type Message = Never;

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Vec<Effect<Self>> {
        let update = match intent {
            Intent::Refresh => self.archive.refresh(cx.saves),
            Intent::ReadArchive => Some(self.archive.ask(&trainer(cx.saves))),
            Intent::Archived(reply) => self.archive.receive(*reply, cx.saves),
        };
        let is_whole = self.archive.is_read(cx.saves);
        let (record, history, now) = (trainer(cx.saves), &self.archive.history, cx.now.wall);
        self.totals = record.totals(history);
        self.due = is_whole.then(|| record.due_count(history, now));
        let ratings = record.ratings(history);
        self.best_rating = ratings[1..].iter().copied().max().filter(|_| is_whole);
        // A clock that was once set ahead has left times that have not come yet.
        self.chart = (self.totals.rated_between().filter(|_| is_whole)).map(|(from, to)| Chart {
            points: thinned(&ratings),
            from: from.min(now),
            to: to.min(now),
        });
        Vec::from_iter(update.map(|update| Effect::Ask((), update)))
    }

    fn on_saves_changed() -> Option<Intent> {
        Some(Intent::Refresh)
    }
}

fn thinned(ratings: &[u16]) -> Vec<(usize, u16)> {
    let (step, last) = (ratings.len().div_ceil(CHART_POINTS), ratings.len() - 1);
    let places = (0..last).step_by(step).chain([last]);
    places.map(|place| (place, ratings[place])).collect()
}

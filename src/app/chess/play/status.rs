//! What the screen shows beside the board, and what it offers.

use super::Play;
use crate::{
    app::{
        chess::{Mode, place::trainer},
        daily::{self, Game, Record, Stage},
        flow::Context,
    },
    chess::{
        library::query::Filter,
        play::{Action, Effort, Progress, Prompt, Session},
        trainer::{Form, Rating, ThemeScore},
    },
    common::daily::Day,
};

/// What comes from the saves. It is worked out when they change, and not at each move.
#[derive(Default)]
pub(super) struct Status {
    standing: Option<Standing>,
    was_tried: bool,
    auto_advances: bool,
    won_daily: Option<Record>,
    filter: Filter,
    form: Option<Form>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Place {
        number: u32,
        count: u32,
    },
    /// With the change that this puzzle made, once it has made one.
    Rating(Rating, Option<i32>),
    Due(usize),
    Theme(ThemeScore),
    Day(Day),
}

/// Why there is no next puzzle in a collection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Completion {
    Collection,
    /// All that the filter lets through is solved.
    Filter,
    /// The filter lets nothing through.
    NoMatch,
}

/// The one thing on offer beside the prompt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    WhyNot,
    Resume,
    AnotherDefence,
    Punishment,
}

impl Offer {
    pub fn action(self) -> Action {
        match self {
            Self::WhyNot => Action::WhyNot,
            Self::Punishment => Action::ShowPunishment,
            Self::Resume => Action::Resume,
            Self::AnotherDefence => Action::AnotherDefence,
        }
    }
}

impl Play {
    /// A solved daily goes by its one record, and not by the latest try at it.
    pub fn prompt(&self) -> Option<Prompt> {
        Some(match (self.session()?.prompt(), self.status.won_daily) {
            (Prompt::Solved(_), Some(record)) => {
                Prompt::Solved(match record.misses.zip(record.hints) {
                    _ if record.solution_shown => Effort::AfterSolution,
                    Some((misses, hints)) => Effort::Total { misses, hints },
                    None => Effort::Unknown,
                })
            }
            (prompt, _) => prompt,
        })
    }

    pub fn offer(&self) -> Option<Offer> {
        match self.session()? {
            session if session.can_ask_why_not() => Some(Offer::WhyNot),
            session if session.can_show_punishment() => Some(Offer::Punishment),
            session if session.is_refuting() => Some(Offer::Resume),
            session => session
                .has_another_defence()
                .then_some(Offer::AnotherDefence),
        }
    }

    /// The day, if this is a daily that has a result to show and to share.
    pub fn won_daily(&self) -> Option<Day> {
        match self.mode {
            Mode::Daily(day) => self.status.won_daily.map(|_| day),
            _ => None,
        }
    }

    /// Whether the line has been played or shown to its end, so that nothing can spoil the try.
    pub fn is_over(&self) -> bool {
        self.session().is_some_and(Session::is_finished)
    }

    /// Whether to say where the puzzle is from and how hard it is, which in a trainer mode would
    /// help with the answer.
    pub fn shows_origin(&self) -> bool {
        self.mode.is_ordered() || self.session().and_then(Session::outcome).is_some()
    }

    /// Whether a solve that was made on this board stands at its last move.
    pub fn celebrates(&self) -> bool {
        let is_at_end = |it: &Session| it.is_finished() && !it.can_step_forward();
        self.has_just_solved && self.session().is_some_and(is_at_end)
    }

    /// How that solve stands with the player's others.
    pub fn form(&self) -> Option<Form> {
        let is_solved = || matches!(self.prompt(), Some(Prompt::Solved(_)));
        (self.status.form).filter(|_| self.has_just_solved && is_solved())
    }

    pub fn filter(&self) -> &Filter {
        &self.status.filter
    }

    pub fn standing(&self) -> Option<Standing> {
        self.status.standing
    }

    pub fn auto_advances(&self) -> bool {
        self.status.auto_advances
    }

    /// A rated puzzle cannot be skipped, or the rating would mean nothing.
    pub fn has_next(&self) -> bool {
        self.session().is_some_and(|session| match self.mode {
            Mode::Rated => self.status.was_tried || session.first_try().is_some(),
            Mode::LookThrough(_) => {
                (self.current.as_ref()).is_some_and(|it| it.index + 1 < it.count)
            }
            _ => self.mode.has_many_puzzles(),
        })
    }

    pub fn has_previous(&self) -> bool {
        self.mode.is_ordered() && self.current.as_ref().is_some_and(|it| it.index > 0)
    }

    pub(super) fn refresh_status(&mut self, cx: &mut Context) {
        let Some(current) = &self.current else {
            return;
        };
        let (history, now) = (&self.archive.history, cx.now.wall);
        let mut status = Status {
            auto_advances: self.mode.auto_advances(cx.saves),
            form: Some(trainer(cx.saves).form(&current.puzzle, history)),
            ..Status::default()
        };
        if let Mode::Collection(id) = &self.mode {
            status.filter = cx.saves.get_or_default::<Progress>(id).filter.clone();
        }
        status.standing = match self.mode {
            Mode::Collection(_) | Mode::LookThrough(_) => Some(Standing::Place {
                number: current.index + 1,
                count: current.count,
            }),
            Mode::Rated => {
                let record = trainer(cx.saves);
                let totals = record.totals(history);
                status.was_tried = record.has_tried(&current.puzzle, history);
                Some(Standing::Rating(
                    totals.rating(),
                    totals.change_by(&current.puzzle),
                ))
            }
            Mode::Review { .. } => (self.archive.is_read(cx.saves))
                .then(|| Standing::Due(trainer(cx.saves).due_count(history, now))),
            Mode::Theme(theme) => Some(Standing::Theme(
                trainer(cx.saves).totals(history).theme_score(theme),
            )),
            Mode::Daily(day) => {
                let record = daily::record(cx.saves, Game::Chess, day);
                status.won_daily = record.filter(|record| record.stage == Stage::Won);
                Some(Standing::Day(day))
            }
        };
        self.status = status;
    }
}

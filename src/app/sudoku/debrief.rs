//! A finished game, gone over again: what it needed, where its time went, and its replay.

use std::sync::Arc;

use super::{BOARD_HREF, Picture, board::Failure, games};
use crate::{
    app::{
        failure::Never,
        flow::{Context, Effect, Flow},
    },
    common::time::Timestamp,
    sudoku::{
        Puzzle,
        coach::{Analysis, Replay},
        play::{GameLog, History, Playable, Record, VariantHistory},
        solve,
        variant::Kind,
    },
};

/// The debrief of the finished game on the board, or else of the latest.
pub const DEBRIEF_HREF: &str = "#/sudoku/debrief";

const FRAME_MILLIS: u32 = 600;

pub fn debrief_href(record: &Record) -> Option<String> {
    (record.has_debrief()).then(|| format!("{BOARD_HREF}/debrief/{}", record.completed_at.0))
}

#[derive(Debug, PartialEq)]
pub struct Finished {
    pub record: Record,
    pub playable: Playable,
    pub replay: Replay,
}

impl Finished {
    fn of(record: Record) -> Option<Self> {
        let playable: Playable = match record.clues() {
            Some(clues) => Puzzle {
                clues,
                solution: solve(&clues).unique()?,
                level: record.level,
            }
            .into(),
            None => record.variant_puzzle()?.into(),
        };
        let Puzzle {
            clues, solution, ..
        } = playable.puzzle;
        Some(Self {
            replay: Replay::new(&clues, solution, &record.log),
            record,
            playable,
        })
    }

    /// Nothing for a classic game.
    pub fn kind(&self) -> Option<Kind> {
        Some(self.playable.variant.as_ref()?.kind())
    }
}

#[derive(Default)]
pub struct Debrief {
    game: Option<Arc<Finished>>,
    /// Nothing while the worker is at it. The replay does not wait for it.
    analysis: Option<Result<Analysis, Failure>>,
    frame: usize,
    is_playing: bool,
}

pub enum Intent {
    /// The game that was finished at that moment, or the one of [`DEBRIEF_HREF`].
    Open(Option<Timestamp>),
    Analyse,
    Analysed(Result<Analysis, Failure>),
    Show(usize),
    Step(isize),
    PlayOrPause,
    Tick,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    Analysis,
    Replay,
}

impl Flow for Debrief {
    type Intent = Intent;
    /// What to analyse.
    type Request = (Playable, GameLog);
    type Task = Task;
    type Message = Never;

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Vec<Effect<Self>> {
        match intent {
            Intent::Open(finished_at) => {
                self.game = find(finished_at, cx).and_then(Finished::of).map(Arc::new);
                self.handle(Intent::Analyse, cx)
            }
            Intent::Analyse => {
                self.analysis = None;
                let ask = |game: &Arc<Finished>| {
                    Effect::Ask(
                        Task::Analysis,
                        (game.playable.clone(), game.record.log.clone()),
                    )
                };
                self.game.iter().map(ask).collect()
            }
            Intent::Analysed(analysis) => {
                self.analysis = Some(analysis);
                Vec::new()
            }
            Intent::Show(frame) => self.show(frame, false),
            Intent::Step(by) => self.show(self.frame.saturating_add_signed(by), false),
            Intent::PlayOrPause if self.frame == self.last_frame() => self.show(0, true),
            Intent::PlayOrPause => self.show(self.frame, !self.is_playing),
            Intent::Tick => self.show(self.frame + 1, true),
        }
    }
}

impl Debrief {
    pub fn game(&self) -> Option<&Arc<Finished>> {
        self.game.as_ref()
    }

    pub fn analysis(&self) -> Option<&Result<Analysis, Failure>> {
        self.analysis.as_ref()
    }

    pub fn frame(&self) -> usize {
        self.frame
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    /// Every wrong digit is marked, and not only those that conflict.
    pub fn picture(&self) -> Picture {
        let Some(Finished {
            playable, replay, ..
        }) = self.game.as_deref()
        else {
            return Picture::default();
        };
        let digits = replay.board(self.frame);
        let wrong = (digits.digits()).filter(|&(cell, digit)| replay.solution[cell] != Some(digit));
        Picture {
            digits,
            errors: wrong.map(|(cell, _)| cell).collect(),
            selected: replay.cell_at(self.frame),
            variant: playable.variant.clone(),
            ..Picture::of(playable.puzzle.clues)
        }
    }

    fn last_frame(&self) -> usize {
        self.game
            .as_ref()
            .map_or(0, |game| game.replay.last_frame())
    }

    fn show(&mut self, frame: usize, plays: bool) -> Vec<Effect<Self>> {
        self.frame = frame.min(self.last_frame());
        self.is_playing = plays && self.frame < self.last_frame();
        vec![match self.is_playing {
            true => Effect::After(Task::Replay, FRAME_MILLIS, Intent::Tick),
            false => Effect::Cancel(Task::Replay),
        }]
    }
}

fn find(finished_at: Option<Timestamp>, cx: &mut Context) -> Option<Record> {
    games::catch_up(cx);
    let on_board = games::current(cx.saves).filter(|_| finished_at.is_none());
    let on_board = on_board.and_then(|game| games::record_of(cx.saves, &game));
    let classic = cx.saves.get_or_default::<History>(History::KEY);
    let variants = (cx.saves).get_or_default::<VariantHistory>(VariantHistory::KEY);
    on_board.filter(Record::has_debrief).or_else(|| {
        (classic.records().iter().chain(variants.records()))
            .filter(|it| finished_at.is_none_or(|at| it.completed_at == at) && it.has_debrief())
            .max_by_key(|it| it.completed_at)
            .cloned()
    })
}

//! Playing any level, from the first touch to the result. What a win is worth is up to a [`Scoring`].

mod hints;
mod message;
mod resting;

use std::{mem, sync::Arc};

pub use hints::{CheckStart, FindHints, HintButton};
pub use message::{Caption, Loss, Message};

use crate::{
    app::{
        failure::WorkerFailure,
        flow::{Context, Cue, Effect, Flow},
        saves::Saves,
    },
    one_line::{
        Level, Point,
        advice::{Hints, Reason},
        play::{
            Action, Comparison, Contacts, Event, GameState, Hint, HintStage, Outcome, Phase,
            Preferences, Report, Results, Tally,
            survey::{AllAround, CloseBy},
        },
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    Opened,
    /// A line was lost or given up. This comes once for a line, and never while it is being drawn.
    Missed,
    Hint,
    SolutionShown,
    Won,
}

/// What playing a level counts towards.
pub trait Scoring: Send + Sync {
    fn note(&self, milestone: Milestone, cx: &mut Context);

    /// Follows [`Milestone::Won`], with the line that won.
    fn keep_picture(&self, _game: &GameState, _cx: &mut Context) {}

    /// Whether the level's difficulty is the solver's, and not only what its source claims.
    fn is_rated(&self) -> bool {
        true
    }

    /// What a win took over all visits to the level, where that is kept.
    fn whole_tally(&self, _saves: &mut Saves) -> Option<Tally> {
        None
    }

    /// Whether the level opens on the result of an earlier win.
    fn has_result(&self, _saves: &mut Saves) -> bool {
        false
    }
}

pub struct Play {
    game: GameState,
    contacts: Contacts,
    scoring: Box<dyn Scoring>,
    /// Stands in for the usual caption, until the game moves on.
    remark: Option<Caption>,
    tally: Tally,
    comparison: Option<Comparison>,
    /// Whether the line on the board has yet to be scored.
    is_line_open: bool,
    shows_earlier_result: bool,
    erasures: u32,
    hint: Option<Hint>,
    hint_changes: u32,
    /// The stage that the solver is working on, and the try that it is for.
    awaited_hint: Option<(HintStage, Vec<Point>)>,
    /// The start that the solver was last asked about.
    checked_start: Option<Point>,
    /// Why no line can win from there.
    hopeless_start: Option<Reason>,
    /// Whether this screen has a line among the resting ones.
    has_saved_line: bool,
    last_said: Option<CloseBy>,
}

pub enum Request {
    Hints(FindHints),
    Start(CheckStart),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Hints,
    Start,
}

#[allow(clippy::large_enum_variant, reason = "an intent is never stored")]
pub enum Intent {
    Open,
    /// All that one event of a pointer reports.
    Pointer(i32, Vec<Report>),
    Act(Vec<Action>),
    /// An action whose outcome is spoken.
    Key(Action),
    LookAround,
    ToggleRelaxed,
    PreferencesChanged,
    AskForHint,
    HintsFound(Result<Option<Hints>, WorkerFailure>),
    /// Why no line can win from the start that was checked, if that is known.
    StartChecked(Option<Reason>),
    Leave,
}

type Effects = Vec<Effect<Play>>;

impl Flow for Play {
    type Intent = Intent;
    type Request = Request;
    type Task = Task;
    type Message = Message;

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Effects {
        let preferences = cx.saves.get::<Preferences>(Preferences::KEY);
        (self.game).set_relaxed(preferences.is_some_and(|it| it.relaxed));
        match intent {
            Intent::Open => {
                self.scoring.note(Milestone::Opened, cx);
                // Read now, so that a warning about it does not come with the win.
                cx.saves.get::<Results>(Results::KEY);
                self.shows_earlier_result = self.scoring.has_result(cx.saves);
                if !self.shows_earlier_result {
                    self.take_up_saved_line(cx);
                }
                Vec::new()
            }
            Intent::Pointer(pointer, reports) => {
                let unit = self.game.level().unit();
                let hear = |report| {
                    let actions = (self.contacts).hear(pointer, report, self.game.holder(), unit);
                    self.act(&actions, cx)
                };
                reports.into_iter().flat_map(hear).collect()
            }
            Intent::Act(actions) => self.act(&actions, cx),
            Intent::Key(action) => self.act_and_say(action, cx),
            Intent::LookAround => {
                let all_around = AllAround::of(&self.game);
                self.remark = Some(Caption::Bearings(all_around.bearings.clone()));
                vec![Effect::Announce(Message::AllAround(all_around))]
            }
            Intent::ToggleRelaxed => {
                let saved: &mut Preferences = cx.saves.edit_or_default(Preferences::KEY);
                saved.relaxed = !saved.relaxed;
                self.game.set_relaxed(saved.relaxed);
                vec![self.say(Caption::Relaxed(saved.relaxed))]
            }
            Intent::PreferencesChanged => Vec::new(),
            Intent::AskForHint => self.ask_for_hint(),
            Intent::HintsFound(outcome) => self.take_hints(outcome, cx),
            Intent::StartChecked(reason) => self.take_start_check(reason),
            Intent::Leave => {
                if !self.save_line(cx) {
                    self.close_line(cx);
                }
                Vec::new()
            }
        }
    }
}

impl Play {
    pub fn new(level: Arc<Level>, scoring: Box<dyn Scoring>) -> Self {
        Self {
            game: GameState::new(level),
            contacts: Contacts::default(),
            scoring,
            remark: None,
            tally: Tally::default(),
            comparison: None,
            is_line_open: false,
            shows_earlier_result: false,
            erasures: 0,
            hint: None,
            hint_changes: 0,
            awaited_hint: None,
            checked_start: None,
            hopeless_start: None,
            has_saved_line: false,
            last_said: None,
        }
    }

    pub fn game(&self) -> &GameState {
        &self.game
    }

    /// How often the line has lost points. While this stays the same, the line has only grown.
    pub fn erasures(&self) -> u32 {
        self.erasures
    }

    /// Whether this pointer is on the board, and not only over it.
    pub fn is_down(&self, pointer: i32) -> bool {
        self.contacts.is_down(pointer)
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// How the latest win on this screen compares with earlier ones, if it counted.
    pub fn comparison(&self) -> Option<Comparison> {
        self.comparison
    }

    pub fn shows_result(&self) -> bool {
        self.shows_earlier_result || *self.game.phase() == Phase::Over(Outcome::Won)
    }

    /// `None` when there is nothing to say but what the level asks for.
    pub fn caption(&self) -> Option<Caption> {
        let can_step_back = self.game.can_step_back();
        match (self.game.phase(), Loss::of(&self.game)) {
            _ if self.remark.is_some() => self.remark.clone(),
            (_, loss) if self.hopeless_start().is_some() => Some(Caption::HopelessStart(loss)),
            (_, Some(loss)) => Some(Caption::Lost {
                loss,
                can_step_back,
            }),
            (Phase::Over(_), None) => Some(Caption::Won),
            (Phase::Resting, _) => Some(Caption::Resting),
            (Phase::Drawing(_), _) if self.game.remaining().is_nothing() => {
                Some(Caption::LiftToFinish)
            }
            _ => None,
        }
    }

    fn say(&mut self, remark: Caption) -> Effect<Self> {
        self.remark = Some(remark.clone());
        Effect::Announce(Message::Caption(remark))
    }

    fn act(&mut self, actions: &[Action], cx: &mut Context) -> Effects {
        let mut effects = Vec::new();
        for &action in actions {
            let before = (self.game.phase().clone(), self.game.is_adrift());
            if action == Action::Restart && self.shows_result() {
                self.tally = Tally::default();
                self.set_hint(None);
            }
            let events = self.game.apply(action);
            let has_moved_on = before.0 != *self.game.phase();
            if has_moved_on || before.1 != self.game.is_adrift() {
                self.remark = None;
            }
            for event in events {
                effects.extend(self.react(event, cx));
            }
            if (has_moved_on || action == Action::StepBack) && self.game.holder().is_none() {
                self.save_line(cx);
                effects.extend(self.check_start());
            }
        }
        effects
    }

    fn react(&mut self, event: Event, cx: &mut Context) -> Effects {
        match event {
            Event::Erased => {
                self.erasures = self.erasures.wrapping_add(1);
                self.shows_earlier_result = false;
            }
            Event::Withdrawn => {
                self.tally.tries = self.tally.tries.saturating_sub(1);
                self.is_line_open = false;
            }
            Event::Cleared => {
                self.close_line(cx);
                self.remark = None;
                self.hint.iter_mut().for_each(Hint::outlive_line);
                self.hint_changes = self.hint_changes.wrapping_add(1);
            }
            Event::Started => self.open_line(),
            Event::TouchedDot => return vec![Effect::Cue(Cue::Take)],
            Event::EnteredShape(visits) => {
                let level = self.game.level();
                let twice = level.elements.iter().filter(|it| it.is_twice());
                let steps = level.shapes().count() + twice.count();
                let step = visits.saturating_sub(1);
                return vec![Effect::Cue(Cue::Rise(step as u16, steps as u16))];
            }
            Event::AwayFromTip => return vec![self.say(Caption::AwayFromTip)],
            Event::Failed => {
                self.close_line(cx);
                let why = Loss::of(&self.game).map(|loss| Effect::Announce(Message::Lost(loss)));
                return [Effect::Cue(Cue::Wrong)].into_iter().chain(why).collect();
            }
            Event::Won => {
                self.is_line_open = false;
                let counts = !self.scoring.has_result(cx.saves);
                self.scoring.note(Milestone::Won, cx);
                self.comparison = counts.then(|| self.record_result(cx));
                self.scoring.keep_picture(&self.game, cx);
                return vec![Effect::Cue(Cue::Win)];
            }
        }
        Vec::new()
    }

    fn record_result(&self, cx: &mut Context) -> Comparison {
        let level = self.game.level();
        let tally = self.scoring.whole_tally(cx.saves).unwrap_or(self.tally);
        let difficulty = self.scoring.is_rated().then_some(level.difficulty);
        let results: &mut Results = cx.saves.edit_or_default(Results::KEY);
        results.record(level.layout_hash(), difficulty, tally, cx.now.wall)
    }

    fn open_line(&mut self) {
        self.tally.tries += 1;
        (self.is_line_open, self.shows_earlier_result) = (true, false);
    }

    fn close_line(&mut self, cx: &mut Context) {
        if mem::take(&mut self.is_line_open) {
            self.scoring.note(Milestone::Missed, cx);
        }
    }

    /// Speaks only when something has changed, so that holding an arrow key is quiet.
    fn act_and_say(&mut self, action: Action, cx: &mut Context) -> Effects {
        let (phase_before, left_before) = (self.game.phase().clone(), self.game.remaining());
        let mut effects = self.act(&[action], cx);
        let (phase, left) = (self.game.phase(), self.game.remaining());
        if matches!(phase, Phase::Over(_)) {
            effects.extend(Loss::of(&self.game).map(|loss| self.say(Caption::LostByKeys(loss))));
            return effects;
        }
        let pen_down = (*phase != phase_before).then_some(matches!(phase, Phase::Drawing(_)));
        let remaining = (left != left_before).then_some(left);
        let close_by = CloseBy::of(&self.game);
        let has_moved = self.last_said.replace(close_by.clone()).as_ref() != Some(&close_by);
        if pen_down.is_some() || remaining.is_some() || has_moved {
            effects.push(Effect::Announce(Message::Moved {
                pen_down,
                remaining,
                close_by,
            }));
        }
        effects
    }
}

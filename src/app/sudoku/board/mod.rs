//! The board screen: the one road from an input to the game.

mod first_steps;
mod hints;
mod input;
mod keys;
mod modes;
mod new_game;
mod selecting;
mod showing;

use std::{mem, rc::Rc};

pub use first_steps::FirstStep;
pub use hints::{Bookmark, Panel};
pub use modes::Mode;
pub use selecting::Gesture;
pub use showing::{Outcome, Tools};

use super::{games, preferences};
use crate::{
    app::{
        daily,
        failure::{JobError, Never},
        flow::{Context, Cue, Effect, Flow},
    },
    sudoku::{
        Cell, Digit, Grid, Level, Puzzle,
        hint::{Hint, Position},
        play::{Action, Command, Event, Pause, Preferences, SchemaVersion, Session},
        variant::{Kind, VariantPuzzle},
    },
};

const TICK_MILLIS: u32 = 1000;
/// The most playing time that a crash can cost.
const BANK_MILLIS: u64 = 10_000;
/// Whatever took the game away may be about to write another.
const AFRESH_MILLIS: u32 = 250;

pub type Failure = JobError<Never>;

#[derive(Default)]
pub struct GameBoard {
    /// The game as it is shown, which is the one that an input is meant for.
    game: Option<Rc<Session>>,
    preferences: Rc<Preferences>,
    mode: Mode,
    /// The mode that Shift or Ctrl stands for, while it is down.
    held_mode: Option<Mode>,
    /// Whether a tap adds to the selection.
    is_adding: bool,
    /// Whether the drag in progress takes cells out of the selection.
    is_deselecting: bool,
    /// In digit-first entry, the digit that a tap puts down.
    held: Option<Digit>,
    panel: Option<Panel>,
    outcome: Option<Outcome>,
    first_steps: Option<first_steps::FirstSteps>,
    /// Why there is no game.
    failure: Option<Failure>,
    /// A puzzle for each level, so that a new game starts at once.
    prepared: Vec<Puzzle>,
    is_finding_hint: bool,
    is_away: bool,
    /// How to Play covers the board, so input is no sign of play.
    is_reading: bool,
    /// When the game last heard from the player, and when it was last saved, by the monotonic clock.
    last_input: u64,
    last_save: u64,
    effects: Vec<Effect<Self>>,
}

#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "an intent is never stored")]
pub enum Intent {
    Open {
        is_visible: bool,
    },
    /// The page lost focus, was hidden, or is going to another screen.
    Leave,
    /// A click, a key, a mouse move or a return to the page.
    Activity,
    /// How to Play has opened, or closed.
    Reading(bool),
    Tick,
    SavesChanged,

    Act(Action),
    /// A digit from the keyboard, in the mode that is on.
    Write(Digit),
    /// A digit or Erase, in the mode that its keys name.
    WriteIn(Mode, Option<Digit>),
    ChooseMode(Mode),
    HoldMode(Option<Mode>),
    Gesture(Gesture),
    ToggleAdding,
    ToggleMarkingTools,
    Command(Command),
    FocusCell(Cell),
    PressCell(Cell),
    /// No digit is Erase.
    PressPad(Option<Digit>),
    ToggleDigitFirst,
    /// The panel's main button.
    GoOn,
    /// To the hint's page before.
    TurnBack,
    ReopenHint(Bookmark),
    /// Closes the panel or, if there is none, lets go of the cell and the digit.
    Dismiss,
    SkipFirstSteps,

    NewGame(Level),
    NewVariant(Kind, Level),
    VariantGenerated(Result<VariantPuzzle, Failure>),
    /// Starts a game at the default level, unless there is one.
    EnsureGame,
    Generated(Result<Puzzle, Failure>),
    /// The board has been up for long enough to start the workers.
    Settled,
    Prepared(Option<Puzzle>),
    Graded(Grid, Option<Level>),
    HintFound(Result<Option<Hint>, Failure>),
    WarmedUp,
}

#[derive(Debug, PartialEq)]
pub enum Request {
    Generate(Level, u64),
    GenerateVariant(Kind, Level, u64),
    Prepare(Level, u64),
    Grade(Grid),
    Hint(Box<Position>),
    /// A hint that nobody will see, so that the first real one finds its worker running.
    WarmUp(Box<Position>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    Clock,
    NewGame,
    Prepare,
    Grade,
    Hint,
    WarmUp,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    SetAside,
    ChooseACell,
    NotesAreOff,
    /// The puzzle has a rule that only its text or drawing states.
    RulesUnknown,
    NoSolutionToCheck,
    Mode(Mode),
    Selected(usize),
    Highlighted(usize),
    /// A pen has changed the selection. With one cell, its label says how.
    Marked(usize),
    /// So many cells have notes or marks that miss the answer.
    WrongMarks(usize),
    Conflict(Digit),
    Undone(Cell),
    Redone(Cell),
    AllRight,
    Failed(Failure),
}

impl Flow for GameBoard {
    type Intent = Intent;
    type Request = Request;
    type Task = Task;
    type Message = Message;

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Vec<Effect<Self>> {
        match intent {
            Intent::Open { is_visible } => self.open(is_visible, cx),
            Intent::Leave => self.leave(cx),
            Intent::Activity => self.note_activity(cx),
            Intent::Reading(is_reading) => self.read(is_reading, cx),
            Intent::Tick => self.tick(cx),
            Intent::SavesChanged => {
                // A reset is heard of one key at a time, and its game must not be recorded again.
                games::sync_board(cx.saves);
                self.outcome = None;
            }
            Intent::Act(action) => self.act(action, cx),
            Intent::Write(digit) => self.write(self.mode(), Some(digit), cx),
            Intent::WriteIn(mode, key) => self.write(mode, key, cx),
            Intent::ChooseMode(mode) => self.choose_mode(mode, cx),
            Intent::HoldMode(mode) => self.held_mode = mode,
            Intent::Gesture(gesture) => self.follow(gesture, cx),
            Intent::ToggleAdding => self.is_adding ^= true,
            Intent::ToggleMarkingTools => self.toggle_marking_tools(cx),
            Intent::Command(command) => self.run(command, cx),
            Intent::FocusCell(cell) => self.focus(cell, cx),
            Intent::PressCell(cell) => self.press_cell(cell, cx),
            Intent::PressPad(key) => self.press_pad(key, cx),
            Intent::ToggleDigitFirst => preferences::edit(cx).digit_first ^= true,
            Intent::GoOn => self.go_on(cx),
            Intent::TurnBack => self.turn_back(),
            Intent::ReopenHint(bookmark) => self.reopen_hint(bookmark),
            Intent::SkipFirstSteps => self.first_steps = None,
            Intent::Dismiss => self.dismiss(cx),
            Intent::NewGame(level) => self.new_game(level, cx),
            Intent::NewVariant(kind, level) => self.new_variant(kind, level, cx),
            Intent::VariantGenerated(puzzle) => self.receive_puzzle(puzzle.map(Into::into), cx),
            Intent::EnsureGame => self.ensure_game(cx),
            Intent::Generated(puzzle) => self.receive_puzzle(puzzle.map(Into::into), cx),
            Intent::Settled => self.start_workers(cx),
            Intent::Prepared(puzzle) => self.store_prepared(puzzle, cx),
            Intent::Graded(clues, level) => self.set_level(clues, level, cx),
            Intent::HintFound(hint) => self.receive_hint(hint, cx),
            Intent::WarmedUp => {}
        }
        self.refresh(cx);
        self.end_first_steps_if_done();
        mem::take(&mut self.effects)
    }

    fn on_saves_changed() -> Option<Intent> {
        Some(Intent::SavesChanged)
    }
}

impl GameBoard {
    fn open(&mut self, is_visible: bool, cx: &mut Context) {
        self.is_away = !is_visible;
        games::sync_board(cx.saves);
        let is_first_visit = first_steps::is_first_visit(cx);
        write_missing(cx);
        self.ensure_game(cx);
        self.refresh(cx);
        if is_first_visit {
            self.begin_first_steps();
        }
        if is_visible && self.game_is(|game| !game.is_completed()) {
            self.act(Action::Open, cx);
        }
        self.tick(cx);
    }

    fn leave(&mut self, cx: &mut Context) {
        (self.is_away, self.held_mode) = (true, None);
        if self.game_is(Session::is_timing) {
            self.apply(Action::Pause(Pause::Away), cx);
        }
    }

    fn read(&mut self, is_reading: bool, cx: &mut Context) {
        match (mem::replace(&mut self.is_reading, is_reading), is_reading) {
            (false, true) => self.leave(cx),
            (true, false) => self.note_activity(cx),
            _ => {}
        }
    }

    fn note_activity(&mut self, cx: &mut Context) {
        if self.is_reading {
            return;
        }
        self.is_away = false;
        if self.game_is(Session::takes_input) {
            self.act(Action::Activity, cx);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        let is_due = cx.now.monotonic.saturating_sub(self.last_save) >= BANK_MILLIS;
        if self.game_is(|game| game.is_timing() && (is_due || game.has_idled(cx.now))) {
            self.apply(Action::Wait, cx);
        }
        self.effects
            .push(Effect::After(Task::Clock, TICK_MILLIS, Intent::Tick));
    }

    /// Applies what the player did, and answers it.
    fn act(&mut self, action: Action, cx: &mut Context) {
        self.last_input = cx.now.monotonic;
        for event in self.apply(action, cx).unwrap_or_default() {
            match event {
                Event::Entered { conflicts, .. }
                    if !conflicts || self.preferences.hide_conflicts =>
                {
                    self.effects.push(Effect::Cue(Cue::Tap))
                }
                Event::Entered { digit, .. } => {
                    self.effects.push(Effect::Cue(Cue::Wrong));
                    self.announce(Message::Conflict(digit));
                }
                Event::Undone(cell) => self.announce(Message::Undone(cell)),
                Event::Redone(cell) => self.announce(Message::Redone(cell)),
                Event::ErrorCounted => self.note_daily(daily::Event::Missed, cx),
                Event::Checked { wrong } => self.check(wrong, cx),
                Event::Completed => self.effects.push(Effect::Cue(Cue::Win)),
                Event::FullButWrong => {}
            }
        }
    }

    /// Nothing, if another tab has meanwhile put a game on the board that the player has not seen.
    fn apply(&mut self, action: Action, cx: &mut Context) -> Option<Vec<Event>> {
        let shown = self.game.as_ref()?;
        let game = games::edit_current(cx.saves).filter(|it| it.id() == shown.id())?;
        self.last_save = cx.now.monotonic;
        game.set_idle_minutes(self.preferences.idle_minutes.get());
        Some(game.apply(action, cx.now))
    }

    /// Takes up the saves as they now stand, whoever changed them.
    fn refresh(&mut self, cx: &mut Context) {
        games::keep_displaced(cx);
        self.preferences = cx.saves.get_or_default(Preferences::KEY);
        let shown = mem::replace(&mut self.game, games::current(cx.saves));
        let Some(game) = self.game.clone() else {
            if shown.is_some() {
                (self.outcome, self.held) = (None, None);
                self.drop_panel();
                self.effects.push(Effect::After(
                    Task::NewGame,
                    AFRESH_MILLIS,
                    Intent::EnsureGame,
                ));
            }
            return;
        };
        match shown.filter(|shown| shown.id() == game.id()) {
            None => self.greet(&game),
            // A hint or a check speaks of one position, and goes when that does.
            Some(shown) if !shown.has_same_writing(&game) => self.drop_panel(),
            Some(_) => {}
        }
        if !game.is_completed() {
            self.outcome = None;
        } else if self.outcome.is_none() {
            games::record_finished(cx);
            self.outcome = Some(Outcome::of(&game, cx));
        }
    }

    fn game_is(&self, test: impl FnOnce(&Session) -> bool) -> bool {
        self.game.as_deref().is_some_and(test)
    }

    fn note_daily(&self, event: daily::Event, cx: &mut Context) {
        if let Some(game) = &self.game {
            games::note_daily(cx, game, event);
        }
    }

    fn announce(&mut self, message: Message) {
        self.effects.push(Effect::Announce(message));
    }

    fn notify(&mut self, message: Message) {
        self.effects.push(Effect::Notify(message));
    }
}

/// Writes the documented keys that a first game brings with it.
fn write_missing(cx: &mut Context) {
    if cx.saves.get::<SchemaVersion>(SchemaVersion::KEY).is_none() {
        cx.saves.set(SchemaVersion::KEY, SchemaVersion);
    }
    if cx.saves.get::<Preferences>(Preferences::KEY).is_none() {
        preferences::edit(cx);
    }
}

//! The screen on which a puzzle is played, in any mode.

mod aside;
mod controls;
mod dialogs;
mod extras;
mod help;
pub(super) mod keys;
mod panel;
mod top_bar;

use leptos::{either::Either, html, prelude::*};
use shakmaty::Color;
use web_sys::Event;

pub(super) use self::controls::{FLIP, MoveEntry, NEXT};
use self::{
    controls::{CompletionCard, Toolbar},
    help::HowToPlay,
    panel::{PromptPanel, ScoreSheet, StatusLine},
    top_bar::{Details, ListButton},
};
use super::{board::Board, requests, settings::preferences};
use crate::{
    app::chess::{
        Halt, Mode,
        play::{FirstStep, Intent, Play},
    },
    chess::play::{Action, Session},
    i18n::{
        Words,
        chess::{collection_title, typed},
    },
    platform::{Task, listen},
    ui::{
        runner::Runner,
        widgets::{Button, Empty, FirstSteps, GameScreen, Icon, Look, Page, Problem},
    },
};

/// Long enough for a frame to have been painted.
const FRAME_MILLIS: u32 = 20;
/// A longer title gets smaller type, and room to wrap.
const SHORT_TITLE_CHARS: usize = 14;

/// The flow, and the state of the view that no save holds.
#[derive(Clone, Copy)]
struct Screen {
    play: Runner<Play>,
    flipped: RwSignal<bool>,
    listing: RwSignal<bool>,
    /// The session as it was a frame ago. What is drawn from it never holds up the move itself.
    settled: RwSignal<Option<Session>>,
    entry: NodeRef<html::Input>,
}

impl Screen {
    fn act(self, action: Action) {
        self.play.send(Intent::Act(action));
    }

    fn flip(self) {
        self.flipped.update(|flipped| *flipped = !*flipped);
    }

    fn mode(self) -> Mode {
        self.play.peek(|play| play.mode.clone())
    }

    /// A part of the session, or a default while there is none.
    fn session<T: Default + PartialEq + Send + Sync + 'static>(
        self,
        read: fn(&Session) -> T,
    ) -> Memo<T> {
        (self.play).select(move |play| play.session().map(read).unwrap_or_default())
    }

    /// As [`Self::session`], but a frame later.
    fn settled<T: Default + PartialEq + Send + Sync + 'static>(
        self,
        read: fn(&Session) -> T,
    ) -> Memo<T> {
        Memo::new(move |_| self.settled.read().as_ref().map(read).unwrap_or_default())
    }

    /// A part of the flow that waits a frame when the puzzle ends, so that the board answers first.
    fn after_board<T: Clone + PartialEq + Send + Sync + 'static>(
        self,
        read: fn(&Play) -> T,
    ) -> Memo<T> {
        let is_ending = move || {
            self.play.with(Play::is_over)
                && (self.settled.read().as_ref()).is_some_and(|it| !it.is_finished())
        };
        Memo::new(move |before: Option<&T>| {
            let held = before.filter(|_| is_ending()).cloned();
            held.unwrap_or_else(|| self.play.with(read))
        })
    }

    fn back(self) -> String {
        match self.mode() {
            Mode::Theme(_) => "#/chess/themes".into(),
            Mode::LookThrough(list) => list.back.clone(),
            _ => "#/chess".into(),
        }
    }
}

/// The classes of a screen with a chessboard and this title.
pub(super) fn screen_classes(title: &str) -> String {
    match title.chars().count() > SHORT_TITLE_CHARS {
        true => "chess-screen long-title".into(),
        false => "chess-screen".into(),
    }
}

#[component]
pub fn PuzzleScreen(mode: Mode, puzzle_id: Option<String>) -> impl IntoView {
    let play = Runner::new(Play::new(mode), |request, _| requests::answer(request));
    let note_visibility = move || play.send(Intent::Hidden(document().hidden()));
    note_visibility();
    listen("visibilitychange", move |_: Event| note_visibility());
    on_cleanup(move || play.send(Intent::Hidden(true)));
    play.send(Intent::Open(puzzle_id));

    let screen = Screen {
        play,
        flipped: RwSignal::default(),
        listing: RwSignal::default(),
        settled: RwSignal::default(),
        entry: NodeRef::new(),
    };
    let (settling, mut settled_deal) = (Task::new(), 0);
    let settle = move || {
        screen
            .settled
            .set(play.peek(|play| play.session().cloned()))
    };
    Effect::new(move || {
        let deal = play.with(|play| play.deals);
        match std::mem::replace(&mut settled_deal, deal) == deal {
            true => settling.after(FRAME_MILLIS, settle),
            false => settle(),
        }
    });
    let halt = play.select(|play| play.halt.clone());
    move || match halt.get() {
        None => Either::Left(view! { <Game screen /> }),
        Some(halt) => Either::Right(view! { <Halted screen halt /> }),
    }
}

#[component]
fn Halted(screen: Screen, halt: Halt) -> impl IntoView {
    let message = halt.words();
    let (label, href) = match halt {
        Halt::ThemeExhausted => (t!(chess_choose_another_theme), "#/chess/themes"),
        Halt::NoReviews | Halt::EarlyRoundOver => (t!(chess_play_rated), "#/chess/rated"),
        Halt::NothingDue { .. } => (t!(chess_review_early), "#/chess/review/early"),
        Halt::FutureDay => (t!(chess_play_today), "#/chess/daily"),
        _ => (t!(chess_open_library), "#/chess"),
    };
    let content = match halt.is_failure() {
        true => Either::Left(
            view! { <Problem message on_retry=move || screen.play.send(Intent::Open(None)) /> },
        ),
        false => Either::Right(
            view! { <Empty icon=Icon::LIST message><Button look=Look::Primary label href /></Empty> },
        ),
    };
    view! { <Page title=screen.mode().words() back=screen.back()>{content}</Page> }
}

#[component]
fn Game(screen: Screen) -> impl IntoView {
    keys::listen(screen);
    let mode_name = screen.mode().words();
    let saved = preferences();
    let title = screen
        .play
        .select(move |play| match (&play.mode, &play.current) {
            (Mode::Collection(id), Some(current)) => {
                collection_title(id, &current.collection_title)
            }
            (Mode::Rated, _) => match saved.with_or_default(|now| now.rated_level) {
                level if level.is_normal() => mode_name.clone(),
                level => t!(chess_rated_at_level, level = level.words()),
            },
            _ => mode_name.clone(),
        });
    let type_move = Callback::new(move |text| {
        screen.play.send(Intent::Type(typed(text)));
        screen.play.peek(|play| play.took_typed_move)
    });
    let (step, won) = (
        screen.after_board(|play| play.first_step),
        screen.after_board(Play::celebrates),
    );
    let state = Signal::derive(move || {
        let mut classes = screen_classes(&title.read());
        classes.extend(won.get().then_some(" won"));
        classes.extend((step.get() == Some(FirstStep::Alone)).then_some(" points-at-hint"));
        classes
    });
    let teaches = Memo::new(move |_| step.get().is_some());
    let first_steps = move || {
        let message = Signal::derive(move || step.get().map(|it| it.words()).unwrap_or_default());
        let on_skip = move || screen.play.send(Intent::SkipFirstSteps);
        teaches
            .get()
            .then(|| view! { <FirstSteps message on_skip /> })
    };
    view! {
        <GameScreen
            title=move || title.get()
            back=screen.back()
            state
            actions=move || view! { <ListButton screen /> <HowToPlay /> <Details screen /> }
            status=move || view! { <StatusLine screen /> {first_steps} }
            board=move || view! { <PuzzleBoard screen /> }
            aside=move || view! { <aside::Aside screen /> }
        >
            <div class="chess-controls">
                <PromptPanel screen />
                <extras::Extras screen />
                <ScoreSheet screen />
                <MoveEntry entry=screen.entry type_move />
                <Toolbar screen />
            </div>
            <CompletionCard screen />
        </GameScreen>
    }
}

#[component]
fn PuzzleBoard(screen: Screen) -> impl IntoView {
    let scene = screen.session(Session::scene);
    let black_plays = screen.session(|session| session.puzzle().player().is_black());
    let bottom =
        Signal::derive(move || Color::from_black(black_plays.get() != screen.flipped.get()));
    let (deal, dealt) = (
        screen.play.select(|play| play.deals),
        screen.session(|_| true),
    );
    let on_action = Callback::new(move |action| screen.act(action));
    let best_move = screen.play.select(|play| match play.first_step {
        Some(FirstStep::Move(m)) => Some(m),
        _ => None,
    });
    move || match dealt.get() {
        true => Either::Left(view! { <Board scene bottom deal on_action best_move /> }),
        false => Either::Right(view! { <div class="chess-board diagram" aria-busy="true" /> }),
    }
}

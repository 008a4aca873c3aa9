//! The game screen.

mod aside;
mod controls;
mod dialogs;
mod help;
mod listeners;
mod panel;
mod result;
mod tool;

use leptos::{either::EitherOf3, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

pub use self::panel::open_hint;
use self::{controls::Controls, dialogs::TopBarActions, panel::HelpPanel, result::GameResult};
use super::{
    board::{self, Board, Touch},
    paint::Patterns,
    variant::load_strip,
};
use crate::{
    app::sudoku::board::{GameBoard, Gesture, Intent, Mode, Request},
    common::time::format_duration,
    i18n::{Words, sudoku::variant_play},
    jobs::{
        self,
        sudoku::{FindHint, FindLevel, Generate, Prepare},
        sudoku_variants::GenerateVariant,
    },
    platform::{every, now},
    sudoku::{
        play::{Action, Pause, Session},
        variant::Judge,
    },
    ui::{
        runner::Runner,
        widgets::{Button, FirstSteps, GameScreen, Icon, Loading, Look, Problem, deferred},
    },
};

const TIMER_REDRAW_MILLIS: u32 = 200;

type Game = Runner<GameBoard>;

#[component]
pub fn GamePage() -> impl IntoView {
    let game = Runner::new(GameBoard::default(), |request, _| answer(request));
    game.send(Intent::Open {
        is_visible: !document().hidden(),
    });
    let (choosing_level, confirming_restart) = (RwSignal::new(false), RwSignal::new(false));
    listeners::follow_keys(game, choosing_level);
    listeners::follow_presence(game);
    listeners::keep_focus(game);
    let outcome = game.select(|it| it.outcome().cloned());
    let state = game.select(|it| {
        let kind = match it.game().and_then(Session::variant) {
            Some(it) if it.rules.cages().next().is_some() && it.judge == Judge::Rules => {
                "variant caged"
            }
            Some(_) => "variant",
            None => "",
        };
        [kind, it.outcome().map_or("", |_| " won")].concat()
    });
    view! {
        <GameScreen
            state
            title=t!(game_sudoku)
            actions=move || view! { <TopBarActions game choosing_level confirming_restart /> }
            status=move || view! { <Status game /><FirstVisit game /> }
            aside=move || deferred("", Box::pin(aside::load_aside(game)), Callback::new(drop))
            board=move || view! { <Stage game /> }
        >
            <Controls game confirming_restart />
            <HelpPanel game />
            {move || outcome.get().map(|outcome| view! { <GameResult game outcome /> })}
        </GameScreen>
    }
}

async fn answer(request: Request) -> Intent {
    match request {
        Request::Generate(level, seed) => Intent::Generated(jobs::run(Generate(level, seed)).await),
        Request::GenerateVariant(kind, level, seed) => {
            Intent::VariantGenerated(jobs::run(GenerateVariant(kind, level, seed)).await)
        }
        Request::Prepare(level, seed) => {
            Intent::Prepared(jobs::run(Prepare(level, seed)).await.ok())
        }
        Request::Grade(clues) => Intent::Graded(clues, jobs::run(FindLevel(clues)).await.ok()),
        Request::Hint(position) => Intent::HintFound(jobs::run(FindHint(position)).await),
        Request::WarmUp(position) => {
            drop(jobs::run(FindHint(position)).await);
            Intent::WarmedUp
        }
    }
}

/// If the intent moves the selection, or takes away what had the focus, the focus goes to the board.
fn send_and_refocus(game: Game, intent: Intent) {
    let is_covered = || game.peek(|it| it.panel().is_some() || it.pause().is_some());
    let (moves, was_covered) = (
        matches!(
            intent,
            Intent::Act(Action::Move { .. }) | Intent::Gesture(Gesture::Extend { .. })
        ),
        is_covered(),
    );
    game.send(intent);
    let selected = game.peek(|it| it.game()?.selected());
    if let Some(cell) = selected.filter(|_| moves || (was_covered && !is_covered())) {
        board::focus(cell);
    }
}

/// For a button that is about to go, and the keyboard's focus with it.
fn leave_for_heading() {
    if let Ok(Some(heading)) = document().query_selector(".top-bar h1") {
        drop(heading.unchecked_into::<HtmlElement>().focus());
    }
}

#[component]
fn Status(game: Game) -> impl IntoView {
    let tick = Trigger::new();
    every(TIMER_REDRAW_MILLIS, move || tick.notify());
    let time = game.select(move |it| {
        tick.track();
        it.game().map_or(0, |game| game.elapsed(now()) / 1000)
    });
    let is_timer_hidden = game.select(|it| !it.preferences().show_timer);
    let is_stuck = game.select(|it| it.game().is_some_and(Session::is_full_but_wrong));
    let standing = game.select(|it| {
        it.game().map(|game| {
            (
                game.puzzle().level,
                game.origin().daily.is_some(),
                game.error_count(),
            )
        })
    });
    let hides_errors = game.select(|it| {
        it.preferences().hide_conflicts
            || it
                .game()
                .is_some_and(|game| game.is_full_but_wrong() || !game.knows_its_rules())
    });
    // What the pad does in these modes is not plain from its look.
    let prompt = game.select(|it| Some(it.mode()).filter(|mode| !Mode::LAYERS.contains(mode)));
    let variant = game.select(|it| it.game()?.variant().cloned());
    let is_variant = Memo::new(move |_| variant.read().is_some());
    let strip = move || {
        deferred(
            "visually-hidden",
            Box::pin(load_strip(game)),
            Callback::new(drop),
        )
    };
    let title = move || match standing.get() {
        _ if let Some(mode) = prompt.get() => mode.words(),
        Some((level, true, _)) if is_variant.get() => {
            t!(sudoku_daily_killer_level, level = level.get())
        }
        Some((level, ..)) if let Some(variant) = variant.get() => {
            variant_play::title(&variant, level)
        }
        Some((level, true, _)) => t!(sudoku_daily_level, level = level.get()),
        Some((level, false, _)) => level.words(),
        None => String::new(),
    };
    let errors = move || {
        standing
            .get()
            .map_or(String::new(), |it| t!(sudoku_error_count, count = it.2))
    };
    view! {
        {move || is_variant.get().then(|| untrack(strip))}
        {move || is_stuck.get().then(|| view! { <strong class="sudoku-stuck" role="alert">{t!(sudoku_full_but_wrong)}</strong> })}
        <span hidden=is_stuck>{title}</span>
        <span class="sudoku-errors" hidden=hides_errors>{errors}</span>
        <span class="sudoku-timer" role="timer" aria-label=t!(sudoku_time) hidden=is_timer_hidden>
            {move || format_duration(time.get() * 1000)}
        </span>
    }
}

#[component]
fn FirstVisit(game: Game) -> impl IntoView {
    let step = game.select(GameBoard::first_step);
    let is_on = Memo::new(move |_| step.read().is_some());
    let message = Signal::derive(move || step.get().map(|it| it.words()).unwrap_or_default());
    let skip = move || {
        leave_for_heading();
        game.send(Intent::SkipFirstSteps);
    };
    move || (is_on.get()).then(|| view! { <FirstSteps message on_skip=skip /> })
}

#[component]
fn Stage(game: Game) -> impl IntoView {
    let picture = game.select(GameBoard::picture);
    let pause = game.select(GameBoard::pause);
    let state = game.select(|it| {
        it.game()
            .map(drop)
            .ok_or_else(|| it.failure().map(Words::words))
    });
    let on_touch = Callback::new(move |touch| match touch {
        Touch::Focus(cell) => game.send(Intent::FocusCell(cell)),
        Touch::Press(cell) => game.send(Intent::PressCell(cell)),
    });
    let on_gesture = Callback::new(move |gesture| game.send(Intent::Gesture(gesture)));
    let content = move || match state.get() {
        Ok(()) => {
            EitherOf3::A(view! { <Board picture label=t!(sudoku_board) on_touch on_gesture /> })
        }
        Err(None) => EitherOf3::B(view! { <Loading label=t!(sudoku_making_puzzle) /> }),
        Err(Some(message)) => EitherOf3::C(
            view! { <Problem message on_retry=move || game.send(Intent::EnsureGame) /> },
        ),
    };
    view! {
        <div class="sudoku-stage" class:paused=move || pause.read().is_some()>
            <Patterns />
            {content}
            {move || pause.get().map(|pause| view! { <PauseNotice game pause /> })}
        </div>
    }
}

#[component]
fn PauseNotice(game: Game, pause: Pause) -> impl IntoView {
    let is_manual = pause == Pause::Manual;
    let resume = move || send_and_refocus(game, Intent::Act(Action::Resume));
    view! {
        <div class="sudoku-pause" role="status">
            <h2>{t!(sudoku_paused)}</h2>
            <p class="muted">{if is_manual { t!(sudoku_paused_manual) } else { t!(sudoku_paused_automatic) }}</p>
            // Any other pause would end as the mouse came near the button.
            {is_manual.then(|| view! { <Button look=Look::Primary icon=Icon::PLAY label=t!(sudoku_resume) on_press=resume /> })}
        </div>
    }
}

//! The screen on which any level is played, from the first touch to the result.

mod board;
mod help;
mod ink;
mod keys;
mod pointer;

use std::{cell::Cell, sync::Arc};

use leptos::{either::Either, html, prelude::*};
use web_sys::Event;

use self::{
    board::Board,
    help::{HowToPlay, Rules},
};
use super::{
    art::DifficultyPips,
    ask,
    settings::{DrawingSettings, preferences},
};
use crate::{
    app::one_line::{
        custom::Warning,
        first_steps::FirstStep,
        play::{Caption, Intent, Play, Request, Scoring},
        routes,
    },
    i18n::{Words, level_name},
    one_line::{
        Level,
        campaign::{CHAPTERS, Chapter, Tip},
        play::{Action, Phase, survey::Goal},
    },
    platform::{listen, navigate},
    ui::{
        runner::Runner,
        widgets::{
            Button, Dialog, FirstSteps, GameScreen, Icon, Loading, Look, Page, Problem, ResultCard,
            Stat, focus_heading,
        },
    },
};

const RELAXED: Icon = Icon(
    "M4 10h12v5a5 5 0 0 1-5 5H9a5 5 0 0 1-5-5zM16 11.5h2a2.5 2.5 0 0 1 0 5h-2M8 4v2.5M12 4v2.5",
);

thread_local! {
    /// A level on its way to the editor, whose code a play screen does not load.
    pub static TO_COPY: Cell<Option<Arc<Level>>> = const { Cell::new(None) };
}

/// The game on screen, for the buttons of its result card.
#[derive(Clone, Copy)]
pub struct Playing {
    pub play: Runner<Play>,
    pub look: &'static Chapter,
}

/// Opens the editor on a copy of `level`.
pub fn edit_copy(level: Arc<Level>) {
    TO_COPY.set(Some(level));
    navigate(routes::EDITOR);
}

#[component]
pub fn PlayScreen(
    level: Arc<Level>,
    scoring: Box<dyn Scoring>,
    /// Where the back arrow leads.
    back: &'static str,
    /// The level's name, unless given.
    #[prop(optional)]
    title: Option<String>,
    /// The chapter whose colours the board wears.
    #[prop(default = &CHAPTERS[0])]
    look: &'static Chapter,
    /// What to say before the first line, in place of the rules.
    #[prop(default = None)]
    tip: Option<Tip>,
    /// The level's own, unless given.
    #[prop(optional)]
    difficulty: Option<Memo<Option<u8>>>,
    #[prop(optional)] warning: Option<Memo<Option<Warning>>>,
    /// Offers to swap the level for another.
    #[prop(optional, into)]
    on_skip: Option<Callback<()>>,
    /// Further icon buttons for the top bar.
    #[prop(optional, into)]
    tools: ViewFn,
    /// How the level was won, in place of this screen's own count of tries and hints.
    #[prop(optional, into)]
    result: Option<ViewFn>,
    /// A further `Stat` for the result card.
    #[prop(optional, into)]
    stat: ViewFn,
    /// Stands above the level's rules on a wide screen.
    #[prop(optional, into)]
    aside: ViewFn,
    /// Leads a newcomer through the level, and is told if they skip that.
    #[prop(default = None)]
    first_steps: Option<Callback<()>>,
    /// The buttons of the result card.
    children: ChildrenFn,
) -> impl IntoView {
    let play = Runner::new(Play::new(level.clone(), scoring), |request, _| async move {
        match request {
            Request::Hints(job) => Intent::HintsFound(ask(job).await),
            // Nobody asked for this, so nobody is told if it fails.
            Request::Start(job) => Intent::StartChecked(ask(job).await.ok().flatten()),
        }
    });
    provide_context(Playing { play, look });
    play.send(Intent::Open);
    on_cleanup(move || play.send(Intent::Leave));
    listen("pagehide", move |_: Event| play.send(Intent::Leave));
    Effect::new(move || {
        preferences().with(|_| ());
        play.send(Intent::PreferencesChanged);
    });
    Effect::new(focus_heading);
    let surface = NodeRef::<html::Div>::new();
    let focus_board = move || drop(surface.get_untracked().map(|board| board.focus()));
    keys::listen(play, focus_board);

    let title = title.unwrap_or_else(|| level_name(&level.name));
    let opening = tip.map_or_else(|| Goal::of(&level).words(), |tip| tip.words());
    let (aspect, stated) = (level.width / level.height, level.difficulty);
    let remaining = play.select(|play| play.game().remaining());
    let shows_result = play.select(Play::shows_result);
    let is_led = RwSignal::new(first_steps.is_some());
    let step = Memo::new(move |_| match is_led.get() {
        true => play.with(|play| FirstStep::of(play.game())),
        false => None,
    });
    Effect::new(move || {
        if shows_result.get() {
            is_led.set(false);
        }
    });
    let leading = move || {
        let on_skip = move || {
            is_led.set(false);
            first_steps.inspect(|skipped| skipped.run(()));
            focus_board();
        };
        let message = Signal::derive(move || step.get().map(|it| it.words()).unwrap_or_default());
        (is_led.get()).then(|| view! { <FirstSteps message on_skip /> })
    };
    let status = move || {
        let difficulty = move || difficulty.map_or(Some(stated), |it| it.get());
        view! {
            <span class="line-counter">{move || remaining.get().words()}</span>
            {move || difficulty().map(|difficulty| view! { <DifficultyPips difficulty /> })}
            {leading}
        }
    };
    let played = level.clone();
    let aside = move || view! { {aside.run()} <div class="line-rules"><Rules level=Some(played.clone()) /></div> };
    let card = move || {
        let again = move || {
            play.send(Intent::Act(vec![Action::Restart]));
            focus_board();
        };
        shows_result.get().then(|| {
            let (tally, comparison) = play.peek(|play| (play.tally(), play.comparison()));
            let how = match &result {
                Some(result) => Either::Left(view! { <p class="line-tally muted">{result.run()}</p> }),
                None => Either::Right(view! {
                    <dl class="stats">
                        <Stat label=t!(line_stat_tries) value=tally.tries.to_string() />
                        <Stat label=t!(line_stat_hints) value=tally.hints.to_string() />
                        {untrack(|| stat.run())}
                    </dl>
                }),
            };
            let actions = untrack(|| children());
            view! {
                <ResultCard title=t!(line_solved)>
                    {how}
                    {comparison.map(|it| view! { <p class="comparison">{it.words()}</p> })}
                    <div class="actions">
                        {actions}
                        <Button look=Look::Icon icon=Icon::RETRY label=t!(line_play_again) on_press=again />
                    </div>
                </ResultCard>
            }
        })
    };
    view! {
        <GameScreen
            title
            back
            actions=move || view! { {tools.run()} <HowToPlay /> <Options level on_skip /> }
            status
            board=move || view! { <Board play look surface step /> }
            aside
            aspect=Signal::stored(aspect)
            state=play.select(screen_state)
        >
            <CaptionBox play opening warning />
            <Toolbar play />
            {card}
        </GameScreen>
    }
}

fn screen_state(play: &Play) -> String {
    let raised = preferences().with_or_default(|now| now.raised_tip);
    let held = play.game().holder().is_some();
    let named = |applies, name| if applies { name } else { "" };
    ["line-play", named(raised, " raised"), named(held, " held")].concat()
}

/// Stands in for a level that is being fetched or made, or that could not be.
#[component]
pub fn NotReady(
    title: String,
    back: &'static str,
    problem: Option<String>,
    #[prop(into)] on_retry: Callback<()>,
) -> impl IntoView {
    let content = match problem {
        Some(message) => Either::Left(view! { <Problem message on_retry /> }),
        None => Either::Right(view! { <Loading label=t!(line_getting_ready) /> }),
    };
    view! { <Page title back>{content}</Page> }
}

#[component]
fn CaptionBox(
    play: Runner<Play>,
    opening: String,
    warning: Option<Memo<Option<Warning>>>,
) -> impl IntoView {
    let caption = play.select(Play::caption);
    move || {
        let (caption, warning) = (caption.get(), warning.and_then(|it| it.get()));
        let is_loss = matches!(
            caption,
            Some(Caption::Lost { .. } | Caption::LostByKeys(_) | Caption::HopelessStart(Some(_)))
        );
        let (role, text) = match (caption, warning) {
            (Some(caption), _) => (None, caption.words()),
            (None, Some(warning)) => (Some("alert"), warning.words()),
            (None, None) => (None, opening.clone()),
        };
        // A loss is told on the first line, and what to do about it on the next.
        let split = text.find('\n').filter(|_| is_loss).unwrap_or(0);
        let (loss, rest) = (text[..split].to_owned(), text[split..].to_owned());
        view! { <p class="line-message"><span role=role><b>{loss}</b>{rest}</span></p> }
    }
}

#[component]
fn Toolbar(play: Runner<Play>) -> impl IntoView {
    let act = move |action| play.send(Intent::Act(vec![action]));
    let hint = play.select(Play::hint_button);
    view! {
        <div class="toolbar">
            <Button look=Look::Tool icon=Icon::RETRY label=t!(line_restart) on_press=move || act(Action::Restart)
                disabled=play.select(|play| *play.game().phase() == Phase::Ready) />
            <Button look=Look::Tool icon=Icon::UNDO label=t!(line_step_back) on_press=move || act(Action::StepBack)
                disabled=play.select(|play| !play.game().can_step_back()) />
            <Button look=Look::Tool icon=RELAXED label=t!(line_relaxed) on_press=move || play.send(Intent::ToggleRelaxed)
                pressed=Signal::derive(|| preferences().with_or_default(|now| now.relaxed)) />
            <Button look=Look::Tool icon=Icon::HINT label=move || hint.get().words()
                on_press=move || play.send(Intent::AskForHint) />
        </div>
    }
}

#[component]
fn Options(level: Arc<Level>, on_skip: Option<Callback<()>>) -> impl IntoView {
    let open = RwSignal::new(false);
    let copy = Callback::new(move |()| edit_copy(level.clone()));
    view! {
        <Button look=Look::Icon icon=Icon::SETTINGS label=t!(line_options) on_press=move || open.set(true) />
        <Dialog open title=t!(line_options)>
            <DrawingSettings />
            <div class="actions">
                {on_skip.map(|on_press| view! { <Button label=t!(line_skip) on_press /> })}
                <Button label=t!(line_edit_copy) on_press=copy />
                <Button label=t!(line_all_settings) href=routes::SETTINGS />
            </div>
        </Dialog>
    }
}

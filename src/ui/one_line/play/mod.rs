//! The screen on which any level is played, from the first touch to the result.

mod board;
mod help;
mod hints;
mod ink;
mod keys;
mod pointer;
mod session;

use std::sync::Arc;

use leptos::prelude::*;

use self::{hints::Hinter, session::Session};
use super::{
    making::edit_copy,
    settings::{self, preferences},
};
use crate::{
    one_line::{
        Level,
        campaign::{CHAPTERS, Chapter},
        play::{Action, Hand, Phase, words},
    },
    ui::shell::focus_heading,
    ui::widgets::{
        Button, Dialog, GameScreen, Icon, Loading, Look, Page, Problem, ResultCard, live, watch,
    },
};

pub const NO_LEVEL: &str = "No level could be made this time. Your progress is safe.";

const RELAXED: Icon = Icon(
    "M4 10h12v5a5 5 0 0 1-5 5H9a5 5 0 0 1-5-5zM16 11.5h2a2.5 2.5 0 0 1 0 5h-2M8 4v2.5M12 4v2.5",
);

/// It saves nothing: what a win is worth is up to `on_won`.
#[component]
pub fn Play(
    level: Arc<Level>,
    /// Where the back arrow leads.
    #[prop(into)]
    back: String,
    /// The level's name, unless given.
    #[prop(optional, into)]
    title: Option<String>,
    /// The chapter whose colours and motif the board wears.
    #[prop(default = &CHAPTERS[0])]
    look: &'static Chapter,
    /// What to say before the first line, in place of the rules.
    #[prop(default = None)]
    tip: Option<&'static str>,
    /// A warning about the level.
    #[prop(optional, into)]
    notice: Option<Signal<Option<String>>>,
    /// Saving waits for the end of a line: a storage warning would move the board under the finger.
    #[prop(optional, into)]
    on_failed: Option<Callback<()>>,
    #[prop(optional, into)] on_won: Option<Callback<()>>,
    /// Offers to swap the level for another.
    #[prop(optional, into)]
    on_skip: Option<Callback<()>>,
    /// Further icon buttons for the top bar.
    #[prop(optional, into)]
    tools: ViewFn,
    /// The buttons of the result card.
    #[prop(optional, into)]
    actions: ViewFn,
    /// Receives how the level was won, such as "2 tries, no hints".
    #[prop(optional)]
    tally: RwSignal<String>,
) -> AnyView {
    let session = Session::new(level.clone(), on_failed, on_won);
    let hinter = Hinter::new(session);
    keys::listen(session, hinter);
    watch(focus_heading);

    let title = title.unwrap_or_else(|| level.name.clone());
    let opening = tip.unwrap_or(words::goal(&level));
    let (aspect, difficulty) = (level.width / level.height, level.difficulty);
    let status = move || {
        let left = live(move || words::left(session.outlook.read().remaining));
        view! { <span class="line-counter">{left}</span> {difficulty_pips(difficulty)} }
    };
    let is_won = Memo::new(move |_| session.outlook.read().is_won());
    let result = move || {
        is_won.get().then(|| {
            tally.set(words::tally(
                session.tries.get_value(),
                hinter.used.get_value(),
            ));
            result_card(session, tally.get_untracked(), actions.clone())
        })
    };
    view! {
        <GameScreen
            title
            back
            actions=move || view! { {tools.run()} {help::button()} {options(session, on_skip)} }
            status
            board=move || board::surface(session, hinter, look)
            aspect=Signal::stored(aspect)
            state=Memo::new(move |_| screen_state(session))
        >
            {message(session, opening, notice)}
            {toolbar(session, hinter)}
            {live(result)}
        </GameScreen>
    }
    .into_any()
}

fn screen_state(session: Session) -> String {
    let raised = preferences().with_or_default(|now| now.raised_tip);
    let held = matches!(
        session.outlook.read().phase,
        Phase::Drawing(Hand::Pointer(_))
    );
    let named = |applies, name| if applies { name } else { "" };
    ["line-play", named(raised, " raised"), named(held, " held")].concat()
}

/// A level that is being fetched or made: nothing yet, the level, or why there is none.
pub type Arrival = Option<Result<Arc<Level>, String>>;

/// What `play` makes of a level that has arrived, and until then a page that stands in for it.
pub fn on_arrival(
    arrival: Arrival,
    title: String,
    back: &'static str,
    on_retry: Callback<()>,
    play: &dyn Fn(Arc<Level>) -> AnyView,
) -> AnyView {
    let content = match arrival {
        Some(Ok(level)) => return untrack(|| play(level)),
        Some(Err(message)) => view! { <Problem message on_retry /> }.into_any(),
        None => view! { <Loading label="Getting the level ready…" /> }.into_any(),
    };
    view! { <Page title back>{content}</Page> }.into_any()
}

pub fn difficulty_pips(difficulty: u8) -> AnyView {
    let pip = |place| view! { <i class=if place <= difficulty { "on" } else { "" }></i> };
    view! {
        <span class="line-pips" role="img" aria-label=format!("Difficulty {difficulty} of 5")>
            {(1..=5).map(pip).collect_view()}
        </span>
    }
    .into_any()
}

fn message(
    session: Session,
    opening: &'static str,
    notice: Option<Signal<Option<String>>>,
) -> AnyView {
    live(move || {
        let (remark, outlook) = (session.remark.get(), session.outlook.read());
        let class = match (&remark, &outlook.phase) {
            (None, Phase::Over(_)) => "line-message failed",
            _ => "line-message",
        };
        let warning = notice.and_then(|notice| notice.get());
        let (role, text) = match (remark, warning, &outlook.phase) {
            (Some(remark), ..) => (None, remark),
            (_, _, Phase::Over(outcome)) => {
                let verdict = words::verdict(outcome, outlook.remaining);
                let way_on = if outlook.can_step_back {
                    "Step back, or touch to start again."
                } else {
                    "Touch the board to start again."
                };
                (None, format!("{verdict}\n{way_on}"))
            }
            (_, _, Phase::Resting) => (None, "Carry on from the tip, or step back.".into()),
            (_, _, Phase::Drawing(_)) if outlook.remaining == (0, 0) => {
                (None, "Lift to finish.".into())
            }
            (_, Some(warning), _) => (Some("alert"), warning),
            _ => (None, opening.into()),
        };
        view! { <p class=class><span role=role>{text}</span></p> }
    })
}

fn toolbar(session: Session, hinter: Hinter) -> AnyView {
    let saved = preferences();
    view! {
        <div class="toolbar">
            <Button
                look=Look::Tool
                icon=Icon::RETRY
                label="Restart"
                disabled=Signal::derive(move || session.outlook.read().phase == Phase::Ready)
                on_press=move || session.act(Action::Restart)
            />
            <Button
                look=Look::Tool
                icon=Icon::UNDO
                label="Step back"
                disabled=Signal::derive(move || !session.outlook.read().can_step_back)
                on_press=move || session.act(Action::StepBack)
            />
            <Button
                look=Look::Tool
                icon=RELAXED
                label="Relaxed"
                pressed=Signal::derive(move || saved.with_or_default(|now| now.relaxed))
                on_press=move || session.toggle_relaxed()
            />
            <Button look=Look::Tool icon=Icon::HINT label=move || hinter.label() on_press=move || hinter.ask() />
        </div>
    }
    .into_any()
}

fn options(session: Session, on_skip: Option<Callback<()>>) -> AnyView {
    let open = RwSignal::new(false);
    view! {
        <Button look=Look::Icon icon=Icon::SETTINGS label="Options" on_press=move || open.set(true) />
        <Dialog open title="Options">
            {settings::switches()}
            <div class="actions">
                {on_skip.map(|on_press| view! { <Button label="Skip this level" on_press /> })}
                <Button label="Edit a copy" on_press=move || edit_copy(&session.level()) />
                <Button label="Sound and theme" href="#/settings" />
            </div>
        </Dialog>
    }
    .into_any()
}

fn result_card(session: Session, tally: String, actions: ViewFn) -> AnyView {
    let again = move || {
        session.act(Action::Restart);
        session.focus_board();
    };
    view! {
        <ResultCard title="Solved">
            <p class="line-tally muted">{tally}</p>
            <div class="actions">
                {actions.run()}
                <Button look=Look::Icon icon=Icon::RETRY label="Play again" on_press=again />
            </div>
        </ResultCard>
    }
    .into_any()
}

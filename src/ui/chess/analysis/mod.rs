//! The analysis board.

mod composing;
mod dialogs;
mod keys;
mod panel;

use leptos::{html, prelude::*};
use web_sys::Event;

use self::{
    composing::PuzzleDialog,
    dialogs::{MoreDialog, OpenDialog},
    panel::{EngineLines, EvaluationBar, MoveEntry, MoveList},
};
use super::{
    board::{Board, DrawButton},
    library::queries::plain,
    mistakes, stockfish,
};
use crate::{
    app::{
        analysis::{Analysis, Goal, Intent, Request},
        packs::Access,
    },
    chess::library::default_text::DefaultText,
    chess::{analysis::ROOT, library::own::Edition, play::Action, uci::Answer},
    i18n::Words,
    jobs::{
        self,
        chess_library::own::{Compose, ReadGame},
    },
    platform::listen,
    ui::{
        runner::Runner,
        widgets::{Button, GameScreen, Help, Icon, Look},
    },
};

const FLIP: Icon = Icon("M8 19V5M4.5 8.5L8 5l3.5 3.5M16 5v14M12.5 15.5L16 19l3.5-3.5");
/// The board, with the bar at its side.
const ASPECT: f64 = 1.04;

type Flow = Runner<Analysis>;

pub fn screen(segments: &[&str]) -> AnyView {
    let segments = segments.iter().map(|&it| it.into()).collect();
    view! { <AnalysisScreen segments /> }.into_any()
}

#[component]
fn AnalysisScreen(segments: Vec<String>) -> impl IntoView {
    mistakes::lend_engine();
    let flow = Runner::new(Analysis::default(), answer);
    flow.send(Intent::Open(segments));
    let note_visibility = move || flow.send(Intent::Hidden(document().hidden()));
    note_visibility();
    listen("visibilitychange", move |_: Event| note_visibility());
    let access = stockfish::access();
    Effect::new(move || {
        let is_ready = access.get() == Access::Ready;
        untrack(|| flow.send(Intent::EngineReady(is_ready)));
    });
    let entry = NodeRef::<html::Input>::new();
    keys::listen(flow, entry);

    let (opening, composing) = (RwSignal::new(false), RwSignal::new(false));
    let back = flow.peek(|it| {
        format!("#/chess/{}", it.back)
            .trim_end_matches('/')
            .to_owned()
    });
    let assessment = flow.select(Analysis::assessment);
    let (at_start, at_end) = (
        flow.select(|it| it.at == ROOT),
        flow.select(|it| it.tree.next(it.at).is_none()),
    );
    let go = move |goal| move || flow.send(Intent::Go(goal));
    let actions = move || {
        view! {
            <Help shortcuts=Signal::derive(keys::descriptions)>
                <p>{t!(analysis_help_moves)}</p>
                <p>{t!(analysis_help_engine)}</p>
                <p>{t!(board_help_drawing)}</p>
                <p>{t!(analysis_help_puzzle)}</p>
            </Help>
            <MoreDialog flow />
        }
    };
    view! {
        <GameScreen
            title=t!(analysis_title)
            back
            actions
            aspect=Signal::stored(ASPECT)
            status=move || view! { <p class="chess-status"><strong>{move || assessment.get().words()}</strong></p> }
            board=move || view! { <EvaluationBar flow /> <AnalysisBoard flow /> }
        >
            <div class="analysis-controls">
                <EngineLines flow />
                <MoveList flow />
                <MoveEntry flow entry />
                <div class="toolbar chess-tools">
                    <Button look=Look::Tool icon=Icon::UPLOAD label=t!(analysis_open) on_press=move || opening.set(true) />
                    <Button look=Look::Tool icon=FLIP label=t!(chess_flip) on_press=move || flow.send(Intent::Flip) />
                    <Button look=Look::Tool icon=Icon::BACK label=t!(chess_rewind) disabled=at_start on_press=go(Goal::Back) />
                    <Button look=Look::Tool icon=Icon::FORWARD label=t!(chess_forward) disabled=at_end on_press=go(Goal::Forward) />
                    <DrawButton />
                    <Button look=Look::Tool icon=Icon::PLUS label=t!(analysis_puzzle) on_press=move || composing.set(true) />
                </div>
            </div>
            <OpenDialog flow open=opening />
            <PuzzleDialog flow open=composing />
        </GameScreen>
    }
}

#[component]
fn AnalysisBoard(flow: Flow) -> impl IntoView {
    let (scene, deal) = (flow.select(Analysis::scene), flow.select(|it| it.openings));
    let bottom = Signal::from(flow.select(Analysis::bottom));
    let best_move = flow.select(Analysis::best_move);
    let on_action = Callback::new(move |action| {
        if let Action::Play(m) = action {
            flow.send(Intent::Play(m));
        }
    });
    view! { <div class="analysis-board"><Board scene bottom deal on_action best_move /></div> }
}

async fn answer(request: Request, flow: Flow) -> Intent {
    match request {
        Request::Read(text) => Intent::Pasted(jobs::run(ReadGame(text)).await),
        Request::Evaluate(question) => {
            let show = |answer: &Answer, rank| flow.send(Intent::Thinking(answer.clone(), rank));
            Intent::Evaluated(stockfish::search(question, show).await)
        }
        Request::Search(question) => Intent::Answered(stockfish::search(question, |_, _| ()).await),
        Request::Check {
            puzzle,
            answers,
            import,
        } => {
            let edition = Edition {
                import,
                title: DefaultText::Composed.to_string(),
                description: DefaultText::AboutComposed.to_string(),
            };
            let puzzle = *puzzle;
            Intent::Checked(
                jobs::run(Compose {
                    puzzle,
                    answers,
                    edition,
                })
                .await
                .map_err(plain),
            )
        }
    }
}

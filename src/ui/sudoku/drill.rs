//! The drill screen.

use leptos::prelude::*;
use web_sys::Element;

use super::{
    DRILLS_HREF, TECHNIQUES_HREF,
    advice::{Advice, AdvicePanel, Press},
    board::{self, Board, Touch},
    keys,
    pad::Pad,
    techniques::{StandingLine, due},
};
use crate::{
    app::sudoku::drill::{Answer, Drills, Exercise, Intent, State},
    i18n::{Words, sudoku::idea},
    jobs::{self, sudoku_drills::SetDrill},
    platform::on_key,
    sudoku::{Technique, coach::Page, play::Action},
    ui::{
        runner::Runner,
        widgets::{Button, GameScreen, Help, Icon, Loading, Look, Problem, focus_heading},
    },
};

/// Without a technique it is mixed practice.
#[component]
pub fn DrillPage(technique: Option<Technique>) -> impl IntoView {
    let drills = Runner::new(
        Drills::new(technique),
        |(technique, position, seed), _| async move {
            Intent::Arrived(jobs::run(SetDrill(technique, position, seed)).await)
        },
    );
    drills.send(Intent::Next);
    follow_keys(drills);
    let (is_mixed, technique) = (technique.is_none(), drills.select(Drills::technique));
    let title = move || technique.get().map_or_else(String::new, |it| it.words());
    let status = move || {
        view! {
            <span>{t!(sudoku_drill)}</span>
            {move || technique.get().map(|technique| view! { <StandingLine technique /> })}
        }
    };
    let is_answered = drills.select(|it| it.answer().is_some());
    // The panel takes the keyboard's focus with it when it goes.
    Effect::new(move || {
        if !is_answered.get() {
            focus_heading();
        }
    });
    view! {
        <GameScreen title back=TECHNIQUES_HREF status
            actions=move || view! { <Actions technique is_mixed /> }
            board=move || view! { <Stage drills /> }
        >
            <Controls drills />
            {move || is_answered.get().then(|| view! { <AnswerPanel drills /> })}
        </GameScreen>
    }
}

fn follow_keys(drills: Runner<Drills>) {
    on_key(move |event| {
        let is_on_a_control = || event_target::<Element>(event).matches("a, button") == Ok(true);
        let intent = match (keys::board_action(event), event.key().as_str()) {
            (Some(Action::Enter(digit) | Action::Note(digit)), _) => Intent::Press(Some(digit)),
            (Some(Action::Erase), _) => Intent::Press(None),
            (Some(Action::Move { rows, columns }), _) => Intent::Move { rows, columns },
            (_, "Escape") => Intent::Select(None),
            (_, "Enter") if !is_on_a_control() => Intent::Check,
            _ => return false,
        };
        if drills.peek(|it| it.answer().is_some()) {
            return false;
        }
        let moves = matches!(intent, Intent::Move { .. });
        drills.send(intent);
        if let Some(cell) = drills
            .peek(|it| it.exercise()?.selected())
            .filter(|_| moves)
        {
            board::focus(cell);
        }
        true
    });
}

#[component]
fn Actions(technique: Memo<Option<Technique>>, is_mixed: bool) -> impl IntoView {
    let shortcuts = vec![
        (t!(sudoku_drill_key_arrows), t!(sudoku_drill_key_move)),
        (t!(sudoku_drill_key_digits), t!(sudoku_drill_key_mark)),
        (t!(sudoku_drill_key_enter), t!(sudoku_drill_check)),
    ];
    let others_due = Memo::new(move |_| {
        due()
            .into_iter()
            .filter(|&it| Some(it) != technique.get())
            .count()
    });
    let review = move || {
        let count = Some(others_due.get()).filter(|&count| count > 0 && !is_mixed)?;
        Some(
            view! { <Button look=Look::Icon icon=Icon::RETRY label=t!(sudoku_review, count = count) href=DRILLS_HREF /> },
        )
    };
    view! {
        {review}
        <Help shortcuts>
            <p>{technique.get().map(idea)}</p>
            <p>{t!(sudoku_drill_help)}</p>
        </Help>
    }
}

#[component]
fn Stage(drills: Runner<Drills>) -> impl IntoView {
    let picture = drills.select(|it| it.exercise().map(Exercise::picture).unwrap_or_default());
    let state = drills.select(|it| match it.state() {
        State::Set(_) => Ok(()),
        State::Loading => Err(None),
        State::Missing => Err(Some(t!(sudoku_drill_none))),
        State::Failed(failure) => Err(Some(failure.words())),
    });
    // Passing over a filled cell with the arrows must not pick out its digit.
    let on_touch = Callback::new(move |touch| match touch {
        Touch::Focus(cell) if drills.peek(|it| it.exercise()?.selected()) == Some(cell) => {}
        Touch::Focus(cell) | Touch::Press(cell) => drills.send(Intent::Select(Some(cell))),
    });
    let on_candidate = Callback::new(move |it| drills.send(Intent::Aim(it)));
    let content = move || match state.get() {
        Ok(()) => view! { <Board picture label=t!(sudoku_drill_board) on_touch on_candidate /> }
            .into_any(),
        Err(None) => view! { <Loading label=t!(sudoku_drill_loading) /> }.into_any(),
        Err(Some(message)) => {
            view! { <Problem message on_retry=move || drills.send(Intent::Next) /> }.into_any()
        }
    };
    view! { <div class="sudoku-stage">{content}</div> }
}

#[component]
fn Controls(drills: Runner<Drills>) -> impl IntoView {
    let asks_for_digit = drills.select(|it| Some(it.exercise()?.drill().asks_for_digit()));
    let task = move || {
        asks_for_digit
            .get()
            .map(|asks_for_digit| match asks_for_digit {
                true => t!(sudoku_drill_ask_digit),
                false => t!(sudoku_drill_ask_removals),
            })
    };
    let disabled = Signal::derive(move || asks_for_digit.get().is_none());
    view! {
        <div class="sudoku-drill">
            <p aria-live="polite">{task}</p>
            <div class="actions">
                <Button label=t!(sudoku_drill_give_up) disabled on_press=move || drills.send(Intent::GiveUp) />
                <Button look=Look::Primary label=t!(sudoku_drill_check) disabled on_press=move || drills.send(Intent::Check) />
            </div>
            <Pad on_press=Callback::new(move |key| drills.send(Intent::Press(key))) />
        </div>
    }
}

fn advice_of(answer: &Answer) -> Advice {
    let mut advice = Advice::of_hint(&answer.instance, answer.page);
    advice.title = match answer.was_right {
        true => t!(sudoku_drill_right),
        false => t!(sudoku_drill_missed),
    };
    if answer.page == Page::last(&answer.instance) {
        advice.next = t!(sudoku_drill_next);
        advice.aside = match answer.was_right {
            true => String::new(),
            false => t!(sudoku_drill_comes_back),
        };
    }
    advice
}

#[component]
fn AnswerPanel(drills: Runner<Drills>) -> impl IntoView {
    let answer = drills.select(|it| it.answer().cloned());
    let advice = Memo::new(move |_| answer.read().as_ref().map(advice_of).unwrap_or_default());
    let on_press = Callback::new(move |press| {
        drills.send(match press {
            Press::Next => Intent::GoOn,
            Press::Back => Intent::TurnBack,
            Press::Answer => Intent::SkipToConclusion,
            Press::Close => Intent::Next,
        });
    });
    view! { <AdvicePanel advice label=t!(sudoku_drill_verdict) on_press can_close=false /> }
}

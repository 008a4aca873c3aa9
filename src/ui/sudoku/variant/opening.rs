//! The way from a daily Killer's, a link's or a replay's address to the board.

use leptos::prelude::*;

use super::Offer;
use crate::{
    app::sudoku::{
        BOARD_HREF, Picture,
        variant_opening::{Address, Failure, Intent, VariantOpening},
    },
    common::daily::Day,
    i18n::{self, DayStyle, Words, sudoku::variant_play::kind_and_level},
    jobs::{
        self,
        sudoku_variants::{DailyKiller, OpenLink},
    },
    sudoku::variant::VariantPuzzle,
    ui::{
        runner::Runner,
        sudoku::board::Board,
        today::{KillerResult, ShareKiller},
        widgets::{Button, GameScreen, Loading, Look, Page, Problem, ResultCard},
    },
};

async fn answer(address: Address) -> Intent {
    match address {
        Address::Daily(day) => Intent::DailyFound(day, jobs::run(DailyKiller(day)).await),
        Address::Link(packed) => Intent::LinkRead(jobs::run(OpenLink(packed)).await),
    }
}

#[component]
pub fn VariantOpeningPage(intent: Intent) -> impl IntoView {
    let address = match &intent {
        Intent::Open(address) => Some(address.clone()),
        _ => None,
    };
    let title = match address {
        Some(Address::Daily(_)) => t!(daily_killer),
        _ => t!(game_sudoku),
    };
    let opening = Runner::new(VariantOpening::default(), |address, _| answer(address));
    opening.send(intent);
    let state = opening.select(VariantOpening::clone);
    let on_play = Callback::new(move |()| opening.send(Intent::Play));
    move || {
        let content = match state.get() {
            VariantOpening::Loading => {
                view! { <Loading label=t!(sudoku_getting_puzzle) /> }.into_any()
            }
            VariantOpening::Offered(admitted) => view! { <Offer admitted on_play /> }.into_any(),
            VariantOpening::Failed(failure) => {
                let retry = (address.clone().filter(|_| matches!(failure, Failure::Worker(_)))).map(|address| {
                    view! { <Button label=t!(try_again) on_press=move || opening.send(Intent::Open(address.clone())) /> }
                });
                view! {
                    <Problem message=failure.words() />
                    <div class="actions">{retry} <Button look=Look::Primary label=t!(sudoku_go_to_game) href=BOARD_HREF /></div>
                }
                .into_any()
            }
            VariantOpening::Solved(day, solved) => {
                return view! { <SolvedKiller day solved on_play /> }.into_any();
            }
        };
        let title = title.clone();
        view! { <Page title>{content}</Page> }.into_any()
    }
}

#[component]
fn SolvedKiller(day: Day, solved: VariantPuzzle, on_play: Callback<()>) -> impl IntoView {
    let level = kind_and_level(&solved.variant, solved.puzzle.level);
    let picture = Picture {
        digits: solved.puzzle.solution,
        variant: Some(solved.variant),
        ..Picture::of(solved.puzzle.clues)
    };
    let status =
        move || view! { <span>{level}</span> <span>{i18n::day(day, DayStyle::WithYear)}</span> };
    let board = move || view! { <div class="sudoku-stage"><Board picture label=t!(sudoku_solved_board) /></div> };
    view! {
        <GameScreen title=t!(daily_killer) status board>
            <div class="sudoku-controls sudoku-no-controls"></div>
            <ResultCard title=t!(sudoku_daily_solved)>
                <p><KillerResult day /></p>
                <div class="actions">
                    <ShareKiller day />
                    <Button label=t!(sudoku_replay) on_press=on_play />
                    <Button look=Look::Primary label=t!(sudoku_my_game) href=BOARD_HREF />
                </div>
            </ResultCard>
        </GameScreen>
    }
}

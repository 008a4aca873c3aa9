//! The way from a daily's or a link's address to the board, and a daily that is already solved.

use leptos::{either::EitherOf3, prelude::*};

use super::board::Board;
use crate::{
    app::{
        daily::Game,
        sudoku::{
            BOARD_HREF, Picture,
            opening::{Failure, Intent, Opening},
            puzzle_href,
        },
    },
    common::daily::Day,
    i18n::{self, DayStyle, Words},
    jobs::content::fetch_text,
    sudoku::{DAILY_LIST, Puzzle},
    ui::{
        runner::Runner,
        today::{DailyResult, ShareDaily},
        widgets::{Button, GameScreen, Loading, Look, Page, Problem, ResultCard},
    },
};

#[component]
pub fn OpeningPage(intent: Intent) -> impl IntoView {
    let title = match intent {
        Intent::Link(_) => t!(game_sudoku),
        _ => t!(sudoku_daily_title),
    };
    let opening = Runner::new(Opening::default(), |day, _| async move {
        Intent::Fetched(day, fetch_text(DAILY_LIST).await)
    });
    opening.send(intent);
    let state = opening.select(Opening::clone);
    move || {
        let title = title.clone();
        match state.get() {
            Opening::Loading => EitherOf3::A(
                view! { <Page title><Loading label=t!(sudoku_getting_puzzle) /></Page> },
            ),
            Opening::Failed(failure) => {
                EitherOf3::B(view! { <Page title><NotOpened failure opening /></Page> })
            }
            Opening::Solved(day, puzzle) => EitherOf3::C(view! { <SolvedDaily day puzzle /> }),
        }
    }
}

#[component]
fn NotOpened(failure: Failure, opening: Runner<Opening>) -> impl IntoView {
    let on_retry = match failure {
        Failure::NotLoaded(day, _) => {
            Some(Callback::new(move |()| opening.send(Intent::Daily(day))))
        }
        _ => None,
    };
    view! {
        <Problem message=failure.words() />
        <div class="actions">
            {on_retry.map(|on_press| view! { <Button label=t!(try_again) on_press /> })}
            <Button look=Look::Primary label=t!(sudoku_go_to_game) href=BOARD_HREF />
        </div>
    }
}

#[component]
fn SolvedDaily(day: Day, puzzle: Puzzle) -> impl IntoView {
    let picture = Picture {
        digits: puzzle.solution,
        ..Picture::of(puzzle.clues)
    };
    let status = move || {
        view! {
            <span>{t!(sudoku_daily_level, level = puzzle.level.get())}</span>
            <span>{i18n::day(day, DayStyle::WithYear)}</span>
        }
    };
    let board = move || view! { <div class="sudoku-stage"><Board picture label=t!(sudoku_solved_board) /></div> };
    view! {
        <GameScreen title=t!(sudoku_daily_title) status board>
            <div class="sudoku-controls sudoku-no-controls"></div>
            <ResultCard title=t!(sudoku_daily_solved)>
                <p><DailyResult game=Game::Sudoku day /></p>
                <div class="actions">
                    <ShareDaily game=Game::Sudoku day />
                    <Button label=t!(sudoku_replay) href=puzzle_href(&puzzle.clues) />
                    <Button look=Look::Primary label=t!(sudoku_my_game) href=BOARD_HREF />
                </div>
            </ResultCard>
        </GameScreen>
    }
}

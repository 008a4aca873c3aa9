//! The card at the end of a game.

use leptos::{either::EitherOf3, prelude::*};

use super::{Game, leave_for_heading};
use crate::{
    app::{
        daily,
        sudoku::{
            board::{Intent, Outcome},
            debrief::DEBRIEF_HREF,
        },
    },
    common::time::format_duration,
    i18n::Words,
    sudoku::{play::Mark, variant::Kind},
    ui::{
        sudoku::history_href,
        today::{ShareDaily, ShareKiller},
        widgets::{Button, Icon, Look, ResultCard, Stat},
    },
};

#[component]
pub fn GameResult(game: Game, outcome: Outcome) -> impl IntoView {
    let title = match outcome.mark {
        _ if !outcome.was_judged => t!(sudoku_finished_unjudged),
        Some(Mark::Replay) => t!(sudoku_solved_again),
        Some(Mark::Hints) => t!(sudoku_solved_with_hints),
        Some(Mark::Check) => t!(sudoku_solved_with_check),
        Some(Mark::Continued | Mark::Unrated) | None => t!(sudoku_solved),
    };
    let no_bests = outcome.mark.map(|mark| match mark {
        Mark::Continued => t!(sudoku_continued_sets_no_bests),
        Mark::Unrated => t!(sudoku_unrated_sets_no_bests),
        _ => t!(sudoku_help_sets_no_bests),
    });
    let badge = |is_earned: bool| {
        if is_earned {
            t!(sudoku_new_best)
        } else {
            String::new()
        }
    };
    let bests = outcome.bests.map(|it| {
        t!(
            sudoku_level_bests,
            level = it.level.get(),
            time = format_duration(it.time),
            errors = it.errors
        )
    });
    let comparison = outcome.comparison.map(|it| it.words());
    let other = move || match outcome.daily {
        Some(day) if outcome.kind.is_some() => EitherOf3::A(view! { <ShareKiller day /> }),
        Some(day) => EitherOf3::B(view! { <ShareDaily game=daily::Game::Sudoku day /> }),
        None => EitherOf3::C(
            view! { <Button icon=Icon::CHART label=t!(sudoku_history) href=history_href(outcome.kind) /> },
        ),
    };
    let next = move || {
        leave_for_heading();
        game.send(match outcome.kind {
            None => Intent::NewGame(outcome.level),
            Some(Kind::Other) => Intent::NewGame(game.peek(|it| it.preferences().default_level)),
            Some(kind) => Intent::NewVariant(kind, outcome.level),
        });
    };
    view! {
        <ResultCard title>
            <dl class="stats sudoku-result">
                <Stat label=t!(sudoku_time) value=format_duration(outcome.millis) badge=badge(outcome.is_fastest) />
                <Stat label=t!(sudoku_errors) value=outcome.errors.to_string() badge=badge(outcome.has_fewest_errors) />
            </dl>
            <p class="comparison">{comparison} <small class="sudoku-aside">{bests} <span>{no_bests}</span></small></p>
            <div class="actions">
                <Button look=Look::Primary label=t!(sudoku_next_game) on_press=next />
                {outcome.has_debrief.then(|| view! { <Button label=t!(sudoku_debrief) href=DEBRIEF_HREF /> })}
                {other()}
            </div>
        </ResultCard>
    }
}

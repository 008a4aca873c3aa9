//! Playing a draft, a saved level or a shared one.

use std::sync::Arc;

use leptos::{either::Either, prelude::*};

use super::{
    ask,
    editor::{SaveQuestion, editing},
    picture::PictureButton,
    play::{PlayScreen, edit_copy},
};
use crate::{
    app::one_line::{
        custom::{self, CustomLevel, Review, Unplayable},
        editing::{Intent, Source},
        routes,
    },
    i18n::Words,
    jobs::one_line::Solve,
    one_line::{Level, my_levels::LevelKey},
    ui::{
        runner::Runner,
        saved::with_saves,
        widgets::{Button, Icon, Look, Page, Problem},
    },
};

#[component]
pub fn PlayTest() -> impl IntoView {
    match with_saves(custom::from_draft) {
        Err(cause) => Either::Left(view! { <DeadEnd cause /> }),
        Ok(level) => Either::Right(view! {
            <Reviewed review=review(&level) level back=routes::EDITOR>
                <Button look=Look::Primary label=t!(line_edit) href=routes::EDITOR />
                <Button label=t!(line_save) on_press=|| editing().send(Intent::SaveOrAsk) />
            </Reviewed>
            <SaveQuestion />
        }),
    }
}

#[component]
pub fn SavedLevelScreen(key: LevelKey) -> impl IntoView {
    let edit = move || editing().send(Intent::Start(Source::Saved(key)));
    let tools = move || view! { <Button look=Look::Icon icon=Icon::EDIT label=t!(line_edit) on_press=edit /> };
    match with_saves(|saves| custom::from_my_levels(key, saves)) {
        Err(cause) => Either::Left(view! { <DeadEnd cause /> }),
        Ok(level) => Either::Right(view! {
            <Reviewed review=review(&level) level back=routes::MY_LEVELS tools>
                <Button look=Look::Primary label=t!(line_my_levels) href=routes::MY_LEVELS />
            </Reviewed>
        }),
    }
}

#[component]
pub fn SharedLevel(code: String) -> impl IntoView {
    let level = match custom::from_link(&code) {
        Ok(level) => level,
        Err(cause) => return Either::Left(view! { <DeadEnd cause /> }),
    };
    let (review, copied) = (review(&level), level.clone());
    let keep = move || review.send(custom::Intent::Keep);
    let edit = Callback::new(move |()| edit_copy(copied.clone()));
    let tools = move || view! { <Button look=Look::Icon icon=Icon::DOWNLOAD label=t!(line_save_first_time) on_press=keep /> };
    Either::Right(view! {
        <Reviewed review level back=routes::LEVELS tools>
            <Button look=Look::Primary label=t!(line_save) on_press=keep />
            <Button label=t!(line_edit_copy) on_press=edit />
        </Reviewed>
    })
}

fn review(level: &Arc<Level>) -> Runner<Review> {
    let review = Runner::new(Review::new(level.clone()), |level, _| async move {
        custom::Intent::Judged(ask(Solve(level)).await)
    });
    review.send(custom::Intent::Open);
    review
}

/// Plays `level` at once, and shows the solver's difficulty or warning when that comes.
#[component]
fn Reviewed(
    review: Runner<Review>,
    level: Arc<Level>,
    back: &'static str,
    #[prop(optional, into)] tools: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    let scoring = Box::new(CustomLevel(level.clone()));
    let (difficulty, warning) = (
        review.select(Review::difficulty),
        review.select(Review::warning),
    );
    view! { <PlayScreen level scoring back difficulty warning tools>{children()} <PictureButton /></PlayScreen> }
}

#[component]
fn DeadEnd(cause: Unplayable) -> impl IntoView {
    let (label, href) = match cause {
        Unplayable::Draft(_) => (t!(line_open_editor), routes::EDITOR),
        Unplayable::NotInMyLevels => (t!(line_my_levels), routes::MY_LEVELS),
        Unplayable::Link(_) => (t!(line_play_game), routes::LEVELS),
    };
    view! {
        <Page title=t!(game_one_line) back=href>
            <Problem message=cause.words() />
            <Button look=Look::Primary label href />
        </Page>
    }
}

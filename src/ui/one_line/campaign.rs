//! Playing the bundled levels.

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    chapters::{self, Picture, campaign, emblem, progress},
    play::{NotReady, PlayScreen},
    tile::LevelTile,
};
use crate::{
    app::one_line::{
        campaign::{Access, CampaignLevel, Lock, Standing},
        first_steps::FirstStep,
        routes,
    },
    i18n::{Words, level_name},
    one_line::{
        Level, LevelId,
        campaign::{Chapter, LEVELS_PER_CHAPTER, Tip},
    },
    platform::now,
    ui::widgets::{Button, Empty, Icon, Look, Page, Stat},
};

const MAP: Icon = Icon("M3 6.5l6-2 6 2 6-2v13l-6 2-6-2-6 2zM9 4.5v13M15 6.5v13");
pub const PICTURE: Icon = Icon("M4 4h16v16H4zM7.5 16c1-9 3.5-8 4.5-4s3.5 4 4.5-4");

#[component]
pub fn CampaignScreen(id: LevelId, chapter: &'static Chapter) -> impl IntoView {
    let lock = Memo::new(move |_| match campaign().access(id) {
        Access::Locked(lock) => Some(lock),
        Access::Open | Access::Solved => None,
    });
    let level = Memo::new(move |_| chapters::level(id));
    chapters::fetch(chapter);
    // With the next chapter here in good time, Next never waits.
    let next = Chapter::of(id + 1).filter(|next| !next.is_side());
    next.into_iter().for_each(chapters::fetch);
    move || {
        let title = t!(line_level, level = id);
        if let Some(lock) = lock.get() {
            return view! { <Locked title lock /> }.into_any();
        }
        match level.get() {
            Some(Ok(level)) => view! { <Playing level chapter /> }.into_any(),
            other => {
                let problem = other.and_then(Result::err).map(|error| error.words());
                view! { <NotReady title back=routes::LEVELS problem on_retry=move || chapters::fetch(chapter) /> }
                    .into_any()
            }
        }
    }
}

/// Stands in for a screen that is not open yet.
#[component]
pub fn Locked(title: String, lock: Lock) -> impl IntoView {
    let next = match lock {
        Lock::Until(_) => Standing::of(&untrack(campaign)).level(),
        Lock::Behind(level) => level,
    };
    view! {
        <Page title back=routes::LEVELS>
            <Empty icon=Icon::LOCK message=lock.words()>
                <Button look=Look::Primary label=t!(line_play_level, level = next) href=routes::level(next) />
            </Empty>
        </Page>
    }
}

#[component]
fn Playing(level: Arc<Level>, chapter: &'static Chapter) -> impl IntoView {
    let id = level.id;
    let buttons = move || {
        let campaign = untrack(campaign);
        let onward = campaign.onward(id);
        let branch = campaign.branch_after(id).map(|side| {
            let href = routes::level(*side.levels().start());
            view! { <a class="line-branch-news" href=href>{t!(line_new_branch, chapter = side.words())}</a> }
        });
        view! {
            <Button look=Look::Primary label=onward.words() href=onward.href() />
            <Button look=Look::Icon icon=MAP label=t!(line_levels) href=routes::LEVELS />
            <Button look=Look::Icon icon=PICTURE label=t!(line_picture) href=routes::picture(id) />
            {branch}
        }
    };
    let title = t!(line_level_title, level = id, name = level_name(&level.name));
    let stat = move || {
        let (solved, count) = (
            campaign().solved_among(chapter.levels()),
            LEVELS_PER_CHAPTER,
        );
        view! { <Stat label=t!(line_stat_chapter) value=t!(line_chapter_score, solved = solved, count = count) /> }
    };
    let skipped = |()| progress().update_or_default(|it| it.note_play(now().wall));
    let is_new = FirstStep::is_due(id, &progress().peek_or_default());
    view! {
        <PlayScreen title level scoring=Box::new(CampaignLevel(id)) back=routes::LEVELS look=chapter tip=Tip::on(id)
            stat aside=move || view! { <ChapterLevels chapter current=id /> } first_steps=is_new.then(|| Callback::new(skipped))>
            {buttons()}
        </PlayScreen>
    }
}

/// The chapter of the level in play, to stand beside its board.
#[component]
fn ChapterLevels(chapter: &'static Chapter, current: LevelId) -> impl IntoView {
    let campaign = Memo::new(|_| campaign());
    let tiles = move || {
        let campaign = campaign.get();
        let tile = |id| view! { <LevelTile id access=campaign.access(id) is_next={id == current}><Picture id /></LevelTile> };
        chapter.levels().map(tile).collect_view()
    };
    view! {
        <nav class="line-beside" data-look=chapter.slug aria-label=chapter.words()>
            <h2>{emblem(chapter).view()} {chapter.words()}</h2>
            <div class="line-tiles">{tiles}</div>
        </nav>
    }
}

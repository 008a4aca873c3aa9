//! Playing the bundled levels.

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    chapters::{self, progress},
    play::{NotReady, PlayScreen},
};
use crate::{
    app::one_line::{
        campaign::{CampaignLevel, Onward, Standing},
        routes,
    },
    i18n::Words,
    one_line::{
        Level, LevelId,
        campaign::{Chapter, Tip},
    },
    ui::widgets::{Button, Empty, Icon, Look, Page},
};

#[component]
pub fn CampaignScreen(id: LevelId, chapter: &'static Chapter) -> impl IntoView {
    let is_open = Memo::new(move |_| progress().with_or_default(|now| now.is_unlocked(id)));
    let level = Memo::new(move |_| chapters::level(id));
    chapters::fetch(chapter);
    // With the next chapter here in good time, Next never waits.
    Chapter::of(id + 1).into_iter().for_each(chapters::fetch);
    move || {
        let title = t!(line_level, level = id);
        match level.get() {
            _ if !is_open.get() => view! { <Locked title until=id - 1 /> }.into_any(),
            Some(Ok(level)) => view! { <Playing level chapter /> }.into_any(),
            other => {
                let problem = other.and_then(Result::err).map(|error| error.words());
                view! { <NotReady title back=routes::LEVELS problem on_retry=move || chapters::fetch(chapter) /> }
                    .into_any()
            }
        }
    }
}

/// Stands in for a screen that is closed until that level is won.
#[component]
pub fn Locked(title: String, until: LevelId) -> impl IntoView {
    let next = Standing::of(&progress().peek_or_default()).level();
    view! {
        <Page title back=routes::LEVELS>
            <Empty icon=Icon::LOCK message=t!(line_locked, level = until)>
                <Button look=Look::Primary label=t!(line_play_level, level = next) href=routes::level(next) />
            </Empty>
        </Page>
    }
}

#[component]
fn Playing(level: Arc<Level>, chapter: &'static Chapter) -> impl IntoView {
    let (id, onward) = (level.id, Onward::after(level.id));
    let title = t!(line_level_title, level = id, name = &level.name);
    view! {
        <PlayScreen title level scoring=Box::new(CampaignLevel(id)) back=routes::LEVELS look=chapter tip=Tip::on(id)>
            <Button look=Look::Primary label=onward.words() href=onward.href() />
            <Button label=t!(line_levels) href=routes::LEVELS />
        </PlayScreen>
    }
}

//! One chapter on the map: a tile for each level, which a win turns into its picture.

use leptos::{either::Either, prelude::*};

use crate::{
    app::one_line::{
        campaign::{Access, Campaign},
        routes,
    },
    i18n::Words,
    one_line::{
        LevelId,
        campaign::{Chapter, LEVELS_PER_CHAPTER, Tip},
    },
    ui::{
        one_line::{
            campaign::PICTURE,
            chapters::{self, Picture},
            picture::{WonPicture, pictures},
            tile::LevelTile,
        },
        widgets::{Button, Look, Problem},
    },
};

#[component]
pub fn ChapterSection(chapter: &'static Chapter, campaign: Memo<Campaign>) -> impl IntoView {
    chapters::fetch(chapter);
    let score = move || {
        let campaign = campaign.read();
        let (solved, count) = (campaign.solved_among(chapter.levels()), LEVELS_PER_CHAPTER);
        match campaign.is_open(chapter) {
            true => t!(line_chapter_score, solved = solved, count = count),
            false => t!(line_opens_after, level = chapter.opens_after()),
        }
    };
    let gallery = move || {
        let first = pictures().with_or_default(|now| chapter.levels().find(|&id| now.has(id)))?;
        let label = t!(line_pictures_of, chapter = chapter.words());
        Some(view! { <Button look=Look::Icon icon=PICTURE label href=routes::picture(first) /> })
    };
    let problem = move || {
        let message = chapters::level(*chapter.levels().start())?.err()?.words();
        Some(view! { <Problem message on_retry=move || chapters::fetch(chapter) /> })
    };
    let tiles = move || {
        let campaign = campaign.read();
        let next = campaign.next_level();
        let tile =
            |id| view! { <MapTile id access=campaign.access(id) is_next={next == Some(id)} /> };
        chapter.levels().map(tile).collect_view()
    };
    view! {
        <section class="line-chapter" class:side=chapter.is_side() data-look=chapter.slug>
            <header>
                {chapters::emblem(chapter).view()}
                <div>
                    <h2 tabindex="-1">{chapter.words()}</h2>
                    {chapter.is_side().then(|| view! { <span class="badge">{t!(line_side_chapter)}</span> })}
                    <span class="muted">{score}</span>
                </div>
                {gallery}
                <p class="muted">{Tip::Idea(chapter).words()}</p>
            </header>
            {problem}
            <div class="line-tiles">{tiles}</div>
        </section>
    }
}

#[component]
fn MapTile(id: LevelId, access: Access, is_next: bool) -> impl IntoView {
    let won = move || {
        let level = chapters::level(id)?.ok()?;
        let line = pictures().with_or_default(|now| now.get(id));
        Some(view! { <WonPicture level line /> })
    };
    let cover = match access {
        Access::Solved => Either::Left(won),
        _ => Either::Right(view! { <Picture id /> }),
    };
    view! { <LevelTile id access is_next>{cover}</LevelTile> }
}

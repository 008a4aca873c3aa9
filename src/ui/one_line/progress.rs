//! One Line's part of the Progress page.

use leptos::{either::Either, prelude::*};

use super::{
    chapters::{campaign, emblem},
    endless::{total_wins, wins},
};
use crate::{
    app::one_line::routes,
    i18n::Words,
    one_line::campaign::{CHAPTERS, Chapter, LEVEL_COUNT, LEVELS_PER_CHAPTER},
    ui::widgets::{Button, Empty, Look, Meter, Section, Stat},
};

#[component]
pub fn ProgressSection() -> impl IntoView {
    let content = || {
        let campaign = campaign();
        let (solved, endless) = (campaign.solved_among(1..=LEVEL_COUNT), total_wins());
        if solved == 0 && endless == 0 {
            return Either::Left(view! {
                <Empty icon=emblem(&CHAPTERS[0]) message=t!(line_progress_none)>
                    <Button look=Look::Primary label=t!(line_play_level, level = 1) href=routes::level(1) />
                </Empty>
            });
        }
        let chapter = |chapter: &Chapter| {
            let (solved, count) = (campaign.solved_among(chapter.levels()), LEVELS_PER_CHAPTER);
            view! {
                <li data-look=chapter.slug>
                    {emblem(chapter).view()}
                    <span>{chapter.words()}</span>
                    <small>{t!(line_chapter_score, solved = solved, count = count)}</small>
                    <Meter label=chapter.words() fraction=Signal::stored(solved as f64 / count as f64) />
                </li>
            }
        };
        let open = Chapter::all().filter(|it| campaign.is_open(it));
        let tier = |difficulty: u8| {
            let name = t!(line_endless_name, difficulty = difficulty);
            view! { <div><dt>{name}</dt><dd>{wins(difficulty)}</dd></div> }
        };
        Either::Right(view! {
            <dl class="stats">
                <Stat label=t!(line_solved_meter) value=t!(line_chapter_score, solved = solved, count = LEVEL_COUNT) />
                <Stat label=t!(line_endless) value=t!(line_wins, count = endless) />
            </dl>
            <ul class="line-standings">{open.map(chapter).collect_view()}</ul>
            {(endless > 0).then(|| view! {
                <h3>{t!(line_endless)}</h3>
                <dl class="facts">{(1..=5).map(tier).collect_view()}</dl>
            })}
            <div class="actions">
                <Button label=t!(line_levels) href=routes::LEVELS />
                <Button label=t!(line_endless) href=routes::ENDLESS />
            </div>
        })
    };
    view! { <Section title=t!(game_one_line)>{content}</Section> }
}

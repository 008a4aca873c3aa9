//! The chapters as stops on one line, with the side chapters branching off it.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::along_the_path;
use crate::{
    app::one_line::campaign::Campaign,
    i18n::Words,
    one_line::{
        Point,
        campaign::{CHAPTERS, Chapter, LEVELS_PER_CHAPTER},
    },
    ui::{
        one_line::{art::Paths, chapters::emblem},
        widgets::Icon,
    },
};

/// Where a chapter's medal is, in hundredths of the picture's width and height.
fn place(chapter: &Chapter) -> Point {
    let row = f64::from(chapter.branches_from.unwrap_or(chapter.number)) - 0.5;
    let (x, row) = match chapter.is_side() {
        true => (63.0, row + 0.6),
        false => (37.0 + 6.0 * f64::from(chapter.number % 2), row),
    };
    Point::new(x, row * 100.0 / CHAPTERS.len() as f64)
}

#[component]
pub fn Path(campaign: Campaign) -> impl IntoView {
    let road = |chapter: &Chapter| {
        let from = place(Chapter::of(chapter.opens_after())?);
        let (to, is_open) = (place(chapter), campaign.is_open(chapter));
        let middle = from.lerp(to, 0.5);
        let [first, second] = match chapter.is_side() {
            true => [Point::new(middle.x, from.y), Point::new(middle.x, to.y)],
            false => [Point::new(from.x, middle.y), Point::new(to.x, middle.y)],
        };
        let [from, first, second, to] =
            [from, first, second, to].map(|at| format!("{} {}", at.x, at.y));
        let class = if is_open {
            "line-road open"
        } else {
            "line-road"
        };
        Some((class, format!("M{from}C{first} {second} {to}")))
    };
    let marks = along_the_path().filter_map(road).collect();
    let current = campaign.next_level().and_then(Chapter::of);
    let stop = |chapter: &'static Chapter| {
        let (at, solved) = (place(chapter), campaign.solved_among(chapter.levels()));
        let (state, icon) = match campaign.is_open(chapter) {
            true => ("open", None),
            false => ("locked", Some(Icon::LOCK)),
        };
        let (name, count) = (chapter.words(), LEVELS_PER_CHAPTER);
        let label = t!(
            line_map_stop,
            chapter = &name,
            state = state,
            solved = solved,
            count = count
        );
        view! {
            <button
                type="button"
                class="line-stop"
                class:side=chapter.is_side()
                data-look=chapter.slug
                data-state=state
                aria-label=label
                aria-current=(current == Some(chapter)).then_some("step")
                style=("--x", format!("{}%", at.x))
                style=("--y", format!("{}%", at.y))
                style=("--solved", (solved as f64 / count as f64).to_string())
                on:click=move |_| show(chapter)
            >
                <span class="line-medal">{emblem(chapter).view()}</span>
                <span>
                    <b>{name}</b>
                    <small>{icon.map(Icon::view)} {t!(line_chapter_score, solved = solved, count = count)}</small>
                </span>
            </button>
        }
    };
    view! {
        <nav class="line-path" aria-label=t!(line_map_chapters)>
            <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true"><Paths marks /></svg>
            {along_the_path().map(stop).collect_view()}
        </nav>
    }
}

fn show(chapter: &Chapter) {
    let section = format!(".line-chapter[data-look={}]", chapter.slug);
    if let Ok(Some(section)) = document().query_selector(&section) {
        section.scroll_into_view();
        let heading = section.query_selector("h2").ok().flatten();
        drop(heading.map(|heading| heading.unchecked_into::<HtmlElement>().focus()));
    }
}

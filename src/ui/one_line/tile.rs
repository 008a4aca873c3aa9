//! A bundled level as a link with its picture.

use leptos::prelude::*;

use super::chapters;
use crate::{
    app::one_line::{campaign::Access, routes},
    i18n::level_name,
    one_line::LevelId,
    ui::widgets::Icon,
};

/// It has its place and its link before its level has arrived, so the page never shifts.
#[component]
pub fn LevelTile(id: LevelId, access: Access, is_next: bool, children: Children) -> impl IntoView {
    let (state, icon) = match access {
        Access::Locked(_) => ("locked", Some(Icon::LOCK)),
        Access::Solved => ("solved", Some(Icon::CHECK)),
        Access::Open => ("open", None),
    };
    let is_open = !matches!(access, Access::Locked(_));
    let name = move || match chapters::level(id) {
        Some(Ok(level)) => level_name(&level.name),
        _ => String::new(),
    };
    view! {
        <a
            class="line-tile"
            role="link"
            href=is_open.then(|| routes::level(id))
            aria-disabled=(!is_open).then_some("true")
            aria-current=is_next.then_some("step")
            aria-label=move || t!(line_tile, level = id, name = name(), state = state)
            data-state=state
        >
            <span class="line-cover">{children()}</span>
            {icon.map(Icon::view)}
            <span><b>{id.to_string()}</b> " " <span>{name}</span></span>
        </a>
    }
}

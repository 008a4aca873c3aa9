//! The picture that a win leaves: the board coloured in along the line that won it.

use std::sync::Arc;

use leptos::{either::EitherOf3, html, prelude::*};
use wasm_bindgen_futures::spawn_local;

use super::{
    art::{Marks, Paths, arrows, board_path, inlay, smooth_line_path, soft_outline, view_box},
    campaign::PICTURE,
    chapters,
    play::Playing,
};
use crate::{
    app::one_line::routes,
    i18n::{Words, level_name},
    one_line::{
        Kind, Level, LevelId, Point,
        campaign::{Chapter, LEVEL_COUNT},
        drawing::{self, Pane},
        level::file_name,
        play::{Lines, thin},
    },
    platform::picture,
    ui::{
        saved::Saved,
        widgets::{Button, Dialog, Empty, Icon, Loading, Look, Page, Problem, download_blob, warn},
    },
};

pub fn pictures() -> Saved<Lines> {
    Saved::open(Lines::PICTURES_KEY)
}

/// Plain paths in the board's own units, so that it can be copied to a file. A level that was won
/// before pictures were kept has no line.
#[component]
pub fn WonPicture(level: Arc<Level>, line: Vec<Point>) -> impl IntoView {
    let (unit, elements) = (level.unit(), &level.elements);
    let steps = drawing::steps(&level, &line);
    let panes = drawing::panes(elements, unit);
    let pane = |pane: &Pane| {
        let class = if pane.is_nested {
            "line-lit nested"
        } else {
            "line-lit"
        };
        let shape = &elements[pane.element];
        view! {
            <path class=class data-tone=pane.tone.to_string() d=soft_outline(shape, unit)
                style=("--step", steps[pane.element].to_string()) />
        }
    };
    let mut layers: [String; 5] = Default::default();
    for element in elements {
        let outline = || soft_outline(element, unit);
        match element.kind {
            Kind::Shape { .. } => layers[0] += &inlay(element, unit),
            Kind::Red { gate: None, .. } => layers[1] += &outline(),
            Kind::Red { .. } => layers[2] += &outline(),
            Kind::OneWay { .. } => layers[3].extend(element.one_way().map(|it| arrows(it, unit))),
            Kind::Dot { .. } => layers[4] += &outline(),
        }
    }
    let classes = [
        "line-inlay",
        "line-red",
        "line-gateway",
        "line-arrows",
        "line-jewel",
    ];
    let mut marks: Marks = classes.into_iter().zip(layers).collect();
    marks.extend(["line-ink", "line-gleam"].map(|class| (class, smooth_line_path(&line, unit))));
    marks.retain(|mark| !mark.1.is_empty());
    view! {
        <svg
            class="line-art line-miniature line-picture"
            viewBox=view_box(&level)
            aria-hidden="true"
            style=("--unit", format!("{unit}px"))
            style=("--aspect", (level.width / level.height).to_string())
        >
            <Paths marks=vec![("line-ground", board_path(&level))] />
            {panes.iter().map(pane).collect_view()}
            <Paths marks />
        </svg>
    }
}

/// The picture at full size, to share or to save.
#[component]
fn Framed(level: Arc<Level>, line: Vec<Point>, look: &'static Chapter) -> impl IntoView {
    let frame = NodeRef::<html::Div>::new();
    let (name, size) = (level_name(&level.name), (level.width, level.height));
    let label = t!(line_picture_of, name = &name);
    let send = Callback::new(move |may_share: bool| {
        let Some(frame) = frame.get_untracked() else {
            return;
        };
        let png = picture::to_png(&frame, size, [name.clone(), t!(game_one_line)]);
        let file = file_name(&name).replace(".json", ".png");
        spawn_local(async move {
            match png.await {
                Ok(png) if may_share && picture::share(&png, &file).await => {}
                Ok(png) => _ = download_blob(&file, Some(png)),
                Err(_) => warn(t!(line_picture_failed)),
            }
        });
    });
    view! {
        <div class="line-frame" role="img" aria-label=label data-look=look.slug node_ref=frame>
            <WonPicture level line />
        </div>
        <div class="actions">
            <Button look=Look::Primary icon=Icon::SHARE label=t!(line_picture_share) on_press=move || send.run(true) />
            <Button icon=Icon::DOWNLOAD label=t!(line_picture_save) on_press=move || send.run(false) />
        </div>
    }
}

/// For the result card of a level that the map does not keep.
#[component]
pub fn PictureButton() -> impl IntoView {
    let Playing { play, look } = use_context()?;
    let (level, line) = play.peek(|play| {
        let (level, line) = (play.game().level(), play.game().judge().line());
        (level.clone(), thin::for_picture(line, level.unit()))
    });
    let open = RwSignal::new(false);
    // A daily that was won on an earlier visit opens on its result, with no line.
    (!line.is_empty()).then(|| {
        view! {
            <Button look=Look::Icon icon=PICTURE label=t!(line_picture) on_press=move || open.set(true) />
            <Dialog open title=t!(line_picture)>
                <Framed level=level.clone() line=line.clone() look />
            </Dialog>
        }
    })
}

#[component]
pub fn PicturePage(id: LevelId, chapter: &'static Chapter) -> impl IntoView {
    chapters::fetch(chapter);
    let title = move || match chapters::level(id) {
        Some(Ok(level)) => t!(line_level_title, level = id, name = level_name(&level.name)),
        _ => t!(line_level, level = id),
    };
    let actions = move || {
        let kept = pictures().peek_or_default();
        let link = |icon, label: String, to: Option<LevelId>| {
            to.map(|to| view! { <Button look=Look::Icon icon label href=routes::picture(to) /> })
        };
        view! {
            {link(Icon::BACK, t!(line_picture_previous), (1..id).rfind(|&it| kept.has(it)))}
            {link(Icon::FORWARD, t!(line_picture_next), (id + 1..=LEVEL_COUNT).find(|&it| kept.has(it)))}
        }
    };
    let content = move || {
        let line = pictures().with_or_default(|now| now.get(id));
        if line.is_empty() {
            return view! {
                <Empty icon=PICTURE message=t!(line_picture_none)>
                    <Button look=Look::Primary label=t!(line_play_level, level = id) href=routes::level(id) />
                </Empty>
            }
            .into_any();
        }
        let onward = chapters::campaign().onward(id);
        let picture = match chapters::level(id) {
            None => EitherOf3::A(view! { <Loading label=t!(line_getting_ready) /> }),
            Some(Err(error)) => EitherOf3::B(
                view! { <Problem message=error.words() on_retry=move || chapters::fetch(chapter) /> },
            ),
            Some(Ok(level)) => EitherOf3::C(view! { <Framed level line look=chapter /> }),
        };
        view! { {picture} <Button look=Look::Quiet label=onward.words() href=onward.href() /> }
            .into_any()
    };
    view! { <Page title back=routes::LEVELS actions>{content}</Page> }
}

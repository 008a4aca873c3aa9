//! Draw, and once the puzzle is over the way to the analysis board.

use leptos::prelude::*;

use super::Screen;
use crate::{
    app::chess::play::Play,
    chess::analysis::address,
    platform::{current_path, navigate},
    ui::{
        chess::board::DrawButton,
        widgets::{Button, Icon, Look},
    },
};

#[component]
pub(super) fn Extras(screen: Screen) -> impl IntoView {
    let is_over = screen.after_board(Play::is_over);
    let analyse = move || {
        let back = current_path().into_iter().skip(1);
        let back = Vec::from_iter(back.map(|it| String::from(js_sys::encode_uri_component(&it))));
        let href = screen.play.peek(|play| {
            let session = play.session().filter(|_| play.is_over())?;
            Some(address(
                session.puzzle().start(),
                &session.lines_to_analyse(),
                &back.join("/"),
            ))
        });
        href.into_iter().for_each(|href| navigate(&href));
    };
    view! {
        <div class="chess-extras" class:over=move || is_over.get()>
            <div hidden=move || !is_over.get()>
                <Button look=Look::Tool icon=Icon::SEARCH label=t!(analysis_analyse) on_press=analyse />
            </div>
            <DrawButton />
        </div>
    }
}

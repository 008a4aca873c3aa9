//! How the player stands in all three games.

use leptos::prelude::*;

use crate::ui::{one_line, today::Month, widgets::Page};

#[component]
pub fn ProgressPage() -> impl IntoView {
    view! {
        <Page title=t!(progress_title) wide=true>
            <Month day=None />
            <div class="progress-games">
                <div data-game="sudoku"><crate::ui::sudoku::ProgressSection /></div>
                <crate::ui::chess::ProgressSection />
                <div data-game=one_line::GAME.slug><one_line::ProgressSection /></div>
            </div>
        </Page>
    }
}

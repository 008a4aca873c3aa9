//! The choices that can be made before an import.

use leptos::prelude::*;

use super::{fields::text_field, parts::text_element};
use crate::{
    chess::library::report::{Options, TypedOptions},
    i18n::Words,
    ui::widgets::Switch,
};

#[derive(Clone, Copy, Default)]
pub struct OptionsForm {
    opponent_first: RwSignal<bool>,
    whole_games: RwSignal<bool>,
    min_rating: RwSignal<String>,
    max_rating: RwSignal<String>,
    themes: RwSignal<String>,
    limit: RwSignal<String>,
}

impl OptionsForm {
    pub fn options(self) -> Result<Options, String> {
        let typed = TypedOptions {
            min_rating: &self.min_rating.get_untracked(),
            max_rating: &self.max_rating.get_untracked(),
            themes: &self.themes.get_untracked(),
            limit: &self.limit.get_untracked(),
        };
        Ok(Options {
            flip: self.opponent_first.get_untracked(),
            whole_games: self.whole_games.get_untracked(),
            ..typed.read().map_err(|error| error.words())?
        })
    }

    /// It starts open if anything is set, so that no choice acts unseen.
    pub fn view(self) -> AnyView {
        let switch = |label, hint, flag: RwSignal<bool>| {
            view! { <Switch label hint checked=flag on_change=move |on| flag.set(on) /> }
        };
        let fields = vec![
            text_field("Lowest rating", "numeric", "Any", self.min_rating),
            text_field("Highest rating", "numeric", "Any", self.max_rating),
            text_field("Themes", "text", "fork, mateIn2", self.themes),
            text_field("Stop after", "numeric", "No limit", self.limit),
        ];
        let switches = vec![
            switch(
                "The first move is the opponent’s",
                "In PGN. The puzzle starts after it.",
                self.opponent_first,
            ),
            switch(
                "Include games with no FEN",
                "In PGN. They start from move one.",
                self.whole_games,
            ),
        ];
        view! {
            <details class="library-details" open=self.options() != Ok(Options::default())>
                {text_element("summary", "Options and filters")}
                <div class="stack">
                    {switches}
                    <div class="library-fields">{fields}</div>
                </div>
            </details>
        }
        .into_any()
    }
}

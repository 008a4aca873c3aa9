//! The version, the licence and the credits.

use leptos::prelude::*;

use crate::ui::widgets::{Button, Page, Section};

#[component]
pub fn About() -> impl IntoView {
    let credits = [
        (t!(credit_pieces), t!(credit_pieces_source)),
        (t!(credit_more_pieces), t!(credit_more_pieces_source)),
        (t!(credit_engine), t!(credit_engine_source)),
        (t!(credit_rules), t!(credit_rules_source)),
        (t!(credit_puzzles), t!(credit_puzzles_source)),
        (t!(credit_chess_ratings), t!(credit_chess_ratings_source)),
        (t!(credit_sudoku_ratings), t!(credit_sudoku_ratings_source)),
        (t!(credit_font), t!(credit_font_source)),
        (t!(credit_interface), t!(credit_interface_source)),
        (t!(credit_messages), t!(credit_messages_source)),
    ];
    let credit = |(part, source)| view! { <div><dt>{part}</dt><dd>{source}</dd></div> };
    view! {
        <Page title=t!(about_title)>
            <Section title=t!(about_version, version = env!("CARGO_PKG_VERSION"))>
                <p>{t!(about_privacy)}</p>
                <p>{t!(about_licence)}</p>
                <Button label=t!(about_read_licence) href="LICENSE.txt" />
            </Section>
            <Section title=t!(about_languages)>
                <p>{t!(about_translations)}</p>
                <p>{t!(about_translating)}</p>
            </Section>
            <Section title=t!(about_credits)>
                <dl class="facts credits">{credits.into_iter().map(credit).collect_view()}</dl>
                <Button label=t!(about_all_libraries) href="CRATES.txt" />
            </Section>
        </Page>
    }
}

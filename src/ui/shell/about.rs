//! The version, the licence and the credits.

use leptos::prelude::*;

use crate::ui::widgets::{Button, Page, Section};

const CREDITS: &[(&str, &str)] = &[
    (
        "Chess pieces",
        "Colin M. L. Burnett, GPL-2.0-or-later, from Lichess’s chessground",
    ),
    ("Chess rules", "shakmaty by Niklas Fiekas, GPL-3.0-or-later"),
    (
        "Chess puzzles",
        "Mined from engine games and checked with Stockfish",
    ),
    (
        "Chess ratings",
        "A model fitted to the Lichess puzzle database, CC0",
    ),
    (
        "Sudoku ratings",
        "On the scale of Nicolas Juillerat’s Sudoku Explainer",
    ),
    ("Interface", "Leptos, MIT"),
    ("Offline play", "Workbox by Google, MIT"),
];

#[component]
pub fn About() -> impl IntoView {
    let credit = |&(part, credit): &(&'static str, &'static str)| {
        view! { <div><dt>{part}</dt><dd>{credit}</dd></div> }
    };
    view! {
        <Page title="About">
            <Section title=concat!("Triptych ", env!("CARGO_PKG_VERSION"))>
                <p>
                    "Three puzzle games that work offline. There is no account and no tracking, \
                    and your progress never leaves this device."
                </p>
                <p>
                    "Triptych is free software under the GNU General Public License, version 3 or \
                    later. It comes with no warranty."
                </p>
                <Button label="Read the licence" href="LICENSE.txt" />
            </Section>
            <Section title="Credits">
                <dl class="facts credits">{CREDITS.iter().map(credit).collect_view()}</dl>
                <Button label="All libraries and their licences" href="CRATES.txt" />
            </Section>
        </Page>
    }
}

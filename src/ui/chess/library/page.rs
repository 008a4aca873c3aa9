//! The page that lists every collection with its progress.

use leptos::prelude::*;

use super::{
    catalogue::Catalogue,
    import_dialog::import_dialog,
    manage::Manager,
    parts::{bare_section, element},
    prose::prose,
};
use crate::{
    chess::library::{query::Summary, report::grouped},
    ui::{
        chess::{TrainerLinks, solved_count},
        widgets::{Button, Icon, Loading, Look, Meter, Page, Problem, live},
    },
};

#[component]
pub fn LibraryPage() -> AnyView {
    let catalogue = Catalogue::load();
    let (manager, importing) = (Manager::new(catalogue), RwSignal::new(false));
    let shelves = move || match &*catalogue.summaries.read() {
        None => view! { <Loading label="Opening the library…" /> }.into_any(),
        Some(Err(message)) => {
            view! { <Problem message=message.clone() on_retry=move || catalogue.reload() /> }
                .into_any()
        }
        Some(Ok(all)) => vec![section(all, true, manager), section(all, false, manager)].into_any(),
    };
    let import = move || view! { <Button icon=Icon::UPLOAD label="Import" look=Look::Quiet on_press=move || importing.set(true) /> };
    view! {
        <Page title="Chess Puzzles" wide=true actions=import>
            <TrainerLinks />
            {live(shelves)}
            <p class="muted library-invitation">
                "Have puzzles of your own? Import a PGN, EPD or JSON file, or the Lichess puzzle database. It stays on this device."
            </p>
            {import_dialog(importing, catalogue)}
            {manager.dialogs()}
        </Page>
    }
    .into_any()
}

fn section(all: &[Summary], imported: bool, manager: Manager) -> AnyView {
    let own = all.iter().filter(|summary| summary.imported == imported);
    let cards: Vec<AnyView> = own.map(|summary| card(summary, manager)).collect();
    if cards.is_empty() {
        return ().into_any();
    }
    let title = if imported {
        "Your imports"
    } else {
        "Collections"
    };
    bare_section(
        title,
        view! { <ul class="library-cards">{cards}</ul> }.into_any(),
    )
}

fn card(summary: &Summary, manager: Manager) -> AnyView {
    let (id, title, count) = (summary.id.clone(), summary.title.clone(), summary.count);
    let solved = (solved_count(&id) as u32).min(count);
    let tally = format!("{} of {} solved", grouped(solved), grouped(count));
    let options = format!("Options for {title}");
    let link = view! { <a href=format!("#/chess/{id}")>{title}</a> }.into_any();
    view! {
        <li class="card library-card">
            {element("h3", vec![link])}
            <Button look=Look::Icon icon=Icon::MORE label=options on_press=move || manager.open(&id) />
            {prose(&summary.description)}
            <small class="row">{(solved > 0 && solved == count).then(|| Icon::CHECK.view())} {tally}</small>
            <Meter label="Solved" fraction=f64::from(solved) / f64::from(count.max(1)) />
        </li>
    }
    .into_any()
}

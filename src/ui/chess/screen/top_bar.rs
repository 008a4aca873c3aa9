//! The top bar's buttons. What their dialogs hold loads with the pages, and not with a first board.

use leptos::{either::Either, prelude::*};
use wasm_split_helpers::wasm_split;

use super::{
    Screen,
    dialogs::{FactsAndSettings, Listing},
};
use crate::ui::widgets::{Button, Dialog, Icon, Loaded, Look, deferred};

#[wasm_split(pages, fallible)]
fn load_listing(screen: Screen) -> Loaded {
    Ok(Box::new(move || view! { <Listing screen /> }.into_any()))
}

#[wasm_split(pages, fallible)]
fn load_details(screen: Screen) -> Loaded {
    Ok(Box::new(move || {
        view! { <FactsAndSettings screen /> }.into_any()
    }))
}

fn closing(open: RwSignal<bool>) -> Callback<()> {
    Callback::new(move |()| open.set(false))
}

/// A trainer mode has no list, and leads to the dashboard instead.
#[component]
pub(super) fn ListButton(screen: Screen) -> impl IntoView {
    if !screen.mode().is_collection() {
        return Either::Left(
            view! { <Button look=Look::Icon icon=Icon::CHART label=t!(chess_dashboard) href="#/chess/dashboard" /> },
        );
    }
    Either::Right(view! {
        <Button look=Look::Icon icon=Icon::LIST label=t!(chess_list_button) on_press=move || screen.listing.set(true) />
        <Dialog open=screen.listing title=t!(chess_list_title)>
            <div class="chess-listing">{deferred("", Box::pin(load_listing(screen)), closing(screen.listing))}</div>
        </Dialog>
    })
}

#[component]
pub(super) fn Details(screen: Screen) -> impl IntoView {
    let open = RwSignal::new(false);
    let undealt = screen.play.select(|play| play.current.is_none());
    view! {
        <Button look=Look::Icon icon=Icon::MORE label=t!(chess_details_button) disabled=undealt on_press=move || open.set(true) />
        <Dialog open title=t!(chess_details_title)>
            {deferred("", Box::pin(load_details(screen)), closing(open))}
        </Dialog>
    }
}

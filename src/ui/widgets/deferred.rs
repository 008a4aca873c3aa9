//! A view that a first board can do without, and whose code and words are in the `pages` part.

use std::pin::Pin;

use futures::FutureExt;
use leptos::prelude::*;
use wasm_split_helpers::SplitLoaderError;

use super::{Loading, warn};
use crate::platform::Task;

/// What a `#[wasm_split(pages, fallible)]` function gives [`deferred`]: the way to make its view.
pub type Loaded = Result<Box<dyn FnOnce() -> AnyView + Send + Sync>, SplitLoaderError>;

/// Shows the view at once if its part is there. Until then, an element of `class` says that it is
/// loading. If it cannot be loaded, the player is told and `on_failure` runs.
pub fn deferred(
    class: &'static str,
    mut load: Pin<Box<dyn Future<Output = Loaded>>>,
    on_failure: Callback<()>,
) -> AnyView {
    let failed = match (&mut load).now_or_never() {
        Some(Ok(view)) => return view(),
        outcome => outcome,
    };
    let loaded = RwSignal::new(None);
    Task::new().run(async move {
        let outcome = match failed {
            Some(failed) => failed,
            None => load.await,
        };
        match outcome {
            Ok(view) => loaded.set(Some(view)),
            Err(_) => {
                warn(t!(screen_not_loaded));
                on_failure.run(());
            }
        }
    });
    let content = move || {
        loaded.track();
        match loaded.try_update_untracked(Option::take).flatten() {
            Some(view) => untrack(view),
            None => {
                view! { <div class=class><Loading label=t!(screen_loading) /></div> }.into_any()
            }
        }
    };
    content.into_any()
}

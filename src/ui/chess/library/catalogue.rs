//! The collections that the library's page shows, and its dialogs change.

use leptos::prelude::*;

use super::shelf;
use crate::{chess::library::query::Summary, ui::platform::Task};

#[derive(Clone, Copy)]
pub struct Catalogue {
    /// `None` until the first answer.
    pub summaries: RwSignal<Option<Result<Vec<Summary>, String>>>,
    loading: Task,
}

impl Catalogue {
    pub fn load() -> Self {
        let catalogue = Self {
            summaries: RwSignal::new(None),
            loading: Task::new(),
        };
        catalogue.reload();
        catalogue
    }

    pub fn reload(self) {
        self.loading
            .run(async move { self.summaries.set(Some(shelf::collections().await)) });
    }

    /// Reactive.
    pub fn find(self, id: &str) -> Option<Summary> {
        let summaries = self.summaries.read();
        let all = summaries.as_ref()?.as_ref().ok()?;
        all.iter().find(|summary| summary.id == id).cloned()
    }
}

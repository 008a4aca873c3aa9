//! Restoring a backup: check all of it, show what it holds, and only then change anything.

use leptos::prelude::*;
use web_sys::File;

use super::{
    catalog::{self, Kind},
    section::inventory,
};
use crate::{
    app::saves::RECOVERED_PREFIX,
    jobs::{
        self, JobError, Progress,
        backup::{Contents, Inspect, Restore, Survey},
    },
    ui::{
        platform::{Task, format_date, storage},
        widgets::{Button, Dialog, FileDrop, Look, Meter, Problem, Switch, live, notify, warn},
    },
};

#[derive(Clone)]
enum Step {
    Choosing { problem: Option<String> },
    Working,
    Checked(File, Contents),
}

#[derive(Clone, Copy)]
struct Restoring {
    open: RwSignal<bool>,
    step: RwSignal<Step, LocalStorage>,
    fraction: RwSignal<f64>,
    replace: RwSignal<bool>,
    task: Task,
    on_done: Callback<()>,
}

#[component]
pub fn RestoreButton(on_done: Callback<()>) -> AnyView {
    let state = Restoring {
        open: RwSignal::new(false),
        step: RwSignal::new_local(Step::Working),
        fraction: RwSignal::new(0.0),
        replace: RwSignal::new(false),
        task: Task::new(),
        on_done,
    };
    let begin = move || {
        state.task.cancel();
        state.step.set(Step::Choosing { problem: None });
        state.replace.set(false);
        state.open.set(true);
    };
    view! {
        <Button label="Restore a backup" on_press=begin />
        <Dialog open=state.open title="Restore a backup">{live(move || state.view())}</Dialog>
    }
    .into_any()
}

impl Restoring {
    fn view(self) -> AnyView {
        match self.step.get() {
            Step::Choosing { problem } => view! {
                {problem.map(|message| view! { <Problem message /> })}
                <FileDrop label="Choose a backup file" hint="You will see what it holds before anything changes" on_file=move |file| self.inspect(file) />
            }
            .into_any(),
            Step::Working => view! { <Meter label="Reading the backup" fraction=self.fraction /> }.into_any(),
            Step::Checked(file, contents) => self.summary(file, contents),
        }
    }

    fn summary(self, file: File, contents: Contents) -> AnyView {
        let made = contents
            .created_at
            .map(|time| format!(" from {}", format_date(time)));
        let kinds: Vec<Kind> = restorable(&contents).map(|(_, _, kind)| kind).collect();
        let held = inventory(&kinds, &contents.holdings);
        let chosen = StoredValue::new_local((file, contents));
        view! {
            <p>{format!("This backup{} holds:", made.unwrap_or_default())}</p>
            {held}
            <Switch
                label="Replace what is here"
                hint="Off, the two are merged and nothing is lost. On, whatever the backup lacks is erased."
                checked=self.replace
                on_change=move |on| self.replace.set(on)
            />
            <Button
                look=Look::Primary
                label=move || if self.replace.get() { "Erase and restore" } else { "Merge into my games" }
                on_press=move || self.restore(chosen.get_value())
            />
        }
        .into_any()
    }

    fn on_progress(self) -> impl Fn(Progress) {
        self.fraction.set(0.0);
        self.step.set(Step::Working);
        move |progress| {
            self.fraction
                .try_set(progress.done as f64 / progress.total as f64);
        }
    }

    fn fail(self, cause: String) {
        self.step.try_set(Step::Choosing {
            problem: Some(format!("{cause} Nothing was changed.")),
        });
    }

    fn inspect(self, file: File) {
        let inspection = jobs::run_with(Inspect, Some(file.clone().into()), self.on_progress());
        self.task.run(async move {
            match check(inspection).await {
                Ok(contents) => self.step.set(Step::Checked(file, contents)),
                Err(cause) => self.fail(cause),
            }
        });
    }

    /// Not a task of this screen: once begun it must finish, even if the player leaves.
    fn restore(self, (file, contents): (File, Contents)) {
        let replace = self.replace.get_untracked();
        let database = jobs::run_with(Restore { replace }, Some(file.into()), self.on_progress());
        wasm_bindgen_futures::spawn_local(async move {
            let before = match jobs::run(Survey).await {
                Ok(before) => database.await.map(|()| before),
                failed => failed,
            };
            match before {
                Ok(before) => restore_saves(&contents, replace.then_some(&before.collection_ids)),
                Err(error) => return self.fail(error.to_string()),
            }
            self.open.try_set(false);
            self.on_done.try_run(());
        });
    }
}

/// The backup's saves, less any under a key that is not ours.
fn restorable(contents: &Contents) -> impl Iterator<Item = (&str, &str, Kind)> {
    contents.local.iter().filter_map(|(key, text)| {
        Some((
            key.as_str(),
            text.as_str(),
            catalog::kind_of(key, &contents.holdings.collection_ids)?,
        ))
    })
}

async fn check(
    inspection: impl Future<Output = Result<Contents, JobError>>,
) -> Result<Contents, String> {
    let contents = inspection.await.map_err(|error| error.to_string())?;
    let here = jobs::run(Survey).await.map_err(|error| error.to_string())?;
    // An id is any word that a collection's author chose, so another app may be using it.
    for id in &contents.holdings.collection_ids {
        let is_foreign = |text: String| !text.contains("\"collectionId\"");
        if !here.collection_ids.contains(id) && storage::text(id).is_some_and(is_foreign) {
            return Err(format!(
                "Another app on this site uses the name of the collection “{id}”."
            ));
        }
    }
    for (_, text, kind) in restorable(&contents) {
        (kind.check)(text).map_err(|cause| {
            format!("The {} in that backup cannot be read: {cause}.", kind.name)
        })?;
    }
    Ok(contents)
}

/// `replacing` has the collections whose progress is to be erased, along with all other saves.
fn restore_saves(contents: &Contents, replacing: Option<&Vec<String>>) {
    for (key, _) in replacing
        .map(|ids| catalog::stored(ids))
        .unwrap_or_default()
    {
        storage::remove(&key);
    }
    for (key, text, kind) in restorable(contents) {
        (kind.open)(key);
        // A recovery copy that is here already may be the only one of its text.
        if !key.starts_with(RECOVERED_PREFIX) || storage::text(key).is_none() {
            storage::restore(key, text.into());
        }
    }
    if storage::health().is_all_saved() {
        notify("Backup restored.");
    } else {
        warn("The backup is loaded, but not all of it could be saved. Keep the file.");
    }
}

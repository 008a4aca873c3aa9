//! Tells the player, once, that the browser may clear their progress.

use leptos::prelude::*;

use crate::{
    app::backup::reminder,
    platform::{Task, ask_navigator},
    ui::{
        saved::with_saves,
        shell::parts::download_backup,
        widgets::{Button, Icon, Look},
    },
};

#[component]
pub fn BackupReminder() -> impl IntoView {
    let is_shown = RwSignal::new(false);
    let granted = async |method| {
        ask_navigator(method, &[])
            .await
            .is_ok_and(|it| it.is_truthy())
    };
    Task::new().run(async move {
        if !granted("storage.persisted").await
            && with_saves(reminder::is_due)
            && !granted("storage.persist").await
        {
            with_saves(reminder::note_shown);
            is_shown.set(true);
        }
    });
    let dismiss = move || is_shown.set(false);
    view! {
        <Show when=move || is_shown.get()>
            <section class="card stack backup-reminder" role="status" aria-label=t!(reminder_title)>
                <h2>{t!(reminder_title)}</h2>
                <p>{t!(reminder_text)}</p>
                <div class="actions">
                    <Button icon=Icon::DOWNLOAD label=t!(backup_download) on_press=download_backup />
                    <Button look=Look::Quiet label=t!(dismiss) on_press=dismiss />
                </div>
            </section>
        </Show>
    }
}

//! The player's data as a whole: what is stored, backups, restores and resets.

mod download;
mod held;
mod inventory;
mod reminder;
mod reset;
mod restore;
mod section;

pub use download::download_backup;
pub use held::HeldScreen;
pub use reminder::BackupReminder;
pub use section::DataSection;

use crate::{
    app::backup::{Access, BackupError, Failure, Survey},
    jobs::{self, Job, backup},
    store::lock,
    ui::chess::library::queries,
};

async fn ask<J: Job<Error = BackupError>>(job: J) -> Result<J::Reply, Failure> {
    Ok(jobs::run(job).await?)
}

async fn survey() -> Survey {
    let bundled = queries::bundled().await.unwrap_or_default();
    Survey {
        bundled_ids: bundled.into_iter().map(|it| it.id).collect(),
        holdings: ask(backup::Survey).await,
    }
}

async fn access() -> Result<Access, Failure> {
    Ok(Access {
        lock: Box::new(lock::take().await?),
        survey: survey().await,
    })
}

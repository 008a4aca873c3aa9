//! Reading the chess trainer's archive, and adding to it.

use super::{Job, Lane};
use crate::{
    chess::trainer::archive::{Update, Updated},
    common::database::DatabaseError,
};

impl Job for Update {
    const NAME: &'static str = "chess/update-archive";
    const LANE: Lane = Lane::Data;
    type Reply = Updated;
    type Error = DatabaseError;
}

#[cfg(feature = "worker")]
pub(super) fn register(registry: &mut super::Registry) {
    registry.add::<Update>();
}

#[cfg(feature = "worker")]
impl super::Run for Update {
    async fn run(self, context: &super::Context) -> Result<Updated, DatabaseError> {
        use crate::store::{database::IndexedDb, lock};
        // Rows that went in halfway through a restore or a reset could be erased with the old data.
        let _lock = match self.rows.is_empty() {
            true => None,
            false => Some(lock::share().await?),
        };
        // After a reset, the screen that asked has gone, and its rows must not come back.
        context.checkpoint().await.or(Err(DatabaseError::Busy))?;
        self.apply(&IndexedDb).await
    }
}

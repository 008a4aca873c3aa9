//! Saves under each fault of storage, and the backup file.

mod backup;
mod salvage;
mod saves;
#[path = "../support/tab.rs"]
mod tab;

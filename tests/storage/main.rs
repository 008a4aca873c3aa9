//! Saves under each fault of storage, and backups, restores and resets.

mod device;
mod download;
mod file;
mod merge;
mod replace;
mod reset;
mod salvage;
mod saves;
#[path = "../support/tab.rs"]
mod tab;

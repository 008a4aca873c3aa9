//! The only code that touches localStorage or IndexedDB.

#[cfg(feature = "worker")]
pub mod database;
#[cfg(feature = "app")]
pub mod local;
pub mod lock;

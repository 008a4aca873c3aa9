//! The only code that touches localStorage or IndexedDB.

#[cfg(feature = "engines")]
pub mod backup;
#[cfg(feature = "worker")]
pub mod database;
#[cfg(feature = "app")]
pub mod local;
#[cfg(feature = "web")]
pub mod lock;

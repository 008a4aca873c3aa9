//! The vault under each fault of storage, and the backup file.

mod backup;
mod vault;

//! The player's data as a whole: what is stored, backups, and resets.

mod backup;
mod catalog;
mod reset;
mod restore;
mod section;

pub use backup::download_backup;
pub use section::DataSection;

pub fn name_of(key: &str) -> &'static str {
    catalog::kind_of(key, &[key.into()]).map_or("", |kind| kind.name)
}

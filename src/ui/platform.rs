//! The old paths, for screens that have yet to move.
#![allow(unused_imports)]

pub use super::{
    saved::{Saved, cue, storage},
    widgets::{download, download_blob, share},
};
pub use crate::{
    app::flow::Cue,
    i18n::date as format_date,
    platform::{app_signal as lasting_signal, with_app_owner as for_the_whole_visit, *},
};

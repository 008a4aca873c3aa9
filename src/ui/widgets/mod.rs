//! One set of controls and layouts for all three games.

mod button;
mod deferred;
mod dialog;
mod double_tap;
mod field;
mod file;
mod first_steps;
mod focus;
mod front;
mod help;
mod icon;
mod layout;
mod notice;
mod status;
mod transfer;

pub use button::{Button, Look};
pub use deferred::{Loaded, deferred};
pub use dialog::{Confirm, Dialog};
pub use double_tap::guard_double_taps;
pub use field::{Choice, FlagSwitch, Switch};
pub use file::{FileDrop, on_opened_file};
pub use first_steps::FirstSteps;
pub use focus::{focus_heading, focus_soon};
pub use front::{MainAction, ModeCard};
pub use help::{Help, Shortcuts};
pub use icon::Icon;
pub use layout::{GameScreen, Page, Section};
pub use notice::{Notices, announce, notify, warn};
pub use status::{Empty, Loading, Meter, Problem, ResultCard, Stat};
pub use transfer::{copy, download, download_blob, share};

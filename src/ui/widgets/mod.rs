//! One set of controls and layouts for all three games.

mod button;
mod dialog;
mod field;
mod file;
mod help;
mod icon;
mod layout;
mod notice;
mod reactive;
mod status;

pub use button::{Button, Look};
pub use dialog::{Confirm, Dialog};
pub use field::{Choice, Switch, flag_switch};
pub use file::FileDrop;
pub use help::Help;
pub use icon::Icon;
pub use layout::{GameScreen, Page, Section};
pub use notice::{Notices, announce, notify, offer_to_copy, warn};
pub use reactive::{focus_soon, live, watch};
pub use status::{Empty, Loading, Meter, Problem, ResultCard, Stat};

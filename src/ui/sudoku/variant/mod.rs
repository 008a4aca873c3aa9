//! The views that only variants need. They are all in the `pages` part.

mod about;
mod drawing;
mod kinds;
mod opening;
mod sharing;
mod strip;

pub use about::Offer;
pub use drawing::{RulesDrawing, load_drawing};
pub use kinds::KindPicker;
pub use opening::VariantOpeningPage;
pub use sharing::ShareButtons;
pub use strip::load_strip;

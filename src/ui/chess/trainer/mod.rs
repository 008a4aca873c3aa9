//! The trainer's own pages, and the ways in to its modes.

mod chart;
mod dashboard;
mod front;
mod progress;
mod themes;

pub use dashboard::Dashboard;
pub use front::TrainerLinks;
pub use progress::ProgressSection;
pub use themes::ThemesPage;

use super::requests;
use crate::{
    app::chess::overview::{Intent, Overview},
    ui::runner::Runner,
};

fn overview(first: Intent) -> Runner<Overview> {
    let overview = Runner::new(Overview::default(), |update, _| async {
        Intent::Archived(Box::new(requests::archive(update).await))
    });
    overview.send(first);
    overview
}

//! One collection's list of puzzles, of which only the rows near the view are at hand.

use super::Scroll;
use crate::{
    app::{
        failure::Never,
        flow::{Context, Effect, Flow},
    },
    chess::library::{
        LibraryError,
        query::{Filter, Listing, Window},
    },
};

/// Until the real sizes have been measured.
const LIKELY_SIZES: Scroll = Scroll {
    top: 0.0,
    view_height: 384.0,
    row_height: 48.0,
};

pub struct PuzzleRows {
    pub listing: Listing,
    pub scroll: Scroll,
    pub status: Status,
    filter: Filter,
    is_waiting: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Looking,
    Found(u32),
    Failed(LibraryError),
}

pub enum Intent {
    /// Lists what passes the filter, around the puzzle with this id.
    Show(Filter, String),
    Listed(Result<Listing, LibraryError>),
    Scrolled(Scroll),
    /// The view has moved as [`Request::Centre`] asked.
    Centred(Scroll),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Request {
    List(Filter, Window),
    Centre { row: u32, total: u32 },
}

impl Default for PuzzleRows {
    fn default() -> Self {
        Self {
            listing: Listing::default(),
            scroll: LIKELY_SIZES,
            status: Status::Looking,
            filter: Filter::default(),
            is_waiting: false,
        }
    }
}

impl Flow for PuzzleRows {
    type Intent = Intent;
    type Request = Request;
    type Task = ();
    type Message = Never;

    fn handle(&mut self, intent: Intent, _: &mut Context) -> Vec<Effect<Self>> {
        match intent {
            Intent::Show(filter, current) => {
                (self.filter, self.status) = (filter, Status::Looking);
                return self.ask(Request::List(self.filter.clone(), Window::Around(current)));
            }
            Intent::Listed(Err(error)) => self.status = Status::Failed(error),
            Intent::Listed(Ok(listing)) => {
                let (focus, total) = (listing.focus, listing.total);
                (self.listing, self.status, self.is_waiting) =
                    (listing, Status::Found(total), false);
                if let Some(row) = focus {
                    return self.ask(Request::Centre { row, total });
                }
            }
            Intent::Scrolled(scroll) => self.scroll = scroll,
            Intent::Centred(scroll) => (self.scroll, self.is_waiting) = (scroll, false),
        }
        // One request at a time, so that a long drag of the scroll bar still shows rows on the way.
        match self.scroll.wanted_start(&self.listing) {
            Some(start) if !self.is_waiting => {
                self.ask(Request::List(self.filter.clone(), Window::From(start)))
            }
            _ => Vec::new(),
        }
    }
}

impl PuzzleRows {
    fn ask(&mut self, request: Request) -> Vec<Effect<Self>> {
        self.is_waiting = true;
        vec![Effect::Ask((), request)]
    }
}

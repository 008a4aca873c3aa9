//! Keeping storage, and other tabs, level with the puzzle on the screen.

use leptos::prelude::*;
use shakmaty::Position;

use super::Table;
use crate::{
    chess::{
        fen,
        library::query::Filter,
        play::{Bookmark, Event, LastPlayed, Session, speech},
        trainer::{FirstTry, PuzzleRef},
    },
    common::streak::{Game, Stage},
    ui::{
        chess::{
            documents::{preferences, progress, report_unsaved, trainer},
            mode::{self, Mode},
        },
        platform::now,
        today,
    },
};

/// How long to leave a reply to the tab that made the move, in case that tab has been closed.
const OTHER_TAB_MILLIS: u32 = 3000;

impl Table {
    pub(super) fn record(self, event: &Event) {
        match (event, self.mode()) {
            (&Event::FirstTry { won }, mode) => {
                let collection = self.place.get_untracked().collection_id;
                let first = |session: &Session| {
                    FirstTry::new(
                        &collection,
                        session.puzzle(),
                        won,
                        mode == Mode::Rated,
                        now().wall,
                    )
                };
                if let Some(first) = self.peek(first) {
                    trainer().update_or_default(|record| record.record(first));
                }
            }
            (Event::Solved { .. }, Mode::Daily(day)) => today::record(Game::Chess, day, Stage::Won),
            (Event::Solved { .. }, Mode::Collection(id)) => self.look_for_completion(id),
            _ => {}
        }
    }

    /// Call before the solve is saved: solving a puzzle again completes nothing.
    fn look_for_completion(self, collection_id: String) {
        let current = self.current();
        let solved_with_this = progress(&collection_id).peek(|saved| {
            let (saved, id) = (saved?, current?.id);
            (!saved.solved.contains(&id)).then_some(saved.solved.len() + 1)
        });
        if solved_with_this >= Some(self.place.read_untracked().count as usize) {
            self.loading.run(async move {
                let unsolved = mode::first_unsolved(&collection_id, Filter::default()).await;
                self.completed.set(matches!(unsolved, Ok(None)));
            });
        }
    }

    pub(super) fn save(self) {
        let Some((bookmark, position)) =
            self.peek(|session| (session.bookmark(), session.resting_position()))
        else {
            return;
        };
        let (mode, place) = (self.mode(), self.place.get_untracked());
        let has_moved = !untrack(|| mode.place()).is_some_and(|saved| self.is_at(&saved));
        if has_moved && !mode.save(&place.collection_id, bookmark) {
            report_unsaved();
        }
        let caption = match mode.title() {
            Some(title) => format!("{title} · {} to move", speech::side(position.turn())),
            None => format!(
                "{} · {} of {}",
                place.collection_title,
                place.index + 1,
                place.count
            ),
        };
        let last = Some(LastPlayed {
            route: mode.route(),
            caption,
            fen: fen::write(&position),
        });
        if !matches!(mode, Mode::Daily(_) | Mode::Review { .. })
            && preferences().peek_or_default().last_played != last
        {
            preferences().update_or_default(|now| now.last_played = last);
        }
    }

    fn is_at(self, (collection_id, bookmark): &(String, Bookmark)) -> bool {
        self.place.read_untracked().collection_id == *collection_id
            && self.peek(|session| session.bookmark().is_level_with(bookmark)) == Some(true)
    }

    pub(super) fn follow_other_tabs(self) {
        // Until a puzzle has been dealt, the collection's id is only text from the address.
        let saved = (self.deals.get() > 0)
            .then(|| self.mode().place())
            .flatten();
        let Some((collection, bookmark)) = saved.filter(|saved| !self.is_at(saved)) else {
            return;
        };
        self.waiting
            .after(OTHER_TAB_MILLIS, move || self.wait_if_pending());
        let wanted = PuzzleRef {
            collection,
            id: bookmark.puzzle_id.clone(),
        };
        if self.current().as_ref() == Some(&wanted) {
            let resumed =
                self.peek(|session| Session::resume(session.puzzle().clone(), &bookmark, now()));
            return self.session.set(resumed);
        }
        self.loading.run(async move {
            if let Ok(Some(found)) = mode::by_id(&wanted.collection, &wanted.id).await {
                self.take_found(found, &bookmark);
            }
        });
    }
}

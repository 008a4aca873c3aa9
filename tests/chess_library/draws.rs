//! Which bundled puzzles a draw takes, and when it goes to the network for them.

use std::{cell::Cell, collections::BTreeSet};

use serde_json::json;
use triptych::chess::{
    PuzzleDefinition,
    library::{
        bundled::{Bundled, Site},
        query::{Draw, TagCount},
    },
    trainer::daily,
};

use super::memory::now;

/// Each collection is one chunk of ten forks, 20 points apart from its lowest rating.
const COLLECTIONS: [(&str, &str, u16); 3] = [
    ("core", "core", 800),
    (daily::MIX, "dailies", 1400),
    ("hard", "packs/hard", 2000),
];

#[derive(Default)]
struct Host {
    is_offline: Cell<bool>,
}

impl Site for &Host {
    async fn fetch(&self, path: &str) -> Option<String> {
        let entry = |(id, file, lowest): (&str, &str, u16)| {
            let chunk = json!({"file": file, "minRating": lowest, "maxRating": lowest + 180, "tags": ["fork"], "counts": [10]});
            json!({"id": id, "title": id, "description": "", "count": 10, "chunkSize": 10, "chunks": [chunk]})
        };
        let Some((.., lowest)) = COLLECTIONS.into_iter().find(|(_, file, _)| *file == path) else {
            return Some(json!(COLLECTIONS.map(entry)).to_string());
        };
        let puzzle = |n: u16| PuzzleDefinition {
            id: n.to_string(),
            rating: Some(lowest + 20 * n),
            ..PuzzleDefinition::default()
        };
        let is_reached = !(self.is_offline.get() && path.starts_with("packs/"));
        is_reached.then(|| json!(Vec::from_iter((0..10).map(puzzle))).to_string())
    }

    async fn kept_pack_files(&self) -> BTreeSet<String> {
        BTreeSet::new()
    }
}

/// The collection and the rating that each of twenty seeds gives.
fn draws(host: &Host, rating: u16, floor: u16) -> Vec<(String, u16)> {
    let bundled = now(Bundled::load(host, "index")).unwrap();
    let draw = |seed| {
        let draw = Draw {
            rating,
            floor,
            seed,
            ..Draw::default()
        };
        let found = now(bundled.draw(&draw)).unwrap().unwrap().found;
        (found.collection_id, found.definition.rating.unwrap())
    };
    (0..20).map(draw).collect()
}

#[test]
fn no_draw_gives_a_daily_however_well_it_fits() {
    let drawn = draws(&Host::default(), 1490, 0);
    assert!(drawn.iter().all(|(id, _)| id != daily::MIX));
}

#[test]
fn a_strong_player_gets_a_packs_puzzles_and_offline_the_best_of_the_core() {
    let host = Host::default();
    assert!(draws(&host, 2100, 0).iter().all(|(id, _)| id == "hard"));
    assert!(draws(&host, 1000, 0).iter().all(|(id, _)| id == "core"));
    host.is_offline.set(true);
    assert!(
        draws(&host, 2100, 0)
            .iter()
            .all(|(_, rating)| (880..=980).contains(rating))
    );
}

#[test]
fn a_draw_goes_below_its_floor_only_if_there_is_nothing_above() {
    let host = Host::default();
    assert!(
        draws(&host, 900, 900)
            .iter()
            .all(|(_, rating)| (900..=980).contains(rating))
    );
    host.is_offline.set(true);
    assert!(draws(&host, 1500, 1500).iter().all(|(id, _)| id == "core"));
}

#[test]
fn themes_are_counted_without_the_dailies_and_say_what_is_still_to_download() {
    let host = Host::default();
    let counts = now(now(Bundled::load(&host, "index")).unwrap().count_tags());
    assert_eq!(
        counts["fork"],
        TagCount {
            all: 20,
            remote: 10
        }
    );
}

#[test]
fn imported_puzzles_are_counted_by_theme() {
    let memory = super::memory::Memory::default();
    memory.import(&super::many(70));
    let tags = ["fork", "pin", "skewer"].map(String::from);
    assert_eq!(now(memory.library().count_tags(&tags)), Ok(vec![10, 60, 0]));
}

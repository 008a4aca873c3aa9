use std::{
    cell::{Cell, RefCell},
    collections::BTreeSet,
};

use serde_json::json;
use triptych::chess::library::{
    LibraryError,
    bundled::{Bundled, Site},
    query::{Draw, Pick, puzzle_key},
};

use super::{memory::now, *};

/// The collection `core` has the puzzles p0 to p19 in two chunks, and `extra`, in a pack, p20 to p29.
#[derive(Default)]
struct Host {
    is_offline: Cell<bool>,
    has_pack: Cell<bool>,
    fetched: RefCell<Vec<String>>,
}

impl Site for &Host {
    async fn fetch(&self, path: &str) -> Option<String> {
        self.fetched.borrow_mut().push(path.into());
        let chunk = |file| json!({"file": file, "minRating": 600, "maxRating": 630, "tags": ["fork", "pin"]});
        let entry = |id, count, chunks| json!({"id": id, "title": id, "description": "", "count": count, "chunkSize": 10, "chunks": chunks});
        let start = match path {
            "index" => {
                let core = entry("core", 20, vec![chunk("0"), chunk("1")]);
                return Some(json!([core, entry("extra", 10, vec![chunk("packs/2")])]).to_string());
            }
            "0" => 0,
            "1" => 10,
            _ if self.is_offline.get() && !self.has_pack.get() => return None,
            _ => 20,
        };
        Some(json!(read(&many(30)).puzzles[start..start + 10]).to_string())
    }

    async fn kept_pack_files(&self) -> BTreeSet<String> {
        BTreeSet::from_iter(self.has_pack.get().then(|| "packs/2".into()))
    }
}

/// The collection of each puzzle in turn, and why the draws ended.
fn draw_all(host: &Host) -> (Vec<String>, Option<LibraryError>) {
    let bundled = now(Bundled::load(host, "index")).unwrap();
    let (mut draw, mut drawn) = (Draw::default(), Vec::new());
    loop {
        let found = match now(bundled.draw(&draw)) {
            Ok(Some(candidate)) => candidate.found,
            end => return (drawn, end.err()),
        };
        draw.seen
            .push(puzzle_key(&found.collection_id, &found.definition.id));
        draw.seen.sort();
        draw.seed += 1;
        drawn.push(found.collection_id);
    }
}

#[test]
fn a_first_puzzle_needs_the_index_and_one_chunk() {
    let host = Host::default();
    let bundled = now(Bundled::load(&host, "index")).unwrap();
    let first = Pick::Unsolved {
        after: None,
        solved: Vec::new(),
    };
    let found = now(bundled
        .collection("core")
        .unwrap()
        .find(&first, &Filter::default()));
    assert_eq!(found.unwrap().unwrap().definition.id, "p0");
    assert_eq!(*host.fetched.borrow(), ["index", "0"]);
}

#[test]
fn a_puzzle_that_cannot_be_downloaded_is_not_absent_and_is_tried_again() {
    let host = Host::default();
    let bundled = now(Bundled::load(&host, "index")).unwrap();
    let extra = bundled.collection("extra").unwrap();
    let find = || now(extra.find(&Pick::Id("p25".into()), &Filter::default()));
    host.is_offline.set(true);
    assert_eq!(find(), Err(LibraryError::Download));
    host.is_offline.set(false);
    assert_eq!(find().unwrap().unwrap().index, 5);
}

#[test]
fn draws_use_up_the_core_before_they_go_to_the_network() {
    let host = Host::default();
    let (drawn, failure) = draw_all(&host);
    assert_eq!((drawn.len(), failure), (30, None));
    assert_eq!(drawn[..20], ["core"; 20]);
    host.is_offline.set(true);
    assert_eq!(
        draw_all(&host),
        (drawn[..20].into(), Some(LibraryError::Download))
    );
}

#[test]
fn a_pack_on_the_device_takes_part_in_draws_from_the_start() {
    let host = Host::default();
    host.has_pack.set(true);
    host.is_offline.set(true);
    let (drawn, failure) = draw_all(&host);
    assert_eq!((drawn.len(), failure), (30, None));
    assert!(drawn[..20].contains(&"extra".into()));
}

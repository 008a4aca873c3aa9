use std::collections::BTreeSet;

use triptych::app::{
    flow::Effect,
    packs::{Intent, Pack, PackError, PackFile, PackId, Packs, Request, Status},
};

use super::tab::{Memory, Tab};

/// A visit to a site with one pack, of the files `a` and `b`.
#[derive(Default)]
struct Visit {
    packs: Packs,
    cache: BTreeSet<String>,
    downloads: Vec<String>,
    /// What becomes of `b`.
    fault: Option<PackError>,
}

impl Visit {
    /// Answers every request, and gives the pause after which the flow would try again.
    fn send(&mut self, intent: Intent) -> Option<u32> {
        let request = match Tab::open(&Memory::default())
            .send(&mut self.packs, intent)
            .pop()?
        {
            Effect::Ask((), request) => request,
            Effect::After((), millis, Intent::Check) => return Some(millis),
            _ => unreachable!(),
        };
        let answer = match request {
            Request::Survey => Intent::Surveyed(vec![pack()], Ok(self.cache.clone())),
            Request::Keep(PackFile { path, .. }) => match self.fault {
                Some(fault) if path == "b" => Intent::Failed(fault),
                _ => {
                    self.downloads.push(path.clone());
                    self.cache.insert(path.clone());
                    Intent::Kept(path)
                }
            },
            Request::Remove(paths) => {
                self.cache.retain(|path| !paths.contains(path));
                Intent::Pruned
            }
        };
        self.send(answer)
    }

    fn status(&self) -> Status {
        self.packs.list()[0].status
    }
}

fn pack() -> Pack {
    let file = |path: &str| PackFile {
        path: path.into(),
        integrity: String::new(),
        bytes: 500,
    };
    Pack {
        id: PackId::ChessPuzzles,
        files: vec![file("a"), file("b")],
    }
}

const READY: Intent = Intent::CoreIsOffline { saves_data: false };

#[test]
fn packs_wait_for_the_core_and_then_come_by_themselves() {
    let mut visit = Visit::default();
    visit.send(Intent::Check);
    assert_eq!(
        (visit.status(), visit.packs.list()[0].bytes),
        (Status::NotYet, 1000)
    );
    visit.send(READY);
    assert_eq!(
        (visit.status(), visit.downloads.len()),
        (Status::Offline, 2)
    );
}

#[test]
fn a_player_who_saves_data_gets_a_pack_only_on_request() {
    let mut visit = Visit::default();
    visit.send(Intent::CoreIsOffline { saves_data: true });
    assert_eq!((visit.status(), visit.downloads.len()), (Status::NotYet, 0));
    visit.send(Intent::Download(PackId::ChessPuzzles));
    assert_eq!(visit.status(), Status::Offline);
}

#[test]
fn an_update_downloads_only_what_changed_and_removes_what_is_outdated() {
    let mut visit = Visit::default();
    visit.cache.extend(["a".into(), "old".into()]);
    visit.send(READY);
    assert_eq!(visit.downloads, ["b"]);
    assert_eq!(Vec::from_iter(&visit.cache), ["a", "b"]);
}

#[test]
fn a_tab_that_stays_open_leaves_a_later_builds_files_and_mends_an_eviction() {
    let mut visit = Visit::default();
    visit.send(READY);
    visit.cache = BTreeSet::from(["later".into()]);
    visit.send(Intent::Check);
    assert_eq!(Vec::from_iter(&visit.cache), ["a", "b", "later"]);
}

#[test]
fn a_failed_download_is_tried_again_ever_later_and_a_full_store_is_not() {
    let mut visit = Visit {
        fault: Some(PackError::Download),
        ..Visit::default()
    };
    assert_eq!(
        [visit.send(READY), visit.send(Intent::Check)],
        [Some(5000), Some(10_000)]
    );
    assert_eq!(visit.status(), Status::Failed(PackError::Download));
    visit.fault = Some(PackError::Full);
    assert_eq!(visit.send(Intent::Check), None);
    visit.fault = None;
    visit.send(Intent::Download(PackId::ChessPuzzles));
    assert_eq!(
        (visit.status(), visit.downloads.len()),
        (Status::Offline, 2)
    );
}

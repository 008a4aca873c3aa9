//! The library's workflows, with the worker's replies played by hand.

use triptych::{
    app::{
        flow::{Effect, Flow},
        library::{
            collections::{self, CollectionList, Message},
            importing::{self, Form, Importing, Stage},
            upkeep::{self, Upkeep},
        },
    },
    chess::library::{
        LibraryError,
        query::{ExportFormat, Imports, Origin, Preview, Summary},
        report::{ImportError, Language, Report},
    },
    common::{database::DatabaseError, time::Timestamp},
};

use super::{
    tab::{Memory, Tab},
    *,
};

const UNAVAILABLE: LibraryError = LibraryError::Database(DatabaseError::Unavailable);
const PROGRESS: &str = r#"{"collectionId":"a","currentPuzzleId":"x","solvedPuzzles":["x","y"]}"#;

fn request<F: Flow>(effects: Vec<Effect<F>>) -> Option<F::Request> {
    effects.into_iter().find_map(|effect| match effect {
        Effect::Ask(_, request) => Some(request),
        _ => None,
    })
}

fn summary(id: &str, title: &str, added: i64) -> Summary {
    Summary {
        id: id.into(),
        title: title.into(),
        count: 5,
        origin: Origin::Imported(Timestamp(added)),
        ..Summary::default()
    }
}

fn listing(tab: &mut Tab, summaries: Vec<Summary>) -> CollectionList {
    let mut list = CollectionList::default();
    let bundled = Summary {
        origin: Origin::Bundled,
        ..summary("forks", "Forks", 0)
    };
    let failure = None;
    tab.send(
        &mut list,
        collections::Intent::BundledLoaded(Ok(vec![bundled])),
    );
    tab.send(
        &mut list,
        collections::Intent::ImportsLoaded(Imports { summaries, failure }),
    );
    list
}

fn shown() -> importing::Intent {
    importing::Intent::Previewed(Ok(Preview {
        puzzles: read(&many(1)).puzzles,
        report: Report::default(),
    }))
}

fn previewing(tab: &mut Tab) -> Importing {
    let mut import = Importing::default();
    let (file_name, form) = ("club.pgn".into(), Form::default());
    let asked = request(tab.send(&mut import, importing::Intent::Choose { file_name, form }));
    assert!(matches!(asked, Some(importing::Request::Preview { .. })));
    assert!(tab.send(&mut import, importing::Intent::Confirm).is_empty());
    tab.send(&mut import, shown());
    import
}

fn confirm(tab: &mut Tab, import: &mut Importing) -> Option<(Options, Vec<String>)> {
    match request(tab.send(import, importing::Intent::Confirm))? {
        importing::Request::Store {
            options,
            foreign_keys,
            ..
        } => Some((options, foreign_keys)),
        _ => None,
    }
}

#[test]
fn no_two_cards_look_the_same() {
    let imports = vec![
        summary("c", "forks ", 3),
        summary("b", "Forks (2)", 2),
        summary("a", "Forks", 1),
    ];
    let list = listing(&mut Tab::open(&Memory::default()), imports);
    let titles = ["forks", "a", "b", "c"].map(|id| list.card(id).unwrap().summary.title.clone());
    assert_eq!(titles, ["Forks", "Forks (3)", "Forks (2)", "forks (4)"]);
}

#[test]
fn an_export_is_named_after_the_title() {
    for (title, name) in [("Мат: 1/2?", "Мат 1 2.pgn"), ("...", "a.pgn")] {
        let mut tab = Tab::open(&Memory::default());
        let mut list = listing(&mut tab, vec![summary("a", title, 1)]);
        let export = collections::Intent::Export("a".into(), ExportFormat::Pgn);
        let asked = request(tab.send(&mut list, export));
        assert!(
            matches!(asked, Some(collections::Request::Export { file_name, .. }) if file_name == name)
        );
    }
}

#[test]
fn a_puzzle_that_a_new_edition_dropped_no_longer_counts_as_solved() {
    let mut tab = Tab::open(&Memory::holding(&[("a", PROGRESS)]));
    let edition = Summary {
        dropped_ids: vec!["y".into(), "z".into()],
        ..summary("a", "A", 1)
    };
    assert_eq!(
        listing(&mut tab, vec![edition]).card("a").unwrap().solved,
        1
    );
}

#[test]
fn progress_goes_only_once_its_collection_has_gone() {
    let memory = Memory::holding(&[("a", PROGRESS)]);
    let mut tab = Tab::open(&memory);
    let mut list = listing(&mut tab, vec![summary("a", "A", 1)]);
    tab.send(&mut list, collections::Intent::Delete("a".into()));
    let told = tab.send(
        &mut list,
        collections::Intent::Deleted("a".into(), Err(UNAVAILABLE)),
    );
    assert!(matches!(
        told[0],
        Effect::Warn(Message::Failed(UNAVAILABLE))
    ));
    assert_eq!(memory.value("a").as_deref(), Some(PROGRESS));
    tab.send(&mut list, collections::Intent::Deleted("a".into(), Ok(())));
    assert_eq!(memory.value("a"), None);
}

#[test]
fn only_the_side_that_the_player_has_seen_is_stored() {
    let mut tab = Tab::open(&Memory::holding(&[("a", PROGRESS), ("theirs", "1")]));
    let mut import = previewing(&mut tab);
    tab.send(&mut import, importing::Intent::Flip);
    assert_eq!(confirm(&mut tab, &mut import), None);
    tab.send(&mut import, shown());
    let (options, foreign_keys) = confirm(&mut tab, &mut import).unwrap();
    assert_eq!((options.flip, foreign_keys), (true, vec!["theirs".into()]));
}

#[test]
fn a_question_of_language_is_asked_even_late_in_a_file() {
    let mut tab = Tab::open(&Memory::default());
    let mut import = previewing(&mut tab);
    confirm(&mut tab, &mut import);
    let languages = vec![Language::English, Language::French];
    let question = ImportError::Languages(languages.clone());
    tab.send(&mut import, importing::Intent::Stored(Err(question.into())));
    assert_eq!(*import.stage(), Stage::Asking(languages));
    tab.send(&mut import, importing::Intent::Answer(Language::French));
    tab.send(&mut import, shown());
    let (options, _) = confirm(&mut tab, &mut import).unwrap();
    assert_eq!(options.language, Some(Language::French));
}

#[test]
fn each_visit_after_a_killed_import_sweeps_until_one_is_sure_to_have_freed_it() {
    let memory = Memory::default();
    let sweeps = |is_sure| {
        let (mut tab, mut upkeep) = (Tab::open(&memory), Upkeep::default());
        let Some(Effect::After((), _, due)) = tab.send(&mut upkeep, upkeep::Intent::Resume).pop()
        else {
            return false;
        };
        let asked = request(tab.send(&mut upkeep, due));
        tab.send(&mut upkeep, upkeep::Intent::Swept(is_sure));
        matches!(asked, Some(upkeep::Request::Sweep(_)))
    };
    assert!(!sweeps(true));
    let mut tab = Tab::open(&memory);
    let mut import = previewing(&mut tab);
    confirm(&mut tab, &mut import);

    let mut other_tab = Tab::open(&memory);
    let mut other = previewing(&mut other_tab);
    confirm(&mut other_tab, &mut other);
    other_tab.send(&mut other, importing::Intent::Stored(Ok(Report::default())));
    assert_eq!(
        [sweeps(false), sweeps(true), sweeps(true)],
        [true, true, false]
    );
}

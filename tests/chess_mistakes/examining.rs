//! The background work: when the engine runs, and what survives an interruption.

use triptych::{
    app::{
        failure::{EngineFailure, WorkerFailure},
        flow::Effect,
        mistakes::examining::{self, Activity, Examining, Intent, Request},
        packs::{self, Access, Pack, PackFile, PackId, Packs},
    },
    chess::{
        library::own::Edition,
        mistakes,
        uci::{Replay, Step},
    },
    common::database::DatabaseError,
};

use crate::{
    SAMPLE, edition,
    memory::{Memory as Database, now},
    oracle, player,
    tab::{Memory, Tab},
};

struct Page<'a> {
    tab: Tab,
    database: &'a Database,
    flow: Examining,
    request: Option<Request>,
}

impl<'a> Page<'a> {
    fn open(memory: &Memory, database: &'a Database, first: Intent) -> Self {
        let mut page = Self {
            tab: Tab::open(memory),
            database,
            flow: Examining::default(),
            request: None,
        };
        page.send(Intent::EngineReady(true));
        page.send(first);
        page.step();
        page
    }

    fn send(&mut self, intent: Intent) {
        for effect in self.tab.send(&mut self.flow, intent) {
            self.request = match effect {
                Effect::Ask((), request) => Some(request),
                _ => None,
            };
        }
    }

    fn step(&mut self) {
        let library = self.database.library();
        let queue = || now(library.queue()).unwrap();
        let reply = match self.request.take().unwrap() {
            Request::ReadQueue => Intent::QueueRead(Ok(queue())),
            Request::EmptyQueue => {
                now(library.drop_waiting_games()).unwrap();
                Intent::QueueRead(Ok(queue()))
            }
            Request::Search(question) => Intent::Answered(Ok(oracle::answer(&question))),
            Request::Examine {
                key,
                answers,
                import,
            } => {
                let game = now(library.waiting_game(&key)).unwrap().unwrap();
                Intent::Examined(Ok(
                    match Replay::run(&answers, |it| mistakes::examine(it, &game)) {
                        Step::Ask(questions) => Step::Ask(questions),
                        Step::Done(puzzles) => {
                            now(library.finish_game(
                                &key,
                                puzzles,
                                Edition {
                                    import,
                                    ..edition(0)
                                },
                            ))
                            .unwrap();
                            Step::Done(queue())
                        }
                    },
                ))
            }
        };
        self.tab.wait(10);
        self.send(reply);
    }

    fn examine(&mut self, games: u32) {
        while self.flow.queue().unwrap().examined < games {
            self.step();
        }
    }
}

fn with_sample() -> Database {
    let database = Database::default();
    now(database.library().add_games(SAMPLE.as_bytes(), &player())).unwrap();
    database
}

#[test]
fn the_work_goes_on_after_a_restart_unless_it_was_paused() {
    let (memory, database) = (Memory::default(), with_sample());
    let mut page = Page::open(&memory, &database, Intent::Start);
    assert_eq!(page.flow.activity(), Activity::Running { seconds_left: 15 });
    page.examine(1);
    assert!(
        page.flow.queue().unwrap().puzzles > 0,
        "the first puzzle does not wait for the rest"
    );
    assert!(matches!(
        page.flow.activity(),
        Activity::Running { seconds_left: ..10 }
    ));

    let mut page = Page::open(&memory, &database, Intent::Refresh);
    page.examine(2);
    page.send(Intent::Pause);
    let mut page = Page::open(&memory, &database, Intent::Refresh);
    assert_eq!(
        (page.flow.activity(), &page.request),
        (Activity::Paused, &None)
    );

    page.send(Intent::Start);
    page.examine(3);
    assert_eq!(
        (page.flow.activity(), &page.request),
        (Activity::Idle, &None)
    );
    assert!(!examining::is_wanted(&mut page.tab.saves));
}

#[test]
fn an_interruption_stops_the_engine_and_costs_only_the_search_under_way() {
    let (memory, database) = (Memory::default(), with_sample());
    let mut page = Page::open(&memory, &database, Intent::Start);
    (0..4).for_each(|_| page.step());
    let crash = Intent::Answered(Err(EngineFailure(WorkerFailure::Crashed)));
    for (stop, go_on) in [
        (Intent::Hidden(true), Intent::Hidden(false)),
        (Intent::EngineBorrowed(true), Intent::EngineBorrowed(false)),
        (Intent::EngineReady(false), Intent::EngineReady(true)),
        (Intent::Pause, Intent::Start),
        (crash, Intent::Start),
    ] {
        let Some(Request::Search(search)) = &page.request else {
            panic!()
        };
        let search = search.clone();
        page.request
            .take_if(|_| matches!(stop, Intent::Answered(_)));
        page.send(stop);
        assert_eq!(page.request, None);
        page.send(go_on);
        if page.request == Some(Request::ReadQueue) {
            page.step();
        }
        assert_eq!(page.request, Some(Request::Search(search)));
    }
}

#[test]
fn a_backup_in_another_tab_is_waited_out_and_a_full_store_is_reported() {
    let (memory, database) = (Memory::default(), with_sample());
    let mut page = Page::open(&memory, &database, Intent::Start);
    let effects = (page.tab).send(
        &mut page.flow,
        Intent::Examined(Err(DatabaseError::Busy.into())),
    );
    assert!(matches!(effects[..], [Effect::After((), _, Intent::Due)]));
    page.request = None;
    page.send(Intent::Due);
    assert!(page.request.is_some());
    page.send(Intent::Examined(Err(DatabaseError::Full.into())));
    assert!(matches!(page.flow.activity(), Activity::Failed(_)));
    page.send(Intent::DropWaiting);
    page.step();
    assert_eq!(page.flow.activity(), Activity::Idle);
}

#[test]
fn the_engine_is_downloaded_only_when_it_is_asked_for() {
    let (id, path) = (PackId::ChessEngine, "packs/chess-engine/a.js".to_owned());
    let file = PackFile {
        path: path.clone(),
        integrity: String::new(),
        bytes: 9,
    };
    let survey = || {
        packs::Intent::Surveyed(
            vec![Pack {
                id,
                files: vec![file.clone()],
            }],
            Ok([].into()),
        )
    };
    let (mut tab, mut flow) = (Tab::open(&Memory::default()), Packs::default());
    tab.send(
        &mut flow,
        packs::Intent::CoreIsOffline { saves_data: false },
    );
    assert!(tab.send(&mut flow, survey()).is_empty());
    assert_eq!(flow.access(id), Access::NotAskedFor(9));
    tab.send(&mut flow, packs::Intent::Download(id));
    assert_eq!(tab.send(&mut flow, survey()).len(), 1);
    tab.send(&mut flow, packs::Intent::Kept(path));
    assert_eq!(flow.access(id), Access::Ready);
}

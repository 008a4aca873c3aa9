//! Saving a draft in My levels.

use std::rc::Rc;

use triptych::{
    app::{
        failure::WorkerFailure,
        flow::Effect,
        one_line::{
            editing::{Editing, Intent, Judge, Message, Question, Source, Task},
            my_levels::{Intent as ListIntent, LevelList},
        },
    },
    one_line::{
        Point,
        advice::{Rating, Solution, Verdict},
        editor::{Action, Tool},
        my_levels::{LevelKey, MyLevels},
        solver::solve,
    },
};

use crate::{
    names,
    tab::{Memory, Tab},
};

/// A tab with the editor open.
pub struct Author {
    pub tab: Tab,
    pub editing: Editing,
}

impl Author {
    pub fn open(memory: &Memory) -> Self {
        let mut tab = Tab::open(memory);
        let mut editing = Editing::new("Untitled".into(), &mut tab.saves);
        tab.send(&mut editing, Intent::ScreenOpened);
        Self { tab, editing }
    }

    /// Leaves the solver's answers to the test.
    fn ask(&mut self, intent: Intent) -> Vec<Effect<Editing>> {
        self.tab.send(&mut self.editing, intent)
    }

    /// Answers a save that waits for the solver, and gives what the player was told.
    pub fn send(&mut self, intent: Intent) -> Vec<Message> {
        let effects = self.ask(intent);
        let told = |effect| match effect {
            Effect::Ask(_, Judge(task, level)) => {
                self.send(Intent::Judged(task, Ok(solve(&level))))
            }
            Effect::Notify(message) | Effect::Warn(message) => vec![message],
            _ => Vec::new(),
        };
        effects.into_iter().flat_map(told).collect()
    }

    pub fn add_dot(&mut self, x: f64, y: f64) {
        let at = Point::new(x, y);
        for action in [
            Action::PickTool(Tool::Dot),
            Action::Press { at, pixel: 1. },
            Action::Release,
        ] {
            self.send(Intent::Edit(action));
        }
    }

    pub fn rename(&mut self, name: &str) {
        self.send(Intent::Edit(Action::Rename(name.into())));
    }

    pub fn levels(&mut self) -> Rc<MyLevels> {
        self.tab.saves.get_or_default(MyLevels::KEY)
    }

    /// Each saved level's name and number of elements.
    fn saved(&mut self) -> Vec<String> {
        let levels = self.levels();
        let all = levels.levels().iter().map(|each| &each.level);
        all.map(|level| format!("{} {}", level.name, level.elements.len()))
            .collect()
    }

    fn key(&mut self) -> LevelKey {
        self.levels().levels()[0].key
    }

    fn rename_in_my_levels(&mut self, name: &str) {
        let rename = ListIntent::Rename(self.key(), name.into());
        self.tab.send(&mut LevelList::default(), rename);
    }

    fn is_asked_about_overwriting(&self) -> bool {
        matches!(self.editing.question(), Some(Question::Overwrite(..)))
    }
}

/// "First" is saved with one dot, and the draft has gained another.
fn with_a_change(memory: &Memory) -> Author {
    let mut author = Author::open(memory);
    author.add_dot(50., 50.);
    author.rename("First");
    assert_eq!(author.send(Intent::Save), [Message::Saved]);
    author.add_dot(150., 50.);
    author
}

fn rated(bits: f64) -> Intent {
    let path = Vec::new();
    Intent::Judged(Task::Save, Ok(Verdict::Solvable(Solution { path, bits })))
}

#[test]
fn save_replaces_the_level_and_save_as_new_keeps_both() {
    let mut author = with_a_change(&Memory::default());
    author.send(Intent::Save);
    assert_eq!(author.saved(), ["First 2"]);
    author.add_dot(250., 50.);
    assert_eq!(author.send(Intent::SaveAsNew), [Message::SavedAsNew]);
    author.add_dot(250., 150.);
    author.send(Intent::Save);
    assert_eq!(author.saved(), ["First 4", "First 2"]);
}

#[test]
fn a_renamed_and_redrawn_draft_replaces_nothing_unasked() {
    for (answer, expected) in [
        (Intent::Dismiss, &["First 1"][..]),
        (Intent::SaveAsNew, &["Second 2", "First 1"]),
        (Intent::Confirm, &["Second 2"]),
    ] {
        let mut author = with_a_change(&Memory::default());
        author.rename("Second");
        author.send(Intent::Save);
        assert!(author.is_asked_about_overwriting());
        assert_eq!(author.saved(), ["First 1"]);
        author.send(answer);
        assert_eq!(author.saved(), expected);
        assert_eq!(author.editing.question(), None);
    }
}

#[test]
fn a_save_from_the_play_test_asks_before_it_replaces() {
    let mut author = with_a_change(&Memory::default());
    author.send(Intent::SaveOrAsk);
    assert!(author.is_asked_about_overwriting());
}

#[test]
fn a_rename_in_my_levels_outlasts_a_restart_an_undo_and_a_save() {
    let memory = Memory::default();
    with_a_change(&memory).rename_in_my_levels("Porch");
    let mut author = Author::open(&memory);
    author.add_dot(250., 50.);
    author.rename_in_my_levels("Hall");
    author.send(Intent::SavesChanged);
    author.send(Intent::Edit(Action::Undo));
    author.send(Intent::Save);
    assert_eq!(author.saved(), ["Hall 2"]);
}

#[test]
fn a_rename_while_the_solver_is_thinking_is_kept() {
    let mut author = with_a_change(&Memory::default());
    author.ask(Intent::Save);
    author.rename_in_my_levels("Porch");
    author.ask(rated(0.));
    assert_eq!(author.saved(), ["Porch 2"]);
    assert_eq!(author.editing.editor().puzzle().name, "Porch");
}

#[test]
fn a_level_that_was_redrawn_elsewhere_is_not_replaced_unasked() {
    let mut author = with_a_change(&Memory::default());
    let (key, other) = (Some(author.key()), crate::dot_level("First", 200.));
    author.tab.run(|cx| {
        let levels: &mut MyLevels = cx.saves.edit_or_default(MyLevels::KEY);
        levels.save(key, other, None, cx.now.wall).unwrap()
    });
    author.send(Intent::Save);
    assert!(author.is_asked_about_overwriting());
}

#[test]
fn a_save_waits_for_the_solver_and_takes_its_difficulty() {
    let mut author = with_a_change(&Memory::default());
    assert_eq!(author.editing.level_to_share(), None);
    author.ask(Intent::Save);
    assert_eq!(author.saved(), ["First 1"]);
    author.ask(Intent::ScreenClosed);
    author.ask(rated(5.));
    assert_eq!(author.saved(), ["First 2"]);
    assert_eq!(
        author.levels().levels()[0].rating(),
        Some(Rating::Difficulty(4))
    );
}

#[test]
fn with_no_solver_a_level_is_saved_and_claims_no_difficulty() {
    let mut author = with_a_change(&Memory::default());
    author.ask(Intent::Save);
    author.ask(Intent::Judged(Task::Save, Err(WorkerFailure::NotLoaded)));
    assert_eq!(author.saved(), ["First 2"]);
    assert_eq!(author.levels().levels()[0].rating(), None);
}

#[test]
fn starting_another_level_asks_only_about_unsaved_work() {
    let mut author = with_a_change(&Memory::default());
    author.send(Intent::Start(Source::Blank));
    assert_eq!(author.editing.question(), Some(&Question::UnsavedWork));
    author.send(Intent::SaveOrAsk);
    author.send(Intent::SaveAsNew);
    assert_eq!(author.saved(), ["First 2", "First 1"]);
    assert!(author.editing.editor().draft().is_blank());

    let saved = Source::Saved(author.key());
    author.send(Intent::Start(saved));
    author.send(Intent::Start(Source::Blank));
    assert_eq!(author.editing.question(), None);
}

#[test]
fn a_save_that_storage_refuses_says_so_and_leaves_the_stored_draft() {
    let memory = Memory::default();
    let mut author = Author::open(&memory);
    author.add_dot(50., 50.);
    memory.set_quota(Some(memory.used()));
    author.send(Intent::Start(Source::Blank));
    assert_eq!(author.send(Intent::SaveOrAsk), [Message::OnlyInMemory]);
    let mut reopened = Author::open(&memory);
    assert!(names(&reopened.levels()).is_empty());
    assert!(!reopened.editing.editor().draft().is_blank());
}

//! What keeps Sudoku's saves in step with each other, whichever screen is open.

use super::{archive, games};
use crate::{
    app::{
        failure::Never,
        flow::{Context, Effect, Flow},
    },
    common::{
        document::{DecodeError, Document},
        settings::{SETTINGS_KEY, Settings, Theme},
    },
    sudoku::play::{Archive, History, Preferences, SavedGames, SchemaVersion, Session},
};

/// Reading a long history is slow, and the first screen should not wait for it.
const SETTLE_MILLIS: u32 = 300;

#[derive(Default)]
pub struct Upkeep {
    has_settled: bool,
    /// The records that are on their way to the database.
    moving: Option<History>,
}

pub enum Intent {
    Start,
    Settled,
    SavesChanged,
    /// The app's theme or the preferences have changed.
    Theme {
        is_dark: bool,
    },
    ArchiveChanged,
    StorageFull,
    /// Whether the records reached the disk.
    Moved(bool),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Task {
    Settle,
    Move,
}

impl Flow for Upkeep {
    type Intent = Intent;
    /// Records to put in the database.
    type Request = History;
    type Task = Task;
    type Message = Never;

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Vec<Effect<Self>> {
        match intent {
            Intent::Start => {
                guard_newer_format(cx);
                games::record_finished(cx);
                return vec![Effect::After(Task::Settle, SETTLE_MILLIS, Intent::Settled)];
            }
            Intent::Settled => {
                self.has_settled = true;
                take_up_later_copy(cx);
            }
            Intent::SavesChanged => games::keep_displaced(cx),
            Intent::Theme { is_dark } => follow_theme(cx, is_dark),
            Intent::ArchiveChanged => {}
            Intent::StorageFull => {
                let spare = (cx.saves.get_or_default::<History>(History::KEY)).spare();
                return self.start_move(spare);
            }
            Intent::Moved(is_stored) => match self.moving.take() {
                Some(records) if is_stored => forget_moved(cx, &records),
                // They stay where they are until the next change.
                _ => return Vec::new(),
            },
        }
        if !self.has_settled {
            return Vec::new();
        }
        let archive = cx.saves.get_or_default::<Archive>(Archive::KEY);
        let count = cx
            .saves
            .get_or_default::<History>(History::KEY)
            .records()
            .len();
        if count > History::LIMIT && archive.waiting().is_empty() {
            archive::add_records(cx.saves, Vec::new());
        }
        self.start_move(
            cx.saves
                .get_or_default::<Archive>(Archive::KEY)
                .waiting()
                .clone(),
        )
    }

    fn on_saves_changed() -> Option<Intent> {
        Some(Intent::SavesChanged)
    }
}

impl Upkeep {
    fn start_move(&mut self, records: History) -> Vec<Effect<Self>> {
        if records.is_empty() || self.moving.is_some() {
            return Vec::new();
        }
        self.moving = Some(records.clone());
        vec![Effect::Ask(Task::Move, records)]
    }
}

/// The history goes first: in a full store, the archive's bests need the room that it frees.
fn forget_moved(cx: &mut Context, records: &History) {
    // Without a history, Sudoku was reset meanwhile.
    if let Some(history) = cx.saves.edit::<History>(History::KEY) {
        history.remove(&records.ids());
        (cx.saves.edit_or_default::<Archive>(Archive::KEY)).stored(records);
    }
}

/// The documented values carry no version of their own, so `sudoku:version` speaks for them.
fn guard_newer_format(cx: &mut Context) {
    let format = (cx.saves.text(SchemaVersion::KEY)).map(|text| SchemaVersion::decode(&text));
    if let Some(Err(DecodeError::Newer(_))) = format {
        for key in [Session::KEY, History::KEY, Preferences::KEY] {
            cx.saves.mark_newer(key);
        }
    }
    cx.saves.get::<SchemaVersion>(SchemaVersion::KEY);
}

/// In a full store, a game can have been set aside with moves that its own key never took.
fn take_up_later_copy(cx: &mut Context) {
    let saved = cx.saves.get_or_default::<SavedGames>(SavedGames::KEY);
    if let Some(game) = games::current(cx.saves)
        && let Some(copy) = saved.get(game.id())
        && copy.rank() > game.rank()
    {
        games::place(cx.saves, copy.clone());
    }
}

fn follow_theme(cx: &mut Context, is_dark: bool) {
    let preferences = cx.saves.get_or_default::<Preferences>(Preferences::KEY);
    let wanted = preferences.theme.lead().unwrap_or(is_dark);
    if wanted != is_dark {
        let theme = if wanted { Theme::Dark } else { Theme::Light };
        cx.saves.edit_or_default::<Settings>(SETTINGS_KEY).theme = theme;
    }
    if !preferences.theme.mirrors(wanted) {
        (cx.saves
            .edit_or_default::<Preferences>(Preferences::KEY)
            .theme)
            .follow(wanted);
    }
}

//! Every collection with the player's progress, and exporting, renaming and deleting one.

use std::collections::BTreeSet;

use super::progress::solved_count;
use crate::{
    app::{
        chess::forget_collection,
        flow::{Context, Effect, Flow},
    },
    chess::library::{
        LibraryError,
        query::{ExportFormat, Imports, Origin, Summary},
    },
};

/// Imports go above the bundled collections, which wait this long so as not to jump.
const PATIENCE_MILLIS: u32 = 500;
const MAX_FILE_NAME_CHARS: usize = 80;

#[derive(Default)]
pub struct CollectionList {
    bundled: Option<Result<Vec<Summary>, LibraryError>>,
    imports: Option<Imports>,
    cards: Vec<Card>,
    has_waited: bool,
    is_exporting: bool,
    changes: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    /// Its title is unlike that of any other card.
    pub summary: Summary,
    pub solved: u32,
}

pub enum Intent {
    Load,
    /// Something may have been imported, solved, restored or reset.
    Refresh,
    BundledLoaded(Result<Vec<Summary>, LibraryError>),
    ImportsLoaded(Imports),
    StopWaiting,
    Export(String, ExportFormat),
    Exported(Result<(), LibraryError>),
    Rename {
        id: String,
        title: String,
    },
    Renamed(Result<(), LibraryError>),
    Delete(String),
    Deleted(String, Result<(), LibraryError>),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Request {
    Bundled,
    Imports,
    Export {
        id: String,
        format: ExportFormat,
        file_name: String,
    },
    Rename {
        id: String,
        title: String,
    },
    Delete(String),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Task {
    Bundled,
    Imports,
    Patience,
    Export,
    /// Each has its own, so that one change never drops the outcome of another.
    Change(u32),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Message {
    PreparingFile,
    Renamed,
    Deleted,
    Failed(LibraryError),
}

impl Flow for CollectionList {
    type Intent = Intent;
    type Request = Request;
    type Task = Task;
    type Message = Message;

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Vec<Effect<Self>> {
        let list_imports = Effect::Ask(Task::Imports, Request::Imports);
        match intent {
            Intent::Load => vec![
                Effect::Ask(Task::Bundled, Request::Bundled),
                list_imports,
                Effect::After(Task::Patience, PATIENCE_MILLIS, Intent::StopWaiting),
            ],
            Intent::Refresh => {
                self.lay_out_cards(cx);
                vec![list_imports]
            }
            Intent::BundledLoaded(bundled) => {
                self.bundled = Some(bundled);
                self.lay_out_cards(cx);
                Vec::new()
            }
            Intent::ImportsLoaded(imports) => {
                self.imports = Some(imports);
                self.lay_out_cards(cx);
                Vec::new()
            }
            Intent::StopWaiting => {
                self.has_waited = true;
                Vec::new()
            }
            Intent::Export(id, format) => self.export(id, format),
            Intent::Exported(outcome) => {
                self.is_exporting = false;
                Vec::from_iter(outcome.err().map(|it| Effect::Warn(Message::Failed(it))))
            }
            Intent::Rename { id, title } => self.change(Request::Rename { id, title }),
            Intent::Renamed(outcome) => vec![tell(outcome, Message::Renamed), list_imports],
            Intent::Delete(id) => self.change(Request::Delete(id)),
            Intent::Deleted(id, outcome) => {
                if outcome.is_ok() {
                    forget_collection(cx, &id);
                }
                vec![tell(outcome, Message::Deleted), list_imports]
            }
        }
    }

    fn on_saves_changed() -> Option<Intent> {
        Some(Intent::Refresh)
    }
}

impl CollectionList {
    /// Whether there is enough to show.
    pub fn is_ready(&self) -> bool {
        self.bundled.is_some() && (self.imports.is_some() || self.has_waited)
    }

    pub fn is_listing_imports(&self) -> bool {
        self.imports.is_none()
    }

    pub fn is_exporting(&self) -> bool {
        self.is_exporting
    }

    pub fn cards(&self, imported: bool) -> Vec<Card> {
        let is_wanted = |card: &&Card| (card.summary.origin != Origin::Bundled) == imported;
        self.cards.iter().filter(is_wanted).cloned().collect()
    }

    /// Why some of those cards may be missing.
    pub fn failure(&self, imported: bool) -> Option<LibraryError> {
        match imported {
            true => self.imports.as_ref()?.failure,
            false => self.bundled.as_ref()?.as_ref().err().copied(),
        }
    }

    pub fn card(&self, id: &str) -> Option<&Card> {
        self.cards.iter().find(|card| card.summary.id == id)
    }

    fn lay_out_cards(&mut self, cx: &mut Context) {
        let bundled = self.bundled.iter().flatten().flatten();
        let imported = self.imports.iter().flat_map(|imports| &imports.summaries);
        let card = |summary: &Summary| Card {
            solved: solved_count(cx.saves, summary),
            summary: summary.clone(),
        };
        self.cards = bundled.chain(imported).map(card).collect();
        number_like_titles(&mut self.cards);
    }

    fn export(&mut self, id: String, format: ExportFormat) -> Vec<Effect<Self>> {
        let Some(card) = self.card(&id) else {
            return vec![Effect::Warn(Message::Failed(LibraryError::Gone))];
        };
        let request = Request::Export {
            file_name: file_name(&card.summary, format),
            id,
            format,
        };
        self.is_exporting = true;
        vec![
            Effect::Notify(Message::PreparingFile),
            Effect::Ask(Task::Export, request),
        ]
    }

    fn change(&mut self, request: Request) -> Vec<Effect<Self>> {
        self.changes += 1;
        vec![Effect::Ask(Task::Change(self.changes), request)]
    }
}

fn tell(outcome: Result<(), LibraryError>, success: Message) -> Effect<CollectionList> {
    match outcome {
        Ok(()) => Effect::Notify(success),
        Err(error) => Effect::Warn(Message::Failed(error)),
    }
}

/// The oldest keeps its title, and later ones get “(2)”, “(3)” and so on.
fn number_like_titles(cards: &mut [Card]) {
    let look = |title: &str| {
        Vec::from_iter(title.split_whitespace())
            .join(" ")
            .to_lowercase()
    };
    let mut summaries: Vec<_> = cards.iter_mut().map(|card| &mut card.summary).collect();
    summaries.sort_by_key(|summary| match summary.origin {
        Origin::Bundled => i64::MIN,
        Origin::Imported(added) => added.0,
        Origin::Unreadable(_) => i64::MAX,
    });
    let mut taken = BTreeSet::new();
    summaries.retain(|summary| !taken.insert(look(&summary.title)));
    for summary in summaries {
        let mut numbered = (2..).map(|number| format!("{} ({number})", summary.title.trim()));
        summary.title = (numbered.find(|title| taken.insert(look(title)))).unwrap_or_default();
    }
}

/// The title, less what some system would refuse in the name of a file.
fn file_name(summary: &Summary, format: ExportFormat) -> String {
    let is_gap = |c: char| c.is_whitespace() || c.is_control() || r#"/\:*?"<>|"#.contains(c);
    let words = summary.title.split(is_gap).filter(|word| !word.is_empty());
    let name = Vec::from_iter(words).join(" ");
    let name: String = name.chars().take(MAX_FILE_NAME_CHARS).collect();
    let stem = match name.trim_matches(['.', ' ']) {
        "" => &summary.id,
        stem => stem,
    };
    match format {
        ExportFormat::Json => format!("{stem}.json"),
        ExportFormat::Pgn => format!("{stem}.pgn"),
    }
}

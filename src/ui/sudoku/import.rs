//! Bringing a puzzle in: pasted, from a file, or typed.

use leptos::prelude::*;
use web_sys::Blob;

use super::{
    board::{self, Board, Touch},
    keys,
    pad::Pad,
};
use crate::{
    app::{
        flow::Context,
        sudoku::{BOARD_HREF, Picture, open_imported},
    },
    i18n::Words,
    jobs::{
        self,
        sudoku_import::{Admit, ReadEntries},
    },
    platform::{self, Task, on_key, text_blob},
    sudoku::{
        Cell, CellSet, Digit, Grid,
        import::{Entry, Imported, Refusal},
        play::{Action, neighbour},
    },
    ui::{
        saved::with_saves,
        widgets::{Button, Choice, Dialog, FileDrop, Icon, Loading, Look, Page, Problem, live},
    },
};

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

const PAGE_LENGTH: usize = 20;
/// A file can hold more puzzles than the page can take in at once, so they come this many at a time.
const WINDOW: usize = 100 * PAGE_LENGTH;

/// The grid, if one could be read, and what is to be said of it.
type Verdict = (Option<Grid>, Result<Imported, Refusal>);

/// Nothing here touches the current game until the player presses Play.
#[derive(Clone, Copy)]
struct Importer {
    file: StoredValue<Option<Blob>, LocalStorage>,
    /// How many puzzles the file holds.
    count: RwSignal<usize>,
    /// Some of them, after how many others.
    window: RwSignal<(usize, Vec<Entry>)>,
    verdict: RwSignal<Option<Verdict>>,
    showing_verdict: RwSignal<bool>,
    task: Task,
}

fn failure(error: jobs::JobError) -> Refusal {
    Refusal {
        message: error.to_string(),
        cells: CellSet::EMPTY,
    }
}

impl Importer {
    fn read(self, file: Option<Blob>) {
        self.file.set_value(file);
        self.count.set(0);
        self.read_window(0);
    }

    fn read_window(self, skip: usize) {
        let (job, file) = (ReadEntries { skip, take: WINDOW }, self.file.get_value());
        self.task.run(async move {
            match jobs::run_with(job, file, |_| ())
                .await
                .map_err(failure)
                .flatten()
            {
                Ok((1, entries)) if skip == 0 => self.pick(entries[0].clues.clone()),
                Ok((count, entries)) => {
                    self.window.set((skip, entries));
                    self.count.set(count);
                }
                Err(refusal) => self.pick(Err(refusal)),
            }
        });
    }

    fn pick(self, clues: Result<Grid, Refusal>) {
        self.task.run(async move {
            self.verdict.set(Some(match clues {
                Ok(clues) => (
                    Some(clues),
                    jobs::run(Admit { clues }).await.map_err(failure).flatten(),
                ),
                Err(refusal) => (None, Err(refusal)),
            }));
            self.showing_verdict.set(true);
        });
    }
}

pub fn screen() -> AnyView {
    let importer = Importer {
        file: StoredValue::new_local(None),
        count: RwSignal::default(),
        window: RwSignal::default(),
        verdict: RwSignal::default(),
        showing_verdict: RwSignal::default(),
        task: Task::new(),
    };
    let (way, typed) = (RwSignal::new(0), RwSignal::new(Grid::EMPTY));
    let busy = move || {
        importer.task.is_running().then(|| {
            view! {
                <div class="row sudoku-busy">
                    <Loading label="Reading…" />
                    <Button label="Cancel" on_press=move || importer.task.cancel() />
                </div>
            }
        })
    };
    view! {
        <Page title="Import a Sudoku" back=BOARD_HREF>
            <Choice label="From" options=&["Text or file", "Typing"] selected=way on_change=move |index| way.set(index) />
            {live(move || if way.get() == 0 { text_or_file(importer) } else { typing(importer, typed) })}
            {live(busy)}
            <Dialog open=importer.showing_verdict title="Import">{live(move || verdict(importer))}</Dialog>
        </Page>
    }
    .into_any()
}

fn verdict(importer: Importer) -> Option<AnyView> {
    Some(match importer.verdict.get()? {
        (
            _,
            Ok(Imported {
                puzzle,
                rating,
                hardest,
            }),
        ) => {
            let detail = match hardest {
                Some(technique) => format!("Rated {rating}. Hardest step: {}.", technique.words()),
                None => "It has one solution, but is beyond the hints.".into(),
            };
            let play = move || {
                let (now, utc_offset, seed) = (
                    platform::now(),
                    platform::utc_offset(),
                    platform::fresh_seed(),
                );
                with_saves(|saves| {
                    open_imported(
                        &mut Context {
                            saves,
                            now,
                            utc_offset,
                            seed,
                        },
                        puzzle,
                        None,
                    )
                });
                platform::redirect(BOARD_HREF);
            };
            view! {
                <div class="sudoku-figure small"><Board picture=Picture::of(puzzle.clues) label="The new puzzle" /></div>
                <div class="sudoku-caption">
                    <h2>{puzzle.level.words()}</h2>
                    <p class="muted">{format!("{} clues. {detail}", puzzle.clue_count())}</p>
                </div>
                <Button look=Look::Primary label="Play" on_press=play />
            }
            .into_any()
        }
        (clues, Err(Refusal { message, cells })) => {
            let figure = clues.map(|clues| {
                let picture = Picture { errors: cells, ..Picture::of(clues) };
                view! { <div class="sudoku-figure small"><Board picture label="The grid as it was read" /></div> }
            });
            view! { {figure} <Problem message /> <p class="muted">"Your current game is untouched."</p> }.into_any()
        }
    })
}

fn text_or_file(importer: Importer) -> AnyView {
    let text = RwSignal::new(String::new());
    let count = Memo::new(move |_| importer.count.get());
    view! {
        <textarea
            class="sudoku-paste"
            rows="6"
            aria-label="Puzzle text"
            spellcheck="false"
            placeholder="Paste a line of 81 characters, a grid from a forum, or rows from a spreadsheet"
            on:input=move |event| text.set(event_target_value(&event))
        ></textarea>
        <Button
            look=Look::Primary
            label="Read text"
            disabled=Signal::derive(move || text.read().trim().is_empty())
            on_press=move || importer.read(text_blob(&text.read()))
        />
        <FileDrop
            label="Open a file"
            hint="Text, CSV, .sdk, .ss, .sdm or OpenSudoku, up to 32 MB"
            on_file=move |file: web_sys::File| importer.read(Some(file.into()))
        />
        {live(move || (count.get() > 0).then(|| list(importer, count.get())))}
    }
    .into_any()
}

fn list(importer: Importer, count: usize) -> AnyView {
    let page = RwSignal::new(importer.window.read_untracked().0 / PAGE_LENGTH);
    let last_page = (count - 1) / PAGE_LENGTH;
    let row = move |(index, entry): (usize, &Entry)| {
        let name = if entry.title.is_empty() {
            format!("Puzzle {}", index + 1)
        } else {
            entry.title.clone()
        };
        let state = entry.clues.as_ref().map_or("cannot be read".into(), |it| {
            counted(it.filled().len(), "clue")
        });
        let clues = entry.clues.clone();
        view! {
            <li>
                <button type="button" class="button quiet" on:click=move |_| importer.pick(clues.clone())>
                    <span>{name}</span>
                    <small>{format!("Line {} · {state}", entry.line)}</small>
                </button>
            </li>
        }
    };
    let rows = move || {
        let first = page.get() * PAGE_LENGTH;
        let (skip, entries) = &*importer.window.read();
        let on_page = |(index, _): &(usize, &Entry)| (first..first + PAGE_LENGTH).contains(index);
        (*skip..)
            .zip(entries)
            .filter(on_page)
            .map(row)
            .collect_view()
    };
    let turn_to = move |wanted: usize| {
        page.set(wanted.min(last_page));
        let skip = page.get() * PAGE_LENGTH / WINDOW * WINDOW;
        if skip == importer.window.read().0 {
            importer.task.cancel();
        } else {
            importer.read_window(skip);
        }
    };
    let jump = move |event| {
        turn_to(
            event_target_value(&event)
                .parse::<usize>()
                .unwrap_or(1)
                .saturating_sub(1),
        )
    };
    view! {
        <div class="field">
            <h2 aria-live="polite">{counted(count, "puzzle")}</h2>
            <div class="row" hidden=last_page == 0>
                <Button look=Look::Icon icon=Icon::BACK label="Previous page" on_press=move || turn_to(page.get().saturating_sub(1)) />
                <input class="sudoku-number" type="number" min="1" aria-label="Page" prop:value=move || (page.get() + 1).to_string() on:change=jump />
                <Button look=Look::Icon icon=Icon::FORWARD label="Next page" on_press=move || turn_to(page.get() + 1) />
            </div>
        </div>
        <ul class="card sudoku-list">{live(rows)}</ul>
    }
    .into_any()
}

/// Each digit or blank moves on to the next cell, so that a grid can be typed straight through.
fn typing(importer: Importer, clues: RwSignal<Grid>) -> AnyView {
    let cursor = RwSignal::new(Cell::FIRST);
    let put = move |digit: Option<Digit>| {
        let cell = cursor.get();
        clues.write()[cell] = digit;
        cursor.set(Cell::new(cell.index() + 1).unwrap_or(cell));
    };
    on_key(move |event| {
        match (keys::board_action(event), event.key().as_str()) {
            (_, "Backspace") => {
                cursor.update(|cell| {
                    *cell = Cell::new(cell.index().saturating_sub(1)).unwrap_or(*cell)
                });
                clues.write()[cursor.get()] = None;
            }
            (Some(Action::Enter(digit) | Action::Note(digit)), _) => put(Some(digit)),
            (Some(Action::Erase), _) | (_, ".") => put(None),
            (Some(Action::Move { rows, columns }), _) if !is_on_a_radio_button() => {
                cursor.set(neighbour(cursor.get(), rows, columns));
            }
            _ => return false,
        }
        board::focus(cursor.get());
        true
    });
    let picture = Memo::new(move |_| Picture {
        errors: clues.read().conflicts(),
        selected: Some(cursor.get()),
        ..Picture::of(clues.get())
    });
    let on_touch = Callback::new(move |(Touch::Focus(cell) | Touch::Press(cell))| cursor.set(cell));
    view! {
        <div class="sudoku-typing">
            <div class="sudoku-figure"><Board picture label="Clues" on_touch /></div>
            <Pad on_press=Callback::new(put) />
            <div class="actions">
                <Button label="Clear" on_press=move || { clues.set(Grid::EMPTY); cursor.set(Cell::FIRST); } />
                <Button look=Look::Primary label="Use these clues" on_press=move || importer.pick(Ok(clues.get())) />
            </div>
            <p class="muted">"Each digit moves on to the next cell. Erase, 0 or a full stop leaves a blank."</p>
        </div>
    }
    .into_any()
}

/// There the arrows belong to the choice of how to import.
fn is_on_a_radio_button() -> bool {
    document()
        .active_element()
        .is_some_and(|focused| focused.tag_name() == "INPUT")
}

//! A sample board that shows what the preferences do.

use leptos::prelude::*;

use super::{board::Board, preference, sample};
use crate::{
    app::sudoku::Picture,
    sudoku::{
        Cell, CellSet, Digit, Notes, Rules,
        play::{CandidateMode, KeyPreset, Preferences},
    },
};

/// It has a selected cell, a conflict and a few notes.
fn picture(preferences: &Preferences) -> Picture {
    let mut picture = Picture::of(sample());
    let candidates = Rules::classic().candidates(&picture.clues);
    picture.digits[Cell::FIRST] = Digit::new(3);
    picture.selected = Cell::at(1, 4);
    picture.peers = picture.selected.map_or(CellSet::EMPTY, Cell::peers);
    if !preferences.hide_conflicts {
        picture.errors = picture.digits.conflicts();
    }
    match preferences.candidate_mode {
        CandidateMode::Manual => {
            let pair = |cell| Some(candidates[cell]).filter(|it| it.len() == 2);
            picture.notes = Notes::from_fn(|cell| pair(cell).unwrap_or_default());
        }
        CandidateMode::Auto => picture.candidates = candidates,
        CandidateMode::Off => {}
    }
    picture.centres_notes = preferences.key_preset == KeyPreset::SudokuPad;
    picture
}

#[component]
pub fn Preview() -> impl IntoView {
    let picture = Memo::new(|_| preference(picture));
    view! { <div class="sudoku-preview"><Board picture label=t!(sudoku_preview) /></div> }
}

//! A Sudoku game in play: its rules, timer, records and saved forms.

mod player;
mod preferences;
mod properties;
mod records;
mod rules;
mod saves;
mod timer;

//! Sudoku in play: its rules, timer, records, saved forms and flows.

mod board;
mod dailies;
mod first_steps;
mod games;
mod marking;
mod merging;
mod player;
mod preferences;
mod properties;
mod records;
mod rules;
mod saves;
mod screen;
#[path = "../support/tab.rs"]
mod tab;
mod timer;
mod tools;
mod upkeep;
mod variant_opening;
mod variant_saves;
mod variants;

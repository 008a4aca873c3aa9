//! Playing One Line: the rules of a line, the game around them, and the saves.

mod boards;
mod flows;
mod game;
mod keyboard;
mod rule_properties;
mod rules;
mod saves;
#[path = "../support/tab.rs"]
mod tab;

//! Playing One Line: the rules of a line, the game around them, and the saves.

mod boards;
mod branches;
mod drawing;
mod erasing;
mod flows;
mod game;
mod hints;
mod keyboard;
mod resting;
mod results;
mod rule_properties;
mod rules;
mod saves;
mod screen;
#[path = "../support/tab.rs"]
mod tab;
mod touch;

//! Playing chess puzzles, saving them, and the trainer.

mod archive;
mod collections;
mod cycles;
mod daily;
mod device;
mod guidance;
mod help;
mod mangled;
mod model;
mod modes;
mod rated;
mod restore;
mod run_saves;
mod runner;
mod saves;
mod session;
mod storm;
mod streak;
mod support;
#[path = "../support/tab.rs"]
mod tab;
mod themes;
mod trainer;

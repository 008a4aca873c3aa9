//! Playing chess puzzles, saving them, and the trainer.

mod archive;
mod collections;
mod daily;
mod device;
mod help;
mod mangled;
mod model;
mod modes;
mod rated;
mod restore;
mod saves;
mod session;
mod support;
#[path = "../support/tab.rs"]
mod tab;
mod trainer;

//! Playing chess puzzles, saving them, and the trainer.

mod archive;
mod daily;
mod device;
mod mangled;
mod model;
mod modes;
mod restore;
mod saves;
mod session;
mod support;
#[path = "../support/tab.rs"]
mod tab;
mod trainer;

//! Playing chess puzzles, saving them, and the trainer.
#![cfg(feature = "chess")]

mod mangled;
mod model;
mod saves;
mod session;
mod support;
mod trainer;

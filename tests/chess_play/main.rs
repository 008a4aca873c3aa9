//! Playing chess puzzles, saving them, and the trainer.

mod mangled;
mod model;
mod saves;
mod session;
mod support;
mod trainer;

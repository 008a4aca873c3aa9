//! Saves under each fault of storage, and backups, restores and resets.

mod device;
mod download;
mod file;
mod merge;
mod own_games;
mod replace;
mod reset;
mod salvage;
mod saves;
#[path = "../support/tab.rs"]
mod tab;
mod two_devices;

// The games' own means of playing, of which the test with two devices needs only some.
#[allow(dead_code)]
#[path = "../chess_play/device.rs"]
mod chess_device;
#[allow(dead_code)]
#[path = "../sudoku_play/screen.rs"]
mod screen;
#[allow(dead_code)]
#[path = "../chess_play/support.rs"]
mod support;

//! A level in play, and the player's progress.

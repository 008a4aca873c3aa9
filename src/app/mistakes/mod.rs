//! My mistakes: taking in a file of games, and examining them in the background.

pub mod adding;
pub mod examining;

//! A game in play, its records and the player's preferences.

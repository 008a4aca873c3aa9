//! Levels that players make: the draft, the saved levels and share links.

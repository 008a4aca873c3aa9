//! Solving a puzzle, and the saved progress through a collection.

//! Searching positions, and working out a puzzle's themes and rating.

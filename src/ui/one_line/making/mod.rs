//! The editor, My levels, and levels that were shared.

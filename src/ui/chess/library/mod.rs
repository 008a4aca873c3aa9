//! The library of collections, and importing into it.

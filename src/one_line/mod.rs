//! One Line Too Many: levels, the rules of a line, the solver and the generator.

pub mod making;
pub mod play;

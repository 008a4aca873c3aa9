//! One Line's levels, solver, hints and generator, through the public interface.

mod brute_force;
mod campaign;
mod forge;
mod generator;
mod hints;
mod reading;
mod solver;
mod support;

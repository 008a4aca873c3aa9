//! The Web Worker: solvers, generators, importers and the database.

fn main() {
    triptych::jobs::serve();
}

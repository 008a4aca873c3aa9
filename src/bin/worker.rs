//! The Web Worker: answers the page's jobs.

fn main() {
    triptych::jobs::serve();
}

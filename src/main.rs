//! The page: mounts the app.

fn main() {
    triptych::ui::start();
}

//! Input, output and progress, alike for every command.

use std::{
    fs::File,
    io::{self, BufWriter, Read, Write},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};

/// Opens a file, or standard input for `-`.
pub fn open(path: &Path) -> Result<Box<dyn Read>> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    let file = File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
    Ok(Box::new(file))
}

/// Reads a whole file, and refuses one of more than `limit` bytes without reading the rest.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open(path)?
        .take(limit as u64 + 1)
        .read_to_end(&mut bytes)
        .with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(
        bytes.len() <= limit,
        "{} is larger than the limit of {} MB",
        path.display(),
        limit >> 20
    );
    Ok(bytes)
}

/// Replaces a file whole, so that a command stopped meanwhile leaves the old one.
pub fn replace(path: &Path, text: &str) -> Result<()> {
    let draft = path.with_extension("draft");
    std::fs::write(&draft, text)
        .and_then(|()| std::fs::rename(&draft, path))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Buffered standard output. Unlike `println!`, it reports a closed pipe instead of panicking.
pub fn output() -> impl Write {
    BufWriter::new(io::stdout().lock())
}

/// Whether the reader of our output has left, as `head` does once it has enough.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.chain().any(|cause| {
        let from_json = cause
            .downcast_ref()
            .and_then(serde_json::Error::io_error_kind);
        from_json.or(cause.downcast_ref().map(io::Error::kind)) == Some(io::ErrorKind::BrokenPipe)
    })
}

/// A progress bar on standard error, drawn only when that is a terminal.
pub fn progress(total: usize, what: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix} {wide_bar} {pos}/{len} {eta} {msg}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(total as u64)
        .with_style(style)
        .with_prefix(what)
}

/// The seed that was asked for, or a fresh one.
pub fn seed_or_fresh(seed: Option<u64>) -> u64 {
    use std::hash::{BuildHasher, RandomState};
    seed.unwrap_or_else(|| RandomState::new().hash_one(()))
}

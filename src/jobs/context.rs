//! What a running job can ask of the worker: its file, progress, and whether to stop.

use std::{cell::Cell, io, rc::Rc};

use gloo_timers::future::TimeoutFuture;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, FileReaderSync};

use super::{
    Progress,
    server::post,
    wire::{JobId, ToPage},
};
use crate::app::failure::{Cancelled, FileError};

/// How often a long job reports, and lets other messages in.
const BEAT_MILLIS: f64 = 60.0;
/// Each read of a file is a call to another process, so reads are large.
const READ_BYTES: usize = 1 << 20;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn performance_now() -> f64;
}

pub struct Context {
    id: JobId,
    file: Option<Blob>,
    cancelled: Rc<Cell<bool>>,
    last_report: Cell<f64>,
    last_yield: Cell<f64>,
}

impl Context {
    pub(super) fn new(id: JobId, file: Option<Blob>, cancelled: Rc<Cell<bool>>) -> Self {
        let now = Cell::new(performance_now());
        Self {
            id,
            file,
            cancelled,
            last_report: now.clone(),
            last_yield: now,
        }
    }

    /// A monotonic clock in milliseconds, for a search that has a time limit.
    pub fn millis(&self) -> f64 {
        performance_now()
    }

    /// Tells the page how far the job has come. It is cheap to call often.
    pub fn report(&self, progress: Progress) {
        if beat_has_passed(&self.last_report) {
            post(&ToPage::Progress(self.id, progress), &[]);
        }
    }

    /// Lets other jobs and cancellations in now and then, and fails once this job is cancelled.
    pub async fn checkpoint(&self) -> Result<(), Cancelled> {
        if beat_has_passed(&self.last_yield) {
            TimeoutFuture::new(0).await;
        }
        if self.cancelled.get() {
            Err(Cancelled)
        } else {
            Ok(())
        }
    }

    /// The file that came with the job, from its start.
    pub fn file(&self) -> Result<FileReader, FileError> {
        let blob = self.file.clone().ok_or(FileError::Unreadable)?;
        Ok(FileReader {
            blob,
            fetched: 0,
            buffer: io::Cursor::default(),
        })
    }

    /// The whole file, unless it has more than `limit` bytes.
    pub fn read_file(&self, limit: usize) -> Result<Vec<u8>, FileError> {
        let mut file = self.file()?;
        if file.size() > limit as u64 {
            return Err(FileError::TooLarge { limit_bytes: limit });
        }
        let mut bytes = Vec::with_capacity(file.size() as usize);
        io::Read::read_to_end(&mut file, &mut bytes).or(Err(FileError::Unreadable))?;
        Ok(bytes)
    }
}

fn beat_has_passed(last: &Cell<f64>) -> bool {
    let now = performance_now();
    let passed = now - last.get() >= BEAT_MILLIS;
    if passed {
        last.set(now);
    }
    passed
}

/// Reads a file in pieces, so that its size does not matter.
pub struct FileReader {
    blob: Blob,
    fetched: u64,
    buffer: io::Cursor<Vec<u8>>,
}

impl FileReader {
    pub fn size(&self) -> u64 {
        self.blob.size() as u64
    }

    fn fetch_next(&mut self) -> Result<(), JsValue> {
        let start = self.fetched as f64;
        let piece = self
            .blob
            .slice_with_f64_and_f64(start, start + READ_BYTES as f64)?;
        let bytes = Uint8Array::new(&FileReaderSync::new()?.read_as_array_buffer(&piece)?.into());
        self.fetched += u64::from(bytes.length());
        self.buffer = io::Cursor::new(bytes.to_vec());
        Ok(())
    }
}

impl io::Read for FileReader {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        if self.buffer.position() == self.buffer.get_ref().len() as u64
            && self.fetched < self.size()
        {
            self.fetch_next().or(Err(io::ErrorKind::NotFound))?;
        }
        self.buffer.read(into)
    }
}

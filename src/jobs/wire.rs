//! The messages between the page and a worker: `[header, body, file]`.

use js_sys::{Array, Uint8Array};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Blob;

use super::Progress;

pub type JobId = u32;

#[derive(Serialize, Deserialize)]
pub enum ToWorker {
    /// The body is the job.
    Start(JobId, String),
    Cancel(JobId),
}

#[derive(Serialize, Deserialize)]
pub enum ToPage {
    /// Messages sent before this would have been lost.
    Ready,
    Progress(JobId, Progress),
    /// The body is the reply or the error.
    Done(JobId),
    /// What went wrong, for the console.
    Crashed(String),
    /// The job's part of the worker could not be loaded.
    Unavailable(JobId),
    DatabaseBlocked(bool),
}

pub struct Message<Header> {
    pub header: Header,
    pub body: Vec<u8>,
    #[cfg_attr(
        not(feature = "worker"),
        expect(dead_code, reason = "only jobs carry a file")
    )]
    pub file: Option<Blob>,
}

pub fn pack(header: &impl Serialize, body: &[u8], file: Option<&Blob>) -> JsValue {
    let header = postcard::to_allocvec(header).unwrap_or_default();
    let file = file.map_or(JsValue::NULL, JsValue::from);
    Array::of3(
        &Uint8Array::from(header.as_slice()),
        &Uint8Array::from(body),
        &file,
    )
    .into()
}

pub fn unpack<Header: DeserializeOwned>(data: &JsValue) -> Option<Message<Header>> {
    let parts = data.dyn_ref::<Array>()?;
    let bytes = |index| Some(parts.get(index).dyn_ref::<Uint8Array>()?.to_vec());
    Some(Message {
        header: postcard::from_bytes(&bytes(0)?).ok()?,
        body: bytes(1)?,
        file: parts.get(2).dyn_into().ok(),
    })
}

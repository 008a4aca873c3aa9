//! One Web Lock for all tabs, which keeps imports, restores and the sweep out of each other's way.
//!
//! The browser releases it when its holder is killed.

use std::pin::pin;

use futures::{
    channel::oneshot,
    future::{Either, select},
};
use gloo_timers::future::TimeoutFuture;
use js_sys::{Function, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::common::database::DatabaseError;

const NAME: &str = "triptych:database";
/// Together, well within the patience of a job.
const TRIES: u32 = 50;
const PAUSE_MILLIS: u32 = 200;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"])]
    fn request(name: &str, options: &Object, granted: &JsValue) -> Result<Promise, JsValue>;
}

/// Held until it is dropped.
#[must_use]
pub struct Lock {
    release: Option<Function>,
}

impl Lock {
    /// False where the browser has no Web Locks, as on a site that is served without HTTPS.
    pub fn excludes_other_tabs(&self) -> bool {
        self.release.is_some()
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if let Some(release) = &self.release {
            drop(release.call0(&JsValue::NULL));
        }
    }
}

/// For an import, of which several can run at once.
pub async fn share() -> Result<Lock, DatabaseError> {
    wait_for("shared").await
}

/// For a backup, a restore or a reset.
pub async fn take() -> Result<Lock, DatabaseError> {
    wait_for("exclusive").await
}

/// For the sweep, which can as well wait for another time.
pub async fn take_if_free() -> Option<Lock> {
    if_available("exclusive").await
}

/// A request in the browser's queue would hold up later ones even after we had given up.
async fn wait_for(mode: &str) -> Result<Lock, DatabaseError> {
    for _ in 0..TRIES {
        if let Some(lock) = if_available(mode).await {
            return Ok(lock);
        }
        TimeoutFuture::new(PAUSE_MILLIS).await;
    }
    Err(DatabaseError::Busy)
}

async fn if_available(mode: &str) -> Option<Lock> {
    let options = Object::new();
    drop(Reflect::set(&options, &"mode".into(), &mode.into()));
    drop(Reflect::set(&options, &"ifAvailable".into(), &true.into()));
    let (sender, answer) = oneshot::channel();
    // The browser holds the lock until the promise that this returns has settled.
    let on_answer = Closure::once_into_js(move |granted: JsValue| {
        let mut release = None;
        let held = Promise::new(&mut |resolve, _| release = Some(resolve));
        let lock = Lock { release };
        drop(sender.send(granted.is_truthy().then_some(lock)));
        held
    });
    let refused = async {
        match request(NAME, &options, &on_answer) {
            Ok(ended) if JsFuture::from(ended.clone()).await.is_ok() => None,
            _ => Some(Lock { release: None }),
        }
    };
    match select(answer, pin!(refused)).await {
        Either::Left((lock, _)) => lock.ok().flatten(),
        Either::Right((lock, _)) => lock,
    }
}

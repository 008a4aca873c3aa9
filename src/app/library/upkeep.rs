//! Background work on imported collections: freeing what unfinished imports left, and working out
//! missing tags and ratings. A failure costs the player nothing, and a later visit tries again.

use serde::{Deserialize, Serialize};

use crate::{
    app::{
        failure::Never,
        flow::{Context, Effect, Flow},
        saves::Saves,
    },
    common::{
        document::{self, DecodeError, Decoded, Document},
        time::Timestamp,
    },
};

/// Leaves the worker free for the screen that is just opening.
const DELAY_MILLIS: u32 = 1000;

/// Saved while an import may have chunks that no collection uses. If the page is killed, the next
/// visit then sweeps whatever screen it opens, and other visits need not open the database.
/// All tabs share it, so the end of one import does not clear it: a sweep does.
#[derive(Clone, Serialize, Deserialize)]
pub struct ImportUnderWay {}

impl ImportUnderWay {
    pub const KEY: &str = "triptych:chess:importing";

    pub(crate) fn mark(saves: &mut Saves) {
        saves.set(Self::KEY, Self {});
    }

    fn clear(saves: &mut Saves) {
        if Self::is_marked(saves) {
            saves.remove(Self::KEY);
        }
    }

    fn is_marked(saves: &mut Saves) -> bool {
        saves.text(Self::KEY).is_some()
    }
}

impl Document for ImportUnderWay {
    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        document::read(text, 1)
    }

    fn encode(&self) -> String {
        document::write(self, 1)
    }

    fn merge(&mut self, _: Self) {}
}

#[derive(Default)]
pub struct Upkeep {
    is_running: bool,
}

pub enum Intent {
    /// The app has started.
    Resume,
    /// Imported collections are in use.
    Start,
    /// An import needs the worker.
    Stop,
    Due,
    /// Whether nothing can have been left.
    Swept(bool),
    /// Whether there may be more to do.
    Annotated(bool),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Request {
    Sweep(Timestamp),
    Annotate,
}

impl Flow for Upkeep {
    type Intent = Intent;
    type Request = Request;
    type Task = ();
    type Message = Never;

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Vec<Effect<Self>> {
        let effect = match intent {
            Intent::Resume if !ImportUnderWay::is_marked(cx.saves) => return Vec::new(),
            Intent::Resume | Intent::Start if self.is_running => return Vec::new(),
            Intent::Resume | Intent::Start => Effect::After((), DELAY_MILLIS, Intent::Due),
            Intent::Due => Effect::Ask((), Request::Sweep(cx.now.wall)),
            Intent::Swept(is_clean) => {
                if is_clean {
                    ImportUnderWay::clear(cx.saves);
                }
                Effect::Ask((), Request::Annotate)
            }
            Intent::Annotated(true) => Effect::Ask((), Request::Annotate),
            Intent::Annotated(false) | Intent::Stop => Effect::Cancel(()),
        };
        self.is_running = !matches!(effect, Effect::Cancel(()));
        vec![effect]
    }
}

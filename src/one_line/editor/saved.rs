//! The editor's drafts, as they are saved.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::draft::Draft;
use crate::{
    common::{
        document::{self, DecodeError, Decoded, Document, Extra},
        time::Timestamp,
    },
    one_line::{
        my_levels::{MyLevels, NEWEST_VERSION, version_for},
        stamp,
    },
};

/// In the saved form these stand beside the document's own fields.
const DRAFT_FIELDS: [&str; 4] = ["key", "origin", "edited", "level"];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct SavedDraft {
    changed_at: Timestamp,
    /// As it was last left, if there has been one.
    #[serde(flatten, skip_deserializing)]
    draft: Option<Draft>,
    /// Drafts from backups that could not become levels.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    others: Vec<Draft>,
    #[serde(flatten)]
    extra: Extra,
}

impl SavedDraft {
    pub const KEY: &str = "triptych:one-line:draft";

    pub fn draft(&self) -> Option<&Draft> {
        self.draft.as_ref()
    }

    pub fn others(&self) -> &[Draft] {
        &self.others
    }

    pub fn set(&mut self, draft: Draft, now: Timestamp) {
        self.draft = Some(draft);
        self.changed_at = stamp(self.changed_at, now);
    }

    pub fn add_other(&mut self, draft: Draft, now: Timestamp) {
        self.others.push(draft);
        self.changed_at = stamp(self.changed_at, now);
    }

    /// Removes the other draft that has this identity.
    pub fn remove_other(&mut self, identity: u64, now: Timestamp) {
        self.others
            .retain(|other| other.puzzle.identity() != identity);
        self.changed_at = stamp(self.changed_at, now);
    }
}

impl Document for SavedDraft {
    /// A draft that was saved as a level is not replaced in storage until that level is there.
    const WAITS_FOR: Option<&'static str> = Some(MyLevels::KEY);

    /// The draft is read apart, because a flattened value cannot say which of its parts is damaged.
    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        let mut read: Decoded<Self> = document::read(text, NEWEST_VERSION)?;
        let extra = &mut read.value.extra;
        let fields = DRAFT_FIELDS.iter().filter_map(|it| extra.remove_entry(*it));
        let fields = Value::Object(fields.collect());
        if !fields["level"].is_null() {
            let draft = document::salvage(fields).map(|draft| draft.map(Some));
            let draft = draft.unwrap_or(Decoded {
                value: None,
                damage: Some("level".into()),
            });
            (read.value.draft, read.damage) = (draft.value, read.damage.or(draft.damage));
        }
        Ok(read)
    }

    fn encode(&self) -> String {
        let drafts = self.draft.iter().chain(&self.others);
        document::write(self, version_for(drafts.map(|draft| &draft.puzzle)))
    }

    fn merge(&mut self, incoming: Self) {
        if incoming.draft.is_some() && incoming.changed_at >= self.changed_at {
            *self = incoming;
        }
    }
}

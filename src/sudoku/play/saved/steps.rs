//! A game's undo steps, as the documented `ActionHistory`.

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::{
    Form,
    values::{At, DigitList, Moment, Snapshot},
};
use crate::{
    common::{document::Extra, undo::UndoHistory},
    sudoku::{
        Digit, Grid,
        play::{
            sheet::Sheet,
            step::{Edit, Step, UNDO_LIMIT},
        },
    },
};

type Steps = UndoHistory<Arc<Step>>;

/// It is read with [`SavedStep`], and written with each step's text.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedSteps<S> {
    actions: Vec<S>,
    current_index: i64,
    max_size: Option<usize>,
    #[serde(flatten)]
    extra: Extra,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedStep {
    #[serde(rename = "type")]
    kind: Kind,
    cell: At,
    #[serde(skip_serializing_if = "Option::is_none")]
    new_value: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    new_candidates: Option<DigitList>,
    timestamp: Moment,
    /// Without one, the step starts where the one before it ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    snapshot: Option<Snapshot>,
    #[serde(skip_serializing_if = "Option::is_none")]
    after: Option<Snapshot>,
    #[serde(flatten)]
    extra: Extra,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
enum Kind {
    SetValue,
    ClearValue,
    SetCandidates,
    ClearCandidates,
}

impl SavedStep {
    fn text(step: &Step, previous: Option<Sheet>) -> Box<RawValue> {
        let (kind, new_value, new_candidates) = match step.edit {
            Edit::SetValue(digit) => (Kind::SetValue, Some(digit.get()), None),
            Edit::ClearValue => (Kind::ClearValue, None, None),
            Edit::SetCandidates(digits) => (Kind::SetCandidates, None, Some(DigitList(digits))),
            Edit::ClearCandidates => (Kind::ClearCandidates, None, None),
        };
        let saved = Self {
            kind,
            cell: At(step.cell),
            new_value,
            new_candidates,
            timestamp: Moment(step.at),
            snapshot: (previous != Some(step.before)).then(|| step.before.into()),
            after: step.after.map(Into::into),
            extra: step.extra.clone(),
        };
        to_raw_value(&saved).unwrap_or_default()
    }

    fn read(self, previous: Option<Sheet>) -> Option<Step> {
        Some(Step {
            cell: self.cell.0,
            edit: match self.kind {
                Kind::SetValue => Edit::SetValue(Digit::new(self.new_value?)?),
                Kind::ClearValue => Edit::ClearValue,
                Kind::SetCandidates => Edit::SetCandidates(self.new_candidates?.0),
                Kind::ClearCandidates => Edit::ClearCandidates,
            },
            at: self.timestamp.0,
            before: self.snapshot.map(Into::into).or(previous)?,
            after: self.after.map(Into::into),
            extra: self.extra,
            json: OnceLock::new(),
        })
    }
}

impl SavedSteps<Arc<RawValue>> {
    pub fn of(history: &Steps, extra: &Extra, form: Form) -> Self {
        let mut previous = None;
        let text = |step: &Arc<Step>| match form {
            Form::Documented => {
                (step.json.get_or_init(|| SavedStep::text(step, None).into())).clone()
            }
            Form::Short => SavedStep::text(step, previous.replace(step.outcome())).into(),
        };
        Self {
            actions: history.steps().iter().map(text).collect(),
            current_index: history.done() as i64,
            max_size: Some(UNDO_LIMIT),
            extra: extra.clone(),
        }
    }
}

impl SavedSteps<SavedStep> {
    /// The steps and the unknown fields beside them, if they all fit together and change no clue.
    pub fn read(self, clues: &Grid) -> Option<(Steps, Extra)> {
        let mut steps: Vec<Arc<Step>> = Vec::new();
        for saved in self.actions {
            let step = saved.read(steps.last().map(|previous| previous.outcome()))?;
            let keeps_clues =
                step.before.board.extends(clues) && step.outcome().board.extends(clues);
            steps.push(keeps_clues.then(|| Arc::new(step))?);
        }
        let done = match self.current_index {
            // How many programs say "before the first".
            -1 => 0,
            index => index.try_into().ok()?,
        };
        let history = UndoHistory::restore(steps, done, UNDO_LIMIT)?;
        (self.max_size.is_none_or(|size| size == UNDO_LIMIT)).then_some((history, self.extra))
    }
}

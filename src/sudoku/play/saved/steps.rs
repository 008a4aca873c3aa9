//! A game's undo steps, as the documented `ActionHistory`.

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::{
    Form, Toggles,
    values::{At, DigitList, Moment, Snapshot},
    variant::SavedCombination,
};
use crate::{
    common::{document::Extra, undo::UndoHistory},
    sudoku::{
        Digit, Grid,
        play::{
            Markings,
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
    /// What the step changed.
    #[serde(default, skip_serializing_if = "Toggles::is_empty")]
    markings: Toggles,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    struck_combinations: Vec<SavedCombination>,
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
            after: (!step.is_plain()).then(|| step.after.into()),
            markings: Toggles::between(&step.before.markings, &step.after.markings),
            struck_combinations: SavedCombination::all(&step.toggled),
            extra: step.extra.clone(),
        };
        to_raw_value(&saved).unwrap_or_default()
    }

    /// `markings` are those that it starts from.
    fn read(self, previous: Option<Sheet>, markings: Markings) -> Option<Step> {
        let edit = match self.kind {
            Kind::SetValue => Edit::SetValue(Digit::new(self.new_value?)?),
            Kind::ClearValue => Edit::ClearValue,
            Kind::SetCandidates => Edit::SetCandidates(self.new_candidates?.0),
            Kind::ClearCandidates => Edit::ClearCandidates,
        };
        let before = self.snapshot.map(|it| it.with(markings)).or(previous)?;
        let mut after = match self.after {
            Some(after) => after.with(markings),
            None => edit.applied(self.cell.0, before),
        };
        after.markings = self.markings.applied(markings);
        Some(Step {
            cell: self.cell.0,
            edit,
            at: self.timestamp.0,
            before,
            after,
            toggled: SavedCombination::read_all(&self.struck_combinations),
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
            Form::Short => SavedStep::text(step, previous.replace(step.after)).into(),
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
    /// `markings` are the game's, from which each step's are worked out.
    pub fn read(self, clues: &Grid, mut markings: Markings) -> Option<(Steps, Extra)> {
        let done = match self.current_index {
            // How many programs say "before the first".
            -1 => 0,
            index => index.try_into().ok()?,
        };
        let actions = Some(self.actions).filter(|it| it.len() <= UNDO_LIMIT)?;
        for saved in actions.get(..done)?.iter().rev() {
            markings = saved.markings.applied(markings);
        }
        let mut steps: Vec<Arc<Step>> = Vec::new();
        for saved in actions {
            let step = saved.read(steps.last().map(|previous| previous.after), markings)?;
            markings = step.after.markings;
            let keeps_clues = step.before.board.extends(clues) && step.after.board.extends(clues);
            steps.push(keeps_clues.then(|| Arc::new(step))?);
        }
        let history = UndoHistory::restore(steps, done, UNDO_LIMIT)?;
        (self.max_size.is_none_or(|size| size == UNDO_LIMIT)).then_some((history, self.extra))
    }
}

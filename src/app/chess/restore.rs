//! Merging the chess part of a backup. This device keeps its settings and its place in each mode.

use std::{collections::BTreeMap, rc::Rc};

use super::place::trainer;
use crate::{
    app::{
        backup::{Arrival, Item},
        saves::Saves,
    },
    chess::{
        analysis::SavedAnalysis,
        play::{Preferences, Progress},
        runs::{InProgress, Results},
        trainer::{Log, Trainer, Unfinished, archive},
    },
    common::document::Document,
};

pub struct Merged {
    pub arrivals: Vec<Arrival>,
    /// To add to the database.
    pub entries: Vec<(String, String)>,
}

/// `collections` takes each collection's id in the backup to its id on this device. `held` and
/// `incoming` are the texts of the trainer's archive, here and in the backup.
pub fn merge(
    saves: &mut Saves,
    backup: &mut Saves,
    collections: &BTreeMap<String, String>,
    held: &[String],
    incoming: &[String],
) -> Merged {
    let solved = collections
        .iter()
        .map(|(from, to)| merge_progress(saves, backup, from, to))
        .sum();

    if let Some(mut theirs) = owned::<Preferences>(backup, Preferences::KEY)
        && saves.get::<Preferences>(Preferences::KEY).is_none()
    {
        if let Some(last) = &mut theirs.last_played {
            last.route = collections.get(&last.route).unwrap_or(&last.route).clone();
        }
        saves.set(Preferences::KEY, theirs);
    }
    saves.restore::<SavedAnalysis>(SavedAnalysis::KEY, backup);
    if let Some(theirs) = owned(backup, Unfinished::KEY) {
        (saves.edit_or_default::<Unfinished>(Unfinished::KEY)).take_in(theirs, collections);
    }

    let [sets, scores] = merge_runs(saves, backup, collections);

    let (held, archived) = (archive::read(held), archive::read(incoming));
    let before = Log::pooled([held.clone(), trainer(saves).rows()]);
    let older = match owned(backup, Trainer::KEY) {
        None if archived.is_empty() => Log::default(),
        theirs => (saves.edit_or_default::<Trainer>(Trainer::KEY)).take_in(
            theirs.unwrap_or_default(),
            archived,
            held.clone(),
            collections,
        ),
    };
    let entries = archive::entries(&older);
    let after = Log::pooled([held, older, trainer(saves).rows()]);
    let tries = Arrival::between(Item::ChessTries, before.tries.len(), after.tries.len());
    let reviews = (after.new_to(&before).reviews.iter())
        .filter(|it| !it.is_learnt())
        .count();
    let arrivals = [
        Arrival::between(Item::ChessSolved, 0, solved),
        tries,
        Arrival::between(Item::ChessReviews, 0, reviews),
        sets,
        scores,
    ];
    Merged {
        arrivals: arrivals.into_iter().flatten().collect(),
        entries,
    }
}

/// Gives the sets and the scores that came in.
fn merge_runs(
    saves: &mut Saves,
    backup: &mut Saves,
    ids: &BTreeMap<String, String>,
) -> [Option<Arrival>; 2] {
    let before = saves.get_or_default::<Results>(Results::KEY);
    if let Some(theirs) = owned(backup, Results::KEY) {
        (saves.edit_or_default::<Results>(Results::KEY)).take_in(theirs, ids);
    }
    let after = saves.get_or_default::<Results>(Results::KEY);
    if let Some(theirs) = backup.get(InProgress::KEY) {
        (saves.edit_or_default::<InProgress>(InProgress::KEY)).take_in(&theirs, &after, ids);
    }
    [
        Arrival::between(Item::ChessSets, before.sets().len(), after.sets().len()),
        Arrival::between(Item::ChessRuns, before.score_count(), after.score_count()),
    ]
}

fn owned<D: Document>(backup: &mut Saves, key: &str) -> Option<D> {
    backup.get(key).map(Rc::unwrap_or_clone)
}

/// Gives the number of solved puzzles that came in.
fn merge_progress(saves: &mut Saves, backup: &mut Saves, from: &str, to: &str) -> usize {
    let Some(mut theirs) = owned::<Progress>(backup, from) else {
        return 0;
    };
    theirs.collection_id = to.into();
    match saves.edit::<Progress>(to) {
        Some(progress) => {
            let count = theirs.solved.difference(&progress.solved).count();
            progress.restore(theirs);
            count
        }
        None => {
            let count = theirs.solved.len();
            saves.set(to, theirs);
            count
        }
    }
}

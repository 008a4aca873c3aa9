//! Merging a backup's Sudoku saves with this device's.

use std::{collections::BTreeMap, rc::Rc};

use super::{archive, games};
use crate::{
    app::{
        backup::{Arrival, Item},
        daily::DailyLog,
        saves::Saves,
    },
    sudoku::{
        coach::Standings,
        play::{
            Archive, History, Preferences, Record, SavedGames, SchemaVersion, Session,
            VariantHistory,
        },
    },
};

/// Every game and record of both survives, and a second merge changes nothing. The device keeps
/// its preferences, and its board unless that holds nothing of the player's.
pub fn merge(here: &mut Saves, backup: &mut Saves) -> Vec<Arrival> {
    games::sync_board(here);
    for key in [
        SavedGames::KEY,
        History::KEY,
        Archive::KEY,
        VariantHistory::KEY,
    ] {
        here.sync(key);
    }
    here.restore::<SchemaVersion>(SchemaVersion::KEY, backup);
    here.restore::<Preferences>(Preferences::KEY, backup);
    here.restore::<DailyLog>(DailyLog::KILLER_KEY, backup);
    let records = merge_records(here, backup) + merge_variant_records(here, backup);
    let games = merge_games(here, backup);
    let counts = [
        (Item::SudokuGames, games),
        (Item::SudokuRecords, records),
        (Item::SudokuDrills, merge_drills(here, backup)),
    ];
    counts
        .into_iter()
        .filter_map(|(item, count)| Arrival::between(item, 0, count))
        .collect()
}

fn merge_drills(here: &mut Saves, backup: &mut Saves) -> usize {
    here.sync(Standings::KEY);
    let before = here.get_or_default::<Standings>(Standings::KEY);
    here.restore::<Standings>(Standings::KEY, backup);
    (here.get_or_default::<Standings>(Standings::KEY)).tries_beyond(&before)
}

fn variant_records(saves: &mut Saves) -> Vec<Record> {
    let history = saves.get_or_default::<VariantHistory>(VariantHistory::KEY);
    history.records().cloned().collect()
}

fn merge_variant_records(here: &mut Saves, backup: &mut Saves) -> usize {
    let held = History::from(variant_records(here)).ids();
    here.restore::<VariantHistory>(VariantHistory::KEY, backup);
    let mut new = History::from(variant_records(here));
    new.remove(&held);
    new.records().len()
}

fn all_records(saves: &mut Saves) -> Vec<Record> {
    let archive = saves.get_or_default::<Archive>(Archive::KEY);
    let history = saves.get_or_default::<History>(History::KEY);
    [archive.waiting().records(), history.records()].concat()
}

fn merge_records(here: &mut Saves, backup: &mut Saves) -> usize {
    let held = all_records(here);
    let dates: BTreeMap<&str, _> = held
        .iter()
        .map(|it| (it.id.as_str(), it.completed_at))
        .collect();
    let mut new = Vec::new();
    for mut record in all_records(backup) {
        // A game that went to another device unfinished can have been finished on both.
        let plain_id = record.id.split('@').next().unwrap_or_default();
        let dated_id = format!("{plain_id}@{}", record.completed_at.0);
        let is_under = |id: &str| dates.get(id) == Some(&record.completed_at);
        if !is_under(&record.id) && !is_under(plain_id) && !is_under(&dated_id) {
            if dates.contains_key(record.id.as_str()) {
                record.id = dated_id;
            }
            new.push(record);
        }
    }
    if let Some(theirs) = backup.get::<Archive>(Archive::KEY) {
        (here.edit_or_default::<Archive>(Archive::KEY)).take_bests(&theirs);
    }
    let count = History::from(new.clone()).records().len();
    if count > 0 {
        archive::add_records(here, new);
    }
    count
}

/// A game that was finished elsewhere goes on here as one of its own, which can earn its own record.
fn branch_finished(here: &mut Saves, finished: &History) {
    for earlier in games::in_progress(here) {
        if finished.record_of(&earlier).is_some() {
            let mut game = earlier.clone();
            game.branch();
            let saved = games::saved_games(here);
            saved.end(&earlier);
            saved.keep(game.clone());
            if games::current(here).is_some_and(|it| it.id() == earlier.id()) {
                games::place(here, game);
            }
        }
    }
}

fn merge_games(here: &mut Saves, backup: &mut Saves) -> usize {
    let finished = History::from([all_records(here), variant_records(here)].concat());
    branch_finished(here, &finished);
    let on_board = games::on_board(here);
    let is_board_free =
        (on_board.as_ref()).is_none_or(|it| !it.is_completed() && !it.is_worth_keeping());
    let mut held = games::in_progress(here);
    let mut arrivals = Vec::new();
    for mut game in games::in_progress(backup) {
        let is_known = |ours: &Session| {
            let is_earlier =
                ours.id() == game.id() && game.includes(ours) && game.rank() > ours.rank();
            ours.includes(&game) && !is_earlier
        };
        if finished.record_of(&game).is_some() || held.iter().any(is_known) {
            continue;
        }
        while held
            .iter()
            .any(|ours| ours.id() == game.id() && !game.includes(ours))
        {
            game.branch();
        }
        (here.get_or_default::<SavedGames>(SavedGames::KEY)).revive(&mut game);
        held.retain(|ours| ours.id() != game.id());
        held.push(game.clone());
        arrivals.push(game);
    }

    let count = arrivals.len();
    let board_id = on_board.as_ref().map(|it| it.id());
    let for_board = arrivals.iter().position(|it| Some(it.id()) == board_id);
    if let Some(place) = for_board.or((is_board_free && count > 0).then_some(0)) {
        let mut game = arrivals.remove(place);
        on_board.iter().for_each(|earlier| game.supersede(earlier));
        games::place(here, game);
    } else if let (None, Some(theirs)) = (&on_board, games::current(backup))
        && !theirs.is_worth_keeping()
    {
        games::place(here, Rc::unwrap_or_clone(theirs));
    }
    for game in arrivals.into_iter().rev() {
        games::saved_games(here).keep(game);
    }
    count
}

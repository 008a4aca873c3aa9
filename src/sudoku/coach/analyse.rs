//! Sets a player's way through a puzzle beside the solver's.

use std::cmp::Reverse;

use super::{Analysis, Find, Replay};
use crate::sudoku::{
    Candidate, Grid, Puzzle, Rating, Rules, Technique,
    logic::{self, BEYOND_REACH, Board, CandidateSet, Grade},
    play::{EntryKind, GameLog, Playable},
};

const SINGLES: [Technique; 3] = [
    Technique::FullHouse,
    Technique::HiddenSingle,
    Technique::NakedSingle,
];

pub fn analyse(game: &Playable, log: &GameLog) -> Analysis {
    let Puzzle {
        clues, solution, ..
    } = game.puzzle;
    let rules = (game.variant.as_ref()).map_or(Rules::classic(), |it| &it.rules);
    Analysis {
        needed: needed(Board::under(rules, &clues)),
        finds: finds(rules, &clues, &Replay::new(&clues, solution, log)),
    }
}

fn needed(board: Board) -> Vec<(Technique, usize)> {
    let mut steps = Grade::from(board).steps;
    steps.sort_by_key(|step| Reverse(step.rating));
    let mut counts: Vec<(Technique, usize)> = Vec::new();
    for step in steps {
        match counts.iter_mut().find(|it| it.0 == step.technique) {
            Some((_, count)) => *count += 1,
            None => counts.push((step.technique, 1)),
        }
    }
    counts
}

fn finds(rules: &Rules, clues: &Grid, replay: &Replay) -> Vec<Find> {
    // A digit that was found and then taken out is still known, and so is what a step has removed.
    let start = replay.board(0);
    let mut known =
        Grid::from_fn(|cell| start[cell].filter(|_| start[cell] == replay.solution[cell]));
    let mut removed = CandidateSet::default();
    let (mut finds, mut since, mut was_hinted) = (Vec::new(), replay.millis_at(0), false);
    for frame in 1..=replay.last_frame() {
        match replay.move_to(frame).map(|it| it.kind) {
            Some(EntryKind::Hint(_)) => was_hinted = true,
            Some(EntryKind::Put(found))
                if replay.is_right(found) && known[found.cell].is_none() =>
            {
                let millis = replay.millis_at(frame);
                finds.push(Find {
                    frame,
                    found,
                    wait_millis: millis.saturating_sub(since),
                    technique: way_on(Board::resumed(rules, clues, &known), &mut removed, found),
                    was_hinted,
                });
                (known[found.cell], since, was_hinted) = (Some(found.digit), millis, false);
            }
            _ => {}
        }
    }
    finds
}

/// The hardest step before any digit can be placed. Of several singles, the one that gives `found`.
fn way_on(mut board: Board, removed: &mut CandidateSet, found: Candidate) -> Option<Technique> {
    removed.iter().for_each(|it| board.remove(it));
    let gives_it = |&single: &Technique| {
        (logic::all_steps(&board, single).iter()).any(|step| step.placed == Some(found))
    };
    if let Some(single) = SINGLES.into_iter().find(gives_it) {
        return Some(single);
    }
    let mut hardest: Option<(Rating, Technique)> = None;
    loop {
        if let Some(single) = logic::easiest_of(&board, SINGLES, BEYOND_REACH) {
            return Some(hardest.map_or(single.technique, |it| it.1));
        }
        let step = logic::easiest_step(&board)?;
        hardest = hardest.max(Some((step.rating, step.technique)));
        *removed = *removed | step.removed;
        if step.placed.is_some() {
            return hardest.map(|it| it.1);
        }
        board.apply(&step);
    }
}

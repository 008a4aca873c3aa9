//! Short lines that a game might have taken, by tempting moves that keep it open and sharp.

use anyhow::Result;
use rand::seq::SliceRandom;
use shakmaty::{Chess, Move, Position};
use triptych::chess::engine::material::after;
use triptych::common::random::Random;

use super::candidates::{ESTIMATE, FIRST_TEMPTING_MOVE};
use super::games::{Branch, Game, Ply};
use super::sharpness::{CALM, sharpness};
use super::tempting;
use crate::chess::content::engine::Engine;

const MOST_LINES: usize = 3;
/// Until then a line has the same ideas as its game, and is not searched.
const LEAD_IN: usize = 2;
const MOST_PLIES: usize = 8;
/// How many tempting moves are drawn for each ply. The one that leaves the sharpest position is played.
const DRAWN: usize = 4;
/// A game is open while neither side leads by more centipawns than this.
const OPEN: i32 = 400;

/// They begin at the game's sharpest open positions.
pub fn of(engine: &mut dyn Engine, game: &Game, random: &mut Random) -> Result<Vec<Game>> {
    let mut starts: Vec<(i32, usize)> = (game.plies.iter().enumerate())
        .filter(|(_, ply)| ply.before.fullmoves().get() >= FIRST_TEMPTING_MOVE)
        .map(|(index, ply)| (sharpness(&ply.before), index))
        .filter(|(sharpness, _)| *sharpness >= CALM)
        .collect();
    starts.sort_by(|one, other| other.cmp(one));
    engine.forget()?;
    let (mut lines, mut taken) = (Vec::new(), Vec::new());
    for (_, index) in starts {
        let start = &game.plies[index].before;
        if taken.len() == MOST_LINES {
            break;
        } else if taken
            .iter()
            .any(|it: &usize| it.abs_diff(index) < MOST_PLIES)
            || !is_open(engine, start)?
        {
            continue;
        }
        taken.push(index);
        let mut lead_in = play_on(engine, start, game.plies[index].played, random)?;
        if lead_in.len() > LEAD_IN {
            lines.push(Game {
                plies: lead_in.split_off(LEAD_IN),
                branch: Some(Branch {
                    index,
                    lead_in: lead_in.iter().map(|ply| ply.played).collect(),
                }),
                link: game.link.clone(),
                ..*game
            });
        }
    }
    Ok(lines)
}

fn play_on(
    engine: &mut dyn Engine,
    start: &Chess,
    played: Move,
    random: &mut Random,
) -> Result<Vec<Ply>> {
    let (mut plies, mut position) = (Vec::new(), start.clone());
    'plies: while plies.len() < MOST_PLIES {
        let mut moves = tempting::moves(engine, std::slice::from_ref(&position))?.concat();
        moves.retain(|mv| !plies.is_empty() || *mv != played);
        moves.shuffle(random);
        moves.truncate(DRAWN);
        moves.sort_by_cached_key(|mv| -sharpness(&after(&position, *mv)));
        for mv in moves {
            let next = after(&position, mv);
            if is_open(engine, &next)? {
                plies.push(Ply {
                    before: std::mem::replace(&mut position, next),
                    played: mv,
                    stated: None,
                });
                continue 'plies;
            }
        }
        break;
    }
    Ok(plies)
}

fn is_open(engine: &mut dyn Engine, position: &Chess) -> Result<bool> {
    let best = engine.search(position, ESTIMATE)?;
    Ok(best
        .first()
        .is_some_and(|it| it.score.centipawns().abs() <= OPEN))
}

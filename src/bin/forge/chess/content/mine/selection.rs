//! Turns a game's candidates into sound puzzles, and gives up on each as cheaply as it can.

use std::collections::HashMap;

use anyhow::Result;
use shakmaty::{Move, Position};
use triptych::chess::{fen, notation};

use super::candidates::{self, Candidate};
use super::dull::{is_dull, is_overrated};
use super::games::Game;
use super::kind::{HARD, Kind};
use super::record::{Analysis, Background, Record, Source};
use super::screens::{
    COMMON_LEAD, COMMON_SCREEN, DEFENCE_SCREENS, FIRST_LOOK, NEARLY_SOUND, SCARCE_SCREEN,
    SECOND_LOOK, STATED_LOOK,
};
use super::sketch::Sketch;
use super::stock::{Stock, rate, turns};
use super::wanted::{Goal, Wanted};
use super::{detours, replies};
use crate::chess::content::engine::Engine;
use crate::chess::content::line::{Line, Task};
use crate::chess::content::soundness::{Referee, SOUND, flaw_on_sight, is_already_won};
use crate::chess::content::zugzwang;

const MOST_MOVES: usize = 6;
const MOST_DEFENCE_MOVES: usize = 3;
const MOST_FROM_A_GAME: usize = 3;
/// How many wins with the same first move are screened in one game.
const MOST_TRIES: usize = 2;
const MOST_DETOURS: usize = 5;
/// What having been played is worth, when wins are put in order of their lead.
const PLAYED_BONUS: f64 = 0.15;
/// A line's rating moves when a longer search changes its replies.
const PERHAPS_HARD: u16 = HARD - 60;

/// The search of one game.
pub struct Selection<'a> {
    engine: &'a mut dyn Engine,
    stock: &'a Stock,
    wanted: Wanted,
    game: &'a Game,
    kept: Vec<Line>,
    /// The first moves of the wins for which detours have been sought.
    detoured: Vec<Move>,
}

struct Verified {
    candidate: Candidate,
    line: Line,
    /// The referee's best two variations at each of the player's moves.
    analysis: Vec<Vec<Analysis>>,
}

impl<'a> Selection<'a> {
    pub fn new(
        engine: &'a mut dyn Engine,
        stock: &'a Stock,
        wanted: Wanted,
        game: &'a Game,
    ) -> Self {
        Self {
            engine,
            stock,
            wanted,
            game,
            kept: Vec::new(),
            detoured: Vec::new(),
        }
    }

    /// Goes on to another line of the same game, which then repeats no idea of this one.
    pub fn turn_to(&mut self, game: &'a Game) {
        self.game = game;
    }

    /// The puzzles of game `number` of `source`, until it has given `most`.
    pub fn mine(&mut self, source: &Source, number: u64, most: usize) -> Result<Vec<Record>> {
        let mut records = Vec::new();
        for candidate in self.promising()? {
            if self.kept.len() == most.min(MOST_FROM_A_GAME) {
                break;
            }
            let verified = match candidate.task {
                Task::Win => self.win(&candidate)?,
                Task::Defend => self.defence(&candidate)?,
            };
            let Some(Verified {
                candidate,
                line,
                analysis,
            }) = verified
            else {
                continue;
            };
            records.push(Record {
                source: source.clone(),
                game: number,
                link: self.game.link.clone(),
                fen: fen::write(&line.start),
                last_move: notation::uci(candidate.last_move),
                moves: line.moves.iter().copied().map(notation::uci).collect(),
                task: line.task,
                rating: Some(rate(&line)),
                zugzwang: zugzwang::occurs(self.engine, &turns(&line))?,
                background: Some(Background::of(&candidate, self.game, analysis)),
            });
            self.kept.push(line);
        }
        Ok(records)
    }

    /// The wins that pass a first look, the clearest first, and then the defences.
    fn promising(&mut self) -> Result<Vec<Candidate>> {
        let game = self.game;
        let (wins, defences): (Vec<_>, Vec<_>) =
            (candidates::find(self.engine, game, self.wanted.only_played)?.into_iter())
                .filter(|it| self.could_want(&it.line(game)))
                .partition(|it| it.task == Task::Win);
        let mut leads = Vec::new();
        for candidate in wins {
            let look = match candidate.is_stated(game) {
                true => STATED_LOOK,
                false => FIRST_LOOK,
            };
            let sketch = look.at(self.engine, &candidate.line(game))?;
            // What wins at once will not turn into anything else.
            let is_spent = |line: &Line| line.moves.len() == 1 && !self.wants(line);
            if let Some(sketch) = sketch.filter(|it| !it.line.as_ref().is_some_and(is_spent)) {
                let bonus = PLAYED_BONUS * f64::from(u8::from(candidate.was_played(game)));
                leads.push((sketch.lead + bonus, sketch.key, candidate));
            }
        }
        leads.sort_by(|one, other| other.0.total_cmp(&one.0));
        let mut tries: HashMap<Move, usize> = HashMap::new();
        leads.retain(|(_, key, _)| {
            *tries.entry(*key).and_modify(|it| *it += 1).or_insert(1) <= MOST_TRIES
        });
        Ok(leads.into_iter().map(|it| it.2).chain(defences).collect())
    }

    fn win(&mut self, candidate: &Candidate) -> Result<Option<Verified>> {
        let sketch = SECOND_LOOK.at(self.engine, &candidate.line(self.game))?;
        let Some(Sketch {
            lead,
            line: Some(idea),
            ..
        }) = sketch
        else {
            return Ok(None);
        };
        if !self.is_fit(&idea) {
            return Ok(None);
        }
        if is_scarce(&idea, PERHAPS_HARD) && (!idea.ends_in_mate() || self.wants(&idea)) {
            return self.scarce_win(candidate, &idea);
        }
        if lead < COMMON_LEAD || !self.wants(&idea) {
            return Ok(None);
        }
        match replies::follow_any(self.engine, COMMON_SCREEN, &idea, MOST_MOVES)? {
            Some(line) if self.wants(&line) => self.verified(candidate, line),
            _ => Ok(None),
        }
    }

    fn scarce_win(&mut self, candidate: &Candidate, idea: &Line) -> Result<Option<Verified>> {
        let Some(idea) = replies::follow_any(self.engine, NEARLY_SOUND, idea, MOST_MOVES)? else {
            return Ok(None);
        };
        if let Some(line) = self.scarce_line(candidate)?
            && let Some(verified) = self.verified(candidate, line)?
        {
            return Ok(Some(verified));
        }
        if self.wanted.only_played
            || !is_scarce(&idea, HARD)
            || self.detoured.contains(&idea.moves[0])
        {
            return Ok(None);
        }
        self.detoured.push(idea.moves[0]);
        let detours = detours::find(self.engine, self.game, candidate, &idea)?;
        for detour in detours.iter().take(MOST_DETOURS) {
            // A common kind is not worth leaving the game for.
            if let Some(line) = self.scarce_line(detour)?.filter(|it| is_scarce(it, HARD)) {
                return self.verified(detour, line);
            }
        }
        Ok(None)
    }

    fn scarce_line(&mut self, candidate: &Candidate) -> Result<Option<Line>> {
        let line = candidate.line(self.game);
        let found = replies::follow_any(self.engine, SCARCE_SCREEN, &line, MOST_MOVES)?;
        Ok(found.filter(|line| self.wants(line)))
    }

    fn defence(&mut self, candidate: &Candidate) -> Result<Option<Verified>> {
        let mut line = candidate.line(self.game);
        for screen in DEFENCE_SCREENS {
            match Referee::new(self.engine, screen).follow(&line, MOST_DEFENCE_MOVES)? {
                Some(found) if self.wants(&found) => line = found,
                _ => return Ok(None),
            }
        }
        self.verified(candidate, line)
    }

    /// The screened line goes first: among equal replies, the full search may pick one after which
    /// the player has two ways to win.
    fn verified(&mut self, candidate: &Candidate, mut line: Line) -> Result<Option<Verified>> {
        let most_moves = match line.task {
            Task::Win => MOST_MOVES,
            Task::Defend => MOST_DEFENCE_MOVES,
        };
        let mut referee = Referee::new(self.engine, SOUND);
        if referee.check(&line)?.is_some() {
            match referee.follow(&line, most_moves)? {
                Some(found) if referee.check(&found)?.is_none() => line = found,
                _ => return Ok(None),
            }
        }
        let analysis = (turns(&line).iter())
            .filter_map(|turn| referee.seen(&turn.before))
            .map(|variations| variations.iter().map(Analysis::from).collect())
            .collect();
        // What is paid for stays, even if it is now of a kind that is full.
        let stays = self.is_fit(&line) && self.wanted.allows(&line);
        Ok(stays.then(|| Verified {
            candidate: candidate.clone(),
            line,
            analysis,
        }))
    }

    /// What can be told before any search.
    fn could_want(&self, line: &Line) -> bool {
        match (line.task, self.wanted.goal) {
            (Task::Defend, None) => self.stock.has_room_for(Kind::Defence),
            (Task::Defend, Some(goal)) => goal == Goal::Defence,
            (Task::Win, goal) => goal != Some(Goal::Defence) && !is_already_won(&line.start),
        }
    }

    fn is_fit(&self, line: &Line) -> bool {
        line.moves.len() < 2 * MOST_MOVES
            && flaw_on_sight(line).is_none()
            && !is_dull(line)
            && !is_overrated(line, || rate(line))
            && !self.kept.iter().any(|other| share_an_idea(other, line))
            && !self.stock.has_one_like(line)
    }

    fn wants(&self, line: &Line) -> bool {
        self.is_fit(line)
            && match self.wanted.goal.is_some() || self.wanted.only_advanced {
                true => self.wanted.allows(line),
                false => self.stock.needs(line),
            }
    }
}

/// Whether a win is worth more search than the rest: it starts with no check, or is rated `hard`.
fn is_scarce(line: &Line, hard: u16) -> bool {
    line.moves.len() > 1 && (!line.opens_with_check() || rate(line) >= hard)
}

/// A threat often stands for several turns, and is one idea however it is allowed or met.
fn share_an_idea(one: &Line, other: &Line) -> bool {
    let landing = |mv: Option<&Move>| mv.map(|mv| (mv.role(), mv.to()));
    if one.start.turn() != other.start.turn() {
        let apart = (one.start.fullmoves().get()).abs_diff(other.start.fullmoves().get());
        return one.task != other.task && apart <= 1;
    }
    landing(one.moves.first()) == landing(other.moves.first())
        || landing(one.moves.last()) == landing(other.moves.last())
}

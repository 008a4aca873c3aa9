//! One engine game, searched at every turn for tempting moves that lose.

use anyhow::Result;
use rand::RngExt;
use rand::seq::IndexedRandom;
use shakmaty::{Chess, Color, Move, Position, Role};
use triptych::chess::engine::material::{after, exchange, settled_balance};
use triptych::chess::engine::search::evaluate;
use triptych::common::random::Random;

use super::probe;
use crate::chess::content::soundness::{MOST_HEAD_START, WINNING};
use crate::chess::content::uci::{Evaluation, Score, Stockfish, Variation};

const OPENING_PLIES: usize = 12;
const OPENING_NODES: u32 = 1_000;
/// An opening move is sensible within this many centipawns of the best.
const SENSIBLE: i32 = 60;
const LAST_MOVE_NUMBER: u32 = 55;
const FEWEST_PIECES: usize = 7;
const DRAWN_OUT_PLIES: u32 = 12;
const PLAY_NODES: u32 = 300;
const PUNISH_NODES: u32 = 1_200;
/// Besides captures and checks, this many of the best-looking moves count as tempting.
const FAVOURITES: usize = 18;
/// How often the game goes on with one of the few best-looking moves, and not with the engine's.
const WHIM: f64 = 0.3;
const WHIM_CHOICES: usize = 4;
/// How often a capture or check that the probe found no fault with is searched all the same.
/// The deepest puzzles come from these.
const SECOND_OPINION: f64 = 0.1;
/// How often moves that leave a piece hanging count as tempting.
const CARELESS: f64 = 0.02;
/// A blunder from a worse position than this, in centipawns, rarely leaves just one way to win.
const HOLDING: i32 = -80;
/// A side that leads by more than this plays on whim, which keeps the game alive.
const COMFORTABLE: i32 = 200;
/// A side that trails by this much resigns, unless it has a queen to swindle with.
const DECIDED: i32 = 500;
/// The least lead, in winning chances, that makes a punishment worth a longer look.
const PROMISING: f64 = 0.55;

/// How many times to replay each storm: a position in which a slip would allow a forced mate.
/// Hard puzzles gather there.
const REPLAYS: usize = 3;
/// How long a replay of a storm goes on once no mate is in the air.
const CALM_PLIES: u32 = 6;
/// How often the side that is storming the king ignores what it leaves hanging.
const RECKLESS: f64 = 0.6;
/// Ends a game whose replays never calm down.
const MOST_PLIES: u32 = 600;

/// A tempting move, and the quick search that punishes it.
pub struct Blunder {
    pub before: Chess,
    pub tempting: Move,
    pub answer: Variation,
}

pub struct Game {
    position: Chess,
    random: Random,
    plies: u32,
    /// The replays still to come, each with the defender to move.
    storms: Vec<Chess>,
    /// In a replay, the side that attacks.
    stormer: Option<Color>,
    /// The last ply at which a slip would have allowed a forced mate.
    last_storm: u32,
}

impl Game {
    /// Plays a varied but sensible opening.
    pub fn open(engine: &mut Stockfish, mut random: Random) -> Result<Self> {
        engine.evaluate_by(Evaluation::Classical)?;
        engine.forget()?;
        let mut position = Chess::default();
        for _ in 0..OPENING_PLIES {
            let mut choices = engine.search(&position, 4, OPENING_NODES)?;
            let best = choices.first().map_or(0, |best| best.score.centipawns());
            choices.retain(|choice| choice.score.centipawns() >= best - SENSIBLE);
            if let Some(choice) = choices.choose(&mut random) {
                position.play_unchecked(choice.moves[0]);
            }
        }
        Ok(Self {
            position,
            random,
            plies: 0,
            storms: Vec::new(),
            stormer: None,
            last_storm: 0,
        })
    }

    /// Plays one move, and returns the blunders that were on offer. `None` ends the game.
    pub fn advance(&mut self, engine: &mut Stockfish) -> Result<Option<Vec<Blunder>>> {
        self.plies += 1;
        if self.plies > MOST_PLIES {
            return Ok(None);
        }
        if let Some(blunders) = self.play(engine)? {
            return Ok(Some(blunders));
        }
        Ok(self.storms.pop().map(|storm| {
            (self.stormer, self.last_storm) = (Some(!storm.turn()), self.plies);
            self.position = storm;
            Vec::new()
        }))
    }

    fn play(&mut self, engine: &mut Stockfish) -> Result<Option<Vec<Blunder>>> {
        if self.stormer == Some(self.position.turn())
            && self.random.random_bool(RECKLESS)
            && let Some(mv) = self.reckless_move()
        {
            self.position.play_unchecked(mv);
            return Ok(Some(Vec::new()));
        }
        if (self.stormer.is_some() && self.plies > self.last_storm + CALM_PLIES)
            || self.position.fullmoves().get() > LAST_MOVE_NUMBER
            || self.position.halfmoves() > DRAWN_OUT_PLIES
            || self.position.board().occupied().count() < FEWEST_PIECES
        {
            return Ok(None);
        }
        engine.evaluate_by(Evaluation::Classical)?;
        let best = engine.search(&self.position, 1, PLAY_NODES)?.pop();
        let has_queen = self.position.our(Role::Queen).any();
        let hopeless = if has_queen { -2 * DECIDED } else { -DECIDED };
        let Some(best) = best.filter(|best| best.score.centipawns() > hopeless) else {
            return Ok(None);
        };
        let lead = best.score.centipawns();
        let careless = self.random.random_bool(CARELESS);
        let tempting = if lead >= HOLDING {
            tempting_moves(&self.position, careless)
        } else {
            Vec::new()
        };
        let (suspects, mut harmless) = self.sort_out(tempting);
        let blunders = self.punish(engine, suspects)?;

        harmless.truncate(WHIM_CHOICES);
        let on_whim = lead > COMFORTABLE || self.random.random_bool(WHIM);
        let whim = harmless.choose(&mut self.random).filter(|_| on_whim);
        self.position
            .play_unchecked(*whim.unwrap_or(&best.moves[0]));
        Ok(Some(blunders))
    }

    /// One of the most active-looking quiet moves. Material that is thrown away here is what
    /// later makes the mate the only way to win.
    fn reckless_move(&mut self) -> Option<Move> {
        let mut moves = self.position.legal_moves();
        moves
            .retain(|mv| !is_forcing(*mv, &after(&self.position, *mv)) && mv.role() != Role::Queen);
        moves.sort_by_cached_key(|mv| evaluate(&after(&self.position, *mv)));
        moves.truncate(WHIM_CHOICES);
        moves.choose(&mut self.random).copied()
    }

    fn note_storm(&mut self) {
        if self.stormer.is_none() && self.plies > self.last_storm + 2 {
            self.storms
                .extend(std::iter::repeat_n(self.position.clone(), REPLAYS));
        }
        self.last_storm = self.plies;
    }

    /// Splits moves into those worth the engine's time and those that seem to allow nothing.
    fn sort_out(&mut self, tempting: Vec<(Move, Chess)>) -> (Vec<(Move, Chess)>, Vec<Move>) {
        let (mut suspects, mut harmless, mut keys) = (Vec::new(), Vec::new(), Vec::new());
        for (mv, next) in tempting {
            match probe::key_move(&next) {
                // A threat that many moves allow needs only the most tempting of them.
                Some(key) if keys.contains(&key) => {}
                Some(key) => {
                    keys.push(key);
                    suspects.push((mv, next));
                }
                None if is_forcing(mv, &next) && self.random.random_bool(SECOND_OPINION) => {
                    suspects.push((mv, next));
                }
                None => harmless.push(mv),
            }
        }
        (suspects, harmless)
    }

    fn punish(
        &mut self,
        engine: &mut Stockfish,
        suspects: Vec<(Move, Chess)>,
    ) -> Result<Vec<Blunder>> {
        let (moves, positions): (Vec<Move>, Vec<Chess>) = suspects.into_iter().unzip();
        let answers = engine.search_all(&positions, 2, PUNISH_NODES)?;
        let is_storm = |answer: &Variation| matches!(answer.score, Score::Mate(2..));
        if answers
            .iter()
            .filter_map(|answers| answers.first())
            .any(is_storm)
        {
            self.note_storm();
        }
        let blunder = |(tempting, answers): (Move, Vec<Variation>)| {
            let [answer, second]: [Variation; 2] = answers.try_into().ok()?;
            let lead = answer.score.winning_chances() - second.score.winning_chances();
            let promising = answer.score.centipawns() >= WINNING && lead >= PROMISING;
            (promising || matches!(answer.score, Score::Mate(1..))).then(|| Blunder {
                before: self.position.clone(),
                tempting,
                answer,
            })
        };
        Ok(moves.into_iter().zip(answers).filter_map(blunder).collect())
    }
}

fn is_forcing(mv: Move, next: &Chess) -> bool {
    mv.is_capture() || next.is_check()
}

/// The moves that a person might play, best-looking first, each with the position it leads to.
/// Unless that person is `careless`, none of them simply leaves a piece to be taken.
fn tempting_moves(position: &Chess, careless: bool) -> Vec<(Move, Chess)> {
    let mover = position.turn();
    let floor = (settled_balance(position, mover) - 1).max(-MOST_HEAD_START);
    let mut moves = Vec::new();
    for mv in position.legal_moves() {
        let next = after(position, mv);
        let settled = settled_balance(&next, mover);
        // The piece that just moved is too easy to see. One that it stopped guarding is not.
        let overlooked = careless && exchange(position.board(), mv) >= 0;
        if settled >= floor || overlooked {
            moves.push(((-settled.max(floor + 1), evaluate(&next)), mv, next));
        }
    }
    moves.sort_by_key(|(looks, ..)| *looks);
    let ranked = moves.into_iter().enumerate();
    ranked
        .filter(|(rank, (_, mv, next))| *rank < FAVOURITES || is_forcing(*mv, next))
        .map(|(_, (_, mv, next))| (mv, next))
        .collect()
}

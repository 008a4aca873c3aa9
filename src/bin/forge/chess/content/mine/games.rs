//! Whole games, played through from PGN.

use anyhow::{Context, Result, ensure};
use shakmaty::{Chess, Color, Move, Position};
use triptych::chess::engine::material::after;
use triptych::chess::library::import::WholeGame;
use triptych::chess::{fen, notation};
use triptych::common::random::stable_hash;

use crate::chess::content::engine::Score;

/// Where Lichess, Chess.com and studies put a game's address.
const LINK_TAGS: [&str; 3] = ["link", "chapterurl", "site"];

#[derive(Default)]
pub struct Game {
    pub plies: Vec<Ply>,
    pub link: Option<String>,
    pub white_elo: Option<u16>,
    pub black_elo: Option<u16>,
    /// Present if `plies` are a side line, and were never played.
    pub branch: Option<Branch>,
}

/// How a side line leaves its game.
pub struct Branch {
    /// Of the game's ply that the first of `lead_in` replaces.
    pub index: usize,
    /// The moves before the side line's own plies.
    pub lead_in: Vec<Move>,
}

pub struct Ply {
    pub before: Chess,
    pub played: Move,
    /// The file's evaluation after the move, for the side that made it.
    pub stated: Option<Score>,
}

/// Tells one file from another of the same name. It is stored, so it must not change.
pub fn fingerprint(text: &WholeGame) -> String {
    let describe = |ply: &Ply| fen::write(&ply.before) + &notation::uci(ply.played);
    let plies = play(text).unwrap_or_default().plies;
    let moves: String = plies.iter().map(describe).collect();
    format!("{:016x}", stable_hash(moves.as_bytes()))
}

/// The main line, or why the game is skipped.
pub fn play(text: &WholeGame) -> Result<Game> {
    let mut position = (text.start()).context("it is not standard chess from a legal position")?;
    let main_line = (text.main_line()).context("its brackets or braces do not pair up")?;
    let mut plies = Vec::new();
    for (word, comment) in main_line {
        let played = notation::parse_move(&position, word)
            .ok()
            .with_context(|| {
                let dots = position.turn().fold_wb(".", "...");
                format!(
                    "“{}{dots} {word:.24}” cannot be played",
                    position.fullmoves()
                )
            })?;
        let stated = Score::stated_in(comment).map(|for_white| match position.turn() {
            Color::White => for_white,
            Color::Black => for_white.for_the_other_side(),
        });
        let next = after(&position, played);
        plies.push(Ply {
            before: std::mem::replace(&mut position, next),
            played,
            stated,
        });
    }
    ensure!(!plies.is_empty(), "it has no moves");
    let elo = |tag| text.tag(tag)?.parse().ok();
    let is_link = |value: &&str| value.starts_with("https://") || value.starts_with("http://");
    let link = LINK_TAGS
        .iter()
        .filter_map(|tag| text.tag(tag))
        .find(is_link);
    Ok(Game {
        plies,
        link: link.map(String::from),
        white_elo: elo("whiteelo"),
        black_elo: elo("blackelo"),
        branch: None,
    })
}

//! PGN as a tree.

use super::{MOST_TEXT_BYTES, OpenError, Opened, ROOT, SavedTree, Tree, writing::ROSTER};
use crate::chess::library::{
    import::{WholeGames, clipped},
    report::{Fault, ImportError, Language},
};

const TAG_CHARS: usize = 255;
const RESULTS: [&str; 3] = ["1-0", "0-1", "1/2-1/2"];

/// The first game of `text`, with its variations. Comments are left out.
pub fn read_game(text: &str) -> Result<Opened, OpenError> {
    if text.len() > MOST_TEXT_BYTES {
        return Err(OpenError::TooLong);
    }
    let (opened, is_plainly_pgn) = match WholeGames::open_checked(text.as_bytes()) {
        // Moves may be typed without their numbers.
        Err(ImportError::UnknownFormat) => {
            let games = WholeGames::open(text.as_bytes());
            (games.map(|games| (games, Language::English)), false)
        }
        opened => (opened, true),
    };
    let (mut games, language) = opened.map_err(OpenError::File)?;
    let game = games
        .read()
        .map_err(OpenError::File)?
        .ok_or(OpenError::NotChess)?;
    let (start, _) = game.play(language).map_err(|fault| match fault {
        Fault::Move { ref text, .. } if !is_plainly_pgn && text.starts_with("1. ") => {
            OpenError::NotChess
        }
        fault => OpenError::Game(fault),
    })?;
    let mut tree = Tree::new(start.clone());
    let cut_variations = (game.walk(&start, ROOT, language, &mut |from, m| tree.play(from, m)))
        .ok_or(OpenError::TooLong)?;
    for (name, _) in ROSTER {
        let value = game.tag(&name.to_lowercase());
        let value = value.filter(|value| name != "Result" || RESULTS.contains(value));
        (tree.tags).extend(value.map(|value| (name.into(), clipped(value, TAG_CHARS))));
    }
    Ok(Opened {
        tree: SavedTree::from(&tree),
        cut_variations,
        has_more_games: games.read().is_ok_and(|next| next.is_some()),
    })
}

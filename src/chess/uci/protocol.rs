//! The text of UCI: commands for a question, and an answer from the engine's lines.

use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Move, Position, uci::UciMove};

use super::{Limit, Score, Search, Variation};
use crate::chess::fen;

/// One search.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub fen: String,
    pub search: Search,
    /// Whether the hash table is emptied first.
    pub afresh: bool,
}

impl Question {
    pub fn new(position: &Chess, search: Search) -> Self {
        Self {
            fen: fen::write(position),
            search,
            afresh: false,
        }
    }
}

/// What one running engine has been told. Each command ends in a line break.
pub struct Uci {
    variations: usize,
}

impl Default for Uci {
    fn default() -> Self {
        Self { variations: 1 }
    }
}

impl Uci {
    pub const GREETING: &str =
        "uci\nsetoption name Threads value 1\nsetoption name Hash value 16\n";
    /// The last line of the reply to the greeting.
    pub const GREETED: &str = "uciok";
    pub const FORGET: &str = "ucinewgame\n";
    /// The search still ends with [`Heard::End`].
    pub const STOP: &str = "stop\n";
    /// An engine that is alive replies to this even while it searches.
    pub const PING: &str = "isready\n";

    pub fn ask(&mut self, question: &Question) -> String {
        let mut commands = String::from(if question.afresh { Self::FORGET } else { "" });
        let count = question.search.variations;
        if std::mem::replace(&mut self.variations, count) != count {
            commands += &format!("setoption name MultiPV value {count}\n");
        }
        let limit = match question.search.limit {
            Limit::Depth(depth) => format!("depth {depth}"),
            Limit::Nodes(nodes) => format!("nodes {nodes}"),
        };
        commands + &format!("position fen {}\ngo {limit}\n", question.fen)
    }
}

/// The engine's latest line about each variation. They are parsed only when they are wanted.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Answer(Vec<String>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heard {
    /// A finished look at the variation of this rank, from 1.
    Variation(usize),
    End,
    Other,
}

impl Answer {
    pub fn to(question: &Question) -> Self {
        Self(vec![String::new(); question.search.variations])
    }

    pub fn hear(&mut self, line: String) -> Heard {
        if line.starts_with("bestmove") {
            return Heard::End;
        }
        let rank = number_after(&line, "multipv").unwrap_or(0_usize);
        let Some(slot) = rank.checked_sub(1).and_then(|index| self.0.get_mut(index)) else {
            return Heard::Other;
        };
        *slot = line;
        match slot.contains("bound") {
            true => Heard::Other,
            false => Heard::Variation(rank),
        }
    }

    /// Best first. `position` is the one that was searched.
    pub fn variations(&self, position: &Chess) -> Vec<Variation> {
        (self.0.iter().map_while(|info| parse_info(info, position))).collect()
    }

    pub fn depth(&self) -> u32 {
        (self.0.first().and_then(|info| number_after(info, "depth"))).unwrap_or(0)
    }
}

fn words_after<'a>(line: &'a str, key: &'a str) -> impl Iterator<Item = &'a str> {
    line.split_whitespace()
        .skip_while(move |word| *word != key)
        .skip(1)
}

fn number_after<N: std::str::FromStr>(line: &str, key: &str) -> Option<N> {
    words_after(line, key).next()?.parse().ok()
}

fn parse_info(line: &str, position: &Chess) -> Option<Variation> {
    let mut score = words_after(line, "score");
    let score = match (score.next()?, score.next()?.parse().ok()?) {
        ("mate", moves) => Score::Mate(moves),
        (_, centipawns) => Score::Centipawns(centipawns),
    };
    let mut position = position.clone();
    let moves: Vec<Move> = words_after(line, "pv")
        .map_while(|word| {
            let mv = word.parse::<UciMove>().ok()?.to_move(&position).ok()?;
            position.play_unchecked(mv);
            Some(mv)
        })
        .collect();
    (!moves.is_empty()).then_some(Variation { score, moves })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn info_line_gives_its_score_and_legal_moves() {
        let line = "info depth 9 multipv 1 score cp 31 upperbound nodes 9 pv e2e4 e7e5 a1a8";
        let variation = parse_info(line, &Chess::default()).unwrap();
        assert_eq!(variation.score, Score::Centipawns(31));
        assert_eq!(variation.moves.len(), 2);
        assert!(parse_info("info depth 0 score mate 0", &Chess::default()).is_none());
    }

    #[test]
    fn the_number_of_variations_is_sent_only_when_it_changes() {
        let search = Search {
            limit: Limit::Nodes(50),
            variations: 3,
        };
        let (mut uci, question) = (Uci::default(), Question::new(&Chess::default(), search));
        assert!(uci.ask(&question).contains("MultiPV value 3\n"));
        assert_eq!(
            uci.ask(&question),
            format!("position fen {}\ngo nodes 50\n", question.fen)
        );
    }
}

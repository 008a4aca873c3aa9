//! A tree as a list of moves, and as PGN.

use shakmaty::{Chess, Move, Position};

use super::{NodeId, ROOT, Tree};
use crate::chess::{fen, notation};

/// The tags that every game has, each with its way of saying “unknown”.
pub(super) const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];
const LINE_WIDTH: usize = 79;

/// One move in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: NodeId,
    /// With its number, where a book would have it, and any brackets: `(12... Nf6`.
    pub text: String,
    pub is_variation: bool,
}

fn numbered(position: &Chess, m: Move, is_first: bool) -> String {
    let (number, san) = (position.fullmoves(), notation::san(position, m));
    match position.turn().is_white() {
        true => format!("{number}. {san}"),
        false if is_first => format!("{number}... {san}"),
        false => san,
    }
}

/// `12... Nf6 13. e5`
pub fn numbered_line(start: &Chess, moves: &[Move]) -> String {
    let mut position = start.clone();
    let word = |(index, &m): (usize, &Move)| {
        let text = numbered(&position, m, index == 0);
        position.play_unchecked(m);
        text
    };
    Vec::from_iter(moves.iter().enumerate().map(word)).join(" ")
}

impl Tree {
    /// A move with its number.
    pub fn label(&self, id: NodeId) -> String {
        self.text(id, true)
    }

    pub fn entries(&self) -> Vec<Entry> {
        enum Work {
            /// The moves after a node, and whether the first needs its number.
            After(NodeId, bool),
            Open(NodeId),
            Close,
        }
        let (mut entries, mut depth) = (Vec::<Entry>::new(), 0);
        let mut stack = vec![Work::After(ROOT, true)];
        while let Some(work) = stack.pop() {
            let (id, text) = match work {
                Work::After(parent, is_first) => {
                    let Some((&main, others)) = self.children(parent).split_first() else {
                        continue;
                    };
                    stack.push(Work::After(main, !others.is_empty()));
                    for &other in others.iter().rev() {
                        stack.extend([Work::Close, Work::After(other, false), Work::Open(other)]);
                    }
                    (main, self.text(main, is_first))
                }
                Work::Open(id) => {
                    depth += 1;
                    (id, format!("({}", self.label(id)))
                }
                Work::Close => {
                    depth -= 1;
                    entries
                        .last_mut()
                        .into_iter()
                        .for_each(|it| it.text.push(')'));
                    continue;
                }
            };
            let is_variation = depth > 0;
            entries.push(Entry {
                id,
                text,
                is_variation,
            });
        }
        entries
    }

    pub fn pgn(&self) -> String {
        let tag = |name: &str| Some(self.tags.iter().find(|(it, _)| it == name)?.1.as_str());
        let mut tags =
            Vec::from(ROSTER.map(|(name, unknown)| (name, tag(name).unwrap_or(unknown))));
        let start = fen::write(self.position(ROOT));
        if start != fen::write(&Chess::default()) {
            tags.extend([("SetUp", "1"), ("FEN", &start)]);
        }
        let mut text = String::new();
        for (name, value) in tags {
            let value = value.replace('\\', "\\\\").replace('"', "\\\"");
            text += &format!("[{name} \"{value}\"]\n");
        }
        let moves = self.entries().into_iter().map(|entry| entry.text);
        let mut width = LINE_WIDTH;
        for word in moves.chain([tag("Result").unwrap_or("*").into()]) {
            let fits = width + word.len() < LINE_WIDTH;
            text.push(if fits { ' ' } else { '\n' });
            width = word.len() + if fits { width + 1 } else { 0 };
            text += &word;
        }
        text + "\n"
    }

    fn text(&self, id: NodeId, is_first: bool) -> String {
        let arrival = self.arrival(id);
        arrival.map_or(String::new(), |(parent, m)| {
            numbered(self.position(parent), m, is_first)
        })
    }
}

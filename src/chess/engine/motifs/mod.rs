//! Naming what a solution does, in Lichess's theme names.

mod mates;
mod safety;
mod tactics;

use shakmaty::{Chess, Position};

use super::turn::Turn;

pub struct Motif {
    pub tag: &'static str,
    pub occurs_in: fn(&[Turn]) -> bool,
}

/// The most telling first: a hint speaks of the first that occurs.
pub const MOTIFS: [Motif; 13] = [
    Motif {
        tag: "smotheredMate",
        occurs_in: mates::smothered,
    },
    Motif {
        tag: "backRankMate",
        occurs_in: mates::back_rank,
    },
    Motif {
        tag: "doubleCheck",
        occurs_in: tactics::double_check,
    },
    Motif {
        tag: "sacrifice",
        occurs_in: tactics::sacrifice,
    },
    Motif {
        tag: "discoveredAttack",
        occurs_in: tactics::discovered_attack,
    },
    Motif {
        tag: "skewer",
        occurs_in: tactics::skewer,
    },
    Motif {
        tag: "deflection",
        occurs_in: tactics::deflection,
    },
    Motif {
        tag: "fork",
        occurs_in: tactics::fork,
    },
    Motif {
        tag: "trappedPiece",
        occurs_in: tactics::trapped_piece,
    },
    Motif {
        tag: "pin",
        occurs_in: tactics::pin,
    },
    Motif {
        tag: "promotion",
        occurs_in: tactics::promotion,
    },
    Motif {
        tag: "hangingPiece",
        occurs_in: tactics::hanging_piece,
    },
    Motif {
        tag: "quietMove",
        occurs_in: tactics::quiet_move,
    },
];

/// At most `limit` tags: the length of a mate, the motifs, and last the phase of the game.
pub fn tags(turns: &[Turn], limit: usize) -> Vec<&'static str> {
    let motifs = MOTIFS.iter().filter(|motif| (motif.occurs_in)(turns));
    mates::length_tag(turns)
        .into_iter()
        .chain(motifs.map(|motif| motif.tag))
        .take(limit.saturating_sub(1))
        .chain(turns.first().map(|first| phase(&first.before)))
        .collect()
}

fn phase(position: &Chess) -> &'static str {
    let board = position.board();
    let pieces = board.occupied() & !board.pawns() & !board.kings();
    // A composed position starts at move one, so the pieces must also look undeveloped.
    let at_home = (pieces & shakmaty::Bitboard::BACKRANKS).count();
    match pieces.count() {
        ..=6 => "endgame",
        11.. if position.fullmoves().get() <= 15 && at_home >= 6 => "opening",
        _ => "middlegame",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::{fen, notation};

    fn tags_of(fen: &str, line: &str) -> String {
        let start = fen::parse(fen).unwrap();
        let texts: Vec<String> = line.split(' ').map(String::from).collect();
        tags(
            &Turn::all(&start, None, &notation::parse_line(&start, &texts).unwrap()),
            10,
        )
        .join(" ")
    }

    #[test]
    fn a_new_queen_does_not_fork_a_defended_knight() {
        let tags = tags_of("7k/4P3/8/3p4/4n3/8/8/K7 w", "e8=Q+ Kg7 Qd7+");
        assert!(
            tags.contains("promotion") && !tags.contains("fork"),
            "{tags}"
        );
    }

    #[test]
    fn each_motif_is_named_and_nothing_else_is() {
        for (fen, line, expected) in [
            ("r3k3/8/8/3N4/8/8/8/4K3 w", "Nc7+ Kd7 Nxa8", "fork"),
            ("8/8/8/2k3q1/8/8/1K6/R7 w", "Ra5+ Kd4 Rxg5", "skewer"),
            ("4k3/8/8/4q3/8/8/8/R4K2 w", "Re1 Kd7 Rxe5", "pin"),
            (
                "3q2k1/7p/8/8/8/3B4/8/3R2K1 w",
                "Bxh7+ Kxh7 Rxd8",
                "discoveredAttack",
            ),
            (
                "3qk3/5p2/8/8/2B5/8/8/3QK3 w",
                "Bxf7+ Kxf7 Qxd8",
                "deflection",
            ),
            ("6k1/8/8/3n4/8/8/8/3R2K1 w", "Rxd5", "hangingPiece"),
            (
                "6k1/8/8/8/8/8/bPP5/2K5 w",
                "b3 Kf7 Kb2 Ke6 Kxa2",
                "trappedPiece quietMove",
            ),
            ("8/P7/7k/8/8/8/8/K7 w", "a8=Q", "promotion"),
            ("6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8", "mateIn1 backRankMate"),
            ("6k1/8/6K1/8/8/8/8/R7 w", "Ra8", "mateIn1"),
            ("4k3/8/8/8/4N3/8/8/K3R3 w", "Nf6", "doubleCheck"),
            (
                "4r2k/6pp/7N/3Q4/8/8/6PP/7K w",
                "Qg8 Rxg8 Nf7",
                "mateIn2 smotheredMate sacrifice",
            ),
        ] {
            assert_eq!(tags_of(fen, line), format!("{expected} endgame"), "{line}");
        }
    }

    #[test]
    fn taking_back_is_not_a_hanging_piece() {
        assert_eq!(
            tags_of("r5k1/8/8/3n4/8/8/8/3R2K1 w - - 0 30", "Rxd5"),
            "endgame"
        );
    }
}

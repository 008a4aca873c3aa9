//! Naming what a solution does, in Lichess's theme names.

mod king_attacks;
pub(super) mod mates;
mod pawns;
mod phase;
pub(super) mod preparations;
pub mod safety;
pub(super) mod tactics;

use shakmaty::Position;

pub use self::phase::{Ending, Phase};
use super::turn::Turn;
use crate::chess::PuzzleDefinition;

type Rule = fn(&[Turn]) -> bool;

/// A mate has one name, the first that fits.
const MATES: [(&str, Rule); 8] = [
    ("smotheredMate", mates::smothered),
    ("backRankMate", mates::back_rank),
    ("anastasiaMate", mates::anastasia),
    ("hookMate", mates::hook),
    ("arabianMate", mates::arabian),
    ("bodenMate", mates::boden),
    ("doubleBishopMate", mates::double_bishop),
    ("dovetailMate", mates::dovetail),
];

/// The most telling first, since a long list is cut short.
const MOTIFS: [(&str, Rule); 24] = [
    ("doubleCheck", tactics::double_check),
    ("sacrifice", tactics::sacrifice),
    ("discoveredAttack", tactics::discovered_attack),
    ("skewer", tactics::skewer),
    ("deflection", tactics::deflection),
    ("attraction", preparations::attraction),
    ("clearance", preparations::clearance),
    ("interference", preparations::interference),
    ("intermezzo", preparations::intermezzo),
    ("capturingDefender", preparations::capturing_defender),
    ("xRayAttack", preparations::x_ray),
    ("fork", tactics::fork),
    ("trappedPiece", tactics::trapped_piece),
    ("pin", tactics::pin),
    ("promotion", pawns::promotion),
    ("enPassant", pawns::en_passant),
    ("hangingPiece", tactics::hanging_piece),
    ("quietMove", tactics::quiet_move),
    ("defensiveMove", tactics::defensive_move),
    ("advancedPawn", pawns::advanced_pawn),
    ("attackingF2F7", king_attacks::on_f2_or_f7),
    ("exposedKing", king_attacks::exposed_king),
    ("kingsideAttack", king_attacks::kingside),
    ("queensideAttack", king_attacks::queenside),
];

/// Whether the motif or the mate called `tag` occurs.
pub fn occurs(tag: &str, turns: &[Turn]) -> bool {
    let mut rules = MATES.iter().chain(&MOTIFS);
    rules.any(|(name, rule)| *name == tag && rule(turns))
}

/// As many of the ideas as a puzzle has room for, and then its setting.
pub fn tags(turns: &[Turn]) -> Vec<&'static str> {
    let (mut tags, setting) = (ideas(turns), setting(turns));
    tags.truncate(PuzzleDefinition::MAX_TAGS - setting.len());
    tags.extend(setting);
    tags
}

/// The length and the name of a mate, and the motifs.
fn ideas(turns: &[Turn]) -> Vec<&'static str> {
    let found = |&(tag, rule): &(&'static str, Rule)| rule(turns).then_some(tag);
    (mates::length_tag(turns).into_iter())
        .chain(MATES.iter().find_map(found))
        .chain(MOTIFS.iter().filter_map(found))
        .collect()
}

/// The kind of ending, if the first move leaves it that kind, and the phase of the game.
fn setting(turns: &[Turn]) -> Vec<&'static str> {
    let Some(first) = turns.first() else {
        return Vec::new();
    };
    let ending = Ending::of(first.before.board());
    let ending = ending.filter(|_| Ending::of(first.after.board()) == ending);
    (ending.map(Ending::tag).into_iter())
        .chain([Phase::of(&first.before).tag()])
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::{fen, notation};

    fn tags_of(fen: &str, line: &str) -> String {
        let start = fen::parse(fen).unwrap();
        let texts: Vec<String> = line.split(' ').map(String::from).collect();
        let turns = Turn::all(&start, None, &notation::parse_line(&start, &texts).unwrap());
        [ideas(&turns), vec![Phase::of(&start).tag()]]
            .concat()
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
                "deflection attackingF2F7",
            ),
            ("6k1/8/8/3n4/8/8/8/3R2K1 w", "Rxd5", "hangingPiece"),
            (
                "6k1/8/8/8/8/8/bPP5/2K5 w",
                "b3 Kf7 Kb2 Ke6 Kxa2",
                "trappedPiece quietMove",
            ),
            ("8/P7/7k/8/8/8/8/K7 w", "a8=Q", "promotion advancedPawn"),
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

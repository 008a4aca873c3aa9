//! Each technique's rating, and the function that finds its steps.

use super::{
    Board, almost_locked, avoidable, bent_sets, blossom, bug, chains, chains::Kind, colouring,
    fish, forcing, franken, implications::Reach, intersections, medusa, rectangles, remote_pairs,
    singles, step::Findings, subsets, turbots, wings,
};
use crate::sudoku::{Rating, Technique};

macro_rules! catalogue {
    ($($variant:ident, $tenths:literal, $find:path $(, $argument:expr)?;)*) => {
        impl Technique {
            /// The rating of its easiest form.
            pub fn least_rating(self) -> Rating {
                match self {
                    $(Self::$variant => Rating($tenths)),*
                }
            }

            pub(super) fn find(self, board: &Board, findings: &mut Findings) {
                match self {
                    $(Self::$variant => $find(board, findings $(, $argument)?)),*
                }
            }
        }
    };
}

catalogue! {
    FullHouse, 10, singles::full_house;
    HiddenSingle, 12, singles::hidden;
    Pointing, 17, intersections::pointing;
    HiddenPair, 20, subsets::hidden, 2;
    NakedSingle, 23, singles::naked;
    HiddenTriple, 25, subsets::hidden, 3;
    Claiming, 28, intersections::claiming;
    NakedPair, 30, subsets::naked, 2;
    XWing, 32, fish::plain, 2;
    NakedTriple, 36, subsets::naked, 3;
    Swordfish, 38, fish::plain, 3;
    RemotePair, 40, remote_pairs::find;
    Skyscraper, 40, turbots::skyscraper;
    TwoStringKite, 41, turbots::kite;
    XyWing, 42, wings::pivoted, 2;
    EmptyRectangle, 42, turbots::empty_rectangle;
    FinnedXWing, 43, fish::finned, 2;
    XyzWing, 44, wings::pivoted, 3;
    UniqueRectangle, 45, rectangles::rectangle;
    UniqueLoop, 46, rectangles::longer_loop;
    AvoidableRectangle, 47, avoidable::find;
    NakedQuad, 50, subsets::naked, 4;
    Jellyfish, 52, fish::plain, 4;
    HiddenQuad, 54, subsets::hidden, 4;
    WWing, 54, wings::w;
    Colouring, 54, colouring::simple;
    XChain, 54, chains::find, Kind::X;
    WxyzWing, 55, bent_sets::wxyz_wing;
    BugPlusOne, 56, bug::plus_one;
    FinnedSwordfish, 58, fish::finned, 3;
    FinnedJellyfish, 60, fish::finned, 4;
    SueDeCoq, 62, bent_sets::sue_de_coq;
    AlsXz, 63, almost_locked::xz;
    RectangleSix, 65, rectangles::type_six;
    HiddenRectangle, 66, rectangles::hidden;
    XyChain, 66, chains::find, Kind::Xy;
    Medusa, 71, medusa::find;
    Aic, 70, chains::find, Kind::Mixed;
    FrankenFish, 72, franken::find;
    GroupedAic, 74, chains::find, Kind::Grouped;
    AlsXyWing, 78, chains::find, Kind::SetWing;
    DeathBlossom, 80, blossom::find;
    AlsChain, 80, chains::find, Kind::Sets;
    AlsAic, 81, chains::find, Kind::ThroughSets;
    Nishio, 79, forcing::find, Reach::OneDigit;
    ForcingChain, 83, forcing::find, Reach::Chains;
    ForcingNet, 86, forcing::find, Reach::Nets;

    CageCombinations, 13, super::variant::cages::combinations;
    DirectRule, 16, super::variant::direct::find;
    RuleOf45, 24, super::variant::rule_of_45::find, false;
    CageDigit, 27, super::variant::cages::digit;
    DiagonalIntersection, 27, super::variant::sight::find, true;
    InniesAndOuties, 28, super::variant::rule_of_45::find, true;
    CommonPeers, 30, super::variant::sight::find, false;
    Leftovers, 32, super::variant::leftovers::find;
    CageClash, 38, super::variant::cages::clash;
}

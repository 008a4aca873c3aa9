//! Each technique's rating, and the function that finds its steps.

use super::{
    Board, almost_locked, bug, chains, chains::Kind, colouring, fish, forcing, implications::Reach,
    intersections, rectangles, singles, step::Findings, subsets, turbots, wings,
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
    Skyscraper, 40, turbots::skyscraper;
    TwoStringKite, 41, turbots::kite;
    XyWing, 42, wings::pivoted, 2;
    EmptyRectangle, 42, turbots::empty_rectangle;
    FinnedXWing, 43, fish::finned, 2;
    XyzWing, 44, wings::pivoted, 3;
    UniqueRectangle, 45, rectangles::rectangle;
    UniqueLoop, 46, rectangles::longer_loop;
    NakedQuad, 50, subsets::naked, 4;
    Jellyfish, 52, fish::plain, 4;
    HiddenQuad, 54, subsets::hidden, 4;
    Colouring, 54, colouring::simple;
    XChain, 54, chains::find, Kind::X;
    FinnedSwordfish, 55, fish::finned, 3;
    AlsXz, 55, almost_locked::xz;
    BugPlusOne, 56, bug::plus_one;
    FinnedJellyfish, 59, fish::finned, 4;
    XyChain, 65, chains::find, Kind::Xy;
    WWing, 66, wings::w;
    Aic, 70, chains::find, Kind::Mixed;
    HiddenRectangle, 70, rectangles::hidden;
    GroupedAic, 74, chains::find, Kind::Grouped;
    Nishio, 75, forcing::find, Reach::OneDigit;
    ForcingChain, 80, forcing::find, Reach::Chains;
    ForcingNet, 85, forcing::find, Reach::Nets;
}

//! The catalogue of techniques.

use super::{
    Board, almost_locked, chains, chains::Kind, colouring, fish, forcing, grave,
    implications::Reach, intersections, rectangles, singles, step::Findings, subsets, turbots,
    wings,
};
use crate::sudoku::Rating;

macro_rules! techniques {
    ($($variant:ident, $name:literal, $tenths:literal, $find:path $(, $argument:expr)?;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Technique {
            $($variant),*
        }

        impl Technique {
            /// In the order they are tried.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),*
                }
            }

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

techniques! {
    FullHouse, "Full House", 10, singles::full_house;
    HiddenSingle, "Hidden Single", 12, singles::hidden;
    Pointing, "Pointing", 17, intersections::pointing;
    HiddenPair, "Hidden Pair", 20, subsets::hidden, 2;
    NakedSingle, "Naked Single", 23, singles::naked;
    HiddenTriple, "Hidden Triple", 25, subsets::hidden, 3;
    Claiming, "Claiming", 28, intersections::claiming;
    NakedPair, "Naked Pair", 30, subsets::naked, 2;
    XWing, "X-Wing", 32, fish::plain, 2;
    NakedTriple, "Naked Triple", 36, subsets::naked, 3;
    Swordfish, "Swordfish", 38, fish::plain, 3;
    Skyscraper, "Skyscraper", 40, turbots::skyscraper;
    TwoStringKite, "Two-String Kite", 41, turbots::kite;
    XyWing, "XY-Wing", 42, wings::pivoted, 2;
    EmptyRectangle, "Empty Rectangle", 42, turbots::empty_rectangle;
    FinnedXWing, "Finned X-Wing", 43, fish::finned, 2;
    XyzWing, "XYZ-Wing", 44, wings::pivoted, 3;
    UniqueRectangle, "Unique Rectangle", 45, rectangles::rectangle;
    UniqueLoop, "Unique Loop", 46, rectangles::longer_loop;
    NakedQuad, "Naked Quad", 50, subsets::naked, 4;
    Jellyfish, "Jellyfish", 52, fish::plain, 4;
    HiddenQuad, "Hidden Quad", 54, subsets::hidden, 4;
    Colouring, "Colouring", 54, colouring::simple;
    XChain, "X-Chain", 54, chains::find, Kind::X;
    FinnedSwordfish, "Finned Swordfish", 55, fish::finned, 3;
    AlsXz, "ALS-XZ", 55, almost_locked::xz;
    BugPlusOne, "BUG+1", 56, grave::plus_one;
    FinnedJellyfish, "Finned Jellyfish", 59, fish::finned, 4;
    XyChain, "XY-Chain", 65, chains::find, Kind::Xy;
    WWing, "W-Wing", 66, wings::w;
    Aic, "Alternating Inference Chain", 70, chains::find, Kind::Mixed;
    HiddenRectangle, "Hidden Rectangle", 70, rectangles::hidden;
    GroupedAic, "Grouped Chain", 74, chains::find, Kind::Grouped;
    Nishio, "Nishio", 75, forcing::find, Reach::OneDigit;
    ForcingChain, "Forcing Chain", 80, forcing::find, Reach::Chains;
    ForcingNet, "Forcing Net", 85, forcing::find, Reach::Nets;
}

impl Technique {
    /// Whether it tries a candidate out to see what happens, which is a last resort.
    pub fn is_forcing(self) -> bool {
        matches!(self, Self::Nishio | Self::ForcingChain | Self::ForcingNet)
    }

    /// Its name as a route or a file holds it, such as `x-wing`.
    pub fn id(self) -> String {
        self.name().to_ascii_lowercase().replace([' ', '+'], "-")
    }
}

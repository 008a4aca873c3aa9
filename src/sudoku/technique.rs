//! The named techniques of solving.

use serde::{Deserialize, Serialize};

macro_rules! techniques {
    ($($variant:ident $id:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum Technique {
            $($variant),*
        }

        impl Technique {
            /// In the order they are tried.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name as a route or a file holds it.
            pub fn id(self) -> &'static str {
                match self {
                    $(Self::$variant => $id),*
                }
            }
        }
    };
}

techniques! {
    FullHouse "full-house",
    HiddenSingle "hidden-single",
    Pointing "pointing",
    HiddenPair "hidden-pair",
    NakedSingle "naked-single",
    HiddenTriple "hidden-triple",
    Claiming "claiming",
    NakedPair "naked-pair",
    XWing "x-wing",
    NakedTriple "naked-triple",
    Swordfish "swordfish",
    Skyscraper "skyscraper",
    TwoStringKite "two-string-kite",
    XyWing "xy-wing",
    EmptyRectangle "empty-rectangle",
    FinnedXWing "finned-x-wing",
    XyzWing "xyz-wing",
    UniqueRectangle "unique-rectangle",
    UniqueLoop "unique-loop",
    NakedQuad "naked-quad",
    Jellyfish "jellyfish",
    HiddenQuad "hidden-quad",
    Colouring "colouring",
    XChain "x-chain",
    FinnedSwordfish "finned-swordfish",
    AlsXz "als-xz",
    BugPlusOne "bug-1",
    FinnedJellyfish "finned-jellyfish",
    XyChain "xy-chain",
    WWing "w-wing",
    Aic "alternating-inference-chain",
    HiddenRectangle "hidden-rectangle",
    GroupedAic "grouped-chain",
    Nishio "nishio",
    ForcingChain "forcing-chain",
    ForcingNet "forcing-net",
}

impl Technique {
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|it| it.id() == id)
    }

    /// Whether it tries a candidate out to see what happens, which is a last resort.
    pub fn is_forcing(self) -> bool {
        matches!(self, Self::Nishio | Self::ForcingChain | Self::ForcingNet)
    }
}

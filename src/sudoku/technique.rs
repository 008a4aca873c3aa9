//! The named techniques of solving.

use serde::{Deserialize, Serialize};

macro_rules! techniques {
    ($($variant:ident $id:literal,)* ; $($added:ident $added_id:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum Technique {
            $($variant,)*
            $($added,)*
        }

        impl Technique {
            /// In the order they are tried.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Those that only variants have. [`Technique::ALL`] leaves them out.
            pub const VARIANT: &[Self] = &[$(Self::$added),*];

            /// Its name as a route or a file holds it.
            pub fn id(self) -> &'static str {
                match self {
                    $(Self::$variant => $id,)*
                    $(Self::$added => $added_id,)*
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
    RemotePair "remote-pair",
    Skyscraper "skyscraper",
    TwoStringKite "two-string-kite",
    XyWing "xy-wing",
    EmptyRectangle "empty-rectangle",
    FinnedXWing "finned-x-wing",
    XyzWing "xyz-wing",
    UniqueRectangle "unique-rectangle",
    UniqueLoop "unique-loop",
    AvoidableRectangle "avoidable-rectangle",
    NakedQuad "naked-quad",
    Jellyfish "jellyfish",
    HiddenQuad "hidden-quad",
    WWing "w-wing",
    Colouring "colouring",
    XChain "x-chain",
    WxyzWing "wxyz-wing",
    BugPlusOne "bug-1",
    FinnedSwordfish "finned-swordfish",
    FinnedJellyfish "finned-jellyfish",
    SueDeCoq "sue-de-coq",
    AlsXz "als-xz",
    RectangleSix "unique-rectangle-6",
    HiddenRectangle "hidden-rectangle",
    XyChain "xy-chain",
    Medusa "3d-medusa",
    Aic "alternating-inference-chain",
    FrankenFish "franken-fish",
    GroupedAic "grouped-chain",
    AlsXyWing "als-xy-wing",
    DeathBlossom "death-blossom",
    AlsChain "als-chain",
    AlsAic "chain-through-sets",
    Nishio "nishio",
    ForcingChain "forcing-chain",
    ForcingNet "forcing-net",
    ;
    DirectRule "follow-the-rule",
    CageCombinations "cage-combinations",
    RuleOf45 "rule-of-45",
    CageDigit "cage-must-hold",
    InniesAndOuties "innies-and-outies",
    CageClash "cage-clash",
    DiagonalIntersection "diagonal-intersection",
    CommonPeers "common-peers",
    Leftovers "law-of-leftovers",
}

impl Technique {
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .chain(Self::VARIANT)
            .copied()
            .find(|it| it.id() == id)
    }

    pub fn is_for_variants(self) -> bool {
        Self::VARIANT.contains(&self)
    }

    pub fn is_single(self) -> bool {
        matches!(
            self,
            Self::FullHouse | Self::HiddenSingle | Self::NakedSingle
        )
    }

    /// Whether it tries a candidate out to see what happens, which is a last resort.
    pub fn is_forcing(self) -> bool {
        matches!(self, Self::Nishio | Self::ForcingChain | Self::ForcingNet)
    }
}

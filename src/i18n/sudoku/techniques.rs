//! The name of each technique, and the idea behind it.

use crate::{
    i18n::Words,
    sudoku::{Technique, hint::Family},
};

impl Words for Family {
    fn words(&self) -> String {
        match self {
            Self::Singles => t!(sudoku_family_singles),
            Self::Intersections => t!(sudoku_family_intersections),
            Self::Subsets => t!(sudoku_family_subsets),
            Self::Fish => t!(sudoku_family_fish),
            Self::OneDigit => t!(sudoku_family_one_digit),
            Self::Wings => t!(sudoku_family_wings),
            Self::Uniqueness => t!(sudoku_family_uniqueness),
            Self::Chains => t!(sudoku_family_chains),
            Self::LastResorts => t!(sudoku_family_last_resorts),
        }
    }
}

impl Words for Technique {
    fn words(&self) -> String {
        match self {
            Self::FullHouse => t!(sudoku_technique_full_house),
            Self::HiddenSingle => t!(sudoku_technique_hidden_single),
            Self::NakedSingle => t!(sudoku_technique_naked_single),
            Self::Pointing => t!(sudoku_technique_pointing),
            Self::Claiming => t!(sudoku_technique_claiming),
            Self::NakedPair => t!(sudoku_technique_naked_pair),
            Self::HiddenPair => t!(sudoku_technique_hidden_pair),
            Self::NakedTriple => t!(sudoku_technique_naked_triple),
            Self::HiddenTriple => t!(sudoku_technique_hidden_triple),
            Self::NakedQuad => t!(sudoku_technique_naked_quad),
            Self::HiddenQuad => t!(sudoku_technique_hidden_quad),
            Self::XWing => t!(sudoku_technique_x_wing),
            Self::Swordfish => t!(sudoku_technique_swordfish),
            Self::Jellyfish => t!(sudoku_technique_jellyfish),
            Self::FinnedXWing => t!(sudoku_technique_finned_x_wing),
            Self::FinnedSwordfish => t!(sudoku_technique_finned_swordfish),
            Self::FinnedJellyfish => t!(sudoku_technique_finned_jellyfish),
            Self::Skyscraper => t!(sudoku_technique_skyscraper),
            Self::TwoStringKite => t!(sudoku_technique_two_string_kite),
            Self::EmptyRectangle => t!(sudoku_technique_empty_rectangle),
            Self::Colouring => t!(sudoku_technique_colouring),
            Self::XyWing => t!(sudoku_technique_xy_wing),
            Self::XyzWing => t!(sudoku_technique_xyz_wing),
            Self::WWing => t!(sudoku_technique_w_wing),
            Self::AlsXz => t!(sudoku_technique_als_xz),
            Self::UniqueRectangle => t!(sudoku_technique_unique_rectangle),
            Self::HiddenRectangle => t!(sudoku_technique_hidden_rectangle),
            Self::UniqueLoop => t!(sudoku_technique_unique_loop),
            Self::BugPlusOne => t!(sudoku_technique_bug_plus_one),
            Self::XChain => t!(sudoku_technique_x_chain),
            Self::XyChain => t!(sudoku_technique_xy_chain),
            Self::Aic => t!(sudoku_technique_aic),
            Self::GroupedAic => t!(sudoku_technique_grouped_aic),
            Self::Nishio => t!(sudoku_technique_nishio),
            Self::ForcingChain => t!(sudoku_technique_forcing_chain),
            Self::ForcingNet => t!(sudoku_technique_forcing_net),
        }
    }
}

/// The technique in general, in two or three sentences.
pub fn idea(technique: Technique) -> String {
    use Technique::*;
    match technique {
        FullHouse => t!(sudoku_idea_full_house),
        HiddenSingle => t!(sudoku_idea_hidden_single),
        NakedSingle => t!(sudoku_idea_naked_single),
        Pointing => t!(sudoku_idea_pointing),
        Claiming => t!(sudoku_idea_claiming),
        NakedPair => t!(sudoku_idea_naked_pair),
        HiddenPair => t!(sudoku_idea_hidden_pair),
        NakedTriple => t!(sudoku_idea_naked_triple),
        HiddenTriple => t!(sudoku_idea_hidden_triple),
        NakedQuad => t!(sudoku_idea_naked_quad),
        HiddenQuad => t!(sudoku_idea_hidden_quad),
        XWing => t!(sudoku_idea_x_wing),
        Swordfish => t!(sudoku_idea_swordfish),
        Jellyfish => t!(sudoku_idea_jellyfish),
        FinnedXWing => t!(sudoku_idea_finned_x_wing),
        FinnedSwordfish => t!(sudoku_idea_finned_swordfish),
        FinnedJellyfish => t!(sudoku_idea_finned_jellyfish),
        Skyscraper => t!(sudoku_idea_skyscraper),
        TwoStringKite => t!(sudoku_idea_two_string_kite),
        EmptyRectangle => t!(sudoku_idea_empty_rectangle),
        Colouring => t!(sudoku_idea_colouring),
        XyWing => t!(sudoku_idea_xy_wing),
        XyzWing => t!(sudoku_idea_xyz_wing),
        WWing => t!(sudoku_idea_w_wing),
        AlsXz => t!(sudoku_idea_als_xz),
        UniqueRectangle => t!(sudoku_idea_unique_rectangle),
        HiddenRectangle => t!(sudoku_idea_hidden_rectangle),
        UniqueLoop => t!(sudoku_idea_unique_loop),
        BugPlusOne => t!(sudoku_idea_bug_plus_one),
        XChain => t!(sudoku_idea_x_chain),
        XyChain => t!(sudoku_idea_xy_chain),
        Aic => t!(sudoku_idea_aic),
        GroupedAic => t!(sudoku_idea_grouped_aic),
        Nishio => t!(sudoku_idea_nishio),
        ForcingChain => t!(sudoku_idea_forcing_chain),
        ForcingNet => t!(sudoku_idea_forcing_net),
    }
}

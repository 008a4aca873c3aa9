//! Why a puzzle is unsound.

use crate::{chess::soundness::Flaw, i18n::Words};

impl Words for Flaw {
    fn words(&self) -> String {
        match self {
            Self::EndsOnReply => t!(flaw_ends_on_reply),
            Self::AlreadyWon => t!(flaw_already_won),
            Self::Recapture => t!(flaw_recapture),
            Self::NearDuplicate(id) => t!(flaw_near_duplicate, id = id),
            &Self::Forced(number) => t!(flaw_forced, number = number),
            &Self::NotBest(number) => t!(flaw_not_best, number = number),
            &Self::NotWinning(number) => t!(flaw_not_winning, number = number),
            &Self::NotHolding(number) => t!(flaw_not_holding, number = number),
            &Self::NotDefending(number) => t!(flaw_not_defending, number = number),
            &Self::NotNeeded(number) => t!(flaw_not_needed, number = number),
            &Self::NotUnique(number, lead) => t!(
                flaw_not_unique,
                number = number,
                lead = (lead * 100.0).round() / 100.0
            ),
            &Self::WeakDefence(number) => t!(flaw_weak_defence, number = number),
            Self::GainUnclear => t!(flaw_gain_unclear),
            Self::MateNotForced => t!(flaw_mate_not_forced),
        }
    }
}

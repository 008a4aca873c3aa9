//! The campaign, and what is said during a game.

use super::sentences;
use crate::{
    app::one_line::{
        NoLevel,
        campaign::{ChapterError, Lock, Onward, Standing},
        first_steps::FirstStep,
        play::{Caption, HintButton, Loss, Message},
    },
    i18n::{Words, list},
    one_line::{
        Rule,
        advice::ReasonKind,
        campaign::{Chapter, LAST_LEVEL, LEVEL_COUNT, Tip},
        play::{Advice, Comparison, HintStage, Remaining, Tally, ViolationKind, survey::Goal},
    },
};

/// Its title.
impl Words for Chapter {
    fn words(&self) -> String {
        t!(line_chapter, chapter = self.slug)
    }
}

impl Words for Tip {
    fn words(&self) -> String {
        match self {
            Self::Lesson(level) => t!(line_lesson, level = *level),
            Self::Idea(chapter) => t!(line_chapter_idea, chapter = chapter.slug),
        }
    }
}

impl Words for Standing {
    fn words(&self) -> String {
        match *self {
            Self::New => t!(line_pitch),
            Self::At(level) => {
                let chapter = Chapter::of(level).map(Words::words).unwrap_or_default();
                if level > LAST_LEVEL {
                    return t!(line_standing_beside, level = level, chapter = chapter);
                }
                t!(
                    line_standing,
                    level = level,
                    last = LAST_LEVEL,
                    chapter = chapter
                )
            }
            Self::Finished => t!(line_all_solved, count = LEVEL_COUNT),
        }
    }
}

impl Words for Onward {
    fn words(&self) -> String {
        match self {
            Self::Level(_) => t!(line_next_level),
            Self::Chapter(_) => t!(line_next_chapter),
            Self::Ending => t!(line_ending),
            Self::Map => t!(line_back_to_map),
        }
    }
}

impl Words for Lock {
    fn words(&self) -> String {
        match *self {
            Self::Until(level) => t!(line_locked, level = level),
            Self::Behind(_) => t!(line_locked_beside),
        }
    }
}

impl Words for ChapterError {
    fn words(&self) -> String {
        match self {
            Self::Fetch(error) => error.words(),
            Self::Damaged(chapter) => t!(line_chapter_damaged, chapter = chapter.words()),
        }
    }
}

impl Words for NoLevel {
    fn words(&self) -> String {
        match self {
            Self::NoneFound => t!(line_none_made),
            Self::Stopped(failure) => failure.words(),
        }
    }
}

impl Words for Goal {
    fn words(&self) -> String {
        let (has_dots, has_final) = match *self {
            Self::Dots => return t!(line_goal_dots),
            Self::Rule(Rule::Order) => return t!(line_rule_order),
            Self::Rule(Rule::Gate) => return t!(line_rule_gate),
            Self::Rule(Rule::Twice) => return t!(line_rule_twice),
            Self::Rule(Rule::OneWay) => return t!(line_rule_one_way),
            Self::SeveralRules => return t!(line_goal_several_rules),
            Self::Shapes {
                has_dots,
                has_final,
            } => (has_dots, has_final),
        };
        match (has_dots, has_final) {
            (false, false) => t!(line_goal_shapes),
            (false, true) => t!(line_goal_shapes_final),
            (true, false) => t!(line_goal_both),
            (true, true) => t!(line_goal_both_final),
        }
    }
}

/// Such as "2 dots and 1 shape".
fn things(Remaining { dots, shapes }: Remaining) -> String {
    let dots = (dots > 0).then(|| t!(line_dots, count = dots));
    let shapes = (shapes > 0).then(|| t!(line_shapes, count = shapes));
    list(dots.into_iter().chain(shapes).collect())
}

/// A label, with no full stop.
impl Words for Remaining {
    fn words(&self) -> String {
        t!(
            line_left,
            count = self.dots + self.shapes,
            things = things(*self)
        )
    }
}

pub(super) fn left_as_sentence(left: Remaining) -> String {
    t!(
        line_left_spoken,
        count = left.dots + left.shapes,
        things = things(left)
    )
}

impl Words for Loss {
    fn words(&self) -> String {
        match *self {
            Self::Missed(left) => t!(line_missed, things = things(left)),
            Self::Broke(ViolationKind::RedArea) => t!(line_touched_red),
            Self::Broke(ViolationKind::ShapeReentry) => t!(line_went_back),
            Self::Broke(ViolationKind::LeftFinal) => t!(line_left_final),
            Self::Broke(ViolationKind::OffBoard) => t!(line_left_board),
            Self::Broke(ViolationKind::OutOfOrder) => t!(line_out_of_order),
            Self::Broke(ViolationKind::ClosedGate) => t!(line_closed_gate),
            Self::Broke(ViolationKind::WrongWay) => t!(line_wrong_way),
            Self::Broke(ViolationKind::ThirdVisit) => t!(line_third_visit),
        }
    }
}

impl Words for Advice {
    fn words(&self) -> String {
        match self {
            Self::StartHere => t!(line_hint_start),
            Self::CanStillWin => t!(line_hint_can_win),
            Self::AvoidMark => t!(line_hint_avoid),
            Self::Lost => t!(line_hint_lost),
            Self::SetOff => t!(line_hint_set_off),
            Self::GoOn => t!(line_hint_go_on),
            Self::WrongTurn => t!(line_hint_wrong_turn),
            Self::WrongStart => t!(line_hint_wrong_start),
            Self::Trace => t!(line_hint_trace),
            Self::TraceOn => t!(line_hint_trace_on),
        }
    }
}

impl Words for ReasonKind {
    fn words(&self) -> String {
        match self {
            Self::OneDoor => t!(line_why_one_door),
            Self::OneNeighbour => t!(line_why_one_neighbour),
            Self::OnlyStart => t!(line_why_only_start),
            Self::TwoNeighbours => t!(line_why_two_neighbours),
            Self::EndsInFinal => t!(line_why_ends_in_final),
            Self::LowestNumberFirst => t!(line_why_lowest_number_first),
            Self::KeyBeforeGate => t!(line_why_key_before_gate),
            Self::NoWayBack => t!(line_why_no_way_back),
            Self::LeaveAndReturn => t!(line_why_leave_and_return),
            Self::ShapesAreSpent => t!(line_why_shapes_are_spent),
            Self::NothingIsSpent => t!(line_why_nothing_is_spent),
            Self::CutOff => t!(line_why_cut_off),
            Self::TwoEnds => t!(line_why_two_ends),
            Self::FinalTooSoon => t!(line_why_final_too_soon),
            Self::KeyOutOfReach => t!(line_why_key_out_of_reach),
            Self::NumberOutOfReach => t!(line_why_number_out_of_reach),
            Self::BehindArrows => t!(line_why_behind_arrows),
            Self::NoSecondVisit => t!(line_why_no_second_visit),
            Self::NoWayOn => t!(line_why_no_way_on),
            Self::NoTrap => t!(line_why_no_trap),
        }
    }
}

impl Words for HintButton {
    fn words(&self) -> String {
        match self {
            Self::Gives(HintStage::Start) => t!(line_hint),
            Self::Gives(HintStage::Route) => t!(line_hint_next),
            Self::Gives(HintStage::WholeLine) => t!(line_hint_line),
            Self::Hides => t!(line_hint_hide),
            Self::Waiting => t!(line_hint_waiting),
        }
    }
}

impl Words for Caption {
    fn words(&self) -> String {
        let lost = |loss: &Loss, way_on: String| format!("{}\n{way_on}", loss.words());
        match self {
            Self::Lost {
                loss,
                can_step_back,
            } => match can_step_back {
                true => lost(loss, t!(line_step_back_or_start_again)),
                false => lost(loss, t!(line_start_again)),
            },
            Self::LostByKeys(loss) => lost(loss, t!(line_start_again_by_keys)),
            Self::Won => t!(line_won),
            Self::Resting => t!(line_resting),
            Self::LiftToFinish => t!(line_lift),
            Self::AwayFromTip => t!(line_away_from_tip),
            Self::Relaxed(true) => t!(line_relaxed_on),
            Self::Relaxed(false) => t!(line_relaxed_off),
            Self::HopelessStart(Some(loss)) => lost(loss, t!(line_hopeless_start)),
            Self::HopelessStart(None) => t!(line_hopeless_start),
            Self::Advice(advice, reason) => {
                sentences(reason.iter().map(Words::words).chain([advice.words()]))
            }
            Self::NoHint => t!(line_hint_none),
            Self::Bearings(bearings) => bearings.words(),
        }
    }
}

impl Words for Message {
    fn words(&self) -> String {
        match self {
            Self::Caption(caption) => caption.words(),
            Self::Lost(loss) => loss.words(),
            Self::Hint(caption, mark, way) => {
                let mark = mark.map(|way| t!(line_mark_at, way = way.words()));
                let way = way.as_ref().map(Words::words);
                sentences([Some(caption.words()), way, mark].into_iter().flatten())
            }
            Self::Moved {
                pen_down,
                remaining,
                close_by,
            } => {
                let pen = pen_down.map(|is_down| match is_down {
                    true => t!(line_pen_down),
                    false => t!(line_pen_up),
                });
                let left = remaining.map(left_as_sentence);
                sentences([pen, left, Some(close_by.words())].into_iter().flatten())
            }
            Self::AllAround(all_around) => all_around.words(),
            Self::Stopped(failure) => failure.words(),
        }
    }
}

impl Words for Tally {
    fn words(&self) -> String {
        let effort = t!(daily_tries, count = self.tries);
        let help = t!(daily_hints, count = self.hints);
        t!(daily_effort_and_help, effort = effort, help = help)
    }
}

impl Words for Comparison {
    fn words(&self) -> String {
        match *self {
            Self::First => t!(line_compared_first),
            Self::NewBest(before) => t!(line_compared_new_best, result = before.words()),
            Self::EqualsBest => t!(line_compared_equal),
            Self::BehindBest(best) => t!(line_compared_best, result = best.words()),
            Self::CleanRun(count) => t!(line_compared_run, count = count),
            Self::Average(tries, true) => t!(line_compared_under, tries = tries),
            Self::Average(tries, false) => t!(line_compared_average, tries = tries),
        }
    }
}

impl Words for FirstStep {
    fn words(&self) -> String {
        match self {
            Self::Press(_) => t!(line_first_press),
            Self::Shape(_) => t!(line_first_shape),
            Self::Dot(_) => t!(line_first_dot),
            Self::Lift => t!(line_first_lift),
            Self::LiftPen => t!(line_nearest_none),
        }
    }
}

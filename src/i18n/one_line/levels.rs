//! My levels, and why a file, a link or a level is refused.

use super::sentences;
use crate::{
    app::one_line::{
        custom::{Unplayable, Warning},
        my_levels::{ImportError, ImportProblem, Report},
    },
    i18n::Words,
    one_line::{
        advice::Rating,
        level::{
            Fault, FormatError, LevelError, ReadError, Refused, Wanted, limits, link::LinkError,
        },
        my_levels::{Full, Import, MyLevels},
    },
};

/// A clause, to follow a colon.
impl Words for Fault {
    fn words(&self) -> String {
        match self {
            Self::NotAnObject => t!(line_fault_not_a_level),
            Self::RepeatedField => t!(line_fault_repeated),
            Self::Missing(field) => t!(line_fault_missing, field = field),
            Self::Wrong(field, Wanted::Number) => t!(line_fault_number, field = field),
            Self::Wrong(field, Wanted::Text) => t!(line_fault_text, field = field),
            Self::Wrong(field, Wanted::TrueOrFalse) => t!(line_fault_flag, field = field),
            Self::Wrong(field, Wanted::List) => t!(line_fault_list, field = field),
            Self::Wrong(field, Wanted::Point) => t!(line_fault_point, field = field),
            &Self::ElementId(place) => t!(line_fault_element_id, place = place),
            Self::ElementType(name) => t!(line_fault_type, name = name),
            Self::UnknownRule(field) => t!(line_fault_unknown_rule, field = field),
            Self::MisplacedRule(field) => t!(line_fault_misplaced_rule, field = field),
            Self::Id => t!(line_fault_id),
            Self::Name => t!(line_fault_name, limit = limits::NAME_CHARS),
            Self::Difficulty => t!(line_fault_difficulty),
            Self::BoardSize => t!(line_fault_board),
            Self::NoElements => t!(line_fault_no_elements),
            &Self::TooManyElements(count) => {
                t!(line_fault_elements, count = count, limit = limits::ELEMENTS)
            }
            &Self::TooManyVerticesInAll(count) => t!(
                line_fault_all_vertices,
                count = count,
                limit = limits::LEVEL_VERTICES
            ),
            &Self::PathTooLong(count) => {
                t!(line_fault_path, count = count, limit = limits::PATH_POINTS)
            }
            Self::FarPoint => t!(line_fault_far),
            Self::DuplicateId => t!(line_fault_same_id),
            Self::Radius => t!(line_fault_radius),
            Self::TooFewVertices => t!(line_fault_few_vertices),
            &Self::TooManyVertices(count) => t!(
                line_fault_vertices,
                count = count,
                limit = limits::POLYGON_VERTICES
            ),
            Self::Flat => t!(line_fault_flat),
            Self::CrossesItself => t!(line_fault_crosses),
            Self::Order => t!(line_fault_order, limit = usize::from(limits::HIGHEST_ORDER)),
            &Self::RepeatedOrder(order) => t!(line_fault_same_order, order = usize::from(order)),
            Self::KeyName => t!(line_fault_key_name, limit = limits::KEY_CHARS),
            Self::NoKey(name) => t!(line_fault_no_key, name = name),
            Self::Visits => t!(line_fault_visits),
            Self::NoLength => t!(line_fault_no_length),
        }
    }
}

impl Words for LevelError {
    fn words(&self) -> String {
        match self.element {
            Some(id) => t!(
                line_in_element,
                id = id.to_string(),
                cause = self.fault.words()
            ),
            None => self.fault.words(),
        }
    }
}

impl Words for Refused {
    fn words(&self) -> String {
        match self.id {
            Some(id) => t!(
                line_in_level,
                id = id.to_string(),
                cause = self.error.words()
            ),
            None => t!(
                line_in_entry,
                place = self.place,
                cause = self.error.words()
            ),
        }
    }
}

impl Words for FormatError {
    fn words(&self) -> String {
        match *self {
            Self::TooLarge => t!(line_file_too_large, megabytes = limits::FILE_BYTES >> 20),
            Self::TooManyLevels(count) => t!(
                line_file_too_many,
                count = count,
                limit = limits::LEVELS_IN_FILE
            ),
            Self::Empty => t!(line_file_empty),
            Self::CutOff => t!(line_file_cut_off),
            Self::NotJson { line, column } => t!(line_file_not_json, line = line, column = column),
        }
    }
}

impl Words for ReadError {
    fn words(&self) -> String {
        match self {
            Self::File(error) => error.words(),
            Self::Entry(refused) => refused.words(),
        }
    }
}

impl Words for ImportError {
    fn words(&self) -> String {
        match self {
            Self::File(error) => error.words(),
            Self::Format(error) => t!(line_not_imported, cause = error.words()),
        }
    }
}

impl Words for ImportProblem {
    fn words(&self) -> String {
        match self {
            Self::Failed(error) => error.words(),
            Self::Skipped(refused) => t!(line_skipped, entry = refused.words()),
            Self::SkippedMore(count) => t!(line_skipped_more, count = *count),
        }
    }
}

impl Words for Full {
    fn words(&self) -> String {
        t!(
            line_full,
            levels = MyLevels::MAX_LEVELS,
            megabytes = MyLevels::MAX_BYTES >> 20
        )
    }
}

impl Words for Report {
    fn words(&self) -> String {
        let Self::Imported(Import {
            added,
            already_there,
            no_room,
        }) = *self
        else {
            return t!(line_only_in_memory);
        };
        let mut all = vec![t!(line_added, count = added)];
        if already_there > 0 {
            all.push(t!(line_already_there, count = already_there));
        }
        if no_room > 0 {
            all.extend([t!(line_did_not_fit, count = no_room), Full.words()]);
        }
        sentences(all)
    }
}

impl Words for Rating {
    fn words(&self) -> String {
        match *self {
            Self::Difficulty(difficulty) => t!(line_rating, difficulty = difficulty),
            Self::Unsolvable => t!(line_unsolvable),
            Self::Unknown => t!(line_rating_unknown),
        }
    }
}

impl Words for Warning {
    fn words(&self) -> String {
        match self {
            Self::Unsolvable => t!(line_warning_unsolvable),
            Self::TooTight => t!(line_warning_tight),
        }
    }
}

impl Words for LinkError {
    fn words(&self) -> String {
        match self {
            Self::Incomplete => t!(line_link_incomplete),
            Self::Damaged => t!(line_link_damaged),
            Self::TooLarge => t!(line_link_too_large),
            Self::Newer => t!(line_link_newer),
            Self::Invalid(error) => t!(line_link_invalid, cause = error.words()),
        }
    }
}

impl Words for Unplayable {
    fn words(&self) -> String {
        match self {
            Self::Draft(status) => t!(line_nothing_to_play, cause = status.words()),
            Self::NotInMyLevels => t!(line_not_in_my_levels),
            Self::Link(error) => error.words(),
        }
    }
}

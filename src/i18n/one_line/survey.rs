//! The board in words, for a player who cannot see it.

use super::{play::left_as_sentence, sentences};
use crate::{
    i18n::{Words, list},
    one_line::play::survey::{
        AllAround, Bearings, CloseBy, Directions, DotName, Heading, Offset, Place, ShapeName,
        Sighting, Thing,
    },
};

impl Words for Heading {
    fn words(&self) -> String {
        match self {
            Self::Up => t!(line_up),
            Self::Right => t!(line_right),
            Self::Down => t!(line_down),
            Self::Left => t!(line_leftwards),
        }
    }
}

impl Words for DotName {
    fn words(&self) -> String {
        match (self.order, self.key) {
            (None, None) => t!(line_thing_dot),
            (Some(order), None) => t!(line_thing_number, order = order),
            (None, Some(key)) => t!(line_thing_key, key = key),
            (Some(order), Some(key)) => t!(line_thing_numbered_key, order = order, key = key),
        }
    }
}

impl Words for Thing {
    fn words(&self) -> String {
        let kind = |shape: ShapeName| if shape.is_final { "final" } else { "plain" };
        match *self {
            Self::Edge => t!(line_thing_edge),
            Self::Red => t!(line_thing_red),
            Self::Dot(name) => name.words(),
            Self::EarlyDot(name) => t!(line_thing_early, dot = name.words()),
            Self::Gate(key) => t!(line_thing_gate, key = key),
            Self::OneWay(true) => t!(line_thing_arrow_with),
            Self::OneWay(false) => t!(line_thing_arrow_against),
            Self::Shape(it) => {
                let shape = t!(line_thing_shape, kind = kind(it), number = it.number);
                match it.visits_left {
                    Some(left) => t!(line_thing_twice, shape = shape, left = left),
                    None => shape,
                }
            }
            Self::SpentShape(it) => t!(line_thing_spent, kind = kind(it), number = it.number),
            Self::WayOut(it) => t!(line_thing_way_out, kind = kind(it), number = it.number),
        }
    }
}

impl Words for Place {
    fn words(&self) -> String {
        match self {
            Self::Red => t!(line_on_red),
            Self::OpenGround => t!(line_on_open_ground),
            Self::In(shapes) => {
                let names = shapes.iter().map(|&shape| Thing::Shape(shape).words());
                t!(line_in_shapes, shapes = list(names.collect()))
            }
        }
    }
}

/// Such as "3 right and 1 up".
impl Words for Offset {
    fn words(&self) -> String {
        let across = match self.right {
            0 => None,
            steps @ 1.. => Some(t!(line_steps_right, steps = steps)),
            steps => Some(t!(line_steps_left, steps = -steps)),
        };
        let along = match self.down {
            0 => None,
            steps @ 1.. => Some(t!(line_steps_down, steps = steps)),
            steps => Some(t!(line_steps_up, steps = -steps)),
        };
        match (across, along) {
            (None, None) => t!(line_steps_none),
            (across, along) => list(across.into_iter().chain(along).collect()),
        }
    }
}

impl Words for Sighting {
    fn words(&self) -> String {
        let (heading, thing) = (self.heading.words(), self.thing.words());
        t!(
            line_sighting,
            heading = heading,
            thing = thing,
            steps = self.steps
        )
    }
}

impl Words for CloseBy {
    fn words(&self) -> String {
        let touching = (self.touching.iter()).map(|(heading, thing)| {
            t!(
                line_touching,
                heading = heading.words(),
                thing = thing.words()
            )
        });
        sentences([self.place.words()].into_iter().chain(touching))
    }
}

fn nearest(bearings: &Bearings) -> String {
    match bearings.nearest {
        Some((thing, way)) => t!(line_nearest, thing = thing.words(), way = way.words()),
        None => t!(line_nearest_none),
    }
}

impl Words for Bearings {
    fn words(&self) -> String {
        sentences([self.place.words(), nearest(self)])
    }
}

impl Words for AllAround {
    fn words(&self) -> String {
        let mut all = vec![self.bearings.place.words()];
        all.extend(self.sightings.iter().map(Words::words));
        all.extend((!self.remaining.is_nothing()).then(|| left_as_sentence(self.remaining)));
        all.push(nearest(&self.bearings));
        sentences(all)
    }
}

impl Words for Directions {
    fn words(&self) -> String {
        let legs = self.legs.iter().map(Words::words);
        match legs.reduce(|before, next| t!(line_route_then, before = before, next = next)) {
            Some(legs) => t!(line_route, start = self.start.words(), legs = legs),
            None => t!(line_route_point, start = self.start.words()),
        }
    }
}

//! What there is to say of a board, for the status line and for a player who cannot see it.
//!
//! Distances are in steps of the keyboard's pen.

use super::{GameState, Mark, Remaining, Sight, Stride};
use crate::one_line::{
    Kind, Level, Point, Rule,
    geometry::{Segment, edges, segments},
};

/// What a level asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Dots,
    /// It has this one rule besides.
    Rule(Rule),
    SeveralRules,
    Shapes {
        has_dots: bool,
        has_final: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShapeName {
    /// From 1, among the shapes alone.
    pub number: usize,
    pub is_final: bool,
    /// For a shape that takes two visits, how many it still wants.
    pub visits_left: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DotName {
    pub order: Option<u16>,
    /// From 1, among the level's keys.
    pub key: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    Red,
    OpenGround,
    In(Vec<ShapeName>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Up,
    Right,
    Down,
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Edge,
    Red,
    Dot(DotName),
    /// A numbered dot whose turn has not come.
    EarlyDot(DotName),
    /// With the number of its key.
    Gate(usize),
    /// With whether the line may cross it that way.
    OneWay(bool),
    Shape(ShapeName),
    SpentShape(ShapeName),
    WayOut(ShapeName),
}

/// The first thing that lies one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sighting {
    pub heading: Heading,
    pub thing: Thing,
    pub steps: usize,
}

/// Steps to the right and down. Negative ones are to the left and up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Offset {
    pub right: i64,
    pub down: i64,
}

/// Where the pen is, and whatever one more step would meet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CloseBy {
    pub place: Place,
    pub touching: Vec<(Heading, Thing)>,
}

/// Where the pen is, and the nearest thing that it has yet to visit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bearings {
    pub place: Place,
    pub nearest: Option<(Thing, Offset)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AllAround {
    pub bearings: Bearings,
    pub sightings: [Sighting; 4],
    pub remaining: Remaining,
}

/// A route, from where the pen is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Directions {
    pub start: Offset,
    pub legs: Vec<Offset>,
}

impl Goal {
    pub fn of(level: &Level) -> Self {
        match level.rules()[..] {
            [] => {}
            [rule] => return Self::Rule(rule),
            _ => return Self::SeveralRules,
        }
        let has_dots = level.dots().next().is_some();
        let has_final = level.shapes().map(|shape| shape.is_final).max();
        has_final.map_or(Self::Dots, |has_final| Self::Shapes {
            has_dots,
            has_final,
        })
    }
}

impl CloseBy {
    pub fn of(game: &GameState) -> Self {
        let touching = sightings(game).into_iter().filter(|each| each.steps == 1);
        Self {
            place: place(game),
            touching: touching.map(|each| (each.heading, each.thing)).collect(),
        }
    }
}

impl AllAround {
    pub fn of(game: &GameState) -> Self {
        let (place, nearest) = (place(game), nearest_untouched(game));
        Self {
            bearings: Bearings { place, nearest },
            sightings: sightings(game),
            remaining: game.remaining(),
        }
    }
}

impl Offset {
    pub fn between(level: &Level, from: Point, to: Point) -> Self {
        offset(level, to - from)
    }
}

impl Directions {
    /// `None` for a route with no points.
    pub fn along(level: &Level, from: Point, route: &[Point]) -> Option<Self> {
        let start = offset(level, *route.first()? - from);
        let legs = segments(route).map(|leg| offset(level, leg.to - leg.from));
        let legs = legs.filter(|leg| *leg != Offset::default()).collect();
        Some(Self { start, legs })
    }
}

fn stride(level: &Level) -> f64 {
    Stride::Full.length() * level.unit()
}

fn offset(level: &Level, by: Point) -> Offset {
    let [right, down] = [by.x, by.y].map(|distance| (distance / stride(level)).round() as i64);
    Offset { right, down }
}

fn key_number(level: &Level, name: Option<&str>) -> Option<usize> {
    let place = level.key_names().iter().position(|&it| Some(it) == name)?;
    Some(place + 1)
}

fn dot_name(level: &Level, element: usize) -> DotName {
    let dot = &level.elements[element];
    DotName {
        order: dot.order(),
        key: key_number(level, dot.key()),
    }
}

fn shape_name(game: &GameState, element: usize) -> ShapeName {
    let level = game.level();
    let up_to_it = level.elements[..=element].iter();
    let shapes = up_to_it.filter(|each| matches!(each.kind, Kind::Shape { .. }));
    ShapeName {
        number: shapes.count(),
        is_final: level.elements[element].is_final(),
        visits_left: (level.elements[element].is_twice()).then(|| 2 - game.judge().visits(element)),
    }
}

fn place(game: &GameState) -> Place {
    let shapes = game.judge().shapes_at(game.tip());
    let name = |&shape: &usize| shape_name(game, shape);
    if game.judge().is_red(game.tip()) {
        Place::Red
    } else if shapes.is_empty() {
        Place::OpenGround
    } else {
        Place::In(shapes.iter().map(name).collect())
    }
}

fn sightings(game: &GameState) -> [Sighting; 4] {
    [
        look(game, Heading::Up, Point::new(0.0, -1.0)),
        look(game, Heading::Right, Point::new(1.0, 0.0)),
        look(game, Heading::Down, Point::new(0.0, 1.0)),
        look(game, Heading::Left, Point::new(-1.0, 0.0)),
    ]
}

fn look(game: &GameState, heading: Heading, way: Point) -> Sighting {
    let (level, tip) = (game.level(), game.tip());
    let far = tip + way * (level.width + level.height);
    let path = Segment::new(tip, level.board().clamp(far));
    let seen = game.judge().first_sight(path);
    let distance = seen.as_ref().map_or(path.length(), |seen| seen.1);
    let thing = match seen.map(|seen| seen.0) {
        None => Thing::Edge,
        Some(Sight::Red) => Thing::Red,
        Some(Sight::Dot(dot)) => Thing::Dot(dot_name(level, dot)),
        Some(Sight::EarlyDot(dot)) => Thing::EarlyDot(dot_name(level, dot)),
        Some(Sight::ClosedGate(gate)) => {
            key_number(level, level.elements[gate].gate()).map_or(Thing::Red, Thing::Gate)
        }
        Some(Sight::OneWay { is_with, .. }) => Thing::OneWay(is_with),
        Some(Sight::Shape(shape)) => Thing::Shape(shape_name(game, shape)),
        Some(Sight::SpentShape(shape)) => Thing::SpentShape(shape_name(game, shape)),
        Some(Sight::WayOut(shape)) => Thing::WayOut(shape_name(game, shape)),
    };
    Sighting {
        heading,
        thing,
        steps: ((distance / stride(level)).ceil() as usize).max(1),
    }
}

fn nearest_untouched(game: &GameState) -> Option<(Thing, Offset)> {
    let (level, tip) = (game.level(), game.tip());
    let mut places = Vec::new();
    for (index, element) in level.elements.iter().enumerate() {
        let is_due = element.order().is_none() || game.judge().next_number() == Some(index);
        match (&element.kind, game.judge().marks()[index]) {
            (Kind::Dot { .. }, Mark::Untouched) if is_due => {
                places.push((Thing::Dot(dot_name(level, index)), element.position));
            }
            (Kind::Shape { vertices, .. }, _) if game.judge().is_owed(index) => {
                let shape = Thing::Shape(shape_name(game, index));
                places.extend(edges(vertices).map(|edge| (shape, edge.nearest(tip))));
            }
            _ => {}
        }
    }
    let distance = |place: &(Thing, Point)| place.1.distance(tip);
    let nearest = (places.into_iter()).min_by(|a, b| distance(a).total_cmp(&distance(b)));
    nearest.map(|(thing, at)| (thing, offset(level, at - tip)))
}

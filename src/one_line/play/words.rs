//! The game in a player's words, for the status line and for screen readers.

use super::{GameState, Mark, Outcome, Sight, Stride, ViolationKind};
use crate::one_line::{
    Kind, Level, Point,
    geometry::{Segment, edges, segments},
};

const HEADINGS: [(&str, Point); 4] = [
    ("Up", Point::new(0.0, -1.0)),
    ("Right", Point::new(1.0, 0.0)),
    ("Down", Point::new(0.0, 1.0)),
    ("Left", Point::new(-1.0, 0.0)),
];

/// `1 dot`, `2 dots`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `2 dots and 1 shape`, or nothing if there are none of either.
fn dots_and_shapes((dots, shapes): (usize, usize)) -> String {
    match (dots, shapes) {
        (0, 0) => String::new(),
        (_, 0) => counted(dots, "dot"),
        (0, _) => counted(shapes, "shape"),
        _ => format!("{} and {}", counted(dots, "dot"), counted(shapes, "shape")),
    }
}

/// `2 dots and 1 shape left`.
pub fn left(remaining: (usize, usize)) -> String {
    match remaining {
        (0, 0) => "Nothing left".into(),
        _ => dots_and_shapes(remaining) + " left",
    }
}

/// How a level was won, with nothing that would spoil it.
pub fn tally(tries: usize, hints: usize) -> String {
    let hints = match hints {
        0 => "no hints".into(),
        _ => counted(hints, "hint"),
    };
    match tries {
        1 => format!("first try, {hints}"),
        _ => format!("{tries} tries, {hints}"),
    }
}

/// Why a line won or lost, given what it left untouched.
pub fn verdict(outcome: &Outcome, remaining: (usize, usize)) -> String {
    let broken = match outcome {
        Outcome::Won => return "Solved in one line.".into(),
        Outcome::Missed(_) => return format!("That line missed {}.", dots_and_shapes(remaining)),
        Outcome::Broke(violation) => violation.kind,
    };
    let sentence = match broken {
        ViolationKind::RedArea => "That line touched red.",
        ViolationKind::ShapeReentry => "That line went back into a shape.",
        ViolationKind::LeftFinal => "That line left the shape it must end in.",
        ViolationKind::OffBoard => "That line left the board.",
    };
    sentence.into()
}

/// Where the pen is, and whatever one more step would meet. It changes only when they do.
pub fn close_by(game: &GameState) -> String {
    let stride = stride(game.level());
    let mut text = whereabouts(game);
    for (name, heading) in HEADINGS {
        let (thing, distance) = look(game, heading);
        if distance <= stride {
            text += &format!(" {name}: {thing}.");
        }
    }
    text
}

/// Where the pen is, what lies each way, and where the nearest thing still to visit is.
pub fn all_around(game: &GameState) -> String {
    let level = game.level();
    let mut text = whereabouts(game);
    for (name, heading) in HEADINGS {
        let (thing, distance) = look(game, heading);
        let steps = ((distance / stride(level)).ceil() as usize).max(1);
        text += &format!(" {name}: {thing} in {}.", counted(steps, "step"));
    }
    match game.remaining() {
        (0, 0) => format!("{text} {}", next_goal(game)),
        remaining => format!("{text} {}. {}", left(remaining), next_goal(game)),
    }
}

/// The part of [`all_around`] that fits under the board.
#[cfg(feature = "app")]
pub(crate) fn at_a_glance(game: &GameState) -> String {
    format!("{} {}", whereabouts(game), next_goal(game))
}

fn next_goal(game: &GameState) -> String {
    let Some((element, at)) = nearest_untouched(game) else {
        return "Nothing is left: lift the pen to finish.".into();
    };
    let level = game.level();
    let way = offset(level, at - game.tip());
    format!("Nearest is {}, {way}.", name(level, element))
}

/// A route as steps of the keyboard's pen, which is at `from`.
pub fn directions(level: &Level, from: Point, route: &[Point]) -> String {
    let Some(&start) = route.first() else {
        return String::new();
    };
    let legs = segments(route).map(|leg| offset(level, leg.to - leg.from));
    let legs: Vec<String> = legs.filter(|leg| leg != HERE).collect();
    let start = offset(level, start - from);
    if legs.is_empty() {
        format!("It is {start}.")
    } else {
        format!("It begins {start}, and goes {}.", legs.join(", then "))
    }
}

const HERE: &str = "here";

fn stride(level: &Level) -> f64 {
    Stride::Full.length() * level.unit()
}

/// `3 right and 1 up`, in steps.
fn offset(level: &Level, step: Point) -> String {
    let parts = [(step.x, "right", "left"), (step.y, "down", "up")];
    let parts = parts.iter().filter_map(|&(distance, forward, back)| {
        let steps = (distance.abs() / stride(level)).round() as usize;
        let way = if distance > 0.0 { forward } else { back };
        (steps > 0).then(|| format!("{steps} {way}"))
    });
    let text = parts.collect::<Vec<_>>().join(" and ");
    if text.is_empty() { HERE.into() } else { text }
}

fn name(level: &Level, element: usize) -> String {
    let is_shape = |index: &usize| matches!(level.elements[*index].kind, Kind::Shape { .. });
    let number = (0..=element).filter(is_shape).count();
    match level.elements[element].kind {
        Kind::Shape { is_final: true, .. } => format!("final shape {number}"),
        Kind::Shape { .. } => format!("shape {number}"),
        _ => "a dot".into(),
    }
}

fn whereabouts(game: &GameState) -> String {
    let shapes = game.judge().shapes_at(game.tip());
    let names: Vec<String> = shapes.iter().map(|&at| name(game.level(), at)).collect();
    if game.judge().is_red(game.tip()) {
        "On red.".into()
    } else if names.is_empty() {
        "On open ground.".into()
    } else {
        format!("In {}.", names.join(" and "))
    }
}

/// The first thing that lies one way, and how far off it is.
fn look(game: &GameState, heading: Point) -> (String, f64) {
    let (level, tip) = (game.level(), game.tip());
    let far = tip + heading * (level.width + level.height);
    let path = Segment::new(tip, level.board().clamp(far));
    let Some((sight, distance)) = game.judge().first_sight(path) else {
        return ("the edge of the board".into(), path.length());
    };
    let thing = match sight {
        Sight::Red => "red".into(),
        Sight::Dot => "a dot".into(),
        Sight::Shape(shape) => name(level, shape),
        Sight::SpentShape(shape) => format!("spent {}", name(level, shape)),
        Sight::WayOut(shape) => format!("the way out of {}", name(level, shape)),
    };
    (thing, distance)
}

fn nearest_untouched(game: &GameState) -> Option<(usize, Point)> {
    let tip = game.tip();
    let mut places = Vec::new();
    for (index, element) in game.level().elements.iter().enumerate() {
        match (&element.kind, game.judge().marks()[index]) {
            (Kind::Dot { .. }, Mark::Untouched) => places.push((index, element.position)),
            (Kind::Shape { vertices, .. }, Mark::Untouched) => {
                places.extend(edges(vertices).map(|edge| (index, edge.nearest(tip))));
            }
            _ => {}
        }
    }
    let distance = |place: &(usize, Point)| place.1.distance(tip);
    places
        .into_iter()
        .min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

/// What a level asks for, to a player who may have met no other.
pub fn goal(level: &Level) -> &'static str {
    let has_dots = level.dots().next().is_some();
    match (has_dots, level.shapes().map(|shape| shape.is_final).max()) {
        (_, None) => "Touch every dot with one line.",
        (true, Some(false)) => "Touch every dot, and pass through each shape once.",
        (false, Some(false)) => "Pass through each shape once.",
        (true, Some(true)) => {
            "Touch every dot, visit each shape once, and end in the chequered one."
        }
        (false, Some(true)) => "Pass through each shape once. End in the chequered one.",
    }
}

//! What makes a board readable: tones, curves and the places of signs.

use triptych::one_line::{
    Point,
    campaign::{CHAPTERS, Chapter},
    drawing::{controls, has_curves, heart, panes},
    geometry::{Place, distance_to_outline, edges, locate},
};

use crate::{boards::*, screen::levels_of};

#[test]
fn no_bundled_shape_has_the_tone_of_a_neighbour_or_a_parent() {
    for level in Chapter::all().flat_map(levels_of) {
        let panes = panes(&level.elements, level.unit());
        assert_eq!(panes.len(), level.shapes().count());
        for ours in &panes {
            let alike = panes
                .iter()
                .filter(|it| it.tone == ours.tone && it != &ours);
            for theirs in alike.map(|it| level.elements[it.element].vertices()) {
                let touches = edges(level.elements[ours.element].vertices()).any(|side| {
                    let middle = side.at(0.5);
                    locate(theirs, middle) == Place::Inside
                        || distance_to_outline(theirs, middle) < 0.5
                });
                assert!(!touches, "level {}, element {}", level.id, ours.element);
            }
        }
    }
}

#[test]
fn a_shape_is_painted_after_the_one_that_it_lies_in() {
    let inner = shape(rectangle(100., 100., 150., 150.));
    let level = level([
        inner,
        shape(rectangle(0., 0., 200., 200.)),
        shape(rectangle(200., 0., 300., 90.)),
    ]);
    let order = panes(&level.elements, 1.0)
        .into_iter()
        .map(|it| (it.element, it.is_nested));
    assert_eq!(Vec::from_iter(order), [(1, false), (2, false), (0, true)]);
}

#[test]
fn rings_are_drawn_round_and_never_far_from_what_is_judged() {
    let rings = levels_of(&CHAPTERS[5]);
    assert!(
        rings
            .iter()
            .filter(|level| has_curves(&level.elements))
            .count()
            >= 9
    );
    assert!(
        !levels_of(&CHAPTERS[3])
            .iter()
            .any(|level| has_curves(&level.elements))
    );
    for element in rings.iter().flat_map(|level| &level.elements) {
        for (side, control) in edges(element.vertices()).zip(controls(element.vertices(), 1.0)) {
            assert!(side.distance_to(control) / 2.0 < 1.7);
        }
    }
}

#[test]
fn a_sign_stands_inside_a_bent_shape_and_clear_of_its_dot() {
    let bent = [
        (0., 0.),
        (200., 0.),
        (200., 60.),
        (60., 60.),
        (60., 200.),
        (0., 200.),
    ];
    let level = level([shape(points(&bent)), dot(35., 35.)]);
    let (at, room) = heart(&points(&bent), &level.elements, level.board());
    assert_eq!(locate(&points(&bent), at), Place::Inside);
    assert!(room > 20.0 && at.distance(Point::new(35., 35.)) > 30.0);
}

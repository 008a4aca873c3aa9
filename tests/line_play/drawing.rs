//! What makes a board readable: tones, curves and the places of signs.

use triptych::one_line::{
    Kind, Point,
    campaign::{CHAPTERS, Chapter},
    drawing::{fillet, heart, inset, panes},
    geometry::{Place, distance_to_outline, edges, locate, signed_area},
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
fn a_ring_is_one_curve_and_no_corner_strays_far_from_what_is_judged() {
    let turn = |step: u32| (f64::from(step) * 15.0).to_radians().sin_cos();
    let ring = points(&Vec::from_iter(
        (0..24).map(turn).map(|(y, x)| (100. * x, 100. * y)),
    ));
    let fillets = |polygon: &[Point]| {
        let corners = edges(polygon).zip(edges(polygon).cycle().skip(1));
        Vec::from_iter(corners.map(|(side, next)| fillet(side, next, 1.2)))
    };
    for pair in fillets(&ring).windows(2) {
        assert!(pair[0][2].distance(pair[1][0]) < 1e-9);
    }
    for element in levels_of(&CHAPTERS[5]).iter().flat_map(|it| &it.elements) {
        for [from, corner, to] in fillets(element.vertices()) {
            let middle = from.lerp(to, 0.5).lerp(corner, 0.5);
            assert!(distance_to_outline(element.vertices(), middle) <= 1.2);
        }
    }
}

#[test]
fn every_bundled_shape_has_a_tile_that_covers_most_of_it() {
    for level in Chapter::all().flat_map(levels_of) {
        for element in &level.elements {
            if let Kind::Shape { vertices, .. } = &element.kind {
                let tile = inset(vertices, 1.7).map_or(0.0, |tile| signed_area(&tile));
                let share = tile / signed_area(vertices);
                assert!((0.5..1.0).contains(&share), "level {}: {share}", level.id);
            }
        }
    }
}

#[test]
fn an_inset_drops_a_short_side_and_gives_up_on_a_shape_with_no_area() {
    let chipped = [(2., 0.), (90., 0.), (90., 90.), (0., 90.), (0., 2.)];
    assert_eq!(inset(&points(&chipped), 7.0).map(|it| it.len()), Some(4));
    assert_eq!(inset(&points(&[(0., 0.), (5., 5.), (9., 9.)]), 7.0), None);
    assert_eq!(inset(&[], 7.0), None);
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

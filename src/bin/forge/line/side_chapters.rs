//! The generated levels of the side chapters.
//!
//! The ids that are missing here, which open and close each chapter, were designed one by one.

use triptych::one_line::{
    LevelId,
    Rule::{self, Gate, OneWay, Order, Twice},
    generator::Style::{self, Courtyards, Doors, Glass, Honeycomb, Patchwork, Rings, Tiles},
};

/// A level's id, name, style and rules, about how many cells it has, the bits to aim for, and which
/// take to use. Raise that to get another level.
pub type Entry = (
    LevelId,
    &'static str,
    Style,
    &'static [Rule],
    usize,
    f64,
    u64,
);

#[rustfmt::skip]
pub const GENERATED: &[Entry] = &[
    (124, "After You", Tiles, &[Order], 8, 1.5, 3),
    (125, "Roll Call", Doors, &[Order], 6, 1.6, 2),
    (126, "Queue Here", Honeycomb, &[Order], 10, 2.7, 2),
    (127, "Paper Round", Courtyards, &[Order], 12, 3.3, 2),
    (128, "Page Turner", Glass, &[Order], 10, 3.6, 0),
    (129, "House Calls", Doors, &[Order], 9, 4.5, 2),
    (130, "Abacus", Tiles, &[Order], 15, 5.0, 1),
    (131, "Countdown", Rings, &[Order], 15, 5.6, 2),

    (136, "Latchkey", Doors, &[Gate], 6, 1.5, 1),
    (137, "Garden Gate", Tiles, &[Gate], 12, 2.4, 5),
    (138, "Beekeeper", Honeycomb, &[Gate], 12, 3.0, 2),
    (139, "Lost Property", Doors, &[Gate], 7, 3.2, 0),
    (140, "Portcullis", Courtyards, &[Gate], 15, 4.4, 2),
    (141, "Keyhole", Rings, &[Gate], 13, 4.7, 0),
    (142, "Skeleton Key", Glass, &[Gate], 14, 5.3, 6),
    (143, "The Jailer", Doors, &[Gate], 9, 5.0, 2),

    (148, "Millrace", Tiles, &[OneWay], 9, 1.6, 0),
    (149, "Lock Keeper", Doors, &[OneWay], 8, 2.5, 1),
    (150, "Rapids", Honeycomb, &[OneWay], 12, 3.0, 0),
    (151, "Backwater", Courtyards, &[OneWay], 15, 3.5, 2),
    (152, "Trade Winds", Rings, &[OneWay], 13, 4.4, 1),
    (153, "Ice Floes", Glass, &[OneWay], 14, 4.8, 0),
    (154, "Canals", Tiles, &[OneWay], 16, 5.3, 0),
    (155, "Rip Tide", Honeycomb, &[OneWay], 14, 5.7, 0),

    (160, "Second Helping", Honeycomb, &[Twice], 8, 2.5, 2),
    (161, "Encore", Tiles, &[Twice], 9, 3.2, 0),
    (162, "Town Square", Courtyards, &[Twice], 12, 3.6, 0),
    (163, "Double Take", Glass, &[Twice], 10, 4.5, 2),
    (164, "Ring Road", Rings, &[Twice], 11, 5.0, 3),
    (165, "Cloverleaf", Tiles, &[Twice], 12, 5.5, 1),
    (166, "Old Haunts", Patchwork, &[Twice], 20, 6.4, 2),
    (167, "Rush Hour", Honeycomb, &[Twice], 14, 7.0, 1),

    (171, "Pocket Watch", Doors, &[Order, Gate], 9, 4.6, 0),
    (172, "Pendulum", Tiles, &[Order, Gate], 15, 6.5, 5),
    (173, "Cogs", Honeycomb, &[Order, Gate], 16, 8.5, 2),
    (174, "Mainspring", Rings, &[Order, Gate], 17, 8.7, 0),
    (175, "Time Lock", Doors, &[Order, Gate], 12, 8.6, 0),
    (176, "Music Box", Glass, &[Order, Gate], 16, 9.0, 2),
    (177, "Bell Tower", Courtyards, &[Order, Gate], 20, 9.2, 1),
    (178, "Escapement", Tiles, &[Order, Gate], 20, 9.6, 2),
    (179, "Automaton", Glass, &[Order, Gate], 16, 10.0, 1),

    (183, "Paddle Wheel", Tiles, &[Twice, OneWay], 9, 4.5, 0),
    (184, "Rock Pools", Honeycomb, &[Twice, OneWay], 11, 6.5, 0),
    (185, "Plughole", Rings, &[Twice, OneWay], 13, 8.5, 0),
    (186, "Driftwood", Tiles, &[Twice, OneWay], 15, 8.7, 1),
    (187, "Sea Foam", Glass, &[Twice, OneWay], 13, 8.8, 1),
    (188, "Lagoon", Courtyards, &[Twice, OneWay], 16, 9.0, 0),
    (189, "Turning Tide", Tiles, &[Twice, OneWay], 16, 9.4, 0),
    (190, "Coral", Honeycomb, &[Twice, OneWay], 16, 9.8, 2),
    (191, "Charybdis", Glass, &[Twice, OneWay], 16, 10.4, 2),

    (195, "Mercury", Doors, &[Gate, OneWay], 9, 5.0, 0),
    (196, "Venus", Honeycomb, &[Order, Twice], 10, 7.0, 1),
    (197, "Earthrise", Tiles, &[Order, OneWay], 16, 8.5, 1),
    (198, "Mars", Glass, &[Gate, Twice], 13, 8.8, 0),
    (199, "Asteroids", Glass, &[Order, Gate, OneWay], 16, 9.2, 1),
    (200, "Jupiter", Rings, &[Order, Twice, OneWay], 14, 9.6, 2),
    (201, "Titan", Honeycomb, &[Gate, Twice, OneWay], 16, 10.0, 2),
    (202, "Uranus", Tiles, &[Order, Gate, Twice, OneWay], 16, 10.0, 1),
    (203, "Neptune", Honeycomb, &[Order, Gate, Twice, OneWay], 16, 11.2, 0),
];

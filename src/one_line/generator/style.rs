//! The families of level, each a recipe for the one generator.

use super::patterns::Pattern::{self, *};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Doors,
    Tiles,
    Honeycomb,
    Courtyards,
    Rings,
    Patchwork,
    Glass,
    Nests,
    Labyrinth,
}

/// Fields from `start_hint` to `dots` are chances.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    pub patterns: &'static [Pattern],
    /// The number of cells at 0 bits, and how many more each bit brings.
    pub cells: (f64, f64),
    /// How many cells a shape may be made of.
    pub shape_sizes: &'static [usize],
    /// The share of cells that are in no shape.
    pub ground: f64,
    pub doors: bool,
    pub start_hint: f64,
    pub final_shape: f64,
    pub rocks: f64,
    /// Of a dot in a room, where there are doors.
    pub dots: f64,
    /// The nouns that its levels are named with.
    pub places: &'static [&'static str],
}

const TILES: Recipe = Recipe {
    patterns: &[Squares, Plaid, Bricks, Diamonds],
    cells: (9.0, 2.4),
    shape_sizes: &[1],
    ground: 0.0,
    doors: false,
    start_hint: 1.0,
    final_shape: 0.0,
    rocks: 0.4,
    dots: 1.0,
    places: &["Mosaic", "Pavement", "Terrace", "Landing"],
};

impl Style {
    pub const ALL: [Self; 9] = [
        Self::Doors,
        Self::Tiles,
        Self::Honeycomb,
        Self::Courtyards,
        Self::Rings,
        Self::Patchwork,
        Self::Glass,
        Self::Nests,
        Self::Labyrinth,
    ];

    pub(super) fn recipe(self) -> Recipe {
        match self {
            Self::Doors => Recipe {
                patterns: &[Plaid, Bricks, Pebbles, Window, Hexagons, Rings],
                cells: (5.5, 1.6),
                ground: 1.0,
                doors: true,
                rocks: 0.2,
                places: &["Manor", "Lodge", "Gallery", "Inn"],
                ..TILES
            },
            Self::Tiles => TILES,
            Self::Honeycomb => Recipe {
                patterns: &[Hexagons],
                cells: (8.0, 2.4),
                final_shape: 1.0,
                places: &["Hive", "Comb", "Causeway", "Apiary"],
                ..TILES
            },
            Self::Courtyards => Recipe {
                patterns: &[Squares, Plaid, Hexagons, Bricks],
                cells: (11.0, 2.6),
                ground: 0.27,
                final_shape: 0.4,
                rocks: 0.15,
                places: &["Cloister", "Piazza", "Garden", "Court"],
                ..TILES
            },
            Self::Rings => Recipe {
                patterns: &[Rings],
                cells: (8.0, 2.6),
                final_shape: 0.5,
                rocks: 0.0,
                places: &["Orbit", "Wheel", "Dial", "Halo"],
                ..TILES
            },
            Self::Patchwork => Recipe {
                patterns: &[Squares],
                cells: (20.0, 4.0),
                shape_sizes: &[1, 2, 2, 3, 3, 4],
                final_shape: 0.5,
                rocks: 0.2,
                places: &["Quilt", "Fields", "Sampler", "Parquet"],
                ..TILES
            },
            Self::Glass => Recipe {
                patterns: &[Window, Window, Pebbles],
                cells: (8.0, 2.2),
                start_hint: 0.0,
                rocks: 0.0,
                places: &["Window", "Lantern", "Prism", "Skylight"],
                ..TILES
            },
            Self::Nests => Recipe {
                patterns: &[Squares, Plaid],
                cells: (9.0, 2.0),
                shape_sizes: &[2, 2, 3, 3, 4],
                doors: true,
                final_shape: 0.3,
                rocks: 0.0,
                dots: 0.4,
                places: &["Nest", "Casket", "Warren", "Locket"],
                ..TILES
            },
            Self::Labyrinth => Recipe {
                patterns: &[Squares, Hexagons, Pebbles, Window, Diamonds],
                cells: (12.0, 2.6),
                shape_sizes: &[1, 1, 1, 1, 2],
                ground: 0.1,
                start_hint: 0.6,
                final_shape: 0.6,
                places: &["Maze", "Tangle", "Thicket", "Knot"],
                ..TILES
            },
        }
    }
}

//! The ways to divide a board into about a given number of cells.

use rand::{RngExt as _, seq::IndexedRandom};

use super::tiling::{BOARD, HEIGHT, Tiling, WIDTH, nearer_part};
use crate::{
    common::random::Random,
    one_line::{
        Point,
        geometry::{Bounds, centroid},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Squares,
    /// A grid whose rows and columns differ in size.
    Plaid,
    Bricks,
    Hexagons,
    Diamonds,
    Rings,
    Pebbles,
    /// Pebbles, with the left half mirrored on the right.
    Window,
}

impl Pattern {
    pub fn tile(self, cells: usize, random: &mut Random) -> Tiling {
        Tiling::of(&match self {
            // There are too few small levels on even squares for them never to repeat.
            Self::Squares => grid(cells, i32::from(cells < 14), random),
            Self::Plaid => grid(cells, 2, random),
            Self::Bricks => bricks(cells, random),
            Self::Hexagons => voronoi(&hexagon_sites(cells, random)),
            Self::Diamonds => voronoi(&diamond_sites(cells, random)),
            Self::Rings => rings(cells, random),
            Self::Pebbles => pebbles(cells, false, random),
            Self::Window => pebbles(cells, true, random),
        })
    }
}

/// Of some numbers of columns and rows, the pair whose product is nearest to `cells`.
fn nearest(sizes: &[(u32, u32)], cells: usize) -> (u32, u32) {
    let miss = |&(columns, rows): &(u32, u32)| (columns * rows).abs_diff(cells as u32);
    sizes.iter().copied().min_by_key(miss).unwrap_or((3, 4))
}

/// Lines that divide `length` into `parts`, each moved by up to `wobble` steps of 5.
fn lines(length: f64, parts: u32, wobble: i32, random: &mut Random) -> Vec<f64> {
    let wobble = if length / f64::from(parts) < 70.0 {
        wobble / 2
    } else {
        wobble
    };
    let line = |part: u32| {
        let even = (length * f64::from(part) / f64::from(parts)).round();
        match part {
            _ if part == 0 || part == parts => even,
            _ => even + 5.0 * f64::from(random.random_range(-wobble..=wobble)),
        }
    };
    (0..=parts).map(line).collect()
}

fn row_of_boxes(across: &[f64], top: f64, bottom: f64) -> impl Iterator<Item = Vec<Point>> {
    across.windows(2).map(move |x| {
        let (min, max) = (Point::new(x[0], top), Point::new(x[1], bottom));
        Bounds { min, max }.corners().to_vec()
    })
}

fn grid(cells: usize, wobble: i32, random: &mut Random) -> Vec<Vec<Point>> {
    #[rustfmt::skip]
    const SIZES: [(u32, u32); 11] = [
        (2, 2), (2, 3), (3, 3), (3, 4), (3, 5), (4, 4), (4, 5), (4, 6), (5, 6), (5, 7), (6, 8),
    ];
    let (columns, rows) = nearest(&SIZES, cells);
    let across = lines(WIDTH, columns, wobble, random);
    let down = lines(HEIGHT, rows, wobble, random);
    let rows = down.windows(2).map(|y| row_of_boxes(&across, y[0], y[1]));
    rows.flatten().collect()
}

fn bricks(cells: usize, random: &mut Random) -> Vec<Vec<Point>> {
    let (columns, rows) = nearest(
        &[(2, 4), (2, 5), (3, 5), (3, 6), (3, 7), (3, 8)],
        cells * 6 / 7,
    );
    let whole = lines(WIDTH, columns, 0, random);
    let middles = whole.windows(2).map(|x| (x[0] + x[1]) / 2.0);
    let shifted: Vec<f64> = [0.0].into_iter().chain(middles).chain([WIDTH]).collect();
    let courses = [&whole, &shifted].into_iter().cycle();
    let courses = courses.skip(random.random_range(0..2));
    let down = lines(HEIGHT, rows, 1, random);
    let rows = down.windows(2).zip(courses);
    rows.flat_map(|(y, across)| row_of_boxes(across, y[0], y[1]))
        .collect()
}

fn voronoi(sites: &[Point]) -> Vec<Vec<Point>> {
    let cell = |&site: &Point| {
        let rivals = sites.iter().filter(|&&rival| rival != site);
        rivals.fold(BOARD.corners().to_vec(), |cell, &rival| {
            nearer_part(&cell, site, rival)
        })
    };
    sites.iter().map(cell).collect()
}

/// Rows of sites that are in turn set in from the ends and reaching them, `inset` from the sides.
fn staggered(size: Point, (per_row, rows): (u32, u32), inset: f64, phase: u32) -> Vec<Point> {
    let mut sites = Vec::new();
    for row in 0..rows {
        let y = size.y * (f64::from(row) + inset) / (f64::from(rows - 1) + 2.0 * inset);
        let halves = ((row + phase) % 2..=2 * per_row).step_by(2);
        sites.extend(
            halves.map(|half| Point::new(size.x * f64::from(half) / f64::from(2 * per_row), y)),
        );
    }
    sites
}

fn hexagon_sites(cells: usize, random: &mut Random) -> Vec<Point> {
    let phase = random.random_range(0..2);
    let inset = random.random_range(0.38..0.52);
    if random.random_bool(0.5) {
        let size = nearest(
            &[(2, 3), (2, 4), (3, 4), (3, 5), (4, 5), (4, 6), (4, 7)],
            cells,
        );
        return staggered(BOARD.max, size, inset, phase);
    }
    let size = nearest(&[(3, 3), (4, 3), (4, 4), (5, 4), (5, 5), (6, 5)], cells);
    let lying = staggered(Point::new(HEIGHT, WIDTH), size, inset, phase);
    lying
        .iter()
        .map(|site| Point::new(site.y, site.x))
        .collect()
}

fn diamond_sites(cells: usize, random: &mut Random) -> Vec<Point> {
    // Only a square lattice gives diamonds. Any other gives hexagons with two short sides.
    let (per_row, rows) = if cells < 19 { (2, 5) } else { (3, 7) };
    let span = WIDTH / f64::from(2 * per_row) * f64::from(rows - 1);
    let mut sites = staggered(
        Point::new(WIDTH, span),
        (per_row, rows),
        0.0,
        random.random_range(0..2),
    );
    let margin = (HEIGHT - span) / 2.0 + f64::from(random.random_range(-8..=8));
    sites.iter_mut().for_each(|site| site.y += margin);
    sites
}

fn pebbles(cells: usize, mirrored: bool, random: &mut Random) -> Vec<Vec<Point>> {
    let on_axis = if mirrored {
        random.random_range(1..=1 + cells / 8)
    } else {
        0
    };
    let count = if mirrored {
        (cells + on_axis).div_ceil(2)
    } else {
        cells
    };
    let reach = if mirrored { 0.4 * WIDTH } else { WIDTH };
    let mut sites: Vec<Point> = (0..count)
        .map(|_| {
            Point::new(
                reach * random.random::<f64>(),
                HEIGHT * random.random::<f64>(),
            )
        })
        .collect();
    let mut polygons = Vec::new();
    // Moving each site to the middle of its cell evens the cells out.
    for _ in 0..8 {
        sites[..on_axis]
            .iter_mut()
            .for_each(|site| site.x = WIDTH / 2.0);
        let twins = sites[on_axis..].iter().filter(|_| mirrored);
        let twins: Vec<Point> = twins
            .map(|site| Point::new(WIDTH - site.x, site.y))
            .collect();
        polygons = voronoi(&[sites, twins].concat());
        sites = polygons[..count]
            .iter()
            .map(|cell| centroid(cell))
            .collect();
    }
    polygons
}

const SPOKES: usize = 24;

/// Where a spoke meets the ellipse that fills the board.
fn on_ellipse(spoke: usize) -> Point {
    /// Of 0° to 90° by 15°, written out because `sin` differs between platforms.
    const SINES: [f64; 7] = [
        0.0,
        0.258_819,
        0.5,
        std::f64::consts::FRAC_1_SQRT_2,
        0.866_025,
        0.965_926,
        1.0,
    ];
    let sine = |spoke: usize| {
        let size = SINES[(spoke % 12).min(12 - spoke % 12)];
        if spoke % SPOKES < 12 { size } else { -size }
    };
    let offset = Point::new(sine(spoke + 6) * WIDTH, sine(spoke) * HEIGHT);
    BOARD.centre() + offset * 0.5
}

/// Where a spoke meets the edge of the board.
fn on_rim(spoke: usize) -> Point {
    let offset = on_ellipse(spoke) - BOARD.centre();
    let reach = (offset.x.abs() / WIDTH).max(offset.y.abs() / HEIGHT);
    BOARD.centre() + offset * (0.5 / reach)
}

fn rings(cells: usize, random: &mut Random) -> Vec<Vec<Point>> {
    // For each ring from the inside: where it begins, and how many sectors it may have.
    let bands: &[(f64, &[usize])] = match cells {
        ..15 => &[(0.3, &[3, 4]), (0.66, &[4, 6, 8])],
        15..19 => &[(0.34, &[4, 6]), (0.68, &[8, 12])],
        19..23 => &[(0.25, &[3, 4]), (0.5, &[6, 8]), (0.74, &[6, 8])],
        _ => &[(0.25, &[4]), (0.5, &[8, 12]), (0.74, &[8, 12])],
    };
    let widest = if random.random_bool(0.25) {
        on_rim
    } else {
        on_ellipse
    };
    let scale = random.random_range(1.0..1.05);
    let on_ring = |spoke, reach: f64| BOARD.centre().lerp(widest(spoke), reach * scale);
    let mut polygons = vec![(0..SPOKES).map(|at| on_ring(at, bands[0].0)).collect()];
    for (ring, &(inner, choices)) in bands.iter().enumerate() {
        let outside = |at| (bands.get(ring + 1)).map_or(on_rim(at), |next| on_ring(at, next.0));
        let span = SPOKES / choices.choose(random).unwrap_or(&4);
        let turn = span / 2 * random.random_range(0..2);
        for from in (turn..turn + SPOKES).step_by(span) {
            let back = (from..=from + span).rev().map(|at| on_ring(at, inner));
            polygons.push((from..=from + span).map(outside).chain(back).collect());
        }
    }
    polygons
}

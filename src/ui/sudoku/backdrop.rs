//! All that lies under a board's digits: colours, shading, lines and the selection's outline.
//!
//! Each is one path of one SVG, at 100 units a cell. So moving the selection changes three or four
//! elements, where classes would restyle forty cells and as many notes.

use web_sys::Element;

use super::{
    look::{CellLook, Spot, numeral},
    paint,
};
use crate::{
    app::sudoku::Picture,
    platform::dom,
    sudoku::{Cell, CellSet, Digit, PerCell},
};

/// The paths that come between the nine colours and the nine tints, from the bottom up.
#[derive(Clone, Copy)]
enum Layer {
    Peers = 9,
    Matches,
    Shaded,
    Picked,
    Lit,
    ThinLines,
    BoxLines,
    MatchingNotes,
    Selection,
    Pointed,
}

const CLASSES: [&str; 10] = [
    "peers",
    "matches",
    "shaded",
    "picked",
    "lit",
    "thin-lines",
    "box-lines",
    "matching-notes",
    "selection",
    "pointed",
];
const FIRST_TINT: usize = 9 + CLASSES.len();
const PATHS: usize = FIRST_TINT + 9;

/// A figure at a point of the board. Its path is written only if its layer has changed.
type Figure = (Spot, &'static str);

const SQUARE: &str = "h100v100h-100z";
const POINTER: &str = "a38 38 0 1 0 76 0a38 38 0 1 0-76 0";
/// The band of a cell that has this many colours, less one.
const BANDS: [&str; 9] = [
    SQUARE,
    "h50v100h-50z",
    "h34v100h-34z",
    "h25v100h-25z",
    "h20v100h-20z",
    "h17v100h-17z",
    "h15v100h-15z",
    "h13v100h-13z",
    "h12v100h-12z",
];
/// A round, a square and a pointed outline about a small digit, and the same for narrow places.
const RINGS: [[&str; 3]; 2] = [
    [
        "m-15 0a15 15 0 1 0 30 0a15 15 0 1 0-30 0z",
        "m-13-14h26v28h-26z",
        "m0-17l14 8v18l-14 8-14-8v-18z",
    ],
    [
        "m-10 0a10 14 0 1 0 20 0a10 14 0 1 0-20 0z",
        "m-9-13h18v26h-18z",
        "m0-17l10 8v18l-10 8-10-8v-18z",
    ],
];

pub struct Backdrop {
    paths: Vec<Element>,
    drawn: [Vec<Figure>; PATHS],
}

impl Backdrop {
    pub fn new(svg: &Element) -> Self {
        let path = |index: usize| {
            let path = dom::append_svg(svg, "path")?;
            let colour = |first: usize| Digit::new((index - first + 1) as u8).map(numeral);
            let class = match index {
                ..9 => ["colour paint-", colour(0)?].concat(),
                9..FIRST_TINT => CLASSES[index - 9].into(),
                _ => ["tint paint-", colour(FIRST_TINT)?].concat(),
            };
            dom::set(&path, "class", Some(&class));
            Some(path)
        };
        Self {
            paths: (0..PATHS).filter_map(path).collect(),
            drawn: Default::default(),
        }
    }

    pub fn draw(&mut self, picture: &Picture, looks: &PerCell<CellLook>) {
        let figures = figures(picture, looks);
        for (index, path) in self.paths.iter().enumerate() {
            if figures[index] == self.drawn[index] {
                continue;
            }
            let mut text = String::new();
            for ((x, y), figure) in &figures[index] {
                text.extend(["M", &x.to_string(), " ", &y.to_string(), figure]);
            }
            dom::set(path, "d", Some(&text));
            if let Some(colour) =
                Digit::new(index as u8 + 1).filter(|_| self.drawn[index].is_empty())
            {
                dom::set(path, "fill", Some(&paint::fill(colour)));
            }
        }
        self.drawn = figures;
    }
}

fn figures(picture: &Picture, looks: &PerCell<CellLook>) -> [Vec<Figure>; PATHS] {
    let mut all: [Vec<Figure>; PATHS] = Default::default();
    for at in (0..=900).step_by(100) {
        let layer = match at % 300 {
            0 => Layer::BoxLines,
            _ => Layer::ThinLines,
        };
        all[layer as usize].extend([((at, 0), "v900"), ((0, at), "h900")]);
    }
    let matching = picture.matching.filter(|_| picture.marks.is_none());
    let houses = picture.marks.iter().flat_map(|marks| &marks.houses);
    let shaded = houses.fold(CellSet::EMPTY, |cells, house| cells | house.cells());
    let rings = RINGS[usize::from(picture.centres_notes)];
    for cell in Cell::all() {
        let look = &looks[cell];
        let (x, y) = (cell.column() as i32 * 100, cell.row() as i32 * 100);
        let mut add =
            |path: usize, (dx, dy): Spot, figure| all[path].push(((x + dx, y + dy), figure));

        let bands = look.colours.len();
        for (band, colour) in look.colours.iter().enumerate() {
            add(
                colour.index(),
                ((100 * band / bands) as i32, 0),
                BANDS[bands - 1],
            );
        }
        let shade = match &picture.marks {
            Some(marks) if marks.cells.contains(cell) => Some(Layer::Picked),
            Some(_) => shaded.contains(cell).then_some(Layer::Shaded),
            // A wash would change the player's colours.
            None if bands > 0 || look.selected || look.lit => None,
            None if matching.is_some() && look.digit == matching => Some(Layer::Matches),
            None => picture.peers.contains(cell).then_some(Layer::Peers),
        };
        shade.inspect(|&layer| add(layer as usize, (0, 0), SQUARE));
        if picture.pointed == Some(cell) {
            add(Layer::Pointed as usize, (12, 50), POINTER);
        }
        if look.lit {
            add(Layer::Lit as usize, (4, 4), "h92v92h-92z");
        }

        let spot = |digit| look.spot(digit);
        if let Some(digit) = matching.filter(|&it| look.small_digits().contains(it)) {
            add(Layer::MatchingNotes as usize, spot(digit), rings[0]);
        }
        if !look.tints.is_empty() {
            for (digit, colour) in look.tints.iter() {
                add(
                    FIRST_TINT + colour.index(),
                    spot(digit),
                    rings[colour.index() % 3],
                );
            }
        }

        if look.selected {
            let (row, column) = (cell.row(), cell.column());
            for (row, column, start, edge) in [
                (row.wrapping_sub(1), column, (0, 0), "h100"),
                (row + 1, column, (0, 100), "h100"),
                (row, column.wrapping_sub(1), (0, 0), "v100"),
                (row, column + 1, (100, 0), "v100"),
            ] {
                if !Cell::at(row, column).is_some_and(|beside| looks[beside].selected) {
                    add(Layer::Selection as usize, start, edge);
                }
            }
        }
    }
    all
}

//! A level before it has geometry: what each cell is, and what stands on each border.

use rand::{RngExt as _, seq::IndexedRandom};

use super::{
    style::Recipe,
    tiling::{BOARD, Border, Tiling},
};
use crate::{
    common::random::Random,
    one_line::solver::{
        graph::{Demands, Face, Graph, State},
        groups,
        set::Set,
    },
};

/// The shortest border that leaves a thumb room between the walls at its ends.
const LEAST_OPENING: f64 = 32.0;
const LEAST_DOOR_BORDER: f64 = 58.0;
/// Cells with less room than this around their centres are too small to play in.
const LEAST_ROOM: f64 = 16.0;
/// The room that a dot needs to stand clear of walls.
const ROOM_FOR_DOT: f64 = 18.0;
/// The room that a cell needs for doors to stand clear of its dot and of each other.
const ROOM_FOR_DOORS: f64 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Rock,
    Ground,
    /// Part of the shape with this number.
    Shape(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    Open,
    Wall,
    /// A wall with a small shape set in a gap.
    Door,
    /// A door with no wall, which overlaps the shapes on both sides.
    Clasp,
    /// It leads from the first of the border's cells to the second, or else the other way.
    OneWay {
        is_forwards: bool,
    },
    /// The key with this number opens it.
    Gate(usize),
}

/// Where the rules are, apart from those on borders.
#[derive(Clone, Debug, Default)]
pub struct Placed {
    /// The cells with numbered dots, from the lowest.
    pub numbers: Vec<usize>,
    /// The cell of each key.
    pub keys: Vec<usize>,
    /// The shapes that want two visits.
    pub twice: Vec<usize>,
}

#[derive(Clone, Debug)]
pub struct Plan {
    pub tiling: Tiling,
    pub roles: Vec<Role>,
    /// One for each border.
    pub links: Vec<Link>,
    /// The cells with a dot at their centre.
    pub dots: Vec<usize>,
    pub shapes: usize,
    pub start: Option<usize>,
    pub final_shape: Option<usize>,
    pub placed: Placed,
    /// The cells of the route that was planted.
    pub route: Vec<usize>,
}

impl Plan {
    /// Lays a route through the cells, and puts a wall on every other border that can take one.
    pub fn plant(tiling: Tiling, recipe: &Recipe, random: &mut Random) -> Option<Self> {
        if recipe.doors && tiling.cells.iter().any(|cell| cell.room < ROOM_FOR_DOORS) {
            return None;
        }
        let playable = playable_cells(&tiling, recipe, random);
        let least_border = if recipe.doors {
            LEAST_DOOR_BORDER
        } else {
            LEAST_OPENING
        };
        let route = wander(&tiling, &playable, least_border, random)?;
        let (roles, shapes) = assign_roles(&tiling, &route, recipe, random);
        let has_start = random.random_bool(recipe.start_hint);
        if has_start && tiling.cells[route[0]].room < ROOM_FOR_DOT {
            return None;
        }
        let mut plan = Self {
            links: vec![Link::Wall; tiling.borders.len()],
            dots: Vec::new(),
            start: has_start.then_some(route[0]),
            final_shape: match roles[*route.last()?] {
                Role::Shape(last) if random.random_bool(recipe.final_shape) => Some(last),
                _ => None,
            },
            placed: Placed::default(),
            route: route.clone(),
            tiling,
            roles,
            shapes,
        };
        for (index, border) in plan.tiling.borders.iter().enumerate() {
            let joins = |step: &[usize]| step.iter().all(|cell| border.cells.contains(cell));
            let choices = plan.choices(border, recipe);
            plan.links[index] = match route.windows(2).any(joins) {
                true => *choices.iter().find(|&&link| link != Link::Wall)?,
                false if choices.contains(&Link::Wall) => Link::Wall,
                false => Link::Open,
            };
        }
        plan.dots = plan.place_dots(&route, recipe, random);
        Some(plan)
    }

    /// What may stand on a border: the planted route uses the first that is no wall.
    pub fn choices(&self, border: &Border, recipe: &Recipe) -> &'static [Link] {
        let fits_door = border.sides.len() == 1 && border.length >= LEAST_DOOR_BORDER;
        let doors = recipe.doors && fits_door;
        match border.cells.map(|cell| self.roles[cell]) {
            [Role::Rock, Role::Rock] => &[Link::Open],
            [Role::Rock, _] | [_, Role::Rock] => &[Link::Wall],
            [Role::Ground, Role::Ground] if doors => &[Link::Door, Link::Wall],
            [Role::Ground, Role::Ground] if recipe.doors => &[Link::Wall],
            [a, b] if a == b && doors => &[Link::Open, Link::Door, Link::Wall],
            [a, b] if a == b && border.length >= LEAST_OPENING => &[Link::Open],
            _ if border.length < LEAST_OPENING => &[Link::Wall],
            // A wall here would look like one inside a shape, and hide where the shape ends.
            _ if doors => &[Link::Open, Link::Clasp],
            _ => &[Link::Open, Link::Wall],
        }
    }

    /// Dots go where they ask for something: in each room, and on each patch of open ground.
    fn place_dots(&self, route: &[usize], recipe: &Recipe, random: &mut Random) -> Vec<usize> {
        let mut dots: Vec<usize> = Vec::from_iter(self.start);
        for &cell in route.iter().filter(|&&cell| self.start != Some(cell)) {
            let is_served =
                |&dot: &usize| self.roles[dot] == Role::Ground && self.tiling.touch(dot, cell);
            let wanted = match recipe.doors {
                true => random.random_bool(recipe.dots),
                false => self.roles[cell] == Role::Ground && !dots.iter().any(is_served),
            };
            if wanted && self.tiling.cells[cell].room >= ROOM_FOR_DOT {
                dots.push(cell);
            }
        }
        dots.sort();
        dots
    }

    /// The graph that the solver will find in the finished level, and where the bot starts on it.
    pub fn graph(&self) -> (Graph, Vec<State>) {
        let links = || self.tiling.borders.iter().map(|b| b.cells).zip(&self.links);
        let merges = |&([a, b], &link): &([usize; 2], &Link)| {
            link == Link::Open && self.roles[a] == self.roles[b]
        };
        let playable: Vec<usize> = (0..self.roles.len())
            .filter(|&at| self.roles[at] != Role::Rock)
            .collect();
        let place = |cell: usize| playable.partition_point(|&other| other < cell);
        let joins = links()
            .filter(merges)
            .filter(|([a, _], _)| self.roles[*a] != Role::Rock);
        let rooms = groups::groups(playable.len(), joins.map(|(cells, _)| cells.map(place)));
        let face_of = |cell: usize| rooms[place(cell)];

        let mut faces = vec![Face::default(); groups::count(&rooms)];
        for &cell in &playable {
            if let Role::Shape(shape) = self.roles[cell] {
                faces[face_of(cell)].shapes = Set::only(shape);
            }
        }
        let mut elements = self.shapes;
        for &cell in &self.dots {
            faces[face_of(cell)].dots |= Set::only(elements);
            elements += 1;
        }
        let (mut borders, mut one_ways) = (Vec::new(), Vec::new());
        let zone = |faces: &mut Vec<Face>, beside: usize, needs, dots| {
            let shapes = faces[beside].shapes;
            faces.push(Face {
                shapes,
                needs,
                dots,
                ..Face::default()
            });
            [beside, faces.len() - 1]
        };
        for (place, &cell) in self.placed.numbers.iter().enumerate() {
            let dot = Set::only(elements);
            match place {
                0 => faces[face_of(cell)].dots |= dot,
                _ => borders.push(zone(
                    &mut faces,
                    face_of(cell),
                    Set::only(elements - 1),
                    dot,
                )),
            }
            elements += 1;
        }
        // A gate needs its key itself, which is as good as needing to be open.
        let first_key = elements;
        for &cell in &self.placed.keys {
            faces[face_of(cell)].dots |= Set::only(elements);
            elements += 1;
        }
        for (cells, link) in links().filter(|link| *link.1 != Link::Wall && !merges(link)) {
            let [mut from, to] = cells.map(face_of);
            if let Link::OneWay { is_forwards } = *link {
                one_ways.push(if is_forwards { [from, to] } else { [to, from] });
                continue;
            }
            if let Link::Gate(key) = *link {
                let way_in = zone(&mut faces, from, Set::only(first_key + key), Set::EMPTY);
                borders.extend([way_in, [way_in[1], to]]);
                continue;
            }
            if *link == Link::Clasp {
                borders.push([from, to]);
            }
            if *link != Link::Open {
                // A door has a face for each shape that it overlaps.
                let mut halves = vec![faces[from].shapes, faces[to].shapes];
                halves.dedup();
                for shapes in halves {
                    borders.push([from, faces.len()]);
                    from = faces.len();
                    faces.push(Face {
                        shapes: shapes | Set::only(elements),
                        ..Face::default()
                    });
                }
                elements += 1;
            }
            borders.push([from, to]);
        }
        let demands = Demands {
            goal: (0..elements).collect(),
            finals: self.final_shape.into_iter().collect(),
            twice: self.placed.twice.iter().copied().collect(),
        };
        let graph = Graph::with_rules(faces, &borders, &one_ways, demands);
        let starts = match self.start {
            Some(cell) => vec![graph.start(face_of(cell))],
            None => graph.starts(),
        };
        (graph, starts)
    }
}

/// Leaves out the cells that are too small, and a few more, in opposite pairs, for a silhouette.
fn playable_cells(tiling: &Tiling, recipe: &Recipe, random: &mut Random) -> Vec<bool> {
    let cells = &tiling.cells;
    let mut playable: Vec<bool> = cells.iter().map(|cell| cell.room >= LEAST_ROOM).collect();
    if cells.len() >= 12 && playable.iter().all(|&is| is) && random.random_bool(recipe.rocks) {
        let rock = random.random_range(0..cells.len());
        let opposite = BOARD.max - cells[rock].centre;
        for (cell, playable) in cells.iter().zip(&mut playable) {
            *playable &= cell.centre.distance(opposite) > cell.room;
        }
        playable[rock] = false;
    }
    playable
}

/// A random path through all the playable cells, or all but one.
///
/// When the path's end is stuck, it joins a neighbour further back and the loop so made is
/// reversed, which gives the path a new end.
fn wander(
    tiling: &Tiling,
    playable: &[bool],
    least_border: f64,
    random: &mut Random,
) -> Option<Vec<usize>> {
    let mut neighbours = vec![Vec::new(); playable.len()];
    for border in tiling.borders.iter().filter(|b| b.length >= least_border) {
        let [a, b] = border.cells;
        if playable[a] && playable[b] {
            neighbours[a].push(b);
            neighbours[b].push(a);
        }
    }
    let cells: Vec<usize> = (0..playable.len()).filter(|&at| playable[at]).collect();
    let mut route = vec![*cells.choose(random)?];
    for _ in 0..40 * cells.len() {
        if random.random_bool(0.2) {
            route.reverse();
        }
        let next = *neighbours[*route.last()?].choose(random)?;
        match route.iter().position(|&cell| cell == next) {
            Some(earlier) => route[earlier + 1..].reverse(),
            None => route.push(next),
        }
    }
    (route.len() + 1 >= cells.len()).then_some(route)
}

/// Makes some cells open ground, and cuts the rest of the route into shapes. Returns their number.
fn assign_roles(
    tiling: &Tiling,
    route: &[usize],
    recipe: &Recipe,
    random: &mut Random,
) -> (Vec<Role>, usize) {
    let mut roles = vec![Role::Rock; tiling.cells.len()];
    let wanted = (recipe.ground * route.len() as f64).round() as usize;
    let mut ground: Vec<usize> = Vec::new();
    while ground.len() < wanted {
        let beside_last =
            |&cell: &usize| ground.last().is_some_and(|&last| tiling.touch(last, cell));
        let free: Vec<usize> = route
            .iter()
            .copied()
            .filter(|c| !ground.contains(c))
            .collect();
        let beside: Vec<usize> = free.iter().copied().filter(beside_last).collect();
        let grows = !beside.is_empty() && random.random_bool(0.55);
        ground.extend(if grows { beside } else { free }.choose(random));
    }
    let (mut shapes, mut left_in_shape) = (0, 0);
    for &cell in route {
        if ground.contains(&cell) {
            (roles[cell], left_in_shape) = (Role::Ground, 0);
            continue;
        }
        if left_in_shape == 0 {
            left_in_shape = *recipe.shape_sizes.choose(random).unwrap_or(&1);
            shapes += 1;
        }
        roles[cell] = Role::Shape(shapes - 1);
        left_in_shape -= 1;
    }
    (roles, shapes)
}

//! Puts the rules on a plan, and moves them about.

use rand::{
    RngExt as _,
    seq::{IndexedMutRandom, IndexedRandom},
};

use super::{
    plan::{Link, Plan, Role},
    style::Recipe,
};
use crate::{common::random::Random, one_line::Rule};

/// The room that a cell needs for a number or a key to be read, clear of a gate or an arrow.
const ROOM_FOR_SYMBOL: f64 = 23.0;
/// The shortest border on which a gate or an arrow can be read.
const LEAST_BORDER: f64 = 38.0;

/// Where on one plan the rules can go.
pub struct Sites {
    /// For each border, what may stand on it apart from the rules.
    choices: Vec<&'static [Link]>,
    /// The borders that may be open or walled.
    free: Vec<usize>,
    /// Those of them that are straight and long enough for a gate or a one-way.
    straight: Vec<usize>,
    /// The cells that can take a number or a key, along the planted route.
    cells: Vec<usize>,
    /// The shapes that can want two visits.
    shapes: Vec<usize>,
}

impl Sites {
    pub fn of(plan: &Plan, recipe: &Recipe) -> Self {
        let (borders, cells) = (&plan.tiling.borders, &plan.tiling.cells);
        let choices: Vec<_> = borders.iter().map(|it| plan.choices(it, recipe)).collect();
        let free: Vec<usize> = (0..borders.len())
            .filter(|&at| choices[at].len() > 1)
            .collect();
        let is_straight =
            |&at: &usize| borders[at].sides.len() == 1 && borders[at].length >= LEAST_BORDER;
        // Where there are doors every room has a dot, and a symbol takes its place.
        let is_taken = |cell| match recipe.doors {
            true => plan.start == Some(cell),
            false => plan.dots.contains(&cell),
        };
        let is_roomy = |&cell: &usize| cells[cell].room >= ROOM_FOR_SYMBOL && !is_taken(cell);
        let can_be_twice = |&shape: &usize| {
            let mut own = (0..cells.len()).filter(|&cell| plan.roles[cell] == Role::Shape(shape));
            plan.final_shape != Some(shape) && own.all(|cell| is_roomy(&cell))
        };
        Self {
            straight: free.iter().copied().filter(is_straight).collect(),
            cells: plan.route.iter().copied().filter(is_roomy).collect(),
            shapes: (0..plan.shapes).filter(can_be_twice).collect(),
            choices,
            free,
        }
    }

    /// Puts `count` of a rule on the planted route. All but a twice shape leave that route a win.
    pub fn plant(
        &self,
        plan: &mut Plan,
        rule: Rule,
        count: usize,
        random: &mut Random,
    ) -> Option<()> {
        let along = |plan: &Plan, cell: usize| plan.route.iter().position(|&it| it == cell);
        for key in 0..count {
            match rule {
                Rule::Order => {
                    let cell = self.bare_cell(plan, |_| true, random)?;
                    let place = (plan.placed.numbers)
                        .partition_point(|&it| along(plan, it) < along(plan, cell));
                    plan.placed.numbers.insert(place, cell);
                }
                Rule::Twice => {
                    let shape = self.bare_shape(plan, random)?;
                    plan.placed.twice.push(shape);
                }
                Rule::Gate | Rule::OneWay => {
                    let is_passage = |link| matches!(link, Link::Open | Link::Door);
                    let border = self.border(plan, is_passage, random)?;
                    let [first, second] =
                        plan.tiling.borders[border].cells.map(|it| along(plan, it));
                    plan.links[border] = Link::OneWay {
                        is_forwards: first < second,
                    };
                    if rule == Rule::Gate {
                        let cell = self.bare_cell(
                            plan,
                            |cell| along(plan, cell) <= first.min(second),
                            random,
                        )?;
                        plan.links[border] = Link::Gate(key);
                        plan.placed.keys.push(cell);
                    }
                }
            }
        }
        Some(())
    }

    /// Opens a wall, most often one around a twice shape, which needs more ways in than the route had.
    pub fn open_a_wall(&self, plan: &mut Plan, random: &mut Random) -> Option<()> {
        let is_twice = |&cell: &usize| matches!(plan.roles[cell], Role::Shape(it) if plan.placed.twice.contains(&it));
        let walls: Vec<usize> = (self.free.iter().copied())
            .filter(|&at| plan.links[at] == Link::Wall)
            .collect();
        let near: Vec<usize> = (walls.iter().copied())
            .filter(|&at| plan.tiling.borders[at].cells.iter().any(is_twice))
            .collect();
        let wall = *near.choose(random).or(walls.choose(random))?;
        plan.links[wall] = self.passage(wall);
        Some(())
    }

    /// What a free border is when it is not walled: open, or a door.
    fn passage(&self, border: usize) -> Link {
        self.choices[border][0]
    }

    /// Makes one small change to the walls or to one of `rules`. `None` if it found none to make.
    pub fn vary(&self, plan: &mut Plan, rules: &[Rule], random: &mut Random) -> Option<()> {
        if random.random_bool(0.55) {
            let border = *self.free.choose(random)?;
            let others: Vec<Link> = (self.choices[border].iter().copied())
                .filter(|&link| link != plan.links[border])
                .collect();
            if !matches!(plan.links[border], Link::Gate(_)) {
                plan.links[border] = *others.choose(random)?;
            }
            return Some(());
        }
        let is_plain = |link| matches!(link, Link::Open | Link::Door | Link::Wall);
        match rules.choose(random)? {
            Rule::Order => {
                let count = plan.placed.numbers.len();
                plan.placed
                    .numbers
                    .remove(random.random_range(0..count as u32) as usize);
                let cell = self.bare_cell(plan, |_| true, random)?;
                plan.placed
                    .numbers
                    .insert(random.random_range(0..count as u32) as usize, cell);
            }
            Rule::Gate if random.random_bool(0.5) => {
                let cell = self.bare_cell(plan, |_| true, random)?;
                plan.placed.keys.choose_mut(random).map(|key| *key = cell)?;
            }
            Rule::Gate => {
                let gate = self.border(plan, |link| matches!(link, Link::Gate(_)), random)?;
                let other = self.border(plan, is_plain, random)?;
                plan.links[other] = std::mem::replace(&mut plan.links[gate], self.passage(gate));
            }
            Rule::Twice => {
                let shape = self.bare_shape(plan, random)?;
                plan.placed
                    .twice
                    .choose_mut(random)
                    .map(|twice| *twice = shape)?;
            }
            Rule::OneWay => {
                let border = self.border(plan, |link| !matches!(link, Link::Gate(_)), random)?;
                plan.links[border] = Link::OneWay {
                    is_forwards: random.random(),
                };
            }
        }
        Some(())
    }

    fn border(
        &self,
        plan: &Plan,
        fits: impl Fn(Link) -> bool,
        random: &mut Random,
    ) -> Option<usize> {
        pick(&self.straight, |border| fits(plan.links[border]), random)
    }

    /// Each cell shows one symbol at most.
    fn bare_cell(
        &self,
        plan: &Plan,
        fits: impl Fn(usize) -> bool,
        random: &mut Random,
    ) -> Option<usize> {
        let is_bare = |cell| {
            let is_twice =
                matches!(plan.roles[cell], Role::Shape(it) if plan.placed.twice.contains(&it));
            !is_twice && !plan.placed.numbers.contains(&cell) && !plan.placed.keys.contains(&cell)
        };
        pick(&self.cells, |cell| is_bare(cell) && fits(cell), random)
    }

    fn bare_shape(&self, plan: &Plan, random: &mut Random) -> Option<usize> {
        let is_bare = |shape| {
            let mut dots = plan.placed.numbers.iter().chain(&plan.placed.keys);
            // Between two that touch, the line would only go to and fro.
            let is_beside = |&other: &usize| {
                let pair = [Role::Shape(shape), Role::Shape(other)];
                let mut borders = plan
                    .tiling
                    .borders
                    .iter()
                    .map(|it| it.cells.map(|cell| plan.roles[cell]));
                other == shape || borders.any(|roles| pair.iter().all(|role| roles.contains(role)))
            };
            !plan.placed.twice.iter().any(is_beside)
                && dots.all(|&cell| plan.roles[cell] != Role::Shape(shape))
        };
        pick(&self.shapes, is_bare, random)
    }
}

fn pick(among: &[usize], fits: impl Fn(usize) -> bool, random: &mut Random) -> Option<usize> {
    let fitting: Vec<usize> = among.iter().copied().filter(|&it| fits(it)).collect();
    fitting.choose(random).copied()
}

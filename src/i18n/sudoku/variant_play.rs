//! What is said while a variant is chosen, opened and played.

use crate::{
    app::sudoku::variant_opening::Failure,
    i18n::{Words, list},
    sudoku::{
        Cell, House, Level,
        rules::{Constraint, Diagonal, Relation},
        variant::{Decoration, Figure, Judge, Kind, Variant, daily::first_day},
    },
};

/// No kind is classic.
pub fn kind_name(kind: Option<Kind>) -> String {
    kind.map_or_else(|| t!(sudoku_kind_classic), |it| it.words())
}

pub fn kind_rule(kind: Option<Kind>) -> String {
    match kind {
        Some(Kind::Killer) => t!(sudoku_kind_rule_killer),
        Some(Kind::X) => t!(sudoku_kind_rule_x),
        Some(Kind::Jigsaw) => t!(sudoku_rule_regions),
        Some(Kind::Other) | None => t!(sudoku_rule_classic),
    }
}

pub fn level_meaning(kind: Kind, level: Level) -> String {
    match kind {
        Kind::Killer => t!(sudoku_killer_level_meaning, level = level.get()),
        _ => t!(sudoku_variant_level_meaning, level = level.get()),
    }
}

/// No kind is classic.
pub fn level_name(kind: Option<Kind>, level: Level) -> String {
    kind.map_or_else(|| level.words(), |it| level_title(it, level))
}

/// Such as "Killer · Level 3".
pub fn level_title(kind: Kind, level: Level) -> String {
    t!(
        sudoku_variant_level,
        kind = kind.words(),
        level = level.get()
    )
}

/// A puzzle without hints has no level.
pub fn kind_and_level(variant: &Variant, level: Level) -> String {
    match variant.judge {
        Judge::Rules => level_title(variant.kind(), level),
        _ => t!(sudoku_variant_unrated),
    }
}

/// The setter's title, if it has one.
pub fn title(variant: &Variant, level: Level) -> String {
    match variant.title.is_empty() {
        true => kind_and_level(variant, level),
        false => variant.title.clone(),
    }
}

/// A sentence for each kind of rule that it has.
pub fn rules(variant: &Variant) -> Vec<String> {
    let mut rules = vec![match variant.rules.regions() {
        Some(_) => t!(sudoku_rule_regions),
        None => t!(sudoku_rule_classic),
    }];
    for rule in variant.rules.constraints().iter().map(Constraint::words) {
        if !rules.contains(&rule) {
            rules.push(rule);
        }
    }
    rules
}

/// What a screen reader hears of the region, cages, lines and marks that `cell` is part of.
pub fn cell_facts(variant: &Variant, cell: Cell) -> Vec<String> {
    let region = Some(variant.rules.layout().box_of(cell));
    let region = region.filter(|it| matches!(it, House::Region(..)));
    let (constraints, drawn) = (variant.rules.constraints(), &variant.decorations);
    (region.iter().map(House::words))
        .chain(constraints.iter().filter_map(|it| part_in(it, cell)))
        .chain(drawn.iter().filter_map(|it| drawn_on(it, cell)))
        .collect()
}

fn names(cells: impl IntoIterator<Item = Cell>) -> String {
    list(cells.into_iter().map(|it| it.to_string()).collect())
}

#[rustfmt::skip]
fn part_in(constraint: &Constraint, cell: Cell) -> Option<String> {
    let place = |cells: &[Cell]| Some(cells.iter().position(|&it| it == cell)? + 1);
    let others = |cells: &[Cell]| names(cells.iter().copied().filter(|&it| it != cell));
    Some(match constraint {
        Constraint::Cage(cage) => {
            let (others, count) = (place(&cage.cells).map(|_| others(&cage.cells))?, cage.cells.len());
            match cage.sum {
                Some(sum) => t!(sudoku_cell_cage, sum = sum, count = count, others = others),
                None => t!(sudoku_cell_cage_no_sum, count = count, others = others),
            }
        }
        Constraint::Diagonal(it) if !House::Diagonal(*it).cells().contains(cell) => return None,
        Constraint::Diagonal(Diagonal::Falling) => t!(sudoku_cell_diagonal_falling),
        Constraint::Diagonal(Diagonal::Rising) => t!(sudoku_cell_diagonal_rising),
        Constraint::ExtraRegion(it) => place(&it.cells).map(|_| t!(sudoku_cell_extra_region, others = others(&it.cells)))?,
        Constraint::Thermometer(it) => {
            let place = place(&it.cells)?;
            t!(sudoku_cell_thermometer, place = place, count = it.cells.len(), cells = names(it.cells.iter().copied()))
        }
        Constraint::Arrow(it) => {
            let is_circle = it.circle.contains(&cell);
            let (circle, cells) = (it.circle.iter().copied(), it.summed().iter().copied());
            match is_circle {
                true => t!(sudoku_cell_arrow_circle, circle = names(circle), cells = names(cells)),
                false => place(it.summed()).map(|_| t!(sudoku_cell_arrow, circle = names(circle), cells = names(cells)))?,
            }
        }
        Constraint::Pair(pair) => {
            let other = place(&pair.cells).map(|_| others(&pair.cells))?;
            match pair.relation {
                Relation::Difference(by) => t!(sudoku_cell_white_dot, by = by, other = other),
                Relation::Ratio(by) => t!(sudoku_cell_black_dot, by = by, other = other),
                Relation::Sum(sum) => t!(sudoku_cell_xv, sum = sum, other = other),
            }
        }
        Constraint::Parity(it) if it.cell != cell => return None,
        Constraint::Parity(it) if it.odd => t!(sudoku_cell_odd),
        Constraint::Parity(_) => t!(sudoku_cell_even),
        Constraint::Negative(_) | Constraint::ChessMove(_) => return None,
    })
}

fn drawn_on(decoration: &Decoration, cell: Cell) -> Option<String> {
    let cells = || decoration.spots.iter().filter_map(|spot| spot.cell());
    cells().find(|&it| it == cell)?;
    let figure = match decoration.figure {
        Figure::Shade => return Some(t!(sudoku_cell_shaded)),
        Figure::Line => "line",
        Figure::Cage => "cage",
        Figure::Circle => "circle",
        Figure::Rectangle => "rectangle",
        Figure::Text => "text",
    };
    let drawn = t!(sudoku_cell_drawn, figure = figure, cells = names(cells()));
    Some(match decoration.label.as_str() {
        "" => drawn,
        label => t!(sudoku_cell_drawn_label, drawn = drawn, label = label),
    })
}

impl Words for Failure {
    fn words(&self) -> String {
        match self {
            Self::NotOutYet(day) => t!(sudoku_not_out_yet, day = day.to_string()),
            Self::BeforeTheFirst => t!(sudoku_killer_not_begun, day = first_day().to_string()),
            Self::NoLongerKept => t!(sudoku_replay_not_kept),
            Self::Refused(fault) => fault.words(),
            Self::Worker(failure) => failure.words(),
        }
    }
}

//! Writes a puzzle as f-puzzles JSON, on one line.

use serde_json::{Value, json};

use super::{decorations, values::name};
use crate::sudoku::{
    Cell,
    rules::{ChessMove, Constraint, Diagonal, Negative, Relation},
    variant::{Figure, Setting},
};

pub fn write(setting: &Setting) -> String {
    let variant = &setting.variant;
    let mut file = json!({ "size": 9, "grid": grid(setting) });
    for (field, text) in [
        ("title", &variant.title),
        ("author", &variant.setter),
        ("ruleset", &variant.prose),
    ] {
        if !text.is_empty() {
            file[field] = text.as_str().into();
        }
    }
    let rules = variant.rules.constraints().iter().map(entry);
    for (field, entry) in rules.chain(variant.decorations.iter().filter_map(decorations::write)) {
        match (&mut file[field], entry) {
            (slot, switch @ Value::Bool(_)) => *slot = switch,
            (Value::Array(list), entry) if entry.is_string() && list.contains(&entry) => {}
            (Value::Array(list), entry) => list.push(entry),
            (slot, entry) => *slot = json!([entry]),
        }
    }
    if let Some(solution) = setting.solution {
        file["solution"] = solution.digits().map(|(_, digit)| digit.get()).collect();
    }
    file.to_string()
}

fn grid(setting: &Setting) -> Value {
    let mut grid = json!(vec![vec![json!({}); 9]; 9]);
    for cell in Cell::all() {
        let fields = &mut grid[cell.row()][cell.column()];
        if let Some(digit) = setting.clues[cell] {
            *fields = json!({ "value": digit.get(), "given": true });
        }
        if let Some(regions) = setting.variant.rules.regions() {
            fields["region"] = regions.0[cell].into();
        }
    }
    for shade in setting
        .variant
        .decorations
        .iter()
        .filter(|it| it.figure == Figure::Shade)
    {
        if let (Some(cell), Some(fill)) = (shade.spots.first().and_then(|it| it.cell()), shade.fill)
        {
            grid[cell.row()][cell.column()]["c"] = fill.to_string().into();
        }
    }
    grid
}

/// The constraint's field, and its entry there or `true`.
fn entry(constraint: &Constraint) -> (&'static str, Value) {
    let names = |cells: &[Cell]| cells.iter().copied().map(name).collect::<Value>();
    match constraint {
        Constraint::Cage(cage) => {
            let mut entry = json!({ "cells": names(&cage.cells) });
            if let Some(sum) = cage.sum {
                entry["value"] = sum.to_string().into();
            }
            ("killercage", entry)
        }
        Constraint::Diagonal(Diagonal::Rising) => ("diagonal+", true.into()),
        Constraint::Diagonal(Diagonal::Falling) => ("diagonal-", true.into()),
        Constraint::ChessMove(ChessMove::Knight) => ("antiknight", true.into()),
        Constraint::ChessMove(ChessMove::King) => ("antiking", true.into()),
        Constraint::ExtraRegion(it) => ("extraregion", json!({ "cells": names(&it.cells) })),
        Constraint::Thermometer(it) => ("thermometer", json!({ "lines": [names(&it.cells)] })),
        Constraint::Arrow(it) => (
            "arrow",
            json!({ "cells": names(&it.circle), "lines": [names(&it.line)] }),
        ),
        Constraint::Parity(it) => (
            if it.odd { "odd" } else { "even" },
            json!({ "cell": name(it.cell) }),
        ),
        Constraint::Pair(pair) => {
            let (field, value) = match pair.relation {
                Relation::Difference(by) => ("difference", (by != 1).then(|| by.to_string())),
                Relation::Ratio(by) => ("ratio", (by != 2).then(|| by.to_string())),
                Relation::Sum(sum) => ("xv", Some(if sum == 5 { "V" } else { "X" }.to_owned())),
            };
            let mut entry = json!({ "cells": names(&pair.cells) });
            if let Some(value) = value {
                entry["value"] = value.into();
            }
            (field, entry)
        }
        Constraint::Negative(Negative(relation)) => match relation {
            Relation::Difference(1) => ("nonconsecutive", true.into()),
            Relation::Difference(_) => ("negative", "difference".into()),
            Relation::Ratio(_) => ("negative", "ratio".into()),
            Relation::Sum(_) => ("negative", "xv".into()),
        },
    }
}

//! Reads f-puzzles JSON. Whatever might be a rule and is not one of ours is refused by name.

use serde_json::{Map, Value};

use super::{
    decorations,
    values::{Item, clipped, is_blank, items, quoted, switch, text, whole},
};
use crate::sudoku::{
    Cell, Digit, Grid, PerCell, Rules,
    rules::{
        Arrow, BadRules, Cage, ChessMove, Constraint, Diagonal, ExtraRegion, MOST_CONSTRAINTS,
        Negative, Pair, Parity, Regions, Relation, Thermometer,
    },
    variant::{Figure, LONGEST_TEXT, MOST_DECORATIONS, Setting, Variant, VariantFault},
};

const LONGEST_NAME: usize = 200;
const LONGEST_PROSE: usize = 10_000;
const MOST_NAMED: usize = 12;

/// Settings of the editor and notes about the puzzle. Names are compared in lower case.
#[rustfmt::skip]
const NOT_RULES: [&str; 20] = [
    "size", "grid", "solution", "title", "author", "ruleset", "rules", "highlightconflicts",
    "disabledlogic", "truecandidatesoptions", "successmessage", "msgcorrect", "id", "source", "url",
    "date", "difficulty", "rating", "level", "version",
];
/// What a cell can hold that is no rule: its digit, its colour, and a player's marks.
#[rustfmt::skip]
const PLAIN_IN_A_CELL: [&str; 10] = [
    "value", "given", "region", "c", "carray", "highlight", "highlightarray", "candidates",
    "centerpencilmarks", "cornerpencilmarks",
];
/// What an entry of one of our constraints can hold without meaning something else.
#[rustfmt::skip]
const PLAIN_IN_AN_ENTRY: [&str; 9] =
    ["cell", "cells", "lines", "value", "outlinec", "fontc", "basec", "width", "isnewconstraint"];

pub fn read(json: &str) -> Result<Setting, VariantFault> {
    if json.len() > LONGEST_TEXT {
        return Err(VariantFault::TooLong);
    }
    let broken = |error: serde_json::Error| VariantFault::BrokenJson(error.line(), error.column());
    let file = lower_cased(serde_json::from_str(json).map_err(broken)?);
    let cells = cells_of(&file)?;
    let mut reader = Reader::default();
    let clues = reader.read_cells(&cells);
    for (field, value) in file.as_object().into_iter().flatten() {
        reader.read_field(field, value);
    }
    reader.read_negatives(&file);
    // An unknown rule is the better answer, and may be why something else looks wrong.
    if !reader.unknown.is_empty() {
        return Err(VariantFault::UnknownRules(reader.unknown));
    }
    reader.fault.map_or(Ok(()), Err)?;
    if reader.decorations.len() > MOST_DECORATIONS {
        return Err(VariantFault::TooManyDecorations);
    }
    let rules =
        Rules::new(Some(regions(&cells)?), reader.constraints).map_err(|bad| match bad {
            BadRules::TooMany => VariantFault::TooManyConstraints,
            BadRules::Regions | BadRules::Constraint(_) => VariantFault::BadRegions,
        })?;
    let stated = |names: &[&str], length| {
        let texts = names
            .iter()
            .flat_map(|&name| [text(&file[name]), text(&reader.notes[name])]);
        clipped(
            &texts
                .into_iter()
                .find(|it| !it.is_empty())
                .unwrap_or_default(),
            length,
        )
    };
    Ok(Setting {
        clues,
        solution: solution(&file["solution"]).or_else(|| solution(&reader.notes["solution"])),
        variant: Variant {
            title: stated(&["title"], LONGEST_NAME),
            setter: stated(&["author"], LONGEST_NAME),
            prose: stated(&["ruleset", "rules"], LONGEST_PROSE),
            decorations: reader.decorations,
            ..rules.into()
        },
    })
}

fn lower_cased(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(lower_cased).collect(),
        Value::Object(fields) => {
            let mut lower = Map::new();
            for (name, value) in fields {
                // A name that is there twice keeps its spelling, and so is refused, not lost.
                let name = Some(name.trim().to_lowercase())
                    .filter(|it| !lower.contains_key(it))
                    .unwrap_or(name + "'");
                lower.insert(name, lower_cased(value));
            }
            lower.into()
        }
        other => other,
    }
}

fn cells_of(file: &Value) -> Result<PerCell<&Value>, VariantFault> {
    let rows = items(&file["grid"]);
    let size = text(&file["size"])
        .parse::<f64>()
        .map_or(rows.len() as u64, |it| it as u64);
    if size != 9 && size != 0 {
        return Err(VariantFault::Size(size));
    }
    let is_row = |row: &Value| {
        items(row).len() == 9 && items(row).iter().all(|it| it.is_object() || it.is_null())
    };
    match rows.len() == 9 && rows.iter().all(is_row) {
        true => Ok(PerCell::from_fn(|cell| &rows[cell.row()][cell.column()])),
        false => Err(VariantFault::BadGrid),
    }
}

/// A cell that names no region is in its box's. One whose region is null is in none.
fn regions(cells: &PerCell<&Value>) -> Result<Regions, VariantFault> {
    let mut regions = Regions::boxes();
    // Some writers put null for whatever a cell lacks.
    let are_all_null = Cell::all().all(|cell| cells[cell].get("region") == Some(&Value::Null));
    for cell in Cell::all().filter(|_| !are_all_null) {
        if let Some(region) = cells[cell].get("region") {
            regions.0[cell] = whole(region).ok_or(VariantFault::BadRegions)?;
        }
    }
    Ok(regions.in_reading_order())
}

/// 81 digits: in a list, in nine lists or in a text. Editors fill an unknown one with blanks.
fn solution(value: &Value) -> Option<Grid> {
    let symbols = items(value)
        .iter()
        .flat_map(items)
        .map(|it| whole(it).map_or_else(|| text(it), |it| it.to_string()));
    let grid: Grid = symbols.collect::<String>().parse().ok()?;
    (grid.filled().len() == 81).then_some(grid)
}

fn is_fog(label: &str) -> bool {
    ["fow", "foglight"].contains(&label.to_lowercase().as_str())
}

/// Whether a cage stands for fog or holds a note, and so is no Killer cage.
fn is_for_sudokupad(cage: &Value) -> bool {
    let label = text(&cage["value"]);
    is_fog(&label) || (is_blank(&cage["cells"]) && label.contains(':'))
}

#[derive(Default)]
struct Reader {
    constraints: Vec<Constraint>,
    decorations: Vec<crate::sudoku::variant::Decoration>,
    /// What SudokuPad keeps in cages without cells, such as `title: …`.
    notes: Value,
    unknown: Vec<String>,
    fault: Option<VariantFault>,
}

impl Reader {
    fn refuse(&mut self, name: &str) {
        let name = quoted(name);
        if self.unknown.len() < MOST_NAMED && !self.unknown.contains(&name) {
            self.unknown.push(name);
        }
    }

    fn read_cells(&mut self, cells: &PerCell<&Value>) -> Grid {
        Grid::from_fn(|cell| {
            let value = cells[cell];
            let item = Item {
                field: "grid",
                index: cell.index(),
                value,
            };
            for (name, held) in value.as_object().into_iter().flatten() {
                match (name.as_str(), text(held).to_lowercase().as_str()) {
                    _ if is_blank(held) || PLAIN_IN_A_CELL.contains(&name.as_str()) => {}
                    ("parity", parity @ ("odd" | "even")) => {
                        let odd = parity == "odd";
                        self.constraints.push(Parity { cell, odd }.into());
                    }
                    _ => self.refuse(name),
                }
            }
            self.decorations.extend(decorations::shade(cell, value));
            // A digit that is not given is a player's, or the setter's own solving.
            let is_clue = switch(&value["given"]) != Some(false) && !is_blank(&value["value"]);
            let digit = whole(&value["value"])
                .and_then(Digit::new)
                .filter(|_| is_clue);
            if is_clue && digit.is_none() {
                self.fault.get_or_insert(item.fault(&value["value"]));
            }
            digit
        })
    }

    fn read_field(&mut self, field: &str, value: &Value) {
        let whole_grid: Constraint = match field {
            _ if is_blank(value) || NOT_RULES.contains(&field) => return,
            "negative" | "nonconsecutive" => return,
            "diagonal+" => Diagonal::Rising.into(),
            "diagonal-" => Diagonal::Falling.into(),
            "antiknight" => ChessMove::Knight.into(),
            "antiking" => ChessMove::King.into(),
            _ => return self.read_list(field, value),
        };
        if self.is_on(field, value) {
            self.constraints.push(whole_grid);
        }
    }

    fn is_on(&mut self, field: &str, value: &Value) -> bool {
        switch(value).unwrap_or_else(|| {
            self.fault.get_or_insert(
                Item {
                    field,
                    index: 0,
                    value,
                }
                .fault(value),
            );
            false
        })
    }

    fn read_list(&mut self, field: &str, list: &Value) {
        for item in Item::all(field, list) {
            let read = match decorations::figure(field) {
                None if field == "killercage" && is_for_sudokupad(item.value) => {
                    self.decorate(Figure::Cage, item)
                }
                Some(figure) => self.decorate(figure, item),
                None => self.constrain(item),
            };
            self.fault = self.fault.take().or(read.err());
            if self.constraints.len() > MOST_CONSTRAINTS
                || self.decorations.len() > MOST_DECORATIONS
            {
                return;
            }
        }
    }

    fn decorate(&mut self, figure: Figure, item: Item) -> Result<(), VariantFault> {
        let label = text(&item.value["value"]);
        if figure == Figure::Cage && is_fog(&label) {
            self.refuse("fogofwar");
        } else if let (Figure::Cage, true, Some((name, note))) = (
            figure,
            is_blank(&item.value["cells"]),
            label.split_once(':'),
        ) {
            self.notes[name.trim().to_lowercase()] = note.into();
        } else {
            self.decorations.extend(decorations::read(figure, item)?);
        }
        Ok(())
    }

    fn constrain(&mut self, item: Item) -> Result<(), VariantFault> {
        let Some(constraints) = constraints(item)? else {
            self.refuse(item.field);
            return Ok(());
        };
        for (name, held) in item.value.as_object().into_iter().flatten() {
            if !PLAIN_IN_AN_ENTRY.contains(&name.as_str()) && !held.is_null() {
                self.refuse(&format!("{}.{name}", item.field));
            }
        }
        if !item.value.is_object() || !constraints.iter().all(|it| it.rule().makes_sense()) {
            return Err(item.fault(item.value));
        }
        // A cage's label that is not a number, such as "?", is for the prose to explain.
        if let [Constraint::Cage(Cage { sum: None, .. })] = constraints[..]
            && !is_blank(&item.value["value"])
        {
            self.decorations
                .extend(decorations::read(Figure::Cage, item)?);
        }
        self.constraints.extend(constraints);
        Ok(())
    }

    /// Where the puzzle has black dots, "all are given" is about the ratios that they show.
    fn read_negatives(&mut self, file: &Value) {
        let mut relations = Vec::new();
        if self.is_on("nonconsecutive", &file["nonconsecutive"]) {
            relations.push(Relation::Difference(1));
        }
        for name in items(&file["negative"]).iter().map(text) {
            let usual = match name.to_lowercase().as_str() {
                "xv" => {
                    relations.extend([Relation::Sum(5), Relation::Sum(10)]);
                    continue;
                }
                "ratio" => Relation::Ratio(2),
                "difference" => Relation::Difference(1),
                _ => {
                    self.refuse(&format!("negative.{name}"));
                    continue;
                }
            };
            let before = relations.len();
            relations.extend(self.constraints.iter().filter_map(|it| match it {
                Constraint::Pair(pair) if pair.relation.is_like(usual) => Some(pair.relation),
                _ => None,
            }));
            relations.extend((relations.len() == before).then_some(usual));
            relations.sort();
            relations.dedup();
        }
        relations.sort();
        relations.dedup();
        self.constraints.extend(
            relations
                .into_iter()
                .map(|it| Constraint::from(Negative(it))),
        );
    }
}

/// What one entry of a list states, or `None` if the list is of a rule that we do not know.
fn constraints(item: Item) -> Result<Option<Vec<Constraint>>, VariantFault> {
    let (entry, value) = (item.value, &item.value["value"]);
    let cells = || item.cells(&entry["cells"]);
    let lines = || match items(&entry["lines"]) {
        [] => Err(item.fault(entry)),
        lines => lines
            .iter()
            .map(|line| item.cells(line))
            .collect::<Result<Vec<_>, _>>(),
    };
    let number = |usual| match is_blank(value) && !value.is_number() {
        true => Ok(usual),
        false => whole(value).ok_or_else(|| item.fault(value)),
    };
    let pair = |relation| {
        let cells = cells()?
            .try_into()
            .map_err(|_| item.fault(&entry["cells"]))?;
        Ok(vec![Pair { cells, relation }.into()])
    };
    Ok(Some(match item.field {
        "killercage" => {
            let is_sum = super::values::number(value).is_some_and(|it| it != 0.0);
            let sum = is_sum.then(|| number(0)).transpose()?;
            vec![
                Cage {
                    cells: cells()?,
                    sum,
                }
                .into(),
            ]
        }
        "extraregion" => vec![ExtraRegion { cells: cells()? }.into()],
        "thermometer" => (lines()?.into_iter())
            .map(|cells| Thermometer { cells }.into())
            .collect(),
        "arrow" => {
            let mut circle = cells()?;
            circle.sort();
            let lines = lines()?.into_iter().filter(|line| line.len() > 1);
            let arrow = |line| {
                Arrow {
                    circle: circle.clone(),
                    line,
                }
                .into()
            };
            Some(lines.map(arrow).collect::<Vec<_>>())
                .filter(|it| !it.is_empty())
                .ok_or_else(|| item.fault(entry))?
        }
        "difference" => pair(Relation::Difference(number(1)?))?,
        "ratio" => pair(Relation::Ratio(number(2)?))?,
        "xv" => pair(Relation::Sum(match text(value).to_uppercase().as_str() {
            "X" => 10,
            "V" => 5,
            _ => return Err(item.fault(value)),
        }))?,
        "odd" | "even" => match (item.cells(&entry["cell"])?, cells()?) {
            (one, several) if one.is_empty() && several.is_empty() => return Err(item.fault(entry)),
            (one, several) => {
                let odd = item.field == "odd";
                (one.into_iter().chain(several))
                    .map(|cell| Parity { cell, odd }.into())
                    .collect()
            }
        },
        _ => return Ok(None),
    }))
}

//! Reads and writes what f-puzzles calls cosmetics.

use serde_json::{Value, json};

use super::values::{Item, clipped, is_blank, items, name, number, text};
use crate::sudoku::{
    Cell,
    variant::{Decoration, Figure, Paint, VariantFault},
};

const FIELDS: [(&str, Figure); 5] = [
    ("line", Figure::Line),
    ("cage", Figure::Cage),
    ("circle", Figure::Circle),
    ("rectangle", Figure::Rectangle),
    ("text", Figure::Text),
];
const LONGEST_LABEL: usize = 60;
const MOST_SPOTS: usize = 242;
/// For a colour that is a number in the palette of some editor.
const GREY: Paint = Paint([0xa8, 0xa8, 0xa8, 0xff]);

pub fn figure(field: &str) -> Option<Figure> {
    FIELDS.iter().find(|it| it.0 == field).map(|it| it.1)
}

pub fn shade(cell: Cell, value: &Value) -> Option<Decoration> {
    let colour = Some(&value["c"])
        .filter(|it| !is_blank(it))
        .or(items(&value["carray"]).first())?;
    Some(Decoration {
        figure: Figure::Shade,
        spots: vec![cell.into()],
        label: String::new(),
        fill: Some(paint(colour).unwrap_or(GREY)),
        outline: None,
        ink: None,
        size: [100; 2],
        angle: 0,
    })
}

pub fn read(figure: Figure, item: Item) -> Result<Vec<Decoration>, VariantFault> {
    let entry = item.value;
    let hundredths = |name: &str, usual: f64| {
        (number(&entry[name]).unwrap_or(usual).clamp(0.0, 11.0) * 100.0).round() as u16
    };
    let lists = match figure {
        Figure::Line => items(&entry["lines"]),
        _ => std::slice::from_ref(&entry["cells"]),
    };
    let decoration = |names: &Value| {
        Ok(Decoration {
            figure,
            spots: Some(item.spots(names)?)
                .filter(|it| it.len() <= MOST_SPOTS)
                .ok_or_else(|| item.fault(names))?,
            label: clipped(&text(&entry["value"]), LONGEST_LABEL),
            fill: paint(&entry["basec"]),
            outline: paint(&entry["outlinec"]),
            ink: paint(&entry["fontc"]),
            size: match figure {
                Figure::Text => [hundredths("size", 0.5); 2],
                Figure::Line => [hundredths("width", 0.25); 2],
                _ => [hundredths("width", 0.5), hundredths("height", 0.5)],
            },
            angle: (number(&entry["angle"]).unwrap_or(0.0) % 360.0) as i16,
        })
    };
    lists
        .iter()
        .filter(|names| !is_blank(names))
        .map(decoration)
        .collect()
}

/// `#RGB`, `#RGBA`, `#RRGGBB` or `#RRGGBBAA`.
fn paint(value: &Value) -> Option<Paint> {
    let hex = value.as_str()?.trim().strip_prefix('#')?;
    let digits: Vec<u8> = hex
        .chars()
        .map(|it| Some(it.to_digit(16)? as u8))
        .collect::<Option<_>>()?;
    let mut channels: Vec<u8> = match digits.len() {
        3 | 4 => digits.iter().map(|digit| digit * 17).collect(),
        6 | 8 => digits
            .chunks(2)
            .map(|pair| pair[0] * 16 + pair[1])
            .collect(),
        _ => return None,
    };
    channels.resize(4, u8::MAX);
    Some(Paint(channels.try_into().ok()?))
}

/// Its field and its entry there. A shade has none, since it belongs to its cell.
pub fn write(decoration: &Decoration) -> Option<(&'static str, Value)> {
    let (field, _) = FIELDS.iter().find(|it| it.1 == decoration.figure)?;
    let spots: Vec<String> = decoration.spots.iter().copied().map(name).collect();
    let [width, height] = decoration.size.map(|it| f64::from(it) / 100.0);
    let mut entry = match decoration.figure {
        Figure::Line => json!({ "lines": [spots], "width": width }),
        Figure::Text => json!({ "cells": spots, "size": width }),
        Figure::Cage => json!({ "cells": spots }),
        _ => json!({ "cells": spots, "width": width, "height": height }),
    };
    let paints = [
        ("baseC", decoration.fill),
        ("outlineC", decoration.outline),
        ("fontC", decoration.ink),
    ];
    for (name, paint) in paints {
        if let Some(paint) = paint {
            entry[name] = paint.to_string().into();
        }
    }
    if !decoration.label.is_empty() {
        entry["value"] = decoration.label.as_str().into();
    }
    if decoration.angle != 0 {
        entry["angle"] = decoration.angle.into();
    }
    Some((field, entry))
}

//! The values of f-puzzles JSON, in the forms that its many writers give them.

use serde_json::Value;

use crate::sudoku::{
    Cell,
    variant::{Spot, VariantFault},
};

const LONGEST_QUOTE: usize = 40;

pub fn clipped(text: &str, length: usize) -> String {
    text.trim().chars().take(length).collect()
}

pub fn quoted(text: &str) -> String {
    clipped(text, LONGEST_QUOTE).replace(char::is_control, " ")
}

/// Whether it says nothing: absent, false or empty.
pub fn is_blank(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::Bool(is_on) => !is_on,
        Value::Number(number) => number.as_f64() == Some(0.0),
        Value::String(text) => text.trim().is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(fields) => fields.is_empty(),
    }
}

/// `None` if it is neither on nor off.
pub fn switch(value: &Value) -> Option<bool> {
    match text(value).to_ascii_lowercase().as_str() {
        "true" | "1" => Some(true),
        "false" | "0" => Some(false),
        _ => is_blank(value).then_some(false),
    }
}

pub fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.trim().to_owned(),
        Value::Number(_) | Value::Bool(_) => value.to_string(),
        _ => String::new(),
    }
}

pub fn number(value: &Value) -> Option<f64> {
    text(value).parse().ok().filter(|it: &f64| it.is_finite())
}

pub fn whole(value: &Value) -> Option<u8> {
    let number = number(value).filter(|it| it.fract() == 0.0 && (0.0..256.0).contains(it))?;
    Some(number as u8)
}

/// A list, or one thing where a list of one was meant.
pub fn items(value: &Value) -> &[Value] {
    match value {
        Value::Array(items) => items,
        _ if is_blank(value) => &[],
        _ => std::slice::from_ref(value),
    }
}

/// One entry of a field's list, with its place there for when it is at fault.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub field: &'a str,
    pub index: usize,
    pub value: &'a Value,
}

impl<'a> Item<'a> {
    pub fn all(field: &'a str, list: &'a Value) -> impl Iterator<Item = Self> {
        let entries = items(list).iter().enumerate();
        entries.map(move |(index, value)| Self {
            field,
            index,
            value,
        })
    }

    pub fn fault(self, value: &Value) -> VariantFault {
        VariantFault::BadValue(
            self.field.to_owned(),
            self.index + 1,
            quoted(&value.to_string()),
        )
    }

    /// Reads names such as `R4C7`. Row and column 0 and 10 are the margin.
    pub fn spots(self, names: &Value) -> Result<Vec<Spot>, VariantFault> {
        let spot = |name: &Value| {
            let name = name.as_str()?.trim().to_ascii_uppercase();
            let (row, column) = name.strip_prefix('R')?.split_once('C')?;
            let number = |text: &str| text.parse().ok().filter(|it| *it <= 10);
            Some(Spot(number(row)?, number(column)?))
        };
        (items(names).iter())
            .map(|name| spot(name).ok_or_else(|| self.fault(name)))
            .collect()
    }

    pub fn cells(self, names: &Value) -> Result<Vec<Cell>, VariantFault> {
        let spots = self.spots(names)?.into_iter().zip(items(names));
        spots
            .map(|(spot, name)| spot.cell().ok_or_else(|| self.fault(name)))
            .collect()
    }
}

pub fn name(spot: impl Into<Spot>) -> String {
    let Spot(row, column) = spot.into();
    format!("R{row}C{column}")
}

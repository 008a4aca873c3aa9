//! Reads what can be read of a damaged value.

use std::mem;

use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_path_to_error::{Path, Segment, deserialize};

use super::document::{DecodeError, Decoded};

/// Each repair reads the whole value again, so after this many a list is repaired item by item.
const SINGLE_REPAIRS: usize = 20;
const MOST_REPAIRS: usize = 200;

/// Removes each part of `value` that is refused, until the rest can be read. A field with a default
/// falls back alone; one that is required takes its list item, or the document, with it.
pub fn salvage<T: DeserializeOwned>(mut value: Value) -> Result<Decoded<T>, DecodeError> {
    let mut repairs = Repairs {
        refused: |value| Some(deserialize::<_, T>(value).err()?.path().clone()),
        first_damage: None,
    };
    for count in 0..MOST_REPAIRS {
        match deserialize(&value) {
            Ok(value) => {
                let damage = repairs.first_damage;
                return Ok(Decoded { value, damage });
            }
            Err(error) if repairs.repair(&mut value, error.path(), count).is_some() => {}
            Err(_) => break,
        }
    }
    Err(DecodeError::Damaged(
        repairs.first_damage.unwrap_or_default(),
    ))
}

struct Repairs {
    /// The path of the first part that cannot be read.
    refused: fn(&Value) -> Option<Path>,
    first_damage: Option<String>,
}

impl Repairs {
    fn repair(&mut self, root: &mut Value, path: &Path, count: usize) -> Option<()> {
        let steps: Vec<&Segment> = path.iter().collect();
        match (steps.iter()).position(|step| matches!(step, Segment::Seq { .. })) {
            Some(depth) if count >= SINGLE_REPAIRS => {
                let to_list = &steps[..depth];
                let list = part_at(root, to_list)?.as_array_mut()?;
                let items = mem::take(list).into_iter();
                list.extend(items.filter_map(|item| self.repair_item(item, to_list)));
                Some(())
            }
            _ => self.remove(root, path),
        }
    }

    /// Tries the item in a document that holds nothing else.
    fn repair_item(&mut self, item: Value, to_list: &[&Segment]) -> Option<Value> {
        let wrap = |inner: Value, key: &&Segment| Value::from_iter([(key.to_string(), inner)]);
        let mut alone = to_list.iter().rfold(Value::Array(vec![item]), wrap);
        for _ in 0..MOST_REPAIRS {
            match (self.refused)(&alone).filter(|path| path.iter().len() > to_list.len()) {
                Some(path) => self.remove(&mut alone, &path)?,
                None => return part_at(&mut alone, to_list)?.as_array_mut()?.pop(),
            }
        }
        None
    }

    fn remove(&mut self, root: &mut Value, path: &Path) -> Option<()> {
        let steps: Vec<&Segment> = path.iter().collect();
        // Inside an enum, the path can go deeper than the JSON does.
        let mut depths = (1..=steps.len()).rev();
        let removed = depths.find_map(|depth| take(root, &steps[..depth]))?;
        let is_absent_field = removed.is_null() && matches!(steps.last()?, Segment::Map { .. });
        if !is_absent_field {
            // A key can be of any length.
            let named = || path.to_string().chars().take(60).collect();
            self.first_damage.get_or_insert_with(named);
        }
        Some(())
    }
}

fn part_at<'a>(root: &'a mut Value, path: &[&Segment]) -> Option<&'a mut Value> {
    path.iter().try_fold(root, |value, step| match step {
        Segment::Seq { index } => value.get_mut(index),
        Segment::Map { key } | Segment::Enum { variant: key } => value.get_mut(key),
        Segment::Unknown => None,
    })
}

fn take(root: &mut Value, path: &[&Segment]) -> Option<Value> {
    let (last, parents) = path.split_last()?;
    match (part_at(root, parents)?, last) {
        (Value::Object(fields), Segment::Map { key }) => fields.remove(key),
        (Value::Array(items), &&Segment::Seq { index }) if index < items.len() => {
            Some(items.remove(index))
        }
        _ => None,
    }
}

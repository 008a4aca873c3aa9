//! One puzzle in JSON. What the file states is kept as it stands, and held to the format's rules.

use serde_json::{Map, Value};

use crate::chess::{
    Difficulty, Puzzle, PuzzleDefinition, PuzzleError, PuzzleVariant,
    library::import::entry::{self, Draft},
};

pub fn draft(value: Value) -> Result<Draft, String> {
    let (definition, ungraded) = read(&value)?;
    Ok(Draft {
        ungraded,
        ..checked(definition)?
    })
}

/// The puzzle, not yet checked, and whether its difficulty is only a guess.
pub fn read(value: &Value) -> Result<(PuzzleDefinition, bool), String> {
    let object = Object::of(value).ok_or("it is not a JSON object")?;
    let solution = object.list("solution", entry::split_moves)?;
    let rating = object
        .text("rating")?
        .and_then(|text| entry::read_rating(&text));
    let difficulty = object.difficulty()?.or(rating.map(Difficulty::of_rating));
    let definition = PuzzleDefinition {
        id: object.text("id")?.unwrap_or_default(),
        title: object.text("title")?.unwrap_or_default(),
        fen: object.text("fen")?.unwrap_or_default(),
        variants: object.variants()?,
        difficulty: difficulty.unwrap_or(entry::guess_difficulty(solution.len())),
        tags: object.list("tags", entry::split_list)?,
        author: object.text("author")?.unwrap_or_default(),
        hint: object.text("hint")?,
        source_pgn: object.text("sourcePgn")?,
        last_move: object.text("lastMove")?,
        task: object.text("task")?,
        solution,
        rating,
    };
    Ok((definition, difficulty.is_none()))
}

/// Leaves out each variant that breaks a rule. Any other fault skips the puzzle.
fn checked(mut definition: PuzzleDefinition) -> Result<Draft, String> {
    let variants = std::mem::take(&mut definition.variants);
    if variants.len() > PuzzleDefinition::MAX_VARIANTS {
        return Err(PuzzleError::TooManyVariants.to_string());
    }
    // The importer makes up a missing id later.
    let trial = |variants: &[PuzzleVariant]| PuzzleDefinition {
        id: "trial".into(),
        title: definition.title.clone(),
        tags: definition.tags.clone(),
        fen: definition.fen.clone(),
        solution: definition.solution.clone(),
        variants: variants.to_vec(),
        ..PuzzleDefinition::default()
    };
    match Puzzle::try_from(trial(&[])) {
        Ok(_) => {}
        Err(PuzzleError::Move { .. }) => {
            let errors = Puzzle::line_errors(&trial(&variants));
            let errors: Vec<String> = errors.iter().take(10).map(ToString::to_string).collect();
            return Err(errors.join("; "));
        }
        Err(error) => return Err(error.to_string()),
    }
    let (mut kept, mut left_out) = (Vec::<PuzzleVariant>::new(), Vec::new());
    for variant in variants {
        let error = match kept.iter().any(|other| other.id == variant.id) {
            true => Some(PuzzleError::RepeatedVariantId(variant.id.clone())),
            false => Puzzle::try_from(trial(std::slice::from_ref(&variant))).err(),
        };
        match error {
            Some(error) => left_out.push(entry::clipped(&error.to_string(), 200)),
            None => kept.push(variant),
        }
    }
    definition.variants = kept;
    Ok(Draft {
        definition,
        left_out,
        ..Draft::default()
    })
}

/// A string, or a number as it is written.
pub fn text_of(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

struct Object<'a>(&'a Map<String, Value>);

impl<'a> Object<'a> {
    fn of(value: &'a Value) -> Option<Self> {
        value.as_object().map(Self)
    }

    fn get(&self, name: &str) -> Option<&'a Value> {
        self.0.get(name).filter(|value| !value.is_null())
    }

    fn text(&self, name: &str) -> Result<Option<String>, String> {
        let read = |value| text_of(value).ok_or_else(|| format!("its “{name}” is not text"));
        self.get(name).map(read).transpose()
    }

    /// A list of texts, or one text that `split` makes into a list.
    fn list<Words>(&self, name: &str, split: fn(&'a str) -> Words) -> Result<Vec<String>, String>
    where
        Words: Iterator<Item = &'a str>,
    {
        let list = match self.get(name) {
            None => Some(Vec::new()),
            Some(Value::String(text)) => Some(split(text).map(String::from).collect()),
            Some(Value::Array(items)) => items.iter().map(text_of).collect(),
            Some(_) => None,
        };
        list.ok_or_else(|| format!("its “{name}” is not a list of texts"))
    }

    fn difficulty(&self) -> Result<Option<Difficulty>, String> {
        let read = |name: String| {
            Difficulty::from_name(&name).ok_or_else(|| {
                let name = entry::clipped(&name, 24);
                format!("its difficulty, “{name}”, is not beginner, intermediate or advanced")
            })
        };
        let name = self.text("difficulty")?.filter(|name| !name.is_empty());
        name.map(read).transpose()
    }

    fn variants(&self) -> Result<Vec<PuzzleVariant>, String> {
        let malformed = || "its “variants” is not a list of objects".to_owned();
        let Some(variants) = self.get("variants") else {
            return Ok(Vec::new());
        };
        let read = |(index, value): (usize, &Value)| {
            let object = Object::of(value).ok_or_else(malformed)?;
            let default = entry::variant(index + 1, object.list("moves", entry::split_moves)?);
            Ok(PuzzleVariant {
                id: object.text("id")?.unwrap_or(default.id),
                label: object.text("label")?.unwrap_or(default.label),
                moves: default.moves,
            })
        };
        let variants = variants.as_array().ok_or_else(malformed)?;
        variants.iter().enumerate().map(read).collect()
    }
}

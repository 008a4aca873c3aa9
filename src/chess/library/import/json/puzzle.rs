//! One puzzle in JSON. What the file states is kept as it stands, and held to the format's rules.

use serde_json::{Map, Value};

use crate::chess::{
    Difficulty, Feedback, Puzzle, PuzzleDefinition, PuzzleError, PuzzleVariant, fen,
    library::{
        import::{
            defaults,
            entry::{self, Draft},
            moves,
        },
        report::{Fault, Language, Options, limits},
    },
    notation,
};

pub fn draft(value: &Value, options: &Options) -> Result<Draft, Fault> {
    let (mut definition, ungraded) = read(value)?;
    if let Some(language) = options.language.filter(|&it| it != Language::English) {
        put_in_english(&mut definition, language)?;
    }
    let draft = Draft {
        ungraded,
        ..checked(definition)?
    };
    if options.flip {
        draft.flipped()
    } else {
        Ok(draft)
    }
}

/// A variant that cannot be read stays as it is, and is left out when the puzzle is checked.
fn put_in_english(definition: &mut PuzzleDefinition, language: Language) -> Result<(), Fault> {
    let start = fen::parse(&definition.fen)?;
    let translate = |texts: &mut Vec<String>| {
        let (line, _) = moves::play_line(&start, texts.iter().map(String::as_str), language)?;
        *texts = notation::san_line(&start, &line);
        Ok(())
    };
    for variant in &mut definition.variants {
        let _ = translate(&mut variant.moves);
    }
    translate(&mut definition.solution)
}

/// The puzzle, not yet checked, and whether its difficulty is only a guess.
pub fn read(value: &Value) -> Result<(PuzzleDefinition, bool), Fault> {
    let object = Object::of(value).ok_or(Fault::NotAnObject)?;
    let solution = object.list("solution", moves::split)?;
    let rating = object
        .text("rating")?
        .and_then(|text| entry::read_rating(&text));
    let difficulty = object.difficulty()?.or(rating.map(Difficulty::of_rating));
    let definition = PuzzleDefinition {
        id: object.text("id")?.unwrap_or_default(),
        title: object.text("title")?.unwrap_or_default(),
        fen: object.text("fen")?.unwrap_or_default(),
        variants: object.variants()?,
        difficulty: difficulty.unwrap_or(defaults::difficulty(solution.len())),
        tags: object.list("tags", entry::split_list)?,
        author: object.text("author")?.unwrap_or_default(),
        hint: object.text("hint")?,
        source_pgn: object.text("sourcePgn")?,
        last_move: object.text("lastMove")?,
        task: object.text("task")?,
        feedback: object.feedback(),
        mistake: (object.get("mistake")).and_then(|it| serde_json::from_value(it.clone()).ok()),
        solution,
        rating,
    };
    Ok((definition, difficulty.is_none()))
}

/// Leaves out each variant that breaks a rule. Any other fault skips the puzzle.
fn checked(mut definition: PuzzleDefinition) -> Result<Draft, Fault> {
    let variants = std::mem::take(&mut definition.variants);
    if variants.len() > PuzzleDefinition::MAX_VARIANTS {
        return Err(PuzzleError::TooManyVariants.into());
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
            let mut errors = Puzzle::line_errors(&trial(&variants));
            errors.truncate(10);
            return Err(Fault::Rules(errors));
        }
        Err(error) => return Err(error.into()),
    }
    let (mut kept, mut left_out) = (Vec::<PuzzleVariant>::new(), Vec::new());
    for variant in variants {
        let error = match kept.iter().any(|other| other.id == variant.id) {
            true => Some(PuzzleError::RepeatedVariantId(variant.id.clone())),
            false => Puzzle::try_from(trial(std::slice::from_ref(&variant))).err(),
        };
        match error {
            Some(error) => left_out.push(error.into()),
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

    fn text(&self, name: &str) -> Result<Option<String>, Fault> {
        let read = |value| text_of(value).ok_or_else(|| Fault::NotText(name.into()));
        self.get(name).map(read).transpose()
    }

    /// A list of texts, or one text that `split` makes into a list.
    fn list<Words>(&self, name: &str, split: fn(&'a str) -> Words) -> Result<Vec<String>, Fault>
    where
        Words: Iterator<Item = &'a str>,
    {
        let list = match self.get(name) {
            None => Some(Vec::new()),
            Some(Value::String(text)) => Some(
                split(text)
                    .take(limits::ENTRY_PARTS)
                    .map(String::from)
                    .collect(),
            ),
            Some(Value::Array(items)) => items.iter().map(text_of).collect(),
            Some(_) => None,
        };
        list.ok_or_else(|| Fault::NotTexts(name.into()))
    }

    fn difficulty(&self) -> Result<Option<Difficulty>, Fault> {
        let read = |name: String| {
            Difficulty::from_name(&name)
                .ok_or_else(|| Fault::UnknownDifficulty(entry::clipped(&name, 24)))
        };
        let name = self.text("difficulty")?.filter(|name| !name.is_empty());
        name.map(read).transpose()
    }

    fn objects(&self, name: &str) -> Result<Vec<Self>, Fault> {
        let objects = match self.get(name) {
            None => Some(Vec::new()),
            Some(list) => list
                .as_array()
                .and_then(|list| list.iter().map(Self::of).collect()),
        };
        objects.ok_or_else(|| Fault::NotObjects(name.into()))
    }

    fn variants(&self) -> Result<Vec<PuzzleVariant>, Fault> {
        let read = |(index, object): (usize, Self)| {
            let default = defaults::variant(index + 1, object.list("moves", moves::split)?);
            Ok(PuzzleVariant {
                id: object.text("id")?.unwrap_or(default.id),
                label: object.text("label")?.unwrap_or(default.label),
                moves: default.moves,
            })
        };
        self.objects("variants")?
            .into_iter()
            .enumerate()
            .map(read)
            .collect()
    }

    /// Other programs use the name for other things, which are dropped as any unknown field is.
    fn feedback(&self) -> Vec<Feedback> {
        let read = |object: Self| {
            Some(Feedback {
                moves: object.list("moves", moves::split).ok()?,
                text: object.text("text").ok()??,
            })
        };
        let objects = self.objects("feedback").unwrap_or_default();
        objects.into_iter().filter_map(read).collect()
    }
}

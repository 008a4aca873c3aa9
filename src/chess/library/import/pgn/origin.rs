//! The collection that a file's games come from: a Lichess study, or one of our own exports.

use super::{game::Game, tokens::Tokens};
use crate::chess::{
    PuzzleCollection,
    library::{identity, import::text::Text},
};

const STUDY_ADDRESS: &str = "lichess.org/study/";
/// Lichess's own limit.
const MOST_CHAPTERS: usize = 64;

#[derive(Default)]
pub struct Origin {
    pub collection: PuzzleCollection,
    /// Files that were joined are no edition of any one of them.
    is_mixed: bool,
}

impl Origin {
    /// `study` is the name of the study that the game is a chapter of.
    pub fn note(&mut self, game: &Game, study: Option<&str>) {
        let collection = &mut self.collection;
        let of_study = study_id(game)
            .map(String::from)
            .or(study.map(identity::digest));
        let stated = game.tag("collectionid").map(String::from);
        if let Some(id) = stated.or(of_study.map(|id| format!("lichess-study-{id}"))) {
            self.is_mixed |= !collection.id.is_empty() && collection.id != id;
            collection.id = if self.is_mixed { String::new() } else { id };
        }
        if collection.title.is_empty() {
            let title = game.tag("collectiontitle").or(study);
            collection.title = title.unwrap_or_default().into();
        }
        if let Some(quoted) = game.tag("collectiondescription") {
            collection.description = serde_json::from_str(quoted).unwrap_or(quoted.into());
        }
    }
}

pub fn study_id(game: &Game) -> Option<&str> {
    let mut addresses = ["chapterurl", "site"]
        .into_iter()
        .filter_map(|name| game.tag(name));
    let (_, path) = addresses.find_map(|address| address.split_once(STUDY_ADDRESS))?;
    let id = path.split(|c: char| !c.is_ascii_alphanumeric()).next();
    id.filter(|id| !id.is_empty())
}

/// Older studies have their name only in each `Event`, as “Study: Chapter”, and either part may
/// hold a colon. The name is what all of the chapters in `sample` start with.
pub fn shared_study_name(sample: &str) -> Option<String> {
    sample.contains(STUDY_ADDRESS).then_some(())?;
    let mut tokens = Tokens::new(Text::of(sample));
    let games = std::iter::from_fn(|| Game::read(&mut tokens).ok()?).take(MOST_CHAPTERS);
    let chapter = |game: Game| Some((study_id(&game)?.to_owned(), game.tag("event")?.to_owned()));
    let mut chapters: Vec<(String, String)> = games.filter_map(chapter).collect();
    let (study, first) = chapters.first()?.clone();
    chapters.retain(|(id, event)| *id == study && *event != first);
    chapters.first()?;
    let is_shared = |&end: &usize| {
        chapters
            .iter()
            .all(|(_, event)| event.starts_with(&first[..end + 2]))
    };
    let end = first
        .rmatch_indices(": ")
        .map(|(end, _)| end)
        .find(is_shared)?;
    Some(first[..end].into())
}

/// The names of a game's study and of its chapter.
pub fn study_and_chapter<'a>(
    game: &'a Game,
    shared: Option<&'a str>,
) -> (Option<&'a str>, Option<&'a str>) {
    let (study, chapter) = (game.tag("studyname"), game.tag("chaptername"));
    let split = game.tag("event").and_then(|event| {
        let after = |study: &'a str| Some((study, event.strip_prefix(study)?.strip_prefix(": ")?));
        let before =
            |chapter: &'a str| Some((event.strip_suffix(chapter)?.strip_suffix(": ")?, chapter));
        study.and_then(after).or_else(|| {
            study_id(game)?;
            (chapter.and_then(before).or(shared.and_then(after))).or(event.split_once(": "))
        })
    });
    (
        study.or(split.map(|it| it.0)),
        chapter.or(split.map(|it| it.1)),
    )
}

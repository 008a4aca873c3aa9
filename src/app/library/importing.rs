//! Importing a file: choosing it, looking at its first puzzles, storing it, and what came of that.

use super::{progress::holds_progress, upkeep::ImportUnderWay};
use crate::{
    app::flow::{Context, Effect, Flow},
    chess::library::{
        ImportFailure, ImportId,
        query::Preview,
        report::{FirstMove, ImportError, Language, Options, OptionsError, Report, TypedOptions},
    },
};

#[derive(Default)]
pub struct Importing {
    stage: Stage,
    progress: Progress,
    file_name: String,
    options: Options,
    /// The preview on show is of other options than these.
    is_flipping: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Stage {
    #[default]
    Choosing,
    /// Choosing again.
    Refused(Refusal),
    /// Reading the start of the file.
    Looking,
    /// The piece letters of each of these make the moves legal, and they give different puzzles.
    Asking(Vec<Language>),
    Previewing(Preview),
    Storing,
    Done(Report),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Options(OptionsError),
    Import(ImportFailure),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    /// Of the file, from 0 to 1.
    pub fraction: f64,
    pub found: u32,
}

/// The options as the player has typed them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Form {
    pub opponent_first: bool,
    pub whole_games: bool,
    pub min_rating: String,
    pub max_rating: String,
    pub themes: String,
    pub limit: String,
}

pub enum Intent {
    /// The page holds the file itself.
    Choose {
        file_name: String,
        form: Form,
    },
    Progress(Progress),
    Previewed(Result<Preview, ImportFailure>),
    Answer(Language),
    /// Gives the player the other side in every puzzle, or gives it back.
    Flip,
    Confirm,
    Stored(Result<Report, ImportFailure>),
    /// Cancels whatever is under way.
    StartOver,
    Nothing,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Request {
    Preview {
        file_name: String,
        options: Options,
    },
    Store {
        file_name: String,
        options: Options,
        import: ImportId,
        /// Keys of `localStorage` that hold something other than a collection's progress.
        foreign_keys: Vec<String>,
        /// The others, whose collections may be in a database that cannot be read just now.
        progress_keys: Vec<String>,
    },
    /// The list of collections may be out of date.
    Refresh,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Cancelled;

impl Flow for Importing {
    type Intent = Intent;
    type Request = Request;
    /// One thing happens at a time.
    type Task = ();
    type Message = Cancelled;

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Vec<Effect<Self>> {
        let is_previewing = matches!(self.stage, Stage::Previewing(_));
        match intent {
            Intent::Choose { file_name, form } => return self.choose(file_name, &form),
            Intent::Progress(progress) => self.progress = progress,
            Intent::Previewed(outcome) => {
                self.is_flipping = false;
                self.stage = match outcome {
                    // After a flip the player must be able to flip back.
                    Ok(preview) if preview.puzzles.is_empty() && !is_previewing => {
                        Stage::Done(preview.report)
                    }
                    Ok(preview) => Stage::Previewing(preview),
                    Err(failure) => stage_after(failure),
                }
            }
            Intent::Answer(language) => {
                self.options.language = Some(language);
                (self.stage, self.progress) = (Stage::Looking, Progress::default());
                return vec![self.preview()];
            }
            Intent::Flip if is_previewing => {
                self.options.flip ^= true;
                self.is_flipping = true;
                return vec![self.preview()];
            }
            Intent::Confirm if self.can_confirm() => return self.store(cx),
            Intent::Stored(outcome) => {
                self.stage = outcome.map_or_else(stage_after, Stage::Done);
                return vec![Effect::Ask((), Request::Refresh)];
            }
            Intent::StartOver => {
                return match std::mem::take(&mut self.stage) {
                    // It may be too late, and the list should show the truth.
                    Stage::Storing => {
                        vec![Effect::Notify(Cancelled), Effect::Ask((), Request::Refresh)]
                    }
                    Stage::Looking | Stage::Previewing(_) => vec![Effect::Cancel(())],
                    _ => Vec::new(),
                };
            }
            Intent::Flip | Intent::Confirm | Intent::Nothing => {}
        }
        Vec::new()
    }
}

impl Importing {
    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn progress(&self) -> Progress {
        self.progress
    }

    pub fn is_flipped(&self) -> bool {
        self.options.flip
    }

    /// Only what the player has seen is stored.
    pub fn can_confirm(&self) -> bool {
        !self.is_flipping && matches!(&self.stage, Stage::Previewing(it) if !it.puzzles.is_empty())
    }

    fn choose(&mut self, file_name: String, form: &Form) -> Vec<Effect<Self>> {
        let typed = TypedOptions {
            min_rating: &form.min_rating,
            max_rating: &form.max_rating,
            themes: &form.themes,
            limit: &form.limit,
        };
        match typed.read() {
            Ok(options) => {
                *self = Self {
                    stage: Stage::Looking,
                    file_name,
                    options: Options {
                        first_move: form.opponent_first.then_some(FirstMove::Opponent),
                        whole_games: form.whole_games,
                        ..options
                    },
                    ..Self::default()
                };
                vec![self.preview()]
            }
            Err(error) => {
                self.stage = Stage::Refused(Refusal::Options(error));
                vec![Effect::Cancel(())]
            }
        }
    }

    fn preview(&self) -> Effect<Self> {
        let (file_name, options) = (self.file_name.clone(), self.options.clone());
        Effect::Ask((), Request::Preview { file_name, options })
    }

    fn store(&mut self, cx: &mut Context) -> Vec<Effect<Self>> {
        (self.stage, self.progress) = (Stage::Storing, Progress::default());
        let keys = cx.saves.keys().into_iter();
        let (progress_keys, foreign_keys) = keys.partition(|key| holds_progress(cx.saves, key));
        ImportUnderWay::mark(cx.saves);
        let request = Request::Store {
            file_name: self.file_name.clone(),
            options: self.options.clone(),
            import: ImportId::new(cx.now.wall, cx.seed as u32),
            foreign_keys,
            progress_keys,
        };
        vec![Effect::Ask((), request)]
    }
}

fn stage_after(failure: ImportFailure) -> Stage {
    match failure {
        ImportFailure::File(ImportError::Languages(languages)) => Stage::Asking(languages),
        failure => Stage::Refused(Refusal::Import(failure)),
    }
}

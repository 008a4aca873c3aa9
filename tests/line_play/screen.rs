//! A level on screen, in a tab whose worker answers when it is told to.

use std::{fs, path::Path, sync::Arc};

use triptych::{
    app::{
        daily::{self, Game},
        flow::Effect,
        one_line::{
            custom::CustomLevel,
            daily::DailyLevel,
            play::{Intent, Play, Request, Scoring},
        },
    },
    common::daily::Day,
    i18n::Words,
    one_line::{
        Level, Point,
        campaign::Chapter,
        level::read_levels,
        play::{Action, Phase},
        solver,
    },
};

use crate::{
    boards::{dot, level},
    tab::{Memory, START, Tab},
};

pub fn two_dots(y: f64) -> Level {
    level([dot(50., y), dot(250., y)])
}

pub fn levels_of(chapter: &Chapter) -> Vec<Level> {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(chapter.path());
    read_levels(&fs::read_to_string(file).unwrap()).unwrap()
}

/// A small level for each rule, in the order of `Rule::ALL`.
pub fn rule_samples() -> Vec<Level> {
    read_levels(include_str!("../fixtures/one-line/rules.json")).unwrap()
}

pub struct Screen {
    pub tab: Tab,
    pub play: Play,
}

impl Screen {
    pub fn open(memory: &Memory, level: Arc<Level>, scoring: impl Scoring + 'static) -> Self {
        let (mut tab, mut play) = (Tab::open(memory), Play::new(level, Box::new(scoring)));
        tab.send(&mut play, Intent::Open);
        Self { tab, play }
    }

    pub fn daily(memory: &Memory) -> Self {
        Self::open(memory, two_dots(50.).into(), DailyLevel(Day::at(START, 0)))
    }

    pub fn send(&mut self, intent: Intent) -> Vec<Effect<Play>> {
        self.tab.send(&mut self.play, intent)
    }

    /// From the first dot, so far towards the second.
    pub fn draw(&mut self, length: f64) {
        let from = self.play.game().level().elements[0].position;
        let to = from + Point::new(length, 0.);
        self.send(Intent::Act(vec![
            Action::Press(1, from),
            Action::Drag(1, to),
        ]));
        self.send(Intent::Act(vec![Action::Lift(1)]));
    }

    pub fn win(&mut self) {
        self.draw(200.);
        assert!(self.play.shows_result());
    }

    pub fn of(memory: &Memory, level: &Level) -> Self {
        let level = Arc::new(level.clone());
        Self::open(memory, level.clone(), CustomLevel(level))
    }

    /// One finger down, through every point, and up.
    pub fn stroke(&mut self, line: &[Point]) -> Vec<Effect<Play>> {
        let drags = line[1..].iter().map(|&at| Action::Drag(1, at));
        let actions = [Action::Press(1, line[0])].into_iter().chain(drags);
        self.send(Intent::Act(actions.chain([Action::Lift(1)]).collect()))
    }

    pub fn phase(&self) -> &Phase {
        self.play.game().phase()
    }

    pub fn line(&self) -> Vec<Point> {
        self.play.game().judge().line().to_vec()
    }

    pub fn caption(&self) -> String {
        self.play.caption().map(|it| it.words()).unwrap_or_default()
    }

    /// Does what `effects` ask of the worker.
    pub fn answer(&mut self, effects: Vec<Effect<Play>>) {
        for effect in effects {
            let Effect::Ask(_, request) = effect else {
                continue;
            };
            self.send(match request {
                Request::Hints(it) => {
                    Intent::HintsFound(Ok(solver::hints(&it.level, &it.last_try)))
                }
                Request::Start(it) => {
                    Intent::StartChecked(solver::why_not_start(&it.level, it.start))
                }
            });
        }
    }

    pub fn take_hint(&mut self) {
        let effects = self.send(Intent::AskForHint);
        assert_eq!(effects.len(), 1, "the solver was not asked");
        self.answer(effects);
    }

    pub fn shared_text(&mut self) -> String {
        let record = daily::record(&mut self.tab.saves, Game::OneLine, Day::at(START, 0));
        (Game::OneLine, record.unwrap()).words()
    }
}

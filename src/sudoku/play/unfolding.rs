//! A hint that gives itself away a stage at a time.

use std::sync::Arc;

use super::Action;
use crate::sudoku::hint::Hint;

#[derive(Clone, Debug, PartialEq)]
pub struct Unfolding {
    pub hint: Arc<Hint>,
    /// The one of the hint's stages that is showing.
    pub stage: usize,
}

impl Unfolding {
    /// The first stage, and what the game is to be told of it.
    pub fn begin(hint: Hint) -> (Self, Action) {
        let hint = Arc::new(hint);
        (Self { hint, stage: 0 }, Action::SeeHint(Vec::new()))
    }

    /// The next stage, and what the game is to be told of it. After the last, the hint is applied.
    pub fn advance(self) -> (Option<Self>, Option<Action>) {
        let (changes, stage) = (self.hint.changes.clone(), self.stage + 1);
        match self.hint.stages.len() - stage {
            0 => (None, Some(Action::ApplyHint(changes))),
            1 => (Some(Self { stage, ..self }), Some(Action::SeeHint(changes))),
            _ => (Some(Self { stage, ..self }), None),
        }
    }
}

#[cfg(all(test, feature = "engines"))]
mod tests {
    use super::*;
    use crate::sudoku::hint::lessons;

    #[test]
    fn the_game_learns_a_conclusion_only_once_it_is_shown() {
        let hint = lessons().remove(0).example;
        let changes = hint.changes.clone();
        let (first, told) = Unfolding::begin(hint);
        assert_eq!(told, Action::SeeHint(Vec::new()));
        let (second, told) = first.advance();
        assert_eq!(told, None);
        let (third, told) = second.unwrap().advance();
        assert_eq!(told, Some(Action::SeeHint(changes.clone())));
        let applied = Some(Action::ApplyHint(changes));
        assert_eq!(third.unwrap().advance(), (None, applied));
    }
}

//! A bounded list of steps with a position in it, for undo and redo.

#[derive(Clone, Debug, PartialEq)]
pub struct UndoHistory<Step> {
    steps: Vec<Step>,
    done: usize,
    limit: usize,
}

impl<Step> UndoHistory<Step> {
    pub fn new(limit: usize) -> Self {
        Self {
            steps: Vec::new(),
            done: 0,
            limit,
        }
    }

    /// A saved history, of which the first `done` steps are in effect, if it fits together.
    pub fn restore(steps: Vec<Step>, done: usize, limit: usize) -> Option<Self> {
        (done <= steps.len() && steps.len() <= limit).then_some(Self { steps, done, limit })
    }

    /// Adds a step. This forgets what could be redone and, at the limit, the oldest step.
    pub fn push(&mut self, step: Step) {
        self.steps.truncate(self.done);
        self.steps.push(step);
        if self.steps.len() > self.limit {
            self.steps.remove(0);
        }
        self.done = self.steps.len();
    }

    /// Moves back, and returns the step to reverse.
    pub fn undo(&mut self) -> Option<&mut Step> {
        self.done = self.done.checked_sub(1)?;
        self.steps.get_mut(self.done)
    }

    /// Moves forward, and returns the step to repeat.
    pub fn redo(&mut self) -> Option<&mut Step> {
        let step = self.steps.get_mut(self.done)?;
        self.done += 1;
        Some(step)
    }

    pub fn can_undo(&self) -> bool {
        self.done > 0
    }

    pub fn can_redo(&self) -> bool {
        self.done < self.steps.len()
    }

    /// Oldest first, with those that were undone at the end.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// How many steps are in effect.
    pub fn done(&self) -> usize {
        self.done
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_step_forgets_what_could_be_redone() {
        let mut history = UndoHistory::new(5);
        history.push('a');
        history.push('b');
        assert_eq!(history.undo(), Some(&mut 'b'));
        history.push('c');
        assert_eq!(history.steps(), ['a', 'c']);
        assert_eq!(history.redo(), None);
    }

    #[test]
    fn the_oldest_step_goes_at_the_limit() {
        let mut history = UndoHistory::new(2);
        "abc".chars().for_each(|step| history.push(step));
        assert_eq!((history.steps(), history.done()), (&['b', 'c'][..], 2));
    }
}

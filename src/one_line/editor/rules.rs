//! Giving elements their rules: numbers, keys, gates, second visits and directions.

use super::{
    action::{Refusal, RuleTool},
    state::Editor,
};
use crate::one_line::{Element, Kind, Puzzle, level::limits};

/// The editor names keys with single letters.
pub const MOST_KEYS: usize = 26;

impl RuleTool {
    /// Whether it can change `element`.
    pub fn suits(self, element: &Element) -> bool {
        matches!(
            (self, &element.kind),
            (Self::Number | Self::Key, Kind::Dot { .. })
                | (Self::Gate, Kind::Red { .. })
                | (Self::Twice, Kind::Shape { .. })
                | (Self::OneWay, Kind::OneWay { .. })
        )
    }
}

impl Editor {
    /// Turns a number, a key or a second visit on or off, gives a gate its next key or makes it
    /// plain red again, or turns a one-way round.
    pub(super) fn change_rule(&mut self, tool: RuleTool) -> Result<(), Refusal> {
        let Some(mut element) = self.selection().filter(|it| tool.suits(it)).cloned() else {
            return Ok(());
        };
        let puzzle = self.puzzle();
        let freed = element.order().filter(|_| tool == RuleTool::Number);
        match &mut element.kind {
            Kind::Dot { order, .. } if tool == RuleTool::Number => {
                *order = order.is_none().then(|| next_number(puzzle));
            }
            Kind::Dot {
                key: key @ None, ..
            } => *key = Some(name_for_key(puzzle)?),
            Kind::Dot { key, .. } => *key = None,
            Kind::Red { gate, .. } => *gate = next_gate(puzzle, gate.as_deref()),
            Kind::Shape { is_twice, .. } => *is_twice = !*is_twice,
            Kind::OneWay { ends } => ends.reverse(),
        }
        self.replace_selection(element);
        self.close_up_numbers(freed);
        Ok(())
    }

    /// Lowers the numbers above one that has gone.
    pub(super) fn close_up_numbers(&mut self, freed: Option<u16>) {
        for element in &mut self.working.puzzle.elements {
            if let Kind::Dot {
                order: Some(order), ..
            } = &mut element.kind
                && freed.is_some_and(|freed| *order > freed)
            {
                *order -= 1;
            }
        }
    }
}

/// One more than the highest, or the lowest that is free if a file used the highest there is.
pub(super) fn next_number(puzzle: &Puzzle) -> u16 {
    let numbers = || puzzle.elements.iter().filter_map(Element::order);
    match numbers().max() {
        Some(highest) if highest < limits::HIGHEST_ORDER => highest + 1,
        _ => (1..u16::MAX)
            .find(|&free| numbers().all(|it| it != free))
            .unwrap_or(1),
    }
}

fn has_key(puzzle: &Puzzle, name: &str) -> bool {
    puzzle.elements.iter().any(|it| it.key() == Some(name))
}

/// That of a gate which lacks its key, or else the first free letter.
fn name_for_key(puzzle: &Puzzle) -> Result<String, Refusal> {
    let gates = puzzle
        .elements
        .iter()
        .filter_map(Element::gate)
        .map(String::from);
    let mut names = gates.chain(('a'..).take(MOST_KEYS).map(String::from));
    names
        .find(|name| !has_key(puzzle, name))
        .ok_or(Refusal::TooManyKeys)
}

/// For a gate that is put down: a key that opens nothing yet, or else the newest.
pub(super) fn name_for_gate(puzzle: &Puzzle) -> &str {
    let mut keys = puzzle.elements.iter().filter_map(Element::key);
    let is_idle = |&name: &&str| puzzle.elements.iter().all(|it| it.gate() != Some(name));
    keys.clone()
        .find(is_idle)
        .or(keys.next_back())
        .unwrap_or("a")
}

/// The key after `current`. After the last there is none.
fn next_gate(puzzle: &Puzzle, current: Option<&str>) -> Option<String> {
    let mut keys = puzzle.key_names();
    keys.retain(|name| has_key(puzzle, name));
    let next = match current {
        None => keys.first().or(Some(&"a")),
        Some(current) => keys.iter().find(|&&name| name > current),
    };
    next.map(|&name| name.into())
}

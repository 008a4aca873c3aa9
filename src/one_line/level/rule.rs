//! The rules that a level may add to dots, shapes and red.

use serde::{Deserialize, Serialize};

use super::{Element, Kind, Puzzle};
use crate::one_line::geometry::Segment;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    Order,
    Gate,
    Twice,
    OneWay,
}

impl Rule {
    pub const ALL: [Self; 4] = [Self::Order, Self::Gate, Self::Twice, Self::OneWay];

    /// As saves, messages and `forge` spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Order => "order",
            Self::Gate => "gate",
            Self::Twice => "twice",
            Self::OneWay => "one-way",
        }
    }
}

impl Element {
    pub fn order(&self) -> Option<u16> {
        match self.kind {
            Kind::Dot { order, .. } => order,
            _ => None,
        }
    }

    pub fn key(&self) -> Option<&str> {
        match &self.kind {
            Kind::Dot { key, .. } => key.as_deref(),
            _ => None,
        }
    }

    /// The name of the key that opens it, if it is a gate.
    pub fn gate(&self) -> Option<&str> {
        match &self.kind {
            Kind::Red { gate, .. } => gate.as_deref(),
            _ => None,
        }
    }

    pub fn is_twice(&self) -> bool {
        matches!(self.kind, Kind::Shape { is_twice: true, .. })
    }

    pub fn one_way(&self) -> Option<Segment> {
        match self.kind {
            Kind::OneWay { ends: [from, to] } => Some(Segment::new(from, to)),
            _ => None,
        }
    }

    pub fn uses(&self, rule: Rule) -> bool {
        match rule {
            Rule::Order => self.order().is_some(),
            Rule::Gate => self.key().is_some() || self.gate().is_some(),
            Rule::Twice => self.is_twice(),
            Rule::OneWay => self.one_way().is_some(),
        }
    }

    /// A dot with this number, or with none. Any other element stays as it is.
    pub fn numbered(mut self, number: impl Into<Option<u16>>) -> Self {
        if let Kind::Dot { order, .. } = &mut self.kind {
            *order = number.into();
        }
        self
    }

    /// A dot that is the key of this name, or none.
    pub fn with_key<'a>(mut self, name: impl Into<Option<&'a str>>) -> Self {
        if let Kind::Dot { key, .. } = &mut self.kind {
            *key = name.into().map(String::from);
        }
        self
    }

    /// A red area that the key of this name opens, or that nothing does.
    pub fn gated<'a>(mut self, name: impl Into<Option<&'a str>>) -> Self {
        if let Kind::Red { gate, .. } = &mut self.kind {
            *gate = name.into().map(String::from);
        }
        self
    }

    /// A shape that wants two visits.
    pub fn twice(mut self) -> Self {
        if let Kind::Shape { is_twice, .. } = &mut self.kind {
            *is_twice = true;
        }
        self
    }
}

impl Puzzle {
    /// The rules that it uses, in the order of [`Rule::ALL`].
    pub fn rules(&self) -> Vec<Rule> {
        let is_used = |&rule: &Rule| self.elements.iter().any(|each| each.uses(rule));
        Rule::ALL.into_iter().filter(is_used).collect()
    }

    /// The names of its keys and gates, sorted, each once.
    pub fn key_names(&self) -> Vec<&str> {
        let mut names = Vec::new();
        for name in (self.elements.iter()).filter_map(|each| each.key().or(each.gate())) {
            if let Err(place) = names.binary_search(&name) {
                names.insert(place, name);
            }
        }
        names
    }

    /// The same board with one rule taken away. Gates become open ground.
    pub fn without(&self, rule: Rule) -> Self {
        let mut puzzle = self.clone();
        puzzle.elements.retain_mut(|element| {
            match (rule, &mut element.kind) {
                (Rule::Order, Kind::Dot { order, .. }) => *order = None,
                (Rule::Gate, Kind::Dot { key, .. }) => *key = None,
                (Rule::Twice, Kind::Shape { is_twice, .. }) => *is_twice = false,
                _ => {}
            }
            !element.uses(rule)
        });
        puzzle
    }
}

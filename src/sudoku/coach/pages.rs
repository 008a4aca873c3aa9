//! A hint as pages: its three stages, with a page for each link of a chain before the last.

use crate::sudoku::{
    Link, Marks, Role,
    hint::{Bond, ChainLink, Hint},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Look,
    Pattern,
    /// An index into [`Page::links`].
    Link(usize),
    Conclusion,
}

impl Page {
    /// The number of [`Page::Pattern`], counting from 0 as all numbers of pages do.
    pub const PATTERN: usize = 1;

    pub fn at(hint: &Hint, number: usize) -> Self {
        match number {
            0 => Self::Look,
            Self::PATTERN => Self::Pattern,
            _ if number < Self::last(hint) => Self::Link(number - Self::PATTERN - 1),
            _ => Self::Conclusion,
        }
    }

    /// The number of [`Page::Conclusion`].
    pub fn last(hint: &Hint) -> usize {
        Self::PATTERN + Self::links(hint).len() + 1
    }

    pub fn links(hint: &Hint) -> &[ChainLink] {
        hint.chain.as_ref().map_or(&[], |chain| &chain.links)
    }

    pub fn marks(self, hint: &Hint) -> Marks {
        let [look, pattern, conclusion] = &hint.stages;
        match self {
            Self::Look => look.marks.clone(),
            Self::Pattern => pattern.marks.clone(),
            Self::Link(index) => walked(&Self::links(hint)[..=index]),
            Self::Conclusion => conclusion.marks.clone(),
        }
    }
}

/// The links so far, with the cells and the house of the last picked out.
fn walked(links: &[ChainLink]) -> Marks {
    let mut marks = Marks {
        is_walking: true,
        ..Marks::default()
    };
    for link in links {
        let strong = link.is_strong();
        let (from, to) = (link.from.anchor(), link.to.anchor());
        marks.links.push(Link { from, to, strong });
        for (node, is_true) in [(&link.from, !strong), (&link.to, strong)] {
            let role = if is_true {
                Role::Primary
            } else {
                Role::Secondary
            };
            for candidate in node.candidates() {
                marks.candidates.retain(|&(it, _)| it != candidate);
                marks.candidates.push((candidate, role));
            }
        }
    }
    if let Some(last) = links.last() {
        marks.cells = last.from.cells | last.to.cells;
        match last.bond {
            Bond::Places(house) => marks.houses.push(house),
            Bond::Set { cells, .. } => marks.cells |= cells,
            _ => {}
        }
    }
    marks
}

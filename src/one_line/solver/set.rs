//! A set of a level's elements, by their places in its list.

use std::{
    array,
    ops::{BitAnd, BitOr, BitOrAssign, Sub},
};

use crate::one_line::level::limits;

pub const WORDS: usize = limits::ELEMENTS.div_ceil(64);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Set([u64; WORDS]);

impl Set {
    pub const EMPTY: Self = Self([0; WORDS]);

    pub fn only(index: usize) -> Self {
        let mut set = Self::EMPTY;
        set.0[index / 64] = 1 << (index % 64);
        set
    }

    pub fn contains(self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        let [a, b, c, d] = self.0;
        a | b | c | d == 0
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn covers(self, other: Self) -> bool {
        (other - self).is_empty()
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..limits::ELEMENTS).filter(move |&index| self.contains(index))
    }

    /// Only its first 64 × `N` elements. The compiler then drops all work on the others.
    pub fn first_words<const N: usize>(self) -> Self {
        Self(array::from_fn(|at| if at < N { self.0[at] } else { 0 }))
    }

    fn combine(self, other: Self, merge: impl Fn(u64, u64) -> u64) -> Self {
        Self(array::from_fn(|at| merge(self.0[at], other.0[at])))
    }
}

impl FromIterator<usize> for Set {
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        (indices.into_iter()).fold(Self::EMPTY, |set, index| set | Self::only(index))
    }
}

impl BitOr for Set {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours | theirs)
    }
}

impl BitOrAssign for Set {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for Set {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours & theirs)
    }
}

impl Sub for Set {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours & !theirs)
    }
}

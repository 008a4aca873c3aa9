//! The digits 1 to 9, and sets of them.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::bit_set::bit_set;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Digit(u8);

impl Digit {
    pub const ONE: Self = Self(1);

    #[inline(always)]
    pub fn new(value: u8) -> Option<Self> {
        (1..=9).contains(&value).then_some(Self(value))
    }

    pub fn from_char(symbol: char) -> Option<Self> {
        Self::new(symbol.to_digit(10)? as u8)
    }

    #[inline(always)]
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (1..10).map(Self)
    }

    /// From 1 to 9.
    #[inline(always)]
    pub const fn get(self) -> u8 {
        self.0
    }

    /// From 0 to 8.
    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }

    pub fn to_char(self) -> char {
        char::from(b'0' + self.0)
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A set of digits, such as a cell's notes, iterated in rising order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct DigitSet(u16);

impl DigitSet {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self(0x1ff);

    /// Bit 0 is the digit 1. Bits past the ninth are dropped.
    #[inline(always)]
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits & Self::ALL.0)
    }

    #[inline(always)]
    pub const fn bits(self) -> u16 {
        self.0
    }

    #[inline(always)]
    pub fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.index() & 1 == 1
    }

    #[inline(always)]
    pub fn insert(&mut self, digit: Digit) {
        *self |= digit.into();
    }

    #[inline(always)]
    pub fn remove(&mut self, digit: Digit) {
        *self -= digit.into();
    }

    #[inline(always)]
    pub fn toggle(&mut self, digit: Digit) {
        self.0 ^= Self::from(digit).0;
    }

    #[inline(always)]
    pub fn first(self) -> Option<Digit> {
        (self.0 != 0).then(|| Digit(self.0.trailing_zeros() as u8 + 1))
    }
}

impl From<Digit> for DigitSet {
    #[inline(always)]
    fn from(digit: Digit) -> Self {
        Self(1 << digit.index())
    }
}

bit_set!(DigitSet, Digit, Digits);

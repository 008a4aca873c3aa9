//! What sets of cells and sets of digits have in common.

/// Makes a set of a newtype of bits that has `first` and `From<$item>`, with `|` for union, `&` for
/// intersection and `-` for difference.
macro_rules! bit_set {
    ($set:ident, $item:ident, $iterator:ident) => {
        impl $set {
            #[inline(always)]
            pub fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            #[inline(always)]
            pub fn is_empty(self) -> bool {
                self.0 == 0
            }

            #[inline(always)]
            pub fn is_subset(self, other: Self) -> bool {
                (self - other).is_empty()
            }

            /// The member of a set of exactly one.
            #[inline(always)]
            pub fn single(self) -> Option<$item> {
                self.first().filter(|_| self.0.is_power_of_two())
            }

            #[inline(always)]
            pub fn iter(self) -> $iterator {
                $iterator(self)
            }
        }

        #[derive(Clone, Debug)]
        pub struct $iterator($set);

        impl Iterator for $iterator {
            type Item = $item;

            #[inline(always)]
            fn next(&mut self) -> Option<$item> {
                let item = self.0.first()?;
                self.0.0 &= self.0.0 - 1;
                Some(item)
            }
        }

        impl IntoIterator for $set {
            type Item = $item;
            type IntoIter = $iterator;

            #[inline(always)]
            fn into_iter(self) -> $iterator {
                self.iter()
            }
        }

        impl FromIterator<$item> for $set {
            #[inline(always)]
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                let add = |set, item| set | Self::from(item);
                items.into_iter().fold(Self::EMPTY, add)
            }
        }

        bit_set!($set: BitOr, bitor, BitOrAssign, bitor_assign, |a, b| a | b);
        bit_set!($set: BitAnd, bitand, BitAndAssign, bitand_assign, |a, b| a & b);
        bit_set!($set: Sub, sub, SubAssign, sub_assign, |a, b| a & !b);
    };
    ($set:ident: $op:ident, $name:ident, $assign:ident, $assign_name:ident,
     |$a:ident, $b:ident| $bits:expr) => {
        impl std::ops::$op for $set {
            type Output = Self;

            #[inline(always)]
            fn $name(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl std::ops::$assign for $set {
            #[inline(always)]
            fn $assign_name(&mut self, other: Self) {
                *self = std::ops::$op::$name(*self, other);
            }
        }
    };
}

pub(super) use bit_set;

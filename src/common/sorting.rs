//! Stable sorting that adds little to the download.
//!
//! The standard sorts are compiled anew for each type and comparison, at about 6 KB each. These
//! sort positions, through one shared copy.

use std::cmp::Ordering;

/// Up to this length, insertion is quickest and allocates nothing.
const SHORT: usize = 20;

pub trait Sorting<T> {
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }

    /// For a key that is costly: it is worked out once for each item.
    #[cfg(feature = "engines")]
    fn order_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Sorting<T> for [T] {
    fn order_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        if self.len() > SHORT {
            let places = ranking(self.len(), &mut |a, b| compare(&self[a], &self[b]));
            return arrange(places, &mut |a, b| self.swap(a, b));
        }
        for mut at in 1..self.len() {
            while at > 0 && compare(&self[at], &self[at - 1]).is_lt() {
                self.swap(at, at - 1);
                at -= 1;
            }
        }
    }

    #[cfg(feature = "engines")]
    fn order_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        let places = ranking(keys.len(), &mut |a, b| keys[a].cmp(&keys[b]));
        arrange(places, &mut |a, b| self.swap(a, b));
    }
}

/// The positions of `len` items, in the items' order.
#[inline(never)]
fn ranking(len: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<usize> = (0..len).collect();
    places.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    places
}

/// Brings the item at `places[n]` to position `n`, one cycle of the permutation at a time.
#[inline(never)]
fn arrange(mut places: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..places.len() {
        let mut at = start;
        loop {
            let from = std::mem::replace(&mut places[at], at);
            if from == start {
                break;
            }
            swap(at, from);
            at = from;
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::common::random::seeded;

    #[test]
    fn the_order_is_that_of_the_standard_stable_sort() {
        let mut random = seeded(1);
        for len in 0..4 * SHORT {
            let items: Vec<(u8, usize)> =
                (0..len).map(|at| (random.random_range(0..9), at)).collect();
            let [mut expected, mut plain, mut cached] = [items.clone(), items.clone(), items];
            expected.sort_by_key(|item| item.0);
            plain.order_by_key(|item| item.0);
            cached.order_by_cached_key(|item| item.0);
            assert_eq!((&plain, &cached), (&expected, &expected));
        }
    }
}

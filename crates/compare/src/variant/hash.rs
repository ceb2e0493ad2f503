//! Hashes that are the same in every build, since the library stores them.

use std::cmp::Ordering;

/// A hash of two values in order.
pub(crate) fn pair(first: u64, second: u64) -> u64 {
    let mut hash = (first ^ first >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(second);
    hash = (hash ^ hash >> 32).wrapping_add(1).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    hash ^ hash >> 31
}

/// A hash of two values in either order.
pub(super) fn unordered_pair(one: u64, other: u64) -> u64 {
    pair(one.min(other), one.max(other))
}

/// The sum of some hashes, which stands for them in any order.
pub(super) fn sum(hashes: impl IntoIterator<Item = u64>) -> u64 {
    hashes.into_iter().fold(0, u64::wrapping_add)
}

pub(super) fn text(text: &str) -> u64 {
    text.bytes().fold(0, |hash, byte| pair(hash, byte.into()))
}

/// How many items two sorted lists share, counting repeats.
pub(super) fn shared<T: Ord>(mut one: &[T], mut other: &[T]) -> usize {
    let mut count = 0;
    while let ([first, rest @ ..], [other_first, other_rest @ ..]) = (one, other) {
        match first.cmp(other_first) {
            Ordering::Less => one = rest,
            Ordering::Greater => other = other_rest,
            Ordering::Equal => (one, other, count) = (rest, other_rest, count + 1),
        }
    }
    count
}

/// A list that [`shared`] can take.
pub(super) fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut list: Vec<T> = items.into_iter().collect();
    list.sort_unstable();
    list
}

//! Choosing few combinations, such that any two values of different dimensions meet in one of them.

use std::collections::BTreeSet;

/// With this set, the sweep takes every combination, and only looks for faults.
const EVERY_COMBINATION: &str = "SHIFTGRID_FULL_SWEEP";

pub fn is_off() -> bool {
    std::env::var_os(EVERY_COMBINATION).is_some()
}

/// Each has a value of every dimension, below that dimension's size. They are in order.
pub fn combinations<const N: usize>(sizes: [usize; N]) -> Vec<[usize; N]> {
    let stride = |dimension: usize| sizes[dimension + 1..].iter().product::<usize>();
    let nth = |index: usize| std::array::from_fn(|dimension| index / stride(dimension) % sizes[dimension]);
    let mut all: Vec<[usize; N]> = (0..sizes.iter().product()).map(nth).collect();
    if is_off() {
        return all;
    }
    // Taken in order, the pairs that are left over would all go to the first paper and the first job.
    all.sort_by_key(|values| values.iter().fold(1, |mixed: usize, value| (mixed * 31 + value) * 7919 % 10_007));
    let mut unmet: BTreeSet<_> = all.iter().flat_map(pairs).collect();
    let mut chosen = BTreeSet::new();
    for wanted in (1..=N * (N - 1) / 2).rev() {
        for combination in &all {
            if pairs(combination).filter(|pair| unmet.contains(pair)).count() >= wanted {
                pairs(combination).for_each(|pair| _ = unmet.remove(&pair));
                chosen.insert(*combination);
            }
        }
    }
    chosen.into_iter().collect()
}

fn pairs<const N: usize>(values: &[usize; N]) -> impl Iterator<Item = [usize; 4]> {
    (0..N).flat_map(move |one| (0..one).map(move |other| [one, values[one], other, values[other]]))
}

#[test]
fn a_fraction_of_the_combinations_has_every_pair() {
    let chosen = combinations([8, 4, 5, 2]);
    let met: BTreeSet<_> = chosen.iter().flat_map(pairs).collect();
    assert_eq!(met.len(), 8 * 4 + 8 * 5 + 8 * 2 + 4 * 5 + 4 * 2 + 5 * 2);
    assert!(chosen.len() < 60 || is_off(), "{}", chosen.len());
}

//! Whether a change in hits is more than chance would give.

use serde::Serialize;

const SIGNIFICANT: f64 = 0.05;

/// The hits in the same number of tries, with two descriptions.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Comparison {
    pub before: usize,
    pub after: usize,
    pub tries: usize,
    /// How often two descriptions that are equally good would differ this much.
    pub p: f64,
    pub within_chance: bool,
}

impl Comparison {
    pub(crate) fn of(before: usize, after: usize, tries: usize) -> Self {
        let p = fisher(before.min(after), before + after, tries);
        Self { before, after, tries, p, within_chance: p >= SIGNIFICANT }
    }
}

/// Fisher's exact test, two-sided: how likely it is that `hits`, dealt at random over two runs of
/// `tries` each, leave either run with no more than `fewer`.
fn fisher(fewer: usize, hits: usize, tries: usize) -> f64 {
    // As logarithms, since the factorials overflow.
    let mut factorials = vec![0.0];
    for n in 1..=2 * tries {
        factorials.push(factorials[n - 1] + (n as f64).ln());
    }
    let ways = |n: usize, k: usize| factorials[n] - factorials[k] - factorials[n - k];
    let exactly = |own| (ways(tries, own) + ways(tries, hits - own) - ways(2 * tries, hits)).exp();
    let tail: f64 = (hits.saturating_sub(tries)..=fewer).map(exactly).sum();
    (2.0 * tail).min(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The last is Fisher's own tea-tasting table.
    #[test]
    fn it_gives_the_exact_values() {
        for (before, after, tries, p) in [
            (0, 5, 5, 2.0 / 252.0),
            (5, 0, 5, 2.0 / 252.0),
            (0, 3, 3, 0.1),
            (2, 2, 4, 1.0),
            (0, 0, 0, 1.0),
            (1, 3, 4, 34.0 / 70.0),
        ] {
            let found = Comparison::of(before, after, tries);
            assert!((found.p - p).abs() < 1e-9, "{before} to {after} of {tries}: {}", found.p);
            assert_eq!(found.within_chance, p > 0.05);
        }
    }

    #[test]
    fn many_tries_do_not_overflow() {
        assert!(Comparison::of(5000, 5050, 10_000).within_chance);
        assert!(!Comparison::of(5000, 5300, 10_000).within_chance);
    }
}

//! Descriptions that a model could not tell apart.

use std::collections::{HashMap, HashSet};

use dsh_tool::Definition;

use super::finding::Finding;
use super::wording::words;

/// The share of words that two descriptions must have in common to be confused.
const ALIKE: f64 = 0.8;
/// Bounds the work when thousands of descriptions are made of the same few words.
const CANDIDATES: usize = 32;

/// For each tool from `first` on, a finding if an earlier one's description has nearly the same words.
pub(super) fn of(tools: &[&Definition], first: usize) -> Vec<Option<Finding>> {
    let sets: Vec<HashSet<_>> =
        tools.iter().map(|tool| words(&tool.description).into_iter().collect()).collect();
    let mut uses = HashMap::<_, usize>::new();
    for word in sets.iter().flatten() {
        *uses.entry(word).or_default() += 1;
    }
    let mut holders = HashMap::<_, Vec<usize>>::new();
    let twin_of = |index: usize| {
        let set = &sets[index];
        // Two sets that are alike must share one of their rarest words.
        let mut rarest: Vec<_> = set.iter().collect();
        rarest.sort_by_key(|word| (uses[word], *word));
        rarest.truncate((set.len() as f64 * (1.0 - ALIKE)).ceil() as usize + 1);
        let is_alike = |&&other: &&usize| {
            let shared = set.intersection(&sets[other]).count();
            shared as f64 >= ALIKE * (set.len() + sets[other].len() - shared) as f64
        };
        let mut candidates =
            rarest.iter().filter_map(|word| holders.get(word)).flatten().take(CANDIDATES);
        let twin = (index >= first)
            .then(|| candidates.find(is_alike))
            .flatten()
            .map(|&other| &tools[other].name);
        for word in rarest {
            holders.entry(word).or_default().push(index);
        }
        let message = match twin? {
            twin if *twin == tools[index].name => {
                "another plugin in the profile has a tool of this name and much this description: rename one".into()
            }
            twin => format!(
                "its description is much like that of `{twin}`: say what sets them apart, or merge them"
            ),
        };
        Some(Finding::warning("distinct", message))
    };
    (0..sets.len()).map(twin_of).collect::<Vec<_>>().split_off(first)
}

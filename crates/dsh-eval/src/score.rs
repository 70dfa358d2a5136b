//! A prompt's choices over all its tries, and which tools are taken for which.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use crate::cases::PromptCase;
use crate::choice::Choice;

/// A row of `dsh plugin eval --json`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Score {
    pub name: String,
    /// Whether every try has hit.
    pub ok: bool,
    /// The most frequent first.
    pub got: Vec<Counted>,
    pub hits: usize,
    pub tries: usize,
    pub line: Option<usize>,
    pub expected: Option<String>,
    pub model_written: bool,
}

#[derive(Serialize)]
pub struct Counted {
    #[serde(flatten)]
    pub choice: Choice,
    pub count: usize,
}

/// In either place, `None` is no tool.
#[derive(Serialize)]
pub struct Confusion {
    pub expected: Option<String>,
    pub chosen: Option<String>,
    pub count: usize,
    /// Of all the cases that expect that.
    pub tries: usize,
}

impl Score {
    pub(crate) fn of(case: &PromptCase, choices: &[Choice]) -> Self {
        let mut alike = BTreeMap::new();
        for choice in choices {
            let first = || Counted { choice: choice.clone(), count: 0 };
            alike.entry(choice.key()).or_insert_with(first).count += 1;
        }
        let mut got = Vec::from_iter(alike.into_values());
        got.sort_by_key(|it| Reverse(it.count));
        let hits = choices.iter().filter(|choice| choice.why.is_none()).count();
        Self {
            name: case.name.clone(),
            ok: hits == choices.len(),
            got,
            hits,
            tries: choices.len(),
            line: case.line,
            expected: case.tool.clone(),
            model_written: case.line.is_none(),
        }
    }

    /// Whether a miss of it was for `tool`, or went to it.
    pub(crate) fn blames(&self, tool: &str) -> bool {
        let is_tool = |name: &Option<String>| name.as_deref() == Some(tool);
        let mut misses = self.got.iter().filter(|it| it.choice.why.is_some());
        misses.any(|miss| is_tool(&self.expected) || is_tool(&miss.choice.tool))
    }
}

/// The most frequent first.
pub fn confusions(scores: &[Score]) -> Vec<Confusion> {
    let (mut tries, mut counts) = (BTreeMap::<_, usize>::new(), BTreeMap::<_, usize>::new());
    for Score { expected, got, .. } in scores {
        for Counted { choice, count } in got {
            *tries.entry(expected).or_default() += count;
            if choice.tool != *expected {
                *counts.entry((expected, &choice.tool)).or_default() += count;
            }
        }
    }
    let mut all = Vec::new();
    for ((expected, chosen), count) in counts {
        let (tries, expected, chosen) = (tries[expected], expected.clone(), chosen.clone());
        all.push(Confusion { expected, chosen, count, tries });
    }
    all.sort_by_key(|it| Reverse(it.count));
    all
}

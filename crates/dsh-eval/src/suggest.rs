//! Has the model propose descriptions, and measures them. A proposal is written from the cases that
//! were missed, so only paraphrases, which its writer never saw, show whether it is better.

use std::sync::Arc;

use dsh_code::Offer;
use dsh_diagnostic::Result;
use dsh_tool::{Definition, ToolName};
use serde::Serialize;

use crate::cases::PromptCase;
use crate::chance::Comparison;
use crate::examiner::Examiner;
use crate::score::Score;
use crate::writer::{describe, paraphrase};

#[derive(Serialize)]
pub struct Suggestion {
    pub tool: ToolName,
    pub before: String,
    pub after: String,
    /// Over every case, so that one which the proposal breaks counts against it.
    pub cases: Comparison,
    pub paraphrases: Comparison,
    /// How each paraphrase has fared with the proposal.
    pub unseen: Vec<Score>,
}

/// One for each of the plugin's `own` tools that the `scores` of `cases` blame for a miss.
pub async fn suggest(
    examiner: &Examiner<'_>,
    offer: &Arc<Offer>,
    own: &[Arc<Definition>],
    cases: &[PromptCase],
    scores: &[Score],
) -> Result<Vec<Suggestion>> {
    let is_missed = |tool: &&Arc<Definition>| scores.iter().any(|it| it.blames(tool.name.as_str()));
    let missed = Vec::from_iter(own.iter().filter(is_missed));
    if missed.is_empty() {
        return Ok(Vec::new());
    }
    let proposals = describe(examiner, offer, &missed, cases, scores).await?;
    let fresh = paraphrase(examiner, cases).await?;
    // Each only once, since repeats of one wording would pass for more evidence than they are.
    let baseline = examiner.score("Asking the paraphrases", offer, &fresh, 1).await?;
    let mut suggestions = Vec::new();
    for (tool, after) in missed.into_iter().zip(proposals) {
        if after.is_empty() {
            examiner.warn(format!("the model has proposed no description for `{}`", tool.name));
            continue;
        }
        let changed = Arc::new(
            offer.with(Definition { description: after.clone(), ..(**tool).clone() }.into()),
        );
        let stage = |what| format!("Trying the new {} on the {what}", tool.name);
        let again = examiner.score(&stage("cases"), &changed, cases, scores[0].tries).await?;
        let unseen = examiner.score(&stage("paraphrases"), &changed, &fresh, 1).await?;
        suggestions.push(Suggestion {
            tool: tool.name.clone(),
            before: tool.description.clone(),
            after,
            cases: compare(scores, &again),
            paraphrases: compare(&baseline, &unseen),
            unseen,
        });
    }
    Ok(suggestions)
}

fn compare(before: &[Score], after: &[Score]) -> Comparison {
    let hits = |scores: &[Score]| scores.iter().map(|score| score.hits).sum();
    Comparison::of(hits(before), hits(after), before.iter().map(|score| score.tries).sum())
}

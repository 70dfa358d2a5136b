//! What can be told from definitions alone about how well a model will use them.

mod finding;
mod handlers;
mod schemas;
mod twins;
mod wording;

use dsh_tool::Definition;

pub use finding::{Finding, Severity};
pub use handlers::lint_handlers;

/// The findings on `tools`, which a model would be shown beside the `others`.
pub fn lint(tools: &[&Definition], others: &[&Definition]) -> Vec<Finding> {
    let twins = twins::of(&[others, tools].concat(), others.len());
    let mut findings = Vec::new();
    for (tool, twin) in tools.iter().zip(twins) {
        let found = [wording::name(tool), wording::description(tool), schemas::output(tool), twin];
        let found = found.into_iter().flatten().chain(schemas::input(tool));
        findings.extend(found.map(|it| Finding { tool: Some(tool.name.clone()), ..it }));
    }
    findings
}

//! Denies calls or asks first, by the user's rules, and masks secrets in results.
//!
//! [`settings`] reads the rules. A [`rule`] looks in a call's [`arguments`] for a pattern, or for a
//! [`path`] that is in one of its [`places`]. [`mask`] hides the [`secrets`] that are in an outcome.

mod arguments;
mod escapes;
mod mask;
mod path;
mod places;
mod rule;
mod secrets;
mod settings;

use std::collections::BTreeSet;
use std::sync::Arc;

use dsh_sdk::hook;
use dsh_sdk::prelude::*;

use settings::Settings;

fn apply(ctx: &Context) -> Result<()> {
    let Settings { rules, secrets, masked_tools } = Settings::read(ctx)?;
    if !rules.is_empty() {
        let globs = rules.iter().flat_map(|rule| &rule.tools);
        let tools: BTreeSet<_> = globs.map(|glob| glob.glob().to_string()).collect();
        let rules = Arc::new(rules);
        let judge = hook::before_tool(async move |call, _| rule::judge(&rules, &call));
        ctx.register(judge.tools(tools))?;
    }
    if !secrets.is_empty() && !masked_tools.is_empty() {
        let secrets = Arc::new(secrets);
        let mask = hook::after_tool(async move |result, _| mask::revise(secrets, result).await);
        ctx.register(mask.tools(masked_tools))?;
    }
    Ok(())
}

dsh_sdk::export_plugin!(apply);

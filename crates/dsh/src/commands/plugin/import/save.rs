//! Puts the servers that have not failed in the profile, all at once.

use std::time::Duration;

use anyhow::Result;
use dsh_diagnostic::Diagnostic;
use dsh_os::off_thread;
use dsh_profile::{Policy, Profile, ProfileName};
use dsh_tool::ToolName;

use super::job::Job;
use crate::commands::plugin::candidate::{Candidate, make_room_for_secrets};
use crate::invocation::Invocation;
use crate::terminal;

/// Some files give a server hours, and one that hangs would hold up every listing for as long.
const LONGEST_START: Duration = Duration::from_secs(120);
const LONGEST_CALL: Duration = Duration::from_secs(24 * 3600);

pub async fn save(dsh: &Invocation, name: &ProfileName, jobs: &[&mut Job]) -> Result<()> {
    let kept = || jobs.iter().map(|job| &**job).filter(|job| job.entry(None).is_some());
    if kept().next().is_none() {
        return Ok(());
    }
    if kept().any(|job| job.candidate.as_ref().is_some_and(Candidate::brings_secrets)) {
        make_room_for_secrets(&dsh.home, name)?;
    }
    let (home, profile) = (dsh.home.clone(), name.clone());
    let mut edit = off_thread(move || home.edit_profile(&profile)).await?;
    let (mut notes, is_new) = (raise_limits(&mut edit.profile, kept())?, edit.is_new);
    // The earlier plugin keeps a name, so one whose tools are not known yet must come later.
    let (known, unknown): (Vec<_>, Vec<_>) = kept().partition(|job| !job.tools().is_empty());
    for job in known.into_iter().chain(unknown) {
        notes.extend(carry_rules(&mut edit.profile, job));
        let old = edit.profile.entry(job.name().as_str());
        if old.is_some() && job.old.is_none() {
            let error = Diagnostic::new(format!("another command has just added {}", job.name()));
            return Err(error.hint("import the file again").into());
        }
        if let Some(entry) = job.entry(old) {
            edit.profile.put(entry);
        }
    }
    edit.save()?;
    if is_new {
        terminal::note(format!("Created profile {name}"));
    }
    for note in &notes {
        terminal::note(note);
    }
    Ok(())
}

/// A tool that gains a prefix must not slip out from under its rule. Says what has changed.
fn carry_rules(profile: &mut Profile, job: &Job) -> Vec<String> {
    let prefix = job.wanted.server.plugin.mcp.prefix.as_deref().unwrap_or_default();
    let mut notes = Vec::new();
    for former in &job.former_tools {
        let is_its = |tool: &&ToolName| {
            let stem = tool.as_str().strip_prefix(prefix);
            stem.is_some_and(|stem| format!("_{former}").ends_with(stem))
        };
        let Some(tool) = job.tools().iter().filter(is_its).max_by_key(|it| it.as_str().len())
        else {
            continue;
        };
        let rule = profile.policy.of(former.as_str()).filter(|rule| *rule > Policy::Allow);
        if let Some(rule) = rule.filter(|rule| Some(*rule) > profile.policy.of(tool.as_str())) {
            profile.policy.set(tool.into(), rule);
            notes.push(format!("{former} of {} is now {tool}, and keeps its rule", job.name()));
        }
    }
    notes
}

/// A profile has one time for all of its plugins, so it gets the longest. Says what has changed.
pub fn raise_limits<'a>(
    profile: &mut Profile,
    jobs: impl Iterator<Item = &'a Job>,
) -> Result<Vec<String>> {
    let (mut start, mut call, mut notes) = (None, None, Vec::new());
    for Job { wanted, .. } in jobs.filter(|job| !job.wanted.is_disabled) {
        (start, call) = (start.max(wanted.start_time), call.max(wanted.call_time));
    }
    // Only the limits are changed there, since setting a key forgets how the rest was typed.
    let mut scratch = Profile::default();
    scratch.limits = profile.limits.clone();
    for (key, has, wanted) in [
        ("limits.applyMs", profile.limits.apply(), start.min(Some(LONGEST_START))),
        ("limits.callMs", profile.limits.call(), call.min(Some(LONGEST_CALL))),
    ] {
        if let Some(time) = wanted.filter(|time| *time > has).map(|time| time.as_millis()) {
            scratch.set_key(key, &time.to_string())?;
            notes.push(format!("Raised the profile's {key} to {time}, for a server's time-out"));
        }
    }
    profile.limits = scratch.limits;
    Ok(notes)
}

//! Puts the servers that have not failed in the profile, all at once.

use std::time::Duration;

use anyhow::Result;
use dsh_diagnostic::Diagnostic;
use dsh_os::off_thread;
use dsh_profile::{Profile, ProfileName};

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
    let (raised, is_new) = (raise_limits(&mut edit.profile, kept())?, edit.is_new);
    for job in kept() {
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
    raised.iter().for_each(terminal::note);
    Ok(())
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

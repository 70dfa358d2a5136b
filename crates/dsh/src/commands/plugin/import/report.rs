//! What has come of each entry, for a person or a program.

use anyhow::Result;
use dsh_diagnostic::Diagnostic;
use dsh_host::Status;
use dsh_manifest::PluginName;
use dsh_profile::ProfileName;
use serde_json::{Value, json};

use super::job::{Job, State};
use crate::commands::plugin::change::offerings;
use crate::terminal;

pub struct Row {
    /// As the file has it.
    pub name: String,
    pub outcome: Outcome,
}

pub enum Outcome {
    IsDsh,
    /// It is in the profile already, from another file or from `add`.
    Twin(PluginName),
    Unreadable(Diagnostic),
    Job(Box<Job>),
}

impl Row {
    pub fn job(&self) -> Option<&Job> {
        match &self.outcome {
            Outcome::Job(job) => Some(job),
            _ => None,
        }
    }

    pub fn job_mut(&mut self) -> Option<&mut Job> {
        match &mut self.outcome {
            Outcome::Job(job) => Some(job),
            _ => None,
        }
    }

    pub fn has_failed(&self) -> bool {
        self.status().0 == "failed"
    }

    fn status(&self) -> (&'static str, Option<Diagnostic>) {
        let job = match &self.outcome {
            Outcome::IsDsh => return ("skipped", Some(Diagnostic::new("it is dsh itself"))),
            Outcome::Twin(plugin) => {
                return (
                    "skipped",
                    Some(Diagnostic::new(format!("the plugin {plugin} is that server"))),
                );
            }
            Outcome::Unreadable(error) => return ("failed", Some(error.clone())),
            Outcome::Job(job) => job,
        };
        match &job.state {
            State::Failed(error) => ("failed", Some(error.clone())),
            _ if job.wanted.is_disabled => ("disabled", None),
            State::Lacking(lack) => ("pending", Some(lack.clone())),
            State::Started(report) if report.status == Status::Pending => {
                ("pending", report.reason.clone())
            }
            State::Untried => ("untried", None),
            _ if job.is_unchanged() => ("unchanged", None),
            _ if job.old.is_some() => ("updated", None),
            _ => ("added", None),
        }
    }

    pub fn as_json(&self) -> Value {
        let (status, reason) = self.status();
        let (job, server) = (self.job(), self.job().map(|job| &job.wanted.server));
        let plugin = match &self.outcome {
            Outcome::Twin(plugin) => Some(plugin),
            _ => job.map(Job::name),
        };
        json!({
            "name": self.name,
            "plugin": plugin,
            "status": status,
            "reason": reason.as_ref().map(Diagnostic::to_string),
            "hint": reason.and_then(|reason| reason.hint),
            "tools": job.map(Job::tools).unwrap_or_default(),
            "package": server.and_then(|it| it.package.as_ref()).map(ToString::to_string),
            "mcp": server.map(|it| &it.plugin.mcp),
            "ignored": job.map_or(&[][..], |job| &job.wanted.ignored),
        })
    }

    /// One line on stdout, unless it has failed.
    pub fn print(&self, profile: &ProfileName) -> Result<()> {
        let ((status, reason), name) = (self.status(), &self.name);
        let job = match (self.job(), reason) {
            (_, Some(reason)) if status == "skipped" => {
                return terminal::print(format!("Skipped {name}: {reason}"));
            }
            (Some(job), _) if status != "failed" => job,
            _ => return Ok(()),
        };
        let mcp = &job.wanted.server.plugin.mcp;
        let mut label = job.name().to_string();
        if label != *name {
            label = format!("{name} as {label}");
        }
        if status == "untried" {
            let package = job.wanted.server.package.as_ref().map(ToString::to_string);
            let first = package.iter().chain(&mcp.command).chain(&mcp.url);
            let words =
                Vec::from_iter(first.chain(&mcp.args).map(|word| super::runner::quoted(word)));
            return terminal::print(format!("Would import {label}: {}", words.join(" ")));
        }
        let mut line = match (&job.old, &job.candidate) {
            (_, None) => format!("Would import {label}"),
            (None, _) => format!("Added {label} to profile {profile}"),
            _ if job.is_unchanged() => format!("Checked {label}, already in profile {profile}"),
            _ => format!("Updated {label} in profile {profile}"),
        };
        line.extend(mcp.prefix.iter().map(|prefix| format!(", with the prefix {prefix}")));
        terminal::print(match &job.state {
            State::Started(report) if report.status == Status::Active => match offerings(report) {
                none if none.is_empty() => format!("{line} (no tools)"),
                some => format!("{line}: {some}"),
            },
            _ => format!("{line} ({status})"),
        })
    }

    /// What the user has yet to see to, on stderr.
    pub fn warn(&self) {
        let name = &self.name;
        match self.status() {
            ("failed", Some(error)) => {
                terminal::error(&error.context(format!("cannot import {name}")).into())
            }
            ("pending", Some(lack)) => terminal::warn(&lack.context(format!("{name} is pending"))),
            _ => {}
        }
        if let Some(lost) = self.job().map(Job::overridden).filter(|lost| !lost.is_empty()) {
            let warning = format!("{name}: the file overrides {}", lost.join(", "));
            let hint = "to leave a plugin as it is, name the others with `--server`";
            terminal::warn(&Diagnostic::new(warning).hint(hint));
        }
        if let Some(ignored @ [_, ..]) = self.job().map(|job| &job.wanted.ignored[..]) {
            let keys = Vec::from_iter(ignored.iter().map(|key| format!("`{key}`"))).join(", ");
            terminal::warn(&Diagnostic::new(format!("{name}: dsh has not carried over {keys}")));
        }
    }
}

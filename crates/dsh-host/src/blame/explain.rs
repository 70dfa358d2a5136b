//! From a failure to the sentence that says what was refused, and how to allow it.

use std::env;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use dsh_manifest::PluginName;
use dsh_os::{Destination, Kernel, Refusal, Sandbox};
use dsh_tool::is_secret;

use super::paths::{Need, Rules};
use super::words;
use crate::options::Options;
use crate::workspace::Workspace;

/// Only so many denials in a text are looked into, and only so many causes are named.
const MAX_LINES: usize = 20;
const MAX_CAUSES: usize = 4;

/// For one worker.
pub struct Blame {
    pub options: Arc<Options>,
    pub plugin: PluginName,
    pub sandbox: Sandbox,
    pub folder: PathBuf,
    /// The secret variables that it may see.
    pub variables: Vec<String>,
    /// Whether it was given `$WORKSPACE`, and that grants nothing.
    pub lacks_workspace: bool,
    pub is_in_profile: OnceLock<bool>,
}

pub struct Failure {
    pub text: String,
    /// The texts among those of the call.
    pub arguments: Vec<String>,
    /// What the warden has refused meanwhile.
    pub refusals: Vec<Refusal>,
}

impl Failure {
    /// If so, explaining it is not for the host's thread.
    pub fn may_name_files(&self) -> bool {
        self.text.lines().any(words::is_denial)
    }
}

/// What was refused, and the option that grants it.
#[derive(PartialEq)]
struct Cause(String, String);

impl Blame {
    pub fn explain(&self, Failure { text, arguments, refusals }: &Failure) -> Option<String> {
        let denials: Vec<_> =
            text.lines().filter(|it| words::is_denial(it)).take(MAX_LINES).collect();
        let mut causes: Vec<_> =
            refusals.iter().filter(|it| fits(it, text)).map(cause_of).collect();
        // The warden's refusals are denials too, and then the paths beside them are a URL's.
        if causes.is_empty() && !denials.is_empty() {
            let rules = Rules::new(&self.sandbox, &self.folder);
            for need in denials.iter().filter_map(|line| rules.need_in(line, arguments)) {
                if self.lacks_workspace && need.path().starts_with(&self.folder) {
                    return Some(Workspace::WHY_WITHHELD.into());
                }
                causes.push(cause_of_need(&need));
            }
        }
        causes.extend(self.withheld_variables_in(text));
        if causes.is_empty() && words::is_of_moving(text) && !Kernel::find().lets_files_move() {
            let limit =
                "before Linux 5.19 the sandbox cannot move or link a file to another folder";
            return Some(format!("{limit}; copy it instead"));
        }
        (!causes.is_empty()).then(|| self.sentence(causes))
    }

    /// For the log.
    pub fn describe(&self, refusal: &Refusal) -> String {
        self.sentence(vec![cause_of(refusal)])
    }

    /// The command to which an option such as `--exec` is added.
    pub fn grant_command(options: &Options, plugin: &PluginName) -> String {
        format!("dsh plugin grant {plugin}{}", options.profile.option())
    }

    fn withheld_variables_in(&self, text: &str) -> Vec<Cause> {
        let names = env::vars_os().filter_map(|(name, _)| name.into_string().ok());
        let withheld = names.filter(|name| is_secret(name) && !self.variables.contains(name));
        let named = withheld.filter(|name| words::misses_variable(text, name));
        named.map(|name| Cause(format!("seeing ${name}"), format!("--env {name}"))).collect()
    }

    fn sentence(&self, causes: Vec<Cause>) -> String {
        let (mut refused, mut grants) = (Vec::new(), Vec::new());
        for Cause(what, grant) in causes {
            if !grants.contains(&grant) && grants.len() < MAX_CAUSES {
                refused.push(what);
                grants.push(grant);
            }
        }
        let (refused, grants) = (refused.join(", and "), grants.join(" "));
        let way = match self.is_in_profile() {
            true => format!("with `{} {grants}`", Self::grant_command(&self.options, &self.plugin)),
            false => format!("by giving `{grants}` to `dsh plugin add`"),
        };
        format!("the sandbox does not allow {refused}; the user can allow it {way}")
    }

    fn is_in_profile(&self) -> bool {
        let Options { home, profile, .. } = &*self.options;
        let look =
            || home.read_profile(profile).is_ok_and(|it| it.entry(self.plugin.as_str()).is_some());
        *self.is_in_profile.get_or_init(look)
    }
}

fn fits(refusal: &Refusal, text: &str) -> bool {
    match refusal {
        Refusal::Process => words::may_be_of_processes(text),
        Refusal::Connection(to) if text.contains(&to.host()) => true,
        _ => words::may_be_of_network(text),
    }
}

fn cause_of(refusal: &Refusal) -> Cause {
    let host = |to: &Destination| format!("--network {}", quoted(&to.to_string()));
    let grant = match refusal {
        Refusal::Connection(to) => host(to),
        // With any list of hosts, it may listen on loopback.
        Refusal::Listening(port) => host(&Destination::localhost(*port)),
        Refusal::Datagram(_) => "--network '*'".into(),
        Refusal::Process => "--exec".into(),
    };
    Cause(refusal.to_string(), grant)
}

fn cause_of_need(need: &Need) -> Cause {
    let path = need.path().to_string_lossy();
    let (refused, option) = match need {
        Need::Read(_) => (format!("reading {path}"), "--read"),
        Need::Write(_) => (format!("writing {path}"), "--write"),
        Need::Make(_) => (format!("making {path}, which the user would have to create"), "--write"),
    };
    Cause(refused, format!("{option} {}", quoted(&path)))
}

/// The user will paste it into a shell.
fn quoted(word: &str) -> String {
    shlex::try_quote(word).unwrap_or_default().into_owned()
}

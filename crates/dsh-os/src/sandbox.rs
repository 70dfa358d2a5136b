//! What a worker, and all that it starts, may do. The host describes it, and the worker enters it
//! before it has a second thread or any of the plugin's code.

use std::fmt;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::destination::{Destination, Network};

/// Every path is absolute, and all but `program` are free of links.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Sandbox {
    pub read: Vec<PathBuf>,
    pub write: Vec<PathBuf>,
    /// Out of reach even inside one of those, except for the parts of it that are listed there.
    pub hidden: Vec<PathBuf>,
    /// Where the plugin could have made a link, in this worker or an earlier one.
    pub untrusted: Vec<PathBuf>,
    pub network: Network,
    /// Whether it may listen on loopback even with no `network`, as for a debugger.
    pub listens: bool,
    pub exec: bool,
    /// The program that the worker starts to run the plugin in, unless it loads it itself.
    pub program: Option<PathBuf>,
    /// Whether the system's programs can be read without `exec`: `program` may be a script.
    pub reads_programs: bool,
    pub enforcement: Enforcement,
}

/// How much of a sandbox the kernel must be able to enforce, for its plugin to load.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Enforcement {
    BestEffort,
    /// Files, the network and programs.
    #[default]
    Standard,
    /// Everything, by the Landlock of Linux 6.12.
    Required,
}

impl fmt::Display for Enforcement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// A part of a sandbox that is not enforced.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Gap {
    Files,
    Network,
    Exec,
    Hosts,
    Signals,
    Devices,
}

impl Gap {
    /// Whether the plugin can do what its own permissions forbid.
    pub fn frees(self) -> bool {
        matches!(self, Self::Files | Self::Network | Self::Exec)
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Files => "it can use all of your files",
            Self::Network => "it can use the network",
            Self::Exec => "it can run programs",
            Self::Hosts => "it cannot be held to a list of hosts, so it has no network",
            Self::Signals => "it can signal your other processes",
            Self::Devices => "it can control the devices that it may read",
        }
    }
}

impl fmt::Display for Gap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// What the host is told of a sandbox.
#[derive(Serialize, Deserialize)]
pub enum Report {
    /// Only the first counts, since it comes before any of the plugin's code has run.
    Entered(Vec<Gap>),
    Refused(Refusal),
}

/// What a warden has kept a plugin from. Landlock tells nobody of the files that it refuses.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Refusal {
    /// It has no port if the plugin got no further than the name.
    Connection(Destination),
    /// On this port, if it chose one.
    Listening(Option<u16>),
    Datagram(Option<Destination>),
    Process,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Connection(to) => write!(f, "connecting to {to}"),
            Self::Listening(Some(port)) => write!(f, "listening on port {port}"),
            Self::Listening(None) => f.write_str("listening on a port"),
            Self::Datagram(Some(to)) => write!(f, "sending UDP to {to}"),
            Self::Datagram(None) => f.write_str("using UDP"),
            Self::Process => f.write_str("running a program"),
        }
    }
}

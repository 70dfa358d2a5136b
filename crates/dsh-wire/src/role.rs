//! The command line of a worker: `dsh __worker ROLE LABEL`, and whatever more its role takes.

/// The first argument that makes `dsh` a worker.
pub const WORKER_ARG: &str = "__worker";

/// What a worker runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Native,
    Node,
    Python,
    Mcp,
    /// A model's program.
    Code,
    /// Nothing: it only enters its sandbox.
    Probe,
}

impl Role {
    pub fn name(self) -> &'static str {
        match self {
            Self::Native => "native",
            Self::Node => "node",
            Self::Python => "python",
            Self::Mcp => "mcp",
            Self::Code => "code",
            Self::Probe => "probe",
        }
    }

    /// Whether the plugin runs in a process below the worker.
    pub fn starts_program(self) -> bool {
        matches!(self, Self::Node | Self::Python | Self::Mcp)
    }

    pub fn named(name: &str) -> Option<Self> {
        [Self::Native, Self::Node, Self::Python, Self::Mcp, Self::Code, Self::Probe]
            .into_iter()
            .find(|role| role.name() == name)
    }
}

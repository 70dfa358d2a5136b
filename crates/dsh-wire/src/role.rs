//! The command line of a worker: `dsh __worker ROLE LABEL`, and whatever more its role takes.

/// The first argument that makes `dsh` a worker.
pub const WORKER_ARG: &str = "__worker";

/// What a worker runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Native,
    Node,
    Mcp,
    /// A model's program.
    Code,
}

impl Role {
    pub fn name(self) -> &'static str {
        match self {
            Self::Native => "native",
            Self::Node => "node",
            Self::Mcp => "mcp",
            Self::Code => "code",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        [Self::Native, Self::Node, Self::Mcp, Self::Code]
            .into_iter()
            .find(|role| role.name() == name)
    }
}

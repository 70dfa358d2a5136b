//! What runs a plugin's code.

use std::path::PathBuf;

use serde::Serialize;

use crate::node::{Package, is_script};
use crate::{McpServer, python};

#[derive(Debug)]
pub enum Runtime {
    Native {
        main: PathBuf,
    },
    Node {
        main: PathBuf,
        /// Its rows, if it was written for DeepSeek Harness.
        package: Option<Package>,
    },
    Python {
        main: PathBuf,
    },
    Mcp(Box<McpServer>),
}

/// A runtime's name, as users see it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Native,
    Node,
    Python,
    Mcp,
}

impl Runtime {
    /// A library's name may have no extension, or any, so it is whatever is no script.
    pub(crate) fn of_main(main: PathBuf) -> Self {
        match main.extension() {
            Some(extension) if is_script(extension) => Self::Node { main, package: None },
            Some(extension) if extension == python::EXTENSION => Self::Python { main },
            _ => Self::Native { main },
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Native { .. } => Kind::Native,
            Self::Node { .. } => Kind::Node,
            Self::Python { .. } => Kind::Python,
            Self::Mcp(_) => Kind::Mcp,
        }
    }
}

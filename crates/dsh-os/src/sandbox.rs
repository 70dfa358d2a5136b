//! What a worker, and all that it starts, may do. The host describes it, and the worker enters it
//! before it has a second thread or any of the plugin's code.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

/// Every path is absolute, and all but `program` are free of links.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Sandbox {
    pub read: Vec<PathBuf>,
    pub write: Vec<PathBuf>,
    /// Out of reach even inside one of those, except for the parts of it that are listed there.
    pub hidden: Vec<PathBuf>,
    /// Where the plugin could have made a link, in this worker or an earlier one.
    pub untrusted: Vec<PathBuf>,
    pub network: bool,
    pub exec: bool,
    /// The program that the worker starts to run the plugin in, unless it loads it itself.
    pub program: Option<PathBuf>,
    /// Whether the system's programs can be read without `exec`: `program` may be a script.
    pub reads_programs: bool,
    pub temp_dir: Option<PathBuf>,
    /// Whether to go on with whatever part of this the kernel can enforce.
    pub best_effort: bool,
}

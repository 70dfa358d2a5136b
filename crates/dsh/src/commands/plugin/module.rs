use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use dsh_diagnostic::{Diagnostic, IoContext};
use dsh_python::module;
use serde_json::json;

use crate::invocation::Invocation;
use crate::terminal;

#[derive(Args)]
pub struct Module {
    /// The folder that is to have it, as `dsh/`
    #[arg(default_value = ".")]
    dir: PathBuf,
}

impl Module {
    pub fn run(self, dsh: &Invocation) -> Result<()> {
        let folder = self.dir.join("dsh");
        if folder.exists() && !module::is_copy(&folder) {
            let message = format!("{} is there already, and is something else", folder.display());
            return Err(Diagnostic::new(message).hint("give another folder").into());
        }
        std::fs::create_dir_all(&folder).cannot("create", &folder)?;
        for (path, text) in module::PUBLIC {
            let path = self.dir.join(path);
            std::fs::write(&path, text).cannot("write", &path)?;
        }
        match dsh.json {
            true => terminal::print_json(&json!({ "dir": folder.to_string_lossy() })),
            false => terminal::print(format!("Wrote the Python module to {}", folder.display())),
        }
    }
}
